"""Coupe un programme du clavier et de l'écran, puis défait ce qu'il a changé dans Python."""

from __future__ import annotations

import builtins
import io
import math
import os
import random
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NoReturn

import labyrinthe
from labyrinthe_outils.commun.porte import pile_d_appels
from labyrinthe_outils.execution.garde_fous import Clavier, Console
from labyrinthe_outils.execution.inertes import modules_inertes

MODULES_PROTEGES = (builtins, labyrinthe, sys, os, math, random, time)
MODULES_REMPLACES = (*modules_inertes(), "__main__")
APPELS_PERMIS = 1020  # comme dans un Python neuf, avec de quoi lancer le programme et le sonder


def environnement_brut() -> Any:
    """Le dictionnaire que cache os.environ, qui est bien plus lent à copier, car il décode tout."""
    return getattr(os.environ, "_data", os.environ)


class Sauvegarde:
    """Ce qu'un programme peut changer dans Python, tel que c'était avant lui."""

    def __init__(self) -> None:
        self.variables = {module: dict(vars(module)) for module in MODULES_PROTEGES}
        self.modules = {nom: sys.modules.get(nom) for nom in MODULES_REMPLACES}
        self.environnement = dict(environnement_brut())
        self.chemins = list(sys.path)
        self.importateurs = list(sys.meta_path)
        self.limite_de_recursion = sys.getrecursionlimit()
        self.dossier = os.getcwd()

    def restaurer(self) -> None:
        self.restaurer_les_variables()  # d'abord, car la suite se sert de sys et de os
        for nom, module in self.modules.items():
            if module:
                sys.modules[nom] = module
            else:
                sys.modules.pop(nom, None)
        if environnement_brut() != self.environnement:
            os.environ.clear()
            for nom, valeur in self.environnement.items():
                os.environ[os.fsdecode(nom)] = os.fsdecode(valeur)
        sys.path[:] = self.chemins
        sys.meta_path.clear()  # celui de Basthon refuse qu'on lui affecte une tranche
        sys.meta_path.extend(self.importateurs)
        sys.setrecursionlimit(self.limite_de_recursion)
        os.chdir(self.dossier)

    def restaurer_les_variables(self) -> None:
        for module, anciennes in self.variables.items():
            actuelles = module.__dict__  # le programme a pu remplacer jusqu'à vars()
            actuelles.update(anciennes)
            if len(actuelles) > len(anciennes):
                for nom in actuelles.keys() - anciennes.keys():
                    del actuelles[nom]


@contextmanager
def isoler(console: Console, clavier: Clavier) -> Iterator[None]:
    """Dans ce bloc, print() écrit sur la console donnée, et rien n'attend ni n'ouvre de fenêtre."""
    sauvegarde = Sauvegarde()
    processus = os.getpid()
    vraie_sortie = os._exit
    vrai_semis = random.seed

    def quitter(code: int) -> NoReturn:
        """os._exit() n'arrête que le script, sauf dans un processus qu'il a lui-même créé."""
        if os.getpid() != processus:
            vraie_sortie(code)
        raise SystemExit(code)

    def semer(a: Any = None, version: int = 2) -> None:
        """Sans graine, random.seed() ne change rien : les tirages doivent pouvoir se rejouer."""
        if a is not None:
            vrai_semis(a, version)

    vars(os).update(_exit=quitter, system=lambda command: 0)  # « cls », « pause », ou pire
    vars(random).update(seed=semer)
    sys.modules.update(modules_inertes())
    sys.stdin = io.StringIO()
    sys.stdout = console
    sys.stderr = console
    vars(builtins).update(input=clavier.repondre, exit=sys.exit, quit=sys.exit)
    vars(time).update(sleep=lambda secondes: None)
    sys.setrecursionlimit(APPELS_PERMIS + len(list(pile_d_appels(sys._getframe()))))
    sys.dont_write_bytecode = True
    try:
        yield
    finally:
        sauvegarde.restaurer()
