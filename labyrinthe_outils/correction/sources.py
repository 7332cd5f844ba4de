"""Ce qu'on apprend d'un programme en le lisant, sans le lancer."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterable, Sequence

from labyrinthe_outils.execution.syntaxe import ERREURS_DE_SYNTAXE, empreinte
from labyrinthe_outils.exercice.depart import programme_de_depart
from labyrinthe_outils.exercice.modele import Exercice


def modules_importes(source: str) -> set[str]:
    try:
        arbre = ast.parse(source)
    except ERREURS_DE_SYNTAXE:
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


def peut_repondre(source: str, exercices: Sequence[Exercice]) -> bool:
    """Vrai s'il n'est pas un programme de départ, mais en garde le module ou une fonction."""
    if any(est_le_depart(source, exercice) for exercice in exercices):
        return False
    departs = "\n".join(map(programme_de_depart, exercices))
    signes = ["labyrinthe", *re.findall(r"(?:def|class) \w+", departs)]
    return any(signe in source for signe in signes)


def est_le_depart(source: str, exercice: Exercice) -> bool:
    depart = programme_de_depart(exercice)
    return bool(depart) and empreinte(source) == empreinte(depart)
