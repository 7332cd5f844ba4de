"""Observe les parcours d'un script, à la place de la fenêtre."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from labyrinthe import Labyrinthe
from labyrinthe_outils.commun.porte import Grille, Journal, Lieu, Parcours, Regie, grille_de, seance
from labyrinthe_outils.execution.preuve_de_boucle import PreuveDeBoucle


class RegieMuette(Regie):
    """Ne montre pas les parcours, et garde leurs journaux."""

    def __init__(self, plafond: int | None, avec_variables: bool) -> None:
        super().__init__()
        self.plafond = plafond
        self.avec_variables = avec_variables
        self.remplacant: Labyrinthe | None = None  # ce que charge tout load()
        self.abrege_les_boucles = False
        self.journaux: list[Journal] = []

    def lire(self, source: Any, choix: Any, lieu: Lieu) -> Grille:
        if self.remplacant:
            return grille_de(self.remplacant)
        return super().lire(source, choix, lieu)

    def limite(self, demandee: int | None) -> int | None:
        return self.plafond or demandee

    def accueillir(self, parcours: Parcours, vitesse: float) -> None:
        self.observer_les_variables(parcours)
        self.journaux.append(parcours.journal)
        if self.abrege_les_boucles:
            parcours.vues.append(PreuveDeBoucle(parcours))

    def veut_les_variables(self) -> bool:
        return self.avec_variables


@contextmanager
def observer(plafond: int | None = None, avec_variables: bool = False) -> Iterator[RegieMuette]:
    """À la sortie, on retrouve son marcheur et ses réglages."""
    avant = dict(vars(seance))
    regie = RegieMuette(plafond, avec_variables)
    seance.recommencer(regie)
    try:
        yield regie
    finally:
        vars(seance).update(avant)
