"""Un témoin voit chaque commande d'un parcours au moment où le programme l'appelle."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from types import FrameType

from labyrinthe_outils.commun.porte import Parcours, Vue


class Temoin(Vue):
    """Une vue que la régie des outils donne à chaque parcours d'un script."""

    def suivre(self, parcours: Parcours) -> None:
        parcours.vues.append(self)


def cadres_en_cours() -> Iterator[FrameType]:
    """De la fonction qui s'exécute au programme principal."""
    cadre = sys._getframe().f_back
    while cadre is not None:
        yield cadre
        cadre = cadre.f_back
