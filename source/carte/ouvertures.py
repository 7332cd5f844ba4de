"""Les ouvertures du mur d'enceinte"""

from __future__ import annotations

from itertools import groupby
from typing import TYPE_CHECKING

from source.carte.symboles import MUR, Case

if TYPE_CHECKING:
    from collections.abc import Sequence


def pourtour(hauteur: int, largeur: int) -> list[Case]:
    """Les cases du bord, dans le sens des aiguilles d'une montre ; aucune sans intérieur."""
    if min(hauteur, largeur) < 3:
        return []
    bas = hauteur - 1
    droite = largeur - 1
    return [
        *((0, colonne) for colonne in range(droite)),
        *((ligne, droite) for ligne in range(bas)),
        *((bas, colonne) for colonne in range(droite, 0, -1)),
        *((ligne, 0) for ligne in range(bas, 0, -1)),
    ]


def trouver_les_ouvertures(lignes: Sequence[str]) -> list[Case]:
    """La case du milieu de chaque ouverture ; d'abord celles du haut et de la gauche."""

    def est_un_mur(case: Case) -> bool:
        ligne, colonne = case
        return lignes[ligne][colonne] == MUR

    bord = pourtour(len(lignes), len(lignes[0]))
    murs = [rang for rang, case in enumerate(bord) if est_un_mur(case)]
    if len(murs) <= len(bord) / 2:
        return []  # il n'y a pas de mur d'enceinte
    bord = bord[murs[0] :] + bord[: murs[0]]  # partir d'un mur ne coupe aucune ouverture en deux
    ouvertures = [sorted(cases) for ferme, cases in groupby(bord, est_un_mur) if not ferme]
    milieux = [cases[(len(cases) - 1) // 2] for cases in ouvertures]
    return sorted(milieux, key=lambda case: (0 not in case, case))
