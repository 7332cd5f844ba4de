"""Les labyrinthes tirés au hasard

Une graine doit redonner le même labyrinthe sur tout Python. On n'emploie donc que random(), le
seul tirage qui soit garanti d'une version à l'autre.
"""

from __future__ import annotations

from random import Random

from source.carte.grille import Grille
from source.carte.symboles import ARRIVEE, DEPART, LIBRE, MUR

INTACTE = "?"  # une cellule que l'on n'a pas encore creusée


class Chantier:
    """Des cellules séparées par des cloisons, que l'on abat. Les lignes sont bout à bout."""

    def __init__(self, largeur: int, hauteur: int, graine: int | str | None) -> None:
        self.largeur = largeur
        self.hauteur = hauteur
        self.hasard = Random(graine).random
        self.rangee = 2 * largeur + 1
        pleine = MUR * self.rangee
        cellules = (MUR + INTACTE) * largeur + MUR
        self.taille = self.rangee * (2 * hauteur + 1)
        # Une ligne pleine de plus sert de marge ; les indices négatifs y tombent aussi.
        self.cases = list(pleine + (cellules + pleine) * hauteur + pleine)

    def tirer(self, possibilites: int) -> int:
        return int(self.hasard() * possibilites)

    def creuser(self) -> None:
        """Creuse en profondeur un labyrinthe sans boucle."""
        cases = self.cases
        sauts = (-2 * self.rangee, 2, 2 * self.rangee, -2)
        ligne = 2 * self.tirer(self.hauteur) + 1
        colonne = 2 * self.tirer(self.largeur) + 1
        pile = [ligne * self.rangee + colonne]
        cases[pile[0]] = LIBRE
        while pile:
            ici = pile[-1]
            voisines = []
            for saut in sauts:
                if cases[ici + saut] == INTACTE:
                    voisines.append(ici + saut)
            if voisines:
                voisine = voisines[self.tirer(len(voisines))]
                cases[(ici + voisine) // 2] = LIBRE
                cases[voisine] = LIBRE
                pile.append(voisine)
            else:
                pile.pop()

    def percer(self, boucles: int) -> None:
        """Abat des cloisons de plus. Elles sont aux indices impairs, hors du pourtour."""
        cloisons = [
            indice
            for indice in range(self.rangee + 2, self.taille - self.rangee, 2)
            if self.cases[indice] == MUR and 0 < indice % self.rangee < self.rangee - 1
        ]
        for _ in range(boucles):
            choix = self.tirer(len(cloisons))
            self.cases[cloisons[choix]] = LIBRE
            cloisons[choix] = cloisons[-1]
            cloisons.pop()

    def grille(self) -> Grille:
        """Le départ est en haut à gauche, l'arrivée en bas à droite."""
        self.cases[self.rangee + 1] = DEPART
        self.cases[self.taille - self.rangee - 2] = ARRIVEE
        debuts = range(0, self.taille, self.rangee)
        return Grille([["".join(self.cases[debut : debut + self.rangee]) for debut in debuts]])
