"""Dit en français ce qui a arrêté un script."""

from __future__ import annotations

import re

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.commun.porte import seance
from labyrinthe_outils.execution.garde_fous import Arret, TropLong

TROP_LONG = (
    "le programme calcule trop longtemps.\nCherchez une boucle sans fin ; pour retenir beaucoup "
    "de cases, préférez un dictionnaire ou un ensemble à une liste."
)


def expliquer(erreur: BaseException) -> str:
    """Les erreurs de Python sont expliquées par le module, comme quand l'élève fait F5."""
    if isinstance(erreur, TropLong):
        return TROP_LONG
    if isinstance(erreur, (ErreurLabyrinthe, Arret)) and erreur.args:
        return str(erreur.args[0])
    if isinstance(erreur, SystemExit):
        return "le programme s'arrête avec exit() avant d'avoir fini."
    if isinstance(erreur, Exception):
        return seance.regie.conseiller.expliquer(erreur)
    return f"le programme s'arrête sur {type(erreur).__name__}."


def phrase(message: str) -> str:
    """Met une majuscule, sauf à un nom de fonction ou de fichier."""
    commence_par_un_nom = re.match(r"\w+[(.]\S", message)
    if commence_par_un_nom:
        return message
    return message[:1].upper() + message[1:]


def situer(ligne: int, message: str) -> str:
    """Fait précéder le message de sa ligne ; 0 veut dire qu'elle est inconnue."""
    if not ligne:
        return message
    return f"ligne {ligne} du programme : {message}"


def ligne_citee(message: str) -> int:
    """La ligne par laquelle commence un message, ou 0 s'il n'est pas situé."""
    debut = re.match(r"ligne (\d+)", message)
    return int(debut[1]) if debut else 0
