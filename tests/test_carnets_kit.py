"""kit --carnets : les mêmes verdicts que sur un poste, sans processus ni fil d'exécution."""

import json
import os
import random
import re
import sys
import zipfile
from pathlib import Path

import pytest
from aides import MAIN_DROITE, RACINE, ecrire, outil
from carnets import PYODIDES, dans_pyodide, dans_un_faux_basthon, dans_un_noyau

import labyrinthe
from labyrinthe_outils.carnets.cellules import Cellule
from labyrinthe_outils.carnets.montage import monter
from labyrinthe_outils.carnets.sur_place import SurPlace
from labyrinthe_outils.verification.batterie import Batterie
from labyrinthe_outils.verification.exercices import trouver
from labyrinthe_outils.verification.modele import FOURNIS, Essai
from labyrinthe_outils.verification.verificateur import verifier

DEBUT = 'from labyrinthe import *\nload("couloir.txt")\n'
JUSTE = DEBUT + "while not est_A():\n    avancer()\nfin()\n"
TROIS_PAS = DEBUT + "for i in range(3):\n    avancer()\nfin()\n"
# Une récursion sans fin déborde à quelques appels près.
DETAIL = re.compile(r"(?<=recursion depth exceeded).*|a fait .* appels récursifs.*")
SANS_FIN = """\
def patienter():
    while True:
        try:
            while True:
                pass
        except:
            pass
"""


def resume(verdict):
    manques = [*verdict.manques, verdict.contre_exemple]
    messages = [(m.critere.cle, DETAIL.sub("", m.message), m.essai) for m in manques if m]
    return verdict.remplis, messages, verdict.remarques, verdict.nb_essais


def comparer_les_verdicts(exercice, source):
    script = Path(ecrire(exercice.script, source)).resolve()
    batterie = Batterie(exercice)
    sur_place = verifier(batterie, script, lanceur=SurPlace)
    assert resume(sur_place) == resume(verifier(batterie, script))
    return sur_place.reussi


def comparer_le_corrige_et_le_depart(numero):
    exercice = trouver(str(numero))
    assert comparer_les_verdicts(exercice, exercice.corrige.read_text("utf-8"))
    depart = exercice.dossier / exercice.script
    assert not comparer_les_verdicts(exercice, depart.read_text("utf-8"))


@pytest.mark.parametrize(
    "numero", [2, RACINE / "exercices/modeles/fonction"], ids=["2", "fonction"]
)
def test_memes_verdicts_que_sur_un_poste(numero):
    comparer_le_corrige_et_le_depart(numero)


@pytest.mark.a_part("carnets")
@pytest.mark.parametrize("numero", sorted(set(range(1, 24)) - {2}))
def test_memes_verdicts_dans_le_reste_du_cours(numero):
    comparer_le_corrige_et_le_depart(numero)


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
    assert not comparer_les_verdicts(trouver("2"), DEBUT + suite + "\n")


def essayer(source):
    script = Path(ecrire("eleve.py", source)).resolve()
    with SurPlace(trouver("2"), script, source, voisins=False) as lanceur:
        return lanceur.essayer(Essai(FOURNIS, "essai", "*****\n*D_A*\n*****", delai=0.05))


@pytest.mark.parametrize(
    ("suite", "ligne"),
    [
        ("while True:\n    pass", 3),
        (SANS_FIN + "patienter()", 6),
        ("while True:\n    n = 0\n    while n < 50:\n        n += 1", 3),
        ("import itertools\nn = sum(0 for i in itertools.count())", 4),
        ("cases = [0]\nfor case in cases:\n    cases.append(sum(range(9999)))\n    pass", 4),
    ],
)
def test_une_boucle_sans_fin_est_arretee_a_sa_ligne(suite, ligne):
    observations = essayer(DEBUT + suite + "\n")
    assert observations.trop_long
    assert observations.fautes[FOURNIS].startswith(
        f"ligne {ligne} du programme : le programme calc"
    )


def test_python_est_rendu_tel_qu_il_etait():
    def etat():
        reglages = os.getcwd(), list(sys.path), sys.getrecursionlimit(), sys.stdout
        return reglages, random.getstate(), labyrinthe.position(), labyrinthe.avancer

    labyrinthe.load("*****\n*D_A*\n*****")
    labyrinthe.avancer()
    avant = etat()
    essayer(JUSTE + "import labyrinthe, sys\nlabyrinthe.avancer = None\nsys.path.clear()\n")
    assert etat() == avant


