# Dijkstra : on explore la case
# la moins coûteuse. Cochez tas !
from heapq import heappop, heappush

from labyrinthe import *

speed(40)
laby = load("marais.txt")

parents = {laby.depart: None}
tas = [(0, laby.depart)]
while tas:
    cout, case = heappop(tas)
    etiqueter(case, cout)
    if case in laby.arrivees:
        break
    for v in laby.voisins(case):
        if v not in parents:
            parents[v] = case
            total = cout + laby.cout(v)
            heappush(tas, (total, v))
    colorier(case, "bleu")

chemin = []
while case is not None:
    chemin.insert(0, case)
    case = parents[case]
suivre(chemin)
fin()
