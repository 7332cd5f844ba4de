"""Écrit le carnet d'un exercice : l'énoncé, le programme de départ, la vérification."""

from __future__ import annotations

import json
import re
from typing import Any

from labyrinthe_outils.commun.cellules import MARQUE
from labyrinthe_outils.distribution import feuillets
from labyrinthe_outils.distribution.enonce import html_de_markdown
from labyrinthe_outils.exercice.modele import Exercice

# Ce qui, dans un énoncé, ne vaut que pour un éditeur, et ce qu'en dit un carnet ; dans l'ordre.
# Par convention, une phrase qui commence par « Dans la fenêtre, » n'a pas cours dans un carnet.
TRANSPOSITIONS = {
    r"Dans la fenêtre,[^.]*panneau des variables[^.]*\.": (
        "Pour voir une valeur, utilisez `print()`."
    ),
    r"Dans la fenêtre,[^.]*\.": "",
    r"enregistrez(-le| SCRIPT), puis (ouvrez `verifier\.py` et appuyez sur F5"
    r"|cliquez sur « Vérifier » dans la fenêtre \(ou lancez `verifier\.py`\))": (
        "exécutez votre programme, puis la dernière cellule"
    ),
    r"(Si ce n'est pas fait, extrayez tout le zip\. )?Ouvrez SCRIPT( dans IDLE \([^)]*\))?"
    r"( et|,) appuyez sur F5": "Exécutez le programme de départ",
    r"Avec F5,": "À l'exécution,",
    r"Ouvrez SCRIPT": "Allez au programme de départ",
    r"SCRIPT": "la cellule de réponse",
    r"dans la fenêtre": "dans le film",
    r"dans la console": "dans une nouvelle cellule",
    r"Si ce dossier contient `dessiner\.py`[^.]*\. Il peut aussi s'écrire": "Écrivez-le",
    r"dans le Bloc-notes": "dans un fichier texte",
    r"Enregistrez-le dans ce dossier": "Joignez-le au carnet",
    r"Il faut la bibliothèque Pillow.*?paquets\.": "Il faut la bibliothèque Pillow.",
    r"dans `aide_memoire\.html`": "dans l'aide-mémoire, plus bas",
    # Dans l'aide-mémoire.
    r"\| Touche \|.*?\n\n": "",
    r"lignes de la console": "lignes sous la cellule",
}
MODE_D_EMPLOI = """\
**Pour commencer, exécutez la cellule ci-dessous** (Maj+Entrée) : elle prépare les labyrinthes.
Recommencez chaque fois que vous ouvrez ce carnet.
"""
AVANT_LE_PROGRAMME = f"""\
## Votre programme

Écrivez-le **en entier dans la cellule ci-dessous**, et gardez sa première ligne, `{MARQUE}` :
elle seule est vérifiée et notée. Vos essais peuvent aller dans d'autres cellules.

Exécutez-le avec Maj+Entrée : son parcours s'affiche en film, sous la cellule. S'il ne s'arrête pas,
interrompez-le avec le bouton ■, ou redémarrez le noyau (le Python qui exécute vos cellules).
"""
AVANT_DE_VERIFIER = """\
## Vérification

Après chaque changement, exécutez votre cellule de réponse, puis celle-ci.
"""
NOYAU = {"name": "python3", "display_name": "Python 3", "language": "python"}


def transposer(markdown: str, script: str) -> str:
    return feuillets.transposer(markdown, TRANSPOSITIONS, script)


def enonce(exercice: Exercice, avec_indices: bool) -> str:
    traduit = feuillets.enonce(exercice, avec_indices, lambda md: transposer(md, exercice.script))
    return en_html(traduit.html)


def aide_memoire(exercice: Exercice) -> str:
    markdown = transposer(feuillets.aide_memoire(exercice), exercice.script)
    corps = en_html(html_de_markdown(markdown, feuillets.AIDE_MEMOIRE))
    return f"<details><summary>Aide-mémoire des commandes</summary>\n{corps}\n</details>"


def en_html(html: str) -> str:
    """Le HTML de la page du kit, images comprises. Une ligne vide ferait reprendre le Markdown."""
    html = re.sub(r"\n(?=[ \t]*\n)", "&#10;", html.strip())
    return f"<div>\n{html}\n</div>"


def cellule(identifiant: str, genre: str, texte: str) -> dict[str, Any]:
    """Sans identifiant, JupyterLab lui en donnerait un nouveau à chaque ouverture."""
    lignes = texte.rstrip().splitlines(True)
    champs = {"cell_type": genre, "id": identifiant, "metadata": {}, "source": lignes}
    if genre == "code":
        return {**champs, "execution_count": None, "outputs": []}
    return champs


def appel(fonction: str, exercice: Exercice) -> str:
    nom = json.dumps(exercice.dossier.name, ensure_ascii=False)
    return f"import verificateur\n\nverificateur.{fonction}({nom})"


def rediger(exercice: Exercice, depart: str, avec_indices: bool) -> bytes:
    cellules = [
        cellule("mode-d-emploi", "markdown", MODE_D_EMPLOI),
        cellule("preparation", "code", appel("preparer", exercice)),
        cellule("enonce", "markdown", enonce(exercice, avec_indices)),
        cellule("consigne", "markdown", f"{AVANT_LE_PROGRAMME}\n{aide_memoire(exercice)}"),
        cellule("reponse", "code", f"{MARQUE} : gardez cette ligne.\n{depart}"),
        cellule("avant-de-verifier", "markdown", AVANT_DE_VERIFIER),
        cellule("verification", "code", appel("verifier", exercice)),
    ]
    carnet = {
        "cells": cellules,
        "metadata": {"kernelspec": NOYAU, "language_info": {"name": "python"}},
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    return json.dumps(carnet, ensure_ascii=False, indent=1).encode()
