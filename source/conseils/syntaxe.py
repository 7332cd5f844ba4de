"""L'arbre syntaxique du programme"""

from __future__ import annotations

import ast
import warnings
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

# Python 3.7 a un genre de nœud pour chaque genre de constante.
NOEUDS_CONSTANTS = ("Constant", "Num", "Str", "NameConstant")
SIGNES_DES_OPERATIONS = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.Div: "/",
    ast.FloorDiv: "//",
    ast.Mod: "%",
}


def analyser_le_programme(source: str) -> ast.Module:
    """L'arbre d'un programme ; il est vide si le fichier a été abîmé depuis son lancement."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # Python les a déjà donnés
        try:
            return ast.parse(source)
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            return ast.parse("")


def nom_appele(noeud: ast.AST | None) -> str:
    """« f » pour l'appel f(…) ; vide pour tout autre nœud."""
    if isinstance(noeud, ast.Call) and isinstance(noeud.func, ast.Name):
        return noeud.func.id
    return ""


def est_une_constante(noeud: ast.AST | None) -> bool:
    return type(noeud).__name__ in NOEUDS_CONSTANTS


def indice_de(acces: ast.Subscript) -> ast.expr:
    """« i » dans liste[i]. Avant Python 3.9, un nœud Index l'enveloppe."""
    if type(acces.slice).__name__ == "Index":
        return next(noeud for noeud in ast.walk(acces.slice) if isinstance(noeud, ast.expr))
    return acces.slice


def reecrire(noeud: ast.AST | None) -> str:
    """Le texte d'une expression ; ce qui serait trop long à citer devient « … »."""
    if isinstance(noeud, ast.Name):
        return noeud.id
    if isinstance(noeud, ast.Attribute):
        return f"{reecrire(noeud.value)}.{noeud.attr}"
    if isinstance(noeud, ast.Subscript):
        return f"{reecrire(noeud.value)}[{reecrire(indice_de(noeud))}]"
    if isinstance(noeud, ast.Call):
        return f"{reecrire(noeud.func)}({', '.join(map(reecrire, noeud.args))})"
    if isinstance(noeud, ast.Tuple):
        return f"({', '.join(map(reecrire, noeud.elts))})"
    if isinstance(noeud, ast.UnaryOp) and isinstance(noeud.op, ast.USub):
        return f"-{reecrire_un_terme(noeud.operand)}"
    if isinstance(noeud, ast.BinOp) and type(noeud.op) in SIGNES_DES_OPERATIONS:
        signe = SIGNES_DES_OPERATIONS[type(noeud.op)]
        return f"{reecrire_un_terme(noeud.left)} {signe} {reecrire_un_terme(noeud.right)}"
    if noeud and est_une_constante(noeud):
        texte = repr(ast.literal_eval(noeud))
        if len(texte) <= 20:
            return texte
    return "…"


def reecrire_un_terme(noeud: ast.AST) -> str:
    return f"({reecrire(noeud)})" if isinstance(noeud, ast.BinOp) else reecrire(noeud)


def dans_la_portee(portee: ast.AST) -> Iterator[ast.AST]:
    """Les nœuds d'un module ou d'une fonction, sans ce qui a ses propres variables."""
    a_voir = list(ast.iter_child_nodes(portee))
    while a_voir:
        noeud = a_voir.pop()
        yield noeud
        if isinstance(noeud, ast.comprehension):
            a_voir += [noeud.iter, *noeud.ifs]
        elif not isinstance(noeud, (ast.FunctionDef, ast.ClassDef, ast.Lambda)):
            a_voir += ast.iter_child_nodes(noeud)


def nom_cree(noeud: ast.AST) -> str:
    """Le nom d'une variable affectée, d'un paramètre, d'une fonction ou d'une classe."""
    if isinstance(noeud, ast.Name) and isinstance(noeud.ctx, ast.Store):
        return noeud.id
    if isinstance(noeud, ast.arg):
        return noeud.arg
    if isinstance(noeud, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
        return noeud.name
    return ""


def ligne_de(noeud: ast.AST) -> int:
    """0 pour les nœuds qui n'ont pas de place dans le texte."""
    return getattr(noeud, "lineno", 0)


def creations_de(nom: str, noeuds: Iterable[ast.AST]) -> list[ast.AST]:
    """Ceux de ces nœuds qui donnent une valeur à ce nom. « pas: int » n'en donne pas."""
    tous = list(noeuds)
    annonces = {n.target for n in tous if isinstance(n, ast.AnnAssign) and n.value is None}
    return [noeud for noeud in tous if nom and nom_cree(noeud) == nom and noeud not in annonces]


def noms_lus(noeuds: Iterable[ast.AST]) -> set[str]:
    noms = (noeud for noeud in noeuds if isinstance(noeud, ast.Name))
    return {nom.id for nom in noms if isinstance(nom.ctx, ast.Load)}
