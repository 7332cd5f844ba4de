"""Lance le processus enfant, lui passe les essais un à un, et le remplace s'il meurt."""

from __future__ import annotations

import json
import os
import shutil
import subprocess
import sys
import tempfile
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.execution.explications import TROP_LONG
from labyrinthe_outils.execution.garde_fous import CODE_TROP_LONG, PATIENCE
from labyrinthe_outils.verification.atelier import garnir
from labyrinthe_outils.verification.modele import Constat, Essai, Exercice

RACINE = str(Path(__file__).resolve().parents[2])
AMORCE = "import sys; sys.path[0] = sys.argv[1]; from {} import enfant; enfant.servir()"
MORT = (
    "Python s'est arrêté brutalement pendant le programme.\n"
    "Cherchez une récursion sans fin, ou une liste qui remplit la mémoire."
)


class Processus:
    def __init__(self, exercice: Exercice, script: Path, source: str, voisins: bool) -> None:
        self.exercice, self.script, self.source, self.voisins = exercice, script, source, voisins
        self.enfant: subprocess.Popen[bytes] | None = None
        self.tue = False

    def __enter__(self) -> Processus:
        self.dossier = Path(tempfile.mkdtemp(prefix="labyrinthe_"))
        garnir(self.dossier / "modele", self.exercice.dossier, self.script, self.voisins)
        return self

    def __exit__(self, *erreur: object) -> None:
        self.arreter()
        shutil.rmtree(self.dossier, ignore_errors=True)

    def demarrer(self) -> None:
        options = ["-S"] if sys.flags.no_site else []
        self.enfant = subprocess.Popen(
            [sys.executable, *options, "-c", AMORCE.format(__package__), RACINE],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=self.dossier,
            env=dict(os.environ, PYTHONHASHSEED="0", MPLBACKEND="agg", OPENBLAS_NUM_THREADS="1"),
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        if self.echanger([self.exercice.juge, self.script.name, self.source], 120) is None:
            raise ErreurLabyrinthe(f"le vérificateur n'a pas pu démarrer {sys.executable}.")

    def arreter(self) -> int:
        """Rend le code de sortie de l'enfant."""
        enfant, self.enfant = self.enfant, None
        if enfant is None:
            return 0
        with suppress(OSError), enfant:
            enfant.kill()
        return enfant.wait()

    def echanger(self, demande: object, patience: float) -> Any:
        """Envoie une ligne de JSON et lit la réponse ; None si l'enfant est mort avant."""
        enfant, self.tue = self.enfant, False
        assert enfant and enfant.stdin and enfant.stdout

        def tuer() -> None:
            self.tue = True
            enfant.kill()

        minuterie = threading.Timer(patience, tuer)
        minuterie.start()
        try:
            enfant.stdin.write(json.dumps(demande).encode() + b"\n")
            enfant.stdin.flush()
            return json.loads(enfant.stdout.readline())
        except (OSError, ValueError):
            with suppress(subprocess.TimeoutExpired):
                enfant.wait(1)
            return None
        finally:
            minuterie.cancel()

    def essayer(self, essai: Essai) -> Constat:
        if self.enfant is None:
            self.demarrer()
        reponse = self.echanger(essai, PATIENCE * essai.delai + 5)
        if reponse is not None:
            return Constat(**reponse)
        trop_long = self.arreter() == CODE_TROP_LONG or self.tue
        cles = [critere.cle for critere in self.exercice.criteres]
        cle = essai.serie if essai.serie in cles else cles[-1]
        return Constat({cle: TROP_LONG if trop_long else MORT}, trop_long=True)
