"""Ce que lit une élève seule devant son erreur."""

import os
import random
import shutil
import sys

import pytest
from aides import EXEMPLES, MAIN_DROITE, RACINE, ecrire, programme, python_nu

import labyrinthe
from labyrinthe import *

CHARGER = 'load("D A\\n")\n'


@pytest.fixture(autouse=True)
def module_copie(seance_neuve):
    shutil.copy(RACINE / "labyrinthe.py", ".")


@pytest.mark.parametrize(
    "corps, message",
    [
        (
            CHARGER + "for i in range(9): avancer()",
            "avancer() : il y a un mur devant le marcheur (case (0, 2), vers l'est)",
        ),
        ('load("D<A\\n")\navancer()', "un sens unique"),
        (CHARGER + "monter()", "Testez peut_monter()"),
        ("\navancer()", "Appelez d'abord load("),
        ('\nload("mon_laby.txt")', 'Vouliez-vous dire "mon_laby.txt.txt"'),
        ('\nload("zzz.txt")', "introuvable (cherché dans "),
        ('\nload("C:\\nsi\\test.txt")', "remplacez les \\ par des /"),
        ("\nload(3)", "n'est pas un nom de fichier"),
        ("\nload()", "Écrivez load(source, mur=…"),
        ('\nload("D A\\n", mur=1.5)', "entre guillemets"),
        ('\nLabyrinthe("mon_laby.txt")', "Labyrinthe.lire("),
        ("\nspeed(0)", "de 1 à 100, et non 0"),
        ('\nspeed("50")', "sans guillemets"),
        ("\nlimite(0)", "au moins 1"),
        ("\naleatoire(3, 3, boucles=5)", "le maximum est 4"),
        (CHARGER + "avancer(3)", "une boucle for"),
        (CHARGER + "while not mur_devant(): pass", "limite(10000000)"),
        (CHARGER + 'colorier((0, 1), "red")', "parmi rouge"),
        (CHARGER + 'colorier((5, 1), "rouge")', "hors du labyrinthe"),
        (CHARGER + "suivre((0, 1))", "est une seule case"),
        (CHARGER + "suivre(None)", "n'est pas un chemin"),
    ],
)
def test_le_message_nomme_la_cause_et_la_ligne(corps, message):
    ecrire("mon_laby.txt.txt", "DA")
    resultat = python_nu(programme(corps))
    assert resultat.returncode == 1
    assert message in resultat.stderr and ": ligne 3 du programme, " in resultat.stderr
    assert resultat.stderr.count("Traceback") == 1
    assert resultat.stderr.count('labyrinthe.py", line') <= (sys.version_info < (3, 11))


def test_une_sortie_inaccessible_n_est_qu_un_avertissement(capsys):
    load("D*A\n")
    assert "aucun chemin" in capsys.readouterr().err and mur_devant()


def test_importer_n_ouvre_rien():
    resultat = python_nu(programme("import sys\nprint('tkinter' in sys.modules)"))
    assert (resultat.stdout, resultat.stderr) == ("False\n", "")


@pytest.mark.parametrize("manque", ["tkinter"] + ["écran"] * sys.platform.startswith("linux"))
def test_sans_fenetre_un_seul_avis_puis_le_texte(manque):
    debut = "import sys\nsys.modules['tkinter'] = None\n" if manque == "tkinter" else ""
    env = {c: v for c, v in os.environ.items() if c not in ("DISPLAY", "LABYRINTHE_AFFICHAGE")}
    corps = debut + "speed(1)\n" + CHARGER * 2 + "avancer()\nfin()"
    resultat = python_nu(programme(corps), env=env)
    assert resultat.stderr.count("\n") == 1 and manque in resultat.stderr
    assert resultat.stdout.startswith("D.A\nSortie non atteinte")


def test_le_module_survit_sans_console_ou_avec_une_console_ascii():
    corps = (
        "import sys\nload('D*A\\n')\nfin()\nsys.stdout = sys.stderr = None\nload('D*A\\n')\nfin()"
    )
    resultat = python_nu(programme(corps), env=dict(os.environ, PYTHONIOENCODING="ascii"))
    assert resultat.returncode == 0 and "apr?s 0 pas" in resultat.stdout


