"""Mesure les murs et les couloirs d'une image, pour distinguer un mur d'un autre dessin."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from statistics import median_low
from typing import NamedTuple

from PIL import Image, ImageChops

from labyrinthe_outils.import_image.masques import est_vide, ou_tient

NB_SONDAGES = 60  # dans chaque sens
TRAITS_SUFFISANTS = 5000
NOMBRE_D_OR = (1 + 5**0.5) / 2
PART_FREQUENTE = 0.15
PART_DES_CASES_EGALES = 0.85
JEU_D_UNE_CASE = 2  # en pixels
TRAIT = re.compile(rb"\xff+")
BLANC_ENTRE_DEUX_TRAITS = re.compile(rb"(?<=\xff)\x00+(?=\xff)")


class Gabarit(NamedTuple):
    mur: int  # son épaisseur, en pixels
    couloir: int  # sa largeur
    murs_par_ligne: float  # combien une ligne ou une colonne en croise, en moyenne
    regularite: float  # la part de ces murs qui ont l'épaisseur habituelle

    def murs_droits(self, masque: Image.Image) -> Image.Image:
        """Les traits horizontaux ou verticaux qui ont à peu près la longueur d'une case."""
        longueur = self.couloir - 1 - self.couloir // 16
        epais = traits_droits(masque, longueur, (self.mur + 1) // 2)
        # Les traits fins sont mesurés à part : le mur qu'ils touchent ne les allonge pas.
        fins = traits_droits(ImageChops.subtract(masque, epais), longueur, 1)
        return ImageChops.lighter(epais, fins)


def traits_droits(masque: Image.Image, longueur: int, epaisseur: int) -> Image.Image:
    if est_vide(masque):
        return masque
    horizontaux = ou_tient(masque, longueur, epaisseur)
    return ImageChops.lighter(horizontaux, ou_tient(masque, epaisseur, longueur))


def mesurer(murs: Image.Image) -> Gabarit:
    traits, blancs, nb_coupes = longueurs_sondees(murs)
    mur = en_travers(traits)
    reguliers = sum(abs(trait - mur) <= 1 + mur / 4 for trait in traits)
    regularite = reguliers / (len(traits) or 1)
    return Gabarit(mur, en_travers(blancs), len(traits) / nb_coupes, regularite)


def longueurs_sondees(murs: Image.Image) -> tuple[list[int], list[int], int]:
    """Celles des traits, celles des blancs qui les séparent, puis le nombre de sondages."""
    traits: list[int] = []
    blancs: list[int] = []
    nb_coupes = 0
    for coupe in sonder(murs):
        traits += map(len, TRAIT.findall(coupe))
        blancs += map(len, BLANC_ENTRE_DEUX_TRAITS.findall(coupe))
        nb_coupes += 1
        if len(traits) >= TRAITS_SUFFISANTS:
            break
    return traits, blancs, nb_coupes


def sont_egales(longueurs: Sequence[int]) -> bool:
    """Vrai pour les cases d'un quadrillage ; les couloirs d'un labyrinthe sont inégaux."""
    habituelle = en_travers(longueurs)
    egales = sum(abs(longueur - habituelle) <= JEU_D_UNE_CASE for longueur in longueurs)
    return egales >= PART_DES_CASES_EGALES * len(longueurs)


def sonder(murs: Image.Image) -> Iterator[bytes]:
    """Des lignes et des colonnes, réparties par le nombre d'or pour éviter le rythme des murs."""
    for rang in range(NB_SONDAGES):
        part = rang * NOMBRE_D_OR % 1
        x = int(part * murs.width)
        y = int(part * murs.height)
        yield murs.crop((0, y, murs.width, y + 1)).tobytes()
        yield murs.crop((x, 0, x + 1, murs.height)).tobytes()


def en_travers(longueurs: Sequence[int]) -> int:
    """Un sondage coupe un mur ou un couloir en travers, ou le suit dans sa longueur.

    On retient donc la plus courte des longueurs fréquentes : celles d'une lettre ou d'un défaut
    sont plus courtes encore, mais dispersées.
    """
    triees = sorted(longueurs) or [1]
    for longueur in sorted(set(triees)):
        proches = triees[bisect_left(triees, longueur) : bisect_right(triees, longueur * 1.1 + 1)]
        if len(proches) >= PART_FREQUENTE * len(triees):
            return median_low(proches)
    return median_low(triees)
