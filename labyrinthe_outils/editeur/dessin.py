"""Le dessin : les gestes de la souris, et l'historique qui permet de les annuler."""

from __future__ import annotations

from collections import deque
from dataclasses import dataclass

from labyrinthe_outils.commun.porte import Case
from labyrinthe_outils.editeur.plan import ARRIVEE, ASCENSEUR, CLE, DEPART, PORTE, Plan

ANNULATIONS_MAX = 1000
PIONS = (DEPART, ARRIVEE, ASCENSEUR, CLE, PORTE)  # ils suivent la souris, sans laisser de trace


def segment(debut: Case, bout: Case) -> list[Case]:
    """Les cases d'une ligne droite. Elles se touchent par un côté : un couloir y est praticable."""
    ligne, colonne = debut
    hauteur, largeur = abs(bout[0] - ligne), abs(bout[1] - colonne)
    pas_vertical = 1 if bout[0] > ligne else -1
    pas_horizontal = 1 if bout[1] > colonne else -1
    cases = [debut]
    while cases[-1] != bout:
        # On avance dans le sens où l'on a fait la plus petite part du chemin.
        if (abs(ligne - debut[0]) + 0.5) * largeur < (abs(colonne - debut[1]) + 0.5) * hauteur:
            ligne += pas_vertical
        else:
            colonne += pas_horizontal
        cases.append((ligne, colonne))
    return cases


def aligner(debut: Case, bout: Case) -> Case:
    """La case la plus proche du bout, dans la ligne ou la colonne du début."""
    if abs(bout[0] - debut[0]) > abs(bout[1] - debut[1]):
        return bout[0], debut[1]
    return debut[0], bout[1]


@dataclass
class Geste:
    """Ce qui se passe entre l'appui sur un bouton de la souris et son relâchement."""

    avant: Plan
    symbole: str
    debut: Case
    derniere: Case
    a_la_regle: bool

    def atteint(self, case: Case) -> bool:
        """La souris va où elle veut, mais le geste reste dans son étage."""
        return self.avant.contient(case) and self.avant.etage(case) == self.avant.etage(self.debut)

    def prolonger(self, plan: Plan, case: Case) -> Plan:
        if self.symbole in PIONS:
            return self.avant.poser(case, self.symbole) if self.atteint(case) else plan
        if self.a_la_regle:
            plan = self.avant
            cases = segment(self.debut, aligner(self.debut, case))
        else:
            cases = segment(self.derniere, case)
        self.derniere = case
        return plan.peindre(filter(self.atteint, cases), self.symbole)


class Dessin:
    """Le plan actuel, ceux d'avant, et ceux qu'on vient d'annuler."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.passe: deque[Plan] = deque(maxlen=ANNULATIONS_MAX)
        self.avenir: list[Plan] = []
        self.geste: Geste | None = None

    def appuyer(self, case: Case, symbole: str, a_la_regle: bool = False) -> None:
        self.relacher()
        self.geste = Geste(self.plan, symbole, case, case, a_la_regle)
        self.glisser(case)

    def glisser(self, case: Case) -> None:
        if self.geste:
            self.plan = self.geste.prolonger(self.plan, case)

    def relacher(self) -> None:
        """Tout le geste s'annulera d'un coup."""
        if self.geste:
            self.retenir(self.geste.avant)
            self.geste = None

    def remplacer(self, plan: Plan) -> None:
        self.relacher()
        avant = self.plan
        self.plan = plan
        self.retenir(avant)

    def retenir(self, avant: Plan) -> None:
        if avant != self.plan:
            self.passe.append(avant)
            self.avenir.clear()

    def annuler(self) -> None:
        self.relacher()
        if self.passe:
            self.avenir.append(self.plan)
            self.plan = self.passe.pop()

    def retablir(self) -> None:
        self.relacher()
        if self.avenir:
            self.passe.append(self.plan)
            self.plan = self.avenir.pop()
