"""Ce que la page sait de chaque exercice : son énoncé, son programme de départ, ses labyrinthes."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from labyrinthe import aleatoire
from labyrinthe_outils.distribution import feuillets
from labyrinthe_outils.distribution.archive import dossier_dans_l_archive
from labyrinthe_outils.distribution.enonce import html_de_markdown
from labyrinthe_outils.distribution.page.moteur.travail import PAGE_LIBRE
from labyrinthe_outils.exercice.depart import programme_de_depart
from labyrinthe_outils.exercice.ini import lire_un_document
from labyrinthe_outils.exercice.modele import Exercice

# Ce qui, dans un énoncé, ne vaut que pour un éditeur, et ce qu'en dit la page ; dans l'ordre.
TRANSPOSITIONS = {
    r"votre travail, enregistrez[^\n]*(\n[^\n]+)?`verifier\.py`[^.]*\.": (
        "votre travail, cliquez sur « Vérifier »."
    ),
    r"(Si ce n'est pas fait, extrayez tout le zip\. )?Ouvrez SCRIPT( dans IDLE \([^)]*\))?"
    r"( et|,) appuyez sur F5": "Cliquez sur « Exécuter »",
    r"ouvrez `contre_exemple\.py`, appuyez sur F5": "revenez à son début",
    r"Ouvrez SCRIPT et": "Allez au programme, et",
    r"Avec F5,": "À l'exécution,",
    r"Dans la fenêtre, ouvrez[^.]*panneau des variables": "Regardez le panneau des variables",
    r" \(touche V\)|, que la touche V ouvre et ferme": "",
    r"la touche B": "le bouton « Brouillard »",
    r"Dans la fenêtre,": "Pendant l'exécution,",
    r"dans la fenêtre": "sur le labyrinthe",
    r"Essayez-les dans la console": "Essayez-les à la fin du programme",
    r"Si ce dossier contient `dessiner\.py`[^.]*\. Il peut aussi s'écrire": "Écrivez-le",
    r"dans le Bloc-notes": "avec « Nouveau labyrinthe… », dans la liste des fichiers",
    r"Enregistrez-le dans ce dossier sous le nom": "Nommez-le",
    r"dans `aide_memoire\.html`": "dans l'aide-mémoire",
}
TRANSPOSITIONS_DE_L_AIDE = {
    **TRANSPOSITIONS,
    r", avec `labyrinthe\.py` dans le même dossier": "",
    r"\| Touche \|.*?\n\n": "",
    r"les deux dernières lignes de la console : elles disent": "son message : il dit",
}
ENONCE_LIBRE = """\
# Page libre

Écrivez le programme que vous voulez : rien n'est vérifié ici.

- La liste au-dessus du programme donne les labyrinthes que `load()` peut charger.
- Pour dessiner le vôtre, choisissez-y « Nouveau labyrinthe… ».
- « Ouvrir… » accepte aussi un programme `.py` ou un labyrinthe `.txt`.
- `load(aleatoire(12, 8))` en tire un au hasard.
"""
PROGRAMME_LIBRE = 'from labyrinthe import *\n\nload("libre.txt")\n\n\nfin()\n'


def labyrinthes_de(exercice: Exercice) -> dict[str, str]:
    return {fichier.name: lire_un_document(fichier) for fichier in exercice.labyrinthes_fournis()}


def decrire(exercice: Exercice, etiquette: str, avec_indices: bool) -> dict[str, Any]:
    def transposer(markdown: str) -> str:
        return feuillets.transposer(markdown, TRANSPOSITIONS, exercice.script)

    return {
        "dossier": exercice.dossier.name,
        "archive": dossier_dans_l_archive(exercice),
        "etiquette": etiquette,
        "niveau": exercice.niveau.partition(",")[0],  # « Seconde, première » commence en seconde
        "titre": exercice.intitule,
        "enonce": feuillets.enonce(exercice, avec_indices, transposer).html,
        "script": exercice.script,
        "fichiers": {exercice.script: programme_de_depart(exercice), **labyrinthes_de(exercice)},
    }


def page_libre(exercices: Sequence[Exercice]) -> dict[str, Any]:
    """Elle a tous les labyrinthes du kit ; de deux homonymes, le premier."""
    fichiers = {"programme.py": PROGRAMME_LIBRE, "libre.txt": aleatoire(8, 6, graine=1).texte()}
    for exercice in exercices:
        for nom, texte in labyrinthes_de(exercice).items():
            fichiers.setdefault(nom, texte)
    return {
        "dossier": PAGE_LIBRE,
        "archive": "",
        "etiquette": "Libre",
        "niveau": "",
        "titre": "Page libre",
        "enonce": html_de_markdown(ENONCE_LIBRE, Path(PAGE_LIBRE)),
        "script": "programme.py",
        "fichiers": fichiers,
    }


def empreinte(*valeurs: object) -> str:
    return hashlib.sha256(ascii(valeurs).encode()).hexdigest()[:12]


def decrire_le_kit(nom: str, exercices: Sequence[Exercice], avec_indices: bool) -> dict[str, Any]:
    """Le navigateur range le travail de l'élève par série, puis par identifiant."""
    du_professeur = [exercice for exercice in exercices if not exercice.numero]
    etiquettes = [str(e.numero or f"P{du_professeur.index(e) + 1}") for e in exercices]
    decrits = [decrire(e, etiquette, avec_indices) for e, etiquette in zip(exercices, etiquettes)]
    aide = feuillets.transposer(feuillets.aide_memoire(), TRANSPOSITIONS_DE_L_AIDE)
    return {
        "serie": empreinte(nom, avec_indices),
        "identifiant": empreinte(nom, avec_indices, *sorted(e.dossier.name for e in exercices)),
        "exercices": [*decrits, page_libre(exercices)],
        "aide": html_de_markdown(aide, feuillets.AIDE_MEMOIRE),
    }
