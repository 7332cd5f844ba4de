from heapq import heappop, heappush

from labyrinthe import *


def remonter(meres: dict, case: tuple) -> list:
    """Renvoie le chemin de D à cette case, et le colorie."""
    chemin = []
    while case is not None:
        chemin.append(case)
        colorier(case, "jaune")
        case = meres[case]
    return chemin[::-1]


def estimer(case: tuple, arrivee: tuple) -> int:
    """Renvoie la distance de Manhattan entre ces deux cases."""
    return abs(case[0] - arrivee[0]) + abs(case[1] - arrivee[1])


def chercher(laby: Labyrinthe, poids: int) -> list:
    """Renvoie le chemin le moins coûteux de D à A, ou None s'il n'y en a pas."""
    arrivee = laby.arrivees[0]
    totaux = {laby.depart: 0}
    meres = {laby.depart: None}
    attente = [(0, laby.depart)]
    while attente:
        _, case = heappop(attente)
        if case == arrivee:
            return remonter(meres, case)
        colorier(case, "bleu")
        for voisine in laby.voisins(case):
            total = totaux[case] + laby.cout(voisine)
            if voisine not in totaux or total < totaux[voisine]:
                totaux[voisine] = total
                meres[voisine] = case
                heappush(attente, (total + poids * estimer(voisine, arrivee), voisine))
    return None


def dijkstra(laby: Labyrinthe) -> list:
    return chercher(laby, poids=0)


def a_etoile(laby: Labyrinthe) -> list:
    return chercher(laby, poids=1)


if __name__ == "__main__":
    speed(60)
    comparer("../exercices/23_a_etoile/prairie.txt", dijkstra, a_etoile)
