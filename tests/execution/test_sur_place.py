"""Les deux exécuteurs rendent le même verdict ; sur place, Python est rendu tel qu'il était."""

import math
import os
import random
import re
import sys
from importlib import import_module
from pathlib import Path

import pytest
from aides import RACINE, ecrire
from copies import SANS_FIN
from verdicts import plan_de

import labyrinthe
from labyrinthe_outils.execution.processus import Processus
from labyrinthe_outils.execution.sur_place import SurPlace
from labyrinthe_outils.execution.voisins import fichiers_de
from labyrinthe_outils.exercice.cours import COURS
from labyrinthe_outils.verification.essais import Script
from labyrinthe_outils.verification.verificateur import Verification

DEBUT = 'from labyrinthe import *\nload("couloir.txt")\n'
# Une récursion sans fin déborde à quelques appels près.
DETAIL = re.compile(r"(?<=recursion depth exceeded).*|a fait .* appels récursifs.*")


def resume(executeur, plan, source):
    with executeur(plan.fichiers) as ouvert:
        verdict = Verification(plan, Script("eleve.py", source), ouvert).rendre_le_verdict()
    fautes = {cle: DETAIL.sub("", str(faute)) for cle, faute in verdict.fautes.items()}
    return verdict.reussi, fautes, verdict.essais, verdict.remarques


def comparer_les_verdicts(plan, source):
    sur_place = resume(SurPlace, plan, source)
    assert sur_place == resume(Processus, plan, source)
    return sur_place[0]


@pytest.mark.parametrize(
    "exercice",
    [
        str(RACINE / "exercices/modeles/fonction"),
        *(pytest.param(e.numero, marks=pytest.mark.a_part("cours")) for e in COURS),
    ],
)
def test_memes_verdicts_pour_le_corrige_et_le_depart(exercice):
    plan = plan_de(exercice)
    assert comparer_les_verdicts(plan, plan.exercice.corrige.read_text("utf-8"))
    assert not comparer_les_verdicts(plan, plan.depart)


@pytest.mark.a_part("lents")
@pytest.mark.parametrize(
    "suite",
    [
        "for i in range(3):\n    avancer()",
        "while True:\n    tourner_gauche()",
        "avancr()",
        "def f(n):\n    '''Sans fin.'''\n    f(n + 1)\nf(0)",
        "print([1 / n for n in range(3)])",
        "laby = load('couloir.txt')\nfor case in laby.plus_court_chemin()[1:]:\n    avancer()",
        "import sys\nsys.exit()",
    ],
)
def test_memes_verdicts_pour_un_script_faux(suite):
    assert not comparer_les_verdicts(plan_de(2), DEBUT + suite + "\n")


def essayer(source, passages=math.inf, fois=1):
    plan = plan_de(2)
    with SurPlace(fichiers_de(Path.cwd())) as executeur:
        verification = Verification(plan, Script("eleve.py", source), executeur, passages=passages)
        return [verification.jouer(verification.juge(plan.essais[0])) for _ in range(fois)][-1]


@pytest.mark.parametrize(
    ("suite", "ligne"),
    [
        ("while True:\n    pass", 3),
        (SANS_FIN + "patienter()", 4),
        ("while True:\n    n = 0\n    while n < 50:\n        n += 1", 3),
        ("import itertools\nn = sum(0 for i in itertools.count())", 4),
        ("cases = [0]\nfor case in cases:\n    cases.append(0)", 4),
        ("g = lambda n: n and g(n - 1) + g(n - 1)\ng(99)", 3),
        ("async def f(n):\n    n and (await f(n - 1), await f(n - 1))\nf(99).send(None)", 3),
        ("import attente\nattente.patienter()", 4),
    ],
)
def test_une_boucle_sans_fin_est_arretee_a_sa_ligne(suite, ligne):
    ecrire("attente.py", SANS_FIN)
    observations = essayer(DEBUT + suite + "\n", passages=2000)
    faute = observations.fautes["fournis"]
    assert (observations.est_arrete, faute.code, faute.ligne) == (True, "trop_long", ligne)


@pytest.mark.parametrize("nom", ["memoire", "mes_outils.memoire"])
def test_un_module_de_l_eleve_est_relu_puis_rendu_au_carnet(nom, monkeypatch):
    ecrire(nom.replace(".", "/") + ".py", "vues = []")
    monkeypatch.syspath_prepend(Path.cwd())
    memoire = import_module(nom)
    memoire.vues.append(1)
    source = DEBUT + f"from {nom} import vues\nprint(vues)\nvues.append(2)\n"
    affichage = essayer(source, fois=2).contre_exemple.affichage
    assert sys.modules.pop(nom) is memoire and memoire.vues == [1]
    assert affichage.endswith("[]\n")


def test_python_est_rendu_tel_qu_il_etait():
    def etat():
        reglages = os.getcwd(), list(sys.path), sys.getrecursionlimit(), sys.stdout
        return reglages, random.getstate(), labyrinthe.position(), labyrinthe.avancer

    labyrinthe.load("*****\n*D_A*\n*****")
    labyrinthe.avancer()
    avant = etat()
    degats = "import labyrinthe, sys\nlabyrinthe.avancer = None\nsys.path.clear()\nprint('fait')\n"
    assert essayer(DEBUT + degats).contre_exemple.affichage.endswith("fait\n")
    assert etat() == avant
