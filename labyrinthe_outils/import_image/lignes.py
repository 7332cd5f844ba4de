"""Un masque écrit comme le texte d'un labyrinthe, avec une case par pixel."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import groupby

from PIL import Image

from labyrinthe_outils.import_image.masques import NIVEAUX, VIDE, Pixel, rangees

SYMBOLE_DU_NIVEAU = b"".join(b" " if niveau == VIDE else b"*" for niveau in NIVEAUX)
SEGMENT_LIBRE = re.compile(rb"[^*]+")


def en_lignes(murs: Image.Image) -> list[str]:
    return [rangee.translate(SYMBOLE_DU_NIVEAU).decode() for rangee in rangees(murs)]


def placer(symbole: str, pixel: Pixel, lignes: list[str]) -> None:
    x, y = pixel
    lignes[y] = lignes[y][:x] + symbole + lignes[y][x + 1 :]


def sans_repetition(lignes: Sequence[str]) -> list[str]:
    return [ligne for ligne, _ in groupby(lignes)]


def en_colonnes(lignes: Sequence[str]) -> list[str]:
    return ["".join(colonne) for colonne in zip(*lignes)]


def inonder(lignes: Sequence[str], sources: Sequence[Pixel]) -> bytes:
    """Toutes les cases, après avoir muré, segment par segment, celles qu'atteignent les sources."""
    cases = [bytearray(ligne.encode()) for ligne in lignes]
    a_voir = list(sources)
    while a_voir:
        x, y = a_voir.pop()
        ligne = cases[y]
        segment = SEGMENT_LIBRE.match(ligne, x)
        if segment is None:
            continue
        debut = ligne.rfind(b"*", 0, x) + 1
        fin = segment.end()
        ligne[debut:fin] = b"*" * (fin - debut)
        for rang in (y - 1, y + 1):
            if 0 <= rang < len(cases):
                voisins = SEGMENT_LIBRE.finditer(cases[rang], debut, fin)
                a_voir += [(voisin.start(), rang) for voisin in voisins]
    return b"".join(cases)
