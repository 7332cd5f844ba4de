"""Dessine les formes arrondies des boutons et des cases à cocher, que Tk ne sait pas lisser.

Une forme est une fonction qui donne la distance d'un point à son bord, négative à l'intérieur.
"""

from __future__ import annotations

import tkinter as tk
from math import hypot
from typing import Callable, Tuple

Point = Tuple[float, float]
Forme = Callable[[float, float], float]


def rectangle(largeur: float, hauteur: float, rayon: float, retrait: float = 0) -> Forme:
    """Un rectangle aux coins arrondis, rétréci de « retrait » de chaque côté."""

    def distance(x: float, y: float) -> float:
        dx = abs(x - largeur / 2) - largeur / 2 + rayon
        dy = abs(y - hauteur / 2) - hauteur / 2 + rayon
        return hypot(max(dx, 0), max(dy, 0)) + min(max(dx, dy), 0) - rayon + retrait

    return distance


def segment(debut: Point, fin: Point, epaisseur: float) -> Forme:
    dx = fin[0] - debut[0]
    dy = fin[1] - debut[1]

    def distance(x: float, y: float) -> float:
        part = ((x - debut[0]) * dx + (y - debut[1]) * dy) / (dx * dx + dy * dy)
        part = min(1, max(0, part))
        return hypot(x - debut[0] - part * dx, y - debut[1] - part * dy) - epaisseur / 2

    return distance


def melanger(dessous: bytes, dessus: bytes, part: float) -> bytes:
    if part <= 0:
        return dessous
    if part >= 1:
        return dessus
    return bytes(round(a + (b - a) * part) for a, b in zip(dessous, dessus))


def peindre(
    parent: tk.Misc, largeur: int, hauteur: int, fond: str, *couches: tuple[Forme, str]
) -> tk.PhotoImage:
    """Superpose des formes, chacune avec sa couleur. Ce qu'aucune ne touche reste transparent."""
    image = tk.PhotoImage(master=parent, width=largeur, height=hauteur)
    teintes = [(forme, bytes.fromhex(couleur[1:])) for forme, couleur in couches]
    contour = couches[0][0]
    for y in range(hauteur):
        colonnes = [x for x in range(largeur) if contour(x + 0.5, y + 0.5) < 0.5]
        ligne = []
        for x in colonnes:
            pixel = bytes.fromhex(fond[1:])
            for forme, teinte in teintes:
                pixel = melanger(pixel, teinte, 0.5 - forme(x + 0.5, y + 0.5))
            ligne.append(f"#{pixel.hex()}")
        if ligne:
            image.put("{" + " ".join(ligne) + "}", (colonnes[0], y))
    return image
