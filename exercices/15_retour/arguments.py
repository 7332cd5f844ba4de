"""Les appels que fait le vérificateur. Ce fichier ne va pas dans le kit."""

from labyrinthe import Labyrinthe

DIRECTIONS = {(-1, 0): "nord", (0, 1): "est", (1, 0): "sud", (0, -1): "ouest"}
PAS_MAX = 12
IMMENSE = 2000  # cases
DEPARTS = [
    (),
    ("tourner_droite()",),
    ("tourner_gauche()", "tourner_gauche()"),
    ("tourner_gauche()",),
]


def depart(laby: Labyrinthe) -> tuple:
    """D'un labyrinthe à l'autre, le marcheur regarde ailleurs."""
    return DEPARTS[sum(laby.arrivees[0]) % len(DEPARTS)]


def arguments_de_un_pas_main_droite(laby: Labyrinthe) -> list:
    """Trois pas à la suite."""
    return [(*depart(laby), *["un_pas_main_droite()", "position()"] * 3, "orientation()")]


def arguments_de_aller(laby: Labyrinthe) -> list:
    return [(*depart(laby), "aller()")]


def trajet_de(cases: list) -> list:
    return [DIRECTIONS[b[0] - a[0], b[1] - a[1]] for a, b in zip(cases, cases[1:])]


def scenario(cases: list, trajet: object) -> tuple:
    marche = f"suivre({cases})", "tourner_gauche()"
    return (
        *marche,
        f"trajet = {trajet}",
        "revenir(trajet)",
        "position()",
        "trajet  # il ne doit pas avoir changé",
    )


def arguments_de_revenir(laby: Labyrinthe) -> list:
    """Vers la sortie, avec un pas en arrière pour finir ; un trajet vide ; parfois un très long."""
    chemin = (laby.plus_court_chemin() or [])[:PAS_MAX]
    if not chemin:
        return []
    if laby.nb_lignes * laby.nb_colonnes > IMMENSE:
        a, b, c = chemin[:3]
        trajet = f"{trajet_de([a, b])} + {trajet_de([b, c, b])} * 510 + {trajet_de([b, c])}"
        return [scenario([a, b, c], trajet)]
    cases = [*chemin, chemin[-2]] if len(chemin) > 3 else chemin
    return [scenario(cases, trajet_de(cases)), scenario(chemin[:1], [])]
