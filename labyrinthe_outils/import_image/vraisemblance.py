"""Dit si l'encre est un labyrinthe, et non un graphique, une photo, un texte ou un tableau."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product
from statistics import mean

from PIL import Image, ImageChops, ImageOps

from labyrinthe_outils.import_image.enceinte import ouvertures, part_muree, pourtour
from labyrinthe_outils.import_image.encre import clarte_de, qui_contraste, sans_filets
from labyrinthe_outils.import_image.gabarit import FLOU, TRAIT_ENTRE_DEUX_BLANCS, Gabarit, sonder
from labyrinthe_outils.import_image.lignes import en_lignes, inonder
from labyrinthe_outils.import_image.marques import Marque
from labyrinthe_outils.import_image.masques import Pixel, aire, epaissir, est_vide, ou_tient
from labyrinthe_outils.import_image.quadrillage import quadriller

ENCEINTE_MIN = 0.45  # la part du pourtour que couvre le mur ; un petit labyrinthe en a peu
ENCEINTE_NETTE = 0.7  # assez pour la reconnaître sans compter les cases
ENCEINTE_PRESQUE_ENTIERE = 0.8  # si elle a plus de deux trous, ou si on la compte en cases
TROUS_MAX = 12
COTE_D_UNE_LETTRE = 20  # en pixels
EPAISSEUR_MAX = 4  # celle d'un mur, en largeurs de couloir
ECART_MAX = 0.1  # la part de l'encre qui peut sortir du quadrillage
NUANCE_MAX = 30  # entre deux points d'un même papier, sur 256 niveaux
PART_NUANCEE_MAX = 0.15
MURS_PAR_LIGNE_MIN = 1.5  # sans l'enceinte, dans chaque sens
VIDE_MAX = 2.5  # le côté d'un espace trop grand pour être un carrefour, en largeurs de couloir
PART_DES_VIDES_MAX = 0.15
PART_ISOLEE_MAX = 0.25


def raison_du_refus(
    image: Image.Image,
    murs: Image.Image,
    dessins: Image.Image,
    gabarit: Gabarit,
    marques: Sequence[Marque],
    page: Image.Image,
) -> str | None:
    """Pourquoi ces murs ne sont pas un labyrinthe ; None s'ils en sont un.

    Il faut une enceinte et deux tons. Deux portes dans une enceinte nette suffisent alors ;
    mais tout graphique a un cadre, et souvent deux points : il faut sinon des cases régulières,
    ou des couloirs partout.
    """
    if murs.getcolors(1) or gabarit.mur > EPAISSEUR_MAX * gabarit.couloir:
        return "on n'y trouve aucun couloir et aucune ouverture"
    if min(murs.size) < COTE_D_UNE_LETTRE and aire(page) - aire(murs) > aire(murs):
        return "on n'y trouve que de petits traits, comme dans un texte"
    enceinte = part_muree(murs)
    nb_trous = len(ouvertures(murs))
    if (
        enceinte < (ENCEINTE_MIN if nb_trous <= 2 else ENCEINTE_PRESQUE_ENTIERE)
        or nb_trous > TROUS_MAX
    ):
        return "on n'y trouve pas de mur d'enceinte rectangulaire"
    if not a_deux_tons(image, murs, dessins):
        return "ses tons sont variés, comme sur une photo ou une carte"
    if nb_trous == 2 and len(marques) != 2 and enceinte >= ENCEINTE_NETTE:
        return None
    retrait = min(gabarit.mur + gabarit.couloir // 4, (min(murs.size) - 1) // 2)
    if nb_trous <= 2 and est_vide(ImageOps.crop(murs, retrait)):
        return "son cadre ne contient aucun mur"
    quadrillage = quadriller(murs, gabarit)
    # Tout dessin tient dans des cases assez fines : celles-ci doivent être à l'échelle des marques.
    a_l_echelle = not marques or any(marque.zone.largeur <= gabarit.pas for marque in marques)
    if quadrillage and quadrillage.ecart <= ECART_MAX and a_l_echelle:
        if not quadrillage.a_des_couloirs():
            return "toutes ses cases sont fermées"
        if part_muree(quadrillage.cases) >= ENCEINTE_PRESQUE_ENTIERE:
            return None
        # Seul un filet entoure ces cases. Des barres n'ont de murs à contourner que dans un sens,
        # et la diagonale d'une matrice en isole la moitié.
        if murs_par_ligne(quadrillage.cases) > 0 and est_accessible(murs, marques):
            return None
    elif enceinte >= ENCEINTE_NETTE and a_des_couloirs_partout(murs, gabarit, marques):
        return None
    return "ses formes ne sont pas des murs et des couloirs"


def a_deux_tons(image: Image.Image, murs: Image.Image, dessins: Image.Image) -> bool:
    """Aux traits fins près, le sol est uni, et les murs sont tous aussi foncés."""
    if image.getcolors(2):
        return True
    sol = ImageChops.subtract(ImageOps.invert(murs), dessins)
    return est_uni(image.convert("L"), sol) and est_uni(clarte_de(image), murs)


def est_uni(tons: Image.Image, masque: Image.Image) -> bool:
    nuances = ImageChops.darker(masque, qui_contraste(tons, masque, NUANCE_MAX))
    return aire(sans_filets(nuances, 2 * FLOU)) <= PART_NUANCEE_MAX * aire(masque)


def a_des_couloirs_partout(murs: Image.Image, gabarit: Gabarit, marques: Sequence[Marque]) -> bool:
    """Des courbes vont dans un seul sens, laissent des vides, flottent, ou enferment tout."""
    if murs_par_ligne(murs) < MURS_PAR_LIGNE_MIN:
        return False
    sol = ImageOps.invert(murs)
    cote = int(VIDE_MAX * gabarit.couloir)
    if aire(ou_tient(sol, cote, cote)) > PART_DES_VIDES_MAX * aire(sol):
        return False
    return est_accessible(murs, marques) and est_relie(epaissir(murs, 1), pourtour(murs))


def murs_par_ligne(murs: Image.Image) -> float:
    """Combien une ligne en croise en moyenne, sans l'enceinte, dans le sens qui en a le moins."""
    croises = [len(TRAIT_ENTRE_DEUX_BLANCS.findall(coupe)) for coupe in sonder(murs)]
    return min(mean(croises[0::2]), mean(croises[1::2]))


def est_accessible(murs: Image.Image, marques: Sequence[Marque]) -> bool:
    """Vrai si presque tout le sol s'atteint depuis une ouverture ou une marque."""
    bouts = [porte[0] for porte in ouvertures(murs)]
    for gauche, haut, droite, bas in (marque.zone for marque in marques):
        bouts += product((gauche, droite - 1), (haut, bas - 1))  # son centre peut être sur un mur
    return not bouts or est_relie(ImageOps.invert(murs), bouts)


def est_relie(masque: Image.Image, sources: Sequence[Pixel]) -> bool:
    """Vrai si presque tout le masque tient à ces pixels."""
    isoles = inonder(en_lignes(ImageOps.invert(masque)), sources).count(b" ")
    return isoles <= PART_ISOLEE_MAX * aire(masque)
