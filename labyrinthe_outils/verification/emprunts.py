"""Suit les imports d'un programme jusque dans les modules de l'élève."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from labyrinthe_outils.execution.programme import faute_de_syntaxe

LE_MODULE = ""  # ce qu'emprunte « import outils »
TOUT = "*"


class Emprunt(NamedTuple):
    """« from outils import f as g » emprunte f à outils.py, sous le surnom g."""

    fichier: Path
    nom: str
    surnom: str
    ligne: int


def fichier_du_module(dossier: Path, module: str) -> Path | None:
    """None s'il n'est pas à l'élève."""
    noms = [nom for nom in module.split(".") if nom]
    if noms[:1] == ["labyrinthe"]:
        return None
    chemin = dossier.joinpath(*noms)
    possibles = [chemin / "__init__.py"]
    if noms:
        possibles.append(chemin.with_suffix(".py"))
    return next(filter(Path.is_file, possibles), None)


def emprunts(arbre: ast.AST, importateur: Path, script: Path) -> Iterator[Emprunt]:
    """Ceux qu'un fichier, qui peut être le script lui-même, fait aux modules de l'élève."""
    for noeud in ast.walk(arbre):
        if not isinstance(noeud, (ast.Import, ast.ImportFrom)):
            continue
        dossier = script.parent
        if isinstance(noeud, ast.ImportFrom) and noeud.level:
            dossier = importateur.parent.parent if noeud.level > 1 else importateur.parent
        for alias in noeud.names:
            if isinstance(noeud, ast.Import):
                lectures = [(alias.name, LE_MODULE)]
            else:  # dans « from outils import marche », marche est peut-être un module
                origine = noeud.module or ""
                lectures = [(origine, alias.name), (f"{origine}.{alias.name}", LE_MODULE)]
            surnom = alias.asname or alias.name.rpartition(".")[2]
            for module, nom in lectures:
                fichier = fichier_du_module(dossier, module)
                if fichier:
                    yield Emprunt(fichier, nom, surnom, noeud.lineno)


def avec_ses_modules(source: str, script: Path) -> dict[Path, ast.Module]:
    """Le script, puis les modules de l'élève qu'il importe, de proche en proche."""
    arbres = {script: ast.parse(source)}
    a_lire = [script]
    for importateur in a_lire:
        for emprunt in emprunts(arbres[importateur], importateur, script):
            fichier = emprunt.fichier
            if fichier not in arbres:
                module = fichier.read_text(encoding="utf-8", errors="replace")
                if not faute_de_syntaxe(module, fichier.name):
                    arbres[fichier] = ast.parse(module)
                    a_lire.append(fichier)
    return arbres


def proprietaire(attribut: ast.Attribute) -> str:
    """« marche » pour marche.f, comme pour outils.marche.f."""
    return str(getattr(attribut.value, "id", "") or getattr(attribut.value, "attr", ""))
