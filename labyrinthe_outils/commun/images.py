"""Reconnaît un fichier d'image, et écrit un résultat : du texte, des octets ou une image."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING

from labyrinthe_outils.commun.fichiers import ecrire, ouvrir_sortie
from labyrinthe_outils.commun.porte import dire

if TYPE_CHECKING:
    from PIL import Image

EXTENSIONS_D_IMAGES = ".png .jpg .jpeg .gif .bmp .webp .tif .tiff .pbm .pgm .ppm".split()
DEBUT_D_UN_PNG = b"\x89PNG"
DEBUT_D_UN_JPEG = b"\xff\xd8\xff"
DEBUT_D_UN_GIF = b"GIF8"
SIGNATURES = (DEBUT_D_UN_PNG, DEBUT_D_UN_JPEG, DEBUT_D_UN_GIF)
COMPRESSION_RAPIDE = 3  # sur une échelle de 0 à 9


def est_une_image(fichier: Path) -> bool:
    """D'après ses premiers octets, ou d'après son nom."""
    try:
        if not fichier.is_file():
            return False
        with fichier.open("rb") as contenu:
            debut = contenu.read(max(map(len, SIGNATURES)))
    except OSError:
        return False
    return debut.startswith(SIGNATURES) or fichier.suffix.lower() in EXTENSIONS_D_IMAGES


def livrer(resultat: str | bytes | Image.Image, sortie: Path | None) -> None:
    """Écrit le résultat dans la sortie ou, s'il n'y en a pas, à l'écran."""
    if sortie is None:
        dire(str(resultat).rstrip("\n"), sys.stdout)
    elif isinstance(resultat, (str, bytes)):
        ecrire(sortie, resultat)
    else:
        annexe = resultat.info.get("pnginfo")
        with ouvrir_sortie(sortie) as fichier:
            resultat.save(fichier, "PNG", compress_level=COMPRESSION_RAPIDE, pnginfo=annexe)