@pytest.mark.parametrize(
    "source, conseil",
    [
        ("while not est_A:\n    avancer()", "ligne 1 du programme : il manque les parenthèses"),
        ("if True and mur_devant:\n    pass", "Écrivez mur_devant()"),
        ("if mur_devant == False:\n    pass", "Écrivez mur_devant()"),
        ("\navancer", "ligne 2 du programme : il manque"),
        ("from random import *\navance()", "Vouliez-vous dire avancer()"),
        ("def marche():\n    avancer()\nmarche", "Écrivez marche()"),
        ("tourne_a_gauche()", "Vouliez-vous dire tourner_gauche()"),
        ("while not fin:\n    avancer()", "fin est une commande"),
        ("est_a()", "Vouliez-vous dire est_A()"),
        ("fin = False\nfin()", "la variable fin remplace"),
        ("debut, fin = 0, 9\nfin()", "la variable fin remplace"),
        ("def f():\n    fin()\nfin = False\nf()", "ligne 3 du programme : la variable fin"),
        ("def f():\n    position = position()", "la variable position remplace"),
        ("while True:\n    position = position()", "la variable position remplace"),
    ],
)
def test_une_etourderie_donne_un_conseil(source, conseil):
    (seul,) = labyrinthe.seance.regie.conseiller.examiner(source)
    assert conseil in seul


@pytest.mark.parametrize(
    "source",
    [
        MAIN_DROITE,
        "for geste in [avancer, tourner_gauche]:\n    geste()",
        "def f(geste=None):\n    (geste or avancer)()\n    if geste == avancer: pass",
        "def avance():\n    avancer()\navance()",
        "from labyrinthe import avancer as avance\navance()",
        "from mes_outils import *\navance()",
        "def f():\n    fin = False\n    while not fin:\n        fin = est_A()\nf()\nfin()",
        "def f(fin):\n    if fin: pass",
        "fin = False\nwhile not fin:\n    fin = est_A()",
        "avancer = espionner(avancer)\navancer()",
        "position = position()\nprint(position)",
        "if avancer in gestes: pass",
        "while rien_devant() and not fini(): pass",  # Python le dira ; aucun nom n'est à proposer
    ],
)
def test_sans_etourderie_certaine_il_n_y_a_aucun_conseil(source):
    assert labyrinthe.seance.regie.conseiller.examiner(source) == []


def test_un_conseil_est_donne_une_fois_et_n_arrete_rien():
    resultat = python_nu(programme(CHARGER * 2 + "avancer\nfin()"))
    assert resultat.returncode == 0 and resultat.stderr.count("ligne 4 du programme") == 1


@pytest.mark.parametrize("corps", [MAIN_DROITE, "while True: tourner_gauche()"])
def test_tourner_en_rond_est_signale_une_fois(corps, capsys):
    limite(5000)
    load(EXEMPLES / "ilot.txt")
    pytest.raises(ErreurBoucle, exec, corps, globals())
    assert capsys.readouterr().err.count("tourne en rond") == 1


def test_ni_un_long_trajet_ni_le_hasard_ne_tournent_en_rond(capsys):
    hasard = random.Random(0)
    load(aleatoire(40, 40, graine=1))
    exec(MAIN_DROITE)
    load("D_*A\n")
    for _ in range(5000):
        hasard.choice([tourner_gauche, tourner_droite])()
    assert "tourne en rond" not in capsys.readouterr().err


@pytest.mark.parametrize("corps, avis", [("pass", 1), ("colorier((0, 0), 'bleu')", 0)])
def test_une_boucle_qui_ne_fait_que_questionner_est_signalee(corps, avis, capsys):
    load("D A\n")
    exec(f"for tour in range(20_000):\n    if not est_A(): {corps}")
    assert capsys.readouterr().err.count("sans le faire bouger") == avis


def test_python_ne_propose_pas_le_capteur_contraire():
    resultat = python_nu(ecrire("a.py", "from labyrinthe import *\nif libre_a_droite: pass"))
    assert "« libre_a_droite » est inconnu" in resultat.stderr
    assert "mur_a_droite" not in resultat.stderr


def test_un_mur_deja_teste_n_est_pas_a_tester():
    load("D*A\n")
    assert mur_devant()
    pytest.raises(ErreurMur, avancer).match("vient de répondre True")
