"""Fait la part de la machine : un disque plein ou un ordinateur occupé ne coûte aucun point."""

from __future__ import annotations

import errno
import re
import tempfile
import threading
from pathlib import Path
from time import monotonic

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.commun.fichiers import cause_de
from labyrinthe_outils.execution.garde_fous import PATIENCE
from labyrinthe_outils.execution.programme import DELAI_D_UNE_INSTRUCTION
from labyrinthe_outils.verification.limites import tuer_avec_sa_descendance
from labyrinthe_outils.verification.modele import Essai, Exercice, Observations
from labyrinthe_outils.verification.processus import MORT, Processus

PLACE_EXIGEE = 2_000_000  # en octets : plus que tout fichier recopié pour un essai
ECRITURE_REFUSEE = re.compile(rf"\[Errno ({errno.ENOSPC}|{errno.EDQUOT})\]|\[WinError 112\]")
TROP_LENT = (
    "le temps a manqué, même en corrigeant cette copie seule.\n"
    "Le programme attend quelque chose, ou l'ordinateur est trop occupé."
)


class Annulation(Exception):
    """Le professeur a arrêté la correction."""


class Doute(Exception):
    """L'échec ne vient peut-être pas de l'élève. Son texte dit pourquoi."""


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

    def __init__(self, arret: threading.Event) -> None:
        self.arret = arret
        self.processus: set[Processus] = set()

    def veiller(self) -> None:
        if self.arret.is_set():
            raise Annulation

    def tout_arreter(self) -> None:
        self.arret.set()
        for processus in self.processus.copy():
            enfant = processus.enfant
            if enfant:
                tuer_avec_sa_descendance(enfant)


class ProcessusSurveille(Processus):
    """Lève Doute plutôt que de rapporter un échec suspect. Un délai dépassé n'est cru que seul."""

    def __init__(
        self, exercice: Exercice, script: Path, source: str, surveillant: Surveillant, seul: bool
    ) -> None:
        super().__init__(exercice, script, source, voisins=True)
        self.surveillant = surveillant
        self.seul = seul
        self.a_echoue = False

    def __enter__(self) -> Processus:
        self.surveillant.processus.add(self)
        return super().__enter__()

    def __exit__(self, *erreur: object) -> None:
        self.surveillant.processus.discard(self)
        super().__exit__(*erreur)

    def essayer(self, essai: Essai) -> Observations:
        self.surveillant.veiller()
        if self.enfant is None:
            self.demarrer()
        debut = monotonic()
        observations = super().essayer(essai)
        duree = monotonic() - debut
        self.surveillant.veiller()
        if any(observations.fautes.values()):
            self.controler_le_disque(observations)
            self.controler_le_temps(essai, observations, duree)
        return observations

    def controler_le_disque(self, observations: Observations) -> None:
        if ECRITURE_REFUSEE.search(" ".join(observations.fautes.values())):
            raise Doute("le disque s'est rempli pendant le programme.")
        if not self.a_echoue:  # un fichier de l'élève a pu être mal recopié
            self.a_echoue = True
            exiger_de_la_place()

    def controler_le_temps(self, essai: Essai, observations: Observations, duree: float) -> None:
        """Au-delà de PATIENCE fois son délai, l'horloge arrête un essai même inactif."""
        if MORT in observations.fautes.values():
            raise Doute(MORT)
        if self.seul and duree < PATIENCE * essai.delai:
            return
        if observations.trop_long or duree >= PATIENCE * DELAI_D_UNE_INSTRUCTION:
            raise Doute(TROP_LENT)
