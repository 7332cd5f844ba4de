"""Ce qu'un exercice ajoute au tableau : ses boutons, ses onglets, son verdict"""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, Any, Callable

from source.dessin.charte import Charte
from source.dessin.formes import arrondi, disque, placer
from source.dessin.scene import Scene
from source.dessin.toile import Style
from source.fenetre.disposition import DESSOUS, Zone, poser
from source.fenetre.encart import COCHE, Encart
from source.fenetre.toile_tk import ToileTk

if TYPE_CHECKING:
    import tkinter as tk
    from collections.abc import Sequence

HAUTEUR_DES_BOUTONS = 56  # en unités
PART_DE_L_ENCART = 0.55  # au plus, dans la hauteur du labyrinthe
SON_PARCOURS, CONTRE_EXEMPLE = "son_parcours", "contre_exemple"
ONGLETS = {SON_PARCOURS: "Mon parcours", CONTRE_EXEMPLE: "Contre-exemple"}


def signaler_des_cases(
    scene: Scene, case: Sequence[int] | None, marquees: Sequence[Sequence[int]]
) -> list[int]:
    """À la fin du contre-exemple : celles que l'élève a marquées, et celle de la faute."""
    toile, taille = scene.toile, scene.cadrage.taille
    signes: list[int] = []
    if scene.etat.rang < len(scene.etat.journal):
        return signes
    for ligne, colonne in marquees:
        centre = scene.cadrage.centre((ligne, colonne))
        if centre:
            rond = disque(centre, 0.32 * taille)
            signes.append(toile.forme(rond, "", Charte.BLEU, max(1, taille / 14)))
    centre = scene.cadrage.centre((case[0], case[1])) if case else None
    if centre:
        anneau = disque(centre, max(0.46 * taille, 8 * scene.unite))
        signes.append(toile.forme(anneau, "", Charte.ROUGE, 4 * scene.unite))
    return signes


