"""Ce que le PDF et le SVG ont en commun : des images en rectangles."""

from __future__ import annotations

import re
from itertools import groupby

from labyrinthe_outils.commun.zone import Zone
from labyrinthe_outils.rendu.toiles.memoire import OCTETS_PAR_PIXEL, ImagePosee

PIXELS_PAREILS = re.compile(rb"(...)\1*", re.DOTALL)  # un pixel, puis ses répétitions


def aplats(image: ImagePosee, fond: str) -> dict[str, list[Zone]]:
    """Par couleur, les rectangles qui refont l'image : ils sont nets à toutes les échelles.

    Un rectangle réunit des pixels voisins de même couleur, sur des lignes identiques qui se
    suivent. La couleur du fond est omise, car les images d'un dessin ne se recouvrent pas.
    """
    rectangles: dict[str, list[Zone]] = {}
    haut = image.zone.haut
    for ligne, pareilles in groupby(image.lignes(image.zone)):
        bas = haut + len(list(pareilles))
        for suite in PIXELS_PAREILS.finditer(ligne):
            couleur = "#" + suite[1].hex()
            gauche = image.zone.gauche + suite.start() // OCTETS_PAR_PIXEL
            droite = image.zone.gauche + suite.end() // OCTETS_PAR_PIXEL
            rectangles.setdefault(couleur, []).append(Zone(gauche, haut, droite, bas))
        haut = bas
    rectangles.pop(fond.lower(), None)
    return rectangles
