# En largeur : on explore la case
# la plus ancienne. Cochez file !
from labyrinthe import *

speed(35)
laby = aleatoire(  # 7 cellules sur 5
    7, 5, graine=10, boucles=6
)
load(laby)

distance = {laby.depart: 0}
parents = {laby.depart: None}
file = [laby.depart]
while file:
    case = file.pop(0)
    if case in laby.arrivees:
        break
    pas = distance[case]
    for v in laby.voisins(case):
        if v not in parents:
            parents[v] = case
            distance[v] = pas + 1
            file.append(v)
    colorier(case, "bleu")

chemin = []
while case is not None:
    chemin.insert(0, case)
    case = parents[case]
suivre(chemin)
fin()
