# La file contre la pile. Appuyez
# sur V, et cochez frontiere.
from labyrinthe import *


def explorer(laby: Labyrinthe, bout: int) -> None:
    distance = {laby.depart: 0}
    frontiere = [laby.depart]
    while frontiere:
        case = frontiere.pop(bout)
        for v in laby.voisins(case):
            if v not in distance:
                distance[v] = distance[case] + 1
                frontiere.append(v)
        etiqueter(case, distance[case])
        colorier(case, "bleu")
        if case in laby.arrivees:
            return


def en_largeur(laby: Labyrinthe) -> None:
    explorer(laby, 0)


def en_profondeur(laby: Labyrinthe) -> None:
    explorer(laby, -1)


speed(40)
laby = aleatoire(7, 7, graine=10, boucles=10)
comparer(laby, en_largeur, en_profondeur)
