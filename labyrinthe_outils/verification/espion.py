"""Voit si un programme consulte la carte, et peut lui en montrer une fausse.

Consulter n'est pas tricher : on peut afficher la carte, ou comparer son résultat. Le juge
rejoue donc l'essai avec une fausse carte, et ne sanctionne que si le comportement change.
"""

from __future__ import annotations

import builtins
import io
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from labyrinthe import Labyrinthe


@contextmanager
def remplacer(objet: object, nom: str, valeur: object) -> Iterator[None]:
    original = vars(objet)[nom]
    setattr(objet, nom, valeur)
    try:
        yield
    finally:
        setattr(objet, nom, original)


class Espion:
    def __init__(self, fichier: str) -> None:
        self.fichier = fichier
        self.lectures: dict[str, int] = {}  # ce qui a été consulté, et à quelle ligne

    def noter(self, quoi: str) -> bool:
        """Note la lecture et rend vrai, si elle vient du programme de l'élève."""
        cadre: Any = sys._getframe()
        while cadre and cadre.f_code.co_filename != self.fichier:
            cadre = cadre.f_back
        if cadre:
            self.lectures.setdefault(quoi, cadre.f_lineno)
        return cadre is not None

    @contextmanager
    def membres(self, noms: Sequence[str], mensonge: Callable[..., Any] | None) -> Iterator[None]:
        """Surveille ces membres de Labyrinthe ; mensonge(vraie fonction, laby, …) y répond."""
        with ExitStack() as pile:
            for nom in noms:
                pile.enter_context(remplacer(Labyrinthe, nom, self.doublure(nom, mensonge)))
            yield

    def doublure(self, nom: str, mensonge: Callable[..., Any] | None) -> object:
        membre = vars(Labyrinthe)[nom]
        vraie = getattr(membre, "fget", membre)

        def repondre(*arguments: Any, **options: Any) -> Any:
            if self.noter(f"{nom}()" if vraie is membre else nom) and mensonge:
                return mensonge(vraie, *arguments, **options)
            return vraie(*arguments, **options)

        return repondre if vraie is membre else property(repondre)

    @contextmanager
    def fichiers(self, faux: str | None) -> Iterator[None]:
        """Surveille la lecture des fichiers .txt ; « faux » en remplace le contenu."""
        vraie = io.open

        def ouvrir(file: Any, mode: str = "r", *arguments: Any, **options: Any) -> Any:
            if "r" in mode and str(file).lower().endswith(".txt"):
                if self.noter(f"le fichier {Path(str(file)).name}") and faux is not None:
                    return io.BytesIO(faux.encode()) if "b" in mode else io.StringIO(faux)
            return vraie(file, mode, *arguments, **options)

        with remplacer(builtins, "open", ouvrir), remplacer(io, "open", ouvrir):
            with remplacer(Path, "open", ouvrir):
                yield
