"""Lance un script entier, ou une seule de ses fonctions, et rend ce qui s'est passé."""

from __future__ import annotations
import __future__

import ast
import builtins
import linecache
import random
import sys
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any, Dict, NamedTuple

from labyrinthe import ErreurBoucle, Labyrinthe, load
from labyrinthe_outils.commun.messages import situer
from labyrinthe_outils.commun.porte import Journal
from labyrinthe_outils.execution.conditions import DELAI_ORDINAIRE, Conditions
from labyrinthe_outils.execution.ecritures import limiter_les_ecritures
from labyrinthe_outils.execution.explications import Explication, expliquer
from labyrinthe_outils.execution.garde_fous import Arret, Clavier, Console, TropLong
from labyrinthe_outils.execution.instrumentation import SONDE, sonder
from labyrinthe_outils.execution.isolement import isoler
from labyrinthe_outils.execution.modules import modules_de_l_eleve
from labyrinthe_outils.execution.observation import RegieMuette, observer
from labyrinthe_outils.execution.preuve_de_boucle import est_sans_memoire
from labyrinthe_outils.execution.releve import Doublures, Releve
from labyrinthe_outils.execution.sonde import Sonde
from labyrinthe_outils.execution.syntaxe import est_un_essai, whiles_autour

# Ce que coûtent une commande et un affichage, à côté d'un tour de boucle.
PASSAGES_PAR_COMMANDE = 5
SIGNES_PAR_PASSAGE = 50

Definitions = Dict[str, Any]


class Appel(NamedTuple):
    """Un appel à juger, et le labyrinthe à charger juste avant."""

    faire: Callable[[Definitions], Any]
    laby: Labyrinthe | None = None


class Incident(NamedTuple):
    """Une exception, expliquée tant que sa trace existait encore."""

    erreur: BaseException
    ligne: int  # 0 si elle est inconnue
    explication: Explication
    pile: list[int]  # les lignes du script par où elle est passée

    def __str__(self) -> str:
        return situer(self.ligne, self.explication)


@dataclass
class Resultat:
    releve: Releve
    valeur: Any = None
    incident: Incident | None = None
    journaux: list[Journal] = field(default_factory=list)  # pour un appel, seulement les siens
    appels_finis: int = 0
    affichage: str = ""
    saisies: int = 0
    est_introuvable: bool = False  # la fonction à appeler
    essais_ignores: list[int] = field(default_factory=list)  # leurs lignes
    instructions_ignorees: list[Incident] = field(default_factory=list)

    @property
    def erreur(self) -> BaseException | None:
        return self.incident.erreur if self.incident else None


class Execution(NamedTuple):
    """Ce qui entoure un programme pendant qu'il tourne."""

    resultat: Resultat
    sonde: Sonde
    regie: RegieMuette
    variables: Definitions


class Instruction(NamedTuple):
    ligne: int
    code: CodeType | None  # None si l'élève y essaie elle-même la fonction à juger
    sans_fin: Incident | None = None


