"""Tire un programme d'un carnet Jupyter : ses cellules de code, mises bout à bout.

Le texte obtenu est à la fois celui qu'on corrige et celui que montre le rapport : les numéros de
ligne des messages sont donc les siens.
"""

from __future__ import annotations

import json
import re
from pathlib import Path

from labyrinthe import ErreurFichier
from labyrinthe_outils.commun.fichiers import SCRIPT_MAX
from labyrinthe_outils.correction.sources import arbre_de
from labyrinthe_outils.distribution.carnets.nettoyage import code_de_l_eleve
from labyrinthe_outils.execution.programme import DEFINITIONS

CARNET_MAX = 50_000_000  # en octets : un carnet garde aussi ses images
GENRES_DE_CELLULE = ("code", "markdown", "raw")
TITRE_DE_CELLULE = re.compile(r"^# Cellule \d+$", re.MULTILINE)


def lire_carnet(fichier: Path, nom: str) -> str:
    if fichier.stat().st_size > CARNET_MAX:
        raise ErreurFichier(f"{nom} dépasse 50 Mo.\nEffacez les sorties de ce carnet.")
    try:
        cellules = cellules_de_code(fichier.read_bytes())
    except (ValueError, LookupError, TypeError, RecursionError):
        raise ErreurFichier(
            f"{nom} est abîmé, ou n'est pas un carnet.\nEnregistrez-le de nouveau depuis Jupyter."
        ) from None
    morceaux = []
    for numero, cellule in enumerate(code_de_l_eleve(cellules), 1):
        code = cellule.strip("\n")
        if code.strip():
            morceaux.append(f"# Cellule {numero}\n{code}\n")
    programme = "\n".join(morceaux)
    if len(programme) > SCRIPT_MAX:
        raise ErreurFichier(f"le code de {nom} dépasse 1 Mo : ce n'est pas celui d'un élève.")
    return programme


def une_cellule_a_pu_gener(programme: str, ligne_de_l_echec: int) -> bool:
    """Dans Jupyter, on lance les cellules de son choix, et une erreur n'arrête que la sienne."""
    cellules = TITRE_DE_CELLULE.split(programme)[1:]
    if len(cellules) < 2:
        return False
    titre_de_la_derniere = programme.count("\n") - cellules[-1].count("\n") + 1
    return (
        0 < ligne_de_l_echec < titre_de_la_derniere or sum(map(fait_plus_que_definir, cellules)) > 1
    )


def fait_plus_que_definir(cellule: str) -> bool:
    arbre = arbre_de(cellule)
    return not arbre or not all(isinstance(noeud, DEFINITIONS) for noeud in arbre.body)


def cellules_de_code(octets: bytes) -> list[str]:
    """Le format permet d'écrire une cellule d'un seul tenant, ou en liste de lignes."""
    cellules = json.loads(octets)["cells"]
    if any(cellule["cell_type"] not in GENRES_DE_CELLULE for cellule in cellules):
        raise ValueError("une cellule d'un genre inconnu est peut-être du code")
    return ["".join(cellule["source"]) for cellule in cellules if cellule["cell_type"] == "code"]
