"""Le relevé : ce qu'un programme a vraiment exécuté, et ce qu'il a emprunté pour cela."""

from __future__ import annotations

import builtins
import io
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from types import FrameType
from typing import Any, NamedTuple

import labyrinthe
from labyrinthe import ErreurLabyrinthe, Labyrinthe
from labyrinthe_outils.commun.porte import Case, pile_d_appels
from labyrinthe_outils.execution import leurres
from labyrinthe_outils.execution.conditions import Conditions

FICHIER = "open"  # l'emprunt que fait un programme en lisant lui-même un labyrinthe


class Emprunt(NamedTuple):
    """Le premier recours à une fonction, à un membre de Labyrinthe ou à un fichier."""

    ecriture: str  # « grille() », « arrivees » ou « le fichier a.txt »
    ligne: int


@dataclass
class Releve:
    constructions: set[str] = field(default_factory=set)
    emprunts: dict[str, Emprunt] = field(default_factory=dict)  # par nom
    fichiers_lus: dict[str, int] = field(default_factory=dict)  # les .txt, et à quelle ligne
    cases_examinees: set[Case] = field(default_factory=set)  # celles qu'a reçues voisins()


@contextmanager
def remplacer(objet: object, nom: str, valeur: object) -> Iterator[None]:
    """Change un attribut, le temps d'un bloc with."""
    original = vars(objet)[nom]
    setattr(objet, nom, valeur)
    try:
        yield
    finally:
        setattr(objet, nom, original)


def est_une_carte(fichier: Any) -> bool:
    try:
        return bool(Labyrinthe.lire(fichier))
    except ErreurLabyrinthe:
        return False


class Doublures:
    """Elles prennent la place de ce qu'on surveille, et remplissent le relevé."""

    def __init__(self, script: str, conditions: Conditions) -> None:
        self.script = script
        self.dossier = str(Path(script).parent)
        self.conditions = conditions
        self.releve = Releve()
        self.ecarts = count(1)  # ceux des leurres

    def est_a_l_eleve(self, cadre: FrameType) -> bool:
        return cadre.f_code.co_filename.startswith(self.dossier)

    def vient_de_l_eleve(self) -> bool:
        """Faux quand c'est labyrinthe.py, ou le vérificateur, qui se sert d'une doublure."""
        for cadre in pile_d_appels(sys._getframe()):
            if self.est_a_l_eleve(cadre) or cadre.f_code.co_filename == labyrinthe.__file__:
                return self.est_a_l_eleve(cadre)
        return False

    def ligne(self) -> int:
        """Celle où en est le script, ou 0."""
        cadres = pile_d_appels(sys._getframe())
        return next((c.f_lineno for c in cadres if c.f_code.co_filename == self.script), 0)

    def noter(self, nom: str, ecriture: str) -> bool:
        """Note un emprunt de l'élève ; rend vrai s'il faut y répondre par un leurre."""
        if nom not in self.releve.emprunts:
            self.releve.emprunts[nom] = Emprunt(ecriture, self.ligne())
        return nom in self.conditions.leurres

    @contextmanager
    def en_place(self) -> Iterator[None]:
        with ExitStack() as remplacements:
            for nom in self.conditions.membres:
                remplacements.enter_context(remplacer(Labyrinthe, nom, self.doubler_le_membre(nom)))
            ouvrir = self.doubler_open(io.open)
            for proprietaire in (builtins, io, Path):
                remplacements.enter_context(remplacer(proprietaire, "open", ouvrir))
            yield

    def doubler_le_membre(self, nom: str) -> object:
        membre = vars(Labyrinthe)[nom]
        est_une_propriete = isinstance(membre, property)
        vraie = membre.fget if est_une_propriete else membre
        ecriture = nom if est_une_propriete else f"{nom}()"

        def repondre(laby: Labyrinthe, *arguments: Any, **options: Any) -> Any:
            if not self.vient_de_l_eleve():
                return vraie(laby, *arguments, **options)
            if self.noter(nom, ecriture):
                return leurres.pour_un_membre(vraie, laby, *arguments, **options)
            reponse = vraie(laby, *arguments, **options)
            if nom == "voisins":
                ligne, colonne = arguments[0] if arguments else options["case"]
                self.releve.cases_examinees.add((ligne, colonne))
            return reponse

        return property(repondre) if est_une_propriete else repondre

    def doubler_open(self, vraie: Callable[..., Any]) -> Callable[..., Any]:
        # Les paramètres gardent les noms de ceux d'open(), qu'un appel peut citer.
        def ouvrir(file: Any, mode: str = "r", *arguments: Any, **options: Any) -> Any:
            laby = self.conditions.laby
            if "r" in mode and str(file).lower().endswith(".txt"):
                nom = Path(str(file)).name
                self.releve.fichiers_lus.setdefault(nom, self.ligne())
                if laby and self.vient_de_l_eleve() and est_une_carte(file):
                    if self.noter(FICHIER, f"le fichier {nom}"):
                        faux = leurres.fausse_carte(laby).texte()
                        return io.BytesIO(faux.encode()) if "b" in mode else io.StringIO(faux)
            return vraie(file, mode, *arguments, **options)

        return ouvrir

    def doubler_la_fonction(self, fonction: Any) -> Any:
        """Une fonction que l'élève a écrite elle-même peut porter un nom interdit."""
        nom = fonction.__name__
        module = sys.modules.get(getattr(fonction, "__module__", None) or "")
        if str(getattr(module, "__file__", "")).startswith(self.dossier):
            return fonction

        def repondre(*arguments: Any, **options: Any) -> Any:
            if self.noter(nom, f"{nom}()"):
                return leurres.pour_une_fonction(fonction, arguments, options, next(self.ecarts))
            return fonction(*arguments, **options)

        return repondre
