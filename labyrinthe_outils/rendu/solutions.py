"""Résout un labyrinthe, en texte ou en image, et l'écrit dans le format demandé."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING

from labyrinthe import ErreurLabyrinthe, Labyrinthe
from labyrinthe_outils.commun.dependances import exiger_pillow
from labyrinthe_outils.commun.fichiers import ecrire, exiger_le_fichier, ouvrir_sortie
from labyrinthe_outils.commun.porte import avertir, dire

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


def resoudre_texte(
    laby: Labyrinthe, en_png: bool, personnages: bool = False
) -> str | Image.Image | None:
    chemin = laby.plus_court_chemin()
    if chemin is None:
        return None
    if not en_png:
        return laby.texte(chemin)
    exiger_pillow()
    from labyrinthe_outils.rendu.png import en_image

    return en_image(laby, personnages, solution=True)


def resoudre_image(entree: Path, en_png: bool) -> str | Image.Image | None:
    exiger_pillow()
    from labyrinthe_outils.import_image import avis, lecture, resolution
    from labyrinthe_outils.rendu import png

    image = lecture.ouvrir_image(entree)
    laby = png.labyrinthe_joint(image)
    if laby is not None:
        return resoudre_texte(laby, en_png, png.a_des_personnages(image))
    solution = resolution.resoudre(image, str(entree))
    if solution is None:
        return None
    for remarque in avis.avis_sur(solution):
        avertir(f"{entree} : {remarque}")
    if not en_png:
        return solution.texte()
    solution.peindre(image)
    return image


def resoudre(entree: Path, sortie: Path | None, symboles: dict[str, str]) -> bool:
    """Rend faux, sans rien écrire, s'il n'y a pas de chemin."""
    exiger_le_fichier(entree)
    if entree.suffix.lower() == ".pdf":
        raise ErreurLabyrinthe(f"{entree} est un PDF.\nFaites une capture du labyrinthe, en PNG.")
    en_png = sortie is not None and sortie.suffix.lower() == ".png"
    if not est_une_image(entree):
        resultat = resoudre_texte(Labyrinthe.lire(entree, **symboles), en_png)
    elif symboles:
        premiere_option = list(symboles)[0]
        raise ErreurLabyrinthe(f"--{premiere_option} ne s'applique pas à une image.")
    else:
        resultat = resoudre_image(entree, en_png)
    if resultat is None:
        return False
    livrer(resultat, sortie)
    return True
