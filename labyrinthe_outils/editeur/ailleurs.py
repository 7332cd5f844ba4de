"""Les labyrinthes que l'éditeur tire d'une image."""

from __future__ import annotations

from importlib.util import find_spec
from pathlib import Path

from labyrinthe import ErreurLabyrinthe, Labyrinthe
from labyrinthe_outils.commun.dependances import exiger_pillow
from labyrinthe_outils.commun.porte import avertir


def lire_l_image(chemin: Path) -> Labyrinthe:
    """Donne ses avis dans la console, comme Labyrinthe.lire() pour un texte."""
    laby, remarques = dechiffrer_l_image(chemin)
    for remarque in remarques:
        avertir(f"{chemin.name} : {remarque}")
    return laby


def dechiffrer_l_image(chemin: Path) -> tuple[Labyrinthe, list[str]]:
    """Son labyrinthe, et ce que la lecture a dû choisir."""
    if find_spec("labyrinthe_outils.import_image") is None:
        raise ErreurLabyrinthe(
            f"{chemin.name} est une image, et l'éditeur d'un kit n'ouvre que des textes.\n"
            "Demandez à votre professeur le fichier .txt de ce labyrinthe."
        )
    exiger_pillow()
    from labyrinthe_outils.import_image import avis, lecture, resolution
    from labyrinthe_outils.rendu import png

    image = lecture.ouvrir_image(chemin)
    laby = png.labyrinthe_joint(image)
    if laby is not None:
        return laby, []
    solution = resolution.resoudre(image, chemin.name)
    if solution is None:
        raise ErreurLabyrinthe(
            f"aucun chemin ne traverse {chemin.name} : on ne peut pas en tirer une grille.\n"
            "Vérifiez que l'entrée et la sortie sont sur l'image."
        )
    return Labyrinthe(solution.texte()), list(avis.avis_sur(solution))
