"""Ce que permet le critère « guidee » : pas plus de cases que n'en peut examiner A*."""

from __future__ import annotations

import math
from heapq import heappop, heappush

from labyrinthe import Labyrinthe


def cases_permises(laby: Labyrinthe) -> int:
    """Ce qu'examine A*, avec la distance de Manhattan, s'il tranche au plus mal chaque égalité."""
    chemin = laby.plus_court_chemin()
    meilleur = sum(map(laby.cout, chemin[1:])) if chemin else math.inf
    vues = {laby.depart}
    attente = [(0, laby.depart)]
    permises = 0
    while attente:
        total, case = heappop(attente)
        reste = min(abs(case[0] - a[0]) + abs(case[1] - a[1]) for a in laby.arrivees)
        if total + reste <= meilleur:
            permises += 1
        for voisine in set(laby.voisins(case)) - vues:
            vues.add(voisine)
            heappush(attente, (total + laby.cout(voisine), voisine))
    return permises
