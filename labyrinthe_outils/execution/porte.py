"""La porte par laquelle les outils observent un parcours, à la place de la fenêtre."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import labyrinthe
from labyrinthe import Journal, Labyrinthe, Marcheur, Seance, ouvrir


class SeanceObservee(Seance):
    """Une séance muette et sans fenêtre, qui garde le journal de chaque parcours."""

    def __init__(self, remplacant: Labyrinthe | None, plafond: int | None) -> None:
        super().__init__()
        self.remplacant, self.plafond = remplacant, plafond
        self.journaux: list[Journal] = []

    def charger(self, source: Any, choix: dict[str, str | None]) -> Labyrinthe:
        laby = self.remplacant or ouvrir(source, choix)
        self.marcheur = Marcheur(laby, self.plafond or self.limite)
        self.journaux.append(self.marcheur.journal)
        return laby

    def limiter(self, limite: int) -> None:
        super().limiter(self.plafond or limite)

    def finir(self) -> None:
        self.marcheur.finir()


@contextmanager
def observer(remplacant: Labyrinthe | None, plafond: int | None) -> Iterator[list[Journal]]:
    """load() charge le remplaçant, sans rien afficher ; chaque parcours laisse son journal."""
    observee = SeanceObservee(remplacant, plafond)
    habituelle, labyrinthe.seance = labyrinthe.seance, observee
    try:
        yield observee.journaux
    finally:
        labyrinthe.seance = habituelle
