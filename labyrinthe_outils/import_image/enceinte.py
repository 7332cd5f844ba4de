"""Le mur d'enceinte : le rectangle qu'il forme dans l'encre, et ses ouvertures."""

from __future__ import annotations

from collections.abc import Sequence
from heapq import nlargest
from itertools import groupby, islice
from typing import List

from PIL import Image

from labyrinthe_outils.commun.zone import Zone
from labyrinthe_outils.import_image.gabarit import FLOU
from labyrinthe_outils.import_image.masques import (
    PLEIN,
    Pixel,
    cotes,
    etendue,
    part_pleine,
    rangees,
    taches,
    transposer,
)

Ouverture = List[Pixel]

PART_D_UN_MUR = 0.45  # de l'encre de la ligne la plus chargée, pour être un mur d'enceinte
TACHES_MAX = 500
DESSINS_MAX = 6
TAILLE_COMPARABLE = 0.8
DEFAUT_MAX = 3  # en pixels, comme la suivante
COIN_ARRONDI = 9  # ce que le flou ôte à un coin
RAPPORT_MAX = 4  # entre une ouverture et ses morceaux, ou entre deux vraies ouvertures
PORTE_MAX = 1.25  # en largeurs de couloir, pour une ouverture faite de morceaux


def rectangle_principal(encre: Image.Image) -> Zone:
    """Celui du plus gros dessin, sans ce qui l'entoure : titre, légende, graduations, souris.

    Entre des dessins de même taille, on ne choisit pas : c'est alors toute l'image.
    """
    taches_d_encre = islice(taches(encre), TACHES_MAX)
    grandes = nlargest(DESSINS_MAX, taches_d_encre, key=lambda zone: zone.largeur + zone.hauteur)
    dessins = [reunir(tache, grandes, encre) for tache in grandes]
    # Un bandeau, comme la barre des tâches, traverse l'image sans en couvrir la moitié.
    bandeaux = [d for d in dessins if d.largeur == encre.width and d.hauteur < encre.height / 2]
    dessins = [dessin for dessin in dessins if dessin not in bandeaux] or [etendue(encre)]
    zone = max(dessins, key=lambda dessin: min(dessin.largeur, dessin.hauteur))
    if any(est_un_autre_aussi_grand(autre, zone) for autre in dessins):
        return etendue(encre)
    dessin = encre.crop(zone)
    lignes = du_premier_au_dernier_mur(dessin)
    rogne = dessin.crop((0, lignes.start, dessin.width, lignes.stop))
    colonnes = du_premier_au_dernier_mur(transposer(rogne))
    murs = Zone(colonnes.start, lignes.start, colonnes.stop, lignes.stop)
    return murs.decalee(zone.gauche, zone.haut)


def est_un_autre_aussi_grand(autre: Zone, dessin: Zone) -> bool:
    taille = min(autre.largeur / dessin.largeur, autre.hauteur / dessin.hauteur)
    return taille >= TAILLE_COMPARABLE and not autre.touche(dessin)


def reunir(dessin: Zone, autres: list[Zone], encre: Image.Image) -> Zone:
    """Avec ses morceaux, qui le suivent dans cette liste par taille décroissante."""
    moindres = autres[autres.index(dessin) + 1 :]
    morceaux = [autre for autre in moindres if prolonge(autre, dessin, encre)]
    gauches, hauts, droites, bas = zip(dessin, *morceaux)
    return Zone(min(gauches), min(hauts), max(droites), max(bas))


