"""Le démarrage"""

from __future__ import annotations

import sys

from source.base.cadres import est_des_outils, pile_d_appels
from source.base.debogueur import DEBOGUEUR, EST_REECRIT
from source.conseils.homonymes import signaler_les_homonymes
from source.seance.seance import seance


def importe_par_les_outils() -> bool:
    """Les outils du professeur ne sont pas un programme d'élève : rien n'y est à expliquer."""
    return any(map(est_des_outils, pile_d_appels(sys._getframe(1))))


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
