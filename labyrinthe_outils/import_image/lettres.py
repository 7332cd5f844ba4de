"""Efface ce qui est écrit dans les ouvertures : une lettre n'est pas un mur."""

from __future__ import annotations

from PIL import Image, ImageChops

from labyrinthe_outils.import_image.gabarit import Gabarit
from labyrinthe_outils.import_image.masques import PLEIN, VIDE, aire, epaissir, taches
from labyrinthe_outils.import_image.murs import TROUS_MAX, ouvertures, zone_de
from labyrinthe_outils.rendu.toiles.memoire import Zone

COULOIR_MIN = 8  # en pixels : plus étroit, on ne peut rien y écrire
PART_COURBE_MAX = 0.1  # des murs voisins ; au-delà, un trait courbe peut être un mur


def murs_sans_lettres(masque: Image.Image, boite: Zone, gabarit: Gabarit) -> Image.Image:
    """Les murs de la boîte. Dans une ouverture et la case qui la suit, seuls les droits restent."""
    murs = masque.crop(boite)
    trous = ouvertures(murs)
    if not COULOIR_MIN <= gabarit.couloir <= min(murs.size) / 2 or len(trous) > TROUS_MAX:
        return murs
    portee = gabarit.mur + gabarit.couloir
    abords = Image.new("L", murs.size, VIDE)
    droits = murs.copy()
    for trou in trous:
        zone = zone_de(trou).elargie(2 * portee, 2 * portee)
        abords.paste(PLEIN, zone)
        dans_la_page = zone.decalee(boite.gauche, boite.haut)
        droits.paste(murs_droits_dans(dans_la_page, masque, gabarit), zone)
    if droits == murs:
        return murs

    vestibules = Image.new("L", murs.size, VIDE)
    for porte in ouvertures(droits):
        vestibules.paste(PLEIN, vestibule(zone_de(porte), portee))
    dessins = ImageChops.subtract(murs, epaissir(droits, 1))  # sans le bord flou des murs
    lettres = ImageChops.darker(dessins, vestibules)
    courbes = aire(dessins) - aire(lettres)
    if est_une_ecriture(lettres):
        if courbes <= PART_COURBE_MAX * aire(ImageChops.darker(murs, abords)):
            murs.paste(droits, mask=epaissir(lettres, 1))
    return murs


def murs_droits_dans(zone: Zone, murs: Image.Image, gabarit: Gabarit) -> Image.Image:
    """Regarde aussi autour de la zone : un mur qu'elle coupe paraîtrait trop court."""
    marge = gabarit.couloir
    autour = zone.elargie(marge, marge).intersection(Zone(0, 0, *murs.size))
    droits = gabarit.murs_droits(murs.crop(autour))
    return droits.crop(zone.decalee(-autour.gauche, -autour.haut))


def vestibule(porte: Zone, profondeur: int) -> Zone:
    if porte.largeur < porte.hauteur:
        return porte.elargie(profondeur, 0)
    return porte.elargie(0, profondeur)


def est_une_ecriture(dessins: Image.Image) -> bool:
    """Faux s'il n'y a rien, ou seulement des piliers : des carrés pleins."""
    for tache in taches(dessins):
        pleine = aire(dessins.crop(tache)) == tache.largeur * tache.hauteur
        if not pleine or abs(tache.largeur - tache.hauteur) > 1:
            return True
    return False
