"""Lit les cellules d'un carnet, de la même façon pour sa vérification et pour « corriger ».

Ce qui n'a cours que dans un carnet est ôté : les magies, le vérificateur, les modules de l'hôte.
display() devient print(). Aucune ligne ne change de numéro.
"""

from __future__ import annotations

import ast
import re
import textwrap
from collections.abc import Iterable

MARQUE = "# Cellule de réponse"
LIGNE_DE_LA_MARQUE = re.compile(r"^[ \t]*# *Cellule de r[ée]ponse", re.MULTILINE | re.IGNORECASE)
APPEL_DE_DISPLAY = re.compile(r"(?<![\w.])(?<!def )display(?= *\()")
DISPLAY_DE_L_ELEVE = re.compile(r"^ *(def display\((?!self)|display *=)", re.MULTILINE)
SUR_DU_PYTHON = r"(?:time|timeit|capture|prun)\b"
CELLULE_D_UN_AUTRE_LANGAGE = re.compile(rf"\s*%%(?!{SUR_DU_PYTHON})\w")
MAGIE_DEVANT_DU_PYTHON = re.compile(rf"^(\s*(?:\w+ *= *)?)%{SUR_DU_PYTHON}(?: +-\w+(?: \d+)?)* +")
MAGIE = re.compile(r"\s*(%{1,2}[a-z]|!(?!=)|\?|\w+ *= *[!%]|[\w.]+\?+\s*$|(pip|conda) install )")
INVITE = re.compile(r"^(>>>|\.\.\.)( |$)", re.MULTILINE)
MODULES_DU_VERIFICATEUR = {"verificateur", "_verificateur", "verifier", "labyrinthe_outils"}
MODULES_DE_L_HOTE = {"IPython", "basthon", *MODULES_DU_VERIFICATEUR}
COMMANDES_DU_VERIFICATEUR = {"preparer", "verifier"}


def instructions_de(texte: str) -> list[ast.stmt]:
    """Aucune, si Python refuse ce texte."""
    try:
        return ast.parse(texte).body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return []


def a_la_place_de(ligne: str) -> str:
    """Une ligne en retrait était peut-être seule dans son bloc."""
    retrait = ligne[: len(ligne) - len(ligne.lstrip())]
    return f"{retrait}pass" if retrait else ""


def sans_les_magies(cellule: str) -> str:
    """Une cellule que Python accepte n'en a pas, même si une de ses lignes commence par %."""
    if instructions_de(cellule):
        return cellule
    if CELLULE_D_UN_AUTRE_LANGAGE.match(cellule):
        return ""
    if INVITE.match(cellule):
        cellule = INVITE.sub("", cellule)
    lignes = []
    for ligne in textwrap.dedent(cellule).split("\n"):
        ligne = MAGIE_DEVANT_DU_PYTHON.sub(r"\1", ligne)
        lignes.append(a_la_place_de(ligne) if MAGIE.match(ligne) else ligne)
    return "\n".join(lignes)


def noms_donnes(instruction: ast.stmt) -> set[str]:
    """Ceux qu'une instruction définit, importe ou affecte ; « * » pour une étoile."""
    noms = set()
    for noeud in ast.walk(instruction):
        if isinstance(noeud, (ast.FunctionDef, ast.ClassDef)):
            noms.add(noeud.name)
        elif isinstance(noeud, ast.alias):
            noms.add(noeud.asname or noeud.name.partition(".")[0])
        elif isinstance(noeud, ast.arg):
            noms.add(noeud.arg)
        elif isinstance(noeud, ast.Name) and isinstance(noeud.ctx, ast.Store):
            noms.add(noeud.id)
    return noms


def modules_importes_par(instruction: ast.stmt) -> set[str]:
    if isinstance(instruction, ast.ImportFrom):
        return {(instruction.module or "").partition(".")[0]}
    if isinstance(instruction, ast.Import):
        return {module.name.partition(".")[0] for module in instruction.names}
    return set()


def importe_de_l_hote(instruction: ast.stmt) -> bool:
    modules = modules_importes_par(instruction)
    return bool(modules) and modules <= MODULES_DE_L_HOTE


class Nettoyeur:
    """Lit les cellules dans l'ordre : un nom que l'élève définit est à lui, même « verifier »."""

    def __init__(self) -> None:
        self.noms_de_l_hote = {"verificateur", "verifier", "get_ipython"}

    def nettoyer(self, cellule: str) -> str:
        cellule = sans_les_magies(re.sub("\r\n?", "\n", cellule))
        lignes = cellule.split("\n")
        for instruction in instructions_de(cellule):
            self.suivre_les_noms(instruction)
            for noeud in ast.walk(instruction):
                if isinstance(noeud, ast.stmt) and self.est_a_l_hote(noeud):
                    self.effacer(lignes, noeud.lineno - 1)
        return "\n".join(lignes)

    def suivre_les_noms(self, instruction: ast.stmt) -> None:
        noms = noms_donnes(instruction)
        if "*" in noms and modules_importes_par(instruction) != {"labyrinthe"}:
            noms |= COMMANDES_DU_VERIFICATEUR
        if importe_de_l_hote(instruction):
            self.noms_de_l_hote |= noms
        else:
            self.noms_de_l_hote -= noms - {"verificateur"}

    def est_a_l_hote(self, instruction: ast.stmt) -> bool:
        if isinstance(instruction, ast.Expr):
            noms = [noeud.id for noeud in ast.walk(instruction) if isinstance(noeud, ast.Name)]
            return not self.noms_de_l_hote.isdisjoint(noms)
        return importe_de_l_hote(instruction)

    def effacer(self, lignes: list[str], debut: int) -> None:
        """Python 3.7 ne dit pas où finit une instruction : c'est là où elle devient lisible."""
        for bout in range(debut + 1, len(lignes) + 1):
            instructions = instructions_de("\n".join(lignes[debut:bout]).lstrip())
            if instructions:
                if all(map(self.est_a_l_hote, instructions)):
                    lignes[debut:bout] = [a_la_place_de(lignes[debut])] + [""] * (bout - debut - 1)
                return


def code_de_l_eleve(cellules: Iterable[str]) -> list[str]:
    textes = list(cellules)
    if not any(map(DISPLAY_DE_L_ELEVE.search, textes)):
        textes = [APPEL_DE_DISPLAY.sub("print", texte) for texte in textes]
    nettoyeur = Nettoyeur()
    return [nettoyeur.nettoyer(texte) for texte in textes]


def est_la_reponse(cellule: str) -> bool:
    return LIGNE_DE_LA_MARQUE.search(cellule) is not None


def code_de_la_reponse(cellule: str) -> str:
    """Elle est lue seule : rien de ce que font les autres cellules ne compte."""
    return code_de_l_eleve([cellule])[0].rstrip() + "\n"
