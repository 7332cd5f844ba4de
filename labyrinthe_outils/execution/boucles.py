"""Trouve la boucle qui ne finit pas : la ligne où tombe la limite n'est que du hasard."""

from __future__ import annotations

import ast
from collections.abc import Sequence

from labyrinthe_outils.commun.porte import Journal

APPELS_RECENTS = 500  # ceux qu'on regarde pour décrire une boucle sans fin


def lignes_de(bloc: ast.AST) -> set[int]:
    return {noeud.lineno for noeud in ast.walk(bloc) if isinstance(noeud, (ast.stmt, ast.expr))}


def boucles_autour(arbre: ast.AST, ligne: int) -> list[ast.While]:
    """De la plus extérieure à la plus intérieure."""
    boucles = [noeud for noeud in ast.walk(arbre) if isinstance(noeud, ast.While)]
    return [boucle for boucle in boucles if ligne in lignes_de(boucle)]


def lignes_a_portee(arbre: ast.AST, boucle: ast.While) -> set[int]:
    """Celles de la boucle, et celles des fonctions qu'elle appelle, de proche en proche."""
    fonctions = {
        noeud.name: noeud for noeud in ast.walk(arbre) if isinstance(noeud, ast.FunctionDef)
    }
    lignes = set()
    a_lire: list[ast.AST] = [boucle]
    while a_lire:
        bloc = a_lire.pop()
        lignes |= lignes_de(bloc)
        for noeud in ast.walk(bloc):
            nom = getattr(noeud, "id", None) or getattr(noeud, "attr", None)
            if nom in fonctions:
                a_lire.append(fonctions.pop(nom))
    return lignes


def boucle_sans_fin(source: str, pile: Sequence[int], journal: Journal) -> int:
    """La ligne du plus petit while en cours d'où peuvent venir tous les derniers appels.

    La pile donne la ligne où en est chaque fonction en cours, à partir du programme principal.
    """
    arbre = ast.parse(source)
    en_cours = [boucle for ligne in dict.fromkeys(pile) for boucle in boucles_autour(arbre, ligne)]
    recents = journal.entre(max(0, len(journal) - APPELS_RECENTS), len(journal))
    repetees = {evenement.lieu.ligne for evenement in recents}
    for boucle in reversed(en_cours):
        if repetees <= lignes_a_portee(arbre, boucle):
            return boucle.lineno
    return en_cours[0].lineno if en_cours else pile[-1]
