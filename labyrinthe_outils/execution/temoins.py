"""Un témoin voit chaque commande d'un parcours au moment où le programme l'appelle."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from types import FrameType
from typing import Any

from labyrinthe_outils.porte import Evenement, Parcours


class Temoin:
    """Il prend place parmi les vues du parcours, et n'écoute que montrer()."""

    def suivre(self, parcours: Parcours) -> None:
        vue: Any = self
        parcours.vues.append(vue)

    def montrer(self, evenement: Evenement) -> None:
        """Un événement vient d'entrer au journal."""

    def prochain_regard(self) -> float:
        """Tout de suite : un témoin ne manque aucun appel."""
        return 0.0

    def __getattr__(self, annonce: str) -> Any:
        return lambda *arguments: None


def cadres_en_cours() -> Iterator[FrameType]:
    """De la fonction qui s'exécute au programme principal."""
    cadre = sys._getframe().f_back
    while cadre is not None:
        yield cadre
        cadre = cadre.f_back
