"""Ce qu'ont en commun l'éditeur, le jeu et la fenêtre du professeur."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import tkinter as tk

# Tcl arrête tout le processus si le ramasse-miettes libère une fenêtre depuis un autre fil.
FENETRES_A_GARDER: list[object] = []


def fermer_sur_cmd_q(racine: tk.Tk) -> None:
    """Sous macOS, Cmd+Q vaudra un clic sur la croix ; sinon, Tk quitterait sans rien demander."""
    racine.tk.eval(
        "namespace eval ::tk::mac {proc Quit {} {eval [wm protocol . WM_DELETE_WINDOW]}}"
    )
