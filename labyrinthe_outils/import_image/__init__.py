"""D'un fichier d'image à son labyrinthe. Les étapes de la lecture sont dans releve.py."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from labyrinthe import ErreurLabyrinthe, Labyrinthe
from labyrinthe_outils.commun.dependances import exiger_pillow
from labyrinthe_outils.commun.porte import avertir

if TYPE_CHECKING:
    from labyrinthe_outils.import_image.solution import Solution


class TexteJoint(NamedTuple):
    """Ce que porte un PNG de « generer » ou de « resoudre »."""

    laby: Labyrinthe
    personnages: bool  # la souris et le fromage sont dessinés


def lire(fichier: Path) -> TexteJoint | Solution | None:
    """Le texte que porte un de nos PNG, ou ce que montrent les pixels ; None sans chemin."""
    exiger_pillow()
    from labyrinthe_outils.import_image.fichier import ouvrir_image
    from labyrinthe_outils.import_image.solution import resoudre
    from labyrinthe_outils.import_image.texte_joint import texte_joint

    image = ouvrir_image(fichier)
    return texte_joint(image) or resoudre(image, fichier.name)


def labyrinthe_de(fichier: Path) -> tuple[Labyrinthe, list[str]]:
    """Son labyrinthe, et ce que la lecture a dû choisir."""
    lecture = lire(fichier)
    if lecture is None:
        raise ErreurLabyrinthe(
            f"aucun chemin ne traverse {fichier.name} : on ne peut pas en tirer une grille.\n"
            "Vérifiez que l'entrée et la sortie sont sur l'image."
        )
    if isinstance(lecture, TexteJoint):
        return lecture.laby, []
    return Labyrinthe(lecture.texte()), lecture.avis()


def transcrire(fichier: Path) -> Labyrinthe:
    """Donne ses avis dans la console, comme Labyrinthe.lire() pour un texte."""
    laby, remarques = labyrinthe_de(fichier)
    for remarque in remarques:
        avertir(f"{fichier.name} : {remarque}")
    return laby
