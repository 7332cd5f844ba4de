"""Un fichier qui porte le nom d'un module de Python

Python cherche d'abord un module à côté du programme : un random.py y cache donc le vrai. Nos
imports, en tête de ce fichier, s'en protègent ; ceux de l'élève, non.
"""

from __future__ import annotations

import os
import sys
from contextlib import suppress
from importlib import import_module

from source.base.cadres import DOSSIER_DE_PYTHON, fichier_appelant
from source.base.messages import avertir

# Ceux qu'on n'importe d'ordinaire qu'au moment de s'en servir, nous ou Python.
# tkinter n'en est pas : un tkinter.py voisin reste un moyen de le remplacer.
IMPORTS_TARDIFS = (
    "ctypes", "inspect", "json", "html", "base64", "zlib", "textwrap", "tokenize", "traceback",
    "dataclasses", "pathlib", "pickle", "subprocess", "tempfile", "webbrowser",
)  # fmt: skip


def est_un_module_de_python(nom: str) -> bool:
    """Le paquet test ne sert qu'à ceux qui écrivent Python : un test.py ne gêne personne."""
    chemin = os.path.join(DOSSIER_DE_PYTHON, nom)
    est_un_paquet = os.path.exists(os.path.join(chemin, "__init__.py"))
    return nom != "test" and (est_un_paquet or os.path.exists(chemin + ".py"))


def chercher_les_homonymes(dossier: str) -> list[str]:
    with suppress(OSError):
        if not os.path.samefile(dossier, DOSSIER_DE_PYTHON):
            noms = [fichier[:-3] for fichier in os.listdir(dossier) if fichier.endswith(".py")]
            return sorted(filter(est_un_module_de_python, noms))
    return []


def signaler_les_homonymes() -> None:
    chemins = sys.path[:]
    homonymes = chercher_les_homonymes(os.path.abspath(chemins[0])) if chemins else []
    for nom in homonymes:
        avertir(
            f"votre fichier {nom}.py porte le nom d'un module de Python, et risque de le cacher. "
            f"Renommez-le, par exemple en mon_{nom}.py."
        )
    if homonymes:  # plus tard, un de nos imports exécuterait son fichier
        sys.path.sort(key=lambda dossier: dossier in ("", chemins[0]))
        est_lance = os.path.basename(fichier_appelant()) == "tkinter.py"  # il se relancerait
        for module in (*IMPORTS_TARDIFS, "tkinter") if est_lance else IMPORTS_TARDIFS:
            with suppress(ImportError):  # on le dira au moment de s'en servir
                import_module(module)
        sys.path[:] = chemins
