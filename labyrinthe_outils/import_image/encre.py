"""Sépare l'encre du papier, et en ôte les filets, trop fins pour être des murs."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce

from PIL import Image, ImageChops, ImageOps, ImageStat

from labyrinthe_outils.import_image.enceinte import part_muree, rectangle_principal
from labyrinthe_outils.import_image.gabarit import (
    BLANC_ENTRE_DEUX_TRAITS,
    FLOU,
    TRAIT,
    en_travers,
    longueurs,
    mesurer,
)
from labyrinthe_outils.import_image.masques import VIDE, etendue, ou_tient, part_pleine, plein_si

GRIS_MOYEN = 128
PART_D_UN_APLAT = 0.995
PALEUR_MIN = 50  # l'écart entre le papier et un trait pâle, sur 256 niveaux
FILET_MAX = 3  # l'épaisseur d'un trait de quadrillage, en pixels
CASE_MIN = 8
PART_DES_CASES_EGALES = 0.85


def clarte_de(image: Image.Image) -> Image.Image:
    """Le canal le plus sombre : il fait ressortir même un mur pâle et coloré."""
    return reduce(ImageChops.darker, image.split())


def tons_de(image: Image.Image) -> Image.Image:
    """Sa clarté ou, si elle confond les deux couleurs du dessin (jaune, violet), sa luminance."""
    clarte = clarte_de(image)
    encre = encre_de(clarte, seuil_min=GRIS_MOYEN)
    zone = rectangle_principal(encre)
    if part_pleine(encre, zone) < PART_D_UN_APLAT:
        return clarte
    dessin = image.crop(zone).convert("L")
    motif = qui_contraste(dessin, encre.crop(zone), PALEUR_MIN)
    if part_pleine(motif, etendue(motif)) < 1 - PART_D_UN_APLAT:
        return clarte
    # La page prend le ton des couloirs : l'enceinte s'en détache, qu'elle soit sombre ou claire.
    sombre, clair = dessin.getextrema()
    retrait = min(FLOU, min(dessin.size) // 8)  # sous le cadre des axes
    murs_sombres = part_muree(ImageOps.crop(encre_de(dessin), retrait)) > 0.5
    tons = Image.new("L", image.size, clair if murs_sombres else sombre)
    tons.paste(dessin, zone)
    return tons


def encre_de(clarte: Image.Image, seuil_min: int = 0) -> Image.Image:
    limite = max(seuil(clarte.histogram()), seuil_min)
    return plein_si(clarte, lambda niveau: niveau <= limite)


def qui_contraste(tons: Image.Image, fond: Image.Image, ecart: int) -> Image.Image:
    """Les pixels dont le ton s'écarte d'autant de celui qui domine dans le masque du fond."""
    habituel = ImageStat.Stat(tons, fond).median[0]
    return plein_si(tons, lambda ton: abs(ton - habituel) >= ecart)


def seuil(histogramme: Sequence[int]) -> int:
    """Le niveau qui sépare le mieux le sombre du clair (méthode d'Otsu)."""
    total = sum(histogramme)
    clarte_totale = sum(niveau * nombre for niveau, nombre in enumerate(histogramme))
    sombres = 0
    clarte_des_sombres = 0
    contrastes = []
    for niveau, nombre in enumerate(histogramme):
        sombres += nombre
        clarte_des_sombres += niveau * nombre
        clairs = total - sombres
        ecart = clarte_totale * sombres - clarte_des_sombres * total
        contrastes.append(ecart**2 / max(1, sombres * clairs))
    return contrastes.index(max(contrastes))


def sans_le_quadrillage(encre: Image.Image) -> Image.Image:
    """Efface les filets clairs qui découpent tous les murs, ou les sombres tous les couloirs."""
    traits, blancs = longueurs(encre, TRAIT), longueurs(encre, BLANC_ENTRE_DEUX_TRAITS)
    page = ImageOps.expand(encre, FILET_MAX + 1)  # une marge étroite n'est pas un filet
    case_sombre, case_claire = cote_des_cases(traits, blancs), cote_des_cases(blancs, traits)
    if case_sombre:
        page = ImageOps.invert(sans_filets(ImageOps.invert(page), FILET_MAX))
    elif case_claire:
        page = sans_filets(page, FILET_MAX)
    else:
        return encre
    murs = ImageOps.crop(page, FILET_MAX + 1)
    return murs if min(mesurer(murs)) >= (case_sombre or case_claire) - FILET_MAX else encre


def cote_des_cases(segments: list[int], intervalles: list[int]) -> int:
    """0 sauf si ce sont des cases égales entre des filets : les couloirs, eux, sont inégaux."""
    cotes = [longueur for longueur in segments if longueur > FILET_MAX]
    cote = en_travers(cotes)
    if not intervalles or en_travers(intervalles) > FILET_MAX or cote < CASE_MIN:
        return 0
    egaux = sum(abs(longueur - cote) <= FLOU for longueur in cotes)
    return cote if egaux >= max(PART_DES_CASES_EGALES * len(cotes), len(segments) / 2) else 0


def effacer_le_contour(murs: Image.Image, epaisseur_d_un_mur: int) -> None:
    """Un filet qui cerne une figure aux murs épais n'en ferme pas les ouvertures."""
    filet = epaisseur_d_un_mur // 3
    contour = ImageChops.subtract(murs, sans_filets(murs, filet))
    contour.paste(VIDE, etendue(murs).elargie(-filet, -filet))
    murs.paste(VIDE, mask=contour)


def sans_filets(masque: Image.Image, epaisseur: int) -> Image.Image:
    return ou_tient(masque, epaisseur + 1, epaisseur + 1)
