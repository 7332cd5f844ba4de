from collections import deque

from labyrinthe import *


def etats_suivants(laby: Labyrinthe, etat: tuple) -> list:
    """Renvoie les états (case, a_la_cle) où l'on peut se trouver un pas plus tard."""
    case, a_la_cle = etat
    suivants = []
    for voisine in laby.voisins(case):
        if a_la_cle or voisine not in laby.portes:
            suivants.append((voisine, a_la_cle or voisine in laby.cles))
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
    while file:
        etat = file.popleft()
        case, a_la_cle = etat
        if case in laby.arrivees:
            return remonter(meres, etat)
        colorier(case, "jaune" if a_la_cle else "bleu")
        for suivant in etats_suivants(laby, etat):
            if suivant not in meres:
                meres[suivant] = etat
                file.append(suivant)
    return None


if __name__ == "__main__":
    speed(50)
    laby = load("../exercices/29_donjon/donjon.txt")
    chemin = chemin_le_plus_court(laby)
    if chemin is None:
        print("Il n'y a pas de chemin.")
    else:
        suivre(chemin)
        fin()
