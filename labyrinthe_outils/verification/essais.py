"""Un essai : un labyrinthe à traverser, ou un seul appel à faire."""

from __future__ import annotations

from typing import Any, NamedTuple

from labyrinthe_outils.execution.conditions import DELAI_ORDINAIRE

DELAI_MAX = 15  # secondes
TOUT_LE_SCRIPT = -1  # au lieu du rang d'une fonction
TIRE_AU_HASARD = "un labyrinthe tiré au hasard"


class Script(NamedTuple):
    nom: str
    source: str


class Tirage(NamedTuple):
    """Des dimensions en cellules, et une graine."""

    largeur: int
    hauteur: int
    graine: int


class Essai(NamedTuple):
    serie: str
    nom: str
    texte: str = ""
    tirage: Tirage | None = None  # si c'est à l'élève de générer le labyrinthe
    secondes: float = DELAI_ORDINAIRE
    consigne: int = 0  # le rang de la fonction à appeler, s'il y en a plusieurs
    arguments: list[Any] = []  # ceux qui suivent le labyrinthe, codés pour JSON
    attendu: dict[str, Any] = {}  # ce qui doit finir comme avec le corrigé, codé de même
    reponse: str = ""  # voir EssaiJuge
    precedent: Essai | None = None  # si l'appel doit aussi réussir à la suite de celui-là

    @property
    def taille(self) -> int:
        """Le nombre de cases, qui décide quel contre-exemple est le plus petit."""
        if self.tirage:
            return self.tirage.largeur * self.tirage.hauteur
        return len(self.texte) - self.texte.count("\n") - self.texte.count("=")
