"""Fait la part de la machine : un disque plein ou un ordinateur occupé ne coûte aucun point."""

from __future__ import annotations

import tempfile
import threading
from collections.abc import Callable, Mapping

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.commun.fichiers import cause_de
from labyrinthe_outils.execution.dossier_jetable import DossierJetable
from labyrinthe_outils.execution.executeur import Reponse
from labyrinthe_outils.execution.processus import Processus

PLACE_EXIGEE = 2_000_000  # en octets : plus que tout fichier recopié pour un essai


class Annulation(Exception):
    """Le professeur a arrêté la correction."""


def exiger_de_la_place() -> None:
    try:
        with tempfile.TemporaryFile() as essai:
            essai.write(bytes(PLACE_EXIGEE))
    except OSError as erreur:
        raise panne_du_disque(erreur) from None


def panne_du_disque(erreur: OSError) -> ErreurLabyrinthe:
    dossier = f"le dossier temporaire {tempfile.tempdir or ''}".rstrip()
    return ErreurLabyrinthe(
        f"impossible d'écrire dans {dossier} ({cause_de(erreur)}) : aucune note n'est donnée.\n"
        "Libérez de la place, puis recommencez."
    )


class Surveillant:
    """Connaît les processus en cours, pour pouvoir tous les arrêter."""

    def __init__(self) -> None:
        self.arret = threading.Event()
        self.processus: set[Processus] = set()

    def veiller(self) -> None:
        if self.arret.is_set():
            raise Annulation

    def tout_arreter(self) -> None:
        self.arret.set()
        for processus in self.processus.copy():
            processus.tuer()


class ProcessusSurveille(Processus):
    """Lève Annulation dès que le professeur arrête la correction."""

    def __init__(self, surveillant: Surveillant, fichiers: Mapping[str, bytes]) -> None:
        super().__init__(fichiers)
        self.surveillant = surveillant

    def executer(self, essai: Callable[[DossierJetable], Reponse], secondes: float) -> Reponse:
        self.surveillant.processus.add(self)
        try:
            self.surveillant.veiller()
            return super().executer(essai, secondes)
        finally:
            self.surveillant.processus.discard(self)
            self.surveillant.veiller()
