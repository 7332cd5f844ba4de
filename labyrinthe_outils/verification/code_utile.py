"""Dégage, du texte d'un programme et de ses modules, le code qui sert au travail demandé."""

from __future__ import annotations

import ast
from collections.abc import Iterator, Sequence
from pathlib import Path

from labyrinthe_outils.execution.programme import est_le_nom, faute_de_syntaxe

DEFINITIONS = (ast.FunctionDef, ast.ClassDef)


def en_module(instructions: Sequence[ast.stmt]) -> ast.Module:
    module = ast.parse("")
    module.body = list(instructions)
    return module


def modules_cites(arbre: ast.AST) -> Iterator[str]:
    """Dans « from outils import marche », marche est peut-être un module."""
    for noeud in ast.walk(arbre):
        if isinstance(noeud, ast.Import):
            yield from (alias.name for alias in noeud.names)
        elif isinstance(noeud, ast.ImportFrom) and noeud.module:
            yield noeud.module
            yield from (f"{noeud.module}.{alias.name}" for alias in noeud.names)


def avec_ses_modules(source: str, script: Path) -> dict[Path, ast.Module]:
    """Le script, puis les modules de l'élève qu'il importe, de proche en proche."""
    arbres = {script: ast.parse(source)}
    a_lire = [script]
    for importateur in a_lire:
        for nom in modules_cites(arbres[importateur]):
            chemin = script.parent.joinpath(*nom.split("."))
            for fichier in (chemin.with_suffix(".py"), chemin / "__init__.py"):
                if nom != "labyrinthe" and fichier not in arbres and fichier.is_file():
                    module = fichier.read_text(encoding="utf-8", errors="replace")
                    if not faute_de_syntaxe(module, fichier.name):
                        arbres[fichier] = ast.parse(module)
                        a_lire.append(fichier)
    return arbres


def est_reserve_au_lancement(instruction: ast.stmt) -> bool:
    """Vrai pour le bloc if __name__ == "__main__"."""
    if not isinstance(instruction, ast.If):
        return False
    return any(est_le_nom(noeud, "__name__") for noeud in ast.walk(instruction.test))


def noms_cites(bloc: ast.AST) -> set[str]:
    """Une variable d'une fonction ne cite pas la fonction qui porterait le même nom."""
    noms: set[str] = set()
    variables: set[str] = set()
    attributs = set()
    for noeud in ast.walk(bloc):
        if isinstance(noeud, ast.Name):
            (noms if isinstance(noeud.ctx, ast.Load) else variables).add(noeud.id)
        elif isinstance(noeud, ast.arg):
            variables.add(noeud.arg)
        elif isinstance(noeud, ast.Attribute):
            attributs.add(noeud.attr)
        elif isinstance(noeud, ast.alias) and noeud.asname:
            attributs.add(noeud.name)
    if isinstance(bloc, ast.FunctionDef):
        noms -= variables
    return noms | attributs


def ce_qui_sert(instructions: Sequence[ast.stmt], jugees: Sequence[str]) -> ast.Module:
    """Ôte les fonctions et les classes que rien ne mène à appeler, sauf celles qu'on juge.

    Elles ne comptent ni pour l'élève, ni contre elle.
    """
    definitions = [noeud for noeud in instructions if isinstance(noeud, DEFINITIONS)]
    gardees = [noeud for noeud in instructions if not isinstance(noeud, DEFINITIONS)]
    noms = set(jugees).union(*map(noms_cites, gardees))
    while True:
        nouvelles = [d for d in definitions if d.name in noms and d not in gardees]
        if not nouvelles:
            return en_module(gardees)
        gardees += nouvelles
        noms.update(*map(noms_cites, nouvelles))


def dernieres_definitions(arbre: ast.Module) -> list[ast.stmt]:
    """Une fonction écrite deux fois efface son brouillon."""
    par_nom = {noeud.name: noeud for noeud in arbre.body if isinstance(noeud, DEFINITIONS)}
    return list(par_nom.values())


def ne_fait_que_montrer(instruction: ast.AST, noms_lus: set[str]) -> bool:
    """Vrai pour un print(), un assert, une variable jamais lue, ou un if qui n'a rien d'autre."""
    if isinstance(instruction, ast.If):
        branches = instruction.body + instruction.orelse
        return all(ne_fait_que_montrer(branche, noms_lus) for branche in branches)
    if isinstance(instruction, ast.Assign):
        return all(isinstance(c, ast.Name) and c.id not in noms_lus for c in instruction.targets)
    if isinstance(instruction, ast.Expr) and isinstance(instruction.value, ast.Call):
        return est_le_nom(instruction.value.func, "print")
    return isinstance(instruction, (ast.Assert, ast.Raise, ast.Pass))


def oter_les_controles(arbre: ast.Module) -> None:
    """Ôte ce qui affiche ou contrôle un résultat, puis ce qui ne servait qu'à cela."""
    a_change = True
    while a_change:
        a_change = False
        noeuds = list(ast.walk(arbre))
        noms_lus = {n.id for n in noeuds if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load)}
        for noeud in noeuds:
            for _, bloc in ast.iter_fields(noeud):
                if isinstance(bloc, list):
                    reste = [ligne for ligne in bloc if not ne_fait_que_montrer(ligne, noms_lus)]
                    a_change = a_change or len(reste) < len(bloc)
                    bloc[:] = reste
