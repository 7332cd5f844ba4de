"""Les labyrinthes tirés au hasard

Une graine doit redonner le même labyrinthe sur tout Python. On n'emploie donc que random(), le
seul tirage qui soit garanti d'une version à l'autre.
"""

from __future__ import annotations

import random
from typing import TypeVar

from source.carte.grille import Grille
from source.carte.symboles import ARRIVEE, CAILLOU, DEPART, LIBRE, MUR

INTACTE = "?"  # une cellule que l'on n'a pas encore creusée
Pioche = TypeVar("Pioche")


class Chantier:
    """Des cellules séparées par des cloisons, que l'on abat. Les lignes sont bout à bout."""

    def __init__(self, largeur: int, hauteur: int, graine: int | str | None) -> None:
        self.largeur = largeur
        self.hauteur = hauteur
        self.hasard = random.Random(graine).random
        self.nb_colonnes = 2 * largeur + 1
        self.premiere = self.nb_colonnes + 1  # la cellule en haut à gauche
        # D'une cellule à sa voisine, on saute par-dessus une cloison.
        self.a_droite = 2
        self.en_bas = 2 * self.nb_colonnes
        self.sauts = (-self.en_bas, self.a_droite, self.en_bas, -self.a_droite)
        pleine = MUR * self.nb_colonnes
        cellules = (MUR + INTACTE) * largeur + MUR
        self.taille = self.nb_colonnes * (2 * hauteur + 1)
        # Une ligne pleine de plus sert de marge ; les indices négatifs y tombent aussi.
        self.cases = list(pleine + (cellules + pleine) * hauteur + pleine)

    def tirer(self, possibilites: int) -> int:
        return int(self.hasard() * possibilites)

    def piocher(self, sac: list[Pioche]) -> Pioche:
        """Retire un élément au hasard. Le dernier prend sa place : il n'y a rien à décaler."""
        choix = self.tirer(len(sac))
        element = sac[choix]
        sac[choix] = sac[-1]
        sac.pop()
        return element

    def cellules(self) -> list[int]:
        debuts = range(self.premiere, self.taille, self.en_bas)
        return [
            debut + colonne * self.a_droite for debut in debuts for colonne in range(self.largeur)
        ]

    def ouvrir_une_cellule(self) -> int:
        """Creuse une cellule prise au hasard, et la renvoie."""
        ligne = self.tirer(self.hauteur)
        colonne = self.tirer(self.largeur)
        cellule = self.premiere + ligne * self.en_bas + colonne * self.a_droite
        self.cases[cellule] = LIBRE
        return cellule

    def relier(self, cellule: int, voisine: int) -> None:
        """Creuse deux cellules, et abat la cloison qui est à mi-chemin."""
        cases = self.cases
        cases[cellule] = cases[(cellule + voisine) // 2] = cases[voisine] = LIBRE

    def tout_abattre(self) -> None:
        """Ne laisse qu'une grande salle, dans le mur d'enceinte."""
        ligne = [LIBRE] * (self.nb_colonnes - 2)
        for debut in range(self.premiere, self.taille - self.nb_colonnes, self.nb_colonnes):
            self.cases[debut : debut + len(ligne)] = ligne

    def percer(self, boucles: int) -> None:
        """Abat des cloisons de plus. Elles sont aux indices impairs, hors du pourtour."""
        cloisons = [
            indice
            for indice in range(self.nb_colonnes + 2, self.taille - self.nb_colonnes, 2)
            if self.cases[indice] == MUR and 0 < indice % self.nb_colonnes < self.nb_colonnes - 1
        ]
        for _ in range(boucles):
            self.cases[self.piocher(cloisons)] = LIBRE

    def placer_les_extremites(self) -> None:
        """Le départ est en haut à gauche, l'arrivée en bas à droite."""
        self.cases[self.premiere] = DEPART
        self.cases[self.taille - self.nb_colonnes - 2] = ARRIVEE

    def semer(self, cailloux: int) -> None:
        libres = [indice for indice, symbole in enumerate(self.cases) if symbole == LIBRE]
        for _ in range(cailloux):
            self.cases[self.piocher(libres)] = CAILLOU

    def grille(self) -> Grille:
        debuts = range(0, self.taille, self.nb_colonnes)
        return Grille([["".join(self.cases[debut : debut + self.nb_colonnes]) for debut in debuts]])
