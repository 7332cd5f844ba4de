"""Ce qu'un juge a sous la main pendant un essai."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from labyrinthe import Labyrinthe
from labyrinthe_outils.execution.garde_fous import TropLong
from labyrinthe_outils.execution.programme import Programme, Resultat
from labyrinthe_outils.verification.atelier import Atelier
from labyrinthe_outils.verification.modele import Constat, Essai, Faute


class Epreuve:
    def __init__(self, programme: Programme, atelier: Atelier, essai: Essai) -> None:
        self.programme, self.atelier, self.essai = programme, atelier, essai
        self.constat = Constat()

    def lancer(self, laby: Labyrinthe, plafond: int) -> Resultat:
        self.atelier.ranger()
        return self.retenir(self.programme.lancer(self.essai.delai, laby, plafond))

    def appeler(self, fonction: str, arguments: Sequence[Any], graine: int = 0) -> Resultat:
        self.atelier.ranger()
        return self.retenir(self.programme.appeler(fonction, arguments, self.essai.delai, graine))

    def retenir(self, resultat: Resultat) -> Resultat:
        self.constat.trop_long |= isinstance(resultat.erreur, TropLong)
        self.constat.affichage = self.constat.affichage or resultat.affichage
        return resultat

    def noter(self, critere: str, faute: str) -> bool:
        """Note un critère, rempli si la faute est vide ; rend vrai dans ce cas."""
        self.constat.fautes[critere] = faute
        return not faute

    def controler(self, critere: str, controle: Callable[..., None], *arguments: Any) -> bool:
        """Note un critère d'après un contrôle, qui lève Faute s'il n'est pas rempli."""
        try:
            controle(*arguments)
        except Faute as faute:
            return self.noter(critere, str(faute))
        return self.noter(critere, "")

    def remarquer(self, remarque: str) -> None:
        self.constat.remarques.append(remarque)
