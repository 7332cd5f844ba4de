"""Ce que dit le dossier d'un exercice."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.exercice.resolus import resolus

REGLAGES = "exercice.ini"
ATTENDUS = "attendus.json"  # dans un kit, les réponses du corrigé
SUIVANT = "suivant.kit"  # dans un kit, le nom de l'exercice qui y vient ensuite
PREFIXES_ECARTES = (".", "contre_exemple", "solution")  # ce que laissent les essais du professeur

# Une série d'essais porte le nom du critère qu'elle décide.
FOURNIS = "fournis"
HASARD = "hasard"
IMPOSSIBLE = "impossible"
PROGRAMME = "programme"  # pour un exercice de fonctions, tout le script, lancé comme par F5
METHODE = "methode"  # le critère qui interdit de faire faire le travail par le module
STRUCTURE = "structure"  # celui des constructions qu'impose l'énoncé

POINTS_D_UN_BONUS = 4  # au plus : au-delà, un critère facultatif n'est plus un simple bonus
CONSTRUCTIONS = {
    "for": "une boucle for",
    "while": "une boucle while",
    "fonction": "une fonction",
    "classe": "une classe",
    "recursion": "une fonction récursive",
}


class Critere(NamedTuple):
    cle: str
    nom: str
    exige: bool = True
    points: float = 0  # sur 20
    est_une_etape: bool = False

    @property
    def libelle(self) -> str:
        if self.exige or self.est_une_etape:
            return self.nom
        return f"{self.nom} ({'bonus' if self.points <= POINTS_D_UN_BONUS else 'facultatif'})"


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


@dataclass(frozen=True)
class Famille:
    """Des labyrinthes de même genre, à tirer au hasard.

    tirer(largeur, hauteur, graine) rend un texte, ou None si ce tirage ne convient pas.
    Un labyrinthe immense a une issue, et plus de mille cases : un plafond écrit en dur s'y voit.
    La famille du générateur n'a que des tailles, car c'est l'élève qui tire.
    """

    tailles: tuple[tuple[int, int], ...]  # de la plus petite à la plus grande
    tirer: Callable[[int, int, int], str | None] | None = None
    immense: Callable[[int], str | None] | None = None  # d'après sa seule graine
    grande: tuple[int, int] | None = None  # une taille de plus, pour les genres qui s'y prêtent
    parfois_sans_issue: bool = False


@dataclass(frozen=True)
class Exercice:
    dossier: Path
    titre: str
    script: str
    genre: str
    criteres: tuple[Critere, ...] = ()
    numero: int | None = None  # dans le cours
    corrige: Path | None = None  # un simple dossier de labyrinthes n'en a pas
    depart: Path | None = None  # le programme de départ, s'il n'est pas dans le dossier
    famille: Famille | None = None
    immense: bool = False  # des labyrinthes immenses remplacent les grands
    niveau: str = ""
    suivant: str = ""
    ignores: tuple[str, ...] = ()  # des labyrinthes donnés à l'élève, mais pas jugés
    constructions: tuple[str, ...] = ()
    interdits: tuple[str, ...] = ()
    consignes: tuple[Consigne, ...] = ()
    juges: tuple[str, ...] = ()  # ce qui doit finir comme avec le corrigé
    guides: tuple[Critere, ...] = ()  # des étapes qui guident après un échec, et ne comptent pas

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
    def intitule(self) -> str:
        if self.numero:
            return f"Exercice {self.numero} : {self.titre}"
        return f"Exercice « {self.titre} »"

    @property
    def est_en_images(self) -> bool:
        """Il demande alors Pillow."""
        return self.genre in ("generateur", "souris")

    @property
    def suit_le_corrige(self) -> bool:
        """Vrai si ses essais ont besoin des réponses du corrigé."""
        return bool(self.consignes or self.juges)
