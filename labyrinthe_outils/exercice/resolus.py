"""Reconnaît, parmi les textes d'un dossier, les labyrinthes déjà résolus."""

from __future__ import annotations

import io
from collections.abc import Sequence
from contextlib import redirect_stderr, suppress
from pathlib import Path

from labyrinthe import ErreurFichier, Labyrinthe
from labyrinthe_outils.commun.porte import lire_texte

# À la lecture, un point devient une case libre comme une autre. Pour le retrouver ensuite, on en
# fait un terrain lent, d'un coût que l'on retire aux autres cases.
POINT = "9"
POINTS_VISIBLES = str.maketrans({".": POINT, POINT: "8"})


def resolus(fichiers: Sequence[Path]) -> list[Path]:
    """Ceux dont les points mènent de D à A, parmi des espaces.

    La solution d'un simple couloir n'a plus d'espace : on la reconnaît à ce que l'original est là.
    """
    textes = {}
    for fichier in fichiers:
        with suppress(ErreurFichier):  # l'erreur viendra quand on voudra s'en servir
            textes[fichier] = lire_texte(str(fichier))
    pointilles = {f: lire(t.translate(POINTS_VISIBLES)) for f, t in textes.items() if "." in t}
    if not pointilles:
        return []
    solutions = [solution_de(texte) for f, texte in textes.items() if f not in pointilles]
    return [
        fichier
        for fichier, laby in pointilles.items()
        if laby is not None and (montre_un_chemin(laby) or laby in solutions)
    ]


def a_des_points_epars(fichier: Path) -> bool:
    """Des points parmi des espaces : s'ils ne mènent pas à la sortie, ils peuvent y aider."""
    laby = lire(lire_texte(str(fichier)).translate(POINTS_VISIBLES))
    return laby is not None and {POINT, " "} <= symboles_atteints(laby)


def lire(texte: str) -> Labyrinthe | None:
    with redirect_stderr(io.StringIO()), suppress(ErreurFichier):
        return Labyrinthe(texte)
    return None


def solution_de(texte: str) -> Labyrinthe | None:
    laby = lire(texte)
    chemin = laby and laby.plus_court_chemin()
    return lire(laby.texte(chemin).translate(POINTS_VISIBLES)) if laby and chemin else None


def montre_un_chemin(laby: Labyrinthe) -> bool:
    """Les points suffisent pour sortir, et l'on pourrait aussi marcher sur des espaces."""
    par_les_points = symboles_atteints(laby, en_passant_par=POINT + "HAoCP")
    return {POINT, "A"} <= par_les_points and " " in symboles_atteints(laby)


def symboles_atteints(laby: Labyrinthe, en_passant_par: str = "") -> set[str]:
    cases = laby.grille()
    vues = {laby.depart}
    a_voir = [laby.depart]
    while a_voir:
        for ligne, colonne in set(laby.voisins(a_voir.pop())) - vues:
            if not en_passant_par or cases[ligne][colonne] in en_passant_par:
                vues.add((ligne, colonne))
                a_voir.append((ligne, colonne))
    return {cases[ligne][colonne] for ligne, colonne in vues}
