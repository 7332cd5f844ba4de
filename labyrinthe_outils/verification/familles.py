"""Les labyrinthes tirés au hasard pour chaque exercice : (largeur, hauteur, graine) -> texte.

Le reste de la graine (graine % 4, par exemple) choisit une variante : quelques graines qui se
suivent les passent ainsi toutes en revue.
"""

from __future__ import annotations

from labyrinthe_outils.generation import Plan
from labyrinthe_outils.porte import Case
from labyrinthe_outils.verification.familles_du_cours import FAMILLES_DU_COURS
from labyrinthe_outils.verification.modele import Famille

PETITES = ((2, 1), (1, 2), (3, 1), (2, 2), (3, 2), (2, 3), (3, 3), (4, 3))
TAILLES = (*PETITES, (4, 4), (6, 4), (5, 7), (8, 6), (10, 7), (12, 9))
LONGUEURS_DES_COULOIRS = (1, 2, 3, 4, 5, 6, 9, 14, 21, 34, 55, 89, 144)
COULOIR_COURT = 6  # jusque-là, chaque longueur est essayée telle quelle

LIGNES_D_UNE_SALLE = 5
COLONNES_D_UNE_SALLE = 7
PART_DE_TERRAIN_LENT = 0.5


def couloir(longueur: int, hauteur: int, graine: int) -> str:
    """Le mur du fond est d'épaisseur variable : la taille de la grille ne trahit pas la sortie."""
    if longueur > COULOIR_COURT:
        longueur += graine % 3
    mur_du_fond = "*" * (1 + graine % 4)
    ligne = "*D" + " " * (longueur - 1) + "A" + mur_du_fond
    bord = "*" * len(ligne)
    return f"{bord}\n{ligne}\n{bord}\n"


def virages(largeur: int, hauteur: int, graine: int) -> str | None:
    """Un seul couloir, assez long pour tourner, et qui ne part pas dans le dos du marcheur."""
    plan = Plan(largeur, hauteur, graine)
    plan.semer("DA")
    chemin = plan.labyrinthe().plus_court_chemin() or []
    ligne, colonne = chemin[0]
    part_vers_l_ouest = chemin[1] == (ligne, colonne - 1)
    if part_vers_l_ouest or len(chemin) < largeur + hauteur:
        return None
    for case in set(plan.libres()) - set(chemin):
        plan[case] = "*"
    return plan.texte()


def sans_boucle(largeur: int, hauteur: int, graine: int) -> str:
    plan = Plan(largeur, hauteur, graine)
    plan.semer("DA")
    return plan.texte()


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


def arrivees(graine: int) -> str:
    """Une fois sur quatre, il y en a deux."""
    return "AA" if graine % 4 == 3 else "A"


def eboulis(plan: Plan, limite: int) -> str:
    """Des murs à semer, en nombre inférieur à la limite : ils peuvent couper tous les chemins."""
    return "*" * plan.entier(limite)


def quelconque(largeur: int, hauteur: int, graine: int) -> str:
    """Une fois sur quatre, le départ est dans le mur d'enceinte : gare aux indices hors grille."""
    plan = avec_boucles(largeur, hauteur, graine)
    if graine % 4 == 1:
        depart = plan.choisir([(1, 0), (1, -1), (-1, 1)])
        plan[depart] = "D"
        lettres = arrivees(graine)
    else:
        lettres = "D" + arrivees(graine)
    plan.semer(lettres + eboulis(plan, largeur + 1))
    return plan.texte()


def terrain(largeur: int, hauteur: int, graine: int) -> str:
    plan = avec_boucles(largeur, hauteur, graine)
    plan.semer("D" + arrivees(graine) + eboulis(plan, largeur))
    plan.ralentir(PART_DE_TERRAIN_LENT)
    return plan.texte()


def sens_unique(largeur: int, hauteur: int, graine: int) -> str:
    plan = avec_boucles(largeur, hauteur, graine)
    nb_fleches = 1 + largeur * hauteur // 3
    fleches = "".join(plan.choisir("<>^v") for _ in range(nb_fleches))
    plan.semer("DA" + fleches)
    return plan.texte()


def etages(largeur: int, hauteur: int, graine: int) -> str:
    """Deux étages ; s'il y a la place, parfois trois, et un ascenseur de plus, posé au hasard."""
    spacieux = largeur > 2
    nb_etages = 3 if spacieux and graine % 2 == 1 else 2
    plan = avec_boucles(largeur, hauteur, graine, nb_etages)
    plan.relier_les_etages(1 + largeur // 3)
    lettres = "DAH" if spacieux else "DA"
    plan.semer(lettres + eboulis(plan, 2 * largeur))
    return plan.texte()


def avec_ou_sans_boucle(largeur: int, hauteur: int, graine: int) -> str:
    """Une fois sur deux, des boucles, s'il y a la place."""
    plan = avec_boucles(largeur, hauteur, graine) if graine % 2 else Plan(largeur, hauteur, graine)
    plan.semer("DA")
    return plan.texte()


def ouvert(largeur: int, hauteur: int, graine: int) -> str:
    """Une entrée en haut, une sortie en bas."""
    plan = Plan(largeur, hauteur, graine)
    plan[0, cellule_au_hasard(plan, largeur)] = "D"
    plan[-1, cellule_au_hasard(plan, largeur)] = "A"
    return plan.texte()


# Par le nom que leur donne la clé « hasard » d'exercice.ini.
FAMILLES = {
    "couloir": Famille(tuple((longueur, 1) for longueur in LONGUEURS_DES_COULOIRS), couloir),
    "virages": Famille(TAILLES, virages),
    "sans_boucle": Famille(TAILLES, sans_boucle),
    "avec_ou_sans_boucle": Famille(TAILLES, avec_ou_sans_boucle),
    "ilots": Famille(TAILLES, ilots),
    "ouvert": Famille(TAILLES, ouvert),
    "quelconque": Famille(TAILLES, quelconque, parfois_sans_issue=True),
    "terrain": Famille(TAILLES, terrain, parfois_sans_issue=True),
    "sens_unique": Famille(TAILLES, sens_unique, parfois_sans_issue=True),
    "etages": Famille(TAILLES[:-2], etages, parfois_sans_issue=True),  # sans les plus grandes
    **FAMILLES_DU_COURS,
}
A_GENERER = Famille(TAILLES[3:])  # à partir de 2 x 2
