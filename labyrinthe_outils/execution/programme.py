"""Lance un script entier, ou une seule de ses fonctions. Seul module à passer par observer()."""

from __future__ import annotations
import __future__

import ast
import random
import sys
import traceback
from dataclasses import dataclass, field
from types import CodeType, ModuleType
from typing import Any, Callable, Dict, NamedTuple, Sequence

from labyrinthe import ErreurBoucle, Labyrinthe, load
from labyrinthe_outils.commun.porte import Journal
from labyrinthe_outils.execution.boucles import boucle_sans_fin
from labyrinthe_outils.execution.explications import expliquer, situer
from labyrinthe_outils.execution.garde_fous import Arret, Chronometre, Clavier, Console
from labyrinthe_outils.execution.isolement import isoler
from labyrinthe_outils.execution.observation import observer
from labyrinthe_outils.execution.temoins import Temoin

ERREURS_DE_SYNTAXE = (SyntaxError, ValueError, RecursionError, MemoryError)
DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
DELAI_D_UNE_INSTRUCTION = 2  # secondes
AUTRE_GRAINE = 1
AVANT_TOUT_TIRAGE = random.Random(0).getstate()

Rappel = Callable[[], Sequence[Any]]  # prépare un deuxième appel, et en donne les arguments
Appelant = Callable[[Dict[str, Any]], Any]  # reçoit les définitions du script, et fait l'appel


@dataclass
class Resultat:
    """Ce que laisse une exécution ; « ligne » est celle de l'erreur, ou 0."""

    valeur: Any = None
    erreur: BaseException | None = None
    ligne: int = 0
    journaux: list[Journal] = field(default_factory=list)
    affichage: str = ""
    a_tire_au_sort: bool = False  # avec le module random

    @property
    def explication(self) -> str:
        if not self.erreur:
            return ""
        return situer(self.ligne, expliquer(self.erreur))


def faute_de_syntaxe(source: str, nom: str) -> str:
    """Explique pourquoi Python refuse ce script ; rend "" s'il l'accepte."""
    try:
        compile(source, nom, "exec", dont_inherit=True)
    except ERREURS_DE_SYNTAXE as erreur:
        return situer(getattr(erreur, "lineno", 0), expliquer(erreur))
    return ""


class Instruction(NamedTuple):
    """Une instruction du script, prête à être exécutée seule."""

    code: CodeType
    apres_un_essai: bool  # son échec ne sera alors qu'un contrecoup de l'essai ignoré


