"""Les appels que fait le vérificateur. Ce fichier ne va pas dans le kit."""

from labyrinthe import Labyrinthe


def arguments_de_carte_des_distances(laby: Labyrinthe) -> list:
    return [(laby.depart,), (laby.arrivees[0],)]
