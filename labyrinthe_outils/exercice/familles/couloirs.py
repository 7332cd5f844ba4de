"""Les familles où l'on n'a jamais à choisir sa route : des couloirs, une salle vide."""

from __future__ import annotations

from labyrinthe_outils.exercice.familles.plans import d_un_bout_a_l_autre, decaler, murer
from labyrinthe_outils.exercice.generation import Plan

COULOIR_COURT = 6  # jusque-là, chaque longueur est essayée telle quelle
LONGUEUR_IMMENSE = 1010
TAILLE_DES_VIRAGES_IMMENSES = (40, 30)


def couloir(longueur: int, hauteur: int, graine: int) -> str:
    """Le mur du fond est d'épaisseur variable : la taille de la grille ne trahit pas la sortie."""
    if longueur > COULOIR_COURT:
        longueur += graine % 3
    mur_du_fond = "*" * (1 + graine % 4)
    ligne = "*D" + " " * (longueur - 1) + "A" + mur_du_fond
    bord = "*" * len(ligne)
    return f"{bord}\n{ligne}\n{bord}\n"


def couloir_immense(graine: int) -> str:
    return couloir(LONGUEUR_IMMENSE, 1, graine)


def equerre(longueur: int, hauteur: int, graine: int) -> str:
    """La sortie est aussi loin du coin que le départ, et le couloir continue souvent après elle."""
    pas = longueur + graine % 2
    vers_le_sud = " " * (pas - 1) + "A" + " " * (graine % 4)
    texte = murer(["D" + " " * pas, *("*" * pas + symbole for symbole in vers_le_sud)])
    return decaler(texte, graine // 2 % 2)


def equerre_immense(graine: int) -> str | None:
    """Sa grille a un million de cases : une seule suffit."""
    return equerre(LONGUEUR_IMMENSE, 1, graine) if graine == 0 else None


def salle(largeur: int, hauteur: int, graine: int) -> str:
    """Un rectangle vide, parfois large ou haut d'une seule case ; D est au nord-ouest."""
    colonnes = largeur + graine % 2
    lignes = hauteur + graine // 2 % 2
    cases = "D" + " " * (lignes * colonnes - 2) + "A"
    rangees = [cases[debut : debut + colonnes] for debut in range(0, len(cases), colonnes)]
    return decaler(murer(rangees, epaisseur=1 + graine % 3), graine % 4 // 3)


def salle_immense(graine: int) -> str:
    """Très large, puis très haute."""
    if graine % 2 == 0:
        return salle(LONGUEUR_IMMENSE, 2, graine)
    return salle(2, LONGUEUR_IMMENSE, graine)


def ne_garder_que_le_chemin(plan: Plan) -> list[tuple[int, int]]:
    """Mure tout le reste, et rend ce chemin ; rien s'il part dans le dos du marcheur."""
    chemin = plan.labyrinthe().plus_court_chemin() or []
    for case in set(plan.libres()) - set(chemin):
        plan[case] = "*"
    ligne, colonne = chemin[0]
    return [] if chemin[1] == (ligne, colonne - 1) else chemin


def virages(largeur: int, hauteur: int, graine: int) -> str | None:
    """Un seul couloir, assez long pour tourner. Une fois sur quatre, il dépasse la sortie."""
    plan = Plan(largeur, hauteur, graine)
    plan.semer("DA")
    chemin = ne_garder_que_le_chemin(plan)
    if len(chemin) < largeur + hauteur:
        return None
    if graine % 4 == 3 and len(chemin) > 2:
        plan[chemin[-1]] = " "
        plan[chemin[-2]] = "A"
    return plan.texte()


def virages_immenses(graine: int) -> str | None:
    plan = d_un_bout_a_l_autre(Plan(*TAILLE_DES_VIRAGES_IMMENSES, graine))
    return plan.texte() if len(ne_garder_que_le_chemin(plan)) > LONGUEUR_IMMENSE else None
