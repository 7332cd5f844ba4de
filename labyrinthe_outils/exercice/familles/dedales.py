"""Les familles de dédales faits de murs et de couloirs seulement, avec ou sans boucle."""

from __future__ import annotations

from labyrinthe_outils.exercice.familles.couloirs import LONGUEUR_IMMENSE
from labyrinthe_outils.exercice.familles.plans import (
    TAILLES_IMMENSES,
    avec_boucles,
    cellule_au_hasard,
    decaler,
    est_une_impasse,
    murer,
    ouvrir_une_salle,
    plan_immense,
    plan_perce,
)
from labyrinthe_outils.exercice.generation import Plan

GRANDE = (30, 20)
TAILLE_DES_GALERIES_IMMENSES = (32, 20)


def aller_ou_retour(largeur: int, hauteur: int, graine: int) -> str:
    """D'une impasse à une autre ; la graine suivante donne le retour.

    En suivant un mur, l'aller et le retour font tout le tour : l'un des deux est forcément long.
    """
    plan = Plan(largeur, hauteur, graine // 2)
    impasses = [case for case in plan.libres() if est_une_impasse(plan, case)]
    depart, arrivee = (impasses[0], impasses[-1]) if graine % 2 else (impasses[-1], impasses[0])
    plan[depart] = "D"
    plan[arrivee] = "A"
    return plan.texte()


def sans_boucle(largeur: int, hauteur: int, graine: int) -> str:
    if (largeur, hauteur) == GRANDE:
        return aller_ou_retour(largeur, hauteur, graine)
    plan = Plan(largeur, hauteur, graine)
    plan.semer("DA")
    return plan.texte()


def sans_boucle_immense(graine: int) -> str:
    return aller_ou_retour(*GRANDE, graine)


def avec_ou_sans_boucle(largeur: int, hauteur: int, graine: int) -> str:
    """Une fois sur deux, des boucles, s'il y a la place."""
    plan = avec_boucles(largeur, hauteur, graine) if graine % 2 else Plan(largeur, hauteur, graine)
    plan.semer("DA")
    return plan.texte()


def parfait_ou_non(largeur: int, hauteur: int, graine: int) -> str:
    """Tour à tour : parfait ; avec une boucle ; coupé ; avec une boucle et une case isolée."""
    a_une_boucle = graine % 2 == 1 and min(largeur, hauteur) > 1
    plan = Plan(largeur, hauteur, graine, boucles=int(a_une_boucle))
    plan.semer("DA")
    if graine % 4 == 2:
        plan.semer("*")
    elif graine % 4 == 3:
        # Il y a alors une arête de moins que de sommets, comme dans un arbre.
        coin = (0, 0) if largeur % 2 == 0 else (-1, -1)
        plan[coin] = "_"
    return decaler(plan.texte(), hauteur % 2)


def immense_avec_ou_sans_boucle(graine: int) -> str:
    return plan_immense(graine, boucles=graine % 2).texte()


def ilots(largeur: int, hauteur: int, graine: int) -> str:
    """Des boucles ; deux fois sur trois une salle ouverte, et parfois la sortie en son milieu."""
    plan = avec_boucles(largeur, hauteur, graine)
    if graine % 3 == 0:
        plan.semer("DA")
    elif graine % 3 == 1:
        milieu = ouvrir_une_salle(plan, largeur, hauteur)
        plan[milieu] = "A"
        plan.semer("D")
    else:
        ouvrir_une_salle(plan, largeur, hauteur)
        plan.semer("DA")
    return plan.texte()


def immense_avec_boucles(graine: int) -> str:
    return plan_immense(graine).texte()


def galeries(largeur: int, hauteur: int, graine: int) -> str:
    """Des boucles ; D et A sont sur des cellules, que séparent des passages d'une case.

    S'il y a la place, une galerie fait le tour : une main posée sur l'enceinte ne mène pas à A.
    """
    plan = plan_perce(largeur, hauteur, graine, part=0.4)
    bas, droite = 2 * hauteur - 1, 2 * largeur - 1
    cellules = [case for case in plan.libres() if case[0] % 2 == case[1] % 2 == 1]
    depart = plan.choisir(cellules)
    if min(largeur, hauteur) > 2:
        for ligne in range(1, bas + 1):
            plan[ligne, 1] = plan[ligne, droite] = " "
        for colonne in range(1, droite + 1):
            plan[1, colonne] = plan[bas, colonne] = " "
        cellules = [(i, j) for i, j in cellules if 1 < i < bas and 1 < j < droite]
        depart = (1, 1) if graine % 2 == 0 else (bas, 1)
    plan[depart] = "D"
    plan[plan.choisir([case for case in cellules if case != depart])] = "A"
    return plan.texte()


def galeries_immenses(graine: int) -> str:
    return galeries(*TAILLE_DES_GALERIES_IMMENSES, graine)


def ouvert(largeur: int, hauteur: int, graine: int) -> str:
    """Une entrée en haut, une sortie en bas."""
    plan = Plan(largeur, hauteur, graine)
    plan[0, cellule_au_hasard(plan, largeur)] = "D"
    plan[-1, cellule_au_hasard(plan, largeur)] = "A"
    return plan.texte()


def ouvert_immense(graine: int) -> str:
    return ouvert(*TAILLES_IMMENSES[graine % 2], graine)


def sort_en_ricochant(texte: str, sens: int) -> bool:
    """Vrai s'il suffit d'aller tout droit, en tournant à chaque mur : 1 à droite, -1 à gauche."""
    lignes = texte.splitlines()
    ligne, colonne = divmod(texte.index("D"), len(lignes[0]) + 1)
    vers_le_sud, vers_l_est = 0, 1
    deja_vus = set()
    while (ligne, colonne, vers_le_sud, vers_l_est) not in deja_vus:
        deja_vus.add((ligne, colonne, vers_le_sud, vers_l_est))
        devant = lignes[ligne + vers_le_sud][colonne + vers_l_est]
        if devant == "A":
            return True
        if devant == "*":
            vers_le_sud, vers_l_est = sens * vers_l_est, -sens * vers_le_sud
        else:
            ligne += vers_le_sud
            colonne += vers_l_est
    return False


def cour(largeur: int, hauteur: int, graine: int, recul: int = 1) -> str | None:
    """Un bâtiment au milieu d'une cour, dont tout le côté est sert de sortie.

    Aucun mur du bâtiment ne touche ceux de la cour : une main posée dessus ne mène pas dehors.
    Les cours d'où l'on sort sans suivre aucun mur sont écartées.
    """
    plan = plan_perce(largeur, hauteur, graine, part=graine % 3 / 4)
    plan[1 + 2 * plan.entier(hauteur), 1 + 2 * plan.entier(largeur)] = "D"
    ligne = 1 + 2 * plan.entier(hauteur)
    colonne = 1 + 2 * plan.entier(largeur)
    portes = [(ligne, 0), (0, colonne), (-1, colonne), (ligne, -1)]
    plan[portes[graine % 4]] = " "
    allee = " " * (2 * largeur + 1)
    rangees = (allee, *plan.texte().splitlines(), allee)
    texte = murer([f" {rangee}{' ' * recul}A" for rangee in rangees])
    if sort_en_ricochant(texte, 1) or sort_en_ricochant(texte, -1):
        return None
    return texte


def cour_immense(graine: int) -> str | None:
    return cour(3, 2, graine, recul=LONGUEUR_IMMENSE)
