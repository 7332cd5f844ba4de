from labyrinthe import *


def descendre_une_marche() -> None:
    avancer()
    avancer()
    tourner_droite()
    avancer()
    avancer()
    tourner_gauche()


speed(30)
load("../exercices/01_premiers_pas/escalier.txt")

for _ in range(4):
    descendre_une_marche()
avancer()
avancer()

fin()
