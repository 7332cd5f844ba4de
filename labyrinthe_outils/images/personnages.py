"""La souris et le fromage, dessinés dans un carré de 100 unités de côté."""

from __future__ import annotations

import math
from collections.abc import Sequence

from labyrinthe import Toile

CONTOUR, PELAGE, VENTRE, ROSE, YEUX = "#5b5468", "#c9c4d4", "#f3f0f7", "#f8b4c4", "#2a2433"
CROUTE, PATE, DESSUS, TROU = "#b9770e", "#fbc93d", "#fde58a", "#e39f1c"


class Croquis:
    def __init__(self, toile: Toile, x: float, y: float, cote: float) -> None:
        self.toile, self.coin, self.k = toile, (x, y), cote / 100

    def placer(self, points: Sequence[float]) -> list[float]:
        return [self.coin[rang % 2] + valeur * self.k for rang, valeur in enumerate(points)]

    def forme(self, points: Sequence[float], fond: str, bord: str = "") -> None:
        self.toile.forme(self.placer(points), fond, bord, 2.2 * self.k)

    def ovale(self, x: float, y: float, rx: float, ry: float, fond: str, bord: str = "") -> None:
        self.forme(arc(x, y, rx, ry, 0, 360), fond, bord)

    def trait(self, points: Sequence[float], couleur: str, epaisseur: float) -> None:
        self.toile.trait(self.placer(points), couleur, epaisseur * self.k)


def arc(x: float, y: float, rx: float, ry: float, debut: int, bout: int) -> list[float]:
    angles = [math.radians(degres) for degres in range(debut, bout + 1, 10)]
    return [v for angle in angles for v in (x + rx * math.cos(angle), y + ry * math.sin(angle))]


def souris(croquis: Croquis) -> None:
    croquis.trait(arc(74, 79, 15, 13, -40, 110), "#e58ba3", 3.4)
    croquis.trait(arc(91, 66, 7, 6, 140, 300), "#e58ba3", 3.4)
    croquis.ovale(50, 77, 22, 19, PELAGE, CONTOUR)
    croquis.ovale(50, 81, 13, 13, VENTRE)
    for cote in (-1, 1):
        croquis.ovale(50 + 13 * cote, 94, 8, 4, ROSE, CONTOUR)
        croquis.ovale(50 + 26 * cote, 22, 19, 19, PELAGE, CONTOUR)
        croquis.ovale(50 + 26 * cote, 23, 12, 12, ROSE)
    croquis.ovale(50, 47, 27, 23, PELAGE, CONTOUR)
    croquis.ovale(50, 57, 13, 10, VENTRE)
    for cote in (-1, 1):
        croquis.ovale(50 + 11 * cote, 43, 4.2, 5.2, YEUX)
        croquis.ovale(51.3 + 11 * cote, 41, 1.6, 1.8, "#fefefe")
        croquis.ovale(50 + 18 * cote, 53, 4.5, 3, ROSE)
        croquis.trait(arc(50 + 4 * cote, 57, 4, 4, 10, 170), CONTOUR, 1.5)
        croquis.ovale(50 + 8 * cote, 75, 4, 3.4, ROSE, CONTOUR)
        for pente in (-3, 3, 9):
            croquis.trait(
                (50 + 22 * cote, 56 + pente / 3, 50 + 39 * cote, 54 + pente), CONTOUR, 1.1
            )
    croquis.ovale(50, 53, 4.2, 3.2, "#e0668a")


def fromage(croquis: Croquis) -> None:
    croquis.forme((5, 42, 95, 34, 95, 76, 5, 86), PATE, CROUTE)
    croquis.forme((5, 42, *arc(60, 36, 35, 26, 270, 350), 95, 34), DESSUS, CROUTE)
    for x, y, rayon in ((18, 54, 6), (83, 46, 5), (82, 67, 4), (17, 74, 4)):
        croquis.ovale(x, y, rayon, rayon, TROU)
    croquis.ovale(62, 21, 8, 3.5, PATE)
    croquis.ovale(41, 31, 5, 2.4, PATE)
    for x, y in ((40, 56), (62, 54)):
        croquis.ovale(x, y, 3, 3.8, "#5c3a08")
        croquis.ovale(x + 1, y - 1.4, 1.1, 1.2, "#fefefe")
    croquis.trait(arc(51.5, 61, 7, 7, 20, 150), "#5c3a08", 2)
    croquis.ovale(33, 65, 4.5, 2.8, "#f79b62")
    croquis.ovale(70, 62, 4.5, 2.8, "#f79b62")
