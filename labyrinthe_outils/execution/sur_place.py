"""Passe les essais dans ce Python-ci, pour un carnet ou un navigateur, puis le rend intact."""

from __future__ import annotations

import os
import random
import sys
from collections.abc import Callable
from pathlib import Path
from types import ModuleType

from labyrinthe_outils.execution.dossier_jetable import DossierJetable
from labyrinthe_outils.execution.executeur import Executeur, Reponse


class SurPlace(Executeur):
    def executer(self, essai: Callable[[DossierJetable], Reponse], secondes: float) -> Reponse:
        dossier_courant = os.getcwd()
        hasard = random.getstate()
        deja_importes = self.retirer_les_modules()
        try:
            return essai(self.dossier)
        finally:
            sys.modules.update(deja_importes)
            random.setstate(hasard)
            os.chdir(dossier_courant)

    def retirer_les_modules(self) -> dict[str, ModuleType]:
        """Ceux que l'élève a déjà importés de son dossier : l'essai doit lire leur copie."""
        paquets = {
            Path(nom).parts[0].partition(".")[0] for nom in self.fichiers if nom.endswith(".py")
        }
        siens = {paquet for paquet in paquets if vient_d_ici(sys.modules.get(paquet))}
        noms = [nom for nom in sys.modules if nom.partition(".")[0] in siens] if siens else []
        return {nom: sys.modules.pop(nom) for nom in noms}


def vient_d_ici(module: ModuleType | None) -> bool:
    origines = getattr(module, "__path__", None) or [getattr(module, "__file__", None)]
    return any(Path(origine).resolve().parent == Path.cwd() for origine in origines if origine)
