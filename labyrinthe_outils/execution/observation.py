"""Observe les parcours d'un script, à la place de la fenêtre."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from labyrinthe import Labyrinthe
from labyrinthe_outils.commun.porte import Grille, Journal, Lieu, Parcours, Regie, grille_de, seance
from labyrinthe_outils.execution.temoins import Temoin


class RegieMuette(Regie):
    """Ne donne aucune vue aux parcours, et garde leurs journaux."""

    def __init__(
        self,
        remplacant: Labyrinthe | None,
        plafond: int | None,
        avec_variables: bool,
        temoins: Sequence[Temoin],
    ) -> None:
        super().__init__()
        self.remplacant = remplacant
        self.plafond = plafond
        self.avec_variables = avec_variables
        self.temoins = temoins
        self.journaux: list[Journal] = []

    def lire(self, source: Any, choix: dict[str, str | None], lieu: Lieu) -> Grille:
        if self.remplacant:
            return grille_de(self.remplacant)
        return super().lire(source, choix, lieu)

    def limite(self, demandee: int | None) -> int | None:
        return self.plafond or demandee

    def accueillir(self, parcours: Parcours, vitesse: float) -> None:
        self.observer_les_variables(parcours)
        self.journaux.append(parcours.journal)
        for temoin in self.temoins:
            temoin.suivre(parcours)

    def veut_les_variables(self) -> bool:
        return self.avec_variables


@contextmanager
def observer(
    remplacant: Labyrinthe | None,
    plafond: int | None,
    avec_variables: bool = False,
    temoins: Sequence[Temoin] = (),
) -> Iterator[list[Journal]]:
    """load() charge le remplaçant, sans rien afficher ; chaque parcours laisse son journal."""
    habituelle = seance.regie
    muette = RegieMuette(remplacant, plafond, avec_variables, temoins)
    seance.recommencer(muette)
    try:
        yield muette.journaux
    finally:
        seance.recommencer(habituelle)
