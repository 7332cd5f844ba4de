"""Résout l'image d'un labyrinthe, en passant au milieu des couloirs."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

from PIL import Image, ImageChops, ImageOps

from labyrinthe import ErreurFichier
from labyrinthe_outils.images.masques import NIVEAUX, PLEIN, VIDE, epaissir, est_vide
from labyrinthe_outils.images.murs import (
    Ouverture,
    cadre,
    masque_des_murs,
    murs_sans_fleches,
    ouvertures,
    sans_le_cadre_de_page,
)
from labyrinthe_outils.porte import Case, Grille

ROUGE = (255, 0, 0)
GRIS = (128, 128, 128)
GRIS_CLAIR = (200, 200, 200)
LISERE = 2  # les pixels laissés blancs le long du chemin, pour que le rouge ressorte
COTE_MIN = 3  # un mur, un couloir, un mur
SYMBOLE_DU_NIVEAU = b"".join(b" " if niveau == VIDE else b"*" for niveau in NIVEAUX)


class Exploration(NamedTuple):
    chemin: list[Case]
    visitees: bytes  # un octet par case, les lignes bout à bout : PLEIN si elle a été visitée
    grille: Grille


def explorer(lignes: Sequence[str]) -> Exploration | None:
    """Cherche un chemin de D à A, sans la limite de taille d'un Labyrinthe."""
    grille = Grille([lignes])
    chemin, visitees = grille.explorer()
    return Exploration(chemin, visitees, grille) if chemin else None


class Recherche:
    """Épaissit les murs jusqu'à ne laisser que l'axe des couloirs, et cherche sur cet axe."""

    def __init__(self, masque: Image.Image, nom: str) -> None:
        self.cadre = cadre(masque)
        self.murs = murs_sans_fleches(masque, self.cadre)
        portes = []
        if min(self.murs.size) >= COTE_MIN and not est_vide(masque):
            portes = ouvertures(self.murs)
        exiger_deux_portes(portes, nom)
        self.portes = sorted(portes, key=celle_du_haut_d_abord)
        self.largeur_des_portes = min(map(len, portes))

    def resoudre(self) -> Solution | None:
        """Tant qu'aucun chemin ne passe, épaissit un peu moins les murs."""
        rayon = (self.largeur_des_portes - 1) // 2
        minimum = rayon // 4  # plus bas, on passerait par les défauts de l'image
        while True:
            lignes = self.en_texte(rayon)
            exploration = explorer(lignes) if lignes else None
            if exploration:
                return Solution(self, rayon, exploration)
            if rayon == minimum:
                return None
            rayon = max(minimum, rayon - 1 - rayon // 8)

    def en_texte(self, rayon: int) -> list[str] | None:
        """Une case par pixel, D et A au milieu des portes ; None si l'une d'elles est bouchée."""
        largeur = self.murs.width
        cases = epaissir(self.murs, rayon).tobytes().translate(SYMBOLE_DU_NIVEAU).decode()
        lignes = [cases[debut : debut + largeur] for debut in range(0, len(cases), largeur)]
        for porte, symbole in zip(self.portes, "DA"):
            libres = [(x, y) for x, y in porte if lignes[y][x] == " "]
            if not libres:
                return None
            x, y = libres[len(libres) // 2]
            lignes[y] = lignes[y][:x] + symbole + lignes[y][x + 1 :]
        return lignes


def exiger_deux_portes(portes: Sequence[Ouverture], nom: str) -> None:
    if len(portes) == 2:
        return
    if not portes:
        combien = "aucune ouverture"
    elif len(portes) == 1:
        combien = "une seule ouverture"
    else:
        combien = f"{len(portes)} ouvertures"
    raise ErreurFichier(
        f"{nom} : {combien} dans le mur d'enceinte.\n"
        "Il en faut deux, sur un labyrinthe rectangulaire et bien droit. "
        "Au besoin, recadrez l'image et effacez ce qui touche les murs."
    )


def celle_du_haut_d_abord(porte: Ouverture) -> tuple[bool, int, int]:
    """Le départ est la porte du mur du haut, ou à défaut la plus à gauche."""
    x, y = porte[0]
    return y > 0, x, y


class Solution(NamedTuple):
    recherche: Recherche
    rayon: int  # de combien de pixels les murs ont été épaissis
    exploration: Exploration

    def peindre(self, image: Image.Image) -> None:
        """Met le chemin en rouge, et en gris les autres couloirs visités."""
        chemin = self.masque_du_chemin()
        visitees = Image.frombytes("L", chemin.size, self.exploration.visitees)
        abords = epaissir(chemin, self.rayon + min(LISERE, self.rayon))
        fausses_pistes = ImageChops.subtract(epaissir(visitees, self.rayon), abords)
        gris = GRIS_CLAIR if self.rayon else GRIS  # un grand aplat sombre cacherait les murs fins
        image.paste(gris, self.recherche.cadre, fausses_pistes)
        image.paste(ROUGE, self.recherche.cadre, epaissir(chemin, (self.rayon + 1) // 2))

    def masque_du_chemin(self) -> Image.Image:
        largeur, hauteur = self.recherche.murs.size
        pixels = bytearray(largeur * hauteur)
        for ligne, colonne in self.exploration.chemin:
            pixels[ligne * largeur + colonne] = PLEIN
        return Image.frombytes("L", (largeur, hauteur), bytes(pixels))

    def texte(self) -> str:
        """Une case par pixel ; dans des couloirs épais, les répétitions sont retirées."""
        lignes = self.exploration.grille.ecrire(self.exploration.chemin).splitlines()
        if self.recherche.largeur_des_portes > 1:
            colonnes = transposer(sans_repetition(lignes))
            lignes = transposer(sans_repetition(colonnes))
        return "\n".join(lignes) + "\n"


def sans_repetition(lignes: Sequence[str]) -> list[str]:
    return [ligne for ligne, _ in groupby(lignes)]


def transposer(lignes: Sequence[str]) -> list[str]:
    return ["".join(colonne) for colonne in zip(*lignes)]


def resoudre(image: Image.Image, nom: str) -> Solution | None:
    """Faute de deux ouvertures, réessaie sans le cadre de la page, puis en négatif."""
    masque = masque_des_murs(image)
    try:
        return Recherche(masque, nom).resoudre()
    except ErreurFichier:
        for retoucher in (sans_le_cadre_de_page, ImageOps.invert):
            with suppress(ErreurFichier):
                solution = Recherche(retoucher(masque), nom).resoudre()
                if solution:
                    return solution
        raise
