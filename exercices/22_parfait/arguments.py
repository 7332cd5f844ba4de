"""Les appels que fait le vérificateur. Ce fichier ne va pas dans le kit."""

from labyrinthe import Labyrinthe


def arguments_de_a_un_cycle(laby: Labyrinthe) -> list:
    return [("graphe = construire_le_graphe(laby)", "a_un_cycle(graphe)")]


def arguments_de_est_parfait(laby: Labyrinthe) -> list:
    return [("graphe = construire_le_graphe(laby)", "est_parfait(graphe)")]
