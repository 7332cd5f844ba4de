"""Les modules de l'élève : ils sont sondés comme son script, et relus à chaque exécution."""

from __future__ import annotations

import ast
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType

from labyrinthe_outils.execution.instrumentation import sonder

MODULES_RETENUS = 32


@lru_cache(maxsize=MODULES_RETENUS)
def compiler(octets: bytes, fichier: str, interdits: tuple[str, ...]) -> CodeType:
    arbre = sonder(ast.parse(octets, fichier), interdits, principal=False)
    return compile(arbre, fichier, "exec", dont_inherit=True)


class Chargeur(SourceFileLoader):
    def __init__(self, nom: str, fichier: str, interdits: tuple[str, ...]) -> None:
        super().__init__(nom, fichier)
        self.interdits = interdits

    def get_code(self, fullname: str) -> CodeType:
        return compiler(self.get_data(self.path), self.path, self.interdits)


class Importateur:
    """Python le consulte avant de chercher un module dans sys.path."""

    def __init__(self, dossier: Path, interdits: tuple[str, ...]) -> None:
        self.dossier = dossier
        self.interdits = interdits
        self.importes: list[str] = []

    def find_spec(
        self, nom: str, chemins: Sequence[str] | None, cible: ModuleType | None = None
    ) -> ModuleSpec | None:
        trouve = PathFinder.find_spec(nom, chemins)
        if trouve is None:
            return None
        origine = trouve.origin or next(iter(trouve.submodule_search_locations or ()), "")
        if self.dossier in Path(origine).parents:
            self.importes.append(nom)
            if origine.endswith(".py"):
                trouve.loader = Chargeur(nom, origine, self.interdits)
        return trouve


@contextmanager
def modules_de_l_eleve(dossier: Path, interdits: tuple[str, ...]) -> Iterator[None]:
    """Les listes sys.path et sys.meta_path sont à rétablir par l'appelant."""
    importateur = Importateur(dossier, interdits)
    sys.path.insert(0, str(dossier))
    sys.meta_path.insert(sys.meta_path.index(PathFinder), importateur)
    try:
        yield
    finally:
        for nom in importateur.importes:
            sys.modules.pop(nom, None)
