"""Les appels que fait le vérificateur. Ce fichier ne va pas dans le kit."""

from labyrinthe import Labyrinthe


def ailleurs(laby: Labyrinthe) -> tuple:
    """Des commandes qui déplacent le marcheur, et les pas qu'il a ensuite devant lui."""
    vers_l_est = laby.arrivees[0][1] - laby.depart[1]
    vers_le_sud = laby.arrivees[0][0] - laby.depart[0]
    choix = [(("tourner_droite()",), vers_le_sud)]
    if vers_l_est > 0:
        choix.append((("avancer()", "tourner_gauche()", "tourner_gauche()"), 1))
    if vers_le_sud > 0:
        choix.append((("tourner_droite()", "avancer()"), vers_le_sud - 1))
    return choix[(vers_l_est + vers_le_sud) % len(choix)]


def arguments_de_aller_au_mur(laby: Labyrinthe) -> list:
    debut, _ = ailleurs(laby)
    return [("aller_au_mur()",), (*debut, "aller_au_mur()")]


def arguments_de_avancer_au_plus(laby: Labyrinthe) -> list:
    """Vers l'est : aucun pas, la moitié, le reste, puis trop. D'ailleurs : un de trop."""
    pas = laby.arrivees[0][1] - laby.depart[1]
    debut, devant = ailleurs(laby)
    a_la_suite = [f"avancer_au_plus({n})" for n in (0, pas // 2, pas - pas // 2, 3)]
    return [tuple(a_la_suite), (*debut, f"avancer_au_plus({devant + 1})")]
