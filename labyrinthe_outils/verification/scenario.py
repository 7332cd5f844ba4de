"""Un scénario : quelques lignes de Python, jouées parmi les définitions de l'élève.

C'est ainsi qu'on essaie une classe, ou des fonctions qui se passent leurs résultats.
"""

from __future__ import annotations

import copy
from collections.abc import Iterator, Sequence
from typing import Any

from labyrinthe import Labyrinthe
from labyrinthe_outils.verification.valeurs import NATURES, nature

CARACTERES_PAR_LIGNE = 100


def jouer(lignes: Sequence[str], definitions: dict[str, Any], laby: Labyrinthe) -> Iterator[Any]:
    """La valeur de chaque ligne au moment où elle est jouée ; None pour une instruction."""
    variables = {**definitions, "laby": laby}
    exec("from labyrinthe import *", variables)
    for ligne in lignes:
        valeur = eval(compiler(ligne), variables)
        yield copy.copy(valeur) if nature(valeur) in NATURES else valeur


def compiler(ligne: str) -> Any:
    try:
        return compile(ligne, "<scénario>", "eval")
    except SyntaxError:
        return compile(ligne, "<scénario>", "exec")


def raconter(lignes: Sequence[str]) -> str:
    """Les lignes, décalées et abrégées, à mettre sous un message."""
    recit = ""
    for ligne in lignes:
        suite = "…" if len(ligne) > CARACTERES_PAR_LIGNE else ""
        recit += f"\n    {ligne[:CARACTERES_PAR_LIGNE]}{suite}"
    return recit
