"""Les appels que fait le vérificateur. Ce fichier ne va pas dans le kit."""

from labyrinthe import Labyrinthe


def breches(laby: Labyrinthe) -> list:
    """Les cases libres du bord."""
    bas = laby.nb_lignes - 1
    droite = laby.nb_colonnes - 1
    bord = [(ligne, colonne) for ligne in (0, bas) for colonne in range(droite + 1)]
    bord += [(ligne, colonne) for ligne in range(1, bas) for colonne in (0, droite)]
    return [case for case in bord if not laby.est_mur(case)]


def arguments_de_est_libre(laby: Labyrinthe) -> list:
    ligne, colonne = laby.depart
    dehors = [(ligne - laby.nb_lignes, colonne), (ligne, colonne - laby.nb_colonnes)]
    dehors += [(laby.nb_lignes, colonne), (ligne, laby.nb_colonnes)]
    return [laby.depart, laby.arrivees[0], (ligne - 1, colonne), *dehors, *breches(laby)[-1:]]


def arguments_de_compter_les_voisines(laby: Labyrinthe) -> list:
    return [laby.depart, *breches(laby)]
