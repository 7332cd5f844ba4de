"""Les appels que fait le vérificateur. Ce fichier ne va pas dans le kit."""

from labyrinthe import Labyrinthe

LETTRES = {(-1, 0): "n", (0, 1): "e", (1, 0): "s", (0, -1): "o"}


def route_de(cases: list) -> str:
    return "".join(LETTRES[b[0] - a[0], b[1] - a[1]] for a, b in zip(cases, cases[1:]))


def arguments_de_faire_un_pas(laby: Labyrinthe) -> list:
    return [(route_de([laby.depart, voisine]),) for voisine in laby.voisins(laby.depart)]


def arguments_de_suivre_la_route(laby: Labyrinthe) -> list:
    """Jusqu'à la sortie ; puis un pas en arrière ; et une route vide."""
    chemin = laby.plus_court_chemin()
    if not chemin:
        return []
    return [(route_de(chemin),), (route_de([*chemin, chemin[-2]]),), ("",)]
