"""Les calques : ce qu'une variable dessine sur le labyrinthe, d'après sa forme"""

from __future__ import annotations

from typing import Any, NamedTuple

from source.carte.grille import Grille
from source.carte.symboles import Case
from source.variables.valeurs import (
    DICTIONNAIRE,
    ENSEMBLE,
    OBJET,
    SUITE,
    TUPLE,
    Boite,
    Contenant,
)

ANNEAU, RANGS, POINTS, VALEURS, PARENTS = "anneau", "rangs", "points", "valeurs", "parents"


class Calque(NamedTuple):
    """Pour chaque case : son rang dans une liste, sa valeur, sa case mère, ou None."""

    genre: str
    cases: dict[Case, Any]


def elements_de(valeur: Any) -> list[Any] | None:
    """Ce que contient une liste ou un tuple figés."""
    if type(valeur) is tuple:
        return list(valeur)
    if isinstance(valeur, Contenant) and valeur.genre in (SUITE, TUPLE):
        return list(valeur.valeurs())
    return None


def comme_case(valeur: Any) -> Case | None:
    """La case que désigne un couple d'entiers, qu'elle soit dans le labyrinthe ou non."""
    if isinstance(valeur, Contenant) and valeur.taille == 2:
        valeur = tuple(elements_de(valeur) or ())
    if type(valeur) is tuple and len(valeur) == 2:
        ligne, colonne = valeur
        if type(ligne) is int and type(colonne) is int:
            return ligne, colonne
    return None


def case_portee(valeur: Any) -> Case | None:
    """La valeur si c'est une case, sinon la première case qu'elle contient : (cout, case)."""
    case = comme_case(valeur)
    if case:
        return case
    if type(valeur) is tuple:
        contenu = valeur
    elif isinstance(valeur, Contenant) and valeur.genre in (TUPLE, OBJET):
        contenu = tuple(valeur.valeurs())
    else:
        return None
    return next(filter(None, (comme_case(element) for element in contenu)), None)


def est_un_scalaire(valeur: Any) -> bool:
    return not isinstance(valeur, (tuple, Contenant, Boite))


def calquer(valeur: Any, grille: Grille) -> Calque | None:
    """Le calque d'une valeur figée ; None si sa forme ne dit rien du labyrinthe.

    Une recherche empile souvent une case avant de voir qu'elle est dehors : celle-là est omise.
    """
    calque = calquer_selon_la_forme(valeur, grille)
    if calque is None or not calque.cases:
        return calque
    dedans = {case: detail for case, detail in calque.cases.items() if grille.contient(case)}
    return Calque(calque.genre, dedans) if dedans else None


def calquer_selon_la_forme(valeur: Any, grille: Grille) -> Calque | None:
    case = comme_case(valeur)
    if case:
        return Calque(ANNEAU, {case: None})
    elements = elements_de(valeur)
    if elements is not None:
        return calquer_un_tableau(elements, grille) or calquer_une_suite(elements)
    if not isinstance(valeur, Contenant):
        return None
    if valeur.genre == ENSEMBLE:
        suite = calquer_une_suite(list(valeur.valeurs()))
        return Calque(POINTS, dict.fromkeys(suite.cases)) if suite else None
    if valeur.genre == DICTIONNAIRE:
        return calquer_un_dictionnaire(valeur)
    return calquer_un_objet(valeur, grille)


def calquer_une_suite(elements: list[Any]) -> Calque | None:
    """Une case présente deux fois garde son premier rang."""
    rangs: dict[Case, Any] = {}
    for rang, element in enumerate(elements, 1):
        case = case_portee(element)
        if case is None:
            return None
        rangs.setdefault(case, rang)
    return Calque(RANGS, rangs)


def calquer_un_tableau(lignes: list[Any], grille: Grille) -> Calque | None:
    """Une liste de listes de la taille du labyrinthe. Rien n'est écrit sur les murs."""
    if len(lignes) != grille.nb_lignes:
        return None
    cases = {}
    for numero, ligne in enumerate(lignes):
        valeurs = list(ligne) if isinstance(ligne, str) else elements_de(ligne)
        if valeurs is None or len(valeurs) != grille.nb_colonnes:
            return None
        if comme_case(ligne) and type(ligne) is tuple:  # c'est plutôt une liste de cases
            return None
        for colonne, valeur in enumerate(valeurs):
            if grille.lignes[numero][colonne] != "*":
                cases[numero, colonne] = valeur
    return calquer_des_paires(cases)


def calquer_un_dictionnaire(dictionnaire: Contenant) -> Calque | None:
    cases = {}
    for cle, valeur in dictionnaire.paires():
        case = comme_case(cle)
        if case is None:
            return None
        cases[case] = valeur
    return calquer_des_paires(cases)


def calquer_des_paires(cases: dict[Case, Any]) -> Calque | None:
    """Des nombres s'écrivent ; des cases sont des mères. None, comme pour la racine, est omis."""
    remplies = {case: valeur for case, valeur in cases.items() if valeur is not None}
    if all(map(est_un_scalaire, remplies.values())):
        return Calque(VALEURS, remplies)
    meres = {case: comme_case(valeur) for case, valeur in remplies.items()}
    vraies = {case: mere for case, mere in meres.items() if mere}
    racines = len(meres) - len(vraies)  # une seule, dont la mère est par exemple -1
    return Calque(PARENTS, vraies) if vraies and racines <= 1 else None


def calquer_un_objet(objet: Contenant, grille: Grille) -> Calque | None:
    """Une Pile montre sa liste, un Noeud sa case : le premier attribut qui a de quoi dessiner.

    D'une File faite de deux piles, on ne connaît pas l'ordre : ses cases ne sont pas numérotées.
    """
    calques = [calque for calque in (calquer(v, grille) for v in objet.valeurs()) if calque]
    if len(calques) > 1 and all(calque.genre == RANGS for calque in calques):
        return Calque(POINTS, {case: None for calque in calques for case in calque.cases})
    return max(calques, key=lambda calque: bool(calque.cases), default=None)
