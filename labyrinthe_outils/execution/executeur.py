"""Un exécuteur passe un essai dans un dossier jetable : dans un autre processus, ou sur place."""

from __future__ import annotations

import shutil
import tempfile
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TypeVar

from labyrinthe_outils.execution.dossier_jetable import DossierJetable

Reponse = TypeVar("Reponse")


class Executeur(ABC):
    """S'emploie dans un bloc with, qui crée puis efface le dossier où seront ces fichiers."""

    def __init__(self, fichiers: Mapping[str, bytes]) -> None:
        self.fichiers = fichiers

    def __enter__(self) -> Executeur:
        racine = Path(tempfile.mkdtemp(prefix="labyrinthe_")).resolve()
        self.dossier = DossierJetable(racine, self.fichiers)
        return self

    def __exit__(self, *erreur: object) -> None:
        shutil.rmtree(self.dossier.racine, ignore_errors=True)

    @abstractmethod
    def executer(self, essai: Callable[[DossierJetable], Reponse], secondes: float) -> Reponse:
        """Rend essai(dossier). Lève un Arret si l'essai meurt, ou dépasse de loin son délai.

        L'essai et sa réponse doivent pouvoir passer par pickle.
        """
