"""Les homonymes

Python cherche d'abord un module à côté du programme. Un fichier random.py y prendrait donc la
place du vrai module random : on l'écarte le temps de nos imports, et l'on prévient l'élève.
"""

from __future__ import annotations

import builtins
import os
import sys
from importlib.machinery import PathFinder

# Ceux qu'on n'importe d'ordinaire qu'au moment de s'en servir.
IMPORTS_TARDIFS = (
    "tkinter",
    "tkinter.font",
    "ctypes",
    "difflib",
    "inspect",
    "json",
    "html",
    "base64",
    "textwrap",
    "zlib",
)


class SansHomonymes:
    """Dans ce bloc with, un import trouve toujours le module de Python."""

    def __enter__(self) -> None:
        self.chemins = list(sys.path)
        self.dossier = os.path.abspath(sys.path[0] if sys.path else "")
        self.homonymes = self.chercher_les_homonymes()
        self.ecartes = {}
        for nom in filter(self.est_importe, self.homonymes):
            if self.est_lance(nom):  # le programme s'est importé lui-même
                raise SystemExit(self.avis(nom))
            self.ecartes[nom] = sys.modules.pop(nom)
        self.deja_importes = set(sys.modules)
        if self.homonymes:
            sys.path[:] = [chemin for chemin in sys.path if os.path.abspath(chemin) != self.dossier]

    def __exit__(self, *erreur: object) -> None:
        if not self.homonymes:
            return
        indispensables = set(sys.modules) - self.deja_importes
        self.faire_les_imports_tardifs()
        sys.path[:] = self.chemins
        self.prevenir(indispensables)
        self.rendre_ses_modules(indispensables)

    def faire_les_imports_tardifs(self) -> None:
        # Un tkinter.py posé à côté du programme reste un moyen de remplacer tkinter.
        remplace = "tkinter" in self.homonymes and not self.est_lance("tkinter")
        for nom in IMPORTS_TARDIFS:
            try:
                if not (remplace and nom.startswith("tkinter")):
                    __import__(nom)
            except ImportError:
                pass  # on le dira au moment de s'en servir

    def prevenir(self, indispensables: set[str]) -> None:
        for nom in self.homonymes:
            gene = nom in indispensables or (self.est_lance(nom) and nom in sys.modules)
            if sys.stderr and (gene or nom == "tkinter"):
                print(self.avis(nom), file=sys.stderr)

    def rendre_ses_modules(self, indispensables: set[str]) -> None:
        """Après nous, « import json » donne toujours à l'élève son propre json.py."""
        tardifs = set(sys.modules) - self.deja_importes - indispensables
        de_python: dict[str, object] = {}
        for nom in self.homonymes:
            est_a_rendre = nom in self.ecartes or (nom in tardifs and not self.est_lance(nom))
            if est_a_rendre and nom in sys.modules:
                de_python[nom] = sys.modules.pop(nom)
        sys.modules.update(self.ecartes)
        if de_python:
            self.garder_pour_nous(de_python)

    def garder_pour_nous(self, de_python: dict[str, object]) -> None:
        """Dans ce fichier-ci, et dans lui seul, import continue de donner ces modules."""
        import_ordinaire = vars(builtins)["__import__"]

        def importer(name: str, *arguments: object, **options: object) -> object:
            if name in de_python and arguments and arguments[0] is globals():
                return de_python[name]
            return import_ordinaire(name, *arguments, **options)

        vars(builtins)["__import__"] = importer

    def chercher_les_homonymes(self) -> list[str]:
        de_python = [
            chemin
            for chemin in sys.path[1:]
            if chemin.startswith(sys.base_prefix)
            and not {"site-packages", "dist-packages"}.intersection(chemin.split(os.sep))
        ]
        try:
            noms = [fichier[:-3] for fichier in os.listdir(self.dossier) if fichier[-3:] == ".py"]
        except OSError:
            return []
        if "os" in noms and self.est_importe("os"):
            return []  # c'est le dossier de Python lui-même
        noms = sorted(set(noms) - {__name__, "__main__"})
        return [nom for nom in noms if PathFinder.find_spec(nom, de_python)]

    def est_importe(self, nom: str) -> bool:
        return self.est_le_fichier(nom, module=nom)

    def est_lance(self, nom: str) -> bool:
        return self.est_le_fichier(nom, module="__main__")

    def est_le_fichier(self, nom: str, module: str) -> bool:
        """Vrai si ce module a été lu dans le fichier « nom.py » de l'élève."""
        fichier = getattr(sys.modules.get(module), "__file__", None) or ""
        return os.path.abspath(fichier) == os.path.join(self.dossier, nom + ".py")

    def avis(self, nom: str) -> str:
        return (
            f"Attention : votre fichier {nom}.py porte le nom d'un module de Python, et risque de "
            f"le cacher. Renommez-le, par exemple en mon_{nom}.py."
        )
