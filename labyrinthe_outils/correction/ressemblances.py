"""Repère les copies identiques, quand le hasard ne suffit pas à l'expliquer."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

from labyrinthe_outils.correction.bilan import CopieRelue
from labyrinthe_outils.correction.carnet import BROUILLON_NON_NOTE, TEXTE_NON_NOTE
from labyrinthe_outils.execution.syntaxe import empreinte

LIGNES_PARLANTES = 15  # différentes entre elles, et absentes du programme de départ
COMMENTAIRES_PARLANTS = 40  # en caractères


def lignes_de_code(source: str) -> set[str]:
    return {"".join(ligne.partition("#")[0].split()) for ligne in source.split("\n")} - {""}


def commentaires(source: str) -> set[str]:
    lignes = set(source.split("\n")) - {TEXTE_NON_NOTE, BROUILLON_NON_NOTE}
    textes = {ligne.partition("#")[2].strip() for ligne in lignes}
    return {texte for texte in textes if not texte.startswith(("Cellule ", "-*-", "!"))}


def signature(source: str, depart: str) -> str:
    """Vide pour un programme si court que deux élèves l'écrivent pareil sans s'être parlé."""
    if len(lignes_de_code(source) - lignes_de_code(depart)) >= LIGNES_PARLANTES:
        return empreinte(source)
    personnels = "".join(sorted(commentaires(source) - commentaires(depart)))
    if len(personnels) >= COMMENTAIRES_PARLANTS:
        return empreinte(source) + personnels
    return ""


def copies_identiques(copies: Sequence[CopieRelue]) -> list[list[CopieRelue]]:
    """Parmi celles d'un même exercice. Les membres d'un groupe n'ont qu'une copie à eux tous."""
    par_fichier = {copie.fichier.chemin: copie for copie in copies if copie.fichier}
    groupes = defaultdict(list)
    for copie in par_fichier.values():
        if copie.fichier and copie.fichier.source:
            groupes[signature(copie.fichier.source, copie.sujet.depart)].append(copie)
    return [groupe for cle, groupe in groupes.items() if cle and len(groupe) > 1]
