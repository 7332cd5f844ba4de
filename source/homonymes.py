"""Les homonymes

Python cherche d'abord un module à côté du programme. Un fichier random.py y prendrait donc la
place du vrai module random : on l'écarte le temps de nos imports, et l'on prévient l'élève.
"""

from __future__ import annotations

import os
import sys
from importlib.machinery import PathFinder

IMPORTS_TARDIFS = (
    "tkinter",
    "tkinter.font",
    "ctypes",
    "difflib",
    "inspect",
    "json",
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
        self.deja_importes = set(sys.modules)
        self.ecartes = {}
        for nom in self.homonymes:
            if self.est_le_fichier(nom, module=nom):
                if self.est_le_fichier(nom, module="__main__"):  # il s'est importé lui-même
                    raise SystemExit(self.avis(nom))
                self.ecartes[nom] = sys.modules.pop(nom)
                self.deja_importes.remove(nom)
        if self.homonymes:
            sys.path[:] = [chemin for chemin in sys.path if os.path.abspath(chemin) != self.dossier]

    def __exit__(self, *erreur: object) -> None:
        if not self.homonymes:
            return
        # Un tkinter.py posé à côté du programme reste un moyen de remplacer tkinter.
        remplace = "tkinter" in self.homonymes and not self.est_le_fichier("tkinter", "__main__")
        for nom in IMPORTS_TARDIFS:
            try:
                if not (remplace and nom.startswith("tkinter")):
                    __import__(nom)
            except ImportError:
                pass  # on le dira au moment de s'en servir
        sys.path[:] = self.chemins
        for nom in self.homonymes:
            est_lance = self.est_le_fichier(nom, module="__main__")
            gene = nom in sys.modules and (est_lance or nom not in self.deja_importes)
            if sys.stderr and (gene or nom == "tkinter"):
                print(self.avis(nom), file=sys.stderr)
        sys.modules.update(self.ecartes)

    def chercher_les_homonymes(self) -> list[str]:
        de_python = [
            chemin
            for chemin in sys.path[1:]
            if chemin.startswith(sys.base_prefix) and "-packages" not in chemin
        ]
        try:
            noms = [fichier[:-3] for fichier in os.listdir(self.dossier) if fichier[-3:] == ".py"]
        except OSError:
            return []
        if "os" in noms and self.est_le_fichier("os", module="os"):
            return []  # c'est le dossier de Python lui-même
        noms = sorted(set(noms) - {__name__, "__main__"})
        return [nom for nom in noms if PathFinder.find_spec(nom, de_python)]

    def est_le_fichier(self, nom: str, module: str) -> bool:
        """Vrai si ce module a été lu dans le fichier « nom.py » de l'élève."""
        fichier = getattr(sys.modules.get(module), "__file__", None) or ""
        return os.path.abspath(fichier) == os.path.join(self.dossier, nom + ".py")

    def avis(self, nom: str) -> str:
        return (
            f"Attention : votre fichier {nom}.py porte le nom d'un module de Python, et risque de "
            f"le cacher. Renommez-le, par exemple en mon_{nom}.py."
        )
