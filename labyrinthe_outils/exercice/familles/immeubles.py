"""La famille des labyrinthes à étages, et les erreurs d'ascenseur qu'elle met en évidence."""

from __future__ import annotations

from labyrinthe_outils.exercice.familles.plans import avec_boucles, cellule_au_hasard
from labyrinthe_outils.exercice.familles.terrains import (
    eboulis,
    percer_l_enceinte,
    poser_les_lettres,
)
from labyrinthe_outils.exercice.generation import Plan

TAILLE_D_UN_ETAGE_IMMENSE = (14, 10)
ETAGES_D_UN_IMMENSE = 5


def tenter_par_un_trou(plan: Plan, colonne: int) -> None:
    """D et A sont tout près l'un de l'autre dans le fichier, de part et d'autre des « === »."""
    percer_l_enceinte(plan, colonne)
    plan[plan.hauteur - 2, colonne] = "D"
    plan[plan.hauteur + 1, colonne] = "A"


def tenter_par_un_ascenseur(plan: Plan, ligne: int, colonne: int) -> None:
    """Près de D, un H ; près de A, tout en haut, d'autres H qui ne lui sont pas reliés.

    Ils sont décalés d'une ligne ou, s'il y a un étage entre eux, juste au-dessus.
    """
    en_haut = ligne + (plan.etages - 1) * plan.hauteur
    plan[ligne, colonne] = "H"
    plan[ligne, colonne + 1] = "D"
    plan[en_haut - 1, colonne] = "H"
    plan[en_haut, colonne] = "H" if plan.etages > 2 else " "
    plan[en_haut + 1, colonne] = "H"
    plan[en_haut, colonne + 1] = "A"


def poser_une_cage(plan: Plan, ligne: int, colonne: int) -> None:
    """Un ascenseur qui dessert tous les étages."""
    for etage in range(plan.etages):
        plan[etage * plan.hauteur + ligne, colonne] = "H"


def poser_un_cas_d_ascenseur(plan: Plan, largeur: int, hauteur: int) -> None:
    """Une cage dans l'enceinte, ou un faux raccourci, avec ou sans un vrai à côté."""
    ligne = cellule_au_hasard(plan, hauteur)
    colonne = cellule_au_hasard(plan, largeur)
    variante = (largeur + hauteur) % 3
    if variante == 0:
        poser_une_cage(plan, 0, colonne)
        plan[1, colonne] = "A"
        plan[1 - plan.hauteur, colonne] = "D"
        return
    tenter_par_un_ascenseur(plan, ligne, colonne)
    if variante == 1:
        poser_une_cage(plan, ligne - 1, colonne)


def etages(largeur: int, hauteur: int, graine: int) -> str:
    """Deux étages, ou trois s'il y a la place ; une fois sur deux, un cas qu'on oublie."""
    spacieux = largeur > 2
    nb_etages = 3 if spacieux and graine % 3 != 0 else 2
    plan = avec_boucles(largeur, hauteur, graine, nb_etages)
    plan.relier_les_etages(1 + largeur // 3)
    if graine % 4 == 2:
        tenter_par_un_trou(plan, cellule_au_hasard(plan, largeur))
    elif graine % 4 == 3 and spacieux:
        poser_un_cas_d_ascenseur(plan, largeur, hauteur)
    else:
        poser_les_lettres(plan, largeur, hauteur, graine)
    isole = "H" if spacieux else ""
    plan.semer(isole + eboulis(plan, 2 * largeur))
    return plan.texte()


def etages_immenses(graine: int) -> str:
    """Du rez-de-chaussée au dernier étage, puis l'inverse."""
    plan = Plan(*TAILLE_D_UN_ETAGE_IMMENSE, graine, etages=ETAGES_D_UN_IMMENSE, methode="prim")
    plan[1, 1], plan[-2, -2] = ("D", "A") if graine % 2 == 0 else ("A", "D")
    plan.relier_les_etages(1)
    return plan.texte()
