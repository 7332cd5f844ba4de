"""Tire un programme d'un carnet Jupyter : ses cellules de code, mises bout à bout.

Le texte obtenu est à la fois celui qu'on corrige et celui que montre le rapport : les numéros de
ligne des messages sont donc les siens.
"""

from __future__ import annotations

import ast
import json
import re
from pathlib import Path

from labyrinthe import ErreurFichier
from labyrinthe_outils.classe.sources import arbre_de
from labyrinthe_outils.execution.programme import DEFINITIONS
from labyrinthe_outils.fichiers import SCRIPT_MAX

CARNET_MAX = 50_000_000  # en octets : un carnet garde aussi ses images
GENRES_DE_CELLULE = ("code", "markdown", "raw")
MAGIE_DE_CELLULE = re.compile(r"\s*%%(\w+)")
MAGIES_SUR_DU_PYTHON = ("time", "timeit", "capture", "prun")
MAGIE_DE_LIGNE = re.compile(r"(?P<retrait>\s*)(%{1,2}[a-z]|!(?!=)|\?|\w+ *= *[!%]|[\w.]+\?+\s*$)")
TITRE_DE_CELLULE = re.compile(r"^# Cellule \d+$", re.MULTILINE)
VERIFICATEUR = re.compile(r"_?verifi(er|cateur)|verifier_le_\w+|labyrinthe_outils")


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
    for numero, cellule in enumerate(cellules, 1):
        code = sans_le_verificateur(sans_les_magies(cellule)).strip("\n")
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
    return 0 < ligne_de_l_echec < titre_de_la_derniere or sum(map(agit, cellules)) > 1


def agit(cellule: str) -> bool:
    """Faux pour une cellule qui ne fait qu'importer et définir."""
    arbre = arbre_de(cellule)
    return not arbre or not all(isinstance(noeud, DEFINITIONS) for noeud in arbre.body)


def cellules_de_code(octets: bytes) -> list[str]:
    """Le format permet d'écrire une cellule d'un seul tenant, ou en liste de lignes."""
    cellules = json.loads(octets)["cells"]
    if any(cellule["cell_type"] not in GENRES_DE_CELLULE for cellule in cellules):
        raise ValueError("une cellule d'un genre inconnu est peut-être du code")
    textes = ["".join(cellule["source"]) for cellule in cellules if cellule["cell_type"] == "code"]
    return [re.sub("\r\n?", "\n", texte) for texte in textes]


def sans_les_magies(cellule: str) -> str:
    """Une cellule que Python accepte n'en a pas, même si une de ses lignes commence par %."""
    if arbre_de(cellule):
        return cellule
    magie = MAGIE_DE_CELLULE.match(cellule)
    if magie and magie[1] not in MAGIES_SUR_DU_PYTHON:
        return ""
    lignes = []
    for ligne in cellule.split("\n"):
        magie = MAGIE_DE_LIGNE.match(ligne)
        if not magie:
            lignes.append(ligne)
        elif magie["retrait"]:  # elle était peut-être seule dans son bloc
            lignes.append(magie["retrait"] + "pass")
    return "\n".join(lignes)


def sans_le_verificateur(cellule: str) -> str:
    """Ôte une cellule qui ne sert qu'à le lancer ; ailleurs, seulement les lignes qui le font."""
    arbre = arbre_de(cellule)
    if not arbre or not arbre.body:
        return cellule
    if all(lance_le_verificateur(instruction) for instruction in arbre.body):
        return ""
    lignes = cellule.split("\n")
    for instruction in reversed(arbre.body):
        rang = instruction.lineno - 1
        seule = arbre_de(lignes[rang]) if lance_le_verificateur(instruction) else None
        if seule and len(seule.body) == 1:
            del lignes[rang]
    return "\n".join(lignes)


def lance_le_verificateur(instruction: ast.stmt) -> bool:
    """Vrai pour un import du vérificateur, ou un appel comme verifier()."""
    noms = []
    if isinstance(instruction, ast.ImportFrom):
        noms = (instruction.module or "").split(".")
    elif isinstance(instruction, ast.Import):
        noms = instruction.names[0].name.split(".")
    elif isinstance(instruction, ast.Expr) and isinstance(instruction.value, ast.Call):
        appele = instruction.value.func
        noms = [noeud.id for noeud in ast.walk(appele) if isinstance(noeud, ast.Name)]
    return any(VERIFICATEUR.fullmatch(nom) for nom in noms)
