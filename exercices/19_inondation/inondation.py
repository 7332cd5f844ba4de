from labyrinthe import *


def est_seche(grille: list, ligne: int, colonne: int) -> bool:
    """Renvoie True si la case est dans la grille, et n'est ni un mur ni de l'eau."""
    if 0 <= ligne < len(grille) and 0 <= colonne < len(grille[0]):
        return grille[ligne][colonne] not in "*~"
    return False


def inonder(grille: list, ligne: int, colonne: int) -> int:
    """Écrit "~" dans les cases que l'eau atteint depuis celle-ci, et renvoie leur nombre."""
    # À vous : le cas d'arrêt.
    grille[ligne][colonne] = "~"
    colorier((ligne, colonne), "bleu")
    # À vous : les quatre voisines.
    return 1


def compter_les_regions(grille: list) -> int:
    """Renvoie le nombre de régions que les murs séparent."""
    # À vous.
    return 0


if __name__ == "__main__":
    speed(30)
    laby = load("caves.txt")
    print(inonder(laby.grille(), 1, 1))
