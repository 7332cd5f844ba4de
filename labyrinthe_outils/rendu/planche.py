"""Dessine sur une toile un labyrinthe à résoudre au crayon."""

from __future__ import annotations

import math
import re
from typing import NamedTuple

from labyrinthe import Labyrinthe
from labyrinthe_outils.commun.porte import Case, Charte, Style, Toile, dessiner_symbole, grille_de
from labyrinthe_outils.rendu.personnages import Croquis, fromage, souris
from labyrinthe_outils.rendu.toiles.memoire import octets_de

COULEUR_DES_MURS = "#000000"
COULEUR_DU_QUADRILLAGE = "#999999"
COULEUR_DU_CHEMIN = "#ff0000"

MARGE_MIN = 12
PERSONNAGE_MIN = 48
PERSONNAGE_MAX = 160
AUTOUR_DE_LA_SOURIS = 3

TERRAINS_LENTS = "23456789"
FLECHES = "<>^v"
ASCENSEUR = "H"
OBJETS = "oCP"
SYMBOLES_SPECIAUX = TERRAINS_LENTS + FLECHES + ASCENSEUR + OBJETS


def a_des_symboles(laby: Labyrinthe, symboles: str = SYMBOLES_SPECIAUX) -> bool:
    texte = laby.texte()
    return any(symbole in texte for symbole in symboles)


def lignes_de(laby: Labyrinthe) -> list[str]:
    """Un caractère par case, les étages à la suite ; une case libre est une espace."""
    return list(grille_de(laby).lignes)


def couleur_du_sol(symbole: str) -> str:
    """Sur le papier, seuls les murs et le terrain lent sont colorés."""
    if symbole == "*":
        return COULEUR_DES_MURS
    if symbole in TERRAINS_LENTS:
        return Charte.SOLS[symbole]
    return Charte.BLANC


class Point(NamedTuple):
    x: float
    y: float


class Portes(NamedTuple):
    entree: Case
    sortie: Case


