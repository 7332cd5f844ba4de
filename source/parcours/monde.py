"""Le monde : tout ce qu'une commande peut changer"""

from __future__ import annotations

from source.carte.grille import Grille
from source.carte.symboles import ARRIVEE, EST, Case
from source.parcours.evenements import Champs


class Monde:
    """Le marcheur et les marques des cases, dans une grille qui, elle, ne change jamais.

    Le parcours en direct et l'état qu'on rejoue sont deux mondes. Ils ne changent que par
    appliquer() : les mêmes événements les mènent donc toujours au même point.
    """

    def __init__(self, grille: Grille) -> None:
        self.grille = grille
        self.case = grille.depart
        self.cap = EST
        self.couleurs: dict[Case, str] = {}
        self.etiquettes: dict[Case, str] = {}

    @property
    def est_sorti(self) -> bool:
        ligne, colonne = self.case
        return self.grille.lignes[ligne][colonne] == ARRIVEE

    def appliquer(self, evenement: Champs) -> None:
        """Tout événement dit où est le marcheur ; celui qui a une cible change aussi cette case."""
        commande, _, self.case, self.cap, _, cible, texte = evenement
        if cible is not None:
            marques = self.couleurs if commande == "colorier" else self.etiquettes
            if texte:
                marques[cible] = texte
            else:
                marques.pop(cible, None)
