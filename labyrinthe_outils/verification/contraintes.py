"""Lit dans le texte d'un programme ce que l'énoncé impose, et ce qu'il interdit."""

from __future__ import annotations

import ast
import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple

from labyrinthe_outils.execution.explications import situer
from labyrinthe_outils.execution.programme import faute_de_syntaxe
from labyrinthe_outils.fichiers import enumerer
from labyrinthe_outils.verification.modele import STRUCTURE, Critere

DEFINITIONS = (ast.FunctionDef, ast.ClassDef)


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


def noms_cites(arbre: ast.AST) -> set[str]:
    return {
        noeud.id if isinstance(noeud, ast.Name) else noeud.attr
        for noeud in ast.walk(arbre)
        if isinstance(noeud, (ast.Name, ast.Attribute))
    }


def ce_qui_sert(instructions: list[ast.stmt], jugees: tuple[str, ...]) -> ast.Module:
    """Les fonctions jugées ou, s'il n'y en a pas, tout le script ; puis ce qu'elles appellent.

    Une fonction que rien n'appelle ne compte ni pour l'élève, ni contre elle.
    """
    definitions = [noeud for noeud in instructions if isinstance(noeud, DEFINITIONS)]
    autres = [noeud for noeud in instructions if not isinstance(noeud, DEFINITIONS)]
    gardees = [] if jugees else autres
    noms = set(jugees).union(*map(noms_cites, gardees))
    while True:
        nouvelles = [d for d in definitions if d.name in noms and d not in gardees]
        if not nouvelles:
            break
        gardees += nouvelles
        noms.update(*map(noms_cites, nouvelles))
    module = ast.parse("")
    module.body = gardees
    return module


@lru_cache(maxsize=1)  # le même programme passe tous les essais
def faute_de_structure(
    source: str, constructions: tuple[str, ...], est_un_script: bool = False
) -> str:
    """Dans un script entier, seul compte ce qui sert."""
    arbre = ast.parse(source)
    if est_un_script:
        arbre = ce_qui_sert(arbre.body, ())
    if all(CONSTRUCTIONS[cle].figure_dans(arbre) for cle in constructions):
        return ""
    return f"il manque {enumerer([CONSTRUCTIONS[cle].nom for cle in constructions])}."


def avec_ses_modules(source: str, dossier: Path) -> str:
    """Le programme, suivi des modules de l'élève qu'il nomme."""
    mots = set(re.findall(r"\w+", " ".join(re.findall(r"(?m)^(?:from|import) .*", source))))
    for fichier in sorted(dossier.glob("*.py")):
        if fichier.stem in mots and fichier.stem != "labyrinthe":
            module = fichier.read_text(encoding="utf-8", errors="replace")
            if not faute_de_syntaxe(module, fichier.name):
                source += "\n" + module
    return source


@lru_cache(maxsize=1)
def appel_interdit(source: str, interdits: tuple[str, ...], jugees: tuple[str, ...]) -> str:
    """Autour des fonctions jugées, l'élève fait ses propres essais comme elle veut."""
    arbre = ast.parse(source)
    for appel in appels(ce_qui_sert(arbre.body, jugees)):
        nom = nom_appele(appel)
        if nom in interdits and not est_a_l_eleve(appel, arbre):
            faute = f"{nom}() est interdit dans cet exercice.\nÉcrivez ce calcul vous-même."
            return situer(appel.lineno, faute)
    return ""
