from labyrinthe import *


def est_libre(grille: list, ligne: int, colonne: int) -> bool:
    """Renvoie True si la case est dans la grille, et n'est pas un mur."""
    if 0 <= ligne < len(grille) and 0 <= colonne < len(grille[0]):
        return grille[ligne][colonne] != "*"
    return False


def compter_les_voisines(grille: list, ligne: int, colonne: int) -> int:
    """Renvoie le nombre de cases libres qui touchent celle-ci par un côté."""
    voisines = 0
    for vers_le_bas, vers_la_droite in [(-1, 0), (0, 1), (1, 0), (0, -1)]:
        if est_libre(grille, ligne + vers_le_bas, colonne + vers_la_droite):
            voisines = voisines + 1
    return voisines


def compter_les_impasses(grille: list) -> int:
    """Renvoie le nombre de cases libres qui ont exactement une voisine libre."""
    impasses = 0
    for ligne in range(len(grille)):
        for colonne in range(len(grille[0])):
            if est_libre(grille, ligne, colonne):
                voisines = compter_les_voisines(grille, ligne, colonne)
                etiqueter((ligne, colonne), voisines)
                if voisines == 1:
                    colorier((ligne, colonne), "orange")
                    impasses = impasses + 1
    return impasses


if __name__ == "__main__":
    speed(30)
    grille = load("../exercices/17_impasses/quartier.txt").grille()
    print(compter_les_impasses(grille))
