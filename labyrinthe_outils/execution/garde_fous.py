"""Ce qui arrête un programme trop long, trop bavard, ou qui attend quelqu'un."""

from __future__ import annotations

import io
from typing import Any

SAISIES_MAX = 20_000  # de quoi faire une pause à chaque pas, dans un grand labyrinthe

# En caractères.
DEBUT_GARDE = 1500
VOLUME_MAX = 20_000_000
POIDS_D_UN_AFFICHAGE = 40  # beaucoup de petits affichages pèsent aussi


class Arret(BaseException):
    """Une limite est atteinte. Échappe à « except Exception »."""


class TropLong(Arret):
    """Le programme a trop calculé."""


class TropLent(Arret):
    """Le temps a passé sans qu'il calcule : il attend, ou la machine est très occupée."""


class TropBavard(Arret):
    """Il affiche sans fin."""


class Saisie(Arret):
    """Il attend sans fin une réponse au clavier."""


class Mort(Arret):
    """Son processus s'est arrêté brutalement."""


class Console(io.TextIOBase):
    """Garde le début de ce qu'affiche le programme, et arrête un déluge."""

    encoding = "utf-8"

    def __init__(self, volume_max: int = VOLUME_MAX) -> None:
        self.volume_max = volume_max
        self.debut = ""
        self.volume = 0

    @property
    def buffer(self) -> ConsoleEnOctets:
        return ConsoleEnOctets(self)

    def write(self, texte: str) -> int:
        place_restante = DEBUT_GARDE - len(self.debut)
        self.debut += texte[:place_restante]
        self.volume += len(texte) + POIDS_D_UN_AFFICHAGE
        if self.volume > self.volume_max:
            raise TropBavard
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
            raise Saisie
        return ""
