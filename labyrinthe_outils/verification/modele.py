"""Les données qu'échangent le vérificateur, ses juges et ses comptes rendus.

Un Exercice a un Genre, des Criteres et une Batterie d'Essais, qui sont des labyrinthes.
Pour chaque Essai, le juge du Genre fait lancer le script par un Examinateur, qui note ce
qu'il voit dans des Observations. Le vérificateur les réunit en un Verdict, où chaque critère
non rempli laisse un CritereManque : son message, et l'Essai qui l'a révélé.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Dict, List, NamedTuple

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.exercice.resolus import resolus

if TYPE_CHECKING:
    from labyrinthe_outils.verification.genre import Genre

REGLAGES = "exercice.ini"
ATTENDUS = "attendus.json"  # dans un kit, les réponses du corrigé
PREFIXES_ECARTES = (".", "contre_exemple", "solution")  # ce que laissent les essais du professeur

# Les trois séries d'essais portent le nom du critère qu'elles décident.
FOURNIS = "fournis"
HASARD = "hasard"
IMPOSSIBLE = "impossible"

METHODE = "methode"  # le critère qui interdit de faire faire le travail par le module
STRUCTURE = "structure"  # celui des constructions qu'impose l'énoncé
ETAPES = ("etape_1", "etape_2", "etape_3", "etape_4")  # les critères du générateur, dans l'ordre

DELAI_ORDINAIRE = 2  # secondes de calcul accordées à un essai


class Faute(Exception):
    """Ce qui ne va pas dans le résultat de l'élève."""


class Critere(NamedTuple):
    cle: str
    nom: str
    exige: bool = True
    poids: float = 0  # dans le barème de l'exercice, s'il en a un

    @property
    def libelle(self) -> str:
        return self.nom if self.exige else f"{self.nom} (bonus)"


class Tirage(NamedTuple):
    """Ce qu'on demande au générateur d'un élève : des dimensions en cellules, et une graine."""

    largeur: int
    hauteur: int
    graine: int


class Consigne(NamedTuple):
    """Une fonction à écrire. Chaque champ a le nom de sa clé dans exercice.ini."""

    fonction: str
    argument: str
    comparaison: str
    arrivee: str
    carte: str

    @property
    def sans_carte(self) -> bool:
        return self.argument == "aucun" and self.carte == "non"


class Appel(NamedTuple):
    """Un appel au corrigé, aux valeurs codées pour JSON, et la case où il laisse le marcheur."""

    arguments: list[Any]
    valeur: Any
    case: tuple[int, int]


Attendus = Dict[str, List[Appel]]  # par fonction et par labyrinthe


class Essai(NamedTuple):
    """Un labyrinthe à essayer : son texte ou, si c'est à l'élève de le générer, son tirage."""

    serie: str
    nom: str
    texte: str = ""
    tirage: Tirage | None = None
    delai: float = DELAI_ORDINAIRE
    consigne: int = 0  # le rang de la fonction à appeler, s'il y en a plusieurs
    appels: list[Appel] | None = None  # ceux qu'elle doit réussir
    au_plus_juste: bool = False  # le script a déjà échoué : on ne le laisse plus errer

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
    au_hasard: bool = False  # le marcheur se perd, et d'autres tirages changent son trajet
    constructions: list[str] = field(default_factory=list)  # celles qui l'ont mené
    progres: float = 0.0  # dans un essai manqué, la part du travail qui est faite, de 0 à 1
    trace: list[tuple[int, int]] = field(default_factory=list)  # foulées, ou marquées
    journal: str = ""  # celui d'un parcours manqué, en JSON
    image: str = ""  # le contre-exemple, en PNG et en base 64
    affichage: str = ""
    bilan: str = ""  # d'un essai réussi : le chiffre de l'élève, à côté du meilleur
    meilleure_trace: list[tuple[int, int]] = field(default_factory=list)  # si la sienne coûte trop
    etapes: dict[str, str] = field(default_factory=dict)  # comme les fautes, mais hors barème
    appels: list[Appel] = field(default_factory=list)  # ceux du corrigé, quand on l'interroge
    appel_manque: str = ""  # celui de l'élève, tel qu'il l'écrirait


@dataclass(frozen=True)
class Famille:
    """Des labyrinthes de même genre, à tirer au hasard.

    tirer(largeur, hauteur, graine) rend un texte, ou None si ce tirage ne convient pas.
    La famille du générateur n'a que des tailles, car c'est l'élève qui tire.
    """

    tailles: tuple[tuple[int, int], ...]  # de la plus petite à la plus grande
    tirer: Callable[[int, int, int], str | None] | None = None
    parfois_sans_issue: bool = False
    grande: tuple[int, int] | None = None  # une taille de plus, pour les genres qui s'y prêtent


@dataclass(frozen=True)
class Exercice:
    """Ce que dit le dossier d'un exercice."""

    dossier: Path
    titre: str
    script: str
    genre: Genre
    criteres: tuple[Critere, ...] = ()
    numero: int | None = None  # dans le cours
    corrige: Path | None = None  # un simple dossier de labyrinthes n'en a pas
    famille: Famille | None = None
    niveau: str = ""
    suivant: str = ""
    ignores: tuple[str, ...] = ()  # des labyrinthes donnés à l'élève, mais pas jugés
    constructions: tuple[str, ...] = ()
    interdits: tuple[str, ...] = ()
    consignes: tuple[Consigne, ...] = ()
    guide: bool = False  # un chemin dont l'énoncé nomme les fonctions intermédiaires

    def labyrinthes_fournis(self) -> list[Path]:
        """Ceux que reçoit l'élève : un labyrinthe résolu n'en est pas."""
        textes = [
            fichier
            for fichier in sorted(self.dossier.iterdir())
            if fichier.suffix.lower() == ".txt"
            and not fichier.name.lower().startswith(PREFIXES_ECARTES)
        ]
        solutions = resolus(textes)
        return [fichier for fichier in textes if fichier not in solutions]

    def labyrinthes(self) -> list[Path]:
        """Les fichiers à juger."""
        return [f for f in self.labyrinthes_fournis() if f.name not in self.ignores]

    def exiger_le_corrige(self) -> Path:
        if self.corrige is None or not self.corrige.is_file():
            raise ErreurLabyrinthe(
                f"il manque le corrigé {self.corrige}.\nÉcrivez-y votre réponse à l'exercice."
            )
        return self.corrige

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


class Score(NamedTuple):
    """Ce qu'un essai apporte à un critère, dans une note."""

    reussi: bool
    progres: float = 0


@dataclass
class Verdict:
    exercice: Exercice
    remplis: dict[str, bool] = field(default_factory=dict)  # un critère absent n'a pu être jugé
    manques: list[CritereManque] = field(default_factory=list)  # un par critère : le premier vu
    contre_exemple: CritereManque | None = None
    remarques: list[str] = field(default_factory=list)
    nb_essais: int = 0
    au_hasard: bool = False  # alors, ce qu'il réussit est peut-être de la chance
    interdit_douteux: str = ""  # un appel interdit qui ne sert peut-être qu'à un contrôle
    constructions: set[str] = field(default_factory=set)  # celles qui ont mené le marcheur
    scores: dict[str, list[Score]] = field(default_factory=dict)  # si tous les essais sont passés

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
