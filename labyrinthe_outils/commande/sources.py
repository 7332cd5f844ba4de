"""Ce que l'on peut donner à « labyrinthe imprimer » : un fichier, un dossier, ou une taille."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from labyrinthe import ErreurLabyrinthe, Labyrinthe
from labyrinthe_outils.commun.fichiers import exiger_le_fichier
from labyrinthe_outils.commun.images import est_une_image
from labyrinthe_outils.import_image import transcrire

TAILLE = re.compile(r"([0-9]{1,9})[xX×]([0-9]{1,9})")


def taille_de(source: str) -> tuple[int, int] | None:
    """La largeur et la hauteur que demande « 8x5 », sauf si un fichier porte ce nom."""
    taille = TAILLE.fullmatch(source)
    if taille is None or os.path.exists(source):
        return None
    return int(taille[1]), int(taille[2])


def lire(source: Path, symboles: Mapping[str, Any]) -> list[tuple[str, Labyrinthe]]:
    """Le labyrinthe d'un fichier, ou ceux d'un dossier, chacun avec son nom."""
    fichiers = textes_du_dossier(source) if os.path.isdir(source) else [source]
    return [(fichier.stem, lire_un_fichier(fichier, symboles)) for fichier in fichiers]


def textes_du_dossier(dossier: Path) -> list[Path]:
    """Dans l'ordre des noms, où laby_2 passe avant laby_10."""
    textes = [
        fichier
        for fichier in dossier.iterdir()
        if fichier.suffix.lower() == ".txt" and not fichier.name.startswith(".")
    ]
    if not textes:
        raise ErreurLabyrinthe(f"le dossier {dossier} ne contient aucun fichier .txt.")

    def rang(fichier: Path) -> tuple[str, str]:
        aligne = re.sub("[0-9]+", lambda nombre: nombre[0].zfill(9), fichier.stem.lower())
        return aligne, fichier.name

    return sorted(textes, key=rang)


def lire_un_fichier(fichier: Path, symboles: Mapping[str, Any]) -> Labyrinthe:
    exiger_le_fichier(fichier)
    if est_une_image(fichier):
        return transcrire(fichier)
    return Labyrinthe.lire(os.path.abspath(fichier), **symboles)
