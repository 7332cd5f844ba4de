"""Les familles de labyrinthes qu'ont demandées les exercices 12 à 23.

Comme dans familles.py, le reste de la graine choisit une variante.
"""

from __future__ import annotations

from labyrinthe_outils.exercice.generation import Plan
from labyrinthe_outils.exercice.modele import Famille

TAILLES = ((2, 1), (1, 2), (2, 2), (3, 2), (2, 3), (3, 3), (4, 3), (3, 5), (7, 5), (11, 8))
COTES_DES_SALLES = (*TAILLES, (40, 25))
TAILLES_DES_COURS = TAILLES[2:]  # des plus petites, on sort toujours en ricochant
BRANCHES_DES_EQUERRES = (1, 2, 3, 4, 5, 6, 9, 14, 34, 120)
PART_DES_ROCHERS = 0.25
PART_DE_LA_BOUE = 0.2


def murer(lignes: list[str], epaisseur: int = 1) -> str:
    """Entoure d'un mur, plus épais au sud et à l'est : la taille de la grille ne trahit rien."""
    largeur = 1 + max(map(len, lignes)) + epaisseur
    rangees = ["", *("*" + ligne for ligne in lignes), *[""] * epaisseur]
    return "".join(rangee.ljust(largeur, "*") + "\n" for rangee in rangees)


def equerre(longueur: int, hauteur: int, graine: int) -> str:
    """La sortie est aussi loin du coin que le départ, et le couloir continue souvent après elle."""
    pas = longueur + graine % 2
    vers_le_sud = " " * (pas - 1) + "A" + " " * (graine % 4)
    return murer(["D" + " " * pas, *("*" * pas + symbole for symbole in vers_le_sud)])


def salle(largeur: int, hauteur: int, graine: int) -> str:
    """Un rectangle vide, parfois large ou haut d'une seule case ; D est au nord-ouest."""
    colonnes = largeur + graine % 2
    lignes = hauteur + graine // 2 % 2
    cases = "D" + " " * (lignes * colonnes - 2) + "A"
    rangees = [cases[debut : debut + colonnes] for debut in range(0, len(cases), colonnes)]
    return murer(rangees, epaisseur=1 + graine % 3)


def plan_perce(largeur: int, hauteur: int, graine: int, part: float) -> Plan:
    """Abat cette part des cloisons qui restent entre les cellules."""
    cloisons = (largeur - 1) * (hauteur - 1)
    return Plan(largeur, hauteur, graine, min(cloisons, round(part * cloisons + 0.4)))


def percer_l_enceinte(plan: Plan, largeur: int, hauteur: int) -> None:
    """Les brèches se font face : un indice négatif passerait de l'une à l'autre."""
    ligne = 1 + 2 * plan.entier(hauteur)
    colonne = 1 + 2 * plan.entier(largeur)
    for breche in (ligne, 0), (ligne, -1), (0, colonne), (-1, colonne):
        plan[breche] = "_"


def ruines(largeur: int, hauteur: int, graine: int) -> str:
    """Des boucles ; souvent des brèches dans l'enceinte, et des éboulis qui isolent des cases."""
    plan = plan_perce(largeur, hauteur, graine, part=0.5)
    plan.semer("DA")
    if graine % 4 != 0:
        percer_l_enceinte(plan, largeur, hauteur)
    if graine % 2 == 1:
        plan.semer("*" * (1 + largeur * hauteur // 3))
    if graine % 4 == 3:
        plan[0, 0] = "_"  # une case sans aucune voisine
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
    return plan.texte()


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


def cour(largeur: int, hauteur: int, graine: int) -> str | None:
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
    texte = murer([f" {rangee} A" for rangee in (allee, *plan.texte().splitlines(), allee)])
    if sort_en_ricochant(texte, 1) or sort_en_ricochant(texte, -1):
        return None
    return texte


def plaine(largeur: int, hauteur: int, graine: int) -> str:
    """Un terrain ouvert semé de rochers, boueux une fois sur deux, avec une seule sortie."""
    plan = Plan(largeur, hauteur, graine)
    for ligne in range(1, 2 * hauteur):
        for colonne in range(1, 2 * largeur):
            plan[ligne, colonne] = " "
    plan.semer("DA" + "*" * round(PART_DES_ROCHERS * len(plan.libres())))
    if graine % 2 == 1:
        plan.ralentir(PART_DE_LA_BOUE)
    return plan.texte()


FAMILLES_DU_COURS = {
    "equerre": Famille(tuple((longueur, 1) for longueur in BRANCHES_DES_EQUERRES), equerre),
    "salle": Famille(COTES_DES_SALLES, salle),
    "cour": Famille(TAILLES_DES_COURS, cour),
    "ruines": Famille(TAILLES, ruines, parfois_sans_issue=True),
    "parfait_ou_non": Famille(TAILLES, parfait_ou_non, parfois_sans_issue=True),
    "plaine": Famille((*TAILLES, (9, 9), (14, 10)), plaine, parfois_sans_issue=True),
}
