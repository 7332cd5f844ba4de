"""Écrire du SVG"""

from __future__ import annotations

import re
from itertools import groupby
from typing import TYPE_CHECKING

from source.dessin.toile import Style

if TYPE_CHECKING:
    from collections.abc import Sequence

ANCRES_SVG = {"w": "start", "center": "middle", "e": "end"}
INTERDITS_EN_XML = "[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]"
DU_MILIEU_A_LA_LIGNE_DE_BASE = 0.36  # en part de la taille d'un texte


def echapper(texte: str) -> str:
    """Un texte qui reste du texte, dans du HTML comme dans du SVG."""
    from html import escape

    return escape(re.sub(INTERDITS_EN_XML, "?", texte))


class EcritureSvg:
    """Écrit ce que dessine une toile, pour un film comme pour une image fixe.

    Ses attributs sont entre apostrophes : le dessin peut ainsi tenir dans un src="…".
    """

    def __init__(self, decimales: int) -> None:
        self.decimales = decimales

    def nombre(self, valeur: float) -> str:
        return f"{round(valeur, self.decimales) or 0:.10g}"  # jamais « -0 »

    def place(self, x: float, y: float) -> str:
        return f"x='{self.nombre(x)}' y='{self.nombre(y)}'"

    def sommets(self, points: Sequence[float]) -> str:
        nombres = [self.nombre(valeur) for valeur in points]
        return " ".join(f"{x},{y}" for (x, y), _ in groupby(zip(nombres[::2], nombres[1::2])))

    def contour(self, couleur: str, epaisseur: float) -> str:
        return f"stroke='{couleur}' stroke-width='{self.nombre(epaisseur)}'"

    def trait(self, points: Sequence[float], couleur: str, epaisseur: float) -> str:
        """Les attributs d'un <path>. Avec « h0 », un trait réduit à un point se voit encore."""
        return f"d='M{self.sommets(points)}h0' {self.contour(couleur, epaisseur)}"

    def forme(self, points: Sequence[float], fond: str, bord: str, epaisseur: float) -> str:
        """Les attributs d'un <path> fermé."""
        attributs = f"d='M{self.sommets(points)}z'"
        if fond:
            attributs += f" fill='{fond}'"
        if bord:
            attributs += f" {self.contour(bord, epaisseur)}"
        return attributs

    def police(self, style: Style, ancre: str) -> str:
        """En CSS."""
        police = f"font-size:{self.nombre(style.taille)}px;fill:{style.couleur}"
        police += f";text-anchor:{ANCRES_SVG[ancre]}"
        return f"{police};font-weight:bold" if style.gras else police

    def texte(self, x: float, y: float, texte: str, taille: float, attributs: str) -> str:
        """Une balise <text>, dont y est le milieu."""
        place = self.place(x, y + DU_MILIEU_A_LA_LIGNE_DE_BASE * taille)
        return f"<text {attributs} {place}>{echapper(texte)}</text>"

    def dessin(self, largeur: int, hauteur: int, fond: str, contenu: str, description: str) -> str:
        """La balise <svg> ; la description est lue à qui ne voit pas le dessin."""
        taille = f"width='{largeur}' height='{hauteur}'"
        return (
            "<svg xmlns='http://www.w3.org/2000/svg' xml:space='preserve' role='img' "
            f"aria-label='{echapper(description)}' viewBox='0 0 {largeur} {hauteur}' {taille} "
            "fill='none' stroke-linecap='round' stroke-linejoin='round' "
            "font-family='Helvetica,Arial,sans-serif'>"
            f"<rect {taille} fill='{fond}'/>{contenu}</svg>"
        )
