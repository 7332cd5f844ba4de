from labyrinthe import *


def est_libre(grille: list, ligne: int, colonne: int) -> bool:
    """Renvoie True si la case est dans la grille, et n'est pas un mur."""
    # À vous.
    return True


def compter_les_voisines(grille: list, ligne: int, colonne: int) -> int:
    """Renvoie le nombre de cases libres qui touchent celle-ci par un côté."""
    # À vous.
    return 0


def compter_les_impasses(grille: list) -> int:
    """Renvoie le nombre de cases libres qui ont exactement une voisine libre."""
    impasses = 0
    # À vous : ceci ne regarde que la ligne 1.
    for colonne in range(len(grille[1])):
        if grille[1][colonne] != "*":
            etiqueter((1, colonne), colonne)
    return impasses


if __name__ == "__main__":
    speed(30)
    grille = load("quartier.txt").grille()
    print(compter_les_impasses(grille))
