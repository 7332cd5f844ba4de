"""Un script a peu de mémoire, et rien de ce qu'il lance ne survit à sa vérification."""

import ctypes
import os
import socket
import subprocess
import sys

import pytest
from aides import MAIN_DROITE, RACINE, ecrire, outil
from copies import marcheur

PATIENCE = 120  # en secondes
SOUS_WINE = os.name == "nt" and hasattr(ctypes.WinDLL("ntdll"), "wine_get_version")

# Le témoin appelle le test, prévient le script, puis garde la ligne tant qu'il vit.
TEMOIN = """\
import socket
ligne = socket.create_connection(("127.0.0.1", {port}))
print("en ligne", flush=True)
ligne.recv(1)
"""
LANCER_LE_TEMOIN = """\
import os, subprocess, sys
if not hasattr(subprocess, "temoin_lance"):
    subprocess.temoin_lance = True
    subprocess.Popen([sys.executable, "-c", {temoin!r}], stdout=subprocess.PIPE).stdout.readline()
"""


@pytest.fixture
def standard():
    with socket.socket() as prise:
        prise.bind(("127.0.0.1", 0))
        prise.listen()
        prise.settimeout(PATIENCE)
        yield prise


def script_avec_temoin(standard, suite):
    temoin = TEMOIN.format(port=standard.getsockname()[1])
    debut = LANCER_LE_TEMOIN.format(temoin=temoin)
    return ecrire("sortir_laby.py", marcheur(debut + suite))


def a_raccroche(ligne):
    with ligne:
        ligne.settimeout(PATIENCE)
        try:
            return ligne.recv(1) == b""
        except ConnectionError:
            return True


@pytest.mark.parametrize(
    "suite, code", [(MAIN_DROITE, 0), ("os.abort()", 1)], ids=["fin normale", "mort brutale"]
)
def test_un_processus_du_script_s_arrete_avec_la_verification(standard, suite, code):
    resultat = outil("verifier", 4, script_avec_temoin(standard, suite))
    assert resultat.returncode == code, resultat.stdout + resultat.stderr
    ligne, _ = standard.accept()
    assert a_raccroche(ligne)


def test_il_s_arrete_aussi_quand_le_verificateur_est_tue(standard):
    script = script_avec_temoin(standard, "while True:\n    pass")
    with subprocess.Popen(
        [sys.executable, "-m", "labyrinthe_outils", "verifier", "4", str(script)],
        env=dict(os.environ, PYTHONPATH=str(RACINE), TMPDIR=os.getcwd()),
        stdout=subprocess.DEVNULL,
    ) as verificateur:
        ligne, _ = standard.accept()
        verificateur.kill()
    assert a_raccroche(ligne)


@pytest.mark.xfail(SOUS_WINE, reason="Wine accepte la limite, sans l'appliquer", strict=True)
@pytest.mark.skipif(sys.platform == "darwin", reason="macOS ne limite pas la mémoire")
def test_un_script_n_obtient_pas_plus_d_un_gigaoctet():
    corps = "bytes(1_100_000_000)\nraise ValueError('tout obtenu')"
    verdict = outil("verifier", 1, ecrire("sortir_laby.py", corps)).stdout
    assert "mémoire" in verdict and "tout obtenu" not in verdict
