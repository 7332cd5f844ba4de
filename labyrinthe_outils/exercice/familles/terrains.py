"""Les familles à résoudre sur la carte : des brèches, des éboulis, de la boue, des flèches."""

from __future__ import annotations

from labyrinthe_outils.exercice.familles.plans import (
    TAILLES_IMMENSES,
    avec_boucles,
    cellule_au_hasard,
    d_un_bout_a_l_autre,
    ouvrir_une_salle,
    plan_immense,
    plan_perce,
)
from labyrinthe_outils.exercice.generation import Plan, cases_autour

PART_DE_TERRAIN_LENT = 0.5
PART_DES_ROCHERS = 0.25
PART_DE_LA_BOUE = 0.2
PART_DES_FLECHES_D_UN_IMMENSE = 0.01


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


def terrain_immense(graine: int) -> str:
    plan = plan_immense(graine)
    plan.ralentir(PART_DE_LA_BOUE)
    return plan.texte()


def sens_unique(largeur: int, hauteur: int, graine: int) -> str:
    plan = avec_boucles(largeur, hauteur, graine)
    poser_les_lettres(plan, largeur, hauteur, graine)
    nb_fleches = 1 + largeur * hauteur // 3
    plan.semer("".join(plan.choisir("<>^v") for _ in range(nb_fleches)))
    return parfois_troue(plan, largeur, graine)


def sens_unique_immense(graine: int) -> str:
    plan = plan_immense(graine)
    plan.flecher(PART_DES_FLECHES_D_UN_IMMENSE)
    return plan.texte()


def ouvrir_des_breches(plan: Plan, largeur: int, hauteur: int) -> None:
    """Les brèches se font face : un indice négatif passerait de l'une à l'autre."""
    ligne = 1 + 2 * plan.entier(hauteur)
    colonne = 1 + 2 * plan.entier(largeur)
    for breche in (ligne, 0), (ligne, -1), (0, colonne), (-1, colonne):
        plan[breche] = "_"


def emmurer(plan: Plan, lettre: str) -> None:
    """Fait de D, ou de A, une région à lui seul, sauf s'il touche l'autre."""
    for voisine in cases_autour(plan.trouver(lettre)):
        if plan[voisine] not in "DA":
            plan[voisine] = "*"


def ruiner(plan: Plan, largeur: int, hauteur: int, graine: int) -> None:
    """Souvent des brèches dans l'enceinte, et des éboulis qui isolent des cases."""
    plan.semer("DA")
    if graine % 4 != 0:
        ouvrir_des_breches(plan, largeur, hauteur)
    if graine % 2 == 1:
        plan.semer("*" * (1 + largeur * hauteur // 3))
    if graine % 4 == 3:
        plan[0, 0] = "_"  # une case sans aucune voisine
        if largeur == 3:
            emmurer(plan, "DA"[hauteur % 2])


def ruines(largeur: int, hauteur: int, graine: int) -> str:
    plan = plan_perce(largeur, hauteur, graine, part=0.5)
    ruiner(plan, largeur, hauteur, graine)
    return plan.texte()


def friche(largeur: int, hauteur: int, graine: int) -> str:
    """Des ruines, avec une salle, et de la boue une fois sur deux."""
    plan = plan_perce(largeur, hauteur, graine, part=0.5)
    ouvrir_une_salle(plan, largeur, hauteur)
    ruiner(plan, largeur, hauteur, graine)
    if graine // 2 % 2 == 1:
        plan.ralentir(PART_DE_LA_BOUE)
    return plan.texte()


def plan_degage(largeur: int, hauteur: int, graine: int) -> Plan:
    """Il n'y reste que l'enceinte."""
    plan = Plan(largeur, hauteur, graine)
    for ligne in range(1, 2 * hauteur):
        for colonne in range(1, 2 * largeur):
            plan[ligne, colonne] = " "
    return plan


def plaine(largeur: int, hauteur: int, graine: int) -> str:
    """Un terrain ouvert semé de rochers, boueux une fois sur deux, avec une seule sortie."""
    plan = plan_degage(largeur, hauteur, graine)
    plan.semer("DA" + "*" * round(PART_DES_ROCHERS * len(plan.libres())))
    if graine % 2 == 1:
        plan.ralentir(PART_DE_LA_BOUE)
    return plan.texte()


def plaine_immense(graine: int) -> str:
    """Sans rocher, des milliards de chemins se valent : on ne peut pas les suivre un par un."""
    plan = d_un_bout_a_l_autre(plan_degage(*TAILLES_IMMENSES[graine % 2], graine))
    plan.ralentir(PART_DE_TERRAIN_LENT)
    return plan.texte()
