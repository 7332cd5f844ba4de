"""labyrinthe.py est bien l'assemblage de source/, et les outils n'y entrent que par la porte."""

import ast
import re
from pathlib import Path

import pytest
from aides import RACINE, ecrire

import labyrinthe
from labyrinthe_outils.commun import porte
from source.assembler import ErreurDAssemblage, assembler
from source.sommaire import SOMMAIRE

OUTILS = sorted((RACINE / "labyrinthe_outils").rglob("*.py"))


def test_le_fichier_assemble_est_a_jour():
    present = (RACINE / "labyrinthe.py").read_text(encoding="utf-8")
    assert present == assembler(), "lancez : python -m source.assembler"


def test_chaque_partie_est_au_sommaire_et_reste_courte():
    parties = {f for f in (RACINE / "source").glob("*/*.py") if f.name != "__init__.py"}
    au_sommaire = {f"{chapitre}/{nom}.py" for chapitre in SOMMAIRE for nom in SOMMAIRE[chapitre]}
    assert {f"{f.parent.name}/{f.name}" for f in parties} == au_sommaire
    assert [f.name for f in parties if f.read_bytes().count(b"\n") > 400] == []


def assembler_deux_parties(premiere, seconde):
    ecrire("s/presentation.py", '"""Titre.\n\n{sommaire}\n"""\n\n__all__ = []\n')
    ecrire("s/c/__init__.py", '"""Chapitre"""\n')
    ecrire("s/c/un.py", f'"""Un"""\n\n{premiere}\n')
    ecrire("s/c/deux.py", f'"""Deux\n\nUne explication.\n"""\n\n{seconde}\n')
    return assembler({"c": ["un", "deux"]}, Path("s"))


def test_l_assemblage_reunit_les_imports_et_garde_tout_le_reste():
    texte = assembler_deux_parties(
        "from math import pi\n\n# Un tour.\nTOUR = 2 * pi",
        "from math import cos\nfrom source.c.un import TOUR\n\nUN = cos(TOUR)",
    )
    espace = {}
    exec(texte, espace)
    assert espace["UN"] == 1 and "1. Chapitre" in espace["__doc__"]
    assert "from math import cos, pi\n" in texte and "from source" not in texte
    assert "# Un tour.\nTOUR" in texte and "# Une explication." in texte


def test_le_sommaire_donne_la_ligne_de_chaque_chapitre():
    lignes = (RACINE / "labyrinthe.py").read_text(encoding="utf-8").split("\n")
    renvois = re.findall(r"^ *(\d+\. .*?) \.+ ligne (\d+)$", labyrinthe.__doc__ or "", re.MULTILINE)
    assert len(renvois) == len(SOMMAIRE)
    for titre, numero in renvois:
        assert lignes[int(numero) - 1].startswith(f"# === {titre} =")


def test_le_fichier_se_lit_dans_l_ordre_de_la_curiosite():
    texte = (RACINE / "labyrinthe.py").read_text(encoding="utf-8")
    reperes = [
        "__all__ =", "import sys", "def avancer(", "class Labyrinthe:", "class Grille",
        "class Parcours(", "class Chantier", "# Vous pouvez vous arrêter ici", "def lire_grille(",
        "class Scene", "class Fenetre(", "class Enquete", "HOTES =",
    ]  # fmt: skip
    places = [texte.index("\n" + repere) for repere in reperes]
    assert places == sorted(places)


@pytest.mark.parametrize(
    "premiere, seconde, message",
    [
        ("from source.c.deux import b\n\na = b", "b = 1", "qui ne la précède pas"),
        ("def a():\n    from source.c.deux import b", "b = 1", "hors de son en-tête"),
        ("a = 1", "def a(): pass", "a est défini deux fois"),
        ("a, b = 1, 2", "class b: pass", "b est défini deux fois"),
        ("pi = 3", "from math import pi\n\nb = pi", "pi est défini deux fois"),
        ("from math import pi\n\na = pi", "from cmath import pi\n\nb = pi", "deux fois"),
        ("a = 1", "from source.c.un import a as b\n\nc = b", "tel quel"),
    ],
)
def test_un_assemblage_trompeur_est_refuse(premiere, seconde, message):
    with pytest.raises(ErreurDAssemblage, match=message):
        assembler_deux_parties(premiere, seconde)


def noms_pris_au_module(fichier):
    for noeud in ast.walk(ast.parse(fichier.read_text(encoding="utf-8"))):
        if isinstance(noeud, ast.ImportFrom) and noeud.module == "labyrinthe":
            yield from (alias.name for alias in noeud.names)
        elif isinstance(noeud, ast.Attribute) and getattr(noeud.value, "id", "") == "labyrinthe":
            yield noeud.attr


def test_les_outils_ne_passent_que_par_la_porte():
    permis = {*labyrinthe.__all__, "__file__"}
    internes = {f.name: set(noms_pris_au_module(f)) - permis for f in OUTILS}
    assert {nom for nom in internes if internes[nom]} == {"porte.py"}
    assert internes["porte.py"] == set(porte.__all__)


def test_les_outils_ne_touchent_a_aucun_attribut_prive_du_module():
    def prives(fichier):
        noeuds = ast.walk(ast.parse(fichier.read_text(encoding="utf-8")))
        noms = {noeud.attr for noeud in noeuds if isinstance(noeud, ast.Attribute)}
        return {nom for nom in noms if nom.startswith("_") and not nom.startswith("__")}

    ceux_de_python = {"_exit", "_getframe", "_make", "_replace", "_fields", "_asdict"}
    du_module = prives(RACINE / "labyrinthe.py") - ceux_de_python
    assert "_grille" in du_module
    assert [(f.name, prives(f) & du_module) for f in OUTILS if prives(f) & du_module] == []
