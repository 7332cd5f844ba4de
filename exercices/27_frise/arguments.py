"""Les appels que fait le vérificateur. Ce fichier ne va pas dans le kit."""

from labyrinthe import Labyrinthe

MOTIFS = [[1, 0], [2, 0, 1], [1], [0, 0, 3, 1], [0], [1, 1, 0, 2, 0, 0, 1]]
DEMI_TOUR = ("tourner_gauche()", "tourner_gauche()")


def arguments_de_relever(laby: Labyrinthe) -> list:
    """Rien, puis tout le sentier en deux fois ; ou bien un tas, qu'on relève au retour."""
    pas = laby.arrivees[0][1] - laby.depart[1]
    en_deux_fois = ("relever(0)", f"relever({min(2, pas)})", f"relever({max(0, pas - 2)})")
    return [en_deux_fois, ("deposer()", "deposer()", "avancer()", *DEMI_TOUR, "relever(1)")]


def arguments_de_prolonger(laby: Labyrinthe) -> list:
    """Depuis D, puis depuis la case suivante, avec un autre motif."""
    scenarios = []
    for rang, debut in enumerate([(), ("avancer()",)]):
        motif = MOTIFS[(laby.nb_colonnes + rang) % len(MOTIFS)]
        scenarios.append((*debut, f"motif = {motif}", "prolonger(motif)", "motif"))
    a_la_place = laby.arrivees[0][1] - laby.depart[1] > 1
    return scenarios if a_la_place else scenarios[:1]
