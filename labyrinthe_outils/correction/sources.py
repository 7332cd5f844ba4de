"""Ce qu'on apprend d'un programme en le lisant, sans le lancer."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterable, Sequence

from labyrinthe_outils.commun.cellules import instructions_de
from labyrinthe_outils.execution.syntaxe import empreinte
from labyrinthe_outils.exercice.depart import programme_de_depart
from labyrinthe_outils.exercice.modele import Exercice


def noms_importes(sources: Iterable[str]) -> set[str]:
    """Ceux des fichiers et des dossiers que ces programmes peuvent importer."""
    modules = []
    for source in sources:
        for instruction in instructions_de(source):
            for noeud in ast.walk(instruction):
                if isinstance(noeud, ast.Import):
                    modules += [module.name for module in noeud.names]
                elif isinstance(noeud, ast.ImportFrom) and noeud.module:
                    modules.append(noeud.module)
    noms = {nom for module in modules for nom in module.split(".")}
    return noms - {"labyrinthe"}  # c'est le nôtre, même si un script porte ce nom


def peut_repondre(sources: Iterable[str], exercices: Sequence[Exercice]) -> bool:
    """Vrai si l'un n'est pas un programme de départ, mais en garde le module ou une fonction."""
    departs = "\n".join(map(programme_de_depart, exercices))
    signes = ["labyrinthe", *re.findall(r"(?:def|class) \w+", departs)]
    travaux = [s for s in sources if not any(est_le_depart(s, exercice) for exercice in exercices)]
    return any(signe in source for source in travaux for signe in signes)


def est_le_depart(source: str, exercice: Exercice) -> bool:
    depart = programme_de_depart(exercice)
    return bool(depart) and empreinte(source) == empreinte(depart)
