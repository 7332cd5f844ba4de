# En profondeur : on explore la case
# la plus récente. Cochez pile !
from labyrinthe import *

speed(35)
laby = aleatoire(  # 7 cellules sur 5
    7, 5, graine=10, boucles=6
)
load(laby)

parents = {laby.depart: None}
pile = [laby.depart]
while pile:
    case = pile.pop()
    if case in laby.arrivees:
        break
    for v in laby.voisins(case):
        if v not in parents:
            parents[v] = case
            pile.append(v)
    colorier(case, "bleu")

chemin = []
while case is not None:
    chemin.insert(0, case)
    case = parents[case]
suivre(chemin)
fin()
