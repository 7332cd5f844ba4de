"""Lance le processus enfant, lui passe les essais un à un, et le remplace s'il meurt."""

from __future__ import annotations

import math
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from time import monotonic
from typing import Any, cast

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.execution.conditions import PATIENCE
from labyrinthe_outils.execution.dossier_jetable import DossierJetable
from labyrinthe_outils.execution.executeur import Executeur, Reponse
from labyrinthe_outils.execution.garde_fous import Arret, Mort, TropLent
from labyrinthe_outils.execution.systeme import tuer_avec_sa_descendance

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
ENTRE_DEUX_CONTROLES = 0.25


class Processus(Executeur):
    def __init__(self, fichiers: Mapping[str, bytes]) -> None:
        super().__init__(fichiers)
        self.enfant: subprocess.Popen[bytes] | None = None
        self.echeance = math.inf  # celle de l'échange en cours

    def __exit__(self, *erreur: object) -> None:
        self.arreter()
        super().__exit__(*erreur)

    def executer(self, essai: Callable[[DossierJetable], Reponse], secondes: float) -> Reponse:
        if self.enfant is None:
            self.demarrer(essai)
        reponse = self.echanger(essai, PATIENCE * secondes + DELAI_DE_GRACE)
        if isinstance(reponse, Exception):
            raise reponse
        return cast(Reponse, reponse)

    def demarrer(self, premier_essai: object) -> None:
        options = ["-S"] if sys.flags.no_site else []
        self.enfant = subprocess.Popen(
            [sys.executable, *options, "-c", AMORCE, RACINE],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=self.dossier.racine,
            env={**os.environ, **ENVIRONNEMENT},
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        self.arret = threading.Event()
        threading.Thread(target=self.surveiller, args=(self.arret,), daemon=True).start()
        try:
            self.echanger((self.dossier, premier_essai), DELAI_DE_DEMARRAGE)
        except Arret:
            raise ErreurLabyrinthe(
                f"le vérificateur n'a pas pu démarrer {sys.executable}."
            ) from None

    def echanger(self, demande: object, delai: float) -> Any:
        enfant = self.enfant
        assert enfant and enfant.stdin and enfant.stdout
        self.echeance = monotonic() + delai
        try:
            enfant.stdin.write(pickle.dumps(demande))
            enfant.stdin.flush()
            return pickle.load(enfant.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            self.arreter()
            raise (TropLent if monotonic() > self.echeance else Mort) from None
        finally:
            self.echeance = math.inf

    def surveiller(self, arret: threading.Event) -> None:
        """Dans un autre fil, jusqu'à cet arrêt : tue l'enfant s'il tarde trop à répondre."""
        while not arret.wait(ENTRE_DEUX_CONTROLES):
            if monotonic() > self.echeance:
                self.tuer()

    def tuer(self) -> None:
        """Peut s'appeler d'un autre fil : l'essai en cours lève alors un Arret."""
        enfant = self.enfant
        if enfant:
            tuer_avec_sa_descendance(enfant)

    def arreter(self) -> None:
        if self.enfant:
            self.arret.set()
            with suppress(OSError), self.enfant:  # ce bloc ferme ses tuyaux, puis l'attend
                self.tuer()
            self.enfant = None
