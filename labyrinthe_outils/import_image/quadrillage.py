"""Tire d'une image aux murs fins une grille régulière : une case par salle, une par mur."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from statistics import median_low
from typing import List, NamedTuple

from PIL import Image, ImageChops

from labyrinthe_outils.commun.porte import Grille
from labyrinthe_outils.import_image.gabarit import Gabarit, mesurer
from labyrinthe_outils.import_image.masques import (
    PLEIN,
    VIDE,
    bandes,
    epaissir,
    est_vide,
    ou_tient,
    rangees,
    transposer,
)
from labyrinthe_outils.import_image.murs import Pixel, ouvertures

Decoupe = List[int]  # les bords des cases sur un axe, en pixels : un mur, une salle, un mur…

MUR_FIN_MAX = 0.8  # en largeurs de couloir
DECALAGE_MAX = 0.25  # en salles, entre un mur et sa place dans le quadrillage


class Quadrillage(NamedTuple):
    colonnes: Decoupe
    lignes: Decoupe

    def lire(self, murs: Image.Image) -> list[bytearray]:
        """Un octet par case : celui du pixel qui est en son centre."""
        pixels = rangees(murs)
        abscisses = centres(self.colonnes)
        return [bytearray(pixels[y][x] for x in abscisses) for y in centres(self.lignes)]

    def dessiner(self, cases: Sequence[bytearray]) -> Image.Image:
        largeurs = tailles(self.colonnes)
        pixels = []
        for ligne, hauteur in zip(cases, tailles(self.lignes)):
            rangee = b"".join(bytes([case]) * largeur for case, largeur in zip(ligne, largeurs))
            pixels.append(rangee * hauteur)
        return Image.frombytes("L", (self.colonnes[-1], self.lignes[-1]), b"".join(pixels))

    def placer(self, symbole: str, pixel: Pixel, lignes: list[str]) -> bool:
        """Dans la case de ce pixel ou, si c'est un pilier, dans une case libre à côté."""
        colonne = bisect_right(self.colonnes, pixel[0]) - 1
        ligne = bisect_right(self.lignes, pixel[1]) - 1
        for y, x in ((ligne, colonne), (ligne, colonne - 1), (ligne - 1, colonne)):
            if min(x, y) >= 0 and lignes[y][x] == " ":
                lignes[y] = lignes[y][:x] + symbole + lignes[y][x + 1 :]
                return True
        return False

    def grille(self, lignes: list[str], depart: Pixel, arrivee: Pixel) -> Grille | None:
        if self.placer("D", depart, lignes) and self.placer("A", arrivee, lignes):
            return Grille([lignes])
        return None


def en_symboles(cases: Sequence[bytearray]) -> list[str]:
    return ["".join("*" if case else " " for case in ligne) for ligne in cases]


def grille_reguliere(murs: Image.Image, depart: Pixel, arrivee: Pixel) -> Grille | None:
    for quadrillage, lignes in lectures_fideles(murs):
        grille = quadrillage.grille(lignes, depart, arrivee)
        if grille:
            return grille
    return None


def lectures_fideles(murs: Image.Image) -> Iterator[tuple[Quadrillage, list[str]]]:
    """Les quadrillages dont les cases redonnent l'image ; aucun si les murs sont épais."""
    gabarit = mesurer(murs)
    if gabarit.mur > MUR_FIN_MAX * gabarit.couloir:
        return
    jeu = (gabarit.couloir + 3) // 8  # en pixels, pour les traits flous ou mal alignés
    elargis = epaissir(murs, jeu)
    for quadrillage in quadrillages_possibles(murs, gabarit):
        cases = quadrillage.lire(elargis)
        mettre_les_piliers(cases, VIDE)  # le dessin peut omettre un pilier isolé
        manquants = ImageChops.subtract(quadrillage.dessiner(cases), elargis)
        mettre_les_piliers(cases, PLEIN)
        en_trop = ImageChops.subtract(murs, epaissir(quadrillage.dessiner(cases), jeu))
        salles_libres = not any(any(ligne[1::2]) for ligne in cases[1::2])
        if est_vide(manquants) and est_vide(en_trop) and salles_libres:
            yield quadrillage, en_symboles(cases)


def mettre_les_piliers(cases: Sequence[bytearray], niveau: int) -> None:
    for ligne in cases[::2]:
        ligne[::2] = [niveau] * len(ligne[::2])


def quadrillages_possibles(murs: Image.Image, gabarit: Gabarit) -> Iterator[Quadrillage]:
    """Des salles carrées, puis rectangulaires, puis aussi étroites qu'une porte."""
    verticaux = murs_verticaux(murs, gabarit)
    horizontaux = murs_verticaux(transposer(murs), gabarit)
    if not verticaux or not horizontaux:
        return
    largeur = plus_petite_salle(verticaux)
    hauteur = plus_petite_salle(horizontaux)
    cote = min(largeur, hauteur)
    porte = min(map(len, ouvertures(murs)), default=cote)
    for salle in ((cote, cote), (largeur, hauteur), (porte, porte)):
        colonnes = decouper(verticaux, salle[0], gabarit.mur)
        lignes = decouper(horizontaux, salle[1], gabarit.mur)
        if colonnes and lignes:
            yield Quadrillage(colonnes, lignes)


def murs_verticaux(murs: Image.Image, gabarit: Gabarit) -> list[range]:
    """Les colonnes de pixels où passe un mur vertical ; aucune s'il manque un côté."""
    colonnes = bandes(ou_tient(murs, 1, gabarit.couloir))
    if len(colonnes) < 2 or colonnes[0].start > 0 or colonnes[-1].stop < murs.width:
        return []
    return colonnes


def plus_petite_salle(murs: Sequence[range]) -> int:
    ecarts = [apres.start - avant.stop for avant, apres in zip(murs, murs[1:])]
    limite = (1 + DECALAGE_MAX) * min(ecarts) + 1
    return median_low(ecart for ecart in ecarts if ecart <= limite)


def decouper(murs: Sequence[range], salle: int, epaisseur: int) -> Decoupe | None:
    """Entre deux murs éloignés, laisse la place de ceux qui manquent."""
    bords = [0]
    for avant, apres in zip(murs, murs[1:]):
        etendue = apres.start - avant.stop + epaisseur
        estimation = etendue / (salle + epaisseur)
        nb_salles = round(estimation)
        if nb_salles == 0 or abs(estimation - nb_salles) > DECALAGE_MAX:
            return None
        for rang in range(nb_salles):
            bords.append(avant.stop + round(rang * etendue / nb_salles))
            bords.append(avant.stop + round((rang + 1) * etendue / nb_salles) - epaisseur)
    return [*bords, murs[-1].stop]


def centres(decoupe: Decoupe) -> list[int]:
    return [(debut + fin) // 2 for debut, fin in zip(decoupe, decoupe[1:])]


def tailles(decoupe: Decoupe) -> list[int]:
    return [fin - debut for debut, fin in zip(decoupe, decoupe[1:])]
