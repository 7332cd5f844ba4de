"""La toile de la fenêtre, version Pillow : mêmes dessins, sans écran."""

from __future__ import annotations

import functools
import math
import unicodedata
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import count
from typing import Any

from PIL import Image, ImageDraw, ImageFont

from labyrinthe import Style, Toile

POLICES = (
    ("DejaVuSans.ttf", "DejaVuSans-Bold.ttf"),
    ("segoeui.ttf", "segoeuib.ttf"),
    ("Arial.ttf", "Arial Bold.ttf"),
    ("LiberationSans-Regular.ttf", "LiberationSans-Bold.ttf"),
    ("NotoSans-Regular.ttf", "NotoSans-Bold.ttf"),
)
TUILE = 512


@functools.lru_cache(maxsize=None)
def police(taille: int, gras: bool) -> Any:
    for noms in POLICES:
        with suppress(OSError, ImportError):
            return ImageFont.truetype(noms[gras], max(1, taille))
    with suppress(TypeError):  # avant Pillow 10.1, la police de secours n'a qu'une taille
        return ImageFont.load_default(max(1, taille))
    return ImageFont.load_default()


def lisible(texte: str, fonte: Any) -> str:
    """La police de secours de Pillow ne connaît pas les accents."""
    if isinstance(getattr(fonte, "path", None), str):
        return texte
    return unicodedata.normalize("NFKD", texte.replace("·", "-")).encode("ascii", "ignore").decode()


class Pinceau:
    """Peint une portion de la toile en plus grand : réduite, elle aura des bords lisses."""

    def __init__(self, image: Image.Image, x: int, y: int, finesse: int) -> None:
        self.dessin, self.x, self.y, self.k = ImageDraw.Draw(image), x, y, finesse

    def sommets(self, points: Sequence[float]) -> list[tuple[int, int]]:
        paires = zip(points[::2], points[1::2])
        return [
            (int(x * self.k) - self.x * self.k, int(y * self.k) - self.y * self.k)
            for x, y in paires
        ]

    def trait(self, points: Sequence[float], couleur: str, epaisseur: float) -> None:
        sommets, rayon = self.sommets(points), round(epaisseur * self.k / 2)
        self.dessin.line(sommets, couleur, 2 * rayon + 1)
        for x, y in set(sommets) if rayon else ():
            self.dessin.ellipse((x - rayon, y - rayon, x + rayon, y + rayon), couleur)

    def forme(self, points: Sequence[float], fond: str, bord: str, trait: float) -> None:
        if fond:
            self.dessin.polygon(self.sommets(points), fond)
        if bord:
            self.trait([*points, *points[:2]], bord, trait)

    def texte(self, gauche: float, y: float, texte: str, style: Style) -> None:
        fonte = police(round(style.taille * self.k), style.gras)
        ((x, y),) = self.sommets((gauche, y))
        _, haut, _, bas = fonte.getbbox("H")
        self.dessin.text((x, y - (haut + bas) // 2), lisible(texte, fonte), style.couleur, fonte)


class ToilePillow(Toile):
    """Retient ses éléments, et ne repeint que la zone qui a changé."""

    def __init__(self, largeur: int, hauteur: int, fond: str, finesse: int = 3) -> None:
        self.fond, self.finesse = fond, finesse
        self.rendu = Image.new("RGB", (largeur, hauteur), fond)
        self.numeros = count(1)
        self.zones: dict[int, Sequence[float]] = {}
        self.gestes: dict[int, Callable[[Pinceau], None]] = {}
        self.images: dict[int, Image.Image] = {}
        self.sales: list[Sequence[float]] = []

    def ajouter(self, points: Sequence[float], marge: float) -> int:
        xs, ys, numero = points[::2], points[1::2], next(self.numeros)
        self.zones[numero] = min(xs) - marge, min(ys) - marge, max(xs) + marge, max(ys) + marge
        self.sales.append(self.zones[numero])
        return numero

    def trait(self, points: Sequence[float], couleur: str, epaisseur: float) -> int:
        numero = self.ajouter(points, epaisseur / 2 + 1)
        self.gestes[numero] = lambda pinceau: pinceau.trait(points, couleur, epaisseur)
        return numero

    def forme(self, points: Sequence[float], fond: str, bord: str = "", trait: float = 0) -> int:
        numero = self.ajouter(points, trait / 2 + 1)
        self.gestes[numero] = lambda pinceau: pinceau.forme(points, fond, bord, trait)
        return numero

    def texte(self, x: float, y: float, texte: str, style: Style, ancre: str = "center") -> int:
        largeur = self.mesurer(texte, style)
        x -= largeur * {"w": 0, "center": 0.5, "e": 1}[ancre]
        numero = self.ajouter((x, y, x + largeur, y), style.taille)
        self.gestes[numero] = lambda pinceau: pinceau.texte(x, y, texte, style)
        return numero

    def image(self, x: int, y: int, largeur: int, hauteur: int, pixels: bytes) -> int:
        numero = self.ajouter((x, y, x + largeur, y + hauteur), 0)
        self.images[numero] = Image.frombytes("RGB", (largeur, hauteur), pixels)
        return numero

    def retoucher(self, image: int, zone: tuple[int, int, int, int], couleur: str) -> None:
        self.images[image].paste(couleur, zone)
        self.sales.append([borne + coin for borne, coin in zip(zone, [*self.zones[image][:2]] * 2)])

    def effacer(self, numeros: Sequence[int] | None = None) -> None:
        for numero in list(self.zones) if numeros is None else numeros:
            self.sales.append(self.zones.pop(numero))
            self.gestes.pop(numero, None)
            self.images.pop(numero, None)

    def mesurer(self, texte: str, style: Style) -> float:
        fonte = police(round(style.taille * self.finesse), style.gras)
        return float(fonte.getlength(lisible(texte, fonte)) / self.finesse)

    def rendre(self) -> Image.Image:
        if self.sales:
            x0, y0 = (max(0, int(min(zone[k] for zone in self.sales))) for k in (0, 1))
            x1, y1 = (math.ceil(max(zone[k] for zone in self.sales)) for k in (2, 3))
            x1, y1 = min(x1, self.rendu.width), min(y1, self.rendu.height)
            for y in range(y0, y1, TUILE):
                for x in range(x0, x1, TUILE):
                    self.repeindre(x, y, min(x + TUILE, x1), min(y + TUILE, y1))
        self.sales = []
        return self.rendu

    def repeindre(self, x0: int, y0: int, x1: int, y1: int) -> None:
        tuile, k = Image.new("RGB", (x1 - x0, y1 - y0), self.fond), self.finesse
        for numero, image in self.images.items():
            tuile.paste(image, (int(self.zones[numero][0]) - x0, int(self.zones[numero][1]) - y0))
        zones = self.zones.items()
        dedans = [n for n, (a, b, c, d) in zones if a < x1 and c > x0 and b < y1 and d > y0]
        gestes = [self.gestes[numero] for numero in dedans if numero in self.gestes]
        if gestes:
            tuile = tuile.resize((tuile.width * k, tuile.height * k), Image.Resampling.NEAREST)
            pinceau = Pinceau(tuile, x0, y0, k)
            for geste in gestes:
                geste(pinceau)
            tuile = tuile.reduce(k)
        self.rendu.paste(tuile, (x0, y0))
