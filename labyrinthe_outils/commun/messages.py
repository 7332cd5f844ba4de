"""Ce que les outils écrivent sur la sortie d'erreur."""

import sys

from labyrinthe_outils.commun.fichiers import cause_de
from labyrinthe_outils.commun.porte import dire


def dire_l_erreur(message: str) -> None:
    dire(f"Erreur : {message}", sys.stderr)


def acces_impossible(erreur: OSError) -> str:
    """Ce que l'on dit d'une panne qu'aucun outil n'a expliquée."""
    cause = "il est introuvable" if isinstance(erreur, FileNotFoundError) else cause_de(erreur)
    return f"impossible d'accéder à {erreur.filename or 'un fichier'} ({cause})."
