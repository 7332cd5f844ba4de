"""La souris et le fromage, dessinés dans un carré de 100 unités de côté."""

from __future__ import annotations

import math
from collections.abc import Sequence

from labyrinthe_outils.commun.porte import Toile
from labyrinthe_outils.rendu.toiles.memoire import sommets

COTE = 100
EPAISSEUR_DU_CONTOUR = 2.2
DEGRES_PAR_SEGMENT = 10
GAUCHE_ET_DROITE = (-1, 1)

REFLET = "#fefefe"
CONTOUR = "#5b5468"
PELAGE = "#c9c4d4"
VENTRE = "#f3f0f7"
ROSE = "#f8b4c4"
QUEUE = "#e58ba3"
TRUFFE = "#e0668a"
YEUX = "#2a2433"

CROUTE = "#b9770e"
PATE = "#fbc93d"
DESSUS = "#fde58a"
TROU = "#e39f1c"
VISAGE = "#5c3a08"
JOUE = "#f79b62"


class Croquis:
    """Un carré de la toile, de coin (x, y), où l'on dessine en centièmes de son côté."""

    def __init__(self, toile: Toile, x: float, y: float, cote: float) -> None:
        self.toile = toile
        self.x = x
        self.y = y
        self.echelle = cote / COTE

    def placer(self, points: Sequence[float]) -> list[float]:
        places = []
        for x, y in sommets(points):
            places += [self.x + x * self.echelle, self.y + y * self.echelle]
        return places

    def forme(self, points: Sequence[float], fond: str, bord: str = "") -> None:
        self.toile.forme(self.placer(points), fond, bord, EPAISSEUR_DU_CONTOUR * self.echelle)

    def ovale(
        self, x: float, y: float, rayon_x: float, rayon_y: float, fond: str, bord: str = ""
    ) -> None:
        self.forme(arc(x, y, rayon_x, rayon_y, 0, 360), fond, bord)

    def trait(self, points: Sequence[float], couleur: str, epaisseur: float) -> None:
        self.toile.trait(self.placer(points), couleur, epaisseur * self.echelle)


def arc(x: float, y: float, rayon_x: float, rayon_y: float, debut: int, fin: int) -> list[float]:
    """Les points d'un arc d'ellipse de centre (x, y), entre deux angles en degrés."""
    points = []
    for degres in range(debut, fin + 1, DEGRES_PAR_SEGMENT):
        angle = math.radians(degres)
        points += [x + rayon_x * math.cos(angle), y + rayon_y * math.sin(angle)]
    return points


def souris(croquis: Croquis) -> None:
    corps_de_la_souris(croquis)
    tete_de_la_souris(croquis)


def corps_de_la_souris(croquis: Croquis) -> None:
    croquis.trait(arc(74, 79, 15, 13, -40, 110), QUEUE, 3.4)
    croquis.trait(arc(91, 66, 7, 6, 140, 300), QUEUE, 3.4)
    croquis.ovale(50, 77, 22, 19, PELAGE, CONTOUR)
    croquis.ovale(50, 81, 13, 13, VENTRE)
    for sens in GAUCHE_ET_DROITE:
        croquis.ovale(50 + 13 * sens, 94, 8, 4, ROSE, CONTOUR)  # le pied


def tete_de_la_souris(croquis: Croquis) -> None:
    for sens in GAUCHE_ET_DROITE:
        croquis.ovale(50 + 26 * sens, 22, 19, 19, PELAGE, CONTOUR)  # l'oreille
        croquis.ovale(50 + 26 * sens, 23, 12, 12, ROSE)
    croquis.ovale(50, 47, 27, 23, PELAGE, CONTOUR)
    croquis.ovale(50, 57, 13, 10, VENTRE)  # le museau
    for sens in GAUCHE_ET_DROITE:
        croquis.ovale(50 + 11 * sens, 43, 4.2, 5.2, YEUX)
        croquis.ovale(51.3 + 11 * sens, 41, 1.6, 1.8, REFLET)
        croquis.ovale(50 + 18 * sens, 53, 4.5, 3, ROSE)  # la joue
        croquis.trait(arc(50 + 4 * sens, 57, 4, 4, 10, 170), CONTOUR, 1.5)  # la bouche
        croquis.ovale(50 + 8 * sens, 75, 4, 3.4, ROSE, CONTOUR)  # la main, sous le menton
        for pente in (-3, 3, 9):
            moustache = (50 + 22 * sens, 56 + pente / 3, 50 + 39 * sens, 54 + pente)
            croquis.trait(moustache, CONTOUR, 1.1)
    croquis.ovale(50, 53, 4.2, 3.2, TRUFFE)


def fromage(croquis: Croquis) -> None:
    croquis.forme((5, 42, 95, 34, 95, 76, 5, 86), PATE, CROUTE)
    croquis.forme((5, 42, *arc(60, 36, 35, 26, 270, 350), 95, 34), DESSUS, CROUTE)
    for x, y, rayon in ((18, 54, 6), (83, 46, 5), (82, 67, 4), (17, 74, 4)):
        croquis.ovale(x, y, rayon, rayon, TROU)
    croquis.ovale(62, 21, 8, 3.5, PATE)  # les deux trous du dessus
    croquis.ovale(41, 31, 5, 2.4, PATE)
    visage_du_fromage(croquis)


def visage_du_fromage(croquis: Croquis) -> None:
    for x, y in ((40, 56), (62, 54)):
        croquis.ovale(x, y, 3, 3.8, VISAGE)  # l'œil
        croquis.ovale(x + 1, y - 1.4, 1.1, 1.2, REFLET)
    croquis.trait(arc(51.5, 61, 7, 7, 20, 150), VISAGE, 2)  # le sourire
    croquis.ovale(33, 65, 4.5, 2.8, JOUE)
    croquis.ovale(70, 62, 4.5, 2.8, JOUE)
