"""Les appels que fait le vérificateur. Ce fichier ne va pas dans le kit."""

from labyrinthe import Labyrinthe

DIRECTIONS = {(-1, 0): "nord", (0, 1): "est", (1, 0): "sud", (0, -1): "ouest"}
PAS_MAX = 25


def scenario(cases: list) -> tuple:
    trajet = [DIRECTIONS[b[0] - a[0], b[1] - a[1]] for a, b in zip(cases, cases[1:])]
    marche = f"suivre({cases})", "tourner_gauche()"
    return (*marche, f"trajet = {trajet}", "revenir(trajet)", "position()", "trajet")


def arguments_de_revenir(laby: Labyrinthe) -> list:
    """Vers la sortie, avec un pas en arrière pour finir ; et un trajet vide."""
    chemin = (laby.plus_court_chemin() or [])[:PAS_MAX]
    if not chemin:
        return []
    cases = [*chemin, chemin[-2]] if len(chemin) > 3 else chemin
    return [scenario(cases), scenario(chemin[:1])]
