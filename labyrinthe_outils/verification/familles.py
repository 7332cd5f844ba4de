"""Les labyrinthes tirés au hasard pour chaque exercice : (largeur, hauteur, graine) -> texte."""

from __future__ import annotations

from labyrinthe_outils.generation import Plan
from labyrinthe_outils.verification.modele import Famille

PETITES = ((2, 1), (1, 2), (3, 1), (2, 2), (3, 2), (2, 3), (3, 3), (4, 3))
TAILLES = (*PETITES, (4, 4), (6, 4), (5, 7), (8, 6), (10, 7), (12, 9))


def couloir(longueur: int, _: int, graine: int) -> str:
    """Le mur du fond est d'épaisseur variable : la taille de la grille ne trahit pas la sortie."""
    ligne = "*D" + " " * (longueur - 1 + graine % 3 * (longueur > 6)) + "A" + "*" * (1 + graine % 4)
    return "".join(texte + "\n" for texte in ("*" * len(ligne), ligne, "*" * len(ligne)))


def virages(largeur: int, hauteur: int, graine: int) -> str | None:
    plan = Plan(largeur, hauteur, graine)
    plan.semer("DA")
    chemin = plan.labyrinthe().plus_court_chemin() or []
    for case in set(plan.libres()) - set(chemin):
        plan[case] = "*"
    part_dans_le_dos = chemin[1][1] < chemin[0][1]
    return None if part_dans_le_dos or len(chemin) < largeur + hauteur else plan.texte()


def sans_boucle(largeur: int, hauteur: int, graine: int) -> str:
    plan = Plan(largeur, hauteur, graine)
    plan.semer("DA")
    return plan.texte()


def avec_boucles(largeur: int, hauteur: int, graine: int, etages: int = 1) -> Plan:
    boucles = ((largeur - 1) * (hauteur - 1) + 1 + graine % 2) // (3 + graine % 2)
    return Plan(largeur, hauteur, graine, max(boucles, int(min(largeur, hauteur) > 1)), etages)


def ilots(largeur: int, hauteur: int, graine: int) -> str:
    plan = avec_boucles(largeur, hauteur, graine)
    if graine % 3:  # une salle ouverte, avec parfois la sortie en son milieu
        haut, gauche = 1 + 2 * plan.entier(hauteur // 2), 1 + 2 * plan.entier(largeur // 2)
        lignes, colonnes = range(haut, 2 * hauteur)[:5], range(gauche, 2 * largeur)[:7]
        for case in ((i, j) for i in lignes for j in colonnes):
            plan[case] = " "
        if graine % 3 == 1:
            plan[lignes[len(lignes) // 2], colonnes[len(colonnes) // 2]] = "A"
    plan.semer("D" if "A" in plan.texte() else "DA")
    return plan.texte()


def arbre(largeur: int, hauteur: int, graine: int) -> str:
    plan = avec_boucles(largeur, hauteur, graine)
    au_bord = graine % 4 == 1
    if au_bord:
        plan[plan.choisir([(1, 0), (1, -1), (-1, 1)])] = "D"
    plan.semer("D" * (not au_bord) + "A" * (1 + (graine % 4 == 3)) + "*" * plan.entier(largeur + 1))
    return plan.texte()


def terrain(largeur: int, hauteur: int, graine: int) -> str:
    plan = avec_boucles(largeur, hauteur, graine)
    plan.semer("DA" + "A" * (graine % 4 == 3) + "*" * plan.entier(largeur))
    plan.ralentir(0.5)
    return plan.texte()


def sens_unique(largeur: int, hauteur: int, graine: int) -> str:
    plan = avec_boucles(largeur, hauteur, graine)
    fleches = "".join(plan.choisir("<>^v") for _ in range(1 + largeur * hauteur // 3))
    plan.semer("DA" + fleches)
    return plan.texte()


def etages(largeur: int, hauteur: int, graine: int) -> str:
    plan = avec_boucles(largeur, hauteur, graine, 2 + graine % 2 * (largeur > 2))
    plan.relier_les_etages(1 + largeur // 3)
    plan.semer("DA" + "H" * (largeur > 2) + "*" * plan.entier(2 * largeur))
    return plan.texte()


def dimensions(largeur: int, hauteur: int, graine: int) -> str:
    return f"{largeur} {hauteur} {graine}"


def ouvert(largeur: int, hauteur: int, graine: int) -> str:
    """Une entrée en haut, une sortie en bas."""
    plan = Plan(largeur, hauteur, graine)
    plan[0, 1 + 2 * plan.entier(largeur)], plan[-1, 1 + 2 * plan.entier(largeur)] = "D", "A"
    return plan.texte()


COULOIRS = Famille(couloir, tuple((n, 1) for n in (1, 2, 3, 4, 5, 6, 9, 14, 21, 34, 55, 89, 144)))
VIRAGES = Famille(virages, TAILLES)
SANS_BOUCLE = Famille(sans_boucle, TAILLES)
ILOTS = Famille(ilots, TAILLES)
ARBRES = Famille(arbre, TAILLES)
TERRAINS = Famille(terrain, TAILLES)
SENS_UNIQUES = Famille(sens_unique, TAILLES)
ETAGES = Famille(etages, TAILLES[:-2])
DIMENSIONS = Famille(dimensions, TAILLES[3:])
OUVERTS = Famille(ouvert, TAILLES)
