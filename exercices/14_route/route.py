from labyrinthe import *


def faire_un_pas(lettre: str) -> None:
    """Avance d'une case vers le nord, l'est, le sud ou l'ouest : "n", "e", "s" ou "o"."""
    # À vous : tournez d'abord le marcheur.
    avancer()


def suivre_la_route(route: str) -> None:
    """Fait un pas pour chaque lettre de la route."""
    # À vous : ceci ne suit que la première.
    faire_un_pas(route[0])


if __name__ == "__main__":
    speed(30)
    load("jardin.txt")
    suivre_la_route("eessoosseeeeee")
    fin()
