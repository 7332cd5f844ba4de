from labyrinthe import *


def lire(source: str) -> list:
    """Étape 1 : renvoie la grille, une liste de listes de caractères."""
    with open(source, encoding="utf-8") as fichier:
        lignes = fichier.read().splitlines()
    # À vous : changez chaque ligne en une liste.
    return lignes


def trouver_depart(grille: list) -> tuple:
    """Étape 1 : renvoie la case (ligne, colonne) de D."""
    # À vous.
    return (0, 0)


def voisines(grille: list, case: tuple) -> list:
    """Étape 2 : renvoie les cases qui touchent celle-ci et ne sont pas des murs."""
    # À vous.
    return []


def explorer(grille: list, depart: tuple) -> dict:
    """Étape 3 : renvoie l'arbre, un dictionnaire qui donne la mère de chaque case vue."""
    parents = {depart: None}
    # À vous : faites pousser l'arbre jusqu'à un A.
    return parents


def resoudre(source: str, cible: str) -> bool:
    """Étape 4 : écrit dans cible le labyrinthe source, avec des points sur un chemin direct.

    Renvoie True ; s'il n'y a aucun chemin, n'écrit rien et renvoie False.
    """
    grille = lire(source)
    parents = explorer(grille, trouver_depart(grille))
    print("Cases dans l'arbre :", len(parents))
    # À vous : remontez d'un A jusqu'à la racine, puis écrivez le fichier cible.
    return False


def montrer(source: str) -> None:
    """Affiche le labyrinthe, puis colorie les cases où resoudre() a mis un point."""
    speed(100)
    load(source)
    if not resoudre(source, "solution.txt"):
        print("resoudre() ne trouve pas de chemin.")
        return
    with open("solution.txt", encoding="utf-8") as fichier:
        lignes = fichier.readlines()
    for i, ligne in enumerate(lignes):
        for j, symbole in enumerate(ligne):
            if symbole == ".":
                colorier((i, j), "vert")


if __name__ == "__main__":
    montrer("petit.txt")
