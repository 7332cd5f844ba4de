"""Note de quelle cellule vient chaque exécution, et lesquelles ont été supprimées.

JupyterLab le dit au noyau dans chaque demande, mais l'historique d'IPython ne le garde pas.
"""

from __future__ import annotations

import sys
from typing import Any


def console_ipython() -> Any:
    """None dans Basthon, qui n'a d'IPython qu'une imitation."""
    obtenir = getattr(sys.modules.get("IPython"), "get_ipython", None)
    return obtenir() if obtenir else None


class Suivi:
    def __init__(self) -> None:
        self.cellules: dict[int, str] = {}  # l'identifiant de la cellule, selon le numéro
        self.supprimees: set[str] = set()

    def brancher(self) -> None:
        console = console_ipython()
        if console and self.noter not in console.events.callbacks["pre_run_cell"]:
            console.events.register("pre_run_cell", self.noter)

    def noter(self, execution: object = None) -> None:
        """IPython l'appelle avant d'ajouter la cellule à son historique."""
        self.supprimees.update(details_de_la_demande().get("deletedCells", []))
        identifiant = details_de_la_demande().get("cellId")
        if identifiant and getattr(execution, "store_history", True):
            self.cellules[len(console_ipython().history_manager.input_hist_raw)] = identifiant
            self.supprimees.discard(identifiant)  # une suppression peut s'annuler


def details_de_la_demande() -> dict[str, Any]:
    demande = getattr(console_ipython(), "parent_header", {})
    return dict(demande.get("metadata") or {})


suivi = Suivi()
