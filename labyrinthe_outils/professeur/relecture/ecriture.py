"""Tient les notes et les pages à jour, dans un autre processus : l'écran n'attend jamais."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from time import monotonic

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.professeur import taches
from labyrinthe_outils.professeur.travail import Travail

SECONDES_DE_CALME = 2  # on laisse passer une rafale de décisions


class Ecriture:
    def __init__(self, dossier: Path, avertir: Callable[[str], None]) -> None:
        self.dossier = dossier
        self.avertir = avertir
        self.travail: Travail | None = None
        self.heure: float | None = None  # celle de la prochaine écriture
        self.a_echoue = False
        self.suite: Callable[[], object] | None = None

    def prevoir(self) -> None:
        self.heure = monotonic() + SECONDES_DE_CALME

    def puis(self, suite: Callable[[], object]) -> None:
        """Appelle « suite » dès que tout est à jour."""
        self.suite = suite
        if self.heure is not None or self.a_echoue:
            self.heure = monotonic()

    def relever(self) -> None:
        """L'écran l'appelle à intervalles réguliers."""
        if self.travail and self.travail.fin.is_set():
            fini, self.travail = self.travail, None
            self.a_echoue = not fini.a_reussi
            if self.a_echoue:
                self.suite = None
                raise ErreurLabyrinthe(f"vos décisions sont enregistrées, mais {fini.erreur()}")
            if fini.sortie():
                self.avertir(fini.sortie())
        if self.travail:
            return
        if self.heure is None and self.suite:
            suite, self.suite = self.suite, None
            suite()
        elif self.heure is not None and self.heure <= monotonic():
            self.heure = None
            self.travail = Travail.de_la_tache(taches.mettre_a_jour, self.dossier)
