"""Reconnaît le chemin que « resoudre » a déjà peint sur une image."""

from __future__ import annotations

from PIL import Image, ImageChops, ImageOps, ImageStat

from labyrinthe_outils.import_image.gabarit import mesurer
from labyrinthe_outils.import_image.masques import (
    PLEIN,
    aire,
    de_la_couleur,
    decaler,
    epaissir,
    origines,
)

ROUGE = (255, 0, 0)
GRIS = (128, 128, 128)
GRIS_CLAIR = (200, 200, 200)
TRAIT_SANS_LISERE = 3  # en pixels : aussi fin, il peut remplir son couloir


def sans_peinture(image: Image.Image) -> tuple[Image.Image, Image.Image]:
    """L'image sans notre rouge ni nos gris, si ce rouge est un tracé, et le masque de l'effacé."""
    rouges = de_la_couleur(image, ROUGE)
    boite = rouges.getbbox()
    largeur = mesurer(ImageOps.expand(rouges.crop(boite), 1)).mur if boite else 0
    if not boite or not est_un_trace(rouges.crop(boite), largeur):
        return image, Image.new("L", image.size)
    gris = ImageChops.lighter(de_la_couleur(image, GRIS), de_la_couleur(image, GRIS_CLAIR))
    peints = ImageChops.lighter(rouges, gris)
    papier = [PLEIN] * 3
    if largeur > TRAIT_SANS_LISERE:
        papier = ImageStat.Stat(image, ImageChops.subtract(epaissir(rouges, 1), rouges)).median
    return Image.composite(Image.new("RGB", image.size, tuple(papier)), image, peints), peints


def est_un_trace(rouges: Image.Image, largeur: int) -> bool:
    """Vrai pour un trait sans embranchement : des murs en ont, et une marque n'est pas un trait."""
    axe = origines(rouges, largeur, largeur)
    unites = axe.point([0] * PLEIN + [1])
    voisins = Image.new("L", axe.size)
    for x, y in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        voisins = ImageChops.add(voisins, decaler(unites, x, y))
    _, _, en_ligne, *embranchements = voisins.histogram(axe)
    return not any(embranchements) and 2 * en_ligne > aire(axe)
