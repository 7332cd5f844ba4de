"""Un panneau de boutons arrondis, comme ceux de la fenêtre ordinaire.

Les longueurs sont en unités : une unité vaut un pixel sur un écran ordinaire.
"""

from __future__ import annotations

import math
import tkinter as tk
from collections.abc import Callable
from typing import Any, NamedTuple

from labyrinthe_outils.commun.porte import Charte, Style, ToileTk

RAYON = 8
CORPS = 15


class Aspect(NamedTuple):
    fond: str
    encre: str
    bord: str = ""


ORDINAIRE = Aspect(Charte.GRIS_PALE, Charte.ENCRE)
FORT = Aspect(Charte.BLEU, Charte.BLANC)
CHOISI = Aspect(Charte.BLEU_PALE, Charte.ENCRE, Charte.BLEU)
ETEINT = Aspect(Charte.GRIS_PALE, Charte.GRIS_CLAIR)


class Cadre(NamedTuple):
    x: float
    y: float
    largeur: float
    hauteur: float

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.largeur / 2, self.y + self.hauteur / 2

    def contient(self, x: float, y: float) -> bool:
        return 0 <= x - self.x <= self.largeur and 0 <= y - self.y <= self.hauteur

    def contour(self, rayon: float) -> list[float]:
        """Quatre quarts de cercle, à partir du coin en bas à droite."""
        gauche, droite = self.x + rayon, self.x + self.largeur - rayon
        haut, bas = self.y + rayon, self.y + self.hauteur - rayon
        points: list[float] = []
        for quart, (x, y) in enumerate(
            [(droite, bas), (gauche, bas), (gauche, haut), (droite, haut)]
        ):
            for degres in range(90 * quart, 90 * quart + 91, 15):
                angle = math.radians(degres)
                points += x + rayon * math.cos(angle), y + rayon * math.sin(angle)
        return points


class Panneau:
    """Un clic sur un bouton donne son ordre à « agir »."""

    def __init__(self, parent: tk.Misc, unite: float, agir: Callable[[str], None]) -> None:
        self.toile = ToileTk(parent, Charte.BLANC)
        self.unite = unite
        self.agir = agir
        self.boutons: dict[str, Cadre] = {}
        self.presse = ""
        self.donnees: object = None
        self.toile.canevas.bind("<Button-1>", self.a_l_appui)
        self.toile.canevas.bind("<ButtonRelease-1>", self.au_relachement)
        self.toile.canevas.bind("<Motion>", self.au_survol)

    @property
    def largeur(self) -> float:
        return self.toile.canevas.winfo_width() / self.unite

    def viser(self, souris: tk.Event[Any]) -> str:
        for ordre, cadre in self.boutons.items():
            if cadre.contient(souris.x / self.unite, souris.y / self.unite):
                return ordre
        return ""

    def au_survol(self, souris: tk.Event[Any]) -> None:
        self.toile.canevas.configure(cursor="hand2" if self.viser(souris) else "")

    def a_l_appui(self, souris: tk.Event[Any]) -> None:
        self.presse = self.viser(souris)

    def au_relachement(self, souris: tk.Event[Any]) -> None:
        ordre = self.presse
        self.presse = ""
        if ordre and ordre == self.viser(souris):
            self.agir(ordre)

    def est_a_refaire(self, *donnees: object) -> bool:
        """Vide le panneau, s'il a été dessiné avec d'autres données ou dans une autre largeur."""
        if (donnees, self.largeur) == self.donnees:
            return False
        self.donnees = donnees, self.largeur
        self.toile.effacer()
        self.boutons.clear()
        return True

    def remplir(self, cadre: Cadre, fond: str, bord: str = "", rayon: float = RAYON) -> None:
        points = [self.unite * longueur for longueur in cadre.contour(rayon)]
        self.toile.forme(points, fond, bord, 2 * self.unite)

    def bouton(self, ordre: str, cadre: Cadre, texte: str, aspect: Aspect = ORDINAIRE) -> None:
        if aspect != ETEINT:
            self.boutons[ordre] = cadre
        self.remplir(cadre, aspect.fond, aspect.bord)
        self.ecrire(*cadre.centre, texte, Style(CORPS, aspect.encre), "center")

    def en_pixels(self, style: Style) -> Style:
        return style._replace(taille=style.taille * self.unite)

    def mesurer(self, texte: str, style: Style) -> float:
        return self.toile.mesurer(texte, self.en_pixels(style)) / self.unite

    def abreger(self, texte: str, style: Style, largeur: float) -> str:
        return self.toile.abreger(texte, self.en_pixels(style), largeur * self.unite)

    def ecrire(self, x: float, y: float, texte: str, style: Style, ancre: str = "w") -> None:
        self.toile.texte(x * self.unite, y * self.unite, texte, self.en_pixels(style), ancre)
