"""La table à dessin : la scène, le chemin, et la souris qui peint."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence
from typing import Any

from labyrinthe_outils.commun.porte import Case, Charte, ToileTk, ecouter_la_molette
from labyrinthe_outils.editeur.dessin import Dessin
from labyrinthe_outils.editeur.plan import LIBRE, MUR
from labyrinthe_outils.editeur.scene import SceneDuPlan

BIT_DE_MAJUSCULE = 1
BITS_DES_BOUTONS = 0x700
BOUTON_GAUCHE = 1
BOUTONS = (1, 2, 3)  # le droit est le 2 ou le 3, selon le système
RETOUCHES_MAX = 500  # au-delà, une scène neuve va plus vite
CASES_PAR_CRAN = 3


class Table:
    def __init__(
        self, parent: tk.Misc, dessin: Dessin, unite: float, prevenir: Callable[[], None]
    ) -> None:
        self.toile = ToileTk(parent, Charte.PAPIER)
        self.dessin = dessin
        self.unite = unite
        self.prevenir = prevenir  # à appeler quand il y a du nouveau à montrer
        self.outil = MUR
        self.proche = False
        self.foyer = (0, 0)
        self.etage = 0  # celui où l'on travaille
        self.souris: tuple[int, int] | None = None
        self.scene: SceneDuPlan | None = None
        self.cadre: object = None  # ce qui a décidé du cadrage de la scène
        self.chemin: Sequence[Case] = ()
        self.traits: dict[tuple[float, ...], int] = {}  # ceux du chemin, et leur numéro
        self.viseur: list[int] = []
        self.ecouter_la_souris()

    def ecouter_la_souris(self) -> None:
        canevas = self.toile.canevas
        canevas.configure(cursor="crosshair", width=1, height=1)
        for bouton in BOUTONS:
            canevas.bind(f"<Button-{bouton}>", self.a_l_appui)
            canevas.bind(f"<ButtonRelease-{bouton}>", self.au_relachement)
        ecouter_la_molette(canevas, self.a_la_molette)
        canevas.bind("<Motion>", self.au_mouvement)
        canevas.bind("<Enter>", self.au_mouvement)
        canevas.bind("<Leave>", self.a_la_sortie)
        canevas.bind("<Configure>", lambda _: self.prevenir())

    @property
    def case_visee(self) -> Case | None:
        return self.scene.case_en(*self.souris) if self.scene and self.souris else None

    def a_l_appui(self, souris: tk.Event[Any]) -> None:
        self.montrer_le_plan()  # un ordre tout récent a pu changer la place des cases
        self.souris = souris.x, souris.y
        case = self.case_visee
        if case:
            self.etage = self.dessin.plan.etage(case)
            symbole = self.outil if souris.num == BOUTON_GAUCHE else LIBRE
            self.dessin.appuyer(case, symbole, bool(int(souris.state) & BIT_DE_MAJUSCULE))
        self.prevenir()

    def au_mouvement(self, souris: tk.Event[Any]) -> None:
        self.souris = souris.x, souris.y
        if not int(souris.state) & BITS_DES_BOUTONS:  # une autre fenêtre a pu voler le relâchement
            self.dessin.relacher()
        if self.dessin.geste and self.scene and self.etage in self.scene.cadrage.volets:
            self.dessin.glisser(self.scene.viser(souris.x, souris.y, self.etage))
        self.prevenir()

    def au_relachement(self, souris: tk.Event[Any]) -> None:
        self.au_mouvement(souris)
        self.dessin.relacher()

    def a_la_sortie(self, souris: tk.Event[Any]) -> None:
        self.souris = None
        self.prevenir()

    def a_la_molette(self, vers_le_bas: int, vers_la_droite: int) -> None:
        self.defiler(vers_le_bas, vers_la_droite)
        self.prevenir()

    def basculer_la_loupe(self) -> None:
        self.regarder(self.case_visee or (self.etage * self.dessin.plan.hauteur, 0))
        self.proche = not self.proche

    def regarder(self, case: Case) -> None:
        self.foyer = case
        self.etage = self.dessin.plan.etage(case)

    def defiler(self, vers_le_bas: int, vers_la_droite: int) -> None:
        self.montrer_le_plan()
        if self.proche and self.scene and not self.dessin.geste:
            plan = self.dessin.plan
            ligne, colonne = self.scene.milieu()
            ligne = borner(ligne % plan.hauteur + CASES_PAR_CRAN * vers_le_bas, plan.hauteur)
            colonne = borner(colonne + CASES_PAR_CRAN * vers_la_droite, plan.largeur)
            self.regarder((self.etage * plan.hauteur + ligne, colonne))

    def aller_a_l_etage(self, etage: int) -> None:
        """Le foyer y garde sa place, tant qu'elle existe."""
        plan = self.dessin.plan
        ligne = borner(etage, plan.nb_etages) * plan.hauteur + self.foyer[0] % plan.hauteur
        self.regarder((ligne, borner(self.foyer[1], plan.largeur)))

    def montrer_le_plan(self) -> None:
        plan = self.dessin.plan
        canevas = self.toile.canevas
        place = canevas.winfo_width(), canevas.winfo_height()
        self.aller_a_l_etage(self.etage)
        foyer_suivi = self.foyer if self.proche else None  # de loin, il ne déplace pas la vue
        cadre = plan.dimensions, place, foyer_suivi
        if self.scene and cadre == self.cadre and self.etage in self.scene.cadrage.volets:
            changees = plan.differences(self.scene.plan)
            if len(changees) <= RETOUCHES_MAX:
                if changees:
                    self.scene.suivre(plan, changees)
                return
        self.scene = SceneDuPlan(self.toile, plan, place, self.unite, self.proche, self.foyer)
        canevas.configure(background=Charte.PAPIER)  # tout repeindre : Tk oublie l'accent d'un É
        self.cadre = cadre
        self.chemin = ()
        self.traits = {}
        self.viseur = []

    def montrer(self, chemin: Sequence[Case]) -> None:
        self.montrer_le_plan()
        assert self.scene
        if chemin != self.chemin:
            self.tracer(self.scene, chemin)
        self.encadrer(self.scene, self.case_visee)

    def tracer(self, scene: SceneDuPlan, chemin: Sequence[Case]) -> None:
        """Le chemin passe sous les symboles, et sur le sol. Ses traits inchangés restent."""
        anciens = self.traits
        self.chemin = chemin
        self.traits = {}
        for points in scene.traits_du_chemin(chemin):
            if points in anciens:
                self.traits[points] = anciens.pop(points)
            else:
                epaisseur = max(2, 0.26 * scene.cadrage.taille)
                self.traits[points] = self.toile.trait(points, Charte.BLEU, epaisseur)
                self.toile.canevas.tag_lower(self.traits[points])
        self.toile.effacer(list(anciens.values()))
        for sol in self.toile.photos:
            self.toile.canevas.tag_lower(sol)

    def encadrer(self, scene: SceneDuPlan, case: Case | None) -> None:
        self.toile.effacer(self.viseur)
        self.viseur = []
        centre = scene.cadrage.centre(case) if case else None
        if centre:
            x, y = centre
            demi = max(3, scene.cadrage.taille / 2)
            coins = x - demi, y - demi, x + demi, y - demi, x + demi, y + demi, x - demi, y + demi
            self.viseur = [self.toile.forme(coins, "", Charte.ORANGE, max(2, demi / 8))]


def borner(numero: int, total: int) -> int:
    return max(0, min(numero, total - 1))
