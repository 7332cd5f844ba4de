from labyrinthe import *

PAS = {"nord": (-1, 0), "est": (0, 1), "sud": (1, 0), "ouest": (0, -1)}


def case_devant() -> tuple:
    ligne, colonne = position()
    dl, dc = PAS[orientation()]
    return (ligne + dl, colonne + dc)


def chercher_du_nouveau(visitees: set) -> bool:
    """Tourne le marcheur vers une case libre jamais visitée, s'il y en a une."""
    for _ in range(4):
        if not mur_devant() and case_devant() not in visitees:
            return True
        tourner_droite()
    return False


speed(60)
load("../exercices/05_ilots/ilot.txt")

visitees = {position()}
pile = []  # les cases par lesquelles on est venu
while not est_A():
    if chercher_du_nouveau(visitees):
        pile.append(position())
        avancer()
        visitees.add(position())
    else:
        precedente = pile.pop()
        while case_devant() != precedente:
            tourner_droite()
        avancer()

fin()
