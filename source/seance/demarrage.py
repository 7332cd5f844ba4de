"""Le démarrage"""

from __future__ import annotations

import sys

from source.base.cadres import pile_d_appels
from source.base.debogueur import DEBOGUEUR, EST_REECRIT
from source.conseils.homonymes import signaler_les_homonymes
from source.seance.seance import seance


def importe_par_les_outils() -> bool:
    """Les outils du professeur ne sont pas un programme d'élève : rien n'y est à expliquer."""
    paquets = (cadre.f_globals.get("__package__") for cadre in pile_d_appels(sys._getframe(1)))
    return any(str(paquet).startswith("labyrinthe_outils") for paquet in paquets)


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
