"""Les calques : ce qu'une variable dessine sur le labyrinthe, d'après sa forme"""

from __future__ import annotations

from typing import Any, Callable, NamedTuple

from source.carte.grille import Grille
from source.carte.symboles import MUR, Case
from source.variables.cases import case_de, case_de_la_fin, comme_case, elements_de
from source.variables.valeurs import DICTIONNAIRE, ENSEMBLE, OBJET, Boite, Contenant

ANNEAU, RANGS, POINTS, VALEURS, PARENTS = "anneau", "rangs", "points", "valeurs", "parents"


class Calque(NamedTuple):
    """Pour chaque case : son rang dans une liste, sa valeur, sa case mère, ou None."""

    genre: str
    cases: dict[Case, Any]
    bouts: tuple[Case, ...] = ()  # d'une suite, la première case et la dernière
    prochaine: Case | None = None  # celle des deux qui va en sortir, si on le sait


def est_un_scalaire(valeur: Any) -> bool:
    return not isinstance(valeur, (tuple, Contenant, Boite))


def calquer(valeur: Any, grille: Grille) -> Calque | None:
    """Le calque d'une valeur figée ; None si elle n'a rien à dessiner.

    Une recherche empile souvent une case avant de voir qu'elle est dehors : celle-là est omise.
    """
    if isinstance(valeur, Contenant) and not valeur.est_entier:
        return None
    calque = calquer_selon_la_forme(valeur, grille)
    if calque is None:
        return None
    dedans = {case: detail for case, detail in calque.cases.items() if grille.contient(case)}
    return calque._replace(cases=dedans) if dedans else None


def calquer_selon_la_forme(valeur: Any, grille: Grille) -> Calque | None:
    case = comme_case(valeur)
    if case:
        return Calque(ANNEAU, {case: None})
    genre = valeur.genre if isinstance(valeur, Contenant) else ""
    if genre == OBJET:
        return calquer_un_objet(valeur, grille)
    if genre == ENSEMBLE:
        cases = cases_de(list(valeur.valeurs()), grille)
        return Calque(POINTS, dict.fromkeys(cases))
    if genre == DICTIONNAIRE:
        return calquer_un_dictionnaire(valeur, grille)
    elements = elements_de(valeur) or []
    calque = calquer_un_tableau(elements, grille) or calquer_une_suite(elements, grille)
    return calque or Calque(ANNEAU, dict.fromkeys(cases_de([valeur], grille)))


def cases_de(elements: list[Any], grille: Grille) -> list[Case]:
    """La case de chaque élément ; aucune, si l'un d'eux n'en a pas.

    (ligne, colonne, cap) ressemble à (cout, ligne, colonne) : on lit du côté où sont les couloirs.
    """

    def libres(cases: list[Case]) -> int:
        return sum(grille.contient(case) and grille.symbole(case) != MUR for case in cases)

    du_debut, de_la_fin = (
        lire_les_cases(elements, case_de),
        lire_les_cases(elements, case_de_la_fin),
    )
    return de_la_fin if de_la_fin and libres(de_la_fin) > libres(du_debut) else du_debut


def lire_les_cases(elements: list[Any], lire: Callable[[Any], Case | None]) -> list[Case]:
    cases = []
    for element in elements:
        case = lire(element)
        if case is None:
            return []
        cases.append(case)
    return cases


def calquer_une_suite(elements: list[Any], grille: Grille) -> Calque | None:
    """Une case présente deux fois garde son premier rang. None est une place vide."""
    cases = cases_de([element for element in elements if element is not None], grille)
    rangs: dict[Case, Any] = {}
    for rang, case in enumerate(cases, 1):
        rangs.setdefault(case, rang)
    return Calque(RANGS, rangs, (cases[0], cases[-1])) if cases else None


def calquer_un_tableau(lignes: list[Any], grille: Grille) -> Calque | None:
    """Une liste de listes de la taille du labyrinthe. Rien n'est écrit sur les murs."""
    if len(lignes) != grille.nb_lignes:
        return None
    cases = {}
    for numero, ligne in enumerate(lignes):
        valeurs = list(ligne) if isinstance(ligne, str) else elements_de(ligne)
        if valeurs is None or len(valeurs) != grille.nb_colonnes:
            return None
        if type(ligne) is tuple and case_de(ligne) and len(ligne) <= 3:  # une case, et son cap
            return None
        for colonne, valeur in enumerate(valeurs):
            if grille.lignes[numero][colonne] != MUR:
                cases[numero, colonne] = valeur
    return calquer_des_paires(cases)


def calquer_un_dictionnaire(dictionnaire: Contenant, grille: Grille) -> Calque | None:
    """S'il n'y a rien à écrire ni à flécher, on montre au moins ses clés."""
    cases = cases_de(list(dictionnaire.cles()), grille)
    calque = calquer_des_paires(dict(zip(cases, dictionnaire.valeurs())))
    return calque if calque and calque.cases else Calque(POINTS, dict.fromkeys(cases))


def calquer_des_paires(cases: dict[Case, Any]) -> Calque | None:
    """Des nombres s'écrivent ; des cases sont des mères. None, comme pour la racine, est omis."""
    remplies = {case: valeur for case, valeur in cases.items() if valeur is not None}
    if all(map(est_un_scalaire, remplies.values())):
        return Calque(VALEURS, remplies)
    meres = {case: mere_de(valeur) for case, valeur in remplies.items()}
    vraies = {case: mere for case, mere in meres.items() if mere}
    racines = len(meres) - len(vraies)  # une seule, dont la mère est par exemple -1
    return Calque(PARENTS, vraies) if vraies and racines <= 1 else None


def mere_de(valeur: Any) -> Case | None:
    """Une case, ou un tuple comme (case, cap) ; une liste de voisines n'est pas une mère."""
    if type(valeur) is tuple and sum(map(bool, map(comme_case, valeur))) < 2:
        return case_de(valeur)
    return comme_case(valeur)


def calquer_un_objet(objet: Contenant, grille: Grille) -> Calque | None:
    """Une Pile montre sa liste, un Noeud sa case : l'attribut qui a le plus de cases.

    D'une File faite de deux piles, on ne connaît pas l'ordre : ses cases ne sont pas numérotées.
    """
    calques = [calque for calque in (calquer(v, grille) for v in objet.valeurs()) if calque]
    plus_grand = max(calques, key=lambda calque: len(calque.cases), default=None)
    if plus_grand and all(calque.genre == RANGS for calque in calques):
        toutes = {case: None for calque in calques for case in calque.cases}
        if len(toutes) > len(plus_grand.cases):
            return Calque(POINTS, toutes)
    return plus_grand
