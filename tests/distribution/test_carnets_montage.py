"""Quel programme la vérification tire des cellules ; « corriger » doit tirer le même."""

import json
import re

import pytest
from aides import RACINE, ecrire

from labyrinthe_outils.correction.carnet import lire_carnet
from labyrinthe_outils.distribution.carnets.cellules import lire_les_cellules
from labyrinthe_outils.distribution.carnets.montage import monter
from labyrinthe_outils.distribution.carnets.nettoyage import code_de_l_eleve
from labyrinthe_outils.distribution.carnets.suivi import Suivi


def montage_de(textes, noms=(), identifiants="", supprimees=""):
    """Un identifiant est ici une lettre."""
    suivi = Suivi()
    suivi.cellules.update(enumerate(identifiants, 1))
    suivi.supprimees.update(supprimees)
    return monter(lire_les_cellules(dict(enumerate(textes, 1)), suivi), noms, ["fourni.txt"])


@pytest.mark.parametrize(
    ("cellules", "attendu"),
    [
        (["%time f()"], "f()"),
        (["n = %time f()"], "n = f()"),
        (["%timeit -n 1 -r1 f()"], "f()"),
        (["%%time\nf()"], "\nf()"),
        (["%time"], ""),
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


@pytest.mark.parametrize(
    ("textes", "noms", "attendu"),
    [
        (["load(1)\nf()", "load(2)\ng()"], [], "load(2)\ng()"),
        (["load(1)", "avancer()", "def f(): pass"], [], "load(1)\navancer()"),
        (["def f(): 1", "load(1)\nf()", "def f(): 2"], [], "def f(): 2\nload(1)\nf()"),
        (["n = 0\nm = 1", "load(1)\nn += 1"], [], "n = 0\nload(1)\nn += 1"),
        (["load(1)\nn = 0", "load(1)\nn += 1"], [], "load(1)\nn += 1"),
        (["import absent", "if", "load(1)"], [], "load(1)"),
        (["load(1)", "if"], [], "if"),
        (["from math import *", "load(pi)"], [], "from math import *\nload(pi)"),
        (["def f(): 1", "def f(): 2", "while 1: f()"], ["f"], "def f(): 2"),
        (["def f(): g()\ndef g(): 1\nf()", "def g(): 2"], ["f"], "def f(): g()\ndef g(): 2"),
        (["D = {}\nD[0] = 1\nn = 2", "def f(): D"], ["f"], "D = {}\nD[0] = 1\ndef f(): D"),
        (["i = input()", "def f(i): i"], ["f"], "def f(i): i"),
        (["n = 1\n@id\ndef g(): 1", "def f(): g"], ["f"], "@id\ndef g(): 1\ndef f(): g"),
        (["load(1)\nimport verificateur\nverificateur.verifier()"], [], "load(1)"),
        (["def d(): load(1)", "d()\nf()", "d()\ng()"], [], "def d(): load(1)\nd()\ng()"),
        (
            ["import labyrinthe as l", "l.load(1)", "l.f()"],
            [],
            "import labyrinthe as l\nl.load(1)\nl.f()",
        ),
        (["load(1)\nf()", "json.load(2)"], [], "load(1)\nf()\njson.load(2)"),
        (["load(1)\nf()", "load(aleatoire(9, 9))"], [], "load(1)\nf()"),
        (["load(1)\nf()", "load(2)\navancer"], [], "load(2)\navancer"),
        (["n = 1", "load(n)", "n = 100"], [], "n = 1\nload(n)"),
        (
            ["N = 1\ndef f(): N", "load(1)\nf()", "N = 2\ndef f(): N"],
            [],
            "N = 2\ndef f(): N\nload(1)\nf()",
        ),
        (["D = {}", "print(D[5])", "def f(): D", "D[0] = f()"], ["f"], "D = {}\ndef f(): D"),
        (["L = []", "L.append(avancer())", "load(L)"], [], "L = []\nload(L)"),
    ],
)
def test_le_montage_garde_la_derniere_version(textes, noms, attendu):
    assert montage_de(textes, noms).source.strip() == attendu


@pytest.mark.parametrize(
    "cellules",
    [
        ["A = {}", "A['pas'] = avancer", "load(1)\nA['pas']()"],
        ["n = 1", "load(1)\navancer(n)", "n = 100"],
        ["n = 1", "m = n", "n = 2", "n += 1", "load(1)\navancer(n, m)"],
        ["n = 1", "if 0:\n    n = 2", "load(1)\navancer(n)"],
        ["G = {0: []}", "G[0].append(1)", "load(1)\navancer(G)"],
        ["L = []", "def remplir(l): l.append(1)", "remplir(L)", "load(1)\navancer(L)"],
        ["def regler():\n    global n\n    n = 2", "n = 1", "regler()", "load(1)\navancer(n)"],
        ["def f(): avancer(n)", "n = 1", "load(1)\nf()", "n = 2", "f()"],
        ["n = 1", "def f(k=n): avancer(k)", "n = 2", "load(1)\nf()"],
        ["load(1)\nn = 3", "def f(k=n): avancer(k)", "f()"],
        [
            "n = 1",
            "class C:\n    k = n\n    def f(c): avancer(c.k, n)",
            "n = 2",
            "load(1)\nC().f()",
        ],
        ["def verifier_le_couloir(): avancer()", "load(1)", "%time verifier_le_couloir()"],
    ],
)
def test_un_carnet_execute_de_haut_en_bas_fait_la_meme_marche_que_pour_corriger(cellules):
    def appels(source):
        faits = []
        exec(source, dict.fromkeys(["load", "avancer"], lambda *valeurs: faits.append(valeurs)))
        return faits

    carnet = {"cells": [{"cell_type": "code", "source": cellule} for cellule in cellules]}
    attendus = appels(lire_carnet(ecrire("a.ipynb", json.dumps(carnet)), "a.ipynb"))
    assert len(attendus) > 1 and appels(montage_de(cellules).source) == attendus


@pytest.mark.parametrize(
    ("textes", "identifiants", "supprimees", "attendu"),
    [
        (["load(1)", "faux()", "juste()"], "abb", "", "load(1)\njuste()"),
        (["load(1)", "f()", "g()", "f(2)"], "abcb", "", "load(1)\nf(2)\ng()"),
        (["load(1)", "f()", "brouillon()"], "abc", "c", "load(1)\nf()"),
        (["load(1)", "f()", "load(2)"], "aba", "", "load(2)\nf()"),
        (["n = 1", "load(n)\nf()", "n = 2"], "aba", "", "n = 2\nload(n)\nf()"),
        (["load(1)\nf()", "if", "1"], "aab", "", "if"),
        (["load('fourni.txt')\nf()", "load(2)\ng()"], "ab", "", "load('fourni.txt')\nf()"),
    ],
)
def test_seules_comptent_les_cellules_a_l_ecran(textes, identifiants, supprimees, attendu):
    assert montage_de(textes, [], identifiants, supprimees).source.strip() == attendu


def test_une_fonction_effacee_n_est_plus_jugee():
    assert montage_de(["def f(): 1", "def g(): 2"], ["f"], "aa").source == "def g(): 2\n"


def test_ce_qui_n_est_pas_verifie_est_dit():
    juste = "load(1)\nwhile not est_A():\n    avancer()"
    fautif = juste.replace(":", "")
    assert montage_de([juste, fautif, "1 + 1"]).source.strip() == fautif
    assert montage_de([juste, "print(n", "print(n)"]).remarques == []
    (remarque,) = montage_de([juste, "if", "1 + 1"]).remarques
    assert remarque.startswith("la cellule [2] a une faute de syntaxe")
    (remarque,) = montage_de(["load(1)\nf()", juste], [], "ab").remarques
    assert remarque.startswith("la cellule [1] appelle aussi load()")
    assert "depuis son load()" in montage_de(["load(1)", "f()", "g()"]).en_cas_d_echec[0]
    assert montage_de(["load(1)\nf()"]).en_cas_d_echec == []


def test_toute_ligne_que_cite_un_conseil_est_rendue_a_sa_cellule():
    montage = montage_de(["n = 1", "load(n)"])
    sources = [f.read_text("utf-8") for f in (RACINE / "source/conseils").glob("*.py")]
    citations = re.findall(r'"([^"\n]*[Ll]igne )\{[^}]*\}([^"\n]*)', "".join(sources))
    assert len(citations) >= 4
    for avant, apres in citations:
        assert f"{avant}1 de la cellule [2]" in montage.resituer(f"{avant}2{apres}")
