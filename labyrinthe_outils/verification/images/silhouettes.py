"""Distingue la souris du fromage, à n'importe quelle taille, en couleurs comme en gris."""

from __future__ import annotations

from functools import lru_cache
from pathlib import Path

from PIL import Image

from labyrinthe_outils.verification.images.dessin import sur_fond_blanc

CLARTE_DU_PAPIER = 245  # sur 255 ; un pixel plus sombre fait partie d'un dessin
TAILLE_D_UNE_SILHOUETTE = (12, 12)
NETTEMENT = 2  # combien de fois plus proche il faut être, pour qu'il n'y ait pas de doute
PART_VISIBLE = 0.9  # de la largeur d'un dessin ; en dessous, il est coupé


def encrer(clarte: int) -> int:
    """Pillow cherche un objet parmi les pixels non nuls : le papier doit donc valoir 0."""
    return 255 if clarte < CLARTE_DU_PAPIER else 0


def encre_de(image: Image.Image) -> Image.Image:
    return image.convert("L").point(encrer)


def silhouette(image: Image.Image) -> bytes:
    """Les clartés du dessin, recadré puis réduit à quelques pixels."""
    dessin = image.crop(encre_de(image).getbbox())
    return dessin.convert("L").resize(TAILLE_D_UNE_SILHOUETTE).tobytes()


@lru_cache(maxsize=None)
def silhouette_du_fichier(fichier: Path) -> bytes:
    with Image.open(fichier) as image:
        return silhouette(sur_fond_blanc(image))


def ecart(une: bytes, autre: bytes) -> int:
    return sum(abs(clarte - voisine) for clarte, voisine in zip(une, autre))


def est_plutot(image: Image.Image, intrus: Path, attendu: Path) -> bool:
    """Faux pour un dessin de l'élève, qui ne ressemble ni à l'un ni à l'autre."""
    if not (intrus.is_file() and attendu.is_file()):
        return False
    vue = silhouette(image)
    ecart_a_l_intrus = ecart(vue, silhouette_du_fichier(intrus))
    return NETTEMENT * ecart_a_l_intrus < ecart(vue, silhouette_du_fichier(attendu))


def allongement(image: Image.Image) -> float:
    dessin = image.crop(encre_de(image).getbbox())
    return dessin.width / dessin.height


def est_coupe(image: Image.Image, entier: Path) -> bool:
    """Vrai si le dessin touche un côté de la page, et qu'il est trop étroit pour sa hauteur."""
    cadre = encre_de(image).getbbox()
    if cadre is None or not entier.is_file():
        return False
    gauche, _, droite, _ = cadre
    if gauche > 0 and droite < image.width:
        return False
    with Image.open(entier) as modele:
        return allongement(image) < PART_VISIBLE * allongement(sur_fond_blanc(modele))
