"""Le processus enfant : reçoit des essais, les fait juger, renvoie des observations."""

from __future__ import annotations

import gc
import json
import os
import sys
from pathlib import Path
from typing import BinaryIO

from labyrinthe_outils.execution.garde_fous import CODE_TROP_LONG, Chronometre
from labyrinthe_outils.execution.programme import Programme
from labyrinthe_outils.verification.atelier import Atelier
from labyrinthe_outils.verification.chargeur import charger
from labyrinthe_outils.verification.examinateur import Examinateur
from labyrinthe_outils.verification.limites import limiter_les_ressources
from labyrinthe_outils.verification.modele import Essai

# Les numéros que le système donne à l'entrée et à la sortie de tout processus.
ENTREE = 0
SORTIE = 1


def repondre(reponses: BinaryIO, reponse: object) -> None:
    reponses.write(json.dumps(reponse).encode() + b"\n")
    reponses.flush()


def servir() -> None:
    """Lit des lignes de JSON : la première présente le script, chaque autre est un essai."""
    # Le dialogue passe par des copies de l'entrée et de la sortie, hors d'atteinte d'un print().
    demandes = os.fdopen(os.dup(ENTREE), "rb")
    reponses = os.fdopen(os.dup(SORTIE), "wb")
    for descripteur in (ENTREE, SORTIE):
        os.dup2(os.open(os.devnull, os.O_RDWR), descripteur)

    presentation = json.loads(demandes.readline())
    exercice = charger(Path(presentation["exercice"]))
    atelier = Atelier(Path.cwd())
    script = atelier.dossier / presentation["script"]
    programme = Programme(presentation["source"], str(script), Chronometre(CODE_TROP_LONG))
    sys.path.insert(0, str(atelier.dossier))
    sys.dont_write_bytecode = True
    limiter_les_ressources()
    gc.freeze()  # le ramasse-miettes n'a plus à parcourir nos propres modules
    repondre(reponses, "prêt")

    for demande in demandes:
        essai = Essai.depuis_json(json.loads(demande))
        examinateur = Examinateur(exercice, programme, atelier, essai)
        exercice.genre.examiner(examinateur)
        examinateur.observations.remarques += programme.remarques
        repondre(reponses, vars(examinateur.observations))
