"""Peint une solution sur son image, et l'efface d'une image déjà résolue."""

from __future__ import annotations

from collections.abc import Iterator

from PIL import Image, ImageChops, ImageDraw, ImageOps

from labyrinthe_outils.import_image.axe import Exploration
from labyrinthe_outils.import_image.masques import (
    PLEIN,
    VIDE,
    aire,
    de_la_couleur,
    epaissir,
    est_vide,
)
from labyrinthe_outils.import_image.releve import Releve

ROUGE = (255, 0, 0)
GRIS = (128, 128, 128)
GRIS_CLAIR = (200, 200, 200)
PLUS_SOMBRES = {ROUGE: (190, 0, 0), GRIS: (127, 127, 127), GRIS_CLAIR: (199, 199, 199)}
LISERE = 2  # les pixels laissés blancs le long du chemin, pour que le rouge ressorte
PART_DEJA_PEINTE = 0.9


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
    if originale:
        image.paste(originale, releve.cadre, releve.dessins)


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


def sans_peinture(image: Image.Image) -> Iterator[Image.Image]:
    """Si l'image a notre rouge : ce qu'elle était, sur du papier blanc, puis sur du noir."""
    rouges = de_la_couleur(image, ROUGE)
    if est_vide(rouges):
        return
    gris = ImageChops.lighter(de_la_couleur(image, GRIS), de_la_couleur(image, GRIS_CLAIR))
    peints = ImageChops.lighter(rouges, gris)
    for papier in ("white", "black"):
        nette = image.copy()
        nette.paste(papier, mask=peints)
        yield nette


def est_deja_peinte(image: Image.Image, releve: Releve, exploration: Exploration) -> bool:
    """Vrai si le rouge de l'image suit ce chemin : ce n'est alors pas la couleur d'un mur."""
    rouges = de_la_couleur(image.crop(releve.cadre), ROUGE)
    peints = epaissir(ImageChops.lighter(rouges, releve.dessins), exploration.rayon)
    chemin = masque_du_chemin(releve, exploration)
    return aire(ImageChops.darker(chemin, peints)) >= PART_DEJA_PEINTE * aire(chemin)
