"""Les appels que fait le vérificateur. Ce fichier ne va pas dans le kit."""

from random import Random

from labyrinthe import Labyrinthe

CASES_MAX = 8


def arguments_de_les_plus_frequentees(laby: Labyrinthe) -> list:
    """Quelques cases, dont les comptes vont de 1 à 4 : les égalités sont fréquentes."""
    hasard = Random(laby.texte()).random
    cases = (laby.plus_court_chemin() or [laby.depart])[:CASES_MAX]
    return [({case: 1 + int(4 * hasard()) for case in cases},), ({laby.depart: 1},)]
