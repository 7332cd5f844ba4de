"""Trouve le labyrinthe dans l'image, et dit si ses murs sont sombres ou clairs.

Du bord vers le centre, des rectangles s'emboîtent, tour à tour clairs et sombres : un fond d'écran,
une feuille, un cadre, une marge. Le mur d'enceinte est le dernier de son ton.
"""

from __future__ import annotations

from typing import NamedTuple

from PIL import Image, ImageOps

from labyrinthe_outils.commun.zone import Zone
from labyrinthe_outils.import_image.enceinte import ouvertures, part_muree, rectangle_principal
from labyrinthe_outils.import_image.gabarit import FLOU, Gabarit, mesurer
from labyrinthe_outils.import_image.marques import Marque, mesurer_sans, trouver_les_marques
from labyrinthe_outils.import_image.masques import PLEIN, VIDE, est_vide, etendue, origines
from labyrinthe_outils.import_image.vraisemblance import ENCEINTE_NETTE, laisse_des_couloirs

EMBOITEMENTS_MAX = 8
RAPPORT_DES_EPAISSEURS = 2  # entre le mur d'enceinte et les autres murs, au plus


class Cadre(NamedTuple):
    zone: Zone  # dans l'image
    clair: bool
    encre: Image.Image  # les pixels de la zone qui ont ce ton
    gabarit: Gabarit
    feuille: Zone  # le rectangle qui le contient

    def a_l_allure_d_une_enceinte(self) -> bool:
        if self.encre.getcolors(1) or max(self.encre.size) < 4 * self.gabarit.mur:
            return False  # ce n'est qu'un bloc
        trous = ouvertures(self.encre, self.gabarit.couloir)
        return len(trous) <= 2 and part_muree(self.encre) >= ENCEINTE_NETTE


def cadrer(image: Image.Image, encre: Image.Image) -> Cadre:
    """Les murs sont sombres, sauf si plus d'indices les disent clairs."""
    cadres = emboitements(encre)
    sombre, clair = dernier(cadres[1::2]), dernier(cadres[0::2])
    if not clair.a_l_allure_d_une_enceinte():
        return sombre
    return max(sombre, clair, key=lambda cadre: indices(cadre, cadres, image))


def emboitements(encre: Image.Image) -> list[Cadre]:
    """L'image entière, tenue pour claire, puis ce que contient chaque rectangle fermé."""
    papier = ImageOps.invert(encre)
    cadres = [Cadre(etendue(encre), True, papier, mesurer(papier), etendue(encre))]
    while len(cadres) < EMBOITEMENTS_MAX:
        dehors = cadres[-1]
        contenu = ImageOps.invert(dehors.encre)
        zone = rectangle_principal(contenu)
        contenu = contenu.crop(zone)
        zone = zone.decalee(dehors.zone.gauche, dehors.zone.haut)
        cadres.append(Cadre(zone, not dehors.clair, contenu, mesurer(contenu), dehors.zone))
        if ouvertures(contenu):
            break
    return cadres


def dernier(cadres: list[Cadre]) -> Cadre:
    """Le dernier rectangle peut n'être que des obstacles, au milieu d'un couloir circulaire."""
    return cadres[-1] if len(cadres) == 1 or cadres[-1].a_l_allure_d_une_enceinte() else cadres[-2]


def indices(cadre: Cadre, cadres: list[Cadre], image: Image.Image) -> int:
    """Les signes qui en font un mur plutôt qu'une marge ou un couloir, pesés selon leur sûreté."""
    marques = trouver_les_marques(image.crop(cadre.zone), cadre.encre)
    mur, couloir = gabarit = mesurer_sans(marques, cadre.encre)
    suivants = cadres[cadres.index(cadre) + 1 :]
    epaisseur = (suivants[0].zone.haut - cadre.zone.haut if suivants else 0) or mur
    marge_claire = part_muree(cadres[0].encre)

    contraste_avec_le_bord = marge_claire == (0 if cadre.clair else 1)
    epais_comme_un_mur = max(mur, epaisseur) <= RAPPORT_DES_EPAISSEURS * min(mur, epaisseur)
    murs_plus_fins = mur <= couloir + min(FLOU, couloir // 2)
    a_ses_bouts = a_deux_bouts(cadre.encre, marques, couloir)
    marques_libres = not any(est_dans_un_mur(marque, cadre) for marque in marques)
    signes = (contraste_avec_le_bord, epais_comme_un_mur, murs_plus_fins, a_ses_bouts)
    signes_surs = (marques_libres, laisse_des_couloirs(cadre.encre, gabarit))
    return sum(signes) + 2 * sum(signes_surs) - 3 * perce_son_cadre(cadre, gabarit, cadres[0].encre)


def perce_son_cadre(cadre: Cadre, gabarit: Gabarit, papier: Image.Image) -> bool:
    """Vrai pour des couloirs qui sortent, par ses portes, du mur épais qui les entoure."""
    if gabarit.a_des_murs_fins or cadre.zone.haut - cadre.feuille.haut > gabarit.mur + FLOU:
        return False
    profondeur = max(FLOU, gabarit.mur // 2)
    page = papier if cadre.clair else ImageOps.invert(papier)
    abords = page.crop(cadre.zone.elargie(profondeur, profondeur))
    abords.paste(VIDE, etendue(abords).elargie(-profondeur, -profondeur))
    return not est_vide(origines(abords, profondeur, profondeur))


def a_deux_bouts(murs: Image.Image, marques: list[Marque], couloir: int) -> bool:
    """Deux ouvertures, ou bien deux marques et aucune ouverture qu'elles ne bouchent."""
    if len(marques) != 2:
        return len(ouvertures(murs, couloir)) == 2
    fermes = murs.copy()
    for marque in marques:
        fermes.paste(PLEIN, marque.zone.elargie(1, 1))
    return not ouvertures(fermes, couloir)


def est_dans_un_mur(marque: Marque, cadre: Cadre) -> bool:
    """Vrai si elle occupe un coin de l'enceinte, ou si elle est petite et que l'encre l'entoure."""
    murs = cadre.encre
    jeu = cadre.gabarit.mur // 8
    gauche, haut, droite, bas = marque.zone.elargie(jeu, jeu)
    if (gauche <= 0 or droite >= murs.width) and (haut <= 0 or bas >= murs.height):
        return True
    contour = min(FLOU, 1 + min(marque.pixels.size) // 4)
    entouree = part_muree(murs.crop(marque.zone.elargie(contour, contour))) == 1
    return entouree and not marque.bouche(cadre.gabarit.mur)
