"""Dégage, du texte d'un programme et de ses modules, le code qui sert au travail demandé."""

from __future__ import annotations

import ast
from collections.abc import Sequence
from pathlib import Path

from labyrinthe_outils.execution.programme import est_le_nom
from labyrinthe_outils.verification.emprunts import LE_MODULE, TOUT, Emprunt, emprunts, proprietaire

DEFINITIONS = (ast.FunctionDef, ast.ClassDef)


def en_module(instructions: Sequence[ast.stmt]) -> ast.Module:
    module = ast.parse("")
    module.body = list(instructions)
    return module


def est_reserve_au_lancement(instruction: ast.stmt) -> bool:
    """Vrai pour le bloc if __name__ == "__main__"."""
    if not isinstance(instruction, ast.If):
        return False
    return any(est_le_nom(noeud, "__name__") for noeud in ast.walk(instruction.test))


def noms_cites(bloc: ast.AST) -> set[str]:
    """Une variable qu'on n'appelle pas ne cite pas la fonction qui porterait le même nom."""
    noms: set[str] = set()
    variables: set[str] = set()
    attributs = set()
    appeles = set()
    for noeud in ast.walk(bloc):
        if isinstance(noeud, ast.Name):
            (noms if isinstance(noeud.ctx, ast.Load) else variables).add(noeud.id)
        elif isinstance(noeud, ast.arg):
            variables.add(noeud.arg)
        elif isinstance(noeud, ast.Attribute):
            attributs.add(noeud.attr)
        elif isinstance(noeud, ast.alias) and noeud.asname:
            attributs.add(noeud.name)
        elif isinstance(noeud, ast.Call) and isinstance(noeud.func, ast.Name):
            appeles.add(noeud.func.id)
    if isinstance(bloc, ast.FunctionDef):
        noms -= variables - appeles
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


def noms_empruntes(emprunt: Emprunt, utile: ast.Module, demandes: set[str]) -> set[str]:
    """Ce que prend à un module le code utile d'un fichier, auquel d'autres demandent des noms."""
    if emprunt.nom == LE_MODULE:
        attributs = [noeud for noeud in ast.walk(utile) if isinstance(noeud, ast.Attribute)]
        return {noeud.attr for noeud in attributs if proprietaire(noeud) == emprunt.surnom}
    definitions = [noeud for noeud in utile.body if isinstance(noeud, DEFINITIONS)]
    redefinis = {noeud.name for noeud in definitions if noeud.lineno > emprunt.ligne}
    cites = demandes.union(*map(noms_cites, utile.body)) - redefinis
    if emprunt.nom == TOUT:
        return cites
    return {emprunt.nom} if emprunt.surnom in cites else set()


def ce_qui_sert_par_fichier(
    arbres: dict[Path, ast.Module], script: Path, jugees: Sequence[str]
) -> dict[Path, ast.Module]:
    """Deux fichiers peuvent définir le même nom : seule sert la définition qu'on atteint."""
    demandes = {script: set(jugees)}
    utiles = {}
    a_lire = [script]
    for fichier in a_lire:
        arbre = arbres[fichier]
        instructions = dernieres_definitions(arbre) if jugees else arbre.body
        if fichier != script:
            instructions = [noeud for noeud in instructions if not est_reserve_au_lancement(noeud)]
        utiles[fichier] = ce_qui_sert(instructions, list(demandes[fichier]))
        for emprunt in emprunts(arbre, fichier, script):
            module = emprunt.fichier
            noms = noms_empruntes(emprunt, utiles[fichier], demandes[fichier])
            if module in arbres and (module not in demandes or noms - demandes[module]):
                demandes.setdefault(module, set()).update(noms)
                a_lire.append(module)
    return utiles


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
