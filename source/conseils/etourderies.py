"""Trois étourderies classiques

On les cherche dans l'arbre syntaxique du programme, sans l'exécuter.
"""

from __future__ import annotations

import ast
import builtins
import sys
from collections import Counter
from difflib import get_close_matches
from typing import TYPE_CHECKING, NamedTuple

from source.presentation import __all__

if TYPE_CHECKING:
    from collections.abc import Iterator

COMMANDES = {nom.lower(): nom for nom in __all__ if nom[0].islower()}
# Ces expressions ne valent jamais une fonction. Num, Str et NameConstant datent de Python 3.7.
NOEUDS_DE_DONNEES = "Constant Num Str NameConstant List Dict Compare BinOp UnaryOp".split()
APPELS_DE_DONNEES = (*__all__, "len", "int", "input")


class Etourderie(NamedTuple):
    ligne: int
    conseil: str


def nom_appele(noeud: ast.AST) -> str:
    """« f » pour l'appel f(…) ; vide pour tout autre nœud."""
    if isinstance(noeud, ast.Call) and isinstance(noeud.func, ast.Name):
        return noeud.func.id
    return ""


def est_une_donnee(noeud: ast.AST | None) -> bool:
    """Vrai si l'expression ne peut pas valoir une fonction. None peut en attendre une."""
    if isinstance(noeud, ast.Tuple):
        return any(map(est_une_donnee, noeud.elts))
    if noeud is None or getattr(noeud, "value", 0) is None:
        return False
    return type(noeud).__name__ in NOEUDS_DE_DONNEES or nom_appele(noeud) in APPELS_DE_DONNEES


def noms_definis(arbre: ast.AST) -> Iterator[str]:
    """Les noms que le programme crée ; « * » s'il en importe qu'on ne peut pas connaître."""
    for noeud in ast.walk(arbre):
        if isinstance(noeud, ast.Name) and isinstance(noeud.ctx, ast.Store):
            yield noeud.id
        elif isinstance(noeud, ast.ImportFrom) and noeud.module != "labyrinthe":
            module = sys.modules.get(noeud.module or "")
            for alias in noeud.names:
                if alias.name == "*" and module:
                    yield from dir(module)
                else:
                    yield alias.name
        elif isinstance(noeud, ast.alias) and (noeud.asname or noeud.name not in (*__all__, "*")):
            yield noeud.asname or noeud.name
        elif isinstance(noeud, ast.arg):
            yield noeud.arg
        elif isinstance(noeud, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
            yield noeud.name


def expressions_utiles(arbre: ast.AST) -> Iterator[ast.expr]:
    """Les expressions dont on attend un résultat ou un effet."""
    for noeud in ast.walk(arbre):
        if isinstance(noeud, (ast.If, ast.While, ast.IfExp, ast.Assert)):
            yield from operandes(noeud.test)
        elif isinstance(noeud, ast.Expr):
            yield from operandes(noeud.value)
        elif isinstance(noeud, ast.UnaryOp):
            yield from operandes(noeud.operand)
        elif isinstance(noeud, ast.Compare) and est_une_donnee(noeud.comparators[0]):
            if not isinstance(noeud.ops[0], (ast.In, ast.NotIn)):
                yield from operandes(noeud.left)


def operandes(expression: ast.expr) -> Iterator[ast.expr]:
    """a, b et c pour « a and (b or c) »."""
    if isinstance(expression, ast.BoolOp):
        for valeur in expression.values:
            yield from operandes(valeur)
    else:
        yield expression


def parentheses_oubliees(arbre: ast.Module) -> Iterator[Etourderie]:
    """while not est_A:"""
    definitions = Counter(noms_definis(arbre))
    fonctions = {nom for nom in COMMANDES.values() if nom not in definitions}
    for instruction in arbre.body:
        if isinstance(instruction, ast.FunctionDef) and definitions[instruction.name] == 1:
            fonctions.add(instruction.name)
    for expression in expressions_utiles(arbre):
        if isinstance(expression, ast.Name) and expression.id in fonctions:
            conseil = f"il manque les parenthèses. Écrivez {expression.id}()."
            yield Etourderie(expression.lineno, conseil)


def commandes_mal_ecrites(arbre: ast.Module) -> Iterator[Etourderie]:
    """avance()"""
    connus = {*dir(builtins), *__all__, *noms_definis(arbre)}
    if "*" in connus:
        return
    for noeud in ast.walk(arbre):
        nom = nom_appele(noeud)
        if isinstance(noeud, ast.Call) and nom and nom not in connus:
            proches = get_close_matches(nom.lower(), COMMANDES, n=1, cutoff=0.7)
            if proches:
                conseil = f"{nom}() n'existe pas. Vouliez-vous dire {COMMANDES[proches[0]]}() ?"
                yield Etourderie(noeud.lineno, conseil)


def commandes_ecrasees(arbre: ast.Module) -> Iterator[Etourderie]:
    """fin = False, puis fin()"""
    for portee in ast.walk(arbre):
        if not isinstance(portee, (ast.Module, ast.FunctionDef)):
            continue
        noeuds = list(dans_la_portee(portee))
        for noeud in noeuds:
            if isinstance(noeud, (ast.Assign, ast.AnnAssign)) and est_une_donnee(noeud.value):
                for nom in set(noms_definis(noeud)).intersection(COMMANDES.values()):
                    if appelee_ensuite(nom, noeud, noeuds, portee is arbre):
                        yield Etourderie(
                            noeud.lineno,
                            f"la variable {nom} remplace la commande {nom}(), appelée ensuite. "
                            "Donnez un autre nom à la variable.",
                        )


def dans_la_portee(portee: ast.AST) -> Iterator[ast.AST]:
    """Les nœuds d'un module ou d'une fonction, sans entrer dans les fonctions intérieures."""
    for noeud in ast.iter_child_nodes(portee):
        yield noeud
        if not isinstance(noeud, (ast.FunctionDef, ast.ClassDef, ast.Lambda)):
            yield from dans_la_portee(noeud)


def appelee_ensuite(nom: str, affectation: ast.stmt, noeuds: list[ast.AST], globale: bool) -> bool:
    appelants = {nom}  # la commande, et les fonctions qui l'appellent
    for bloc in noeuds:
        if isinstance(bloc, (ast.FunctionDef, ast.For, ast.While)):
            if nom in map(nom_appele, ast.walk(bloc)):
                if affectation in ast.walk(bloc):
                    return True  # au prochain tour de boucle
                appelants.add(getattr(bloc, "name", nom))
    # Dans une fonction, la variable masque la commande dès la première ligne.
    debut = affectation.lineno if globale else 0
    appels = [noeud for noeud in noeuds if isinstance(noeud, ast.Call)]
    return any(appel.lineno > debut and nom_appele(appel) in appelants for appel in appels)


def examiner(source: str) -> list[str]:
    """Les conseils à donner sur un programme, dans l'ordre de ses lignes."""
    try:
        arbre = ast.parse(source)
        etourderies = {
            *parentheses_oubliees(arbre),
            *commandes_mal_ecrites(arbre),
            *commandes_ecrasees(arbre),
        }
    except (SyntaxError, ValueError, RecursionError):  # le fichier a changé depuis le lancement
        return []
    return [f"ligne {ligne} du programme : {conseil}" for ligne, conseil in sorted(etourderies)]
