"""Les appels que fait le vérificateur. Ce fichier ne va pas dans le kit."""

from labyrinthe import Labyrinthe

VERS = {
    (0, 1): (),
    (1, 0): ("tourner_droite()",),
    (0, -1): ("tourner_gauche()", "tourner_gauche()"),
    (-1, 0): ("tourner_gauche()",),
}
DEMI_TOUR = ("tourner_gauche()", "tourner_gauche()")
ESSAYER = ("essayer_le_couloir()", "position()")


def arguments_de_essayer_le_couloir(laby: Labyrinthe) -> list:
    """Un couloir neuf ; le même, repris puis refusé ; un couloir neuf vers une salle marquée."""
    couloir = laby.voisins(laby.depart)[-1]
    debut = ("deposer()", *VERS[couloir[0] - laby.depart[0], couloir[1] - laby.depart[1]])
    trois_fois = (*ESSAYER, *DEMI_TOUR, *ESSAYER, *DEMI_TOUR, *ESSAYER)
    boucle = ("avancer()", "avancer()", "deposer()", *DEMI_TOUR, *ESSAYER)
    return [(*debut, *lignes, "orientation()") for lignes in (ESSAYER, trois_fois, boucle)]
