"""Les formes"""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Tuple

from source.carte.symboles import (
    EST,
    NORD,
    OUEST,
    SUD,
)

if TYPE_CHECKING:
    from collections.abc import Sequence

Point = Tuple[float, float]

VECTEURS = {NORD: (0, -1), EST: (1, 0), SUD: (0, 1), OUEST: (-1, 0)}  # y croît vers le bas
QUARTS_DE_TOUR = {NORD: -1, EST: 0, SUD: 1, OUEST: 2}  # vers la droite, à partir de l'est

# Ces formes regardent vers l'est, et tiennent dans un carré de côté 1 centré sur (0, 0).
FORME_DU_MARCHEUR = (0.44, 0, -0.34, 0.36, -0.15, 0, -0.34, -0.36)
FORME_DE_FLECHE = (0.4, 0, 0, 0.34, 0, 0.13, -0.36, 0.13, -0.36, -0.13, 0, -0.13, 0, -0.34)
FORME_DE_POINTE = (0.33, 0, 0.05, 0.22, 0.05, -0.22)


def placer(forme: Sequence[float], centre: Point, taille: float, quarts: float = 0) -> list[float]:
    """Agrandit une forme, la tourne de quelques quarts de tour, et la déplace."""
    x, y = centre
    cosinus = math.cos(quarts * math.pi / 2)
    sinus = math.sin(quarts * math.pi / 2)
    points = []
    for dx, dy in zip(forme[::2], forme[1::2]):
        points.append(x + taille * (dx * cosinus - dy * sinus))
        points.append(y + taille * (dx * sinus + dy * cosinus))
    return points


def decaler(point: Point, cap: str, distance: float) -> Point:
    dx, dy = VECTEURS[cap]
    return point[0] + dx * distance, point[1] + dy * distance


def arrondi(gauche: float, haut: float, droite: float, bas: float, rayon: float) -> list[float]:
    """Les sommets d'un rectangle aux coins arrondis."""
    if rayon == 0:
        return [droite, bas, gauche, bas, gauche, haut, droite, haut]
    centres_des_coins = (
        (droite - rayon, bas - rayon),
        (gauche + rayon, bas - rayon),
        (gauche + rayon, haut + rayon),
        (droite - rayon, haut + rayon),
    )
    points = []
    for quart, (x, y) in enumerate(centres_des_coins):
        for degres in range(90 * quart, 90 * quart + 91, 15):
            points.append(x + rayon * math.cos(math.radians(degres)))
            points.append(y + rayon * math.sin(math.radians(degres)))
    return points


def carre(centre: Point, demi_cote: float, rondeur: float = 0.3) -> list[float]:
    """Un carré aux coins vifs si sa rondeur est 0, un disque si elle est 1."""
    x, y = centre
    return arrondi(x - demi_cote, y - demi_cote, x + demi_cote, y + demi_cote, demi_cote * rondeur)


def disque(centre: Point, rayon: float) -> list[float]:
    return carre(centre, rayon, rondeur=1)
