"""Le processus enfant : reçoit des essais, les fait juger, renvoie des constats."""

from __future__ import annotations

import importlib
import json
import os
import sys
from contextlib import suppress
from pathlib import Path

from labyrinthe_outils.execution.garde_fous import CODE_TROP_LONG, Chronometre
from labyrinthe_outils.execution.programme import Programme
from labyrinthe_outils.verification.atelier import Atelier
from labyrinthe_outils.verification.epreuve import Epreuve
from labyrinthe_outils.verification.modele import Essai

MEMOIRE_MAX, FICHIER_MAX = 2**30, 50 * 2**20


def limiter_les_ressources() -> None:
    with suppress(ImportError, ValueError, OSError):  # Windows n'a pas ce module
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_FSIZE, (FICHIER_MAX, FICHIER_MAX))
        resource.setrlimit(resource.RLIMIT_AS, (MEMOIRE_MAX, MEMOIRE_MAX))


def servir() -> None:
    # Le dialogue passe par des copies de l'entrée et de la sortie, hors d'atteinte d'un print().
    demandes, reponses = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    for descripteur in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), descripteur)

    def repondre(reponse: object) -> None:
        reponses.write(json.dumps(reponse).encode() + b"\n")
        reponses.flush()

    nom_du_juge, nom, source = json.loads(demandes.readline())
    juge = importlib.import_module(f"{__package__}.juge_{nom_du_juge}")
    atelier = Atelier(Path.cwd())
    programme = Programme(source, str(atelier.dossier / nom), Chronometre(CODE_TROP_LONG))
    sys.path.insert(0, str(atelier.dossier))
    sys.dont_write_bytecode = True
    limiter_les_ressources()
    repondre("prêt")
    for demande in demandes:
        epreuve = Epreuve(programme, atelier, Essai(*json.loads(demande)))
        juge.juger(epreuve)
        epreuve.constat.remarques += programme.remarques
        repondre(vars(epreuve.constat))
