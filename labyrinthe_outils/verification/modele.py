"""Les données qu'échangent le vérificateur, ses juges et ses comptes rendus.

Un Exercice a des Criteres et une Batterie d'Essais : un Essai est un labyrinthe à essayer.
Pour chaque Essai, le juge de l'exercice fait lancer le script par un Examinateur, qui note ce
qu'il voit dans des Observations. Le vérificateur les réunit en un Verdict, où chaque critère
non rempli laisse un CritereManque : son message, et l'Essai qui l'a révélé.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

# Chaque juge est dans le module juge_<son nom>.
MARCHE = "marche"
CHEMIN = "chemin"
GENERATEUR = "generateur"
SOURIS = "souris"

# Les trois séries d'essais portent le nom du critère qu'elles décident.
FOURNIS = "fournis"
HASARD = "hasard"
IMPOSSIBLE = "impossible"

METHODE = "methode"  # le critère qui interdit de faire faire le travail par le module
ETAPES = ("etape_1", "etape_2", "etape_3", "etape_4")  # les critères du générateur, dans l'ordre

DELAI_ORDINAIRE = 2  # secondes de calcul accordées à un essai


class Faute(Exception):
    """Ce qui ne va pas dans le résultat de l'élève."""


class Critere(NamedTuple):
    cle: str
    nom: str
    exige: bool = True

    @property
    def libelle(self) -> str:
        return self.nom if self.exige else f"{self.nom} (bonus)"


class Tirage(NamedTuple):
    """Ce qu'on demande au générateur d'un élève : des dimensions en cellules, et une graine."""

    largeur: int
    hauteur: int
    graine: int


class Essai(NamedTuple):
    """Un labyrinthe à essayer : son texte ou, si c'est à l'élève de le générer, son tirage."""

    serie: str
    nom: str
    texte: str = ""
    tirage: Tirage | None = None
    delai: float = DELAI_ORDINAIRE

    @property
    def taille(self) -> int:
        """Le nombre de cases, qui décide quel contre-exemple est le plus petit."""
        if self.tirage:
            return self.tirage.largeur * self.tirage.hauteur
        return len(self.texte) - self.texte.count("\n") - self.texte.count("=")

    @classmethod
    def depuis_json(cls, champs: dict[str, Any]) -> Essai:
        """Refait un essai venu d'un autre processus : JSON a changé son tirage en liste."""
        essai = cls(**champs)
        if essai.tirage:
            return essai._replace(tirage=Tirage(*essai.tirage))
        return essai


@dataclass
class Observations:
    """Ce qui revient d'un essai."""

    fautes: dict[str, str] = field(default_factory=dict)  # par critère jugé ; "" s'il est rempli
    remarques: list[str] = field(default_factory=list)
    trop_long: bool = False
    trace: list[tuple[int, int]] = field(default_factory=list)  # foulées, ou marquées
    journal: str = ""  # celui d'un parcours manqué, en JSON
    image: str = ""  # le contre-exemple, en PNG et en base 64
    affichage: str = ""


@dataclass(frozen=True)
class Famille:
    """Des labyrinthes de même genre, à tirer au hasard.

    tirer(largeur, hauteur, graine) rend un texte, ou None si ce tirage ne convient pas.
    La famille du générateur n'a que des tailles, car c'est l'élève qui tire.
    """

    tailles: tuple[tuple[int, int], ...]  # de la plus petite à la plus grande
    tirer: Callable[[int, int, int], str | None] | None = None


class Exercice(NamedTuple):
    dossier: Path
    titre: str
    script: str
    juge: str
    criteres: tuple[Critere, ...]
    famille: Famille | None = None

    @property
    def en_images(self) -> bool:
        return self.juge in (GENERATEUR, SOURIS)

    @property
    def exiges(self) -> list[Critere]:
        return [critere for critere in self.criteres if critere.exige]

    @property
    def bonus(self) -> list[Critere]:
        return [critere for critere in self.criteres if not critere.exige]


class CritereManque(NamedTuple):
    """Un critère non rempli, et pourquoi. Une faute de syntaxe se voit sans aucun essai."""

    critere: Critere
    message: str
    essai: Essai | None = None
    observations: Observations | None = None


@dataclass
class Verdict:
    exercice: Exercice
    remplis: dict[str, bool] = field(default_factory=dict)  # un critère absent n'a pu être jugé
    manques: list[CritereManque] = field(default_factory=list)  # un par critère : le premier vu
    contre_exemple: CritereManque | None = None
    remarques: list[str] = field(default_factory=list)
    nb_essais: int = 0

    @property
    def reussi(self) -> bool:
        return all(self.remplis.get(critere.cle) for critere in self.exercice.exiges)

    @property
    def manques_graves(self) -> list[CritereManque]:
        """Ceux qui empêchent de réussir l'exercice : tous, sauf les bonus."""
        return [manque for manque in self.manques if manque.critere.exige]

    @property
    def manque_principal(self) -> CritereManque | None:
        """Celui à montrer quand il n'y a de place que pour un seul."""
        if self.contre_exemple:
            return self.contre_exemple
        if self.manques_graves:
            return self.manques_graves[0]
        return None
