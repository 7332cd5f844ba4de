"""Ce qu'affiche le programme part vers la page : aussitôt, ou par paquets si c'est un déluge."""

from __future__ import annotations

from itertools import groupby
from operator import itemgetter

from labyrinthe_outils.distribution.page.moteur.liaison import Liaison
from labyrinthe_outils.execution.garde_fous import Console

ENVOIS_PAR_IMAGE = 20
# La fin d'un paquet : la page n'en montre pas plus.
CARACTERES_GARDES = 50_000
LIGNES_GARDEES = 500


class ConsoleDeLaPage:
    def __init__(self, liaison: Liaison) -> None:
        self.liaison = liaison
        self.en_attente: list[tuple[str, str]] = []
        self.envois = 0

    def ecrire(self, texte: str, flux: str) -> None:
        self.en_attente.append((flux, texte))
        if self.envois < ENVOIS_PAR_IMAGE:
            self.envoyer()

    def envoyer(self) -> None:
        morceaux, self.en_attente = self.en_attente, []
        for flux, siens in groupby(morceaux, itemgetter(0)):
            texte = "".join(texte for _, texte in siens)
            lignes = texte[-CARACTERES_GARDES:].split("\n")[-LIGNES_GARDEES:]
            self.liaison.envoyer("console", flux=flux, texte="\n".join(lignes))
            self.envois += 1

    def vider(self) -> None:
        """À chaque image."""
        self.envoyer()
        self.envois = 0


class Flux(Console):
    """Tient lieu de sys.stdout, ou de sys.stderr."""

    def __init__(self, console: ConsoleDeLaPage, nom: str) -> None:
        super().__init__()
        self.console = console
        self.nom = nom

    def write(self, texte: str) -> int:
        self.console.ecrire("" + texte, self.nom)  # refuse ce qui n'est pas un texte
        return len(texte)
