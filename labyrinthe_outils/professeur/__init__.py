"""La fenêtre du professeur : les outils de la commande « labyrinthe », sans terminal."""

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.commun.porte import creer_racine


def ouvrir() -> None:
    try:
        racine = creer_racine()
    except ErreurLabyrinthe as erreur:
        autrement = "Les mêmes outils existent dans un terminal : python -m labyrinthe_outils -h"
        raise SystemExit(f"Erreur : {erreur}\n{autrement}") from None
    from labyrinthe_outils.professeur.fenetre import Pupitre  # tkinter est bien là

    Pupitre(racine).animer()
