"""Relève dans une image ses murs et ses deux bouts. Chaque étape n'a lieu qu'une fois."""

from __future__ import annotations

from typing import NamedTuple

from PIL import Image, ImageChops, ImageOps

from labyrinthe import ErreurFichier
from labyrinthe_outils.commun.zone import Zone
from labyrinthe_outils.import_image.cadrage import cadrer
from labyrinthe_outils.import_image.deja_peint import sans_peinture
from labyrinthe_outils.import_image.enceinte import Ouverture, ouvertures
from labyrinthe_outils.import_image.encre import (
    FILET_MAX,
    PALEUR_MIN,
    effacer_le_contour,
    encre_de,
    qui_contraste,
    sans_filets,
    sans_le_quadrillage,
    tons_de,
)
from labyrinthe_outils.import_image.gabarit import FLOU, Gabarit, mesurer
from labyrinthe_outils.import_image.lettres import COULOIR_MIN, effacer_les_lettres, zone_d_entree
from labyrinthe_outils.import_image.marques import (
    Marque,
    effacer_les_marques,
    mesurer_sans,
    trouver_les_marques,
)
from labyrinthe_outils.import_image.masques import PLEIN, epaissir, est_vide, part_pleine
from labyrinthe_outils.import_image.quadrillage import quadriller
from labyrinthe_outils.import_image.vraisemblance import raison_du_refus, refus

PART_D_UNE_LETTRE = 0.65  # au plus, du rectangle qui la contient


class Releve(NamedTuple):
    cadre: Zone  # dans l'image ; tout le reste se repère dans ce cadre
    murs: Image.Image
    gabarit: Gabarit
    dessins: Image.Image  # les lettres, les marques et les filets, ôtés des murs
    pales: Image.Image  # les traits pâles qui ne sont pas des murs
    portes: list[Ouverture]  # le départ puis l'arrivée, sauf si ce sont les marques
    marques: list[Marque]
    decor: list[Marque]  # les marques qui ne sont pas les bouts
    a_des_filets: bool  # un quadrillage ou un contour

    @property
    def passage(self) -> int:
        """La largeur de la plus étroite des portes ou, à défaut, celle des couloirs."""
        return min(map(len, self.portes), default=self.gabarit.couloir)


def relever(image: Image.Image, nom: str) -> Releve:
    """Lève une ErreurFichier si ce n'est pas un labyrinthe, ou s'il n'a pas deux bouts."""
    # 1. Où est le labyrinthe, et quelle est son encre ?
    image, peinture = sans_peinture(image)
    clarte = tons_de(image)
    page = encre_de(clarte)
    encre = sans_le_quadrillage(page)
    a_des_filets = encre is not page
    cadre, clair, murs, _, feuille = cadrer(image, encre)
    if clair:
        page = ImageOps.invert(page)
    image, clarte, peinture = image.crop(cadre), clarte.crop(cadre), peinture.crop(cadre)

    # 2. Dans cette encre, qu'est-ce qui n'est pas un mur ?
    marques = trouver_les_marques(image, murs)
    gabarit = mesurer_sans(marques, murs)
    effacees = effacer_les_marques(murs, marques, gabarit)
    if a_des_filets:  # ceux qui bordaient une marque faisaient corps avec elle
        murs = sans_filets(murs, FILET_MAX)
    if len(marques) != 2 and len(ouvertures(murs)) < 2:
        effacer_le_contour(murs, gabarit.mur)
        a_des_filets = True
    effacer_les_lettres(murs, gabarit)
    dessins = ImageChops.difference(page.crop(cadre), murs)
    for marque in effacees:
        dessins.paste(PLEIN, marque.zone, marque.pixels)
    murs, pales = avec_les_murs_pales(murs, dessins, clarte)

    # 3. Où sont ses deux bouts ?
    page.paste(murs, cadre)
    page = page.crop(feuille)
    portes = trouver_les_portes(
        page, cadre.decalee(-feuille.gauche, -feuille.haut), dessins, gabarit
    )
    par_les_marques = sont_les_bouts(marques, portes, gabarit)
    if par_les_marques:
        bouts = [marque.zone.elargie(*marque.pixels.size) for marque in marques]
    else:
        bouts = [zone_d_entree(porte, len(porte)) for porte in portes]
    if not all(part_pleine(peinture, bout) for bout in bouts):
        murs.paste(PLEIN, mask=peinture)  # ce trait rouge ne les relie pas : c'était un mur

    # 4. Est-ce bien un labyrinthe ?
    gabarit = mesurer(murs)
    raison = raison_du_refus(image, murs, dessins, gabarit, marques, page)
    if raison:
        raise refus(nom, raison)
    if par_les_marques:
        exiger_des_marques_libres(marques, effacees, nom)
        return Releve(cadre, murs, gabarit, dessins, pales, [], marques, [], a_des_filets)
    exiger_deux_portes(portes, nom)
    return Releve(cadre, murs, gabarit, dessins, pales, portes, [], effacees, a_des_filets)


