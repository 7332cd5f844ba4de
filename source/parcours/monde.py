"""Le monde : tout ce qu'une commande peut changer"""

from __future__ import annotations

from typing import NamedTuple

from source.carte.grille import Grille
from source.carte.symboles import ARRIVEE, CAILLOU, CLE, EST, Case
from source.parcours.evenements import MANIPULATIONS, Champs


class Objets(NamedTuple):
    """Ce qui est à terre dans une case."""

    cailloux: int
    cle: bool


class Monde:
    """Le marcheur, les objets et les marques, dans une grille qui, elle, ne change jamais.

    Le parcours en direct et l'état qu'on rejoue sont deux mondes. Ils ne changent que par
    appliquer() : les mêmes événements les mènent donc toujours au même point.
    """

    def __init__(self, grille: Grille) -> None:
        self.grille = grille
        self.case = grille.depart
        self.cap = EST
        self.a_une_cle = False  # elle ouvre toutes les portes
        self.cles = set(grille.cases_de(CLE))  # celles qui sont encore à terre
        self.cailloux = dict.fromkeys(grille.cases_de(CAILLOU), 1)  # une case vide n'y est pas
        self.couleurs: dict[Case, str] = {}
        self.etiquettes: dict[Case, str] = {}

    @property
    def est_sorti(self) -> bool:
        ligne, colonne = self.case
        return self.grille.lignes[ligne][colonne] == ARRIVEE

    def objets(self, case: Case) -> Objets | None:
        if case in self.cailloux or case in self.cles:
            return Objets(self.cailloux.get(case, 0), case in self.cles)
        return None

    def appliquer(self, evenement: Champs) -> None:
        """Tout événement dit où est le marcheur ; celui qui a une cible change aussi cette case."""
        commande, _, self.case, self.cap, _, cible, texte = evenement
        if cible is None:
            return
        if commande not in MANIPULATIONS:
            marques = self.couleurs if commande == "colorier" else self.etiquettes
            if texte:
                marques[cible] = texte
            else:
                marques.pop(cible, None)
        elif texte == CLE:
            self.cles.remove(cible)
            self.a_une_cle = True
        elif texte == "0":
            del self.cailloux[cible]
        else:
            self.cailloux[cible] = int(texte)
