"""Ce qui arrête un programme trop long, trop bavard, ou qui attend quelqu'un."""

from __future__ import annotations

import _thread
import io
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic, process_time, sleep
from typing import Any, NamedTuple

from labyrinthe_outils.commun.porte import dire

CODE_TROP_LONG = 97  # code de sortie d'un processus dont le programme refuse de s'arrêter
PATIENCE = 5  # sur une machine chargée, le temps réel peut dépasser d'autant le temps de calcul
SECONDES_ENTRE_DEUX_RONDES = 0.05
SOMMATIONS_MAX = 30  # au-delà, c'est qu'un « except: » avale chaque interruption

SAISIES_MAX = 20_000  # de quoi faire une pause à chaque pas, dans un grand labyrinthe

# En caractères.
DEBUT_GARDE = 1500
VOLUME_MAX = 20_000_000
POIDS_D_UN_AFFICHAGE = 40  # beaucoup de petits affichages pèsent aussi

quitter_net = os._exit  # le vrai, car celui que voit un script est remplacé


class Arret(BaseException):
    """Échappe à « except Exception ». Son texte est la raison de l'arrêt."""


class TropLong(Arret):
    """Le programme a dépassé son délai."""


class Saisie(Arret):
    """Le programme attend une réponse au clavier."""


class Echeance(NamedTuple):
    """Le même délai sur deux horloges : un programme qui attend ne calcule pas."""

    temps_de_calcul: float
    temps_reel: float

    def est_passee(self) -> bool:
        return process_time() > self.temps_de_calcul or monotonic() > self.temps_reel


class Chronometre:
    """Interrompt le fil principal quand il a calculé trop longtemps.

    Un second fil surveille l'échéance. Quand elle est passée, il simule un Ctrl-C, que le fil
    principal change en TropLong. Si rien n'y fait, il met fin à tout le processus.
    """

    def __init__(self, code_de_sortie: int) -> None:
        self.code_de_sortie = code_de_sortie
        self.echeance: Echeance | None = None
        self.sommations = 0
        threading.Thread(target=self.surveiller, daemon=True).start()

    @contextmanager
    def limiter(self, secondes: float) -> Iterator[None]:
        signal.signal(signal.SIGINT, self.interrompre)
        self.sommations = 0
        self.echeance = Echeance(process_time() + secondes, monotonic() + PATIENCE * secondes)
        try:
            yield
        finally:
            self.echeance = None

    def surveiller(self) -> None:
        while True:
            sleep(SECONDES_ENTRE_DEUX_RONDES)
            echeance = self.echeance  # lue une seule fois, car l'autre fil peut l'effacer
            if echeance and echeance.est_passee():
                self.sommer()

    def sommer(self) -> None:
        self.sommations += 1
        if self.sommations > SOMMATIONS_MAX:
            dire("Erreur : le programme ne s'arrête pas.", sys.__stderr__)
            quitter_net(self.code_de_sortie)
        _thread.interrupt_main()

    def interrompre(self, *signal_recu: object) -> None:
        if not self.sommations:  # c'est un vrai Ctrl-C
            raise KeyboardInterrupt
        if self.echeance:
            raise TropLong


class Console(io.TextIOBase):
    """Garde le début de ce qu'affiche le programme, et arrête un déluge."""

    encoding = "utf-8"

    def __init__(self) -> None:
        self.debut = ""
        self.volume = 0

    @property
    def buffer(self) -> ConsoleEnOctets:
        return ConsoleEnOctets(self)

    def write(self, texte: str) -> int:
        place_restante = DEBUT_GARDE - len(self.debut)
        self.debut += texte[:place_restante]
        self.volume += len(texte) + POIDS_D_UN_AFFICHAGE
        if self.volume > VOLUME_MAX:
            raise Arret(
                "le programme affiche beaucoup trop de texte.\nUn print() tourne sans fin ?"
            )
        return len(texte)

    def reconfigure(self, **reglages: object) -> None:
        """Accepté, et sans effet."""


class ConsoleEnOctets(io.RawIOBase):
    """Tient lieu de sys.stdout.buffer."""

    def __init__(self, console: Console) -> None:
        self.console = console

    def writable(self) -> bool:
        return True

    def write(self, octets: Any) -> int:
        self.console.write(bytes(octets).decode(errors="replace"))
        return len(octets)


class Clavier:
    """Répond à input() par une ligne vide : c'est ce qu'attend une pause."""

    def __init__(self) -> None:
        self.saisies = 0

    def repondre(self, invite: object = "") -> str:
        self.saisies += 1
        if self.saisies > SAISIES_MAX:
            raise Saisie(
                "le programme appelle input() sans fin, mais personne n'est là pour répondre.\n"
                "Retirez-le."
            )
        return ""
