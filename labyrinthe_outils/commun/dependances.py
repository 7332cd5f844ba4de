"""Dit comment obtenir Pillow quand il manque."""

import sys
from importlib.util import find_spec

from labyrinthe import ErreurLabyrinthe


def exiger_pillow() -> None:
    if find_spec("PIL") is None:
        python = "py" if sys.platform == "win32" else "python3"
        raise ErreurLabyrinthe(
            "il faut la bibliothèque Pillow pour travailler sur des images.\n"
            f"Dans un terminal : {python} -m pip install --user pillow\n"
            "Dans Thonny : menu Outils, Gérer les paquets, puis « pillow »."
        )
