"""La scène de la fenêtre ordinaire, sans marcheur, et dont les cases peuvent changer."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from itertools import groupby, islice

from labyrinthe_outils.commun.etats import etat_vierge
from labyrinthe_outils.commun.porte import Case, Etat, Grille, Scene, Toile
from labyrinthe_outils.editeur.plan import ARRIVEE, DEPART, Plan

REPERES_MAX = 20
CASES_PAR_TRAIT = 40  # Tk repeint en entier tout trait que touche une retouche


def grille_a_montrer(plan: Plan) -> Grille:
    """Une grille exige un départ. S'il manque, on lui en prête un, qui ne se voit pas."""
    return Grille(plan.etages(), depart=None if plan.porte(DEPART) else (0, 0))


def etat_a_montrer(plan: Plan) -> Etat:
    return etat_vierge(grille_a_montrer(plan))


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
        self.case_visee = foyer
        super().__init__(toile, etat_a_montrer(plan), place, unite, proche)
        self.plan = plan
        self.a_des_reperes = bool(self.bornes)
        self.suivre(plan, [])

    def foyer(self) -> Case:
        return self.case_visee

    def couleur_du_sol(self, case: Case) -> str:
        """Sans marcheur, aucune case n'est foulée."""
        return self.couleur_de_la_case(case)

    def suivre(self, plan: Plan, changees: Sequence[Case]) -> None:
        """Montre un plan de mêmes dimensions, en ne redessinant que les cases changées."""
        self.plan = plan
        paliers = [palier for case in changees for palier in plan.paliers(case)]
        # Un ascenseur montre où il mène : ses paliers changent avec lui.
        self.changer_de_grille(etat_a_montrer(plan), [*changees, *paliers])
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
    """Les deux bouts d'un chemin, et les cases où il tourne ou fait demi-tour."""
    virages = [
        case
        for avant, case, apres in zip(cases, cases[1:], cases[2:])
        if avant == apres or (avant[0] != apres[0] and avant[1] != apres[1])
    ]
    return [cases[0], *virages, cases[-1]]
