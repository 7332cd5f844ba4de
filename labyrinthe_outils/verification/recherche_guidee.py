"""Le critère « guidee » : une recherche n'examine pas plus de cases que ne peut le faire A*."""

from __future__ import annotations

import math
from collections.abc import Iterator
from contextlib import contextmanager
from heapq import heappop, heappush
from typing import Any

from labyrinthe import Labyrinthe
from labyrinthe_outils.commun.porte import Case
from labyrinthe_outils.verification.espion import Espion
from labyrinthe_outils.verification.modele import Critere

GUIDEE = Critere("guidee", "N'examine pas plus de cases que A*")


@contextmanager
def cases_examinees(fichier: str) -> Iterator[set[Case]]:
    """Recueille les cases dont le programme demande les voisines."""
    examinees: set[Case] = set()

    def relever(voisins: Any, laby: Labyrinthe, case: Any) -> Any:
        reponse = voisins(laby, case)
        examinees.add((case[0], case[1]))
        return reponse

    with Espion(fichier).membres(["voisins"], relever):
        yield examinees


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


def faute_de_guidage(examinees: int, permises: int) -> str:
    if examinees <= permises:
        return ""
    return (
        f"la recherche examine {examinees} cases, et A* au plus {permises}.\n"
        "Choisissez la case dont le total, plus l'estimation du reste, est le plus petit."
    )
