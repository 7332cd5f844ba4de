"""Un labyrinthe sans issue"""

from __future__ import annotations

from source.parcours.evenements import Evenement
from source.parcours.parcours import JAMAIS, Parcours, Vue

CASES_EXAMINEES_D_EMBLEE = 40_000


class GardeDeLIssue(Vue):
    """Prévient qu'aucun chemin ne mène à une arrivée.

    Dans un très grand labyrinthe, la recherche ferait attendre load(). On la remet donc au moment
    où sa réponse devient utile : quand le marcheur tourne en rond, s'arrête ou échoue.
    """

    def __init__(self, parcours: Parcours) -> None:
        self.parcours = parcours

    def commencer(self) -> None:
        grille = self.parcours.grille
        if grille.nb_lignes * grille.nb_colonnes <= CASES_EXAMINEES_D_EMBLEE:
            self.parcours.chercher_une_issue()
        else:
            self.parcours.vues.insert(0, self)

    def montrer(self, evenement: Evenement) -> None:
        if evenement.commande == "fin" or evenement.erreur:
            self.parcours.chercher_une_issue()

    def prochain_regard(self) -> float:
        return JAMAIS

    def conclure(self) -> None:
        self.parcours.chercher_une_issue()

    def conseiller(self, texte: str) -> None:
        self.parcours.chercher_une_issue()
