"""Les masques : des images en niveaux de gris, où chaque pixel est plein ou vide."""

from __future__ import annotations

from PIL import Image, ImageChops

VIDE = 0
PLEIN = 255
NIVEAUX = range(256)
DIRECTIONS = ((1, 0), (-1, 0), (0, 1), (0, -1))


def plein_jusqu_a(image: Image.Image, limite: int) -> Image.Image:
    """Le masque des pixels dont le niveau de gris ne dépasse pas la limite."""
    return image.point([PLEIN if niveau <= limite else VIDE for niveau in NIVEAUX])


def est_vide(masque: Image.Image) -> bool:
    return masque.getbbox() is None


def epaissir(masque: Image.Image, rayon: int) -> Image.Image:
    """Étend le masque de tant de pixels dans les quatre directions, par bonds qui doublent."""
    for dx, dy in DIRECTIONS:
        parcouru = 0
        while parcouru < rayon:
            bond = min(parcouru + 1, rayon - parcouru)
            x = dx * bond
            y = dy * bond
            decale = masque.crop((x, y, x + masque.width, y + masque.height))
            masque = ImageChops.lighter(masque, decale)
            parcouru += bond
    return masque
