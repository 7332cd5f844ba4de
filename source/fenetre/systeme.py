"""Ce qui dépend du système

tkinter n'est importé qu'au moment de s'en servir : tout le reste fonctionne sans lui.
"""

from __future__ import annotations

import os
import sys
from contextlib import suppress
from typing import TYPE_CHECKING

from source.base.erreurs import ErreurLabyrinthe

if TYPE_CHECKING:
    import tkinter as tk


SANS_ECRAN = (
    "aucun écran n'est disponible. Pour voir la fenêtre, travaillez sur un bureau graphique."
)
SANS_TKINTER = (
    "tkinter est absent. Pour voir la fenêtre, installez le paquet python3-tk (Linux) ou cochez "
    "« tcl/tk and IDLE » dans l'installateur de Python."
)


def creer_racine() -> tk.Tk:
    """Ouvre une fenêtre vide, ou dit pourquoi c'est impossible."""
    try:
        import tkinter as tk
    except ImportError:
        raise ErreurLabyrinthe(SANS_TKINTER) from None
    if sys.platform == "win32":  # sans cela, la fenêtre est floue sur un écran fin
        with suppress(AttributeError, ImportError, OSError):
            import ctypes

            ctypes.windll.shcore.SetProcessDpiAwareness(1)
    try:
        return tk.Tk(className="labyrinthe")
    except tk.TclError:
        raise ErreurLabyrinthe(SANS_ECRAN) from None


def taille_de_depart(racine: tk.Tk) -> tuple[int, int]:
    finesse = max(1, racine.winfo_fpixels("1i") / 96)
    largeur = min(1280 * finesse, 0.96 * racine.winfo_screenwidth())
    hauteur = min(760 * finesse, 0.86 * racine.winfo_screenheight())
    return int(largeur), int(hauteur)


def temoin_du_code_masque() -> str:
    """Le fichier vide dont la présence retient que le programme doit rester masqué."""
    dossier = os.environ.get("APPDATA") or os.environ.get("XDG_CONFIG_HOME")
    return os.path.join(dossier or os.path.expanduser("~/.config"), "labyrinthe", "code_masque")


def code_est_masque() -> bool:
    return os.path.exists(temoin_du_code_masque())


def retenir_code_masque(masque: bool) -> None:
    temoin = temoin_du_code_masque()
    with suppress(OSError):
        if masque:
            os.makedirs(os.path.dirname(temoin), exist_ok=True)
            open(temoin, "w").close()
        else:
            os.remove(temoin)
