"""Écrit le carnet d'un exercice : l'énoncé, le programme de départ, la vérification."""

from __future__ import annotations

import json
import re
from pathlib import Path
from typing import Any

from labyrinthe_outils import feuillets
from labyrinthe_outils.enonce import html_de_markdown
from labyrinthe_outils.kit import ENONCE_ORDINAIRE
from labyrinthe_outils.verification.ini import lire_un_document
from labyrinthe_outils.verification.modele import Exercice

# Les phrases d'un énoncé qui ne valent que pour un éditeur, et ce qu'en dit un carnet.
TRANSPOSITIONS = {
    r"enregistrez(-le| SCRIPT), puis ouvrez `verifier\.py` et appuyez sur F5": (
        "exécutez votre programme, puis la dernière cellule"
    ),
    r"(Si ce n'est pas fait, extrayez tout le zip\. )?Ouvrez SCRIPT( dans IDLE \([^)]*\))?"
    r"( et|,) appuyez sur F5": "Exécutez le programme de départ",
    r"ouvrez `contre_exemple\.py`, appuyez sur F5": "mettez son film en pause",
    r"Avec F5,": "À l'exécution,",
    r"Ouvrez SCRIPT": "Allez au programme de départ",
    r"Complétez SCRIPT": "Complétez le programme de départ",
    r"dans `aide_memoire\.html`": "dans l'aide-mémoire, plus bas",
}
MODE_D_EMPLOI = """\
## Votre programme

Exécutez les cellules dans l'ordre, avec Maj+Entrée : la première apporte les labyrinthes, et la
deuxième contient votre programme. Un film tient ici lieu de fenêtre ; il n'a ni raccourcis au
clavier, ni panneau des variables : affichez-les avec `print()`.
"""
AVANT_DE_VERIFIER = """\
## Vérification

Elle porte sur vos cellules telles que vous les avez exécutées en dernier. Avant de rendre ce
carnet, ôtez vos brouillons, redémarrez le noyau, et exécutez tout une dernière fois.
"""
NOYAU = {"name": "python3", "display_name": "Python 3", "language": "python"}


def transposer(markdown: str, script: str) -> str:
    for phrase, remplacante in TRANSPOSITIONS.items():
        motif = phrase.replace(" ", r"\s+").replace("SCRIPT", f"`{re.escape(script)}`")
        markdown = re.sub(motif, remplacante, markdown)
    return markdown


def enonce(exercice: Exercice, avec_indices: bool) -> str:
    fichier = exercice.dossier / feuillets.ENONCE
    if exercice.corrige:
        markdown = lire_un_document(fichier)
    else:
        markdown = ENONCE_ORDINAIRE.format(titre=exercice.titre, script=exercice.script)
    if not avec_indices:
        markdown = feuillets.sans_les_indices(markdown)
    return en_html(transposer(markdown, exercice.script), fichier)


def aide_memoire() -> str:
    markdown = feuillets.RENVOI_AU_MANUEL.sub("", lire_un_document(feuillets.AIDE_MEMOIRE))
    corps = en_html(markdown, feuillets.AIDE_MEMOIRE)
    return f"<details><summary>Aide-mémoire des commandes</summary>\n{corps}\n</details>"


def en_html(markdown: str, fichier: Path) -> str:
    """Le HTML de la page du kit, images comprises. Une ligne vide ferait reprendre le Markdown."""
    html = re.sub(r"\n(?=[ \t]*\n)", "&#10;", html_de_markdown(markdown, fichier).strip())
    return f"<div>\n{html}\n</div>"


def cellule(genre: str, texte: str) -> dict[str, Any]:
    champs = {"cell_type": genre, "metadata": {}, "source": texte.rstrip().splitlines(True)}
    if genre == "code":
        return {**champs, "execution_count": None, "outputs": []}
    return champs


def appel(fonction: str, exercice: Exercice) -> str:
    nom = json.dumps(exercice.dossier.name, ensure_ascii=False)
    return f"import verificateur\n\nverificateur.{fonction}({nom})"


def rediger(exercice: Exercice, depart: str, avec_indices: bool) -> bytes:
    cellules = [
        cellule("markdown", enonce(exercice, avec_indices)),
        cellule("markdown", f"{MODE_D_EMPLOI}\n{aide_memoire()}"),
        cellule("code", appel("preparer", exercice)),
        cellule("code", depart),
        cellule("markdown", AVANT_DE_VERIFIER),
        cellule("code", appel("verifier", exercice)),
    ]
    carnet = {
        "cells": cellules,
        "metadata": {"kernelspec": NOYAU, "language_info": {"name": "python"}},
        "nbformat": 4,
        "nbformat_minor": 2,
    }
    return json.dumps(carnet, ensure_ascii=False, indent=1).encode()
