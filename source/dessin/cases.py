"""Le symbole d'une case"""

from __future__ import annotations

from source.carte.grille import Grille
from source.carte.symboles import (
    ARRIVEE,
    ASCENSEUR,
    BAS,
    CAILLOU,
    CHIFFRES,
    CLE,
    DEPART,
    FLECHES,
    HAUT,
    NORD,
    PORTE,
    SUD,
    Case,
)
from source.dessin.charte import Charte
from source.dessin.formes import (
    FORME_DE_FLECHE,
    FORME_DE_POINTE,
    QUARTS_DE_TOUR,
    Point,
    carre,
    disque,
    placer,
)
from source.dessin.objets import dessiner_un_tas, dessiner_une_cle, dessiner_une_porte
from source.dessin.toile import Style, Toile


def dessiner_symbole(
    toile: Toile, grille: Grille, case: Case, centre: Point, taille: float
) -> list[int]:
    """Dessine la lettre, la flèche, l'ascenseur, le chiffre ou l'objet d'une case, au départ."""
    symbole = grille.symbole(case)
    if symbole in (DEPART, ARRIVEE):
        encre = Charte.BLANC if symbole == ARRIVEE else Charte.BLEU_NUIT
        style = Style(max(0.62 * taille, min(taille, 14)), encre, gras=True)
        fond = toile.forme(carre(centre, taille / 2, rondeur=0), Charte.SOLS[symbole])
        return [fond, toile.texte(*centre, symbole, style)]
    if symbole in FLECHES:
        fleche = placer(FORME_DE_FLECHE, centre, taille, QUARTS_DE_TOUR[FLECHES[symbole]])
        return [toile.forme(fleche, Charte.CANARD, Charte.BLANC, taille / 24)]
    if symbole == ASCENSEUR:
        cabine = carre(centre, 0.42 * taille)
        numeros = [toile.forme(cabine, Charte.BLANC, Charte.VIOLET, taille / 16)]
        for direction, cap in ((HAUT, NORD), (BAS, SUD)):
            encre = Charte.VIOLET if grille.passe(case, direction) else Charte.GRIS_PALE
            pointe = placer(FORME_DE_POINTE, centre, taille, QUARTS_DE_TOUR[cap])
            numeros.append(toile.forme(pointe, encre))
        return numeros
    if symbole in CHIFFRES:
        style = Style(max(0.5 * taille, min(taille, 12)), Charte.BRUN, gras=True)
        fond = toile.forme(disque(centre, 0.31 * taille), Charte.SOLS[symbole])
        return [fond, toile.texte(*centre, symbole, style)]
    if symbole == CAILLOU:
        return list(dessiner_un_tas(toile, centre, taille, 1))
    if symbole == CLE:
        return list(dessiner_une_cle(toile, centre, taille))
    if symbole == PORTE:
        return list(dessiner_une_porte(toile, centre, taille))
    return []
