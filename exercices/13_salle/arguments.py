"""Les appels que fait le vérificateur. Ce fichier ne va pas dans le kit."""

from labyrinthe import Labyrinthe


def arguments_de_avancer_au_plus(laby: Labyrinthe) -> list:
    jusqu_au_mur = laby.arrivees[0][1] - laby.depart[1]
    return [(n,) for n in sorted({0, jusqu_au_mur // 2, jusqu_au_mur, jusqu_au_mur + 3})]
