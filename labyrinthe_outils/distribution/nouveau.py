"""Écrit un petit exercice qui fonctionne, pour qu'un professeur en fasse le sien."""

from __future__ import annotations

import os
from pathlib import Path

import labyrinthe
from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.commun.fichiers import cause_de, ecrire_ensemble, refus_d_ecrire
from labyrinthe_outils.exercice.chargeur import DOSSIER_DU_COURS

MODELES = DOSSIER_DU_COURS / "modeles"


def creer(dossier: Path, genre: str, forcer: bool) -> None:
    """Le module est joint, pour que le corrigé et le programme de départ tournent sous F5."""
    if os.path.lexists(dossier) and not dossier.is_dir():
        raise ErreurLabyrinthe(f"{dossier} est un fichier.\nDonnez un nom de dossier.")
    if not dossier.parent.is_dir():
        raise ErreurLabyrinthe(f"le dossier {dossier.parent} n'existe pas.\nCréez-le d'abord.")
    if dossier.is_dir() and os.listdir(dossier) and not forcer:
        raise ErreurLabyrinthe(
            f"{dossier} existe déjà.\n"
            "Choisissez un autre nom, ou ajoutez --force pour remplacer ses fichiers."
        )
    fichiers = [fichier for fichier in (MODELES / genre).iterdir() if fichier.is_file()]
    fichiers.append(Path(labyrinthe.__file__))
    try:
        dossier.mkdir(exist_ok=True)
    except OSError as erreur:
        raise refus_d_ecrire(dossier, cause_de(erreur)) from None
    ecrire_ensemble({dossier / fichier.name: fichier.read_bytes() for fichier in fichiers})
