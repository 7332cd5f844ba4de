"""Ce que pytest prépare pour chaque test, et ce qu'il dit de ceux qu'il ne lance pas.

Un test lent, ou qui demande une grosse installation, porte @pytest.mark.a_part("groupe"). Il n'est
lancé que par « pytest --a-part groupe », commande qui doit figurer dans .ci/run.
"""

import os
import re
import shutil
import subprocess
import sys

import pytest
from aides import RACINE
from ecran import attendre

import labyrinthe


def vient_de(module, dossier):
    """Vrai pour un module, ou un paquet, écrit dans ce dossier."""
    attributs = getattr(sys.modules[module], "__dict__", {})
    chemins = [attributs.get("__file__"), *(attributs.get("__path__") or ())]
    return any(str(chemin).startswith(str(dossier)) for chemin in chemins)


@pytest.fixture(autouse=True)
def seance_neuve(monkeypatch, tmp_path):
    """Chaque test part d'un module neuf, sans fenêtre, dans un dossier vide."""
    monkeypatch.setenv("LABYRINTHE_AFFICHAGE", "texte")
    monkeypatch.setenv("PYTHONIOENCODING", "utf-8")
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / ".config"))
    labyrinthe.seance.recommencer(labyrinthe.Regie())
    monkeypatch.chdir(tmp_path)
    modules = set(sys.modules)
    yield
    for nom in [nom for nom in sys.modules if nom not in modules and vient_de(nom, tmp_path)]:
        del sys.modules[nom]


@pytest.fixture(scope="session")
def ecran_virtuel():
    absents = [outil for outil in ("Xvfb", "openbox", "xdotool") if not shutil.which(outil)]
    if absents:
        pytest.skip("tests de la fenêtre : il manque " + ", ".join(absents))
    pytest.importorskip("tkinter")
    muet = {"stderr": subprocess.DEVNULL}
    # Avec -r, une touche que xdotool tarde à relâcher ne se répète pas.
    options = "-displayfd 1 -screen 0 1920x1080x24 -nolisten tcp -noreset -r".split()
    serveur = subprocess.Popen(["Xvfb", *options], stdout=subprocess.PIPE, **muet)
    adresse = ":" + serveur.stdout.readline().decode().strip()
    env = dict(os.environ, DISPLAY=adresse)
    bureau = subprocess.Popen(["openbox"], env=env, stdout=subprocess.DEVNULL, **muet)
    attendre(lambda: subprocess.run(["xdotool", "get_desktop"], env=env, **muet).returncode == 0)
    yield adresse
    for processus in (bureau, serveur):
        processus.terminate()
        processus.wait()


@pytest.fixture
def ecran(seance_neuve, ecran_virtuel, monkeypatch, tmp_path):
    """Un écran, et dans le dossier de travail ce qu'y place une élève."""
    monkeypatch.setenv("DISPLAY", ecran_virtuel)
    monkeypatch.delenv("LABYRINTHE_AFFICHAGE")
    for fichier in [RACINE / "labyrinthe.py", *(RACINE / "exemples").glob("*.txt")]:
        shutil.copy(fichier, tmp_path)


def pytest_addoption(parser):
    parser.addoption("--a-part", metavar="GROUPE", help="ne lance que ce groupe de tests à part")


def groupe_de(test):
    marque = test.get_closest_marker("a_part")
    return marque.args[0] if marque else None


def pytest_collection_modifyitems(config, items):
    demande = config.getoption("--a-part")
    if demande:
        items[:] = [test for test in items if groupe_de(test) == demande]
        return
    for test in items:
        if groupe_de(test):
            test.add_marker(pytest.mark.skip(f"lancé par .ci/run, avec --a-part {groupe_de(test)}"))


def sautes(rapporteur):
    """Les tests sautés, sauf ceux d'un groupe à part que .ci/run lance bien."""
    motif = r"--a-part[ =](\w+)"
    groupes = set(re.findall(motif, (RACINE / ".ci/run").read_text(encoding="utf-8")))
    tests = rapporteur.stats.get("skipped", []) if rapporteur else []
    return [test for test in tests if not groupes & set(re.findall(motif, str(test.longrepr)))]


def pytest_terminal_summary(terminalreporter):
    fenetre = [test for test in sautes(terminalreporter) if "fenetre" in test.keywords]
    if fenetre:
        message = f"{len(fenetre)} tests de la fenêtre n'ont PAS été lancés : ils demandent "
        terminalreporter.write_line(message + "Linux, Xvfb, openbox et xdotool.", yellow=True)
    a_part = [t for t in terminalreporter.stats.get("skipped", []) if "a_part" in t.keywords]
    if a_part:
        message = f"{len(a_part)} tests à part n'ont PAS été lancés ici : voyez .ci/run."
        terminalreporter.write_line(message, yellow=True)


def pytest_sessionfinish(session):
    sys.last_value = None  # sinon, labyrinthe expliquerait en sortant le dernier test manqué
    rapporteur = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("LABYRINTHE_TOUS_LES_TESTS") and sautes(rapporteur):
        rapporteur.write_line("\nÉchec : des tests ont été sautés.", red=True)
        session.exitstatus = 1
