"""Les données qu'échangent le vérificateur, ses juges et ses comptes rendus."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

# Les trois séries d'essais portent le nom du critère qu'elles décident.
FOURNIS, HASARD, IMPOSSIBLE = "fournis", "hasard", "impossible"
METHODE = "methode"  # le critère qui interdit de faire faire le travail par le module


class Faute(Exception):
    """Ce qui ne va pas dans le résultat de l'élève."""


class Critere(NamedTuple):
    cle: str
    nom: str
    exige: bool = True

    @property
    def libelle(self) -> str:
        return self.nom if self.exige else f"{self.nom} (bonus)"


class Essai(NamedTuple):
    serie: str
    nom: str
    texte: str  # le labyrinthe ; pour le générateur, « largeur hauteur graine »
    delai: float = 2


@dataclass
class Constat:
    """Ce qu'un juge a vu pendant un essai."""

    fautes: dict[str, str] = field(default_factory=dict)  # par critère jugé ; "" s'il est rempli
    remarques: list[str] = field(default_factory=list)
    trop_long: bool = False
    trace: list[tuple[int, int]] = field(default_factory=list)  # la dernière case est l'arrêt
    image: str = ""  # le contre-exemple, en PNG et en base 64
    affichage: str = ""


@dataclass(frozen=True)
class Famille:
    """Tire le texte d'un essai ; rend None si ce tirage ne convient pas."""

    tirer: Callable[[int, int, int], str | None]
    tailles: tuple[tuple[int, int], ...]  # de la plus petite à la plus grande


class Exercice(NamedTuple):
    dossier: Path
    titre: str
    script: str
    juge: str
    criteres: tuple[Critere, ...]
    famille: Famille | None = None

    @property
    def en_images(self) -> bool:
        return self.juge in ("generateur", "souris")


class Echec(NamedTuple):
    critere: Critere
    message: str
    essai: Essai | None = None
    constat: Constat | None = None


@dataclass
class Verdict:
    exercice: Exercice
    remplis: dict[str, bool] = field(default_factory=dict)  # un critère absent n'a pu être jugé
    echecs: list[Echec] = field(default_factory=list)  # le premier de chaque critère
    contre_exemple: Echec | None = None
    remarques: list[str] = field(default_factory=list)
    essais: int = 0

    @property
    def reussi(self) -> bool:
        return all(self.remplis.get(c.cle) for c in self.exercice.criteres if c.exige)

    @property
    def echec_principal(self) -> Echec | None:
        return self.contre_exemple or next((e for e in self.echecs if e.critere.exige), None)
