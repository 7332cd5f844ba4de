from collections import deque

from labyrinthe import *


def carte_des_distances(laby: Labyrinthe, origine: tuple) -> dict:
    """Associe à chaque case accessible son plus petit nombre de pas depuis l'origine."""
    distances = {origine: 0}
    file = deque([origine])
    while file:
        case = file.popleft()
        etiqueter(case, distances[case])
        colorier(case, "bleu")
        for voisine in laby.voisins(case):
            if voisine not in distances:
                distances[voisine] = distances[case] + 1
                file.append(voisine)
    return distances


if __name__ == "__main__":
    speed(30)
    laby = load("../exercices/20_distances/parc.txt")
    distances = carte_des_distances(laby, laby.depart)
    print("La sortie est à", distances[laby.arrivees[0]], "pas.")
