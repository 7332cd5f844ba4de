"""Les appels que fait le vérificateur. Ce fichier ne va pas dans le kit."""

from random import Random

from labyrinthe import Labyrinthe

CASES_MAX = 5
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


def arguments_de_compter_les_passages(laby: Labyrinthe) -> list:
    return [(*depart(laby), "compter_les_passages()")]


def arguments_de_les_plus_frequentees(laby: Labyrinthe) -> list:
    """Quelques cases, souvent à égalité ; ou bien plus de mille, avec de gros comptes."""
    if laby.nb_lignes * laby.nb_colonnes > IMMENSE:
        cases = "[(i, j) for i in range(laby.nb_lignes) for j in range(laby.nb_colonnes)]"
        passages = "{c: c[0] * c[1] for c in cases if not laby.est_mur(c)}"
        return [(f"cases = {cases}", f"passages = {passages}", "les_plus_frequentees(passages)")]
    hasard = Random(laby.texte()).random
    cases = (laby.plus_court_chemin() or [laby.depart])[:CASES_MAX]
    choix = [{case: 1 + int(4 * hasard()) for case in cases}, {laby.depart: 1}]
    return [(f"passages = {passages}", "les_plus_frequentees(passages)") for passages in choix]
