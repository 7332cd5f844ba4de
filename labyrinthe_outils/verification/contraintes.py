"""Lit dans le texte d'un programme ce que l'énoncé impose, et ce qu'il interdit."""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple

from labyrinthe_outils.commun.fichiers import enumerer
from labyrinthe_outils.execution.explications import situer
from labyrinthe_outils.verification.code_utile import (
    ce_qui_sert,
    ce_qui_sert_par_fichier,
    en_module,
    est_reserve_au_lancement,
    oter_les_controles,
)
from labyrinthe_outils.verification.emprunts import (
    LE_MODULE,
    avec_ses_modules,
    emprunts,
    proprietaire,
)
from labyrinthe_outils.verification.modele import STRUCTURE, Critere


def contient(genre: type[ast.AST], arbre: ast.AST) -> bool:
    return any(isinstance(noeud, genre) for noeud in ast.walk(arbre))


def appels(arbre: ast.AST) -> Iterator[ast.Call]:
    return (noeud for noeud in ast.walk(arbre) if isinstance(noeud, ast.Call))


def nom_appele(appel: ast.Call) -> str:
    """« f » pour f(x), comme pour objet.f(x)."""
    if isinstance(appel.func, ast.Attribute):
        return appel.func.attr
    return appel.func.id if isinstance(appel.func, ast.Name) else ""


def fonctions(arbre: ast.AST) -> list[ast.FunctionDef]:
    return [noeud for noeud in ast.walk(arbre) if isinstance(noeud, ast.FunctionDef)]


def est_a_l_eleve(appel: ast.Call, arbre: ast.AST) -> bool:
    """Vrai s'il vise une fonction du programme : laby.voisins() n'est pas son voisins()."""
    nom = nom_appele(appel)
    if isinstance(appel.func, ast.Name):
        return any(fonction.name == nom for fonction in fonctions(arbre))
    classes = [noeud for noeud in ast.walk(arbre) if isinstance(noeud, ast.ClassDef)]
    return any(methode.name == nom for classe in classes for methode in fonctions(classe))


def est_recursif(arbre: ast.AST) -> bool:
    """Vrai si une fonction s'appelle elle-même, directement ou par l'intermédiaire d'autres."""
    appelees = {
        fonction.name: {nom_appele(a) for a in appels(fonction) if est_a_l_eleve(a, arbre)}
        for fonction in fonctions(arbre)
    }
    for depart in appelees:
        atteintes: set[str] = set()
        a_suivre = set(appelees[depart])
        while a_suivre:
            nom = a_suivre.pop()
            atteintes.add(nom)
            a_suivre |= appelees[nom] - atteintes
        if depart in atteintes:
            return True
    return False


class Construction(NamedTuple):
    nom: str
    figure_dans: Callable[[ast.AST], bool]


CONSTRUCTIONS = {
    "for": Construction("une boucle for", partial(contient, ast.For)),
    "while": Construction("une boucle while", partial(contient, ast.While)),
    "fonction": Construction("une fonction", partial(contient, ast.FunctionDef)),
    "classe": Construction("une classe", partial(contient, ast.ClassDef)),
    "recursion": Construction("une fonction récursive", est_recursif),
}


def critere_de_structure(constructions: Sequence[str]) -> Critere:
    noms = [CONSTRUCTIONS[cle].nom for cle in constructions]
    return Critere(STRUCTURE, f"Emploie {' et '.join(noms)}")


@lru_cache(maxsize=1)  # le même programme passe tous les essais
def constructions_ecrites(source: str, script: Path, jugees: tuple[str, ...]) -> set[str]:
    """Celles du code qui sert, dans le script et dans ses modules."""
    instructions = [
        instruction
        for fichier, arbre in avec_ses_modules(source, script).items()
        for instruction in arbre.body
        if (fichier == script and not jugees) or not est_reserve_au_lancement(instruction)
    ]
    utile = ce_qui_sert(instructions, jugees)
    return {cle for cle, construction in CONSTRUCTIONS.items() if construction.figure_dans(utile)}


def nommer(constructions: Sequence[str]) -> str:
    return enumerer([CONSTRUCTIONS[cle].nom for cle in constructions])


def faute_de_structure(
    source: str, script: Path, constructions: tuple[str, ...], jugees: tuple[str, ...]
) -> str:
    if not constructions or constructions_ecrites(source, script, jugees) >= set(constructions):
        return ""
    return f"il manque {nommer(constructions)}."


def vise_un_de_ses_modules(
    appel: ast.Call, fichier: Path, arbres: dict[Path, ast.Module], script: Path
) -> bool:
    """Vrai pour outils.plus_court_chemin(), si l'élève l'a écrite dans son outils.py."""
    if not isinstance(appel.func, ast.Attribute):
        return False
    for emprunt in emprunts(arbres[fichier], fichier, script):
        est_vise = emprunt.nom == LE_MODULE and emprunt.surnom == proprietaire(appel.func)
        if est_vise and emprunt.fichier in arbres:
            return any(f.name == appel.func.attr for f in fonctions(arbres[emprunt.fichier]))
    return False


@lru_cache(maxsize=1)
def appel_interdit(
    source: str,
    script: Path,
    interdits: tuple[str, ...],
    jugees: tuple[str, ...],
    hors_controles: bool = False,
) -> str:
    """Autour des fonctions jugées, l'élève fait ses propres essais comme elle veut.

    « hors_controles » lui passe aussi ce qui ne fait qu'afficher ou contrôler un résultat.
    """
    arbres = avec_ses_modules(source, script)
    if hors_controles:
        for arbre in arbres.values():
            oter_les_controles(arbre)
    tout = en_module([noeud for arbre in arbres.values() for noeud in arbre.body])
    for fichier, utile in ce_qui_sert_par_fichier(arbres, script, jugees).items():
        for appel in appels(utile):
            nom = nom_appele(appel)
            if nom not in interdits or est_a_l_eleve(appel, tout):
                continue
            if not vise_un_de_ses_modules(appel, fichier, arbres, script):
                faute = f"{nom}() est interdit dans cet exercice.\nÉcrivez ce calcul vous-même."
                if fichier == script:
                    return situer(appel.lineno, faute)
                return f"{fichier.name}, ligne {appel.lineno} : {faute}"
    return ""
