"""Retrouve l'exercice qu'on désigne : un numéro du cours, ou un dossier."""

from __future__ import annotations

import os
from pathlib import Path

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.verification.chargeur import (
    DOSSIER_DU_COURS,
    charger,
    numero_dans_le_cours,
)
from labyrinthe_outils.verification.modele import Exercice

# Où un dossier du kit range l'exercice d'un professeur.
CACHETTE = "_verificateur/exercice"


def charger_le_cours() -> tuple[Exercice, ...]:
    dossiers = sorted(DOSSIER_DU_COURS.glob("*_*"))
    return tuple(charger(d) for d in dossiers if d.is_dir() and numero_dans_le_cours(d))


COURS = charger_le_cours()


def intitule(exercice: Exercice) -> str:
    if exercice.numero:
        return f"Exercice {exercice.numero} : {exercice.titre}"
    return f"Exercice « {exercice.titre} »"


def trouver(designation: str) -> Exercice:
    """Un exercice du cours (numéro ou nom de son dossier), ou le dossier d'un professeur."""
    dossier = Path(os.path.abspath(designation))
    for dans_un_kit in dossier.glob(f"{CACHETTE}/*"):
        if dans_un_kit.is_dir():
            return charger(dans_un_kit)
    for exercice in COURS:
        numeros = (str(exercice.numero), f"{exercice.numero:02}")
        if designation in numeros or dossier == exercice.dossier:
            return exercice
        if designation == exercice.dossier.name and not os.path.isdir(dossier):
            return exercice
        if dossier.name == exercice.dossier.name and os.path.isdir(dossier / "_verificateur"):
            return exercice  # un dossier du kit
    if not os.path.isdir(designation):
        raise ErreurLabyrinthe(
            f"l'exercice « {designation} » n'existe pas.\n"
            f"Donnez un numéro de 1 à {len(COURS)}, ou le dossier d'un exercice."
        )
    return charger(dossier)
