from labyrinthe import *


def sortir() -> None:
    """Conduit le marcheur sur la sortie, sans est_A()."""
    pas = 0
    while not mur_devant():
        avancer()
        pas = pas + 1
        etiqueter(position(), pas)
    tourner_droite()
    for _ in range(pas):
        avancer()


if __name__ == "__main__":
    speed(20)
    load("../exercices/12_equerre/equerre.txt")
    sortir()
    fin()
