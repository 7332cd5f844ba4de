"""Le programme de départ d'un exercice."""

from __future__ import annotations

import json

from labyrinthe_outils.commun.fichiers import lire_script
from labyrinthe_outils.exercice.modele import Exercice

DEPART_ORDINAIRE = """\
from labyrinthe import *

speed(50)
load({labyrinthe})

# À vous : faites sortir le marcheur.


fin()
"""


def programme_de_depart(exercice: Exercice) -> str:
    """Un simple dossier de labyrinthes peut ne pas en avoir : on l'écrit alors pour lui."""
    if exercice.depart:
        return lire_script(exercice.depart)
    for fichier in exercice.dossier.iterdir():
        if fichier.name.lower() == exercice.script.lower():
            return lire_script(fichier)
    if exercice.corrige or not exercice.labyrinthes():
        return ""
    premier = json.dumps(exercice.labyrinthes()[0].name, ensure_ascii=False)
    return DEPART_ORDINAIRE.format(labyrinthe=premier)
