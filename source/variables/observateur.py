"""L'observateur : la vue qui relève les variables"""

from __future__ import annotations

import sys
from itertools import dropwhile
from time import perf_counter
from typing import TYPE_CHECKING

from source.parcours.evenements import Evenement
from source.parcours.parcours import TOUT_DE_SUITE, Parcours, Vue
from source.variables.budget import CREDIT_DE_DEPART, CREDIT_PAR_APPEL, CREDIT_PAR_SECONDE, Budget
from source.variables.lignes import SuiviDesLignes, cesser_de_suivre_les_lignes
from source.variables.releves import Releveur, cadres_de_l_erreur, cadres_en_cours

if TYPE_CHECKING:
    from types import FrameType

PAUSE_A_DECOUVERT = 0.001  # en secondes, avant de refaire ses comptes


class Observateur(Vue):
    """Ajoute au journal un relevé à chaque appel et à chaque ligne, si son budget le permet."""

    def __init__(self, parcours: Parcours) -> None:
        self.journal = journal = parcours.journal
        self.releveur = Releveur(journal)
        self.budget = Budget(CREDIT_DE_DEPART, CREDIT_PAR_SECONDE)
        self.lignes = SuiviDesLignes(parcours, self.releveur)
        cesser_de_suivre_les_lignes()  # celles du parcours précédent
        fichier = journal.origine.fichier  # une régie a pu s'intercaler entre lui et nous
        cadres = cadres_en_cours(sys._getframe())
        self.relever(list(dropwhile(lambda c: c.f_code.co_filename != fichier, cadres)))

    def montrer(self, evenement: Evenement) -> None:
        commande = evenement.commande
        if commande == "erreur":
            self.relever(cadres_de_l_erreur(), suivre=self.lignes.est_actif)
        elif commande == "fin" or self.a_du_credit():
            self.relever(cadres_en_cours(sys._getframe()))

    def a_du_credit(self) -> bool:
        if self.budget.credit > 0 or self.lignes.est_actif:
            return True
        return self.budget.solde() + CREDIT_PAR_APPEL * len(self.journal) > 0

    def regler_vitesse(self, vitesse: float) -> None:
        self.lignes.regler_vitesse(vitesse)

    def prochain_regard(self) -> float:
        return TOUT_DE_SUITE if self.a_du_credit() else perf_counter() + PAUSE_A_DECOUVERT

    def relever(self, cadres: list[FrameType], suivre: bool = True) -> None:
        if not cadres:
            return
        self.journal.releves.append(self.releveur.relever(cadres))
        self.budget.depenser(self.releveur.travail)
        if suivre:
            self.lignes.apres_une_commande(cadres)