@pytest.mark.parametrize(
    ("textes", "noms", "attendu"),
    [
        (["load(1)\nf()", "load(2)"], [], "load(2)"),
        (["load(1)", "avancer()", "def f(): pass"], [], "load(1)\navancer()"),
        (["def f(): 1", "load(1)\nf()", "def f(): 2"], [], "def f(): 2\nload(1)\nf()"),
        (["n = 0\nm = 1", "load(1)\nn += 1"], [], "n = 0\nload(1)\nn += 1"),
        (["load(1)\nn = 0", "load(1)\nn += 1"], [], "load(1)\nn += 1"),
        (["import absent", "if", "load(1)"], [], "load(1)"),
        (["load(1)", "if"], [], "if"),
        (["from math import *", "load(pi)"], [], "from math import *\nload(pi)"),
        (["def f(): 1", "def f(): 2", "while 1: f()"], ["f"], "def f(): 2"),
        (["def f(): g()\ndef g(): 1\nf()", "def g(): 2"], ["f"], "def g(): 2\ndef f(): g()"),
        (["D = {}\nD[0] = 1\nn = 2", "def f(): D"], ["f"], "D = {}\nD[0] = 1\ndef f(): D"),
        (["i = input()", "def f(i): i"], ["f"], "def f(i): i"),
        (["n = 1\n@id\ndef g(): 1", "def f(): g"], ["f"], "@id\ndef g(): 1\ndef f(): g"),
        (["load(1)\nimport verificateur\nverificateur.verifier()"], [], "load(1)"),
    ],
)
def test_le_montage_garde_la_derniere_version(textes, noms, attendu):
    cellules = [Cellule(numero, texte) for numero, texte in enumerate(textes, 1)]
    assert monter(cellules, noms).source == attendu + "\n"


def ouvrir_le_kit(exercice, *options):
    """Extrait l'exercice dans le dossier de travail, et rend son carnet."""
    resultat = outil("kit", "kit.zip", "--carnets", "--exercices", exercice, *options)
    assert resultat.returncode == 0, resultat.stderr
    with zipfile.ZipFile("kit.zip") as archive:
        carnet, *joints = [Path(nom).name for nom in archive.namelist()]
        for nom in archive.namelist():
            Path(Path(nom).name).write_bytes(archive.read(nom))
    assert joints == ["labyrinthe.py", "verificateur.py"]
    return json.loads(Path(carnet).read_bytes())


def textes(carnet, genre):
    return ["".join(c["source"]) for c in carnet["cells"] if c["cell_type"] == genre]


@pytest.mark.parametrize("options", [[], ["--sans-indices"]])
def test_le_carnet_contient_l_enonce(options):
    enonce = textes(ouvrir_le_kit("1", *options), "markdown")[0]
    assert "data:image/png;base64," in enonce
    assert ("Indice 1" in enonce) == (not options)
    assert not re.search(r" F5|verifier\.py|IDLE|\n\s*\n", enonce)


def faire_le_devoir(executer):
    preparer, depart, verification = textes(ouvrir_le_kit("2"), "code")
    cellules = [preparer, verification, depart, TROIS_PAS, verification, JUSTE, verification]
    cellules += [TROIS_PAS, verification, "print(position())", SANS_FIN]
    # La boucle sans fin attend un couloir plus long que celui qu'essaie l'élève.
    piege = JUSTE.replace("fin()", "if position()[1] > {}:\n    patienter()\nfin()")
    largeur = len((RACINE / "exercices/02_couloir/couloir.txt").read_text().split()[0])
    cellules += [piege.format(largeur), verification, JUSTE, verification]
    sorties = executer(cellules)
    texte = [sortie["texte"] for sortie in sorties]
    assert "couloir.txt" in texte[0] and "rien à vérifier" in texte[1]
    assert len(sorties[2]["html"]) == 1
    for rang in (4, 8):
        assert f"de la cellule [{rang}] : " in texte[rang] and "pas encore réussi" in texte[rang]
        assert "F5" not in texte[rang] and "du programme :" not in texte[rang]
        (film,) = sorties[rang]["html"]
        assert "for i in range(3):" in film
    assert Path("contre_exemple.txt").is_file()
    assert "Exercice réussi." in texte[6] and not sorties[6]["html"]
    assert texte[9].strip() == "(1, 4)"
    assert "igne 4 de la cellule [11] : le programme calcule trop longtemps" in texte[12]
    assert len(sorties[13]["html"]) == 1 and "Exercice réussi." in texte[14]
    assert "Traceback" not in "".join(texte)


