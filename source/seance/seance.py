"""La séance : le parcours en cours, et les réglages"""

from __future__ import annotations

from typing import Any

from source.base.erreurs import ErreurLabyrinthe
from source.base.lieux import Lieu
from source.carte.grille import Grille
from source.lecture.alphabet import Choix
from source.parcours.parcours import Parcours
from source.rejeu.transport import VITESSE_DE_DEPART
from source.seance.regie import Regie


class Seance:
    """Ce que les commandes ont en commun."""

    def __init__(self) -> None:
        self.recommencer(Regie())

    def recommencer(self, regie: Regie) -> None:
        """Oublie le parcours et les réglages."""
        self.regie = regie
        self.parcours: Parcours | None = None
        self.vitesse: float = VITESSE_DE_DEPART
        self.limite: int | None = None

    def en_cours(self) -> Parcours:
        if self.parcours is None:
            raise ErreurLabyrinthe(
                "aucun labyrinthe n'est chargé.\nAppelez d'abord load(\"mon_laby.txt\")."
            )
        return self.parcours

    def charger(self, source: Any, choix: Choix, lieu: Lieu) -> Grille:
        grille = self.regie.lire(source, choix, lieu)
        self.commencer(Parcours(grille, lieu, self.regie.limite(self.limite)))
        return grille

    def commencer(self, parcours: Parcours) -> None:
        self.parcours = parcours
        parcours.journal.vitesses[0] = self.vitesse
        self.regie.accueillir(parcours, self.vitesse)

    def regler_vitesse(self, vitesse: float) -> None:
        self.vitesse = vitesse
        if self.parcours:
            self.parcours.regler_vitesse(vitesse)

    def limiter(self, limite: int) -> None:
        self.limite = limite
        if self.parcours:
            self.parcours.limiter(self.regie.limite(limite))


seance = Seance()
