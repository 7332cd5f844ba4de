"""Peint une solution sur son image."""

from __future__ import annotations

from PIL import Image, ImageChops, ImageDraw, ImageOps

from labyrinthe_outils.import_image.axe import Exploration
from labyrinthe_outils.import_image.deja_peint import GRIS, GRIS_CLAIR, ROUGE
from labyrinthe_outils.import_image.masques import PLEIN, VIDE, de_la_couleur, epaissir, est_vide
from labyrinthe_outils.import_image.releve import Releve

PLUS_SOMBRES = {ROUGE: (190, 0, 0), GRIS: (127, 127, 127), GRIS_CLAIR: (199, 199, 199)}
LISERE = 2  # les pixels laissés blancs le long du chemin, pour que le rouge ressorte


def peindre(image: Image.Image, releve: Releve, exploration: Exploration) -> None:
    """Met le chemin en rouge, et en gris les autres couloirs visités, sous les lettres."""
    rayon = exploration.rayon
    reserver_les_couleurs(image, releve)
    originale = None if est_vide(releve.dessins) else image.crop(releve.cadre)
    chemin = masque_du_chemin(releve, exploration)
    visitees = Image.frombytes("L", chemin.size, exploration.visitees)
    abords = epaissir(chemin, rayon + min(LISERE, rayon))
    fausses_pistes = ImageChops.subtract(epaissir(visitees, rayon), abords)
    gris = GRIS_CLAIR if rayon else GRIS  # un grand aplat sombre cacherait les murs fins
    image.paste(gris, releve.cadre, fausses_pistes)
    demi_trait = (rayon + 1) // 2
    for marque in releve.marques:  # plus fin que les marques, le trait reste dans leur couloir
        demi_trait = min(demi_trait, min(marque.pixels.size) // 4)
    image.paste(ROUGE, releve.cadre, epaissir(chemin, demi_trait))
    dessins = ImageChops.subtract(releve.dessins, chemin)  # son axe se voit à travers une flèche
    for marque in releve.marques + releve.decor:
        dessins.paste(PLEIN, marque.zone, marque.pixels)
    if originale:
        image.paste(originale, releve.cadre, dessins)


def reserver_les_couleurs(image: Image.Image, releve: Releve) -> None:
    """Assombrit un mur ou une marque qui ne se distinguerait plus de la peinture."""
    for couleur, plus_sombre in PLUS_SOMBRES.items():
        pareils = de_la_couleur(image, couleur)
        if not est_vide(pareils):
            couloirs = ImageOps.invert(ImageChops.lighter(releve.murs, releve.dessins))
            pareils.paste(VIDE, releve.cadre, couloirs)
            image.paste(plus_sombre, mask=pareils)


def masque_du_chemin(releve: Releve, exploration: Exploration) -> Image.Image:
    """Large d'un pixel, et prolongé jusqu'au centre des marques."""
    largeur, hauteur = releve.murs.size
    pixels = bytearray(largeur * hauteur)
    for ligne, colonne in exploration.chemin:
        pixels[ligne * largeur + colonne] = PLEIN
    masque = Image.frombytes("L", (largeur, hauteur), bytes(pixels))
    bouts = (exploration.chemin[0], exploration.chemin[-1])
    for marque, (y, x) in zip(releve.marques, bouts):
        ImageDraw.Draw(masque).line([(x, y), (x, marque.centre[1]), marque.centre], PLEIN)
    return masque
