"""Ouvre une image dans l'éditeur, sauf dans un kit, qui n'emporte pas de quoi la lire."""

from __future__ import annotations

from importlib.util import find_spec
from pathlib import Path

from labyrinthe import ErreurLabyrinthe, Labyrinthe


def dechiffrer_l_image(chemin: Path) -> tuple[Labyrinthe, list[str]]:
    """Son labyrinthe, et ce que la lecture a dû choisir."""
    if find_spec("labyrinthe_outils.import_image") is None:
        raise ErreurLabyrinthe(
            f"{chemin.name} est une image, et l'éditeur d'un kit n'ouvre que des textes.\n"
            "Demandez à votre professeur le fichier .txt de ce labyrinthe."
        )
    from labyrinthe_outils import import_image

    return import_image.labyrinthe_de(chemin)
