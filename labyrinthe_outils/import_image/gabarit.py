"""Mesure les murs et les couloirs d'une image, pour distinguer un mur d'un autre dessin."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import islice
from statistics import median_low
from typing import NamedTuple

from PIL import Image, ImageChops

from labyrinthe_outils.import_image.masques import ou_tient

NB_SONDAGES = 60  # dans chaque sens
TRAITS_SUFFISANTS = 5000
NOMBRE_D_OR = (1 + 5**0.5) / 2
PART_FREQUENTE = 0.15
MUR_FIN_MAX = 0.8  # en largeurs de couloir ; au-delà, un mur est une case comme les autres
FLOU = 2  # en pixels : l'incertitude sur le bord d'un trait
TRAIT = re.compile(rb"\xff+")
TRAIT_ENTRE_DEUX_BLANCS = re.compile(rb"(?<=\x00)\xff+(?=\x00)")
BLANC_ENTRE_DEUX_TRAITS = re.compile(rb"(?<=\xff)\x00+(?=\xff)")


class Gabarit(NamedTuple):
    mur: int  # son épaisseur, en pixels
    couloir: int  # sa largeur

    @property
    def pas(self) -> int:
        """D'un mur au suivant."""
        return self.mur + self.couloir

    @property
    def a_des_murs_fins(self) -> bool:
        return self.mur <= MUR_FIN_MAX * self.couloir

    def murs_droits(self, masque: Image.Image) -> Image.Image:
        """Les traits horizontaux ou verticaux qui ont à peu près la longueur d'une case."""
        longueur = self.couloir - 1 - self.couloir // 16
        epais = traits_droits(masque, longueur, (self.mur + 1) // 2)
        # Les traits fins sont mesurés à part : le mur qu'ils touchent ne les allonge pas.
        fins = traits_droits(ImageChops.subtract(masque, epais), longueur, 1)
        return ImageChops.lighter(epais, fins)


def traits_droits(masque: Image.Image, longueur: int, epaisseur: int) -> Image.Image:
    horizontaux = ou_tient(masque, longueur, epaisseur)
    return ImageChops.lighter(horizontaux, ou_tient(masque, epaisseur, longueur))


def mesurer(murs: Image.Image) -> Gabarit:
    """L'enceinte, qui peut avoir sa propre épaisseur, ne compte que s'il n'y a pas d'autre mur."""
    traits = longueurs(murs, TRAIT_ENTRE_DEUX_BLANCS) or longueurs(murs, TRAIT)
    return Gabarit(en_travers(traits), en_travers(longueurs(murs, BLANC_ENTRE_DEUX_TRAITS)))


def longueurs(murs: Image.Image, motif: re.Pattern[bytes]) -> list[int]:
    segments = (segment for coupe in sonder(murs) for segment in motif.findall(coupe))
    return list(map(len, islice(segments, TRAITS_SUFFISANTS)))


def sonder(murs: Image.Image) -> Iterator[bytes]:
    """Des lignes et des colonnes, réparties par le nombre d'or pour éviter le rythme des murs."""
    pixels = murs.tobytes()
    for rang in range(NB_SONDAGES):
        part = rang * NOMBRE_D_OR % 1
        x = int(part * murs.width)
        y = int(part * murs.height)
        yield pixels[y * murs.width : (y + 1) * murs.width]
        yield pixels[x :: murs.width]


def en_travers(mesures: Sequence[int]) -> int:
    """Un sondage coupe un mur ou un couloir en travers, ou le suit dans sa longueur.

    On retient donc la plus courte des longueurs fréquentes : celles d'une lettre ou d'un défaut
    sont plus courtes encore, mais dispersées.
    """
    triees = sorted(mesures) or [1]
    for longueur in sorted(set(triees)):
        proches = triees[bisect_left(triees, longueur) : bisect_right(triees, longueur * 1.1 + 1)]
        if len(proches) >= PART_FREQUENTE * len(triees):
            return median_low(proches)
    return median_low(triees)