def avec_les_murs_pales(
    murs: Image.Image, dessins: Image.Image, clarte: Image.Image
) -> tuple[Image.Image, Image.Image]:
    """Les murs, puis les traits pâles, sauf s'ils complètent un labyrinthe régulier."""
    if clarte.getcolors(2):
        return murs, Image.new("L", murs.size)
    traits = qui_contraste(clarte, ImageOps.invert(murs), PALEUR_MIN)
    traits = ImageChops.subtract(traits, epaissir(dessins, FLOU + 1))
    pales = ImageChops.subtract(traits, epaissir(murs, FLOU + 1))
    if not est_vide(pales):
        complets = ImageChops.lighter(murs, traits)
        quadrillage = quadriller(complets, mesurer(complets))
        if quadrillage and not quadrillage.ecart and quadrillage.a_des_couloirs():
            return complets, Image.new("L", murs.size)
    return murs, pales


def trouver_les_portes(
    page: Image.Image, cadre: Zone, dessins: Image.Image, gabarit: Gabarit
) -> list[Ouverture]:
    """Le départ d'abord : la porte du mur du haut, ou à défaut la plus à gauche."""
    portes = ouvertures(page.crop(cadre))
    if gabarit.couloir >= COULOIR_MIN:  # un mur à peine penché s'écarte du bord sans s'ouvrir
        elargis = ImageChops.subtract(epaissir(page, FLOU).crop(cadre), epaissir(dessins, FLOU))
        portes = [porte for porte in portes if not all(map(elargis.getpixel, porte))]
    return sorted(portes, key=lambda porte: (porte[0][1] > 0, porte[0]))


def sont_les_bouts(marques: list[Marque], portes: list[Ouverture], gabarit: Gabarit) -> bool:
    """Les deux marques d'un labyrinthe fermé, ou celles qui bouchent ses deux entrées."""
    if len(marques) != 2 or len(portes) != 2:
        return len(marques) == 2 and len(portes) < 2
    entrees = [zone_d_entree(porte, gabarit.pas) for porte in portes]
    pleines = [marque for marque in marques if marque.part_coloree > PART_D_UNE_LETTRE]
    return any(marque.bouche(gabarit.couloir) for marque in pleines) and any(
        all(marque.zone.touche(entree) for marque, entree in zip(marques, ordre))
        for ordre in (entrees, entrees[::-1])
    )


def exiger_des_marques_libres(marques: list[Marque], effacees: list[Marque], nom: str) -> None:
    if len(effacees) < len(marques):
        raise ErreurFichier(
            f"{nom} : une marque de couleur est sur un mur, ou plus large que les couloirs.\n"
            "Dessinez-la plus petite, au milieu d'un couloir."
        )


def exiger_deux_portes(portes: list[Ouverture], nom: str) -> None:
    if len(portes) != 2:
        compte = {0: "aucune ouverture", 1: "une seule ouverture"}
        raise ErreurFichier(
            f"{nom} : {compte.get(len(portes), f'{len(portes)} ouvertures')} dans le mur "
            "d'enceinte.\nIl en faut deux, ou bien deux marques de couleur, sur un labyrinthe "
            "rectangulaire et bien droit. Au besoin, recadrez l'image et effacez ce qui touche "
            "les murs."
        )
