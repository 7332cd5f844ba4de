"""Un travail tourne dans son propre processus : la fenêtre ne se fige pas, et peut l'arrêter."""

from __future__ import annotations

import json
import os
import re
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import IO, Any

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.commun.fichiers import cause_de
from labyrinthe_outils.commun.suggestions import Refus
from labyrinthe_outils.execution.processus import RACINE
from labyrinthe_outils.professeur import nouvelles, taches
from labyrinthe_outils.professeur.projection import labyrinthe_a_ouvrir

AMORCE = (
    "import sys; sys.path[0] = sys.argv[1]; "
    "from labyrinthe_outils.commande import enfant; enfant.servir()"
)
LIGNES_GARDEES = 10_000
DELAI_DE_GRACE = 5  # en secondes, pour qu'un processus finisse de s'arrêter

# Ce qu'écrit Python : les appels, puis le nom de notre erreur, ou la sienne si du français suit.
TRACE_DE_PYTHON = re.compile(r"^Traceback \(.*\n( .*\n)*(labyrinthe\.\w+: |.*\n(?=.))?", re.M)
COMMANDES_A_SYMBOLES = ("jouer", "editer", "imprimer")


def pour_l_enfant(est_une_commande: bool, nom: str, *arguments: object) -> list[str]:
    """Les arguments de Python qui lancent commande/enfant.py. Un chemin y devient un texte."""
    return ["-c", AMORCE, RACINE, json.dumps([est_une_commande, nom, *arguments], default=str)]


class Travail:
    """Ce que le processus écrit est recueilli par des fils, qui ne touchent jamais à Tk."""

    def __init__(
        self, arguments: Sequence[str], dossier: Path | None = None, en_pause: bool = False
    ) -> None:
        chemins = filter(None, [RACINE, os.environ.get("PYTHONPATH")])
        reglages = {"PYTHONIOENCODING": "utf-8", "PYTHONPATH": os.pathsep.join(chemins)}
        if en_pause:
            reglages["LABYRINTHE_DEPART"] = "pause"
        options = ["-S"] if sys.flags.no_site else []
        try:
            self.processus = subprocess.Popen(
                [sys.executable, "-u", *options, *arguments],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                cwd=dossier,
                env={**os.environ, **reglages},
                encoding="utf-8",
                errors="replace",
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
        except OSError as erreur:
            raise ErreurLabyrinthe(f"impossible de lancer Python ({cause_de(erreur)}).") from None
        self.affichage: deque[str] = deque(maxlen=LIGNES_GARDEES)
        self.messages: deque[str] = deque(maxlen=LIGNES_GARDEES)
        self.avancement: tuple[int, int] | None = None  # ce qui est fait, et le total
        self.refus: Refus | None = None
        self.est_annule = False
        self.est_un_programme = False
        self.avec_options: Callable[..., Travail] | None = None  # relance une commande
        self.fin = threading.Event()
        threading.Thread(target=self.suivre, daemon=True).start()

    @classmethod
    def de_la_tache(cls, tache: Callable[..., object], *arguments: object) -> Travail:
        """Appelle une fonction de taches.py."""
        return cls(pour_l_enfant(False, tache.__name__, *arguments))

    @classmethod
    def de_la_commande(
        cls, nom: object, *arguments: object, dossier: Path | None = None
    ) -> Travail:
        travail = cls(pour_l_enfant(True, *map(str, [nom, *arguments])), dossier)
        if nom in COMMANDES_A_SYMBOLES:
            travail.avec_options = lambda *options: cls.de_la_commande(
                nom, *options, *arguments, dossier=dossier
            )
        return travail

    @classmethod
    def du_programme(cls, script: Path, dossier: Path, en_pause: bool) -> Travail:
        """Lance un programme comme le ferait F5, sauf que personne ne répond à input()."""
        labyrinthe = labyrinthe_a_ouvrir(script)
        arguments = [str(script)]
        if labyrinthe:
            arguments = pour_l_enfant(False, taches.projeter_sur.__name__, script, labyrinthe)
        travail = cls(arguments, dossier, en_pause)
        travail.est_un_programme = True
        travail.raccrocher()
        return travail

    def suivre(self) -> None:
        flux = [(self.processus.stdout, self.affichage), (self.processus.stderr, self.messages)]
        fils = [threading.Thread(target=self.recueillir, args=un, daemon=True) for un in flux]
        for fil in fils:
            fil.start()
        self.processus.wait()
        for fil in fils:
            fil.join(DELAI_DE_GRACE)  # un processus lancé par le programme peut garder le tuyau
        self.raccrocher()
        self.fin.set()

    def recueillir(self, flux: IO[str], lignes: deque[str]) -> None:
        with flux:
            for ligne in flux:
                texte, nouvelle = nouvelles.separer(ligne)
                lignes.append(texte)
                if "avancement" in nouvelle:
                    self.avancement = tuple(nouvelle["avancement"])
                if "refus" in nouvelle:
                    self.refus = Refus(*nouvelle["refus"])

    def raccrocher(self) -> None:
        """Ferme l'entrée du processus : pour une tâche annulable, cela vaut un Ctrl-C."""
        assert self.processus.stdin
        self.processus.stdin.close()

    def annuler(self) -> None:
        self.est_annule = True
        self.raccrocher()
        dernier_recours = threading.Timer(DELAI_DE_GRACE, self.processus.kill)
        dernier_recours.daemon = True
        dernier_recours.start()

    def tuer(self) -> None:
        self.est_annule = True
        self.processus.kill()

    @property
    def a_reussi(self) -> bool:
        return self.processus.returncode == 0

    def sortie(self) -> str:
        return "".join(self.affichage.copy()).strip()

    def remarques(self) -> str:
        return "".join(self.messages.copy()).strip()

    def compte_rendu(self) -> str:
        return f"{self.remarques()}\n{self.sortie()}".strip()

    def erreur(self) -> str:
        """Pourquoi le travail a échoué, sans la trace de Python."""
        if self.refus:
            return self.refus.message
        if self.est_un_programme and self.remarques():
            return TRACE_DE_PYTHON.sub("", self.remarques())
        cause = self.remarques().rpartition("\n")[2] or f"code {self.processus.returncode}"
        return f"le travail n'a pas abouti ({cause})."

    def lectures_suggerees(self) -> list[dict[str, Any]]:
        """Les mots-clés que l'erreur conseille, pour un labyrinthe écrit avec d'autres symboles."""
        if self.refus is None or self.avec_options is None:
            return []
        return [mots_cles for _, mots_cles in self.refus.suggestions]
