from labyrinthe import *


def resoudre(source: str, cible: str) -> bool:
    """Écrit dans cible le labyrinthe source, avec des points sur le chemin le moins coûteux.

    Renvoie True ; s'il n'y a aucun chemin, n'écrit rien et renvoie False.
    """
    with open(source, encoding="utf-8") as fichier:
        lignes = fichier.read().splitlines()
    print("\n".join(lignes))
    # À vous : cherchez le chemin, puis écrivez le fichier cible.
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
    montrer("gue.txt")
