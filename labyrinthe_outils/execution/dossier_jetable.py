"""Le dossier jetable où tourne un script : les originaux ne sont jamais touchés."""

from __future__ import annotations

import importlib
import os
import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple


class Empreinte(NamedTuple):
    """De quoi voir qu'un fichier a changé, sans le relire."""

    fichier: str
    octets: int
    date: int


def empreintes(dossier: str | Path) -> set[Empreinte]:
    """Celles de tout son contenu. Ceci sert à chaque essai, et pathlib serait trop lent."""
    trouvees = set()
    with suppress(OSError), os.scandir(dossier) as elements:
        for element in elements:
            etat = os.lstat(element.path)  # sous Windows, element.stat() peut être en retard
            if element.is_dir(follow_symlinks=False):
                trouvees |= {Empreinte(element.path, 0, 0), *empreintes(element.path)}
            else:
                trouvees.add(Empreinte(element.path, etat.st_size, etat.st_mtime_ns))
    return trouvees


class DossierJetable:
    """« travail » reçoit les fichiers de l'élève ; « temporaire », ceux d'un essai."""

    def __init__(self, racine: Path, fichiers: Mapping[str, bytes]) -> None:
        self.racine = racine
        self.fichiers = fichiers
        self.travail = racine / "a" / "b" / "travail"  # même « ../../x » reste jetable
        self.temporaire = racine / "temporaire"
        self.empreintes_a_neuf: set[Empreinte] | None = None

    def remettre_a_neuf(self) -> None:
        """En fait aussi le dossier courant."""
        if empreintes(self.travail) != self.empreintes_a_neuf or not self.travail.is_dir():
            self.vider(self.travail)
            for nom, octets in self.fichiers.items():
                (self.travail / nom).parent.mkdir(parents=True, exist_ok=True)
                (self.travail / nom).write_bytes(octets)
                os.utime(self.travail / nom, (0, 0))  # toute écriture changera cette date
            self.empreintes_a_neuf = empreintes(self.travail)
            importlib.invalidate_caches()
        if empreintes(self.temporaire) or not self.temporaire.is_dir():
            self.vider(self.temporaire)
        os.chdir(self.travail)

    def vider(self, dossier: Path) -> None:
        os.chdir(self.racine)  # Windows refuse d'effacer le dossier courant
        shutil.rmtree(dossier, ignore_errors=True)
        dossier.mkdir(parents=True, exist_ok=True)
