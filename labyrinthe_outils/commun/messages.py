"""Ce que les outils écrivent sur la sortie d'erreur."""

import sys

from labyrinthe_outils.commun.porte import dire


def avertir(message: str) -> None:
    dire(f"Attention : {message}", sys.stderr)


def dire_l_erreur(message: str) -> None:
    dire(f"Erreur : {message}", sys.stderr)
