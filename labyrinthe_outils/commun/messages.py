"""Ce que les outils écrivent sur la sortie d'erreur."""

import re
import sys
from contextlib import contextmanager
from typing import Iterator

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.commun.fichiers import cause_de
from labyrinthe_outils.commun.porte import dire


def dire_l_erreur(message: str) -> None:
    dire(f"Erreur : {message}", sys.stderr)


def acces_impossible(erreur: OSError) -> str:
    """Ce que l'on dit d'une panne qu'aucun outil n'a expliquée."""
    cause = "il est introuvable" if isinstance(erreur, FileNotFoundError) else cause_de(erreur)
    return f"impossible d'accéder à {erreur.filename or 'un fichier'} ({cause})."


@contextmanager
def sans_trace_d_erreur() -> Iterator[None]:
    """Pour une vérification que lance l'élève, par F5 ou dans son carnet."""
    try:
        yield
    except ErreurLabyrinthe as erreur:
        dire_l_erreur(erreur.args[0])
    except OSError as erreur:
        dire_l_erreur(acces_impossible(erreur))
    except KeyboardInterrupt:
        dire("Vérification interrompue.", sys.stderr)


def phrase(message: str) -> str:
    """Met une majuscule, sauf à un nom de fonction, de variable ou de fichier."""
    commence_par_un_nom = re.match(r"\w+([(.\[]\S| (ne )?vaut )", message)
    return message if commence_par_un_nom else message[:1].upper() + message[1:]


def situer(ligne: int, message: object) -> str:
    """Fait précéder le message de sa ligne ; 0 veut dire qu'elle est inconnue."""
    return f"ligne {ligne} du programme : {message}" if ligne else str(message)
