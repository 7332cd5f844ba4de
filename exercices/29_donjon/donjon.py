from collections import deque

from labyrinthe import *


def etats_suivants(laby: Labyrinthe, etat: tuple) -> list:
    """Renvoie les états (case, a_la_cle) où l'on peut se trouver un pas plus tard."""
    case, a_la_cle = etat
    suivants = []
    for voisine in laby.voisins(case):
        # À vous : tenez compte des portes et des clés.
        suivants.append((voisine, a_la_cle))
    return suivants


def remonter(meres: dict, etat: tuple) -> list:
    """Renvoie les cases du chemin qui mène du départ à cet état."""
    chemin = []
    while etat is not None:
        chemin.append(etat[0])
        etat = meres[etat]
    return chemin[::-1]


def chemin_le_plus_court(laby: Labyrinthe) -> list:
    """Renvoie les cases d'un plus court chemin de D à A, ou None s'il n'y en a pas."""
    depart = (laby.depart, False)
    meres = {depart: None}
    file = deque([depart])
    # À vous : ceci ne traite que le premier état.
    etat = file.popleft()
    for case, _ in etats_suivants(laby, etat):
        colorier(case, "bleu")
    return remonter(meres, etat)


if __name__ == "__main__":
    speed(50)
    laby = load("donjon.txt")
    chemin = chemin_le_plus_court(laby)
    if chemin is None:
        print("Il n'y a pas de chemin.")
    else:
        suivre(chemin)
        fin()
