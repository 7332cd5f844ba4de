"""Lit une partie de source/ : son titre, ses imports, les noms qu'elle définit, et son corps."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

DOSSIER = Path(__file__).resolve().parent


class Import(NamedTuple):
    """« import module », ou « from module import nom » si le nom n'est pas vide."""

    module: str
    nom: str
    alias: str
    pour_les_types: bool  # sous « if TYPE_CHECKING: »


class Partie:
    def __init__(self, nom: str, dossier: Path = DOSSIER) -> None:
        self.module = f"source.{nom}"
        texte = dossier.joinpath(*nom.split(".")).with_suffix(".py").read_text(encoding="utf-8")
        arbre = ast.parse(texte)
        self.presentation = ast.get_docstring(arbre) or ""
        instructions = arbre.body[1:]
        entete = []
        while instructions and est_un_import(instructions[0]):
            entete.append(instructions.pop(0))
        self.imports = [element for noeud in entete for element in imports_de(noeud, False)]
        self.noms = [nom for noeud in instructions for nom in noms_definis_par(noeud)]
        self.imports_tardifs = [
            element
            for instruction in instructions
            for noeud in ast.walk(instruction)
            if isinstance(noeud, (ast.Import, ast.ImportFrom))
            for element in imports_de(noeud, False)
        ]
        self.corps = corps_a_partir_de(instructions[0], texte) if instructions else ""


def est_un_import(noeud: ast.stmt) -> bool:
    if isinstance(noeud, ast.If):
        return isinstance(noeud.test, ast.Name) and noeud.test.id == "TYPE_CHECKING"
    return isinstance(noeud, (ast.Import, ast.ImportFrom))


def imports_de(noeud: ast.stmt, pour_les_types: bool) -> Iterator[Import]:
    if isinstance(noeud, ast.If):
        for instruction in noeud.body:
            yield from imports_de(instruction, True)
    elif isinstance(noeud, ast.Import):
        for alias in noeud.names:
            yield Import(alias.name, "", alias.asname or "", pour_les_types)
    elif isinstance(noeud, ast.ImportFrom):
        for alias in noeud.names:
            yield Import(noeud.module or "", alias.name, alias.asname or "", pour_les_types)


def noms_definis_par(instruction: ast.stmt) -> Iterator[str]:
    if isinstance(instruction, (ast.FunctionDef, ast.ClassDef)):
        yield instruction.name
    elif isinstance(instruction, (ast.Assign, ast.AnnAssign)):
        cibles = (
            instruction.targets if isinstance(instruction, ast.Assign) else [instruction.target]
        )
        for cible in cibles:
            yield from (noeud.id for noeud in ast.walk(cible) if isinstance(noeud, ast.Name))


def corps_a_partir_de(instruction: ast.stmt, texte: str) -> str:
    """Le texte à partir d'une instruction, avec ses décorateurs et son commentaire."""
    lignes = texte.splitlines()
    debut = instruction.lineno - 1
    while lignes[debut - 1].startswith(("#", "@")):
        debut -= 1
    return "\n".join(lignes[debut:])
