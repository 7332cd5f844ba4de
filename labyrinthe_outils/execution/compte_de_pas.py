"""Arrête un marcheur qui a dépassé ses pas, sans attendre qu'il épuise aussi ses commandes."""

from __future__ import annotations

from labyrinthe_outils.commun.porte import Parcours, seance


class CompteDePas:
    def __init__(self, permis: float) -> None:
        self.permis = permis
        self.parcours: Parcours | None = None
        self.rang = 0  # le nombre d'événements déjà comptés
        self.pas = 0

    def controler(self) -> None:
        """Il ne compte que lorsque assez de commandes sont passées pour atteindre la limite."""
        parcours = seance.parcours
        if parcours is not self.parcours:
            self.parcours, self.rang, self.pas = parcours, 0, 0
        if parcours and self.pas + parcours.appels - self.rang > self.permis:
            bout = len(parcours.journal)
            tentes = parcours.journal.parmi({"avancer"}, self.rang, bout)
            self.pas += sum(pas.est_un_pas for pas in tentes)
            self.rang = bout
            if self.pas > self.permis:
                parcours.limiter(min(parcours.limite, parcours.appels))
