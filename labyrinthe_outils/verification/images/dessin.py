"""Retrouve une grille de cellules dans l'image d'un élève, à n'importe quelle échelle entière.

Quel que soit le labyrinthe, son ossature est la même : des cellules blanches aux rangs impairs,
des piliers noirs aux rangs pairs, un mur de chaque côté. On essaie donc les placements
vraisemblables, et l'on garde celui où cette ossature a le moins de défauts.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from PIL import Image

from labyrinthe_outils.verification.images.pixels import LIBRE, MUR, murs_et_libres

# Le mur de gauche n'est pas toujours le premier long trait noir : la souris peut déborder
# à gauche d'un tout petit labyrinthe.
TRAITS_MAX = 60
PLACEMENTS_MAX = 3000  # par échelle
CASES_PAR_DEFAUT_TOLERE = 6  # avec plus d'un défaut pour 6 cases, ce n'est pas la grille


class Placement(NamedTuple):
    """Le pixel du coin en haut à gauche de la grille, et le côté d'une case, en pixels."""

    x: int
    y: int
    echelle: int


class Candidat(NamedTuple):
    """Les champs sont rangés par importance : le plus petit candidat est le meilleur."""

    defauts: int
    petitesse: int  # l'opposé de l'échelle, pour préférer la plus grande
    coins_blancs: int  # départage les placements voisins : le bon a ses quatre coins dans le noir
    placement: Placement


def sur_fond_blanc(image: Image.Image) -> Image.Image:
    transparente = image.convert("RGBA")
    fond = Image.new("RGB", image.size, "white")
    fond.paste(transparente, mask=transparente)
    return fond


class Dessin:
    """Une image qui devrait montrer largeur x hauteur cellules."""

    def __init__(self, image: Image.Image, largeur: int, hauteur: int) -> None:
        self.image = sur_fond_blanc(image)
        self.pixels = murs_et_libres(self.image)
        self.verticales = [self.pixels[x :: image.width] for x in range(image.width)]
        self.largeur = largeur
        self.hauteur = hauteur
        self.nb_colonnes = 2 * largeur + 1
        self.nb_lignes = 2 * hauteur + 1
        # Ce que trouve reperer() :
        self.placement = Placement(0, 0, 0)
        self.defauts = 0
        self.lignes: list[bytes] = []

    def reperer(self) -> bool:
        """Cherche la grille ; rend vrai si elle y est, même avec quelques défauts."""
        meilleur = self.meilleur_candidat()
        tolerance = self.nb_lignes * self.nb_colonnes // CASES_PAR_DEFAUT_TOLERE
        if meilleur is None or meilleur.defauts > tolerance:
            return False
        self.placement = meilleur.placement
        self.defauts = meilleur.defauts
        self.lignes = self.echantillonner(meilleur.placement)
        return True

    def ouvertures(self, rang: int) -> list[int]:
        """Les colonnes où cette ligne de la grille n'a pas de mur."""
        return [colonne for colonne, case in enumerate(self.lignes[rang]) if case == LIBRE]

    def meilleur_candidat(self) -> Candidat | None:
        """Descend de la plus grande échelle possible, jusqu'à trouver une grille sans défaut."""
        maximum = min(self.image.width // self.nb_colonnes, self.image.height // self.nb_lignes)
        meilleur = None
        for echelle in range(maximum, 0, -1):
            for placement in islice(self.placements(echelle), PLACEMENTS_MAX):
                candidat = self.evaluer(placement)
                if meilleur is None or candidat < meilleur:
                    meilleur = candidat
            if meilleur is not None and meilleur.defauts == 0:
                break
        return meilleur

    def placements(self, echelle: int) -> Iterator[Placement]:
        """Ceux où un long trait noir fait un mur de gauche, avec une cellule blanche à côté."""
        x_max = self.image.width - self.nb_colonnes * echelle
        y_max = self.image.height - self.nb_lignes * echelle
        milieu_du_coin = echelle // 2
        milieu_de_la_cellule = echelle + milieu_du_coin
        mur = bytes([MUR]) * ((self.nb_lignes - 1) * echelle + 1)
        traits = (x for x in range(x_max + 1) if mur in self.verticales[x])
        for x in islice(traits, TRAITS_MAX):
            for y in range(y_max + 1):
                if self.verticales[x].startswith(mur, y + milieu_du_coin):
                    if self.pixel(x + milieu_de_la_cellule, y + milieu_de_la_cellule) == LIBRE:
                        yield Placement(x, y, echelle)

    def evaluer(self, placement: Placement) -> Candidat:
        return Candidat(
            defauts=compter_les_defauts(self.echantillonner(placement)),
            petitesse=-placement.echelle,
            coins_blancs=self.coins(placement).count(LIBRE),
            placement=placement,
        )

    def pixel(self, x: int, y: int) -> int:
        return self.verticales[x][y]

    def coins(self, placement: Placement) -> list[int]:
        gauche, haut, echelle = placement
        droite = gauche + self.nb_colonnes * echelle - 1
        bas = haut + self.nb_lignes * echelle - 1
        return [self.pixel(x, y) for x in (gauche, droite) for y in (haut, bas)]

    def echantillonner(self, placement: Placement) -> list[bytes]:
        """Les lignes de la grille, en lisant le pixel du milieu de chaque case."""
        echelle = placement.echelle
        x = placement.x + echelle // 2
        lignes = []
        for rang in range(self.nb_lignes):
            y = placement.y + rang * echelle + echelle // 2
            debut = y * self.image.width + x
            fin = debut + self.nb_colonnes * echelle
            lignes.append(self.pixels[debut:fin:echelle])
        return lignes


def compter_les_defauts(lignes: list[bytes]) -> int:
    """Les cases fausses de l'ossature : piliers blancs, cellules noires, mur de droite percé."""
    defauts = 0
    for ligne in lignes[0::2]:
        piliers = ligne[0::2]
        defauts += piliers.count(LIBRE)
    for ligne in lignes[1::2]:
        cellules = ligne[1::2]
        defauts += cellules.count(MUR)
        if ligne[-1] == LIBRE:
            defauts += 1
    return defauts
