from labyrinthe import *


def resoudre(source: str, cible: str) -> bool:
    """Écrit dans cible le labyrinthe source, avec des points sur un chemin."""
    laby = Labyrinthe.lire(source)
    print(laby.texte())
    # À vous : cherchez le chemin, puis écrivez le fichier cible.
    return False


if __name__ == "__main__":
    print(resoudre("deux_routes.txt", "solution.txt"))
