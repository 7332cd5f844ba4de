"""Ce que pytest prépare pour chaque test, et ce qu'il dit de ceux qu'il ne lance pas.

Un test lent, ou qui demande une grosse installation, porte @pytest.mark.a_part("groupe"). Il n'est
lancé que par « pytest --a-part groupe », commande qui doit figurer dans .ci/run.

Les FICHIERS_LENTS sont dans le groupe « lents », sauf si on les nomme, ou si -k choisit les tests.
"""

import os
import re
import shutil
import subprocess
import sys
from collections import Counter

import pytest
from aides import RACINE
from ecran import attendre

import labyrinthe

# Presque chacun de leurs tests ouvre une fenêtre ou lance des processus.
FICHIERS_LENTS = {
    "test_carnets_kit.py",
    "test_classe.py",
    "test_conseils.py",
    "test_cours.py",
    "test_doutes.py",
    "test_editeur_fenetre.py",
    "test_editeurs.py",
    "test_hotes.py",
    "test_idle.py",
    "test_images_d_ailleurs.py",
    "test_limites.py",
    "test_notes_sures.py",
    "test_pannes.py",
    "test_professeur.py",
    "test_projection.py",
    "test_suggestions.py",
    "test_verificateur.py",
}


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
    with serveur.stdout:
        adresse = ":" + serveur.stdout.readline().decode().strip()
    env = dict(os.environ, DISPLAY=adresse)
    bureau = subprocess.Popen(["openbox"], env=env, stdout=subprocess.DEVNULL, **muet)
    attendre(lambda: subprocess.run(["xdotool", "get_desktop"], env=env, **muet).returncode == 0)
    # La première frappe change de clavier : openbox, qui relit ses raccourcis, manquerait Alt+F4.
    subprocess.run(["xdotool", "key", "shift", "sleep", "0.3"], env=env, check=True)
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
    for test in items:
        fichier = test.path.name
        est_nomme = config.option.keyword or any(fichier in chemin for chemin in config.args)
        if fichier in FICHIERS_LENTS and not groupe_de(test) and (demande or not est_nomme):
            test.add_marker(pytest.mark.a_part("lents"))
    if demande:
        items[:] = [test for test in items if groupe_de(test) == demande]
        return
    for test in items:
        if groupe_de(test):
            test.add_marker(pytest.mark.skip(f"lancé par .ci/run, avec --a-part {groupe_de(test)}"))


def groupes_cites(texte):
    return re.findall(r"--a-part[ =](\w+)", str(texte))


def sautes(rapporteur):
    """Les tests sautés, sauf ceux d'un groupe à part que .ci/run lance bien."""
    groupes = set(groupes_cites((RACINE / ".ci/run").read_text(encoding="utf-8")))
    tests = rapporteur.stats.get("skipped", []) if rapporteur else []
    return [test for test in tests if groupes.isdisjoint(groupes_cites(test.longrepr))]


def pytest_terminal_summary(terminalreporter):
    raisons = Counter(str(test.longrepr[-1]) for test in sautes(terminalreporter))
    for raison, nombre in raisons.items():
        raison = raison.replace("Skipped: ", "")
        message = f"PAS lancé : {raison} ({labyrinthe.compter(nombre, 'test')})."
        terminalreporter.write_line(message, yellow=True)
    tous = terminalreporter.stats.get("skipped", [])
    a_part = Counter(groupe for test in tous for groupe in groupes_cites(test.longrepr))
    for groupe, nombre in a_part.most_common():
        message = f"PAS lancé ici : --a-part {groupe} ({labyrinthe.compter(nombre, 'test')})."
        terminalreporter.write_line(message, yellow=True)


def pytest_sessionfinish(session):
    sys.last_value = None  # sinon, labyrinthe expliquerait en sortant le dernier test manqué
    labyrinthe.veille_actuelle().a_conclu = True  # et donnerait ses conseils sur le dernier fichier
    rapporteur = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("LABYRINTHE_TOUS_LES_TESTS") and sautes(rapporteur):
        rapporteur.write_line("\nÉchec : des tests ont été sautés.", red=True)
        session.exitstatus = 1
