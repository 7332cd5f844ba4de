"""Les appels que fait le vérificateur. Ce fichier ne va pas dans le kit."""

from labyrinthe import Labyrinthe

LETTRES = {(-1, 0): "n", (0, 1): "e", (1, 0): "s", (0, -1): "o"}
DEPARTS = [
    (),
    ("tourner_droite()",),
    ("tourner_gauche()", "tourner_gauche()"),
    ("tourner_gauche()",),
]
PAS_MAX = 40
GRANDE_GRILLE = 450  # en cases : le vérificateur y permet assez de commandes pour une longue route


def route_de(cases: list) -> str:
    return "".join(LETTRES[b[0] - a[0], b[1] - a[1]] for a, b in zip(cases, cases[1:]))


def depart(laby: Labyrinthe, rang: int) -> tuple:
    """D'un labyrinthe et d'un appel à l'autre, le marcheur regarde ailleurs."""
    return DEPARTS[(laby.arrivees[0][1] + rang) % len(DEPARTS)]


def arguments_de_faire_un_pas(laby: Labyrinthe) -> list:
    lettres = [route_de([laby.depart, voisine]) for voisine in laby.voisins(laby.depart)]
    return [(*depart(laby, i), f'faire_un_pas("{lettre}")') for i, lettre in enumerate(lettres)]


def arguments_de_suivre_la_route(laby: Labyrinthe) -> list:
    """Vers la sortie, puis un pas en arrière ; une route vide ; parfois une très longue."""
    chemin = (laby.plus_court_chemin() or [])[:PAS_MAX]
    if not chemin:
        return []
    routes = [f'"{route_de([*chemin, chemin[-2]])}"', '""']
    if laby.nb_lignes * laby.nb_colonnes > GRANDE_GRILLE:
        routes.append(f'"{route_de([chemin[0], chemin[1], chemin[0]])}" * 510')
    return [(*depart(laby, i), f"suivre_la_route({route})") for i, route in enumerate(routes)]
