"""Le processus enfant : reçoit son dossier, puis des essais, et renvoie leurs réponses."""

from __future__ import annotations

import gc
import os
import pickle
from typing import BinaryIO

from labyrinthe_outils.execution.systeme import limiter_les_ressources

# Les numéros que le système donne à l'entrée et à la sortie de tout processus.
ENTREE = 0
SORTIE = 1


def envoyer(flux: BinaryIO, message: object) -> None:
    flux.write(pickle.dumps(message))
    flux.flush()


def servir() -> None:
    # Le dialogue passe par des copies de l'entrée et de la sortie, hors d'atteinte d'un print().
    demandes = os.fdopen(os.dup(ENTREE), "rb")
    reponses = os.fdopen(os.dup(SORTIE), "wb")
    for descripteur in (ENTREE, SORTIE):
        os.dup2(os.open(os.devnull, os.O_RDWR), descripteur)

    dossier, _ = pickle.load(demandes)  # le premier essai n'est là que pour importer ses modules
    limiter_les_ressources()
    gc.freeze()  # le ramasse-miettes n'a plus à parcourir nos propres modules
    envoyer(reponses, None)
    while demandes.peek():
        essai = pickle.load(demandes)
        try:
            envoyer(reponses, essai(dossier))
        except Exception as panne:  # elle est nôtre, ou vient du disque : le parent la lèvera
            envoyer(reponses, panne)
