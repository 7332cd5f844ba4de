"""Lit les figures à cases noires et blanches, dont le quadrillage n'est ni un mur ni un passage."""

from __future__ import annotations

from PIL import Image, ImageChops, ImageOps

from labyrinthe_outils.commun.porte import Grille
from labyrinthe_outils.import_image.gabarit import (
    en_travers,
    longueurs_sondees,
    mesurer,
    sont_egales,
)
from labyrinthe_outils.import_image.masques import est_vide, ou_tient
from labyrinthe_outils.import_image.murs import Pixel
from labyrinthe_outils.import_image.quadrillage import Decoupe, Quadrillage, en_symboles

FILET_MAX = 3  # l'épaisseur d'un trait du quadrillage, en pixels
CASE_MIN = 8


def sans_le_quadrillage(encre: Image.Image) -> Image.Image | None:
    """None sauf si des filets clairs découpent tous les murs, ou des sombres tous les couloirs."""
    traits, blancs, _ = longueurs_sondees(encre)
    if sont_des_cases(traits, blancs):
        cote = en_travers([trait for trait in traits if trait > FILET_MAX])
        page = ImageOps.expand(encre, FILET_MAX + 1)  # une marge étroite n'est pas un filet
        murs = ImageOps.crop(ImageOps.invert(sans_filets(ImageOps.invert(page))), FILET_MAX + 1)
    elif sont_des_cases(blancs, traits):
        cote = en_travers([blanc for blanc in blancs if blanc > FILET_MAX])
        murs = sans_filets(encre)
    else:
        return None
    gabarit = mesurer(murs)
    return murs if min(gabarit.mur, gabarit.couloir) >= cote - FILET_MAX else None


def sont_des_cases(longueurs: list[int], intervalles: list[int]) -> bool:
    cotes = [longueur for longueur in longueurs if longueur > FILET_MAX]
    if not intervalles or en_travers(intervalles) > FILET_MAX:
        return False
    return en_travers(cotes) >= CASE_MIN and sont_egales(cotes)


def sans_filets(masque: Image.Image) -> Image.Image:
    return ou_tient(masque, FILET_MAX + 1, FILET_MAX + 1)


def grille_des_cases(murs: Image.Image, depart: Pixel, arrivee: Pixel) -> Grille | None:
    """Une case du texte par case de la figure, si elles redonnent l'image à un filet près."""
    gabarit = mesurer(murs)
    cote = (gabarit.mur + gabarit.couloir) / 2
    quadrillage = Quadrillage(decouper(murs.width, cote), decouper(murs.height, cote))
    cases = quadrillage.lire(murs)
    if not est_vide(sans_filets(ImageChops.difference(quadrillage.dessiner(cases), murs))):
        return None
    return quadrillage.grille(en_symboles(cases), depart, arrivee)


def decouper(longueur: int, cote: float) -> Decoupe:
    nombre = max(1, round(longueur / cote))
    return [round(rang * longueur / nombre) for rang in range(nombre + 1)]
