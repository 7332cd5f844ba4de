from labyrinthe import *


def compter_carrefours(laby: Labyrinthe) -> int:
    """Renvoie le nombre de cases qui ont au moins trois voisines."""
    nombre = 0
    for ligne in range(laby.nb_lignes):
        for colonne in range(laby.nb_colonnes):
            case = (ligne, colonne)
            if not laby.est_mur(case) and len(laby.voisins(case)) >= 3:
                nombre += 1
    return nombre


if __name__ == "__main__":
    print(compter_carrefours(load("place.txt")))
