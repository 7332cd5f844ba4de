"""Le carnet comme vue d'un parcours"""

from __future__ import annotations

import ast
import sys
from typing import TYPE_CHECKING

from source.base.erreurs import ErreurLabyrinthe
from source.base.lieux import Lieu
from source.carnet.lecteur import Lecteur
from source.parcours.evenements import EFFETS, Evenement
from source.parcours.journal import Journal
from source.parcours.parcours import Vue

if TYPE_CHECKING:
    from types import FrameType


class VueCarnet(Vue):
    """Montre, en un film, ce qui s'est passé depuis le précédent."""

    def __init__(self, journal: Journal, voit_la_fin: bool) -> None:
        self.journal = journal
        self.voit_la_fin = voit_la_fin  # vrai si l'hôte dit quand une cellule s'achève
        self.deja_montres = 0
        self.rang_de_notre_erreur = 0
        self.lieux_proteges: dict[Lieu, bool] = {}

    def montrer(self, evenement: Evenement) -> None:
        if not evenement.erreur:
            return
        if evenement.est_un_choc or isinstance(sys.exc_info()[1], ErreurLabyrinthe):
            self.rang_de_notre_erreur = len(self.journal)
            if not self.voit_la_fin and not self.sera_rattrapee():
                self.projeter()

    def finir(self, lieu: Lieu) -> None:
        if self.deja_montres == 0 or self.a_du_nouveau():
            self.projeter()

    def proclamer(self) -> None:
        self.projeter()

    def conclure(self) -> None:
        if self.a_du_nouveau():
            self.projeter()
        self.deja_montres = len(self.journal)

    def a_du_nouveau(self) -> bool:
        """Une erreur de Python, si le marcheur n'a rien fait, ne vaut pas un film."""
        if self.rang_de_notre_erreur > self.deja_montres:
            return True
        return any(self.journal.parmi(EFFETS, self.deja_montres, len(self.journal)))

    def projeter(self) -> None:
        lecteur = Lecteur(self.journal, self.deja_montres)
        self.deja_montres = len(self.journal)
        lecteur.afficher()

    def sera_rattrapee(self) -> bool:
        """Vrai dans un « try » de l'élève : chercher les murs à tâtons ferait mille films."""
        cadre: FrameType | None = sys._getframe()
        while cadre:
            if cadre.f_globals is not globals():  # hors de labyrinthe.py, qui est un seul module
                lieu = Lieu(cadre.f_code.co_filename, cadre.f_lineno)
                if lieu not in self.lieux_proteges:
                    self.lieux_proteges[lieu] = est_dans_un_try(lieu)
                if self.lieux_proteges[lieu]:
                    return True
                if cadre.f_code.co_name == "<module>":
                    break
            cadre = cadre.f_back
        return False


def est_dans_un_try(lieu: Lieu) -> bool:
    try:
        arbre = ast.parse("".join(lieu.programme()))
    except (SyntaxError, ValueError):
        return False
    return any(
        getattr(noeud, "lineno", 0) == lieu.ligne
        for bloc in ast.walk(arbre)
        if isinstance(bloc, ast.Try) and bloc.handlers
        for instruction in bloc.body
        for noeud in ast.walk(instruction)
    )
