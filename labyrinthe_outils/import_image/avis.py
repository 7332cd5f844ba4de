"""Dit ce que la lecture d'une image a dû choisir."""

from __future__ import annotations

from collections.abc import Iterator

from labyrinthe_outils.import_image.murs import Pixel
from labyrinthe_outils.import_image.releve import Releve
from labyrinthe_outils.import_image.resolution import Solution

LIEUX = (
    ("en haut à gauche", "en haut", "en haut à droite"),
    ("à gauche", "au centre", "à droite"),
    ("en bas à gauche", "en bas", "en bas à droite"),
)


def avis_sur(solution: Solution) -> Iterator[str]:
    releve = solution.releve
    depart, arrivee = (situer(bout, releve) for bout in solution.bouts())
    bout = "la marque" if releve.marques else "l'ouverture"
    yield f"le départ est {bout} {depart}, et l'arrivée celle {arrivee}."
    if len(releve.decor) == 1:
        yield "le labyrinthe est ouvert : sa marque de couleur ne compte pas."
    elif releve.decor:
        nombre = "deux" if len(releve.decor) == 2 else len(releve.decor)
        yield f"le labyrinthe est ouvert : ses {nombre} marques de couleur ne comptent pas."
    if solution.trait_pale:
        yield (
            f"le chemin traverse un trait pâle {situer(solution.trait_pale, releve)}. "
            "Si c'est un mur, foncez-le."
        )


def situer(pixel: Pixel, releve: Releve) -> str:
    x, y = pixel
    cadre = releve.cadre
    rangee = LIEUX[len(LIEUX) * y // cadre.hauteur]
    lieu = rangee[len(rangee) * x // cadre.largeur]
    return f"{lieu} (x = {cadre.gauche + x}, y = {cadre.haut + y})"
