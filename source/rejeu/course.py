"""Une course : plusieurs parcours sur une même frise

Les concurrents ont déjà couru, chacun de son côté. La course est un parcours de plus, dont chaque
événement est un temps : à chaque temps, tous les concurrents font une action.
"""

from __future__ import annotations

from typing import Any

from source.base.erreurs import ErreurLabyrinthe
from source.base.lieux import Lieu
from source.carte.grille import Grille
from source.parcours.journal import Journal
from source.parcours.parcours import Parcours

APPELS_PAR_TEMPS = 1000  # ceux qu'on peut voir un à un, entre deux actions


class Concurrent:
    def __init__(self, nom: str, journal: Journal, erreur: str) -> None:
        self.nom = nom
        self.erreur = erreur  # celle qui l'a arrêté, s'il y en a une
        self.journal = journal
        self.fins_des_actions = [rang + 1 for rang in journal.rangs_des_actions(0)]

    @property
    def duree(self) -> int:
        """Un temps par action, et un dernier pour tout ce qui les suit."""
        return len(self.fins_des_actions) + 1

    def rang_au_temps(self, temps: int) -> int:
        if temps >= self.duree:
            return len(self.journal)
        return self.fins_des_actions[temps - 1] if temps else 0

    def instants(self, temps: int) -> list[tuple[int, int]]:
        """Où il en est à ce temps, puis à chacune de ses lignes, jusqu'à son action suivante."""
        debut = self.rang_au_temps(temps)
        bout = self.rang_au_temps(temps + 1) + (temps + 1 == self.duree)
        instants = [
            (rang, lignes)
            for rang in range(debut, min(bout, debut + APPELS_PAR_TEMPS))
            if rang in self.journal.lignes
            for lignes in range(self.journal.lignes_apres(rang) + 1)
        ]
        return sorted({(debut, 0), *instants})

    def instant_a(self, temps: int, lignes: int) -> tuple[int, int]:
        """Celui qui a le moins de lignes à exécuter attend les autres."""
        if temps >= self.duree:
            return len(self.journal), 0
        return self.instants(temps)[: lignes + 1][-1] if lignes else (self.rang_au_temps(temps), 0)


class JournalDeCourse(Journal):
    def __init__(self, grille: Grille, origine: Lieu, concurrents: list[Concurrent]) -> None:
        super().__init__(grille, origine)
        self.concurrents = concurrents
        for concurrent in sorted(concurrents, key=lambda concurrent: concurrent.duree):
            if concurrent.erreur:
                self.conseiller(f"{concurrent.nom}, {concurrent.erreur}", concurrent.duree)

    def parcours_montres(self) -> list[Journal]:
        return [concurrent.journal for concurrent in self.concurrents]

    def lignes_apres(self, rang: int) -> int:
        return max(len(concurrent.instants(rang)) for concurrent in self.concurrents) - 1

    def lieu_a(self, rang: int, lignes: int = 0) -> Lieu:
        return super().lieu_a(rang)

    def lieux_a(self, rang: int, lignes: int = 0) -> list[Lieu]:
        return [c.journal.lieu_a(*c.instant_a(rang, lignes)) for c in self.concurrents]

    def premier_passage(self, lieux: set[Lieu], debut: int, bout: int) -> int | None:
        """Le premier temps où l'un des concurrents passe par l'un de ces lieux."""
        for temps in range(debut, bout):
            for concurrent in self.concurrents:
                rangs = concurrent.rang_au_temps(temps), concurrent.rang_au_temps(temps + 1)
                if concurrent.journal.premier_passage(lieux, *rangs) is not None:
                    return temps
        return None


class Course(Parcours):
    journal: JournalDeCourse

    def __init__(self, grille: Grille, origine: Lieu, concurrents: list[Concurrent]) -> None:
        super().__init__(grille, origine)
        self.journal = JournalDeCourse(grille, origine, concurrents)

    def courir(self) -> None:
        for _ in range(max(concurrent.duree for concurrent in self.journal.concurrents)):
            self.noter("comparer", self.journal.origine, self.case, self.cap)
        for vue in self.vues:
            vue.proclamer()

    def noter(self, commande: str, *champs: Any, **autres: Any) -> None:
        if commande not in ("comparer", "fin", "erreur"):
            raise ErreurLabyrinthe(
                "après comparer(), il n'y a plus de marcheur à commander.\n"
                "Placez cette ligne dans une des fonctions comparées, ou appelez d'abord load()."
            )
        super().noter(commande, *champs, **autres)

    def controler(self) -> None:
        """Une course a toujours une fin : chaque concurrent a eu sa propre limite."""