def prolonge(autre: Zone, dessin: Zone, encre: Image.Image) -> bool:
    """Vrai si un couloir droit, d'une ouverture à l'autre, a coupé un labyrinthe en ces deux-là.

    Ils sont alors alignés, et le dessin ne s'ouvre que sur ce couloir, ou n'en est qu'un mur.
    """
    if max(abs(autre.haut - dessin.haut), abs(autre.bas - dessin.bas)) <= FLOU:
        face = 0 if autre.gauche < dessin.gauche else 2
        ecart = max(dessin.gauche - autre.droite, autre.gauche - dessin.droite)
    elif max(abs(autre.gauche - dessin.gauche), abs(autre.droite - dessin.droite)) <= FLOU:
        face = 1 if autre.haut < dessin.haut else 3
        ecart = max(dessin.haut - autre.bas, autre.haut - dessin.bas)
    else:
        return False
    ouverts = [
        rang
        for rang, cote in enumerate(cotes(dessin.elargie(-1, -1)))
        if (1 - part_pleine(encre, cote)) * max(cote.largeur, cote.hauteur) > ecart / 2
    ]
    un_seul_mur = abs(min(dessin.largeur, dessin.hauteur) - ecart) <= FLOU
    return ouverts == [face] or un_seul_mur or ecart <= FLOU  # des marques peuvent le boucher


def du_premier_au_dernier_mur(dessin: Image.Image) -> range:
    """Des lignes de pixels. Un mur flou est pris au cœur de son trait."""
    encres = [rangee.count(PLEIN) for rangee in rangees(dessin)]
    minimum = PART_D_UN_MUR * max(encres)
    murs = [ligne for ligne, encre in enumerate(encres) if encre >= minimum]
    premier, dernier = murs[0], murs[-1]
    while premier < dernier and encres[premier + 1] > encres[premier]:
        premier += 1
    while premier < dernier and encres[dernier - 1] > encres[dernier]:
        dernier -= 1
    return range(premier, dernier + 1)


def pourtour(image: Image.Image) -> list[Pixel]:
    """Les pixels du bord, dans le sens des aiguilles d'une montre."""
    droite = image.width - 1
    bas = image.height - 1
    tour = [(x, 0) for x in range(droite)]
    tour += [(droite, y) for y in range(bas)]
    tour += [(x, bas) for x in range(droite, 0, -1)]
    tour += [(0, y) for y in range(bas, 0, -1)]
    return tour or [(0, 0)]


def part_muree(murs: Image.Image) -> float:
    """La part du pourtour que couvre l'encre."""
    tour = pourtour(murs)
    return sum(murs.getpixel(pixel) == PLEIN for pixel in tour) / len(tour)


def ouvertures(murs: Image.Image, couloir: int = 0) -> list[Ouverture]:
    """Les trous du pourtour. Ceux qui tiennent dans un couloir sont les morceaux d'un seul."""
    tour = pourtour(murs)
    mures = [murs.getpixel(pixel) == PLEIN for pixel in tour]
    depart = mures.index(True) if any(mures) else 0  # pour ne couper aucun trou en deux
    tour, mures = tour[depart:] + tour[:depart], mures[depart:] + mures[:depart]
    trous: list[range] = []
    for mure, suite in groupby(range(len(tour)), key=mures.__getitem__):
        if not mure:
            rangs = list(suite)
            reunis = range(trous[-1].start if trous else rangs[0], rangs[-1] + 1)
            if trous and est_une_porte(mures[reunis.start : reunis.stop], couloir):
                trous[-1] = reunis
            else:
                trous.append(range(rangs[0], rangs[-1] + 1))
    coins = {(x, y) for x in (0, murs.width - 1) for y in (0, murs.height - 1)}
    defaut = min(max(map(len, trous), default=0) // RAPPORT_MAX, DEFAUT_MAX)
    portes = [tour[trou.start : trou.stop] for trou in trous if len(trou) > defaut]
    arrondi = min(COIN_ARRONDI, min(murs.size) // 5 - 1)
    return [porte for porte in portes if len(porte) > arrondi or coins.isdisjoint(porte)]


def est_une_porte(mures: Sequence[bool], couloir: int) -> bool:
    return len(mures) <= min(PORTE_MAX * couloir, RAPPORT_MAX * mures.count(False))


def zone_de(ouverture: Ouverture) -> Zone:
    abscisses, ordonnees = zip(*ouverture)
    return Zone(min(abscisses), min(ordonnees), max(abscisses) + 1, max(ordonnees) + 1)
