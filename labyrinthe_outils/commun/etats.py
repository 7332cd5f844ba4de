"""L'état à dessiner d'un labyrinthe qu'aucun programme ne parcourt."""

from labyrinthe_outils.commun.porte import Etat, Grille, Journal, Lieu

NULLE_PART = Lieu("", 0)


def etat_vierge(grille: Grille) -> Etat:
    return Etat(Journal(grille, NULLE_PART))
