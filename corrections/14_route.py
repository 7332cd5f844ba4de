from labyrinthe import *


def faire_un_pas(lettre: str) -> None:
    """Avance d'une case vers le nord, l'est, le sud ou l'ouest : "n", "e", "s" ou "o"."""
    while orientation()[0] != lettre:
        tourner_droite()
    avancer()
    etiqueter(position(), lettre)


def suivre_la_route(route: str) -> None:
    """Fait un pas pour chaque lettre de la route."""
    for lettre in route:
        faire_un_pas(lettre)


if __name__ == "__main__":
    speed(30)
    load("../exercices/14_route/jardin.txt")
    suivre_la_route("eessoosseeeeeennoonneeeessssee")
    fin()
