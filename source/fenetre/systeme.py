"""Ce qui dépend du système

tkinter n'est importé qu'au moment de s'en servir : tout le reste fonctionne sans lui.
"""

from __future__ import annotations

import os
import sys
from contextlib import suppress
from typing import TYPE_CHECKING

from source.base.cadres import appel_en_cours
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
DANS_UN_NAVIGATEUR = (
    "ce site ne peut pas ouvrir de fenêtre. Pour voir le marcheur, utilisez un carnet Jupyter, "
    "Basthon ou Capytale."
)
# Ce que dit tkinter quand on l'appelle d'un autre fil d'exécution que le sien.
REFUS_D_UN_AUTRE_FIL = ("main thread is not in main loop", "Calling Tcl from different")
DEPUIS_UN_AUTRE_FIL = (
    "la fenêtre n'obéit qu'au fil d'exécution (thread) qui l'a ouverte.\n"
    "Appelez load() et toutes les commandes depuis le programme principal."
)


def decrire_la_panne(erreur: Exception) -> str:
    cause = str(erreur).strip().partition("\n")[0].rstrip(": ")
    message = f"tkinter est installé, mais ne démarre pas (« {cause} »). Pour voir la fenêtre, "
    for variable in ("TCL_LIBRARY", "TK_LIBRARY"):
        if variable in os.environ:
            return message + f"retirez la variable d'environnement {variable}, ou réparez Python."
    return message + "faites réparer ou réinstaller Python."


def creer_racine() -> tk.Tk:
    """Ouvre une fenêtre vide, ou dit pourquoi c'est impossible."""
    if sys.platform == "emscripten":
        raise ErreurLabyrinthe(DANS_UN_NAVIGATEUR)
    try:
        import tkinter as tk
    except ImportError as erreur:
        absent = "No module named" in str(erreur)
        raise ErreurLabyrinthe(SANS_TKINTER if absent else decrire_la_panne(erreur)) from None
    if sys.platform == "win32":  # sans cela, la fenêtre est floue sur un écran fin
        with suppress(AttributeError, ImportError, OSError):
            import ctypes

            ctypes.windll.shcore.SetProcessDpiAwareness(1)
    try:
        return tk.Tk(className="labyrinthe")
    except tk.TclError as erreur:
        sans_ecran = str(erreur).startswith(("no display name", "couldn't connect to display"))
        raise ErreurLabyrinthe(SANS_ECRAN if sans_ecran else decrire_la_panne(erreur)) from None


def laisser_tkinter_a_l_eleve(racine: tk.Tk) -> None:
    """StringVar() et mainloop() vont à la racine par défaut : ce sera la sienne, pas la nôtre."""
    reglages = vars(sys.modules["tkinter"])
    if reglages.get("_default_root") is racine:
        reglages["_default_root"] = None


def mainloop_est_orpheline() -> bool:
    """Vrai si l'élève a fermé sa fenêtre, et que seule la nôtre retient encore son mainloop()."""
    reglages = vars(sys.modules["tkinter"])
    boucle = appel_en_cours("mainloop")
    est_de_tkinter = boucle is not None and boucle.f_globals is reglages
    return est_de_tkinter and reglages.get("_default_root", "désactivée") is None


def finesse_de_l_ecran(racine: tk.Tk) -> float:
    return max(1, racine.winfo_fpixels("1i") / 96)


def taille_de_depart(racine: tk.Tk) -> tuple[int, int]:
    finesse = finesse_de_l_ecran(racine)
    largeur = min(1280 * finesse, 0.96 * racine.winfo_screenwidth())
    hauteur = min(760 * finesse, 0.86 * racine.winfo_screenheight())
    return int(largeur), int(hauteur)
