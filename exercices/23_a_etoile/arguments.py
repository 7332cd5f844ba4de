"""Les appels que fait le vérificateur. Ce fichier ne va pas dans le kit."""

from labyrinthe import Labyrinthe


def arguments_de_estimer(laby: Labyrinthe) -> list:
    """Quelques labyrinthes suffisent : dans un sens, dans l'autre, en croix, et sur place."""
    if laby.nb_lignes != 11:
        return []
    a, b = laby.depart, laby.arrivees[0]
    paires = [(a, b), (b, a), ((a[0], b[1]), (b[0], a[1])), (a, a)]
    return [tuple(f"estimer({case}, {arrivee})" for case, arrivee in paires)]
