"""Ce que « labyrinthe resoudre » écrit, pour un texte ou pour une image."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

from labyrinthe import ErreurLabyrinthe, Labyrinthe
from labyrinthe_outils import import_image
from labyrinthe_outils.commun.dependances import exiger_pillow
from labyrinthe_outils.commun.fichiers import exiger_le_fichier
from labyrinthe_outils.commun.images import est_une_image
from labyrinthe_outils.commun.porte import avertir

if TYPE_CHECKING:
    from PIL import Image


def solution_de(entree: Path, symboles: dict[str, Any], en_png: bool) -> str | Image.Image | None:
    """None s'il n'y a pas de chemin."""
    exiger_le_fichier(entree)
    if entree.suffix.lower() == ".pdf":
        raise ErreurLabyrinthe(f"{entree} est un PDF.\nFaites une capture du labyrinthe, en PNG.")
    if not est_une_image(entree):
        return resoudre_un_texte(Labyrinthe.lire(entree, **symboles), en_png, personnages=False)
    if symboles:
        raise ErreurLabyrinthe(f"--{list(symboles)[0]} ne s'applique pas à une image.")
    lecture = import_image.lire(entree)
    if lecture is None:
        return None
    if isinstance(lecture, import_image.TexteJoint):
        return resoudre_un_texte(lecture.laby, en_png, lecture.personnages)
    for remarque in lecture.avis():
        avertir(f"{entree.name} : {remarque}")
    return lecture.peinte() if en_png else lecture.texte()


def resoudre_un_texte(
    laby: Labyrinthe, en_png: bool, personnages: bool
) -> str | Image.Image | None:
    chemin = laby.plus_court_chemin()
    if chemin is None:
        return None
    if not en_png:
        return laby.texte(chemin)
    exiger_pillow()
    from labyrinthe_outils.rendu.png import en_image

    return en_image(laby, personnages, solution=True)
