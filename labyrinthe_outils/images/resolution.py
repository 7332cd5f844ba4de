"""Résout l'image d'un labyrinthe, en passant au milieu des couloirs."""

from __future__ import annotations

from contextlib import suppress
from itertools import groupby

from PIL import Image, ImageChops, ImageOps

from labyrinthe import ORIGINE, ErreurFichier, Grille
from labyrinthe_outils.images.lecture import (
    cadre,
    masque_des_murs,
    murs_sans_fleches,
    ouvertures,
    sans_le_cadre_de_page,
)

ROUGE, GRIS, GRIS_CLAIR = (255, 0, 0), (128, 128, 128), (200, 200, 200)
VISITEES = bytes(255 * (marque <= ORIGINE) for marque in range(256))


def epaissir(masque: Image.Image, rayon: int) -> Image.Image:
    """Étend le masque de tant de pixels dans les quatre directions, par bonds qui doublent."""
    for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        fait = 0
        while fait < rayon:
            bond = min(fait + 1, rayon - fait)
            x, y, fait = dx * bond, dy * bond, fait + bond
            decale = masque.crop((x, y, x + masque.width, y + masque.height))
            masque = ImageChops.lighter(masque, decale)
    return masque


class Recherche:
    """Épaissit les murs jusqu'à ne laisser que l'axe des couloirs, et cherche sur cet axe."""

    def __init__(self, masque: Image.Image, nom: str) -> None:
        self.cadre = cadre(masque)
        self.murs = murs_sans_fleches(masque, self.cadre)
        portes = ouvertures(self.murs) if min(self.murs.size) >= 3 and masque.getbbox() else []
        if len(portes) != 2:
            combien = {0: "aucune ouverture", 1: "une seule ouverture"}.get(len(portes))
            raise ErreurFichier(
                f"{nom} : {combien or f'{len(portes)} ouvertures'} dans le mur "
                "d'enceinte.\nIl en faut deux, sur un labyrinthe rectangulaire et bien droit. "
                "Au besoin, recadrez l'image et effacez ce qui touche les murs."
            )
        self.portes = sorted(portes, key=lambda porte: (porte[0][1] > 0, porte[0]))
        self.chemin: list[int] = []
        self.rayon = (min(map(len, portes)) - 1) // 2
        minimum = self.rayon // 4  # plus bas, on passerait par les défauts de l'image
        while not self.chercher() and self.rayon > minimum:
            self.rayon = max(minimum, self.rayon - 1 - self.rayon // 8)

    def chercher(self) -> bool:
        largeur = self.murs.width
        cases = bytearray(epaissir(self.murs, self.rayon).tobytes().translate(b" " + b"*" * 255))
        for porte, symbole in zip(self.portes, b"DA"):
            libres = [y * largeur + x for x, y in porte if cases[y * largeur + x] == ord(" ")]
            if not libres:
                return False
            cases[libres[len(libres) // 2]] = symbole
        lignes = [bytes(cases[k : k + largeur]) for k in range(0, len(cases), largeur)]
        self.grille = Grille([lignes])
        self.marques, self.chemin = self.grille.explorer()
        return bool(self.chemin)

    def masque(self, cases: bytearray) -> Image.Image:
        rangee, (largeur, hauteur) = self.grille.rangee, self.murs.size
        image = Image.frombytes("L", (rangee, hauteur + 1), bytes(cases[: rangee * (hauteur + 1)]))
        return image.crop((0, 1, largeur, hauteur + 1))

    def peindre(self, image: Image.Image) -> None:
        points = bytearray(len(self.marques))
        for case in self.chemin:
            points[case] = 255
        chemin = self.masque(points)
        visitees = epaissir(self.masque(self.marques.translate(VISITEES)), self.rayon)
        abords = epaissir(chemin, self.rayon + min(2, self.rayon))  # le rouge ressort sur du blanc
        gris = GRIS_CLAIR if self.rayon else GRIS  # un grand aplat sombre cacherait les murs fins
        image.paste(gris, self.cadre, ImageChops.subtract(visitees, abords))
        image.paste(ROUGE, self.cadre, epaissir(chemin, (self.rayon + 1) // 2))

    def texte(self) -> str:
        """Une case par pixel ; dans des couloirs épais, les répétitions sont retirées."""
        lignes = self.grille.ecrire(self.chemin).splitlines()
        for _ in range(2 if min(map(len, self.portes)) > 1 else 0):
            lignes = ["".join(colonne) for colonne in zip(*(ligne for ligne, _ in groupby(lignes)))]
        return "\n".join(lignes) + "\n"


def chercher(image: Image.Image, nom: str) -> Recherche:
    masque = masque_des_murs(image)
    try:
        return Recherche(masque, nom)
    except ErreurFichier:
        for retoucher in (sans_le_cadre_de_page, ImageOps.invert):  # ou des murs clairs sur du noir
            with suppress(ErreurFichier):
                recherche = Recherche(retoucher(masque), nom)
                if recherche.chemin:
                    return recherche
        raise
