"""Arrête un programme trop long sans second fil : c'est le programme qui regarde l'heure.

Un contrôle est glissé dans son arbre, à chaque tour de boucle et à chaque appel. Le délai passé,
tous lèvent TropLong : un « except: » peut en avaler un, mais pas celui de la boucle qui l'entoure.
"""

from __future__ import annotations

import ast
import math
import sys
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.machinery import SourceFileLoader
from time import monotonic
from types import CodeType

from labyrinthe_outils.execution.garde_fous import PATIENCE, Chronometre, TropLong
from labyrinthe_outils.execution.programme import Programme
from labyrinthe_outils.verification.contraintes import fonctions

CONTROLE = "__sablier__.heure() < __sablier__.alerte or __sablier__.controler({})"
LENTEUR_DU_NAVIGATEUR = 3
LENTEUR_DES_CONTROLES = 1.5
SURSIS = 0.2  # en secondes : le temps de voir quelles boucles tournent encore
PART_D_UN_CONTROLE = 0.01  # au plus : une machine qui se fige un instant n'épuise pas le sursis


def temps_de_calcul() -> float:
    """Celui du seul programme, si possible. Un navigateur ne le mesure pas toujours."""
    if sys.platform == "emscripten":
        return monotonic() / LENTEUR_DU_NAVIGATEUR
    return getattr(time, "thread_time", time.process_time)()


class Sablier(Chronometre):
    def __init__(self) -> None:
        self.heure = monotonic
        self.alerte = math.inf  # avant cette heure, un contrôle ne va pas plus loin
        self.fin_du_calcul = math.inf
        self.fin_de_l_attente = math.inf
        self.sursis = SURSIS
        self.dernier_controle: float | None = None  # son heure, une fois le délai passé
        self.boucles: set[tuple[int, int]] = set()  # la profondeur d'appel, et la ligne du while

    @contextmanager
    def limiter(self, secondes: float) -> Iterator[None]:
        self.alerte = monotonic() + secondes
        self.fin_du_calcul = temps_de_calcul() + LENTEUR_DES_CONTROLES * secondes
        self.fin_de_l_attente = monotonic() + PATIENCE * LENTEUR_DES_CONTROLES * secondes
        self.sursis = SURSIS
        self.dernier_controle = None
        self.boucles = set()
        try:
            yield
        finally:
            self.alerte = math.inf

    def controler(self, ligne_du_while: int) -> bool:
        maintenant = monotonic()
        if self.dernier_controle is None:
            reste = min(self.fin_du_calcul - temps_de_calcul(), self.fin_de_l_attente - maintenant)
            if reste > 0:
                self.alerte = maintenant + reste
            else:
                self.dernier_controle = maintenant
            return True
        self.sursis -= min(maintenant - self.dernier_controle, PART_D_UN_CONTROLE)
        self.dernier_controle = maintenant
        if self.sursis < 0:
            raise TropLong
        if ligne_du_while:
            profondeur = len(list(traceback.walk_stack(sys._getframe())))
            self.boucles.add((profondeur, ligne_du_while))
        return True

    def boucle_sans_fin(self) -> int:
        """La ligne du while le plus extérieur qui tournait encore pendant le sursis, ou 0."""
        return min(self.boucles)[1] if self.boucles else 0


def controle_pour(noeud: ast.stmt | ast.expr, ligne_du_while: int = 0) -> ast.Expr:
    """Il est sur la première ligne de ce nœud : aucune autre ne change de numéro."""
    ligne = noeud.lineno
    controle = ast.parse(CONTROLE.format(ligne_du_while)).body[0]
    assert isinstance(controle, ast.Expr)
    for morceau in ast.walk(controle):
        vars(morceau).update(lineno=ligne, end_lineno=ligne, col_offset=0, end_col_offset=0)
    return controle


def glisser_les_controles(arbre: ast.Module, cite_ses_lignes: bool = True) -> ast.Module:
    for noeud in list(ast.walk(arbre)):
        if isinstance(noeud, ast.While) and cite_ses_lignes:
            noeud.body.insert(0, controle_pour(noeud, noeud.lineno))
        elif isinstance(noeud, (ast.While, ast.For, ast.AsyncFor)):
            noeud.body.insert(0, controle_pour(noeud))
        elif isinstance(noeud, (ast.FunctionDef, ast.AsyncFunctionDef)):
            rang = 0 if ast.get_docstring(noeud) is None else 1
            noeud.body.insert(rang, controle_pour(noeud))
        elif isinstance(noeud, ast.Lambda):
            corps = ast.BoolOp(ast.And(), [controle_pour(noeud.body).value, noeud.body])
            noeud.body = ast.copy_location(corps, noeud.body)
        elif isinstance(noeud, ast.comprehension):
            noeud.ifs.insert(0, controle_pour(noeud.iter).value)
    return arbre


class ModuleSousSablier(SourceFileLoader):
    """Charge un module de l'élève. S'il boucle, c'est la ligne qui l'appelle qui sera citée."""

    def get_code(self, fullname: str) -> CodeType:
        arbre = ast.parse(self.get_data(self.path), self.path)
        glisser_les_controles(arbre, cite_ses_lignes=False)
        return compile(arbre, self.path, "exec", dont_inherit=True)


class ProgrammeSousSablier(Programme):
    """Ses contrôles, et ceux de ses modules, cherchent « __sablier__ » dans builtins."""

    def __init__(self, source: str, fichier: str) -> None:
        self.sablier = Sablier()
        super().__init__(source, fichier, self.sablier)

    def arbre(self) -> ast.Module:
        return glisser_les_controles(super().arbre())

    def pile_de(self, erreur: BaseException) -> list[int]:
        """Une récursion sans fin peut déborder dans un contrôle : c'est l'appel qu'on cite."""
        pile = super().pile_de(erreur)
        if isinstance(erreur, RecursionError) and len(pile) > 1:
            if pile[-1] in {fonction.lineno for fonction in fonctions(super().arbre())}:
                return pile[:-1]
        return pile

    def ligne_de(self, erreur: BaseException) -> int:
        boucle = self.sablier.boucle_sans_fin() if isinstance(erreur, TropLong) else 0
        return boucle or super().ligne_de(erreur)
