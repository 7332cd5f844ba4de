"""Dit si l'encre est un labyrinthe, et non un graphique, une photo, un texte ou un tableau."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product
from statistics import mean

from PIL import Image, ImageChops, ImageOps

from labyrinthe import ErreurFichier
from labyrinthe_outils.import_image.enceinte import ouvertures, part_muree, pourtour
from labyrinthe_outils.import_image.encre import clarte_de, qui_contraste, sans_filets
from labyrinthe_outils.import_image.gabarit import FLOU, TRAIT_ENTRE_DEUX_BLANCS, Gabarit, sonder
from labyrinthe_outils.import_image.lignes import en_lignes, inonder
from labyrinthe_outils.import_image.marques import Marque
from labyrinthe_outils.import_image.masques import (
    Pixel,
    aire,
    epaissir,
    est_vide,
    etendue,
    ou_tient,
    part_pleine,
)
from labyrinthe_outils.import_image.quadrillage import Quadrillage, quadriller

ENCEINTE_MIN = 0.45  # la part du pourtour que couvre le mur ; un petit labyrinthe en a peu
ENCEINTE_NETTE = 0.7  # assez pour la reconnaître sans compter les cases
ENCEINTE_PRESQUE_ENTIERE = 0.8  # si elle a plus de deux trous, ou si on la compte en cases
TROUS_MAX = 12
COTE_D_UNE_LETTRE = 20  # en pixels
EPAISSEUR_MAX = 4  # celle d'un mur, en largeurs de couloir
PART_DES_MURS_MAX = 0.9  # de leur rectangle
ECART_MAX = 0.1  # la part de l'encre qui peut sortir du quadrillage
NUANCE_MAX = 30  # entre deux points d'un même papier, sur 256 niveaux
PART_NUANCEE_MAX = 0.15
MURS_PAR_LIGNE_MIN = 1.5  # sans l'enceinte, dans chaque sens
VIDE_MAX = 2.5  # le côté d'un espace trop grand pour être un carrefour, en largeurs de couloir
PART_DES_VIDES_MAX = 0.15
PART_ISOLEE_MAX = 0.25
PEU_DE_PILIERS = 16
CLOISONS_MIN = 0.125  # par pilier, dans chaque sens
SANS_COULOIRS = "ses formes ne sont pas des murs et des couloirs"


def raison_du_refus(
    image: Image.Image,
    murs: Image.Image,
    dessins: Image.Image,
    gabarit: Gabarit,
    marques: Sequence[Marque],
    page: Image.Image,
) -> str | None:
    """Pourquoi ces murs ne sont pas un labyrinthe ; None s'ils en sont un.

    Il faut une enceinte et deux tons. Deux portes dans une enceinte nette suffisent alors, si un
    chemin les relie. Tout graphique a un cadre, et souvent deux points : il faut donc sinon des
    murs et des couloirs.
    """
    if not laisse_des_couloirs(murs, gabarit):
        return "on n'y trouve aucun couloir et aucune ouverture"
    minuscule = min(murs.size) < COTE_D_UNE_LETTRE and gabarit.couloir <= 4 * gabarit.mur
    parmi_d_autres = aire(page) - aire(murs) > aire(murs)
    if parmi_d_autres and (minuscule or min(murs.size) < 2 * gabarit.pas):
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
    dedans = etendue(murs).elargie(-1, -1)  # sans les marques qui bouchent une porte
    points = [marque for marque in marques if marque.zone.intersection(dedans) == marque.zone]
    if nb_trous == 2 and len(points) != 2 and enceinte >= ENCEINTE_NETTE:
        return None
    retrait = min(gabarit.mur + gabarit.couloir // 4, (min(murs.size) - 1) // 2)
    if nb_trous <= 2 and est_vide(ImageOps.crop(murs, retrait)):
        return "son cadre ne contient aucun mur"
    return None if a_des_murs_et_des_couloirs(murs, gabarit, marques) else SANS_COULOIRS


def refus(nom: str, raison: str = SANS_COULOIRS) -> ErreurFichier:
    return ErreurFichier(
        f"{nom} ne ressemble pas à un labyrinthe : {raison}.\n"
        "Donnez le dessin net d'un labyrinthe rectangulaire et bien droit. "
        "Au besoin, recadrez l'image."
    )


def laisse_des_couloirs(murs: Image.Image, gabarit: Gabarit) -> bool:
    """Faux si l'on a pris le papier pour des murs, et un trait pour un couloir."""
    part = part_pleine(murs, etendue(murs))
    mur_max = min(EPAISSEUR_MAX * gabarit.couloir, (min(murs.size) - 1) / 2)
    return 0 < part <= PART_DES_MURS_MAX and gabarit.mur <= mur_max


def a_des_murs_et_des_couloirs(
    murs: Image.Image, gabarit: Gabarit, marques: Sequence[Marque]
) -> bool:
    """Des cases régulières ou, à défaut, des couloirs partout."""
    quadrillage = quadriller(murs, gabarit)
    # Tout dessin tient dans des cases assez fines : celles-ci doivent être à l'échelle des marques.
    a_l_echelle = not marques or any(marque.zone.largeur <= gabarit.pas for marque in marques)
    if not quadrillage or quadrillage.ecart > ECART_MAX or not a_l_echelle:
        return part_muree(murs) >= ENCEINTE_NETTE and a_des_couloirs_partout(murs, gabarit, marques)
    if gabarit.a_des_murs_fins:
        return est_cloisonne(quadrillage) and est_accessible(murs, marques)
    if part_muree(quadrillage.cases) >= ENCEINTE_PRESQUE_ENTIERE:
        return quadrillage.a_des_couloirs()
    # Seul un filet entoure ces cases. Des barres n'ont de murs à contourner que dans un sens,
    # et la diagonale d'une matrice en isole la moitié.
    return murs_par_ligne(quadrillage.cases) > 0 and est_accessible(murs, marques)


def est_cloisonne(quadrillage: Quadrillage) -> bool:
    """Faux pour des bâtons ou des créneaux, qui ont peu de cloisons, et dans un seul sens."""
    cases = quadrillage.cases
    lignes = en_lignes(cases)[1:-1]
    debout = sum(ligne[2:-1:2].count("*") for ligne in lignes[0::2])
    couchees = sum(ligne[1::2].count("*") for ligne in lignes[1::2])
    piliers = (cases.width // 2 - 1) * (cases.height // 2 - 1)
    sans_boucle = abs(debout + couchees - piliers) <= 1
    petit_et_net = piliers <= PEU_DE_PILIERS and not quadrillage.ecart
    return sans_boucle or petit_et_net or min(debout, couchees) > CLOISONS_MIN * piliers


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
