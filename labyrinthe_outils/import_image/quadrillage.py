"""Retrouve les cases d'un labyrinthe tracé sur un quadrillage régulier."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Sequence
from statistics import median_low
from typing import List, NamedTuple

from PIL import Image, ImageChops

from labyrinthe_outils.commun.porte import Grille
from labyrinthe_outils.import_image.enceinte import ouvertures
from labyrinthe_outils.import_image.gabarit import Gabarit
from labyrinthe_outils.import_image.lignes import en_colonnes, en_lignes, placer
from labyrinthe_outils.import_image.masques import (
    PLEIN,
    Pixel,
    aire,
    bandes,
    decaler,
    epaissir,
    est_vide,
    ou_tient,
    rangees,
    transposer,
)

Decoupe = List[int]  # les bords des cases sur un axe, en pixels

SALLES_PAR_COULOIR_MAX = 3
DECALAGE_MAX = 0.25  # en cases, entre un mur et sa place dans le quadrillage


class Quadrillage(NamedTuple):
    colonnes: Decoupe
    lignes: Decoupe
    cases: Image.Image  # un pixel par case
    ecart: float  # la part de l'encre que ces cases ne redonnent pas, au flou près

    def grille(self, bouts: Sequence[Pixel]) -> Grille | None:
        """D et A vont dans la case de leur pixel ou, si c'est un pilier, dans une case à côté."""
        lignes = en_lignes(self.cases)
        for symbole, bout in zip("DA", bouts):
            x, y = rang_de(bout[0], self.colonnes), rang_de(bout[1], self.lignes)
            proches = [(x, y), (max(0, x - 1), y), (x, max(0, y - 1))]
            libres = [(x, y) for x, y in proches if lignes[y][x] == " "]
            if not libres:
                return None
            placer(symbole, libres[0], lignes)
        return Grille([lignes])

    def a_des_couloirs(self) -> bool:
        """Faux pour un tableau ou un damier, dont presque toutes les cases sont fermées."""
        lignes = en_lignes(self.cases)
        salles = sum(ligne.count(" ") for ligne in lignes)
        passages = sum(ligne.count("  ") for ligne in lignes + en_colonnes(lignes))
        return salles <= 2 or passages >= salles / 3


def quadriller(murs: Image.Image, gabarit: Gabarit) -> Quadrillage | None:
    """None si les murs ne sont pas régulièrement espacés."""
    if gabarit == (1, 1):
        return Quadrillage(list(range(murs.width + 1)), list(range(murs.height + 1)), murs, 0)
    fins = gabarit.a_des_murs_fins
    mur = gabarit.mur if fins else 0
    axes = [bords_des_murs(sens, gabarit, fins) for sens in (murs, transposer(murs))]
    salles = [plus_petite_salle(bords, fins) for bords in axes]
    salle = min(*salles, *map(len, ouvertures(murs)))
    # Les salles sont carrées, sauf dans une image étirée.
    colonnes, lignes = (
        decouper(bords, salle, mur) or decouper(bords, sienne, mur)
        for bords, sienne in zip(axes, salles)
    )
    if not colonnes or not lignes or SALLES_PAR_COULOIR_MAX * salle < gabarit.couloir:
        return None

    jeu = (min(salle, gabarit.couloir) + 3) // 8  # en pixels, pour les traits flous ou mal alignés
    elargis = epaissir(murs, jeu)
    cases = prelever(elargis, centres(colonnes), centres(lignes))
    dessin = prelever(cases, rangs(colonnes), rangs(lignes))
    manquants = ImageChops.subtract(dessin, epaissir(elargis, mur // 2))
    en_trop = ImageChops.subtract(murs, epaissir(dessin, jeu))
    ecart = (aire(manquants) + aire(en_trop)) / aire(murs)
    if fins and not est_vide(prelever(cases, *(range(1, cote, 2) for cote in cases.size))):
        return None  # une salle est murée
    return Quadrillage(colonnes, lignes, avec_les_piliers(cases) if fins else cases, ecart)


def bords_des_murs(murs: Image.Image, gabarit: Gabarit, fins: bool) -> Decoupe:
    """Les abscisses où commence ou finit un mur vertical."""
    if fins:
        verticaux = bandes(ou_tient(murs, 1, gabarit.couloir))
        bords = [bord for bande in verticaux for bord in (bande.start, bande.stop)]
        return bords if len(bords) > 2 and (bords[0], bords[-1]) == (0, murs.width) else []
    flancs = ou_tient(
        ImageChops.difference(murs, decaler(murs, -1, 0)), 1, max(1, gabarit.couloir // 2)
    )
    bords = [median_low(bande) for bande in bandes(flancs)]
    marge = DECALAGE_MAX * gabarit.couloir
    return [0, *(bord for bord in bords if marge < bord < murs.width - marge), murs.width]


def plus_petite_salle(bords: Decoupe, fins: bool) -> int:
    ecarts = [fin - debut for debut, fin in zip(bords, bords[1:])]
    ecarts = (ecarts[1::2] if fins else ecarts) or [1]
    limite = (1 + DECALAGE_MAX) * min(ecarts) + 1
    return median_low(ecart for ecart in ecarts if ecart <= limite)


def decouper(bords: Decoupe, salle: int, mur: int) -> Decoupe:
    """Partage en salles égales, séparées par un mur s'ils sont fins ; vide si c'est impossible."""
    decoupe = bords[:1]
    for rang, (debut, fin) in enumerate(zip(bords, bords[1:])):
        if not mur or rang % 2:
            longueur = fin - debut + mur
            nombre = round(longueur / (salle + mur))
            if nombre == 0 or abs(longueur / (salle + mur) - nombre) > DECALAGE_MAX:
                return []
            for suivante in range(1, nombre):
                bord = debut + round(suivante * longueur / nombre)
                decoupe += [bord - mur, bord] if mur else [bord]
        decoupe.append(fin)
    return decoupe


def centres(decoupe: Decoupe) -> list[int]:
    return [(debut + fin) // 2 for debut, fin in zip(decoupe, decoupe[1:])]


def rang_de(pixel: int, decoupe: Decoupe) -> int:
    """Celui de la case où tombe ce pixel."""
    return bisect_right(decoupe, pixel) - 1


def rangs(decoupe: Decoupe) -> list[int]:
    return [rang_de(pixel, decoupe) for pixel in range(decoupe[-1])]


def prelever(masque: Image.Image, xs: Sequence[int], ys: Sequence[int]) -> Image.Image:
    """Le masque fait de ces colonnes et de ces lignes."""
    for choisies in (ys, xs):
        lignes = rangees(masque)
        pixels = b"".join(lignes[rang] for rang in choisies)
        masque = transposer(Image.frombytes("L", (masque.width, len(choisies)), pixels))
    return masque


def avec_les_piliers(cases: Image.Image) -> Image.Image:
    """Entre des murs fins, le dessin omet un pilier isolé."""
    lignes = [bytearray(ligne) for ligne in rangees(cases)]
    for ligne in lignes[::2]:
        ligne[::2] = [PLEIN] * len(ligne[::2])
    return Image.frombytes("L", cases.size, b"".join(lignes))
