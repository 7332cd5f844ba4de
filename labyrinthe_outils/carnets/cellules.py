"""Retrouve les cellules qu'un carnet a exécutées, et lit ce que chacune définit et emploie."""

from __future__ import annotations

import ast
import dis
import linecache
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from types import CodeType

from labyrinthe_outils.execution.programme import DEFINITIONS, ERREURS_DE_SYNTAXE, faute_de_syntaxe

NOM_DANS_BASTHON = re.compile(r"<basthon-input-(?P<numero>\d+)")
MAGIE_SUR_DU_PYTHON = re.compile(r"\A%%(time|timeit|capture|prun)\b.*")
NOMS_DU_CARNET = {"verificateur", "get_ipython"}  # IPython traduit une magie par le second
LECTURES = ("LOAD_NAME", "LOAD_GLOBAL")


def noms_lus(code: CodeType) -> Iterator[str]:
    """Les variables globales que lisent ce code et ses fonctions."""
    for instruction in dis.get_instructions(code):
        if instruction.opname in LECTURES:
            yield instruction.argval
        elif isinstance(instruction.argval, CodeType):
            yield from noms_lus(instruction.argval)


def noms_de_l_etoile(instruction: ast.stmt) -> list[str]:
    """Ceux qu'a donnés un « from module import * »."""
    if not isinstance(instruction, ast.ImportFrom) or instruction.names[0].name != "*":
        return []
    module = sys.modules.get(instruction.module or "")
    return list(getattr(module, "__all__", dir(module)))


class Bloc:
    """Une instruction écrite contre la marge, avec toutes ses lignes."""

    def __init__(self, cellule: Cellule, debut: int, lignes: list[str]) -> None:
        self.cellule = cellule
        self.debut = debut
        self.lignes = lignes
        self.arbre = ast.parse("\n".join(lignes))
        self.code = compile(self.arbre, "<cellule>", "exec", dont_inherit=True)
        self.est_une_definition = all(isinstance(i, DEFINITIONS) for i in self.arbre.body)
        self.lus = list(noms_lus(self.code))

    def acces(self) -> Iterator[tuple[str, bool]]:
        """Dans l'ordre, les noms qu'il touche en s'exécutant ; vrai s'il leur donne une valeur."""
        for noeud in self.arbre.body:
            yield from ((nom, True) for nom in noms_de_l_etoile(noeud))
        for instruction in dis.get_instructions(self.code):
            if instruction.opname in ("STORE_NAME", "STORE_GLOBAL", *LECTURES):
                yield instruction.argval, instruction.opname not in LECTURES

    def fabrique(self, nom: str) -> bool:
        """Vrai pour « cases = [] », mais aussi pour « cases.append(c) » ou « cases[0] = c »."""
        if (nom, True) in self.acces():
            return True
        return not self.est_une_definition and any(
            isinstance(noeud, (ast.Attribute, ast.Subscript))
            and getattr(noeud.value, "id", None) == nom
            for noeud in ast.walk(self.arbre)
        )


class Cellule:
    """Une exécution d'une cellule. Son numéro est celui que le carnet affiche entre crochets."""

    def __init__(self, numero: int, texte: str) -> None:
        self.numero = numero
        self.lignes = re.split("\r\n?|\n", texte)
        self.est_fautive = bool(faute_de_syntaxe(texte, "<cellule>"))
        blocs = [] if self.est_fautive else self.decouper(ast.parse(texte))
        self.blocs = [bloc for bloc in blocs if NOMS_DU_CARNET.isdisjoint(bloc.code.co_names)]
        premiers_acces: dict[str, bool] = {}
        for bloc in self.blocs:
            for nom, ecrit in bloc.acces():
                premiers_acces.setdefault(nom, ecrit)
        self.crees = {nom for nom, ecrit in premiers_acces.items() if ecrit}  # pas par « n += 1 »
        self.fonctions = {
            noeud.name
            for bloc in self.blocs
            for noeud in bloc.arbre.body
            if isinstance(noeud, (ast.FunctionDef, ast.ClassDef))
        }

    def decouper(self, arbre: ast.Module) -> Iterator[Bloc]:
        """Python 3.7 ne dit pas où finit une instruction : on coupe là où commence la suivante."""
        debuts = {
            min(
                noeud.lineno for noeud in [instruction, *getattr(instruction, "decorator_list", [])]
            )
            for instruction in arbre.body[1:]
        }
        debut = 1
        for suivant in [*sorted(debuts - {1}), len(self.lignes) + 1] if arbre.body else []:
            with suppress(*ERREURS_DE_SYNTAXE):  # la coupure tombe au milieu d'une instruction
                yield Bloc(self, debut, self.lignes[debut - 1 : suivant - 1])
                debut = suivant


def textes_executes() -> Iterator[tuple[int, str]]:
    """IPython tient un historique ; Basthon laisse ses cellules dans linecache."""
    console = getattr(sys.modules.get("IPython"), "get_ipython", lambda: None)()
    if console is None:
        for nom in list(linecache.cache):
            cellule = NOM_DANS_BASTHON.match(nom)
            if cellule:
                lignes = [ligne.rstrip("\r\n") for ligne in linecache.getlines(nom)]
                yield int(cellule["numero"]), "\n".join(lignes)
        return
    for numero, saisi in enumerate(console.history_manager.input_hist_raw):
        texte = MAGIE_SUR_DU_PYTHON.sub("", saisi)
        if faute_de_syntaxe(texte, "<cellule>"):
            texte = console.transform_cell(texte)
        yield numero, texte


def cellules_executees() -> list[Cellule]:
    """De la plus ancienne à la plus récente, sauf celles qui ne contiennent rien de l'élève."""
    cellules = [Cellule(numero, texte) for numero, texte in textes_executes()]
    return [cellule for cellule in cellules if cellule.blocs or cellule.est_fautive]
