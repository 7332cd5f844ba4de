"""Le cadrage : la place de chaque case à l'écran

Les longueurs sont en pixels. L'unité vaut 1 sur un écran ordinaire, et grandit avec la fenêtre.
"""

from __future__ import annotations

import math
import re
from typing import TYPE_CHECKING, NamedTuple

from source.carte.grille import Grille
from source.carte.symboles import Case
from source.dessin.formes import Point

if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

ETAGES_VISIBLES = 12  # au-delà, on ne montre que celui du marcheur
CASE_MAX, CASE_RAPPROCHEE = 130, 34  # en unités
CASE_DETAILLEE = 6  # en dessous, on ne dessine ni trait ni symbole dans une case
CASE_ENTIERE = 12  # à partir de là, toutes les cases ont le même nombre de pixels


class Axe:
    """Les lignes ou les colonnes visibles d'un étage, et leur place."""

    def __init__(self, numeros: range, origine: float, taille: float) -> None:
        self.numeros = numeros
        self.origine = int(origine)
        self.taille = taille
        self.longueur = max(1, math.ceil(len(numeros) * taille))
        self._echantillon: list[int] = []

    def bord(self, numero: int) -> int:
        """La distance de l'origine au début de cette ligne ou de cette colonne."""
        return math.ceil((numero - self.numeros.start) * self.taille)

    def milieu(self, numero: int) -> float:
        return self.origine + (self.bord(numero) + self.bord(numero + 1)) / 2

    def echantillon(self) -> list[int]:
        """Le numéro que montre chaque pixel."""
        if not self._echantillon:
            self._echantillon = [self.numero_du_pixel(pixel) for pixel in range(self.longueur)]
        return self._echantillon

    def numero_du_pixel(self, pixel: int) -> int:
        if self.taille >= 1:
            rang = int(pixel / self.taille)
        else:  # on saute les cases deux par deux : murs et couloirs alternent, sans moiré
            rang = 2 * int(pixel // 2 / self.taille) + pixel % 2
        return self.numeros[min(rang, len(self.numeros) - 1)]

    def montre_les_abords(self, numero: int, existants: range) -> bool:
        abords = len(self.numeros) // 5
        premier = max(numero - abords, existants[0])
        dernier = min(numero + abords, existants[-1])
        return premier in self.numeros and dernier in self.numeros


class Volet(NamedTuple):
    """La partie visible d'un étage."""

    colonnes: Axe
    lignes: Axe


class Cadrage:
    """Dispose les étages ; en vue rapprochée, ne garde que les abords du marcheur."""

    def __init__(
        self,
        grille: Grille,
        marcheur: Case,
        place: tuple[int, int],
        unite: float,
        proche: bool,
        choisis: Sequence[int] = (),
        case_max: float = CASE_MAX,
    ) -> None:
        self.grille = grille
        self._centres: dict[Case, Point] = {}
        self.largeur, self.hauteur = place
        # À gauche et au-dessus d'un étage, il faut la place de ses numéros et de son titre.
        self.marge_x = 30 * unite
        self.marge_y = (50 if grille.nb_etages > 1 else 22) * unite

        if choisis:
            etages = list(choisis)
        elif proche or grille.nb_etages > ETAGES_VISIBLES:
            etages = [grille.etage(marcheur)]
        else:
            etages = list(range(grille.nb_etages))
        tailles = {n: self.taille_pour(n, len(etages)) for n in range(len(etages), 0, -1)}
        par_rangee = max(tailles, key=tailles.__getitem__)

        self.taille = min(tailles[par_rangee], case_max * unite)
        if proche:
            self.taille = max(self.taille, CASE_RAPPROCHEE * unite)
        if self.taille >= CASE_ENTIERE:
            self.taille = int(self.taille)
        self.detaille = self.taille >= CASE_DETAILLEE
        self.volets = self.disposer(etages, par_rangee, marcheur)

    def taille_pour(self, par_rangee: int, nb_etages: int) -> float:
        """La taille d'une case si l'on met tant d'étages par rangée."""
        largeur, hauteur = self.place_d_un_etage(par_rangee, math.ceil(nb_etages / par_rangee))
        return min(largeur / self.grille.nb_colonnes, hauteur / self.grille.hauteur)

    def place_d_un_etage(self, par_rangee: int, rangees: int) -> tuple[float, float]:
        largeur = self.largeur / par_rangee - 1.3 * self.marge_x
        hauteur = self.hauteur / rangees - 1.3 * self.marge_y
        return max(largeur, 9), max(hauteur, 9)

    def autour(self, centre: int, total: int, pixels: float) -> range:
        """Les numéros qui tiennent dans ces pixels, centrés autant que possible."""
        visibles = max(1, min(total, int(pixels / self.taille + 0.01)))
        debut = max(0, min(centre - visibles // 2, total - visibles))
        return range(debut, debut + visibles)

    def disposer(self, etages: list[int], par_rangee: int, marcheur: Case) -> dict[int, Volet]:
        grille = self.grille
        largeur, hauteur = self.place_d_un_etage(1, 1)
        colonnes = self.autour(marcheur[1], grille.nb_colonnes, largeur)
        lignes = self.autour(marcheur[0] % grille.hauteur, grille.hauteur, hauteur)
        pas_x = len(colonnes) * self.taille + self.marge_x
        pas_y = len(lignes) * self.taille + self.marge_y
        rangees = math.ceil(len(etages) / par_rangee)
        gauche = (self.largeur - pas_x * par_rangee) / 2 + 0.75 * self.marge_x
        haut = (self.hauteur - pas_y * rangees) / 2 + 0.75 * self.marge_y
        volets = {}
        for rang, etage in enumerate(etages):
            rangee, place = divmod(rang, par_rangee)
            premiere = etage * grille.hauteur + lignes.start
            volets[etage] = Volet(
                Axe(colonnes, gauche + place * pas_x, self.taille),
                Axe(range(premiere, premiere + len(lignes)), haut + rangee * pas_y, self.taille),
            )
        return volets

    def volet_de(self, case: Case) -> Volet | None:
        """Le volet qui montre cette case, si elle est visible."""
        ligne, colonne = case
        volet = self.volets.get(self.grille.etage(case))
        if volet and ligne in volet.lignes.numeros and colonne in volet.colonnes.numeros:
            return volet
        return None

    def centre(self, case: Case) -> Point | None:
        if case not in self._centres:
            volet = self.volet_de(case)
            if volet is None:
                return None
            self._centres[case] = volet.colonnes.milieu(case[1]), volet.lignes.milieu(case[0])
        return self._centres[case]

    def chercher(self, motif: str) -> Iterator[Case]:
        """Les cases visibles dont le symbole répond à une expression régulière."""
        expression = re.compile(motif)
        for colonnes, lignes in self.volets.values():
            for ligne in lignes.numeros:
                texte = self.grille.lignes[ligne]
                for signe in expression.finditer(
                    texte, colonnes.numeros.start, colonnes.numeros.stop
                ):
                    yield ligne, signe.start()

    def convient(self, case: Case) -> bool:
        """Vrai si l'on voit la case et ses abords."""
        volet = self.volet_de(case)
        if volet is None:
            return False
        premiere = self.grille.etage(case) * self.grille.hauteur
        lignes = range(premiere, premiere + self.grille.hauteur)
        if not volet.lignes.montre_les_abords(case[0], lignes):
            return False
        return volet.colonnes.montre_les_abords(case[1], range(self.grille.nb_colonnes))

    def hauteur_utile(self) -> int:
        """La hauteur qui suffirait aux étages ainsi disposés, marges comprises."""
        hauts = {volet.lignes.origine for volet in self.volets.values()}
        bas = max(volet.lignes.origine + volet.lignes.longueur for volet in self.volets.values())
        return min(self.hauteur, bas - min(hauts) + 70 * len(hauts))