@pytest.mark.a_part("carnets")
def test_un_devoir_dans_un_vrai_noyau():
    faire_le_devoir(dans_un_noyau)


@pytest.mark.a_part("carnets")
@pytest.mark.parametrize("version", PYODIDES)
def test_un_devoir_dans_pyodide(version):
    faire_le_devoir(lambda cellules: dans_pyodide(version, cellules))


@pytest.mark.a_part("carnets")
@pytest.mark.parametrize("numero", ["6", "21"])
def test_des_fonctions_dans_pyodide(numero):
    preparer, depart, verification = textes(ouvrir_le_kit(numero), "code")
    corrige = trouver(numero).corrige.read_text("utf-8").partition("if __name__")[0]
    sorties = dans_pyodide(PYODIDES[0], [preparer, depart, verification, corrige, verification])
    assert "[non]" in sorties[2]["texte"] and "Exercice réussi." in sorties[4]["texte"]


@pytest.mark.a_part("carnets")
def test_les_magies_d_ipython_sont_ecartees():
    preparer, _, verification = textes(ouvrir_le_kit("2"), "code")
    cellules = [preparer, "%%time\n" + JUSTE, "%pwd", verification, "%pwd\n" + TROIS_PAS]
    sorties = dans_un_noyau([*cellules, verification])
    assert "Exercice réussi." in sorties[3]["texte"]
    assert "igne 5 de la cellule [5]" in sorties[5]["texte"]


@pytest.mark.a_part("carnets")
@pytest.mark.parametrize("genre", ["fonction", "chemin", "dossier"])
def test_l_exercice_d_un_professeur(genre):
    if genre == "dossier":
        Path("sujet").mkdir()
        ecrire("sujet/coude.txt", "****\n*D_*\n**A*\n****\n")
        corrige = f'from labyrinthe import *\nload("coude.txt")\n{MAIN_DROITE}'
    else:
        outil("nouveau", "sujet", "--genre", genre)
        corrige = Path("sujet/corrige.py").read_text("utf-8")
    preparer, depart, verification = textes(ouvrir_le_kit("sujet"), "code")
    sorties = dans_un_faux_basthon([preparer, depart, verification, corrige, verification])
    assert "Traceback" not in sorties[1]["texte"]
    assert "pas encore réussi" in sorties[2]["texte"]
    assert "Exercice réussi." in sorties[4]["texte"]


def test_ce_qui_manque_est_dit():
    preparer, _, verification = textes(ouvrir_le_kit("10"), "code")
    autre = verification.replace("10_generateur", "02_couloir")
    sans_pillow = "import sys\nsys.modules['PIL'] = None"
    sorties = dans_un_faux_basthon([preparer, autre, sans_pillow, verification])
    assert "ce verificateur.py est celui de 10_generateur" in sorties[1]["texte"]
    assert sorties[3]["texte"].startswith("Erreur : il faut la bibliothèque Pillow")


def test_corriger_relit_les_carnets():
    carnet = ouvrir_le_kit("2")
    with zipfile.ZipFile("copies.zip", "w") as copies:
        for eleve, programme in (("martin_lea", JUSTE), ("petit_tom", TROIS_PAS)):
            carnet["cells"][3]["source"] = programme
            copies.writestr(f"{eleve}.ipynb", json.dumps(carnet))
        for joint in ("labyrinthe.py", "verificateur.py"):
            copies.write(joint)
    assert outil("corriger", "2", "copies.zip", "-o", "resultats").returncode == 0
    _, lea, tom = Path("resultats/notes.csv").read_text("utf-8-sig").lower().splitlines()
    assert "martin" in lea and ";20;" in lea
    assert "petit" in tom and ";20;" not in tom
