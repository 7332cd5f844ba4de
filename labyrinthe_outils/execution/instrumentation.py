"""Glisse dans un programme un appel à la sonde, à chaque tour de boucle et à chaque appel.

Le programme se surveille ainsi lui-même, sans second fil : c'est pareil dans un processus, dans un
carnet et dans un navigateur. Aucune ligne ne change de numéro.
"""

from __future__ import annotations

import ast
from typing import Any, Collection, TypeVar

from labyrinthe_outils.execution.preuve_de_boucle import CONSTANTES

SONDE = "__sonde__"  # son nom dans builtins
POUR_MONTRER = ("print", "colorier", "etiqueter")
OPERATIONS_QUI_GROSSISSENT = (ast.Add, ast.Mult, ast.Pow)

Noeud = TypeVar("Noeud", bound=ast.AST)


def a_la_place_de(ancien: Any, nouveau: Noeud) -> Noeud:
    return ast.fix_missing_locations(ast.copy_location(nouveau, ancien))


def de_la_sonde(attribut: str) -> ast.Attribute:
    return ast.Attribute(ast.Name(SONDE, ast.Load()), attribut, ast.Load())


def passage(noeud: ast.stmt | ast.expr, construction: str = "", ligne: int = 0) -> ast.Call:
    """L'appel « __sonde__.passer(construction, ligne) », sur la première ligne de ce nœud."""
    arguments: list[ast.expr] = [ast.Constant(construction), ast.Constant(ligne)]
    appel = ast.Call(de_la_sonde("passer"), arguments, [])
    vars(appel).update(lineno=noeud.lineno, end_lineno=noeud.lineno, col_offset=0, end_col_offset=0)
    return ast.fix_missing_locations(appel)


def commencer_par_un_passage(bloc: Any, construction: str, ligne: int = 0, rang: int = 0) -> None:
    bloc.body.insert(rang, a_la_place_de(bloc, ast.Expr(passage(bloc, construction, ligne))))


def examinee(valeur: ast.expr, examen: str) -> ast.Call:
    appel = ast.Call(a_la_place_de(valeur, de_la_sonde(examen)), [valeur], [])
    return ast.copy_location(appel, valeur)


def ne_fait_que_montrer(instruction: ast.stmt) -> bool:
    """Vrai pour un assert, un print(), ou une marque posée sur une case."""
    if isinstance(instruction, ast.Expr) and isinstance(instruction.value, ast.Call):
        return getattr(instruction.value.func, "id", None) in POUR_MONTRER
    return isinstance(instruction, ast.Assert)


def faire_pardonner(noeud: ast.AST) -> None:
    """Montrer un leurre, ou s'y comparer, peut échouer : la sonde dit quelles erreurs ignorer."""
    for champ in ("body", "orelse", "finalbody"):
        bloc = getattr(noeud, champ, None)
        if not isinstance(bloc, list):
            continue
        for rang, instruction in enumerate(bloc):
            if ne_fait_que_montrer(instruction):
                pardon = ast.ExceptHandler(de_la_sonde("erreurs_pardonnees"), None, [ast.Pass()])
                bloc[rang] = a_la_place_de(instruction, ast.Try([instruction], [pardon], [], []))


def faire_examiner(appel: ast.Call, interdits: Collection[str]) -> None:
    """La sonde voit ce qu'on appelle, sous tout nom, et ce qu'on fait appeler, comme par map()."""

    def argument(valeur: ast.expr) -> ast.expr:
        nom = getattr(valeur, "id", None) or getattr(valeur, "attr", None)
        return examinee(valeur, "confier") if nom in interdits else valeur

    appel.func = examinee(appel.func, "appeler")
    appel.args = [argument(valeur) for valeur in appel.args]
    for option in appel.keywords:
        option.value = argument(option.value)


def faire_mesurer(noeud: ast.AST) -> None:
    """Une valeur qui double à chaque tour remplit la mémoire en quelques dizaines de passages."""
    est_une_puissance = isinstance(getattr(noeud, "op", None), ast.Pow)
    a_droite = "mesurer_l_exposant" if est_une_puissance else "mesurer"
    if isinstance(noeud, ast.AugAssign) and not est_ecrite(noeud.value):
        noeud.value = examinee(noeud.value, a_droite)
    elif isinstance(noeud, ast.BinOp) and isinstance(noeud.op, OPERATIONS_QUI_GROSSISSENT):
        if not (isinstance(noeud.op, ast.Add) and est_ecrite(noeud.right)):
            noeud.left = examinee(noeud.left, "mesurer")
            noeud.right = examinee(noeud.right, a_droite)
    elif isinstance(noeud, ast.Call) and getattr(noeud.func, "attr", "") == "extend":
        noeud.args = [
            valeur if isinstance(valeur, ast.Starred) else examinee(valeur, "mesurer")
            for valeur in noeud.args
        ]


def est_ecrite(valeur: ast.expr) -> bool:
    return type(valeur).__name__ in CONSTANTES


def sonder(
    arbre: ast.Module, interdits: Collection[str], principal: bool, mesure: bool = False
) -> ast.Module:
    """Seul le programme principal, et non un module, dit à la sonde les lignes de ses while."""
    methodes = set()
    for noeud in list(ast.walk(arbre)):
        if mesure:
            faire_mesurer(noeud)
        faire_pardonner(noeud)
        if isinstance(noeud, ast.Call) and interdits:
            faire_examiner(noeud, interdits)
        elif isinstance(noeud, ast.While):
            commencer_par_un_passage(noeud, "while", noeud.lineno if principal else 0)
        elif isinstance(noeud, (ast.For, ast.AsyncFor)):
            commencer_par_un_passage(noeud, "for")
        elif isinstance(noeud, ast.ClassDef):
            methodes.update(noeud.body)
        elif isinstance(noeud, (ast.FunctionDef, ast.AsyncFunctionDef)):
            apres_la_docstring = 0 if ast.get_docstring(noeud) is None else 1
            construction = "classe" if noeud in methodes else "fonction"
            commencer_par_un_passage(noeud, construction, rang=apres_la_docstring)
        elif isinstance(noeud, ast.Lambda):
            corps = ast.BoolOp(ast.And(), [passage(noeud.body), noeud.body])
            noeud.body = a_la_place_de(noeud.body, corps)
        elif isinstance(noeud, ast.comprehension):
            noeud.ifs.insert(0, passage(noeud.iter))
    return arbre
