"""Repère les copies identiques, quand le hasard ne suffit pas à l'expliquer."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

from labyrinthe_outils.correction.copies import Copie
from labyrinthe_outils.execution.syntaxe import empreinte
from labyrinthe_outils.exercice.depart import programme_de_depart

LIGNES_PARLANTES = 15  # différentes entre elles, et absentes du programme de départ
COMMENTAIRES_PARLANTS = 40  # en caractères


def lignes_de_code(source: str) -> set[str]:
    return {"".join(ligne.partition("#")[0].split()) for ligne in source.split("\n")} - {""}


def commentaires(source: str) -> set[str]:
    textes = {ligne.partition("#")[2].strip() for ligne in source.split("\n")}
    return {texte for texte in textes if not texte.startswith(("Cellule ", "-*-", "!"))}


def signature(source: str, depart: str) -> str:
    """Vide pour un programme si court que deux élèves l'écrivent pareil sans s'être parlé."""
    if len(lignes_de_code(source) - lignes_de_code(depart)) >= LIGNES_PARLANTES:
        return empreinte(source)
    personnels = "".join(sorted(commentaires(source) - commentaires(depart)))
    if len(personnels) >= COMMENTAIRES_PARLANTS:
        return empreinte(source) + personnels
    return ""


def copies_identiques(copies: Sequence[Copie]) -> list[list[Copie]]:
    """Les groupes de copies identiques, parmi celles d'un même exercice."""
    depart = programme_de_depart(copies[0].exercice)
    groupes = defaultdict(list)
    for copie in copies:
        if copie.retenu:
            groupes[signature(copie.retenu.source, depart)].append(copie)
    return [groupe for cle, groupe in groupes.items() if cle and len(groupe) > 1]
