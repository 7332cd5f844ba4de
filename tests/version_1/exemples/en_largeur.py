# En largeur : on explore
# la case la plus ancienne.
from labyrinthe import *

speed(75)
laby = aleatoire(14, 10, graine=7, boucles=25)
load(laby)

parents = {laby.depart: None}
frontiere = [laby.depart]
while frontiere:
    case = frontiere.pop(0)  # file
    colorier(case, "bleu")
    if case in laby.arrivees:
        break
    for voisine in laby.voisins(case):
        if voisine not in parents:
            parents[voisine] = case
            frontiere.append(voisine)
            colorier(voisine, "orange")

chemin = []
while case is not None:
    chemin.insert(0, case)
    case = parents[case]
suivre(chemin)
fin()
