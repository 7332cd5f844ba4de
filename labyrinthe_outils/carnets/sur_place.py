"""Passe les essais dans le Python du carnet, puis le rend tel qu'il était."""

from __future__ import annotations

import builtins
import json
import random
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager

from labyrinthe_outils.carnets.sablier import ProgrammeSousSablier
from labyrinthe_outils.execution.isolement import Sauvegarde
from labyrinthe_outils.porte import seance
from labyrinthe_outils.verification.atelier import Atelier
from labyrinthe_outils.verification.examinateur import Examinateur
from labyrinthe_outils.verification.modele import Essai, Observations
from labyrinthe_outils.verification.processus import Processus

LIMITE_DE_RECURSION = 1000  # celle d'un Python neuf ; un carnet a souvent la sienne


@contextmanager
def comme_un_python_neuf(atelier: Atelier) -> Iterator[None]:
    """À la sortie, le carnet retrouve son dossier, son marcheur et son hasard."""
    sauvegarde = Sauvegarde()
    reglages = dict(vars(seance))
    hasard = random.getstate()
    try:
        profondeur = len(list(traceback.walk_stack(sys._getframe())))
        sys.setrecursionlimit(LIMITE_DE_RECURSION + profondeur)
        sys.path.insert(0, str(atelier.dossier))
        sys.dont_write_bytecode = True
        vars(builtins).pop("display", None)  # il n'existera pas non plus chez le professeur
        yield
    finally:
        sauvegarde.restaurer()
        vars(seance).update(reglages)
        random.setstate(hasard)


class SurPlace(Processus):
    """Tient lieu de processus enfant. Tout passe aussi par JSON : les juges n'y voient rien."""

    def __enter__(self) -> SurPlace:
        super().__enter__()
        self.atelier = Atelier(self.dossier.resolve())
        script = self.atelier.dossier / self.script.name
        self.programme = ProgrammeSousSablier(self.source, str(script))
        return self

    def essayer(self, essai: Essai) -> Observations:
        essai = Essai.depuis_json(json.loads(json.dumps(essai._asdict())))
        examinateur = Examinateur(self.exercice, self.programme, self.atelier, essai)
        with comme_un_python_neuf(self.atelier):
            self.exercice.genre.examiner(examinateur)
        examinateur.observations.remarques += self.programme.remarques
        return Observations(**json.loads(json.dumps(vars(examinateur.observations))))
