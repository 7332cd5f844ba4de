"""Ouvre un fichier d'image, quel que soit son format."""

from __future__ import annotations

import warnings
from pathlib import Path

from PIL import Image, ImageOps

from labyrinthe import ErreurFichier
from labyrinthe_outils.commun.fichiers import PIXELS_MAX

MODES_AUX_GRIS_NOMBREUX = ("I", "F")  # plus de 256 niveaux
MODES_TRANSPARENTS = ("RGBA", "LA", "PA")


def ouvrir_image(fichier: Path) -> Image.Image:
    """L'image en RGB, redressée, et posée sur un fond si elle est transparente."""
    trop_grande = ErreurFichier(f"{fichier} dépasse 25 millions de pixels.\nRéduisez l'image.")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            with Image.open(fichier) as image:
                if image.width * image.height > PIXELS_MAX:
                    raise trop_grande
                return en_couleurs(ImageOps.exif_transpose(image) or image)
    except Image.DecompressionBombError:
        raise trop_grande from None
    except ErreurFichier:
        raise
    except Exception:  # selon le format, Pillow lève des erreurs de toute sorte
        raise ErreurFichier(
            f"{fichier} est abîmé, ou n'est pas une image.\nEnregistrez-le de nouveau, en PNG."
        ) from None


def en_couleurs(image: Image.Image) -> Image.Image:
    if image.mode.startswith(MODES_AUX_GRIS_NOMBREUX):
        image = ramener_a_256_niveaux(image)
    if image.mode in MODES_TRANSPARENTS or "transparency" in image.info:
        return rendre_opaque(image.convert("RGBA"))
    return image.convert("RGB")


def ramener_a_256_niveaux(image: Image.Image) -> Image.Image:
    image = image.convert("F")
    maximum = image.getextrema()[1]
    assert not isinstance(maximum, tuple)  # l'image n'a qu'un canal
    facteur = 255 / (maximum or 1)
    return image.point(lambda niveau: niveau * facteur)


def rendre_opaque(image: Image.Image) -> Image.Image:
    """Pose l'image sur du blanc, ou sur du noir si tout ce qu'elle a d'opaque est blanc."""
    sur_du_blanc = poser(image, "white")
    toute_blanche = ImageOps.invert(sur_du_blanc).getbbox() is None
    return poser(image, "black") if toute_blanche else sur_du_blanc


def poser(image: Image.Image, fond: str) -> Image.Image:
    posee = Image.new("RGB", image.size, fond)
    posee.paste(image, mask=image)
    return posee
