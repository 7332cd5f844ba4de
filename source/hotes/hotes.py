"""Les hôtes : ce qui exécute le programme"""

from __future__ import annotations

import sys
from contextlib import suppress
from typing import Callable, NamedTuple

from source.hotes.branchements import (
    brancher_basthon,
    brancher_idle,
    brancher_ipython,
    brancher_jupyter,
    brancher_la_console,
    brancher_le_terminal,
    brancher_pyscripter,
    brancher_pyzo,
    console_ipython,
    lanceur_de_pyscripter,
)
from source.hotes.thonny import brancher_thonny
from source.hotes.veille import FenetreFermee, Fermeture


class Hote(NamedTuple):
    nom: str
    est_la: Callable[[], object]
    brancher: Callable[[], None]  # lui fait prévenir la veille, et tenir la fenêtre en vie
    fin_attend: bool  # sinon, fin() rend la main à la console
    arret: type[BaseException]  # ce que lève une commande après la fermeture
    vue: str = "fenetre"  # ou "carnet" ; LABYRINTHE_AFFICHAGE peut en imposer une autre


def est_une_console() -> bool:
    """IPython définit sys.ps1 même quand il ne fait qu'exécuter un fichier."""
    invite = getattr(sys, "ps1", None)
    return invite not in (None, "In : ") or bool(sys.flags.interactive)


def est_basthon() -> bool:
    if sys.platform == "emscripten":  # Python tourne dans un navigateur
        with suppress(ImportError):
            __import__("basthon")
    return "basthon" in sys.modules


def est_un_carnet() -> bool:
    """La console de Spyder est aussi un noyau, mais elle n'affiche pas de HTML."""
    return hasattr(console_ipython(), "kernel") and "spyder_kernels" not in sys.modules


# Le premier hôte reconnu l'emporte ; un hôte inconnu est traité comme un terminal.
HOTES = (
    Hote(
        "IDLE",
        lambda: "idlelib.run" in sys.modules,
        brancher_idle,
        fin_attend=False,
        arret=Fermeture,
    ),
    Hote(
        "Thonny",
        lambda: "thonny" in sys.modules,
        brancher_thonny,
        fin_attend=True,
        arret=Fermeture,
    ),
    Hote(
        "Pyzo",
        lambda: hasattr(sys, "_pyzoInterpreter"),
        brancher_pyzo,
        fin_attend=False,
        arret=FenetreFermee,
    ),
    Hote(
        "Basthon, Capytale",
        est_basthon,
        brancher_basthon,
        fin_attend=False,
        arret=FenetreFermee,
        vue="carnet",
    ),
    Hote(
        "Jupyter, VS Code, Colab",
        est_un_carnet,
        brancher_jupyter,
        fin_attend=False,
        arret=FenetreFermee,
        vue="carnet",
    ),
    Hote(
        "IPython, Spyder",
        console_ipython,
        brancher_ipython,
        fin_attend=False,
        arret=FenetreFermee,
    ),
    Hote(
        "EduPython",
        lanceur_de_pyscripter,
        brancher_pyscripter,
        fin_attend=True,
        arret=Fermeture,
    ),
    Hote(
        "console",
        est_une_console,
        brancher_la_console,
        fin_attend=False,
        arret=FenetreFermee,
    ),
    Hote(
        "terminal",
        lambda: True,
        brancher_le_terminal,
        fin_attend=True,
        arret=Fermeture,
    ),
)


def hote_actuel() -> Hote:
    return next(hote for hote in HOTES if hote.est_la())
