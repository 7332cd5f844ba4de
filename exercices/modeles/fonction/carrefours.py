from labyrinthe import *


def compter_carrefours(laby: Labyrinthe) -> int:
    """Renvoie le nombre de cases qui ont au moins trois voisines."""
    nombre = 0
    # À vous : examinez chaque case.
    return nombre


if __name__ == "__main__":
    print(compter_carrefours(load("place.txt")))
