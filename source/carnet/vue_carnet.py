"""Le carnet comme vue d'un parcours"""

from __future__ import annotations

import sys

from source.base.erreurs import ErreurLabyrinthe
from source.base.lieux import Lieu
from source.base.messages import avertir
from source.carnet.lecteur import Lecteur
from source.parcours.evenements import EFFETS, Evenement
from source.parcours.journal import Journal
from source.parcours.parcours import Vue

FILMS_PAR_CELLULE = 8  # sans compter celui qui la termine
TROP_DE_FILMS = (
    f"cette cellule a déjà montré {FILMS_PAR_CELLULE} films : seul le dernier suivra.\n"
    "Pour voir les autres parcours, donnez-leur une autre cellule."
)
FIN_REPETEE = (
    "fin() est appelée plusieurs fois : la suite du parcours tiendra en un seul film.\n"
    "Si elle est dans une boucle, placez-la après, sans retrait."
)


class VueCarnet(Vue):
    """Montre en un film ce qui s'est passé depuis le précédent : à fin(), et après la cellule."""

    films_demandes = 0  # par la cellule en cours, pour tous ses parcours

    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        self.deja_montres = 0
        self.rang_de_notre_erreur = 0
        self.appels_de_fin: dict[Lieu, int] = {}  # dans la cellule en cours

    def montrer(self, evenement: Evenement) -> None:
        if not evenement.erreur:
            return
        if evenement.est_un_choc or isinstance(sys.exc_info()[1], ErreurLabyrinthe):
            self.rang_de_notre_erreur = len(self.journal)

    def finir(self, lieu: Lieu) -> None:
        self.appels_de_fin[lieu] = self.appels_de_fin.get(lieu, 0) + 1
        if self.appels_de_fin[lieu] == 2:
            avertir(lieu.situer(FIN_REPETEE))
        if self.appels_de_fin[lieu] == 1 and (self.deja_montres == 0 or self.a_du_nouveau()):
            self.demander_un_film()

    def proclamer(self) -> None:
        self.demander_un_film()

    def conclure(self) -> None:
        if self.a_du_nouveau():
            self.afficher_le_film()
        self.deja_montres = len(self.journal)
        self.appels_de_fin.clear()
        VueCarnet.films_demandes = 0

    def a_du_nouveau(self) -> bool:
        """Une erreur de Python, si le marcheur n'a rien fait, ne vaut pas un film."""
        if self.rang_de_notre_erreur > self.deja_montres:
            return True
        return any(self.journal.parmi(EFFETS, self.deja_montres, len(self.journal)))

    def demander_un_film(self) -> None:
        VueCarnet.films_demandes += 1
        if VueCarnet.films_demandes <= FILMS_PAR_CELLULE:
            self.afficher_le_film()
        elif VueCarnet.films_demandes == FILMS_PAR_CELLULE + 1:
            avertir(TROP_DE_FILMS)

    def afficher_le_film(self) -> None:
        lecteur = Lecteur(self.journal, self.deja_montres)
        self.deja_montres = len(self.journal)
        lecteur.afficher()
