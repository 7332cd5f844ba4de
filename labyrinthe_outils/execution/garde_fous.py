"""Ce qui arrête un programme trop long, trop bavard, ou qui attend quelqu'un."""

from __future__ import annotations

import _thread
import builtins
import io
import math
import os
import random
import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic, process_time, sleep
from types import ModuleType
from typing import Any, NoReturn

import labyrinthe

CODE_TROP_LONG = 97  # code de sortie d'un processus dont le programme refuse de s'arrêter
PATIENCE = 5  # sur une machine chargée, le temps réel peut dépasser d'autant le temps de calcul
NOMS_TK = """Tk Toplevel Canvas Frame Label Button Entry Text Scale Menu PhotoImage StringVar IntVar
mainloop ALL BOTH BOTTOM CENTER END LEFT RIGHT TOP N S E W NE NW SE SW X Y""".split()


class Arret(BaseException):
    """Échappe à « except Exception ». Son texte est la raison de l'arrêt."""


class TropLong(Arret):
    pass


class Saisie(Arret):
    pass


class Chronometre:
    """Interrompt le fil principal quand il a calculé trop longtemps."""

    def __init__(self, code_de_sortie: int) -> None:
        self.code_de_sortie = code_de_sortie
        self.echeances: tuple[float, float] | None = None
        self.sommations = 0
        threading.Thread(target=self.surveiller, daemon=True).start()

    def surveiller(self) -> None:
        while True:
            sleep(0.05)
            echeances = self.echeances
            if echeances and (process_time() > echeances[0] or monotonic() > echeances[1]):
                self.sommations += 1
                if self.sommations > 30:  # un « except: » avale chaque interruption
                    labyrinthe.dire("Erreur : le programme ne s'arrête pas.", sys.__stderr__)
                    os._exit(self.code_de_sortie)
                _thread.interrupt_main()

    def interrompre(self, *signal_recu: object) -> None:
        if not self.sommations:
            raise KeyboardInterrupt
        if self.echeances:
            raise TropLong

    @contextmanager
    def limiter(self, secondes: float) -> Iterator[None]:
        signal.signal(signal.SIGINT, self.interrompre)
        self.sommations = 0
        self.echeances = process_time() + secondes, monotonic() + PATIENCE * secondes
        try:
            yield
        finally:
            self.echeances = None


class Console(io.TextIOBase):
    """Garde le début de ce qu'affiche le programme, et arrête un déluge."""

    encoding = "utf-8"

    def __init__(self) -> None:
        self.debut, self.volume = "", 0

    def write(self, texte: str) -> int:
        self.debut += texte[: 1500 - len(self.debut)]
        self.volume += len(texte) + 40  # beaucoup de petits affichages pèsent aussi
        if self.volume > 20_000_000:
            raise Arret(
                "le programme affiche beaucoup trop de texte.\nUn print() tourne sans fin ?"
            )
        return len(texte)

    def reconfigure(self, **reglages: object) -> None:
        """Accepté, et sans effet."""


class Inerte:
    """Tient lieu de n'importe quel objet de tkinter, sans rien ouvrir."""

    def __init__(self, *arguments: object, **options: object) -> None:
        pass

    def __getattr__(self, nom: str) -> Any:
        return Inerte

    def __setitem__(self, cle: object, valeur: object) -> None:
        pass


class ModuleInerte(ModuleType):
    __all__ = NOMS_TK

    def __getattr__(self, nom: str) -> Any:
        if nom.startswith("__"):
            raise AttributeError(nom)
        return ModuleInerte(nom) if nom in ("ttk", "messagebox") else Inerte


def refuser_la_saisie(*invite: object) -> NoReturn:
    raise Saisie("le programme appelle input(), mais personne n'est là pour répondre.\nRetirez-le.")


@contextmanager
def isoler(console: Console) -> Iterator[None]:
    """Coupe le programme du clavier et de l'écran, puis défait ce qu'il a changé dans Python."""
    modules = (builtins, labyrinthe, sys, os, math, random, time)
    espaces = [(vars(module), dict(vars(module))) for module in modules]
    chemins, profondeur, dossier = sys.path[:], sys.getrecursionlimit(), os.getcwd()
    environnement = dict(os.environ)
    remplaces = {nom: sys.modules.get(nom) for nom in ("tkinter", "__main__")}
    sys.modules["tkinter"] = ModuleInerte("tkinter")
    sys.stdin, sys.stdout, sys.stderr = io.StringIO(), console, console
    vars(builtins).update(input=refuser_la_saisie, exit=sys.exit, quit=sys.exit)
    vars(time)["sleep"] = lambda secondes: None
    sys.setrecursionlimit(profondeur + 40)  # nos propres appels ne comptent pas
    try:
        yield
    finally:
        for espace, sauvegarde in espaces:
            espace.update(sauvegarde)
            for nom in espace.keys() - sauvegarde.keys():
                del espace[nom]
        for nom, module in remplaces.items():
            sys.modules.pop(nom, None)
            sys.modules.update({nom: module} if module else {})
        if os.environ != environnement:
            os.environ.clear()
            os.environ.update(environnement)
        sys.path[:] = chemins
        sys.setrecursionlimit(profondeur)
        os.chdir(dossier)
