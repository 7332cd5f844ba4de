"""Un script que l'on vérifie ne touche qu'à son dossier jetable."""

import sys
from pathlib import Path

import pytest
from aides import ecrire
from copies import marcheur
from verdicts import COULOIR, exercice_de, juger

SORTIR = "\nwhile not est_A(): avancer()"


@pytest.fixture
def precieux(monkeypatch, tmp_path):
    ecrire("mien/un.txt", COULOIR)
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path / "maison"))
    return ecrire("maison/solution.txt", "à moi")


def essayer(corps):
    return juger("mien", marcheur(f"import os, pathlib, shutil, tempfile\n{corps}{SORTIR}"))


ACCIDENTS = [
    "open(os.path.expanduser('~/solution.txt'), 'w').write('x')",
    "(pathlib.Path.home() / 'solution.txt').write_text('x')",
    "open('../../x', 'a')",
    "open('a', 'w').close(); shutil.copy('a', os.path.expanduser('~/solution.txt'))",
    "open('a', 'w').close(); os.replace('a', os.path.expanduser('~/solution.txt'))",
    "os.remove(os.path.expanduser('~/solution.txt'))",
    "shutil.rmtree(os.path.expanduser('~'))",
]
if sys.version_info >= (3, 8):  # avant, seul le dossier personnel est à l'abri
    ACCIDENTS += ["open({chemin!r}, 'r+').write('x')", "os.chdir({dossier!r}); os.mkdir('x')"]


@pytest.mark.parametrize("accident", ACCIDENTS)
def test_les_fichiers_du_professeur_restent_intacts(precieux, accident):
    verdict = essayer(accident.format(chemin=str(precieux), dossier=str(precieux.parent)))
    assert precieux.read_text(encoding="utf-8") == "à moi"
    assert list(precieux.parent.iterdir()) == [precieux] and not list(Path().rglob("x"))
    if sys.version_info >= (3, 8):
        assert verdict.faute.ligne == 4 and "hors de son dossier" in verdict.faute.constat


def test_une_fonction_venue_d_un_sous_dossier_est_gardee_aussi(precieux):
    plan = exercice_de("fonction = f", "def f(laby): return 1")
    vider = "open(os.path.expanduser('~/solution.txt'), 'w').close()"
    ecrire("eleve/outils/sol.py", f"import os\ndef f(laby):\n    {vider}\n    return 1")
    assert juger(plan, "from outils.sol import f").reussi == (sys.version_info < (3, 8))
    assert precieux.read_text(encoding="utf-8") == "à moi"


def test_une_commande_du_systeme_ne_fait_rien(precieux):
    assert essayer(f"os.system(command={f'echo x > {precieux}'!r})").reussi
    assert precieux.read_text(encoding="utf-8") == "à moi"


def test_un_fil_lance_par_le_script_est_garde_aussi(precieux):
    verdict = essayer(
        "import threading\ndef ecrire(): open(os.path.expanduser('~/solution.txt'), 'w').close()\n"
        "fil = threading.Thread(target=ecrire); fil.start(); fil.join()"
    )
    assert verdict.reussi and precieux.read_text(encoding="utf-8") == "à moi"


def test_il_ecrit_chez_lui_et_lit_partout(precieux):
    assert essayer(
        f"assert open({str(precieux)!r}, encoding='utf-8').read()\n"
        "os.makedirs('a/b'); open('a/b/c', 'w').close(); os.rename('a', 'd'); shutil.rmtree('d')\n"
        "tempfile.TemporaryFile().close(); open(os.devnull, 'w').close()"
    ).reussi
