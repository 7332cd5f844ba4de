# Algorithme de Dijkstra : on explore
# d'abord la case la moins coûteuse.
from heapq import heappop, heappush

from labyrinthe import *

speed(60)
laby = load("marais.txt")

parents = {laby.depart: None}
frontiere = [(0, laby.depart)]
while frontiere:
    cout, case = heappop(frontiere)
    colorier(case, "bleu")
    if case in laby.arrivees:
        break
    for voisine in laby.voisins(case):
        if voisine not in parents:
            parents[voisine] = case
            total = cout + laby.cout(voisine)
            heappush(frontiere, (total, voisine))

chemin = []
while case is not None:
    chemin.insert(0, case)
    case = parents[case]
suivre(chemin)
fin()