class Programme:
    """Avec un dossier « temporaire », il ne peut écrire que là et dans le sien.

    Un programme « borné » est un candidat à une retouche : ses commandes, ses affichages et ses
    valeurs sont limités comme ses passages, et ses erreurs, que nul ne lira, restent inexpliquées.
    """

    def __init__(
        self,
        source: str,
        fichier: str,
        interdits: tuple[str, ...] = (),
        temporaire: Path | None = None,
        est_borne: bool = False,
    ) -> None:
        self.source = source
        self.fichier = fichier
        self.interdits = interdits
        self.temporaire = temporaire
        self.est_borne = est_borne
        self.passages = 0  # ceux de toutes ses exécutions, commandes comprises
        arbre = ast.parse(source, fichier)
        self.est_sans_memoire = est_sans_memoire(arbre)
        self.arbre = sonder(arbre, interdits, principal=True, mesure=est_borne)
        self.code = compile(self.arbre, fichier, "exec", dont_inherit=True)
        self.instructions: dict[str, list[Instruction]] = {}  # selon la fonction à juger

    def lancer(self, conditions: Conditions) -> Resultat:
        """Exécute tout le script, comme avec F5. Ses tirages sont les mêmes à chaque fois."""
        with self.executer("__main__", conditions) as execution:
            execution.regie.abrege_les_boucles = self.est_sans_memoire
            execution.sonde.armer(conditions.secondes, conditions.constructions)
            exec(self.code, execution.variables)
        return execution.resultat

    def appeler(self, nom: str, appels: Sequence[Appel], conditions: Conditions) -> Resultat:
        """Fait ces appels à la suite, quoi que fasse le code d'essai autour de la fonction."""
        if nom not in self.instructions:
            self.instructions[nom] = self.decouper(nom, conditions)
        with self.executer("programme_de_l_eleve", conditions) as execution:
            resultat, sonde, regie, variables = execution
            self.definir(self.instructions[nom], execution)
            regie.remplacant = None
            resultat.releve.fichiers_lus.clear()
            regie.journaux.clear()
            resultat.est_introuvable = not callable(variables.get(nom))
            for appel in () if resultat.est_introuvable else appels:
                regie.journaux.clear()
                if appel.laby is not None:
                    load(appel.laby)
                random.seed(conditions.graine)
                resultat.valeur = None
                sonde.armer(conditions.secondes, conditions.constructions)
                resultat.valeur = appel.faire(variables)
                resultat.appels_finis += 1
        return execution.resultat

    @contextmanager
    def executer(self, nom: str, conditions: Conditions) -> Iterator[Execution]:
        """Dans ce bloc, toute erreur, sauf un Ctrl-C, finit dans le résultat."""
        dossier = Path(self.fichier).parent
        console, clavier = Console(), Clavier()
        commandes = conditions.commandes
        if self.est_borne:
            permises = int(conditions.passages) // PASSAGES_PAR_COMMANDE
            commandes = min(commandes or permises, permises)
            console = Console(int(conditions.passages) * SIGNES_PAR_PASSAGE)
        doublures = Doublures(self.fichier, conditions)
        sonde = Sonde(doublures, self.interdits)
        module = ModuleType(nom)
        module.__file__ = self.fichier
        linecache.cache[self.fichier] = (0, None, self.source.splitlines(True), self.fichier)
        with ExitStack() as cadre:
            cadre.enter_context(isoler(console, clavier))
            cadre.enter_context(modules_de_l_eleve(dossier, self.interdits))
            if self.temporaire:
                cadre.enter_context(limiter_les_ecritures(dossier, self.temporaire))
            cadre.enter_context(doublures.en_place())
            regie = cadre.enter_context(observer(commandes, conditions.avec_variables))
            regie.remplacant = conditions.laby
            resultat = Resultat(doublures.releve, journaux=regie.journaux)
            vars(builtins)[SONDE] = sonde
            sys.modules["__main__"] = sys.modules[nom] = module
            sys.argv = [self.fichier]
            random.seed(conditions.graine)
            try:
                yield Execution(resultat, sonde, regie, vars(module))
            except KeyboardInterrupt:
                raise
            except BaseException as erreur:
                resultat.incident = self.examiner(erreur, sonde)
            with suppress(Arret):
                vars(module).clear()  # cela ferme les fichiers oubliés
        self.passages += sonde.passages_d_avant + sonde.passages
        self.passages += PASSAGES_PAR_COMMANDE * sum(map(len, regie.journaux))
        self.passages += console.volume // SIGNES_PAR_PASSAGE
        resultat.affichage = console.debut
        resultat.saisies = clavier.saisies

    def examiner(self, erreur: BaseException, sonde: Sonde) -> Incident:
        oter_la_sonde(erreur)
        etapes = traceback.walk_tb(erreur.__traceback__)
        pile = [ligne or 0 for cadre, ligne in etapes if cadre.f_code.co_filename == self.fichier]
        ligne = pile[-1] if pile else 0
        if isinstance(erreur, (TropLong, ErreurBoucle)):  # cette ligne-là ne doit rien qu'au hasard
            ligne = sonde.boucle_sans_fin(whiles_autour(self.arbre, pile)) or ligne
        explication = Explication(type(erreur).__name__) if self.est_borne else expliquer(erreur)
        incident = Incident(erreur, ligne, explication, pile)
        erreur.__traceback__ = None  # libère les variables du programme
        return incident

    # Le code qui entoure une fonction à juger

    def definir(self, instructions: list[Instruction], execution: Execution) -> None:
        """Après un essai ignoré, une instruction qui échoue n'en est que le contrecoup."""
        resultat = execution.resultat
        for instruction in instructions:
            if instruction.code is None:
                resultat.essais_ignores.append(instruction.ligne)
                continue
            incident = instruction.sans_fin or self.tenter(instruction.code, execution)
            if incident and not resultat.essais_ignores:
                resultat.instructions_ignorees.append(incident)

    def tenter(self, code: CodeType, execution: Execution) -> Incident | None:
        execution.sonde.armer(DELAI_ORDINAIRE)
        try:
            exec(code, execution.variables)
        except (Exception, Arret, SystemExit) as erreur:
            return self.examiner(erreur, execution.sonde)
        return None

    def decouper(self, fonction: str, conditions: Conditions) -> list[Instruction]:
        """Une première exécution, hors de tout essai, écarte les instructions sans fin."""
        instructions = []
        options = self.code.co_flags & __future__.annotations.compiler_flag
        module = ast.parse("")
        with self.executer(
            "programme_de_l_eleve", Conditions(passages=conditions.passages)
        ) as essai:
            for noeud in self.arbre.body:
                if est_un_essai(noeud, fonction):
                    instructions.append(Instruction(noeud.lineno, None))
                    continue
                module.body = [noeud]
                code = compile(module, self.fichier, "exec", options, dont_inherit=True)
                incident = self.tenter(code, essai)
                est_sans_fin = incident and isinstance(incident.erreur, (Arret, ErreurBoucle))
                instructions.append(
                    Instruction(noeud.lineno, code, incident if est_sans_fin else None)
                )
        return instructions


def oter_la_sonde(erreur: BaseException) -> None:
    """Une récursion sans fin déborde dans la sonde d'une fonction : on revient à son appel."""
    etapes = []
    etape = erreur.__traceback__
    while etape and etape.tb_frame.f_code is not Sonde.passer.__code__:
        etapes.append(etape)
        etape = etape.tb_next
    if etape and isinstance(erreur, RecursionError):
        etapes[-2].tb_next = None
