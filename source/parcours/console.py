"""La vue dans la console"""

from __future__ import annotations

import sys

from source.base.lieux import Lieu
from source.base.messages import avertir, dire
from source.parcours.etat import Etat
from source.parcours.journal import Journal
from source.parcours.parcours import Vue


class VueConsole(Vue):
    """Écrit les conseils et le bilan ; faute de fenêtre, elle écrit aussi le labyrinthe."""

    def __init__(self, journal: Journal, avec_le_labyrinthe: bool) -> None:
        self.etat = Etat(journal)
        self.avec_le_labyrinthe = avec_le_labyrinthe

    def conseiller(self, texte: str) -> None:
        avertir(texte)

    def finir(self, lieu: Lieu) -> None:
        etat = self.etat
        etat.rejouer(len(etat.journal))
        labyrinthe = etat.grille.ecrire(etat.foulees) if self.avec_le_labyrinthe else ""
        dire(labyrinthe + etat.bilan(), sys.stdout)
