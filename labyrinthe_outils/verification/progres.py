"""Mesure, de 0 à 1, jusqu'où est allé un script qui a manqué un essai."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Iterable

from labyrinthe_outils.commun.porte import Case, Grille


def pas_restants(grille: Grille) -> dict[Case, int]:
    """Le moins de pas qui mène de chaque case à une sortie ; n'y sont que celles qui en ont une."""
    precedentes = defaultdict(list)  # à cause des sens uniques, ce ne sont pas les voisines
    for ligne in range(grille.nb_lignes):
        for colonne in range(grille.nb_colonnes):
            if grille.lignes[ligne][colonne] != "*":
                for voisine in grille.voisines((ligne, colonne)):
                    precedentes[voisine].append((ligne, colonne))
    restants = dict.fromkeys(grille.arrivees(), 0)
    file = deque(restants)
    while file:
        case = file.popleft()
        for precedente in precedentes[case]:
            if precedente not in restants:
                restants[precedente] = restants[case] + 1
                file.append(precedente)
    return restants


def part_du_chemin(grille: Grille, cases: Iterable[Case]) -> float:
    """La part du chemin qui est faite, sur celle de ces cases qui est la plus près d'une sortie."""
    restants = pas_restants(grille)
    au_depart = restants.get(grille.depart)
    if not au_depart:
        return 0.0
    reste = min((restants[case] for case in cases if case in restants), default=au_depart)
    return max(0.0, 1 - reste / au_depart)


def ressemblance(attendues: set[Case], obtenues: set[Case]) -> float:
    """Une case en trop compte autant qu'une case qui manque."""
    return len(attendues & obtenues) / max(1, len(attendues | obtenues))
