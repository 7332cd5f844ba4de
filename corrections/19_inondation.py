from labyrinthe import *


def est_seche(grille: list, ligne: int, colonne: int) -> bool:
    """Renvoie True si la case est dans la grille, et n'est ni un mur ni de l'eau."""
    if 0 <= ligne < len(grille) and 0 <= colonne < len(grille[0]):
        return grille[ligne][colonne] not in "*~"
    return False


def inonder(grille: list, ligne: int, colonne: int) -> int:
    """Écrit "~" dans les cases que l'eau atteint depuis celle-ci, et renvoie leur nombre."""
    if not est_seche(grille, ligne, colonne):
        return 0
    grille[ligne][colonne] = "~"
    colorier((ligne, colonne), "bleu")
    au_nord = inonder(grille, ligne - 1, colonne)
    a_l_est = inonder(grille, ligne, colonne + 1)
    au_sud = inonder(grille, ligne + 1, colonne)
    a_l_ouest = inonder(grille, ligne, colonne - 1)
    return 1 + au_nord + a_l_est + au_sud + a_l_ouest


def compter_les_regions(grille: list) -> int:
    """Renvoie le nombre de régions que les murs séparent."""
    regions = 0
    for ligne in range(len(grille)):
        for colonne in range(len(grille[0])):
            if inonder(grille, ligne, colonne) > 0:
                regions += 1
    return regions


if __name__ == "__main__":
    speed(30)
    laby = load("../exercices/19_inondation/caves.txt")
    print(inonder(laby.grille(), 1, 1))
    print(compter_les_regions(laby.grille()))