class Planche:
    """Les lignes et les colonnes paires ont l'épaisseur « mur », les autres « couloir ».

    Avec les personnages, D et A deviennent des ouvertures dans les murs du haut et du bas.
    """

    def __init__(self, laby: Labyrinthe, mur: int, couloir: int, personnages: bool = True) -> None:
        self.laby = laby
        self.mur = mur
        self.couloir = couloir
        self.personnages = personnages

        self.nb_etages = laby.etage((laby.nb_lignes - 1, 0)) + 1
        self.lignes_par_etage = laby.nb_lignes // self.nb_etages
        self.largeur_d_un_etage = self.bord(laby.nb_colonnes)
        self.hauteur_d_un_etage = self.bord(self.lignes_par_etage)
        self.etages_par_rangee = self.repartir_les_etages()

        self.intervalle = max(MARGE_MIN, couloir)
        self.hauteur_du_titre = 2 * self.intervalle if self.nb_etages > 1 else 0
        self.cote_d_un_personnage = self.dimensionner_les_personnages()
        place_de_la_souris = self.cote_d_un_personnage + 2 * AUTOUR_DE_LA_SOURIS
        self.marge_du_haut = max(place_de_la_souris, self.hauteur_du_titre, self.intervalle)
        self.marge_de_cote = max(self.intervalle, self.cote_d_un_personnage // 2)

        dernier_x, _ = self.coin(self.etages_par_rangee - 1)
        _, dernier_y = self.coin(self.nb_etages - 1)
        self.largeur = dernier_x + self.largeur_d_un_etage + self.marge_de_cote
        self.hauteur = dernier_y + self.hauteur_d_un_etage + self.marge_du_haut

    def repartir_les_etages(self) -> int:
        """Combien d'étages mettre côte à côte pour que la planche soit à peu près carrée."""
        ideal = math.sqrt(self.nb_etages * self.hauteur_d_un_etage / self.largeur_d_un_etage)
        return max(1, min(self.nb_etages, round(ideal)))

    def dimensionner_les_personnages(self) -> int:
        if not self.personnages:
            return 0
        cote = max(3 * self.couloir, self.largeur_d_un_etage // 12, PERSONNAGE_MIN)
        return min(cote, PERSONNAGE_MAX)

    def bord(self, rang: int) -> int:
        """Où commence, dans un étage, la ligne ou la colonne de ce rang."""
        paires, mur_en_plus = divmod(rang, 2)
        return paires * (self.mur + self.couloir) + mur_en_plus * self.mur

    def epaisseur(self, rang: int) -> int:
        return self.couloir if rang % 2 == 1 else self.mur

    def coin(self, etage: int) -> tuple[int, int]:
        rangee, colonne = divmod(etage, self.etages_par_rangee)
        pas_en_x = self.largeur_d_un_etage + self.intervalle
        pas_en_y = self.hauteur_d_un_etage + self.hauteur_du_titre + self.intervalle
        return self.marge_de_cote + colonne * pas_en_x, self.marge_du_haut + rangee * pas_en_y

    def centre(self, case: Case) -> Point:
        ligne, colonne = case
        etage, ligne_dans_l_etage = divmod(ligne, self.lignes_par_etage)
        x, y = self.coin(etage)
        return Point(x + self.milieu(colonne), y + self.milieu(ligne_dans_l_etage))

    def milieu(self, rang: int) -> float:
        return self.bord(rang) + self.epaisseur(rang) / 2

    def portes(self) -> Portes:
        """Les cases de mur à ouvrir : au-dessus de D, et au-dessous de A."""
        ligne_de_d, colonne_de_d = self.laby.depart
        ligne_de_a, colonne_de_a = self.laby.arrivees[0]
        return Portes((ligne_de_d - 1, colonne_de_d), (ligne_de_a + 1, colonne_de_a))

    def lignes_a_dessiner(self) -> list[str]:
        lignes = lignes_de(self.laby)
        if self.personnages:
            lignes = [re.sub("[DA]", " ", ligne) for ligne in lignes]
            for ligne, colonne in self.portes():
                lignes[ligne] = lignes[ligne][:colonne] + " " + lignes[ligne][colonne + 1 :]
        return lignes

    def dessiner(self, toile: Toile, solution: bool) -> None:
        lignes = self.lignes_a_dessiner()
        quadrillee = a_des_symboles(self.laby, TERRAINS_LENTS)
        for etage in range(self.nb_etages):
            self.dessiner_le_sol(toile, etage, lignes)
            if quadrillee:
                self.quadriller(toile, etage)
            if self.nb_etages > 1:
                self.titrer(toile, etage)
        if solution:
            self.tracer_le_chemin(toile)
        self.dessiner_les_symboles(toile, lignes)
        if self.personnages:
            self.dessiner_les_personnages(toile)

    def dessiner_le_sol(self, toile: Toile, etage: int, lignes: list[str]) -> None:
        premiere = etage * self.lignes_par_etage
        pixels = self.pixels(lignes[premiere : premiere + self.lignes_par_etage])
        x, y = self.coin(etage)
        toile.image(x, y, self.largeur_d_un_etage, self.hauteur_d_un_etage, pixels)

    def pixels(self, lignes: list[str]) -> bytes:
        teintes = {symbole: octets_de(couleur_du_sol(symbole)) for symbole in set("".join(lignes))}
        largeurs = [self.epaisseur(colonne) for colonne in range(self.laby.nb_colonnes)]
        bandes = []
        for rang, ligne in enumerate(lignes):
            cases = [teintes[symbole] * largeur for symbole, largeur in zip(ligne, largeurs)]
            bandes.append(b"".join(cases) * self.epaisseur(rang))
        return b"".join(bandes)

    def quadriller(self, toile: Toile, etage: int) -> None:
        """Sépare les cases, pour qu'on puisse additionner leurs coûts."""
        gauche, haut = self.coin(etage)
        droite = gauche + self.largeur_d_un_etage
        bas = haut + self.hauteur_d_un_etage
        epaisseur = self.mur / 30
        for colonne in range(1, self.laby.nb_colonnes):
            x = gauche + self.bord(colonne)
            toile.trait((x, haut + 1, x, bas - 1), COULEUR_DU_QUADRILLAGE, epaisseur)
        for ligne in range(1, self.lignes_par_etage):
            y = haut + self.bord(ligne)
            toile.trait((gauche + 1, y, droite - 1, y), COULEUR_DU_QUADRILLAGE, epaisseur)

    def titrer(self, toile: Toile, etage: int) -> None:
        gauche, haut = self.coin(etage)
        droite = gauche + self.largeur_d_un_etage
        style = Style(0.36 * self.hauteur_du_titre, gras=True)
        toile.texte(droite, haut - self.hauteur_du_titre / 3, f"Étage {etage}", style, "e")

    def tracer_le_chemin(self, toile: Toile) -> None:
        chemin = self.laby.plus_court_chemin() or []
        if self.personnages:
            portes = self.portes()
            chemin = [portes.entree, *chemin, portes.sortie]
        for avant, apres in zip(chemin, chemin[1:]):
            if self.laby.etage(avant) == self.laby.etage(apres):
                segment = (*self.centre(avant), *self.centre(apres))
                toile.trait(segment, COULEUR_DU_CHEMIN, self.couloir / 3)

    def dessiner_les_symboles(self, toile: Toile, lignes: list[str]) -> None:
        taille = (self.mur + self.couloir) / 2
        for rang, ligne in enumerate(lignes):
            for symbole in re.finditer("[^* ]", ligne):
                case = (rang, symbole.start())
                dessiner_symbole(toile, grille_de(self.laby), case, self.centre(case), taille)

    def dessiner_les_personnages(self, toile: Toile) -> None:
        cote = self.cote_d_un_personnage
        portes = self.portes()
        entree = self.centre(portes.entree)
        sortie = self.centre(portes.sortie)
        haut_de_la_souris = entree.y - self.mur / 2 - cote - AUTOUR_DE_LA_SOURIS
        haut_du_fromage = sortie.y + self.mur / 2
        souris(Croquis(toile, entree.x - cote / 2, haut_de_la_souris, cote))
        fromage(Croquis(toile, sortie.x - cote / 2, haut_du_fromage, cote))
