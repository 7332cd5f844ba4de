"""Ce qu'on lit dans les cellules d'un carnet, à la vérification comme à la correction."""

import json
import sys

import pytest
from aides import ecrire

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.commun.cellules import MARQUE, code_de_l_eleve, code_de_la_reponse
from labyrinthe_outils.correction.carnet import lire_carnet
from labyrinthe_outils.distribution.carnets.reponse import reponse_executee


@pytest.mark.parametrize(
    ("cellules", "attendu"),
    [
        (["%time f()"], "f()"),
        (["n = %time f()"], "n = f()"),
        (["%timeit -n 1 -r1 f()"], "f()"),
        (["%%time\nf()"], "\nf()"),
        (["%time"], ""),
        (["if 1: display(f(), 2)"], "if 1: print(f(), 2)"),
        (["from IPython.display import *", "display(x)\nx.display()"], "print(x)\nx.display()"),
        (["from basthon import display, clear_output\nclear_output()\ndisplay(x)"], "\n\nprint(x)"),
        (["def display(x): 1", "display(x)"], "display(x)"),
        (["class C:\n def display(self): display(1)"], "class C:\n def display(self): print(1)"),
        (["if 1:\n    %pwd\n    %time f()"], "if 1:\n    pass\n    f()"),
        (["pip install pillow"], ""),
        (["  f()\n  g()"], "f()\ng()"),
        ([">>> if 1:\n...     f()"], "if 1:\n    f()"),
        (["verifier_le_couloir()"], "verifier_le_couloir()"),
        (["def verifier(): 1", "verifier()"], "verifier()"),
        (["from outils import *", "verifier()"], "verifier()"),
        (["from verificateur import *", "preparer(\n1)\nf()"], "\n\nf()"),
        (
            ["import verificateur as v", "if 1:\n    f()\n    v.verifier()"],
            "if 1:\n    f()\n    pass",
        ),
    ],
)
def test_ce_qui_reste_de_la_derniere_cellule(cellules, attendu):
    assert code_de_l_eleve(cellules)[-1] == attendu


def lire(*codes, textes=()):
    cellules = [{"cell_type": "code", "source": code} for code in codes]
    cellules += [{"cell_type": "markdown", "source": texte} for texte in textes]
    return lire_carnet(ecrire("a.ipynb", json.dumps({"cells": cellules})), "a.ipynb")


@pytest.fixture
def executees(monkeypatch):
    """La liste In d'un hôte qui n'identifie pas ses cellules."""
    monkeypatch.setattr(sys.modules["__main__"], "In", [""], raising=False)
    return sys.modules["__main__"].In


@pytest.mark.parametrize(
    "cellule",
    [
        f"{MARQUE}\ndisplay(1)",
        f"\nimport math\n{MARQUE} : gardez cette ligne.\nf()\n\n",
        f"%%time\r\n{MARQUE}\r\nf()\r\nverificateur.verifier('a')",
        "#cellule de reponse\nif",
    ],
)
def test_la_verification_et_corriger_lisent_le_meme_programme(cellule, executees):
    executees += [f"{MARQUE}\nancienne()", "print(1)", cellule, "print(2)"]
    assert reponse_executee() == (3, cellule)
    assert code_de_la_reponse(cellule) == lire("print(1)", cellule, "print(2)").programme


def test_sans_la_marque_rien_n_est_verifie(executees):
    executees += ["avancer()", f"print('{MARQUE}')"]
    pytest.raises(ErreurLabyrinthe, reponse_executee).match("n'a pas été exécutée")


@pytest.mark.parametrize(
    "texte", ["avancer()", "  while 1:\r  \tf()", "def f():\n\n    1", "n = 3", "import math"]
)
def test_du_code_qui_n_est_pas_note_fait_douter_d_un_echec(texte):
    brouillon, en_markdown = lire(f"{MARQUE}\nx = 1", texte), lire("x = 1", textes=[texte])
    assert "hors de sa cellule" in brouillon.doute_sur(0)
    assert "Markdown" in en_markdown.doute_sur(0)
    for programme in (brouillon.programme, en_markdown.programme):
        assert compile(programme, "a", "exec").co_names == ("x",)


@pytest.mark.parametrize(
    "texte", ["", "# Titre", "Question (a)", "Nom : ELEVE", "Il faut avancer()", "print(laby)"]
)
def test_ni_la_prose_ni_un_affichage_ne_font_douter(texte):
    assert lire(f"{MARQUE}\nx = 1", texte, textes=[texte]).doute_sur(2) == ""
