"""Lance le processus enfant, lui passe les essais un à un, et le remplace s'il meurt."""

from __future__ import annotations

import json
import math
import os
import shutil
import subprocess
import sys
import tempfile
import threading
from contextlib import suppress
from pathlib import Path
from time import monotonic
from typing import Any

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.execution.explications import TROP_LONG
from labyrinthe_outils.execution.garde_fous import CODE_TROP_LONG, PATIENCE
from labyrinthe_outils.verification.atelier import garnir
from labyrinthe_outils.verification.limites import tuer_avec_sa_descendance
from labyrinthe_outils.verification.modele import Essai, Exercice, Observations

RACINE = str(Path(__file__).resolve().parents[2])
AMORCE = f"import sys; sys.path[0] = sys.argv[1]; from {__package__} import enfant; enfant.servir()"
ENVIRONNEMENT = {
    "PYTHONHASHSEED": "0",  # un ensemble est parcouru dans le même ordre à chaque vérification
    "MPLBACKEND": "agg",  # matplotlib n'ouvre pas de fenêtre
    "OPENBLAS_NUM_THREADS": "1",  # numpy tient dans la mémoire permise
}

# En secondes.
DELAI_DE_DEMARRAGE = 120
DELAI_DE_GRACE = 5  # ajouté à celui d'un essai, pour que l'enfant s'arrête de lui-même
ENTRE_DEUX_RONDES = 0.25
DELAI_DE_SORTIE = 1  # pour qu'un enfant qui ne répond plus finisse de s'arrêter

MORT = (
    "Python s'est arrêté brutalement pendant le programme.\n"
    "Cherchez une récursion sans fin, ou une liste qui remplit la mémoire."
)


class Processus:
    """S'emploie dans un bloc with, qui crée puis efface le dossier jetable de l'enfant."""

    def __init__(self, exercice: Exercice, script: Path, source: str, voisins: bool) -> None:
        self.exercice = exercice
        self.script = script
        self.source = source
        self.voisins = voisins
        self.enfant: subprocess.Popen[bytes] | None = None
        self.delai_depasse = False
        self.echeance = math.inf  # celle de l'échange en cours

    def __enter__(self) -> Processus:
        self.dossier = Path(tempfile.mkdtemp(prefix="labyrinthe_"))
        try:
            garnir(self.dossier, self.exercice.dossier, self.script, self.voisins)
        except OSError:
            shutil.rmtree(self.dossier, ignore_errors=True)
            raise
        return self

    def __exit__(self, *erreur: object) -> None:
        self.arreter()
        shutil.rmtree(self.dossier, ignore_errors=True)

    def essayer(self, essai: Essai) -> Observations:
        if self.enfant is None:
            self.demarrer()
        reponse = self.echanger(essai._asdict(), PATIENCE * essai.delai + DELAI_DE_GRACE)
        if reponse is not None:
            return Observations(**reponse)
        code_de_sortie = self.arreter()
        if code_de_sortie == CODE_TROP_LONG or self.delai_depasse:
            faute = TROP_LONG
        else:
            faute = MORT
        return Observations(fautes={self.critere_en_jeu(essai): faute}, trop_long=True)

    def critere_en_jeu(self, essai: Essai) -> str:
        """Celui que fait manquer la mort de l'enfant : la série de l'essai, ou le dernier."""
        cles = [critere.cle for critere in self.exercice.criteres]
        return essai.serie if essai.serie in cles else cles[-1]

    def demarrer(self) -> None:
        self.conge = threading.Event()
        options = ["-S"] if sys.flags.no_site else []
        self.enfant = subprocess.Popen(
            [sys.executable, *options, "-c", AMORCE, RACINE],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=self.dossier,
            env={**os.environ, **ENVIRONNEMENT},
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        veille = threading.Thread(target=self.surveiller, args=(self.enfant, self.conge))
        veille.daemon = True
        veille.start()
        presentation = {
            "exercice": str(self.exercice.dossier),
            "script": self.script.name,
            "source": self.source,
        }
        if self.echanger(presentation, DELAI_DE_DEMARRAGE) is None:
            raise ErreurLabyrinthe(f"le vérificateur n'a pas pu démarrer {sys.executable}.")

    def arreter(self) -> int:
        """Rend le code de sortie de l'enfant."""
        enfant = self.enfant
        if enfant is None:
            return 0
        self.enfant = None
        self.conge.set()
        with suppress(OSError), enfant:  # « with enfant » ferme ses tuyaux
            tuer_avec_sa_descendance(enfant)
        return enfant.wait()

    def echanger(self, demande: object, delai: float) -> Any:
        """Envoie une ligne de JSON et lit la réponse ; None si l'enfant est mort avant."""
        enfant = self.enfant
        assert enfant and enfant.stdin and enfant.stdout
        self.delai_depasse = False
        self.echeance = monotonic() + delai
        try:
            enfant.stdin.write(json.dumps(demande).encode() + b"\n")
            enfant.stdin.flush()
            return json.loads(enfant.stdout.readline())
        except (OSError, ValueError):
            with suppress(subprocess.TimeoutExpired):
                enfant.wait(DELAI_DE_SORTIE)
            return None
        finally:
            self.echeance = math.inf

    def surveiller(self, enfant: subprocess.Popen[bytes], conge: threading.Event) -> None:
        """Dans un autre fil, jusqu'à son congé : tue l'enfant s'il tarde trop à répondre."""
        while not conge.wait(ENTRE_DEUX_RONDES):
            if monotonic() > self.echeance:
                self.delai_depasse = True
                tuer_avec_sa_descendance(enfant)
