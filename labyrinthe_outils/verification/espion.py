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
from types import FrameType
from typing import Any

from labyrinthe import Labyrinthe


@contextmanager
def remplacer(objet: object, nom: str, valeur: object) -> Iterator[None]:
    """Change un attribut, le temps d'un bloc with."""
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
        cadre: FrameType | None = sys._getframe()
        while cadre is not None:
            if cadre.f_code.co_filename == self.fichier:
                self.lectures.setdefault(quoi, cadre.f_lineno)
                return True
            cadre = cadre.f_back
        return False

    @contextmanager
    def membres(self, noms: Sequence[str], mensonge: Callable[..., Any] | None) -> Iterator[None]:
        """Surveille ces membres de Labyrinthe ; mensonge(vraie fonction, laby, …) y répond."""
        with ExitStack() as remplacements:
            for nom in noms:
                doublure = self.doublure(nom, mensonge)
                remplacements.enter_context(remplacer(Labyrinthe, nom, doublure))
            yield

    def doublure(self, nom: str, mensonge: Callable[..., Any] | None) -> object:
        """Une méthode ou une propriété qui tient le rôle de la vraie, et note qui la consulte."""
        membre = vars(Labyrinthe)[nom]
        est_une_propriete = isinstance(membre, property)
        vraie = membre.fget if est_une_propriete else membre
        quoi = nom if est_une_propriete else f"{nom}()"

        def repondre(*arguments: Any, **options: Any) -> Any:
            vient_de_l_eleve = self.noter(quoi)
            if vient_de_l_eleve and mensonge:
                return mensonge(vraie, *arguments, **options)
            return vraie(*arguments, **options)

        return property(repondre) if est_une_propriete else repondre

    @contextmanager
    def fichiers(self, faux: str | None) -> Iterator[None]:
        """Surveille la lecture des fichiers .txt ; « faux » en remplace le contenu."""
        vrai_open = io.open

        # Les paramètres gardent les noms de ceux d'open(), qu'un appel peut citer.
        def ouvrir(file: Any, mode: str = "r", *arguments: Any, **options: Any) -> Any:
            if "r" in mode and str(file).lower().endswith(".txt"):
                vient_de_l_eleve = self.noter(f"le fichier {Path(str(file)).name}")
                if vient_de_l_eleve and faux is not None:
                    return io.BytesIO(faux.encode()) if "b" in mode else io.StringIO(faux)
            return vrai_open(file, mode, *arguments, **options)

        with ExitStack() as remplacements:
            for proprietaire in (builtins, io, Path):
                remplacements.enter_context(remplacer(proprietaire, "open", ouvrir))
            yield
