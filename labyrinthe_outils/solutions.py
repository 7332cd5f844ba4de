"""Résout un labyrinthe, en texte ou en image, et l'écrit dans le format demandé."""

from __future__ import annotations

import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from labyrinthe import ErreurLabyrinthe, Labyrinthe, dire
from labyrinthe_outils.dependances import exiger_pillow
from labyrinthe_outils.fichiers import ecrire, exiger_le_fichier, ouvrir_sortie

if TYPE_CHECKING:
    from PIL import Image

IMAGES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".tif", ".tiff", ".pbm", ".pgm", ".ppm")
SIGNATURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8")


def est_une_image(fichier: Path) -> bool:
    with suppress(OSError):
        if fichier.is_file():
            with fichier.open("rb") as contenu:
                return contenu.read(4).startswith(SIGNATURES) or fichier.suffix.lower() in IMAGES
    return False


def veut_une_image(sortie: Path | None) -> bool:
    return sortie is not None and sortie.suffix.lower() == ".png"


def livrer(resultat: str | bytes | Image.Image, sortie: Path | None) -> None:
    if sortie is None:
        dire(str(resultat).rstrip("\n"), sys.stdout)
    elif isinstance(resultat, (str, bytes)):
        ecrire(sortie, resultat)
    else:
        with ouvrir_sortie(sortie) as fichier:
            resultat.save(fichier, "PNG", compress_level=3, pnginfo=resultat.info.get("pnginfo"))


def resoudre_texte(
    laby: Labyrinthe, en_png: bool, personnages: bool = False
) -> str | Image.Image | None:
    chemin = laby.plus_court_chemin()
    if chemin and en_png:
        exiger_pillow()
        from labyrinthe_outils.images.planche import en_image

        return en_image(laby, personnages, solution=True)
    return laby.texte(chemin) if chemin else None


def resoudre_image(entree: Path, en_png: bool) -> str | Image.Image | None:
    exiger_pillow()
    from labyrinthe_outils.images import lecture, planche, resolution

    image = lecture.ouvrir_image(entree)
    laby = planche.labyrinthe_joint(image)
    if laby:
        return resoudre_texte(laby, en_png, personnages=True)
    recherche = resolution.chercher(image, str(entree))
    if not recherche.chemin:
        return None
    if not en_png:
        return recherche.texte()
    recherche.peindre(image)
    return image


def resoudre(entree: Path, sortie: Path | None, symboles: dict[str, str]) -> bool:
    """Rend faux, sans rien écrire, s'il n'y a pas de chemin."""
    exiger_le_fichier(entree)
    if entree.suffix.lower() == ".pdf":
        raise ErreurLabyrinthe(f"{entree} est un PDF.\nFaites une capture du labyrinthe, en PNG.")
    if not est_une_image(entree):
        resultat = resoudre_texte(Labyrinthe.lire(entree, **symboles), veut_une_image(sortie))
    elif symboles:
        raise ErreurLabyrinthe(f"--{next(iter(symboles))} ne s'applique pas à une image.")
    else:
        resultat = resoudre_image(entree, veut_une_image(sortie))
    if resultat is not None:
        livrer(resultat, sortie)
    return resultat is not None
