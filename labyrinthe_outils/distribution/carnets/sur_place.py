"""Passe les essais dans le Python du carnet, puis le rend tel qu'il était."""

from __future__ import annotations

import builtins
import json
import random
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.machinery import FileFinder
from pathlib import Path
from types import ModuleType

from labyrinthe_outils.commun.porte import seance
from labyrinthe_outils.distribution.carnets.sablier import ModuleSousSablier, ProgrammeSousSablier
from labyrinthe_outils.execution.isolement import Sauvegarde
from labyrinthe_outils.verification.atelier import Atelier
from labyrinthe_outils.verification.examinateur import Examinateur
from labyrinthe_outils.verification.modele import Essai, Observations
from labyrinthe_outils.verification.processus import Processus

LIMITE_DE_RECURSION = 1000  # celle d'un Python neuf ; un carnet a souvent la sienne
PART_DU_DELAI_APRES_UN_ARRET = 0.1


def retirer_les_modules(dossier: Path, atelier: Atelier) -> dict[str, ModuleType]:
    """Ôte de sys.modules ceux qui viennent de ce dossier et ont leur copie dans l'atelier."""
    retires = {}
    for element in atelier.modele.iterdir():
        module = sys.modules.get(element.stem)
        origines = [getattr(module, "__file__", None), *getattr(module, "__path__", [])]
        if any(
            Path(origine).resolve() == dossier / element.name for origine in origines if origine
        ):
            for nom in [nom for nom in sys.modules if nom.partition(".")[0] == element.stem]:
                retires[nom] = sys.modules.pop(nom)
    return retires


@contextmanager
def avec_des_modules_neufs(atelier: Atelier) -> Iterator[None]:
    """Les modules de l'élève sont relus, sous le sablier ; le carnet retrouve ensuite les siens."""
    ceux_du_carnet = retirer_les_modules(Path.cwd().resolve(), atelier)
    sous_dossiers = [d.name for d in atelier.modele.iterdir() if d.is_dir()]
    dossiers = [str(atelier.dossier / nom) for nom in ["", *sous_dossiers]]
    for dossier in dossiers:
        sys.path_importer_cache[dossier] = FileFinder(dossier, (ModuleSousSablier, [".py"]))
    try:
        yield
    finally:
        retirer_les_modules(atelier.dossier, atelier)
        sys.modules.update(ceux_du_carnet)
        for dossier in dossiers:
            sys.path_importer_cache.pop(dossier, None)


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
        self.a_deja_boucle = False
        return self

    def essayer(self, essai: Essai) -> Observations:
        essai = Essai.depuis_json(json.loads(json.dumps(essai._asdict())))
        if self.a_deja_boucle:  # l'exercice est manqué : inutile de faire attendre autant
            essai = essai._replace(delai=PART_DU_DELAI_APRES_UN_ARRET * essai.delai)
        examinateur = Examinateur(self.exercice, self.programme, self.atelier, essai)
        with avec_des_modules_neufs(self.atelier), comme_un_python_neuf(self.atelier):
            vars(builtins).update(__sablier__=self.programme.sablier)
            self.exercice.genre.examiner(examinateur)
        est_exige = any(critere.cle == essai.serie for critere in self.exercice.exiges)
        if examinateur.observations.trop_long and est_exige:
            self.a_deja_boucle = True
        examinateur.observations.remarques += self.programme.remarques
        return Observations(**json.loads(json.dumps(vars(examinateur.observations))))
