"""Dans un terminal et dans « python -i », toute erreur est expliquée, une seule fois."""

import os
import shutil
import sys

import pytest
from aides import RACINE, ecrire, lancer, programme

CHARGER = 'load("D A\\n")\n'


@pytest.fixture(autouse=True)
def module_a_cote(seance_neuve):
    shutil.copy(RACINE / "labyrinthe.py", ".")


def python(*arguments, tape="", **variables):
    return lancer(sys.executable, *arguments, input=tape, env=dict(os.environ, **variables))


@pytest.mark.parametrize("options", [[], ["-i"]])
@pytest.mark.parametrize("debut", ["\n", CHARGER])
def test_l_explication_suit_la_derniere_ligne_de_python(options, debut):
    resultat = python(*options, programme(debut + "print(inconnu)\n"))
    de_python, _, suite = resultat.stderr.lower().partition("ligne 3 du programme : ")
    assert de_python.splitlines()[-1].startswith("nameerror: name 'inconnu' is not defined")
    assert suite and "du programme" not in suite
    assert resultat.returncode == (0 if options else 1)


def test_nos_erreurs_ne_sont_pas_expliquees_deux_fois():
    erreurs = python(programme(CHARGER + "tourner_gauche()\navancer()\n")).stderr
    assert erreurs.count("du programme") == 1 and "labyrinthe.py" not in erreurs


def test_chaque_erreur_tapee_dans_la_console_a_son_explication():
    fonction = ecrire("outil.py", "def rater():\n    return inconnu\n")
    tape = f"from labyrinthe import *\nfrom {fonction.stem} import *\nrater()\n6 * 7\nrater()\n"
    assert python("-i", tape=tape).stderr.lower().count("ligne 2 du programme : ") == 2


@pytest.mark.parametrize("avant_l_import", [True, False])
@pytest.mark.parametrize("passe_le_relais", ["", "; ancien(*e)"])
def test_un_excepthook_personnel_fonctionne_toujours(avant_l_import, passe_le_relais):
    sien = "import sys\nancien = sys.excepthook\n"
    sien += f"def crochet(*e): print('vu', e[0].__name__){passe_le_relais}\n"
    sien += "sys.excepthook = crochet\n"
    notre = "import labyrinthe\n"
    debut = sien + notre if avant_l_import else notre + sien
    resultat = python(ecrire("eleve.py", debut + "1 / 0\n"))
    assert resultat.stdout == "vu ZeroDivisionError\n"
    assert resultat.stderr.lower().count("ligne 6 du programme : ") == 1


def test_recharger_le_module_ne_repete_pas_l_explication():
    corps = "import sys\ndel sys.modules['labyrinthe']\nimport labyrinthe\n1 / 0\n"
    assert python(programme(corps)).stderr.lower().count("ligne 5 du programme : ") == 1


@pytest.mark.parametrize("options", [[], ["-i"]])
def test_un_programme_qui_finit_sans_load_recoit_ses_conseils(options):
    assert python(*options, programme("avancer\n")).stderr.count("parenthèses") == 1


@pytest.mark.parametrize("arret", ["raise SystemExit(3)", "raise KeyboardInterrupt"])
def test_un_arret_voulu_n_est_pas_explique(arret):
    assert "du programme" not in python(programme(CHARGER + arret)).stderr


def test_les_outils_ne_sont_pas_pris_pour_un_programme_d_eleve():
    script = ecrire("outil.py", "import labyrinthe_outils.commande\n1 / 0\n")
    erreurs = python(script, PYTHONPATH=str(RACINE)).stderr
    assert erreurs.splitlines()[-1] == "ZeroDivisionError: division by zero"


@pytest.mark.parametrize(
    "panne, message",
    [
        ("ModuleNotFoundError(\"No module named '_tkinter'\")", "tkinter est absent"),
        ("ImportError('DLL load failed')", "ne démarre pas (« DLL load failed »)"),
    ],
)
def test_un_tkinter_absent_n_est_pas_un_tkinter_abime(panne, message):
    ecrire("tkinter.py", f"raise {panne}")
    resultat = python(programme(CHARGER + "fin()\n"), LABYRINTHE_AFFICHAGE="")
    assert message in resultat.stderr and "Sortie non atteinte" in resultat.stdout


def test_dans_un_navigateur_on_ne_conseille_pas_d_installer_tk():
    corps = "import sys\nsys.platform = 'emscripten'\n" + CHARGER + "fin()\n"
    erreurs = python(programme(corps), LABYRINTHE_AFFICHAGE="").stderr
    assert "utilisez un carnet" in erreurs and "python3-tk" not in erreurs


@pytest.mark.fenetre
@pytest.mark.parametrize("script", ["eleve.py", RACINE / "professeur.py"])
def test_un_tcl_abime_n_est_pas_un_ecran_absent(ecran, script):
    programme(CHARGER)
    # Tcl se rabat sur son propre dossier si ce fichier échoue : il faut donc le casser pour de bon.
    abime = ecrire("tcl/init.tcl", "rename source {}\n").parent
    erreurs = python(script, TCL_LIBRARY=str(abime)).stderr
    assert "ne démarre pas" in erreurs and "TCL_LIBRARY" in erreurs
    assert "écran" not in erreurs and "Traceback" not in erreurs
    assert "aucun écran" in python(script, DISPLAY="").stderr
