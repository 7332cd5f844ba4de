"""Le démarrage"""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

from source.commandes.seance import seance
from source.conseils.homonymes import signaler_les_homonymes
from source.presentation import DEBOGUEUR, EST_REECRIT

if TYPE_CHECKING:
    from types import FrameType


def importe_par_les_outils() -> bool:
    """Les outils du professeur ne sont pas un programme d'élève : rien n'y est à expliquer."""
    cadre: FrameType | None = sys._getframe()
    while cadre and not str(cadre.f_globals.get("__package__")).startswith("labyrinthe_outils"):
        cadre = cadre.f_back
    return cadre is not None


def relire_sans_le_debogueur() -> None:
    from importlib.machinery import SourceFileLoader

    debogueur = DEBOGUEUR  # la relecture va le redéfinir
    try:
        SourceFileLoader(__name__, __file__).exec_module(sys.modules[__name__])
    finally:
        sys.settrace(debogueur)


def demarrer() -> None:
    if EST_REECRIT and __name__ != "__main__":
        relire_sans_le_debogueur()
    elif not importe_par_les_outils():
        signaler_les_homonymes()
        seance.regie.veiller()


demarrer()