class Programme:
    def __init__(self, source: str, fichier: str, chronometre: Chronometre) -> None:
        self.source = source
        self.fichier = fichier
        self.chronometre = chronometre
        self.code = compile(self.arbre(), fichier, "exec", dont_inherit=True)
        self.instructions: list[Instruction] | None = None  # découpées au premier appel
        self.avec_variables = False  # vrai si les journaux doivent garder ses variables
        self.remarques: list[str] = []
        self.variables: dict[str, Any] = {}

    def arbre(self) -> ast.Module:
        """Ce qui est compilé, puis exécuté."""
        return ast.parse(self.source, self.fichier)

    def lancer(
        self,
        delai: float,
        remplacant: Labyrinthe | None = None,
        plafond: int | None = None,
        temoins: Sequence[Temoin] = (),
        autre_hasard: bool = False,
    ) -> Resultat:
        """Exécute tout le script, comme avec F5. Ses tirages sont les mêmes à chaque fois."""

        def executer() -> None:
            random.seed(0)
            if autre_hasard:  # même si le script choisit sa graine
                random.seed(AUTRE_GRAINE)
                vars(random).update(seed=lambda *arguments, **options: None)
            with self.chronometre.limiter(delai):
                exec(self.code, self.nouveau_module("__main__"))

        resultat = self.proteger(executer, remplacant, plafond, temoins)
        resultat.a_tire_au_sort = random.getstate() != AVANT_TOUT_TIRAGE
        return resultat

    def appeler(
        self,
        nom: str,
        appel: Appelant,
        delai: float,
        graine: int = 0,
        laby: Labyrinthe | None = None,
        plafond: int | None = None,
        fois: int = 1,
    ) -> Resultat:
        """Appelle une fonction du script, quoi que fasse le code d'essai qui l'entoure.

        Le labyrinthe, s'il y en a un, est chargé avant chaque appel. Le script n'est pas relu
        d'une fois à l'autre, et c'est la dernière qui compte.
        """

        def executer() -> Any:
            definitions = self.definir(nom)
            if not callable(definitions.get(nom)):
                raise Arret(f"{nom}() est introuvable.\nGardez le nom de l'énoncé.")
            for _ in range(fois):
                if laby is not None:
                    load(laby)
                random.seed(graine)
                with self.chronometre.limiter(delai):
                    valeur = appel(definitions)
            return valeur

        return self.proteger(executer, laby, plafond)

    def proteger(
        self,
        executer: Callable[[], Any],
        remplacant: Labyrinthe | None,
        plafond: int | None,
        temoins: Sequence[Temoin] = (),
    ) -> Resultat:
        """Exécute à l'écart ; toute erreur, sauf un Ctrl-C, finit dans le résultat."""
        resultat = Resultat()
        console = Console()
        clavier = Clavier()
        observation = observer(remplacant, plafond, self.avec_variables, temoins)
        with isoler(console, clavier), observation as journaux:
            resultat.journaux = journaux
            sys.argv = [self.fichier]
            try:
                resultat.valeur = executer()
            except KeyboardInterrupt:
                raise
            except BaseException as erreur:
                resultat.erreur = erreur
                resultat.ligne = self.ligne_de(erreur)
                if isinstance(erreur, ErreurBoucle) and resultat.ligne and journaux:
                    pile = self.pile_de(erreur)
                    resultat.ligne = boucle_sans_fin(self.source, pile, journaux[-1])
                expliquer(erreur)  # elle garde son explication, qui a besoin de la trace
                erreur.__traceback__ = None  # libère les variables, et ferme les fichiers oubliés
            self.variables.clear()
        resultat.affichage = console.debut
        if clavier.saisies and isinstance(resultat.erreur, Exception):
            self.remarques.append("pendant la vérification, input() reçoit une ligne vide.")
        return resultat

    def nouveau_module(self, nom: str) -> dict[str, Any]:
        """Donne au script un module vide, qui sert de module principal ; rend ses variables."""
        module = ModuleType(nom)
        module.__file__ = self.fichier
        sys.modules["__main__"] = module
        sys.modules[nom] = module
        self.variables = vars(module)
        return self.variables

    def pile_de(self, erreur: BaseException) -> list[int]:
        """Les lignes du script par où l'erreur est passée, jusqu'à celle où elle est née."""
        etapes = traceback.walk_tb(erreur.__traceback__)
        return [ligne or 0 for cadre, ligne in etapes if cadre.f_code.co_filename == self.fichier]

    def ligne_de(self, erreur: BaseException) -> int:
        """La dernière de ces lignes, ou 0."""
        pile = self.pile_de(erreur)
        return pile[-1] if pile else 0

    def definir(self, fonction: str) -> dict[str, Any]:
        """Exécute le script une instruction à la fois, et écarte celles qui échouent."""
        if self.instructions is None:
            self.instructions = self.decouper(fonction)
        variables = self.nouveau_module("programme_de_l_eleve")
        reussies = []
        for instruction in self.instructions:
            try:
                with self.chronometre.limiter(DELAI_D_UNE_INSTRUCTION):
                    exec(instruction.code, variables)
            except (Exception, Arret, SystemExit) as erreur:
                if not instruction.apres_un_essai:
                    self.signaler_l_instruction_ignoree(erreur)
            else:
                reussies.append(instruction)
        self.instructions = reussies
        return variables

    def signaler_l_instruction_ignoree(self, erreur: BaseException) -> None:
        cause = expliquer(erreur).splitlines()[0]
        self.remarques.append(situer(self.ligne_de(erreur), f"instruction ignorée, {cause}"))

    def decouper(self, fonction: str) -> list[Instruction]:
        """Les instructions du script, sauf celles où l'élève essaie lui-même sa fonction."""
        # Un « from __future__ import annotations » doit valoir pour chaque instruction.
        options = self.code.co_flags & __future__.annotations.compiler_flag
        module = self.arbre()
        instructions = []
        apres_un_essai = False
        for noeud in list(module.body):
            if est_un_essai(noeud, fonction):
                apres_un_essai = True
                conseil = 'essai ignoré. Placez vos essais sous if __name__ == "__main__":'
                self.remarques.append(situer(noeud.lineno, conseil))
            else:
                module.body = [noeud]
                code = compile(module, self.fichier, "exec", options, dont_inherit=True)
                instructions.append(Instruction(code, apres_un_essai))
        return instructions


def est_le_nom(noeud: ast.AST, nom: str) -> bool:
    return isinstance(noeud, ast.Name) and noeud.id == nom


def est_un_essai(instruction: ast.stmt, fonction: str) -> bool:
    """Vrai pour une instruction qui appelle la fonction à juger dès le lancement du script."""
    noeuds = list(ast.walk(instruction))
    for noeud in noeuds:
        if isinstance(noeud, DEFINITIONS) or est_le_nom(noeud, "__name__"):
            return False
    appels = [noeud for noeud in noeuds if isinstance(noeud, ast.Call)]
    return any(est_le_nom(appel.func, fonction) for appel in appels)
