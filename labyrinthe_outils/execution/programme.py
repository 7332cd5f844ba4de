"""Lance un script entier, ou une seule de ses fonctions. Seul module à passer par observer()."""

from __future__ import annotations
import __future__

import ast
import random
import sys
import traceback
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from types import CodeType, ModuleType
from typing import Any

from labyrinthe import Journal, Labyrinthe
from labyrinthe_outils.execution.explications import expliquer, situer
from labyrinthe_outils.execution.garde_fous import Arret, Chronometre, Console, isoler
from labyrinthe_outils.execution.porte import observer

ERREURS_DE_SYNTAXE = (SyntaxError, ValueError, RecursionError, MemoryError)
DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)


@dataclass
class Resultat:
    valeur: Any = None
    erreur: BaseException | None = None
    ligne: int = 0
    journaux: list[Journal] = field(default_factory=list)
    affichage: str = ""

    @property
    def explication(self) -> str:
        return situer(self.ligne, expliquer(self.erreur)) if self.erreur else ""


def faute_de_syntaxe(source: str, nom: str) -> str:
    try:
        compile(source, nom, "exec", dont_inherit=True)
    except ERREURS_DE_SYNTAXE as erreur:
        return situer(getattr(erreur, "lineno", 0), expliquer(erreur))
    return ""


class Programme:
    def __init__(self, source: str, fichier: str, chronometre: Chronometre) -> None:
        self.source, self.fichier, self.chronometre = source, fichier, chronometre
        self.code = compile(source, fichier, "exec", dont_inherit=True)
        self.instructions: dict[int, CodeType] | None = None
        self.premier_essai = sys.maxsize
        self.remarques: list[str] = []
        self.variables: dict[str, Any] = {}

    def lancer(
        self, delai: float, remplacant: Labyrinthe | None = None, plafond: int | None = None
    ) -> Resultat:
        """Exécute tout le script, comme avec F5."""

        def executer() -> None:
            random.seed(0)
            with self.chronometre.limiter(delai):
                exec(self.code, self.espace("__main__"))

        return self.proteger(executer, remplacant, plafond)

    def appeler(
        self, nom: str, arguments: Sequence[Any], delai: float, graine: int = 0
    ) -> Resultat:
        """Appelle une fonction du script, quoi que fasse le code d'essai qui l'entoure."""

        def executer() -> Any:
            fonction = self.definir(nom).get(nom)
            if not callable(fonction):
                raise Arret(f"la fonction {nom}() est introuvable.\nGardez le nom de l'énoncé.")
            random.seed(graine)
            with self.chronometre.limiter(delai):
                return fonction(*arguments)

        return self.proteger(executer, None, None)

    def proteger(
        self, executer: Callable[[], Any], remplacant: Labyrinthe | None, plafond: int | None
    ) -> Resultat:
        resultat, console = Resultat(), Console()
        with isoler(console), observer(remplacant, plafond) as resultat.journaux:
            sys.argv = [self.fichier]
            try:
                resultat.valeur = executer()
            except KeyboardInterrupt:
                raise
            except BaseException as erreur:
                resultat.erreur, resultat.ligne = erreur, self.ligne_de(erreur)
                erreur.__traceback__ = None  # libère les variables, et ferme les fichiers oubliés
            self.variables.clear()
        resultat.affichage = console.debut
        return resultat

    def espace(self, nom: str) -> dict[str, Any]:
        module = sys.modules["__main__"] = sys.modules[nom] = ModuleType(nom)
        module.__file__ = self.fichier
        self.variables = vars(module)
        return self.variables

    def ligne_de(self, erreur: BaseException) -> int:
        cadres = traceback.walk_tb(erreur.__traceback__)
        lignes = [ligne for cadre, ligne in cadres if cadre.f_code.co_filename == self.fichier]
        return (lignes[-1] or 0) if lignes else 0

    def definir(self, nom: str) -> dict[str, Any]:
        """Exécute le script une instruction à la fois, et écarte celles qui échouent."""
        if self.instructions is None:
            self.instructions = self.decouper(nom)
        espace = self.espace("programme_de_l_eleve")
        for rang, code in list(self.instructions.items()):
            try:
                with self.chronometre.limiter(2):
                    exec(code, espace)
            except (Exception, Arret, SystemExit) as erreur:
                del self.instructions[rang]
                if rang < self.premier_essai:  # sinon, un contrecoup
                    cause = f"instruction ignorée, {expliquer(erreur).splitlines()[0]}"
                    self.remarques.append(situer(self.ligne_de(erreur), cause))
        return espace

    def decouper(self, nom: str) -> dict[int, CodeType]:
        instructions = {}
        options = self.code.co_flags & __future__.annotations.compiler_flag
        module = ast.parse(self.source)
        for rang, instruction in enumerate(list(module.body)):
            if est_un_essai(instruction, nom):
                self.premier_essai = min(self.premier_essai, rang)
                conseil = 'essai ignoré. Placez vos essais sous if __name__ == "__main__":'
                self.remarques.append(situer(instruction.lineno, conseil))
            else:
                module.body = [instruction]
                instructions[rang] = compile(module, self.fichier, "exec", options, True)
        return instructions


def est_un_essai(instruction: ast.stmt, fonction: str) -> bool:
    """Vrai pour une instruction qui appelle la fonction à juger dès le lancement du script."""
    noeuds = list(ast.walk(instruction))
    if any(isinstance(n, DEFINITIONS) or getattr(n, "id", "") == "__name__" for n in noeuds):
        return False
    return any(isinstance(n, ast.Call) and getattr(n.func, "id", "") == fonction for n in noeuds)
