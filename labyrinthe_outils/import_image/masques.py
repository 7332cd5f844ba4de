"""Les masques : des images en niveaux de gris, où chaque pixel est plein ou vide."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import reduce
from typing import Tuple

from PIL import Image, ImageChops, ImageOps

from labyrinthe_outils.commun.zone import Zone

Pixel = Tuple[int, int]  # (x, y)

VIDE = 0
PLEIN = 255
NIVEAUX = range(256)


def plein_si(image: Image.Image, condition: Callable[[int], bool]) -> Image.Image:
    """Le masque des pixels dont le niveau de gris remplit la condition."""
    return image.point([PLEIN if condition(niveau) else VIDE for niveau in NIVEAUX])


def de_la_couleur(image: Image.Image, couleur: tuple[int, int, int]) -> Image.Image:
    """Le masque des pixels qui ont exactement cette couleur."""
    palette = image.getcolors()  # None s'il y en a trop
    if palette and all(presente != couleur for _, presente in palette):
        return Image.new("L", image.size, VIDE)
    canaux = [plein_si(canal, niveau.__eq__) for canal, niveau in zip(image.split(), couleur)]
    return reduce(ImageChops.darker, canaux)


def est_vide(masque: Image.Image) -> bool:
    return masque.getbbox() is None


def aire(masque: Image.Image) -> int:
    return masque.histogram()[PLEIN]


def part_pleine(masque: Image.Image, zone: Zone) -> float:
    if min(zone.largeur, zone.hauteur) <= 0:
        return 0
    return aire(masque.crop(zone)) / (zone.largeur * zone.hauteur)


def etendue(image: Image.Image) -> Zone:
    return Zone(0, 0, *image.size)


def zone_pleine(masque: Image.Image) -> Zone:
    """La plus petite qui contienne tous les pixels pleins."""
    return Zone(*masque.getbbox() or (0, 0, 0, 0))


def cotes(zone: Zone) -> list[Zone]:
    """Les pixels qui la bordent au-dehors : à gauche, en haut, à droite, en bas."""
    gauche, haut, droite, bas = zone
    return [
        Zone(gauche - 1, haut, gauche, bas),
        Zone(gauche, haut - 1, droite, haut),
        Zone(droite, haut, droite + 1, bas),
        Zone(gauche, bas, droite, bas + 1),
    ]


def transposer(masque: Image.Image) -> Image.Image:
    return masque.transpose(Image.Transpose.TRANSPOSE)


def rangees(masque: Image.Image) -> list[bytes]:
    pixels = masque.tobytes()
    return [pixels[debut : debut + masque.width] for debut in range(0, len(pixels), masque.width)]


def decaler(masque: Image.Image, x: int, y: int) -> Image.Image:
    """Amène le pixel (x, y) à l'origine ; ce qui vient du dehors est vide."""
    return masque.crop((x, y, x + masque.width, y + masque.height))


def decalages(largeur: int, hauteur: int) -> list[Pixel]:
    """Ceux qui étendent un pixel à un rectangle de cette taille : 1, 2, 4… puis le reste."""
    en_x, en_y = (
        [min(2**rang, cote - 2**rang) for rang in range(max(0, cote - 1).bit_length())]
        for cote in (largeur, hauteur)
    )
    return [(pas, 0) for pas in en_x] + [(0, pas) for pas in en_y]


def epaissir(masque: Image.Image, rayon: int) -> Image.Image:
    """Étend le masque de tant de pixels dans les quatre directions."""
    if rayon == 0 or est_vide(masque):
        return masque
    etendu = ImageOps.expand(masque, (rayon, rayon, 0, 0))
    for x, y in decalages(2 * rayon + 1, 2 * rayon + 1):
        etendu = ImageChops.lighter(etendu, decaler(etendu, x, y))
    return etendu.crop((0, 0, *masque.size))


def origines(masque: Image.Image, largeur: int, hauteur: int) -> Image.Image:
    """Le premier pixel de chaque rectangle de cette taille qui tient dans le masque."""
    for x, y in decalages(largeur, hauteur):
        masque = ImageChops.darker(masque, decaler(masque, x, y))
    return masque


def ou_tient(masque: Image.Image, largeur: int, hauteur: int) -> Image.Image:
    """Les parties du masque où tient un rectangle de cette taille."""
    if est_vide(masque):
        return masque
    masque = origines(masque, largeur, hauteur)
    for x, y in decalages(largeur, hauteur):
        masque = ImageChops.lighter(masque, decaler(masque, -x, -y))
    return masque


def bandes(masque: Image.Image) -> list[range]:
    """Les suites de colonnes qui ne sont pas vides."""
    occupees = bytes(masque.getprojection()[0])
    return [range(*suite.span()) for suite in re.finditer(rb"\x01+", occupees)]


def taches(masque: Image.Image) -> Iterator[Zone]:
    """Les zones pleines que séparent des colonnes, puis des lignes vides."""
    for colonnes in bandes(masque):
        tranche = masque.crop((colonnes.start, 0, colonnes.stop, masque.height))
        for lignes in bandes(transposer(tranche)):
            morceau = tranche.crop((0, lignes.start, tranche.width, lignes.stop))
            for bande in bandes(morceau):
                tache = morceau.crop((bande.start, 0, bande.stop, morceau.height))
                yield zone_pleine(tache).decalee(colonnes.start + bande.start, lignes.start)
