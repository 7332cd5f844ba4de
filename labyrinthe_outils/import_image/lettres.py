"""Efface ce qui est dessiné dans les ouvertures : une lettre ou une flèche n'est pas un mur."""

from __future__ import annotations

from PIL import Image, ImageChops

from labyrinthe_outils.commun.zone import Zone
from labyrinthe_outils.import_image.enceinte import Ouverture, ouvertures, zone_de
from labyrinthe_outils.import_image.gabarit import FLOU, Gabarit
from labyrinthe_outils.import_image.masques import VIDE, epaissir, part_pleine, taches

COULOIR_MIN = 8  # en pixels : plus étroit, on ne peut rien y écrire


def effacer_les_lettres(murs: Image.Image, gabarit: Gabarit) -> None:
    """Dans chaque ouverture et la case qui la suit, ne laisse que les murs et les piliers."""
    portes = ouvertures(murs, gabarit.couloir)
    if gabarit.couloir < COULOIR_MIN or len(portes) != 2:
        return
    gabarit = gabarit._replace(couloir=min(gabarit.couloir, max(map(len, portes))))
    for porte in portes:
        if part_pleine(murs, zone_de(porte)):  # la hampe d'une flèche passerait pour un mur droit
            murs.paste(VIDE, zone_d_entree(porte, gabarit.pas - FLOU))
        entree = zone_d_entree(porte, gabarit.pas, gabarit.couloir // 2)
        abords = entree.elargie(gabarit.pas, gabarit.pas)
        voisins = murs.crop(abords)
        droits = gabarit.murs_droits(voisins)
        dessins = ImageChops.subtract(voisins, epaissir(droits, 1))  # sans le bord flou des murs
        for tache in taches(dessins):
            place = tache.decalee(abords.gauche, abords.haut)
            if place.intersection(entree) == place and not est_un_pilier(dessins, tache):
                murs.paste(droits.crop(tache.elargie(1, 1)), place.elargie(1, 1))


def zone_d_entree(porte: Ouverture, profondeur: int, debord: int = 0) -> Zone:
    zone = zone_de(porte)
    if zone.largeur < zone.hauteur:
        return zone.elargie(profondeur - 1, debord)
    return zone.elargie(debord, profondeur - 1)


def est_un_pilier(dessins: Image.Image, tache: Zone) -> bool:
    return part_pleine(dessins, tache) == 1 and abs(tache.largeur - tache.hauteur) <= 1
