"""Retrouve la cellule de réponse dans ce que le noyau a exécuté : il ne voit pas le carnet."""

from __future__ import annotations

import sys
from typing import Any, NamedTuple

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.commun.cellules import MARQUE, est_la_reponse

JAMAIS_EXECUTEE = (
    "la cellule de réponse n'a pas été exécutée.\n"
    f"Exécutez-la avec Maj+Entrée. Sa première ligne doit être : {MARQUE}"
)
EN_DOUBLE = (
    "ce carnet a plusieurs cellules de réponse, exécutées en {numeros}.\n"
    f"Ne laissez la ligne « {MARQUE} » qu'à l'une d'elles, puis redémarrez le noyau."
)


class Execution(NamedTuple):
    numero: int  # celui que le carnet affiche entre crochets
    texte: str


# JupyterLab dit au noyau quelle cellule il exécute, et lesquelles viennent d'être supprimées.
IDENTIFIANTS: dict[int, str] = {}  # selon le numéro de l'exécution
SUPPRIMEES: set[str] = set()


def console_ipython() -> Any:
    """None dans Basthon, qui n'a d'IPython qu'une imitation."""
    obtenir = getattr(sys.modules.get("IPython"), "get_ipython", None)
    return obtenir() if obtenir else None


def textes_executes() -> list[str]:
    """Dans IPython, la liste In a déjà traduit les magies."""
    console = console_ipython()
    if console:
        return list(console.history_manager.input_hist_raw)
    return list(getattr(sys.modules["__main__"], "In", []))


def noter_les_identifiants() -> None:
    console = console_ipython()
    if console and noter_l_identifiant not in console.events.callbacks["pre_run_cell"]:
        console.events.register("pre_run_cell", noter_l_identifiant)


def noter_l_identifiant(execution: object = None) -> None:
    """IPython l'appelle avant d'ajouter la cellule à son historique."""
    details = getattr(console_ipython(), "parent_header", {}).get("metadata") or {}
    SUPPRIMEES.update(details.get("deletedCells", []))
    if details.get("cellId") and getattr(execution, "store_history", True):
        IDENTIFIANTS[len(textes_executes())] = details["cellId"]
        SUPPRIMEES.discard(details["cellId"])  # une suppression peut s'annuler


def reponse_executee() -> Execution:
    """Sans identifiant, toute exécution qui porte la marque remplace les précédentes."""
    dernieres: dict[str | None, Execution] = {}
    for numero, texte in enumerate(textes_executes()):
        if est_la_reponse(texte):
            dernieres.pop(None, None)
        if est_la_reponse(texte) or numero in IDENTIFIANTS:
            dernieres[IDENTIFIANTS.get(numero)] = Execution(numero, texte)
    reponses = sorted(
        execution
        for identifiant, execution in dernieres.items()
        if identifiant not in SUPPRIMEES and est_la_reponse(execution.texte)
    )
    if not reponses:
        raise ErreurLabyrinthe(JAMAIS_EXECUTEE)
    if len(reponses) > 1:
        numeros = " et ".join(f"[{reponse.numero}]" for reponse in reponses)
        raise ErreurLabyrinthe(EN_DOUBLE.format(numeros=numeros))
    return reponses[0]
