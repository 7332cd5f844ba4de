"""Tire un programme d'un carnet : sa cellule de réponse, ou toutes ses cellules s'il n'en a pas.

Le texte obtenu est à la fois celui qu'on corrige et celui que montre le rapport : les numéros de
ligne des messages sont donc les siens. Le code qui n'est pas noté le suit, en commentaire.
"""

from __future__ import annotations

import ast
import json
import textwrap
from pathlib import Path
from typing import NamedTuple

from labyrinthe import ErreurFichier
from labyrinthe_outils.commun.cellules import (
    MARQUE,
    code_de_l_eleve,
    code_de_la_reponse,
    est_la_reponse,
    instructions_de,
)
from labyrinthe_outils.commun.fichiers import SCRIPT_MAX
from labyrinthe_outils.execution.syntaxe import DEFINITIONS

CARNET_MAX = 50_000_000  # en octets : un carnet garde aussi ses images
GENRES_DE_CELLULE = ("code", "markdown", "raw")
TEXTE_NON_NOTE = "# Une cellule de texte, qui n'est pas notée :"
BROUILLON_NON_NOTE = "# Une autre cellule, qui n'est pas notée :"
SIGNES_D_UN_TRAVAIL = (*DEFINITIONS, ast.Assign, ast.For, ast.While)
DEPLACEMENTS = ("avancer", "suivre")
CODE_EN_MARKDOWN = "échoue, mais une cellule de texte (Markdown) contient du code."
CODE_HORS_DE_LA_REPONSE = "échoue, mais il a aussi du code hors de sa cellule de réponse."
CELLULE_GENANTE = "échoue d'un seul tenant, mais une cellule est peut-être un brouillon."


class Cellule(NamedTuple):
    est_du_code: bool
    texte: str


class Carnet(NamedTuple):
    programme: str
    doute: str  # pourquoi aucun de ses échecs ne prouve rien, à dire après son nom
    ligne_de_la_derniere_cellule: int

    def doute_sur(self, ligne_de_l_echec: int) -> str:
        """Dans Jupyter, une erreur n'arrête que sa cellule."""
        est_avant = 0 < ligne_de_l_echec < self.ligne_de_la_derniere_cellule
        return self.doute or (CELLULE_GENANTE if est_avant else "")


def lire_carnet(fichier: Path, nom: str) -> Carnet:
    cellules = lire_les_cellules(fichier, nom)
    codes = [cellule.texte for cellule in cellules if cellule.est_du_code]
    textes = en_commentaires(TEXTE_NON_NOTE, [c.texte for c in cellules if not c.est_du_code])
    if any(est_la_reponse(cellule.texte) or MARQUE in cellule.texte for cellule in cellules):
        autres = code_de_l_eleve(code for code in codes if not est_la_reponse(code))
        notees, brouillons = [la_reponse(codes, nom)], en_commentaires(BROUILLON_NON_NOTE, autres)
        doute = CODE_HORS_DE_LA_REPONSE if brouillons else ""
    else:
        notees, brouillons = de_haut_en_bas(codes), []
        doute = CELLULE_GENANTE if sum(map(fait_plus_que_definir, notees)) > 1 else ""
    programme = "\n".join([*notees, *brouillons, *textes])
    if len(programme) > SCRIPT_MAX:
        raise ErreurFichier(f"le code de {nom} dépasse 1 Mo : ce n'est pas celui d'un élève.")
    derniere = 1 + sum(cellule.count("\n") + 1 for cellule in notees[:-1])
    return Carnet(programme, CODE_EN_MARKDOWN if textes else doute, derniere)


def lire_les_cellules(fichier: Path, nom: str) -> list[Cellule]:
    """Le format permet d'écrire une cellule d'un seul tenant, ou en liste de lignes."""
    if fichier.stat().st_size > CARNET_MAX:
        raise ErreurFichier(f"{nom} dépasse 50 Mo.\nEffacez les sorties de ce carnet.")
    try:
        cellules = json.loads(fichier.read_bytes())["cells"]
        if any(cellule["cell_type"] not in GENRES_DE_CELLULE for cellule in cellules):
            raise ValueError("une cellule d'un genre inconnu est peut-être du code")
        return [Cellule(c["cell_type"] == "code", "".join(c["source"])) for c in cellules]
    except (ValueError, LookupError, TypeError, RecursionError):
        raise ErreurFichier(
            f"{nom} est abîmé, ou n'est pas un carnet.\nEnregistrez-le de nouveau depuis Jupyter."
        ) from None


def la_reponse(codes: list[str], nom: str) -> str:
    reponses = [code for code in codes if est_la_reponse(code)]
    if not reponses:
        raise ErreurFichier(
            f"{nom} n'a plus de cellule de réponse.\n"
            f"Écrivez « {MARQUE} » en tête de la cellule de code à noter."
        )
    if len(reponses) > 1:
        raise ErreurFichier(
            f"{nom} a {len(reponses)} cellules de réponse.\n"
            f"Ne laissez la ligne « {MARQUE} » qu'à celle qu'il faut noter."
        )
    return code_de_la_reponse(reponses[0])


def de_haut_en_bas(codes: list[str]) -> list[str]:
    sans_marges = [code.strip("\n") for code in code_de_l_eleve(codes)]
    return [f"# Cellule {n}\n{code}\n" for n, code in enumerate(sans_marges, 1) if code.strip()]


def en_commentaires(titre: str, textes: list[str]) -> list[str]:
    """Seulement ceux où se trouve peut-être une partie du travail."""
    travaux = ["\n".join(texte.strip().splitlines()) for texte in textes if est_un_travail(texte)]
    return [f"{titre}\n{textwrap.indent(travail, '# ')}\n" for travail in travaux]


def est_un_travail(texte: str) -> bool:
    """Faux pour de la prose, et pour une cellule qui ne fait que regarder une valeur."""
    return any(
        isinstance(noeud, SIGNES_D_UN_TRAVAIL)
        or (isinstance(noeud, ast.Call) and getattr(noeud.func, "id", "") in DEPLACEMENTS)
        for instruction in instructions_de(textwrap.dedent(texte))
        for noeud in ast.walk(instruction)
    )


def fait_plus_que_definir(cellule: str) -> bool:
    return not all(isinstance(noeud, DEFINITIONS) for noeud in instructions_de(cellule))
