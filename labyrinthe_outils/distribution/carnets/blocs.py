"""Ce qu'une instruction d'une cellule lit, crée et modifie, d'après son seul texte."""

from __future__ import annotations

import ast
import builtins
import dis
import inspect
import sys
from collections.abc import Iterator
from types import CodeType

from labyrinthe_outils.execution.programme import DEFINITIONS

LECTURES = ("LOAD_NAME", "LOAD_GLOBAL")
ECRITURES = ("STORE_NAME", "STORE_GLOBAL")
CREATIONS = (*DEFINITIONS, ast.Assign, ast.AnnAssign)


def noms_touches(code: CodeType, operations: tuple[str, ...]) -> set[str]:
    instructions = dis.get_instructions(code)
    return {instruction.argval for instruction in instructions if instruction.opname in operations}


def codes_de(code: CodeType, avec_les_fonctions: bool) -> Iterator[CodeType]:
    """Ce code, et ceux qu'il contient : classes, compréhensions et, si l'on veut, fonctions."""
    yield code
    for constante in code.co_consts:
        if isinstance(constante, CodeType):
            est_nomme = not constante.co_name.startswith("<")
            est_une_fonction = est_nomme and constante.co_flags & inspect.CO_NEWLOCALS
            if avec_les_fonctions or not est_une_fonction:
                yield from codes_de(constante, avec_les_fonctions)


def noms_de_l_etoile(instruction: ast.stmt) -> list[str]:
    """Ceux qu'a donnés un « from module import * »."""
    if not isinstance(instruction, ast.ImportFrom) or instruction.names[0].name != "*":
        return []
    module = sys.modules.get(instruction.module or "")
    return list(getattr(module, "__all__", dir(module)))


def racine(expression: ast.expr) -> str:
    """« cases » pour cases[0].voisines ; rien si l'expression ne part pas d'un nom."""
    while isinstance(expression, (ast.Attribute, ast.Subscript)):
        expression = expression.value
    return expression.id if isinstance(expression, ast.Name) else ""


def appels_de(arbre: ast.AST) -> Iterator[tuple[str, str]]:
    """("f", "") pour f() ; ("cases", "append") pour cases.append()."""
    for noeud in ast.walk(arbre):
        if isinstance(noeud, ast.Call):
            yield racine(noeud.func), getattr(noeud.func, "attr", "")


def noms_retouches(arbre: ast.AST) -> Iterator[str]:
    """« cases », pour « cases[0] = c », « cases.append(c) » ou « remplir(cases) »."""
    for noeud in ast.walk(arbre):
        if isinstance(noeud, (ast.Attribute, ast.Subscript)):
            if not isinstance(noeud.ctx, ast.Load):
                yield racine(noeud)
        elif isinstance(noeud, ast.Expr) and isinstance(noeud.value, ast.Call):
            appel = noeud.value
            if isinstance(appel.func, ast.Attribute):
                yield racine(appel.func)
            if not hasattr(builtins, racine(appel.func)):
                yield from map(racine, appel.args)


class Bloc:
    """Une instruction écrite contre la marge, avec toutes ses lignes."""

    def __init__(self, texte: str, lignes: range) -> None:
        self.lignes = lignes  # leurs numéros, dans la cellule
        self.arbre = ast.parse(texte)
        instructions = self.arbre.body
        code = compile(self.arbre, "<cellule>", "exec", dont_inherit=True)
        self.est_une_definition = all(isinstance(i, DEFINITIONS) for i in instructions)
        self.va_en_tete = "__future__" in code.co_names
        self.fonctions = {
            i.name for i in instructions if isinstance(i, (ast.FunctionDef, ast.ClassDef))
        }
        self.appels = set(appels_de(self.arbre))

        self.lus_aussitot: set[str] = set()
        for partie in codes_de(code, avec_les_fonctions=False):
            self.lus_aussitot |= noms_touches(partie, LECTURES)
        self.lus_a_l_appel: set[str] = set()  # par ses fonctions
        globales_ecrites: set[str] = set()
        for partie in codes_de(code, avec_les_fonctions=True):
            if partie is not code:
                self.lus_a_l_appel |= noms_touches(partie, LECTURES)
                globales_ecrites |= noms_touches(partie, ("STORE_GLOBAL",))

        self.ecrits = noms_touches(code, ECRITURES)
        for instruction in instructions:
            self.ecrits.update(noms_de_l_etoile(instruction))
        # Leur ancienne valeur ne compte plus, ce qui serait faux sous un « if ».
        self.crees = self.ecrits if all(isinstance(i, CREATIONS) for i in instructions) else set()
        lus = self.lus_aussitot | self.lus_a_l_appel
        self.retouches = globales_ecrites | lus.intersection(noms_retouches(self.arbre))

    @property
    def agit(self) -> bool:
        return bool(self.lus_aussitot) and not self.est_une_definition

    def modules(self) -> Iterator[tuple[str, str]]:
        """Pour « import random as hasard » : hasard, puis random."""
        for noeud in ast.walk(self.arbre):
            if isinstance(noeud, ast.Import):
                yield from ((module.asname or module.name, module.name) for module in noeud.names)
