"""Ce qu'on apprend d'un programme en le lisant, sans le lancer."""

from __future__ import annotations

import ast
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache

from labyrinthe import ErreurFichier
from labyrinthe_outils.commun.fichiers import lire_script
from labyrinthe_outils.execution.programme import ERREURS_DE_SYNTAXE
from labyrinthe_outils.verification.modele import Exercice

SOURCES_RETENUES = 8  # chacune est comparée plusieurs fois de suite


def arbre_de(source: str) -> ast.Module | None:
    """None si Python refuse ce texte."""
    try:
        return ast.parse(source)
    except ERREURS_DE_SYNTAXE:
        return None


@lru_cache(maxsize=SOURCES_RETENUES)
def empreinte(source: str) -> str:
    """La même pour deux programmes qui ne diffèrent que par les commentaires et les espaces."""
    arbre = arbre_de(source)
    with suppress(RecursionError):
        if arbre:
            return ast.dump(arbre)
    return source


def est_vide(source: str) -> bool:
    arbre = arbre_de(source)
    return arbre is not None and not arbre.body


def modules_importes(source: str) -> set[str]:
    arbre = arbre_de(source)
    if arbre is None:
        return set()
    modules: set[str] = set()
    for noeud in ast.walk(arbre):
        if isinstance(noeud, ast.Import):
            modules.update(module.name for module in noeud.names)
        elif isinstance(noeud, ast.ImportFrom) and noeud.module:
            modules.add(noeud.module)
    return modules


def noms_importes(sources: Iterable[str]) -> set[str]:
    """Ceux des fichiers et des dossiers que ces programmes peuvent importer."""
    modules = {module for source in sources for module in modules_importes(source)}
    noms = {nom for module in modules for nom in module.split(".")}
    return noms - {"labyrinthe"}  # c'est le nôtre, même si un script porte ce nom


def programme_de_depart(exercice: Exercice) -> str:
    """Un texte vide, si l'exercice n'en a pas."""
    try:
        return lire_script(exercice.dossier / exercice.script)
    except ErreurFichier:
        return ""


def est_le_depart(source: str, exercice: Exercice) -> bool:
    depart = programme_de_depart(exercice)
    return bool(depart) and empreinte(source) == empreinte(depart)
