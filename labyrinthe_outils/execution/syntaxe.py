"""Le peu que l'on demande au texte d'un programme : tout le reste se voit en l'exécutant."""

from __future__ import annotations

import ast
import warnings
from collections.abc import Sequence
from functools import lru_cache

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.commun.messages import situer
from labyrinthe_outils.execution.explications import expliquer

ERREURS_DE_SYNTAXE = (SyntaxError, ValueError, RecursionError, MemoryError)
DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)

# Compiler un script d'élève fait parler Python (« invalid escape sequence »), en anglais.
warnings.filterwarnings("ignore", category=SyntaxWarning)


def erreur_de_syntaxe(source: str, nom: str) -> Exception | None:
    try:
        compile(source, nom, "exec", dont_inherit=True)
    except ERREURS_DE_SYNTAXE as erreur:
        return erreur
    return None


def exiger_la_syntaxe(source: str, fichier: object) -> None:
    erreur = erreur_de_syntaxe(source, str(fichier))
    if erreur:
        ligne = getattr(erreur, "lineno", 0)
        raise ErreurLabyrinthe(f"{fichier}, {situer(ligne, expliquer(erreur))}")


def cite(bloc: ast.AST, nom: str) -> bool:
    return any(isinstance(noeud, ast.Name) and noeud.id == nom for noeud in ast.walk(bloc))


def est_un_essai(instruction: ast.stmt, fonction: str) -> bool:
    """Vrai pour une instruction qui appelle la fonction à juger dès le lancement du script."""
    noeuds = list(ast.walk(instruction))
    if cite(instruction, "__name__") or any(isinstance(noeud, DEFINITIONS) for noeud in noeuds):
        return False
    return any(isinstance(noeud, ast.Call) and cite(noeud.func, fonction) for noeud in noeuds)


def lignes_de(bloc: ast.AST) -> set[int]:
    return {getattr(noeud, "lineno", 0) for noeud in ast.walk(bloc)}


def whiles_autour(arbre: ast.AST, lignes: Sequence[int]) -> list[int]:
    """Les lignes des while qui entourent celles-ci, du plus extérieur au plus intérieur."""
    boucles = {n.lineno: lignes_de(n) for n in ast.walk(arbre) if isinstance(n, ast.While)}
    return [
        debut for ligne in dict.fromkeys(lignes) for debut in boucles if ligne in boucles[debut]
    ]


def definitions_de(arbre: ast.Module) -> dict[str, ast.stmt]:
    """Les fonctions et les classes écrites contre la marge, selon leur nom."""
    return {n.name: n for n in arbre.body if isinstance(n, (ast.FunctionDef, ast.ClassDef))}


@lru_cache(maxsize=8)  # chaque programme est comparé plusieurs fois de suite
def empreinte(source: str) -> str:
    """La même pour deux programmes qui ne diffèrent que par les commentaires et les espaces."""
    try:
        return ast.dump(ast.parse(source))
    except ERREURS_DE_SYNTAXE:
        return source
