"""Les appels que fait le vérificateur. Ce fichier ne va pas dans le kit."""

from labyrinthe import Labyrinthe


def arguments_de_inonder(laby: Labyrinthe) -> list:
    """Hors de la grille ; sur un mur ; depuis D, deux fois ; puis depuis A."""
    mur = (0, laby.nb_colonnes - 1)
    cases = [(-1, 1), mur, laby.depart, laby.depart, laby.arrivees[0]]
    appels = [f"inonder(grille, {ligne}, {colonne})" for ligne, colonne in cases]
    return [("grille = laby.grille()", *appels, "[''.join(ligne) for ligne in grille]")]
