"""De quoi fabriquer une classe, la corriger, et lire ses résultats."""

import csv
import json
import tempfile
import zipfile
from pathlib import Path

from aides import MAIN_DROITE, ecrire
from copies import marcheur

from labyrinthe_outils.correction import correction
from labyrinthe_outils.correction.pieces import Inventaire
from labyrinthe_outils.exercice.cours import COURS, trouver

JUSTE = marcheur(MAIN_DROITE)


def depart(numero):
    exercice = trouver(str(numero))
    return (exercice.dossier / exercice.script).read_text(encoding="utf-8")


def carnet(*cellules):
    code = [{"cell_type": "code", "source": texte.splitlines(True)} for texte in cellules]
    return json.dumps({"cells": [{"cell_type": "markdown", "source": "L'énoncé"}, *code]})


def zipper(nom, fichiers):
    with zipfile.ZipFile(nom, "w") as contenu:
        for chemin, texte in fichiers.items():
            contenu.writestr(chemin, texte)
    return Path(nom)


def la_classe(source, exercices=COURS[3:4]):
    """Ramassée, mais pas encore corrigée."""
    inventaire = Inventaire(Path(tempfile.mkdtemp(dir=".")))
    return correction.ramasser(exercices, Path(source), Path("resultats"), inventaire)


def corriger(fichiers, exercice, progresser=lambda *_: None, sortie="resultats", liste=None):
    for nom, texte in fichiers.items():
        ecrire(f"classe/{nom}", texte)
    exercices = [trouver(str(exercice))]
    return correction.corriger(exercices, Path("classe"), Path(sortie), True, progresser, liste)


def notes(dossier="resultats"):
    with open(f"{dossier}/notes.csv", encoding="utf-8-sig", newline="") as fichier:
        return {ligne["Élève"]: ligne for ligne in csv.DictReader(fichier, delimiter=";")}


def sur_20():
    return {eleve: ligne["Note sur 20"] for eleve, ligne in notes().items()}


def page(eleve):
    return Path(f"resultats/eleves/{eleve}.html").read_text(encoding="utf-8")
