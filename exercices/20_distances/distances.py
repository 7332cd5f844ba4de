from collections import deque

from labyrinthe import *


def carte_des_distances(laby: Labyrinthe, origine: tuple) -> dict:
    """Associe à chaque case accessible son plus petit nombre de pas depuis l'origine."""
    distances = {origine: 0}
    file = deque([origine])
    # À vous : ceci ne traite que la première case.
    case = file.popleft()
    etiqueter(case, distances[case])
    colorier(case, "bleu")
    return distances


if __name__ == "__main__":
    speed(30)
    laby = load("rond_point.txt")
    print(carte_des_distances(laby, laby.depart))
