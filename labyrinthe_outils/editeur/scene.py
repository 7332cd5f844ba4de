"""La scène de la fenêtre ordinaire, sans marcheur, et dont les cases peuvent changer."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from itertools import groupby, islice

from labyrinthe_outils.editeur.plan import ARRIVEE, DEPART, Plan
from labyrinthe_outils.porte import Case, Etat, Grille, Journal, Lieu, Scene, Toile

REPERES_MAX = 20
CASES_PAR_TRAIT = 40  # Tk repeint en entier tout trait que touche une retouche


def grille_a_montrer(plan: Plan) -> Grille:
    """Une grille exige un départ. S'il manque, on lui en prête un, qui ne se voit pas."""
    if plan.porte(DEPART):
        return Grille(plan.etages())
    grille = Grille(plan.peindre([(0, 0)], DEPART).etages())
    grille.lignes = list(plan.lignes)
    return grille


class SceneDuPlan(Scene):
    def __init__(
        self,
        toile: Toile,
        plan: Plan,
        place: tuple[int, int],
        unite: float = 1,
        proche: bool = False,
        foyer: Case = (0, 0),
    ) -> None:
        """Si tout n'est pas visible, on montre les abords du foyer."""
        etat = Etat(Journal(grille_a_montrer(plan), Lieu("", 0)))
        etat.foulees.clear()
        etat.derniere_cible = foyer
        super().__init__(toile, etat, place, unite, proche)
        self.plan = plan
        self.a_des_reperes = bool(self.bornes)
        self.suivre(plan, [])

    def suivre(self, plan: Plan, changees: Sequence[Case]) -> None:
        """Montre un plan de mêmes dimensions, en ne redessinant que les cases changées."""
        self.plan = plan
        self.grille = self.etat.grille = self.cadrage.grille = grille_a_montrer(plan)
        for case in changees:
            for touchee in (case, *plan.paliers(case)):  # un ascenseur montre où il mène
                self.dessins.pop(touchee, None)
                self.a_redessiner.add(touchee)
        if self.a_des_reperes:
            self.bornes = [*plan.chercher(DEPART), *islice(plan.chercher(ARRIVEE), REPERES_MAX)]
        self.dessiner_sans_le_marcheur()

    def viser(self, x: float, y: float, etage: int) -> Case:
        """La case de cet étage sous un point, comme si l'étage n'avait pas de bord."""
        colonnes, lignes = self.cadrage.volets[etage]
        return (
            lignes.numeros.start + math.floor((y - lignes.origine) / lignes.taille),
            colonnes.numeros.start + math.floor((x - colonnes.origine) / colonnes.taille),
        )

    def case_en(self, x: float, y: float) -> Case | None:
        for etage, (colonnes, lignes) in self.cadrage.volets.items():
            ligne, colonne = self.viser(x, y, etage)
            if ligne in lignes.numeros and colonne in colonnes.numeros:
                return ligne, colonne
        return None

    def milieu(self) -> Case:
        """La case au milieu du premier étage visible."""
        colonnes, lignes = next(iter(self.cadrage.volets.values()))
        ligne = lignes.numeros[len(lignes.numeros) // 2]
        return ligne, colonnes.numeros[len(colonnes.numeros) // 2]

    def traits_du_chemin(self, chemin: Sequence[Case]) -> Iterator[tuple[float, ...]]:
        """De courtes lignes brisées. Le chemin s'interrompt aux ascenseurs, et hors de la vue."""
        for volet, suite in groupby(chemin, self.cadrage.volet_de):
            if volet is None:
                continue
            cases = list(suite)
            for debut in range(0, len(cases) - 1, CASES_PAR_TRAIT):
                points: list[float] = []
                for ligne, colonne in coudes(cases[debut : debut + CASES_PAR_TRAIT + 1]):
                    points += volet.colonnes.milieu(colonne), volet.lignes.milieu(ligne)
                yield tuple(points)


def coudes(cases: Sequence[Case]) -> list[Case]:
    """Les deux bouts d'un chemin, et les cases où il tourne."""
    virages = [
        case
        for avant, case, apres in zip(cases, cases[1:], cases[2:])
        if avant[0] != apres[0] and avant[1] != apres[1]
    ]
    return [cases[0], *virages, cases[-1]]
