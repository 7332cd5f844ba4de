"""La barre de lecture"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Callable

from source.dessin.charte import Charte
from source.dessin.formes import Point, arrondi, placer
from source.dessin.toile import Style
from source.fenetre.toile_tk import ToileTk
from source.rejeu.transport import Transport

if TYPE_CHECKING:
    import tkinter as tk

HAUTEUR_DE_LA_BARRE = 68  # en unités
BOUTONS_DE_LECTURE = ("debut", "precedent", "lecture", "suivant", "bout")
CURSEURS = ("frise", "vitesse")
ICONES = {  # des lignes brisées, dans un carré de côté 2
    "debut": ((0.6, -0.8, -0.3, 0, 0.6, 0.8), (-0.7, -0.8, -0.7, 0.8)),
    "precedent": ((0.4, -0.8, -0.5, 0, 0.4, 0.8),),
    "suivant": ((-0.4, -0.8, 0.5, 0, -0.4, 0.8),),
    "bout": ((-0.6, -0.8, 0.3, 0, -0.6, 0.8), (0.7, -0.8, 0.7, 0.8)),
}


class Barre:
    """Les boutons, la frise du temps et le curseur de vitesse."""

    def __init__(
        self, parent: tk.Misc, agir: Callable[[str], None], glisser: Callable[[str, float], None]
    ) -> None:
        self.toile = ToileTk(parent, Charte.BLANC)
        self.agir = agir  # reçoit le nom d'un bouton
        self.glisser = glisser  # reçoit le nom d'un curseur, et sa place entre 0 et 1
        self.zones: dict[str, tuple[float, float]] = {}  # les bords gauche et droit de chacun
        self.saisi = ""
        self.unite = 1.0
        self.toile.canevas.bind("<Button-1>", self.au_clic)
        self.toile.canevas.bind("<B1-Motion>", self.au_glissement)
        self.toile.canevas.bind("<Motion>", self.au_survol)

    def viser(self, x: float) -> str:
        for nom, (gauche, droite) in self.zones.items():
            tolerance = (14 if nom in CURSEURS else 2) * self.unite
            if gauche - tolerance <= x <= droite + tolerance:
                return nom
        return ""

    def au_survol(self, souris: tk.Event[Any]) -> None:
        self.toile.canevas.configure(cursor="hand2" if self.viser(souris.x) else "")

    def au_clic(self, souris: tk.Event[Any]) -> None:
        self.saisi = self.viser(souris.x)
        if self.saisi in CURSEURS:
            self.au_glissement(souris)
        elif self.saisi:
            self.agir(self.saisi)

    def au_glissement(self, souris: tk.Event[Any]) -> None:
        if self.saisi in CURSEURS:
            gauche, droite = self.zones[self.saisi]
            part = (souris.x - gauche) / (droite - gauche)
            self.glisser(self.saisi, max(0, min(part, 1)))

    def dessiner(self, transport: Transport, en_marche: bool, largeur: int, unite: float) -> None:
        self.unite = unite
        toile = self.toile
        y = HAUTEUR_DE_LA_BARRE * unite / 2
        style = Style(16 * unite)
        toile.effacer()
        for rang, nom in enumerate(BOUTONS_DE_LECTURE):
            gauche = (20 + 52 * rang) * unite
            if nom == "lecture":
                self.icone_de_lecture(self.bouton(nom, gauche, 44, Charte.BLEU), en_marche)
            else:
                centre = self.bouton(nom, gauche, 44)
                for icone in ICONES[nom]:
                    toile.trait(placer(icone, centre, 10 * unite), Charte.ARDOISE, 3 * unite)

        fond, encre = Charte.GRIS_PALE, Charte.ENCRE
        if transport.par_ligne:
            fond, encre = Charte.ARDOISE, Charte.BLANC
        centre = self.bouton("lignes", 280 * unite, 96, fond)
        toile.texte(*centre, "Par ligne", style._replace(couleur=encre))

        self.curseur("frise", 402 * unite, largeur - 420 * unite, transport.avancement, Charte.BLEU)

        toile.texte(largeur - 338 * unite, y, "Vitesse", style, "e")
        part = (transport.vitesse - 1) / 99
        self.curseur("vitesse", largeur - 322 * unite, largeur - 236 * unite, part, Charte.ARDOISE)
        toile.texte(largeur - 220 * unite, y, f"{transport.vitesse:.0f}", style, "w")

        toile.texte(*self.bouton("menu", largeur - 176 * unite, 104), "Affichage", style)
        toile.texte(
            *self.bouton("aide", largeur - 64 * unite, 44), "?", Style(19 * unite, gras=True)
        )

    def bouton(self, nom: str, gauche: float, unites: int, fond: str = Charte.GRIS_PALE) -> Point:
        """Dessine un bouton vide, large de quelques unités, et rend son centre."""
        unite = self.unite
        droite = gauche + unites * unite
        self.zones[nom] = gauche, droite
        self.toile.forme(arrondi(gauche, 14 * unite, droite, 54 * unite, 9 * unite), fond)
        return (gauche + droite) / 2, HAUTEUR_DE_LA_BARRE * unite / 2

    def icone_de_lecture(self, centre: Point, en_marche: bool) -> None:
        taille = 10 * self.unite
        if en_marche:
            for x in (-0.5, 0.5):
                self.toile.trait(
                    placer((x, -0.8, x, 0.8), centre, taille), Charte.BLANC, taille / 2
                )
        else:
            self.toile.forme(placer((1, 0, -0.7, 1, -0.7, -1), centre, taille), Charte.BLANC)

    def curseur(self, nom: str, gauche: float, droite: float, part: float, couleur: str) -> None:
        self.zones[nom] = gauche, droite
        x = gauche + part * (droite - gauche)
        y = HAUTEUR_DE_LA_BARRE * self.unite / 2
        self.toile.trait((gauche, y, droite, y), Charte.GRIS_DOUX, 6 * self.unite)
        self.toile.trait((gauche, y, x, y), couleur, 6 * self.unite)
        self.toile.trait((x, y, x, y), couleur, 20 * self.unite)
