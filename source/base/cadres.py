"""Les cadres d'exécution

Python tient un cadre pour chaque appel en cours. Ceux de l'élève sont les seuls à lui montrer.
"""

from __future__ import annotations

import linecache
import os
import re
import sys
from functools import lru_cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterator
    from types import FrameType, TracebackType

FICHIER_DU_MODULE = sys._getframe().f_code.co_filename
DOSSIER_DE_PYTHON = os.path.join(os.path.dirname(linecache.__file__), "")
DOSSIER_DES_PAQUETS = re.compile(r"[/\\](site|dist)-packages[/\\]")


@lru_cache(maxsize=None)
def est_installe(fichier: str) -> bool:
    return fichier.startswith(DOSSIER_DE_PYTHON) or bool(DOSSIER_DES_PAQUETS.search(fichier))


def est_du_module(cadre: FrameType) -> bool:
    return cadre.f_code.co_filename == FICHIER_DU_MODULE


def est_de_l_eleve(cadre: FrameType) -> bool:
    """Faux pour ce module, pour ceux de Python et pour ceux qu'on a installés."""
    fichier = cadre.f_code.co_filename
    if fichier == FICHIER_DU_MODULE:
        return False
    if fichier.startswith(("<frozen ", "<string>")):  # du code que Python s'écrit à lui-même
        return cadre.f_globals.get("__name__") == "__main__" and cadre.f_code.co_name[0] != "_"
    return not est_installe(fichier)


def est_des_outils(cadre: FrameType) -> bool:
    """Ceux du professeur, qui entourent le programme quand ils le vérifient ou le filment."""
    return str(cadre.f_globals.get("__package__")).startswith("labyrinthe_outils")


def pile_d_appels(cadre: FrameType | None) -> Iterator[FrameType]:
    """Ce cadre, puis ceux qui l'ont appelé. Avec sys._getframe(), ce sont les appels en cours."""
    while cadre:
        yield cadre
        cadre = cadre.f_back


def appel_en_cours(nom: str) -> FrameType | None:
    """Le plus récent des appels en cours à une fonction de ce nom."""
    cadres = pile_d_appels(sys._getframe(1))
    return next((cadre for cadre in cadres if cadre.f_code.co_name == nom), None)


def fichier_appelant() -> str:
    """Le fichier de l'élève qui s'exécute en ce moment ; vide s'il n'y en a pas."""
    cadre = next(filter(est_de_l_eleve, pile_d_appels(sys._getframe(1))), None)
    return cadre.f_code.co_filename if cadre else ""


def etapes_de(erreur: BaseException) -> Iterator[TracebackType]:
    """Les appels qu'une erreur a traversés, du programme principal à celui où elle est née."""
    etape = erreur.__traceback__
    while etape:
        yield etape
        etape = etape.tb_next
