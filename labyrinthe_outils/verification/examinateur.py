"""L'assistant d'un juge pendant un essai : il lance le script, et note ce qu'il voit."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from labyrinthe import Labyrinthe
from labyrinthe_outils.execution.garde_fous import TropLong
from labyrinthe_outils.execution.programme import Appelant, Programme, Rappel, Resultat
from labyrinthe_outils.execution.temoins import Temoin
from labyrinthe_outils.verification.atelier import Atelier
from labyrinthe_outils.verification.modele import HASARD, Essai, Exercice, Faute, Observations

TAILLE_D_UN_RAPPEL = 150  # en cases, au plus
AU_DEUXIEME_APPEL = (
    "le premier appel réussit, mais au deuxième, {}\n"
    "Une liste, un ensemble ou un dictionnaire reste-t-il rempli ? Créez-les dans la fonction."
)


def vient_d_un_rappel(faute: str) -> bool:
    return faute.startswith(AU_DEUXIEME_APPEL.partition("{}")[0])


@lru_cache(maxsize=1)  # il ne change pas, et sert à plusieurs appels de suite
def labyrinthe_de(texte: str) -> Labyrinthe:
    return Labyrinthe(texte)


class Examinateur:
    def __init__(
        self, exercice: Exercice, programme: Programme, atelier: Atelier, essai: Essai
    ) -> None:
        self.exercice = exercice
        self.programme = programme
        self.atelier = atelier
        self.essai = essai
        self.observations = Observations()

    @property
    def laby(self) -> Labyrinthe:
        return labyrinthe_de(self.essai.texte)

    def lancer(self, laby: Labyrinthe, plafond: int, temoins: Sequence[Temoin] = ()) -> Resultat:
        """Lance tout le script : son load() chargera ce labyrinthe."""
        self.atelier.ranger()
        resultat = self.programme.lancer(self.essai.delai, laby, plafond, temoins)
        self.retenir(resultat)
        return resultat

    def appeler(
        self, fonction: str, arguments: Sequence[Any], graine: int = 0, rappel: Rappel | None = None
    ) -> Resultat:
        """Appelle une seule fonction du script ; avec un rappel, deux fois de suite."""

        def appel(definitions: dict[str, Any]) -> Any:
            valeur = definitions[fonction](*arguments)
            return definitions[fonction](*rappel()) if rappel else valeur

        return self.appeler_dans(None, fonction, appel, graine=graine)

    def appeler_dans(
        self,
        laby: Labyrinthe | None,
        nom: str,
        appel: Appelant,
        plafond: int | None = None,
        fois: int = 1,
        graine: int = 0,
    ) -> Resultat:
        """Appelle une fonction une fois ce labyrinthe chargé : elle peut y marcher, ou colorier."""
        self.atelier.ranger()
        resultat = self.programme.appeler(nom, appel, self.essai.delai, graine, laby, plafond, fois)
        self.retenir(resultat)
        return resultat

    @property
    def merite_un_rappel(self) -> bool:
        """Un deuxième appel se juge sur les petits essais, et parmi ceux du hasard s'il y en a."""
        if self.exercice.famille:
            return self.essai.serie == HASARD and self.essai.taille <= TAILLE_D_UN_RAPPEL
        return self.essai.taille <= TAILLE_D_UN_RAPPEL

    def retenir(self, resultat: Resultat) -> None:
        """Un essai peut lancer plusieurs fois le script : on garde le premier affichage."""
        if isinstance(resultat.erreur, TropLong):
            self.observations.trop_long = True
        if not self.observations.affichage:
            self.observations.affichage = resultat.affichage

    def noter(self, critere: str, faute: str) -> bool:
        """Note un critère, rempli si la faute est vide ; rend vrai dans ce cas."""
        self.observations.fautes[critere] = faute
        return not faute

    def controler(self, critere: str, controle: Callable[..., None], *arguments: Any) -> bool:
        """Note un critère d'après un contrôle, qui lève Faute s'il n'est pas rempli."""
        try:
            controle(*arguments)
        except Faute as faute:
            return self.noter(critere, str(faute))
        return self.noter(critere, "")

    def remarquer(self, remarque: str) -> None:
        self.observations.remarques.append(remarque)
