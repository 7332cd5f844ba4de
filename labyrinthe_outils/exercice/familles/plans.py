"""Ce dont se servent plusieurs familles pour composer leurs labyrinthes."""

from __future__ import annotations

from labyrinthe_outils.commun.porte import Case
from labyrinthe_outils.exercice.generation import Plan, cases_autour

LIGNES_D_UNE_SALLE = 5
COLONNES_D_UNE_SALLE = 7
# Plus de mille cases libres ; l'un a plus de cent colonnes, et l'autre plus de cent lignes.
TAILLES_IMMENSES = ((60, 10), (10, 60))
BOUCLES_D_UN_IMMENSE = 6


def murer(lignes: list[str], epaisseur: int = 1) -> str:
    """Entoure d'un mur, plus épais au sud et à l'est : la taille de la grille ne trahit rien."""
    largeur = 1 + max(map(len, lignes)) + epaisseur
    rangees = ["", *("*" + ligne for ligne in lignes), *[""] * epaisseur]
    return "".join(rangee.ljust(largeur, "*") + "\n" for rangee in rangees)


def decaler(texte: str, marge: int) -> str:
    """Épaissit le mur au nord et à l'ouest : rien n'est plus en (1, 1)."""
    lignes = ["*" * marge + ligne for ligne in texte.splitlines()]
    return "".join(f"{ligne}\n" for ligne in ["*" * len(lignes[0])] * marge + lignes)


def est_une_impasse(plan: Plan, case: Case) -> bool:
    return [plan[voisine] for voisine in cases_autour(case)].count("*") == 3


def avec_boucles(largeur: int, hauteur: int, graine: int, etages: int = 1) -> Plan:
    """Perce environ un tiers ou un quart des murs intérieurs, et au moins un s'il y en a."""
    murs = (largeur - 1) * (hauteur - 1)
    if graine % 2 == 0:
        boucles = (murs + 1) // 3
    else:
        boucles = (murs + 2) // 4
    if murs > 0:
        boucles = max(boucles, 1)
    return Plan(largeur, hauteur, graine, boucles, etages)


def plan_perce(largeur: int, hauteur: int, graine: int, part: float) -> Plan:
    """Abat cette part des cloisons qui restent entre les cellules."""
    cloisons = (largeur - 1) * (hauteur - 1)
    return Plan(largeur, hauteur, graine, min(cloisons, round(part * cloisons + 0.4)))


def cellule_au_hasard(plan: Plan, nb_cellules: int) -> int:
    """La ligne ou la colonne d'une des premières cellules : elles sont aux rangs impairs."""
    return 1 + 2 * plan.entier(nb_cellules)


def ouvrir_une_salle(plan: Plan, largeur: int, hauteur: int) -> Case:
    """Abat tous les murs d'un rectangle, et rend la case de son milieu."""
    haut = cellule_au_hasard(plan, hauteur // 2)
    gauche = cellule_au_hasard(plan, largeur // 2)
    lignes = range(haut, min(haut + LIGNES_D_UNE_SALLE, 2 * hauteur))
    colonnes = range(gauche, min(gauche + COLONNES_D_UNE_SALLE, 2 * largeur))
    for ligne in lignes:
        for colonne in colonnes:
            plan[ligne, colonne] = " "
    return haut + len(lignes) // 2, gauche + len(colonnes) // 2


def region(plan: Plan, origine: Case) -> list[Case]:
    """Les cases qu'on atteint sans passer de porte, de proche en loin. L'enceinte est fermée."""
    file = [origine]
    vues = {origine}
    for case in file:
        for voisine in cases_autour(case):
            if voisine not in vues and plan[voisine] not in "*P":
                vues.add(voisine)
                file.append(voisine)
    return file


def d_un_bout_a_l_autre(plan: Plan) -> Plan:
    """Place D et A si loin l'un de l'autre qu'une recherche en largeur voit presque tout."""
    depart = region(plan, plan.libres()[0])[-1]
    plan[region(plan, depart)[-1]] = "A"
    plan[depart] = "D"
    return plan


def plan_immense(graine: int, boucles: int = BOUCLES_D_UN_IMMENSE) -> Plan:
    """Ses branches sont courtes : un parcours récursif y reste loin des mille appels emboîtés."""
    largeur, hauteur = TAILLES_IMMENSES[graine % 2]
    return d_un_bout_a_l_autre(Plan(largeur, hauteur, graine, boucles, methode="prim"))
