"""Les labyrinthes tirés au hasard pour chaque exercice : (largeur, hauteur, graine) -> texte.

Le reste de la graine (graine % 4, par exemple) choisit une variante : quelques graines qui se
suivent les passent ainsi toutes en revue.
"""

from __future__ import annotations

from labyrinthe_outils.commun.porte import Case
from labyrinthe_outils.exercice.familles_du_cours import FAMILLES_DU_COURS
from labyrinthe_outils.exercice.generation import Plan, cases_autour
from labyrinthe_outils.exercice.modele import Famille

PETITES = ((2, 1), (1, 2), (3, 1), (2, 2), (3, 2), (2, 3), (3, 3), (4, 3))
TAILLES = (*PETITES, (4, 4), (6, 4), (5, 7), (8, 6), (10, 7), (12, 9))
LONGUEURS_DES_COULOIRS = (1, 2, 3, 4, 5, 6, 9, 14, 21, 34, 55, 89, 144)
COULOIRS = tuple((longueur, 1) for longueur in LONGUEURS_DES_COULOIRS)
GRANDE = (30, 20)
ASSEZ_GRANDE = (20, 15)  # un parcours récursif y tient dans les mille appels que permet Python
GRAND_COULOIR = (1200, 1)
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
    """Un seul couloir, assez long pour tourner, et qui ne part pas dans le dos du marcheur.

    Une fois sur quatre, il continue au-delà de la sortie.
    """
    plan = Plan(largeur, hauteur, graine)
    plan.semer("DA")
    chemin = plan.labyrinthe().plus_court_chemin() or []
    ligne, colonne = chemin[0]
    part_vers_l_ouest = chemin[1] == (ligne, colonne - 1)
    if part_vers_l_ouest or len(chemin) < largeur + hauteur:
        return None
    for case in set(plan.libres()) - set(chemin):
        plan[case] = "*"
    if graine % 4 == 3 and len(chemin) > 2:
        plan[chemin[-1]] = " "
        plan[chemin[-2]] = "A"
    return plan.texte()


def est_une_impasse(plan: Plan, case: Case) -> bool:
    return [plan[voisine] for voisine in cases_autour(case)].count("*") == 3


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


def sur_deux_bords(plan: Plan, largeur: int, hauteur: int) -> None:
    """Met D et A face à face dans le mur d'enceinte : un indice négatif mène de l'un à l'autre."""
    ligne = cellule_au_hasard(plan, hauteur)
    colonne = cellule_au_hasard(plan, largeur)
    nord, sud = (0, colonne), (-1, colonne)
    ouest, est = (ligne, 0), (ligne, -1)
    traversees = [(nord, sud), (est, ouest), (sud, nord), (ouest, est)]
    depart, arrivee = traversees[(largeur + hauteur) % 4]  # chacune revient à plusieurs tailles
    plan[depart] = "D"
    plan[arrivee] = "A"


def percer_l_enceinte(plan: Plan, colonne: int) -> None:
    """Un trou en haut et en bas de chaque étage. Sur un côté, une espace se perdrait."""
    for etage in range(plan.etages):
        lignes = plan.lignes_de_l_etage(etage)
        plan[lignes[0], colonne] = " "
        plan[lignes[-1], colonne] = " "


def poser_les_lettres(plan: Plan, largeur: int, hauteur: int, graine: int) -> None:
    """Une fois sur quatre, le départ et l'arrivée sont sur le bord."""
    if graine % 4 == 1:
        sur_deux_bords(plan, largeur, hauteur)
    else:
        plan.semer("D" + arrivees(graine))


def parfois_troue(plan: Plan, largeur: int, graine: int) -> str:
    if graine % 4 == 2:
        percer_l_enceinte(plan, cellule_au_hasard(plan, largeur))
    return plan.texte()


def quelconque(largeur: int, hauteur: int, graine: int) -> str:
    plan = avec_boucles(largeur, hauteur, graine)
    poser_les_lettres(plan, largeur, hauteur, graine)
    plan.semer(eboulis(plan, largeur + 1))
    return parfois_troue(plan, largeur, graine)


def terrain(largeur: int, hauteur: int, graine: int) -> str:
    plan = avec_boucles(largeur, hauteur, graine)
    poser_les_lettres(plan, largeur, hauteur, graine)
    plan.semer(eboulis(plan, largeur))
    plan.ralentir(PART_DE_TERRAIN_LENT)
    return parfois_troue(plan, largeur, graine)


def sens_unique(largeur: int, hauteur: int, graine: int) -> str:
    plan = avec_boucles(largeur, hauteur, graine)
    poser_les_lettres(plan, largeur, hauteur, graine)
    nb_fleches = 1 + largeur * hauteur // 3
    plan.semer("".join(plan.choisir("<>^v") for _ in range(nb_fleches)))
    return parfois_troue(plan, largeur, graine)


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
    "couloir": Famille(COULOIRS, couloir, grande=GRAND_COULOIR),
    "virages": Famille(TAILLES, virages, grande=GRANDE),
    "sans_boucle": Famille(TAILLES, sans_boucle, grande=GRANDE),
    "avec_ou_sans_boucle": Famille(TAILLES, avec_ou_sans_boucle, grande=ASSEZ_GRANDE),
    "ilots": Famille(TAILLES, ilots, grande=ASSEZ_GRANDE),
    "ouvert": Famille(TAILLES, ouvert, grande=ASSEZ_GRANDE),
    "quelconque": Famille(TAILLES, quelconque, parfois_sans_issue=True, grande=ASSEZ_GRANDE),
    "terrain": Famille(TAILLES, terrain, parfois_sans_issue=True, grande=ASSEZ_GRANDE),
    "sens_unique": Famille(TAILLES, sens_unique, parfois_sans_issue=True, grande=ASSEZ_GRANDE),
    "etages": Famille(TAILLES[:-2], etages, parfois_sans_issue=True, grande=TAILLES[-2]),
    **FAMILLES_DU_COURS,
}
A_GENERER = Famille(TAILLES[3:])  # à partir de 2 x 2
