"""La toile de Tk"""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from source.dessin.charte import Charte
from source.dessin.toile import Style, Toile

if TYPE_CHECKING:
    import tkinter as tk
    from collections.abc import Sequence


def police(style: Style, famille: str = Charte.POLICE) -> tuple[str, int, str]:
    """Pour Tk, une taille négative est en pixels."""
    return famille, -max(1, round(style.taille)), "bold" if style.gras else "normal"


def affichable(texte: str) -> str:
    """Remplace ce qui fait planter certains Tk, comme les émojis."""
    return re.sub("[\0-\x08\x0b-\x1f\ud800-\udfff\U00010000-\U0010ffff]", "?", texte)


class ToileTk(Toile):
    def __init__(self, parent: tk.Misc, fond: str) -> None:
        import tkinter as tk

        self.canevas = tk.Canvas(parent, background=fond, highlightthickness=0)
        self.nom = str(self.canevas)
        self.photos: dict[int, tk.PhotoImage] = {}
        self.polices: set[tuple[str, int, str]] = set()

    def creer(self, *arguments: object) -> int:
        """Appelle Tk sans passer par create_line() et ses sœurs, bien plus lentes."""
        return int(self.canevas.tk.call(self.nom, "create", *arguments))

    def trait(self, points: Sequence[float], couleur: str, epaisseur: float) -> int:
        """Tk lit plus vite les points d'un seul tenant, et une épaisseur déjà écrite en texte."""
        options = "-fill", couleur, "-width", str(round(epaisseur)), "-capstyle", "round"
        return self.creer("line", points, *options)

    def forme(self, points: Sequence[float], fond: str, bord: str = "", trait: float = 0) -> int:
        return self.creer("polygon", *points, "-fill", fond, "-outline", bord, "-width", trait)

    def texte(self, x: float, y: float, texte: str, style: Style, ancre: str = "center") -> int:
        self.garder_la_police(style)
        options = "-font", police(style), "-fill", style.couleur, "-anchor", ancre
        return self.creer("text", x, y, "-text", affichable(texte), *options)

    def image(self, x: int, y: int, largeur: int, hauteur: int, pixels: bytes) -> int:
        import tkinter as tk

        entete_ppm = f"P6 {largeur} {hauteur} 255\n".encode()
        photo = tk.PhotoImage(master=self.canevas, data=entete_ppm + pixels, format="ppm")
        numero = self.creer("image", x, y, "-image", photo, "-anchor", "nw")
        self.canevas.tag_lower(numero)
        self.photos[numero] = photo
        return numero

    def retoucher(self, image: int, zone: tuple[int, int, int, int], couleur: str) -> None:
        self.photos[image].put(couleur, zone)

    def effacer(self, numeros: Sequence[int] | None = None) -> None:
        if numeros is None:
            self.canevas.delete("!police")
            self.photos.clear()
            return
        self.canevas.tk.call(self.nom, "delete", *numeros)
        for numero in numeros:
            self.photos.pop(numero, None)

    def garder_la_police(self, style: Style) -> None:
        """Tk recharge, lentement, toute police que rien n'emploie : un texte caché la retient."""
        if police(style) not in self.polices:
            self.polices.add(police(style))
            self.creer("text", 0, 0, "-font", police(style), "-tags", "police")

    def mesurer(self, texte: str, style: Style) -> float:
        self.garder_la_police(style)
        return float(self.canevas.tk.call("font", "measure", police(style), affichable(texte)))