class PanneauExercice:
    """Tant qu'il n'a pas de script, il ne prend aucune place."""

    def __init__(self, parent: tk.Misc, agir: Callable[[str], None]) -> None:
        self.boutons = ToileTk(parent, Charte.ARDOISE)
        self.marge = ToileTk(parent, Charte.PAPIER)  # ce qui entoure l'encart
        self.encart = Encart(parent, agir)
        self.agir = agir
        self.zones: dict[str, tuple[float, float]] = {}  # les bords de chaque bouton
        self.unite = 1.0
        self.signes: list[int] = []  # ce qui est dessiné sur le labyrinthe
        self.boutons.canevas.bind("<Button-1>", self.au_clic)
        self.boutons.canevas.bind("<Motion>", self.au_survol)

        # Ce qu'il montre.
        self.script = ""
        self.bilan: dict[str, Any] = {}
        self.onglet = ""  # aucun, tant qu'il n'y a pas de contre-exemple
        self.est_occupe = False
        self.sans_parcours = False  # le programme n'a pas appelé load()
        self.est_perime = False  # le script a changé depuis son parcours

    def apparence(self) -> object:
        du_parcours = self.sans_parcours, self.est_perime
        return self.script, self.bilan, self.onglet, self.est_occupe, du_parcours

    @property
    def explique_l_erreur(self) -> bool:
        """Le bandeau ne ferait alors que répéter le verdict."""
        return self.onglet == CONTRE_EXEMPLE and bool(self.bilan)

    def ligne_a_relire(self) -> tuple[str, int]:
        """Le nom du script, et la ligne que désigne le verdict ; 0 s'il n'y en a pas."""
        return os.path.basename(self.script), self.bilan.get("ligne", 0)

    @property
    def montre_un_ancien_parcours(self) -> bool:
        """Ses lignes ne sont plus celles du script."""
        return self.est_perime and self.onglet != CONTRE_EXEMPLE

    def rappel(self) -> str:
        nom = os.path.basename(self.script)
        if self.est_perime:
            return f"{nom} a changé : relancez-le pour voir son nouveau parcours."
        return f"« Vérifier » juge {nom} tel qu'il est enregistré."

    def viser(self, x: float) -> str:
        return next((nom for nom, (gauche, fin) in self.zones.items() if gauche <= x <= fin), "")

    def au_survol(self, souris: tk.Event[Any]) -> None:
        self.boutons.canevas.configure(cursor="hand2" if self.viser(souris.x) else "")

    def au_clic(self, souris: tk.Event[Any]) -> None:
        if self.viser(souris.x):
            self.agir(self.viser(souris.x))

    def poser_les_boutons(self, fenetre: Zone, unite: float) -> Zone:
        """Rend ce qui reste de la fenêtre."""
        self.unite = unite
        haut, reste = fenetre.couper(DESSOUS, HAUTEUR_DES_BOUTONS * unite)
        poser(self.boutons.canevas, haut if self.script else None)
        if not self.script:
            return fenetre
        self.boutons.effacer()
        self.zones = {}
        droite = haut.largeur / unite - 20
        self.bouton("enonce", "Énoncé", droite - 278, 108, Charte.GRIS_PALE)
        if self.est_occupe:
            self.bouton("verifier", "Vérification…", droite - 160, 160, Charte.GRIS)
        else:
            self.bouton("verifier", "     Vérifier", droite - 160, 160, Charte.VERT)
            centre = (droite - 122) * unite, haut.hauteur / 2
            self.boutons.trait(placer(COCHE[0], centre, 7 * unite), Charte.BLANC, 3 * unite)
        if self.onglet:
            for rang, (nom, libelle) in enumerate(ONGLETS.items()):
                fond = Charte.BLEU_PALE if nom == self.onglet else Charte.GRIS
                self.bouton(nom, libelle, 20 + 188 * rang, 180, fond)
        else:
            style = Style(16 * unite, Charte.GRIS_DOUX)
            rappel = self.boutons.abreger(self.rappel(), style, (droite - 310) * unite)
            self.boutons.texte(20 * unite, haut.hauteur / 2, rappel, style, "w")
        return reste

    def bouton(self, nom: str, libelle: str, gauche: float, largeur: float, fond: str) -> None:
        """Ses mesures sont en unités."""
        unite = self.unite
        debut, fin = self.zones[nom] = gauche * unite, (gauche + largeur) * unite
        y = HAUTEUR_DES_BOUTONS * unite / 2
        self.boutons.forme(arrondi(debut, y - 19 * unite, fin, y + 19 * unite, 9 * unite), fond)
        encre = Charte.BLANC if Charte.est_sombre(fond) else Charte.ENCRE
        self.boutons.texte((debut + fin) / 2, y, libelle, Style(16 * unite, encre, gras=True))

    def poser_l_encart(self, scene: Zone, corps: float) -> Zone:
        """Rend ce qui reste au labyrinthe. S'il n'y en a pas, l'encart en cache la place."""
        if not self.bilan:
            poser(self.marge.canevas, None)
            poser(self.encart.toile.canevas, None)
            return scene
        marge = round(12 * self.unite)
        est_seul = self.sans_parcours and self.onglet != CONTRE_EXEMPLE
        hauteur = scene.hauteur - 2 * marge if est_seul else round(PART_DE_L_ENCART * scene.hauteur)
        place = Zone(scene.x + marge, scene.y + marge, scene.largeur - 2 * marge, hauteur)
        encart = self.encart.montrer(self.bilan, place, corps, fermable=not self.sans_parcours)
        haut, reste = scene.couper(DESSOUS, marge + encart.hauteur)
        poser(self.marge.canevas, scene if est_seul else haut)
        poser(self.encart.toile.canevas, encart)
        return scene if est_seul else reste

    def signaler_les_cases(self, scene: Scene) -> None:
        scene.toile.effacer(self.signes)
        self.signes = []
        if self.onglet == CONTRE_EXEMPLE:
            case, marquees = self.bilan.get("case"), self.bilan.get("marquees", ())
            self.signes = signaler_des_cases(scene, case, marquees)
