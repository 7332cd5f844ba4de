"""Les labyrinthes venus d'ailleurs : les images, et les textes qui ont leurs propres symboles."""

from __future__ import annotations

import os
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

from labyrinthe import ErreurLabyrinthe, Labyrinthe
from labyrinthe_outils.commun.dependances import exiger_pillow
from labyrinthe_outils.commun.messages import avertir
from labyrinthe_outils.commun.suggestions import mots_cles_suggeres

ROLES = {"mur": "murs", "libre": "couloirs", "depart": "départ", "arrivee": "arrivée"}


class Refus(NamedTuple):
    """Pourquoi un fichier ne s'ouvre pas, et les mots-clés qui l'ouvriraient, s'il y en a."""

    cause: str
    symboles: dict[str, Any]

    @staticmethod
    def du_fichier(chemin: Path, erreur: ErreurLabyrinthe) -> Refus:
        cause = erreur.args[0]
        symboles = mots_cles_suggeres(cause)
        if symboles:  # la suite parle de load(), que l'éditeur n'a nulle part où taper
            cause = cause.splitlines()[0]
        return Refus(cause.replace(os.fspath(chemin), chemin.name), symboles)

    def legende(self) -> list[str]:
        """Le sens que les mots-clés donnent aux signes du fichier."""
        return [f"{ROLES[role]} : {decrire(valeur)}" for role, valeur in self.symboles.items()]


def decrire(valeur: object) -> str:
    return f"la case {valeur}" if isinstance(valeur, tuple) else f"« {valeur} »"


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
