"""Ce qui ne se voit que sous Windows. .ci/windows lance ces tests sous Wine."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from aides import RACINE, ecrire, lancer, outil, python_nu
from copies import modele

pytestmark = pytest.mark.a_part("windows")


def dossier_du_kit(numero):
    assert outil("kit", "kit élèves.zip", "--exercices", numero).returncode == 0
    shutil.unpack_archive("kit élèves.zip", "Mes documents (1ère)")
    (dossier,) = filter(Path.is_dir, Path("Mes documents (1ère)").resolve().iterdir())
    return dossier


@pytest.fixture
def verificateur():
    return dossier_du_kit(2) / "verifier.py"


def dans_une_console_neuve(*commande):
    """Ce que montre la console, et si la commande y a attendu la touche Entrée."""
    pilote = RACINE / "tests" / "outillage" / "console_windows.py"
    subprocess.run(
        [sys.executable, str(pilote), "releve.json", *map(str, commande)],
        creationflags=subprocess.CREATE_NEW_CONSOLE,
        check=True,
        timeout=300,
    )
    releve = json.loads(Path("releve.json").read_text())
    return releve["ecran"], releve["attend"]


def test_un_double_clic_laisse_lire_le_verdict(verificateur):
    ecran, attend = dans_une_console_neuve(sys.executable, verificateur)
    assert "pas encore réussi" in ecran and attend


def test_un_double_clic_dans_le_zip_laisse_lire_le_conseil(verificateur):
    """L'explorateur n'extrait alors que ce fichier, dans un dossier qui porte le nom du zip."""
    seul = ecrire("Temp1_kit.zip/verifier.py", verificateur.read_text(encoding="utf-8"))
    ecran, attend = dans_une_console_neuve(sys.executable, seul)
    assert "extrait tout le zip" in ecran and attend


def test_dans_un_terminal_ouvert_rien_n_attend(verificateur):
    ecran, attend = dans_une_console_neuve("cmd", "/c", "call", sys.executable, verificateur)
    assert "pas encore réussi" in ecran and not attend


@pytest.mark.parametrize(
    "hote",
    [
        "print(subprocess.check_output([sys.executable, sys.argv[1]], encoding='utf-8'))",
        "sys.stdin = open('CONIN$'); runpy.run_path(sys.argv[1], run_name='__main__')",
    ],
    ids=["tuyau", "editeur qui remplace l'entree"],
)
def test_sous_un_autre_programme_rien_n_attend(verificateur, hote):
    programme = f"import runpy, subprocess, sys; {hote}"
    ecran, attend = dans_une_console_neuve(sys.executable, "-c", programme, verificateur)
    assert "pas encore réussi" in ecran and "Appuyez" not in ecran and not attend


def test_le_kit_verifie_un_script_du_bloc_notes(verificateur, monkeypatch):
    """Le script est en UTF-8 avec sa marque, et la sortie d'un tuyau en cp1252."""
    monkeypatch.delenv("PYTHONIOENCODING")
    script = f"# côté élève\n{modele(2)}".replace("\n", "\r\n")
    ecrire(verificateur.with_name("sortir_laby.py"), script, "utf-8-sig")
    sortie = subprocess.check_output([sys.executable, "-S", str(verificateur)], timeout=300)
    assert "Exercice réussi." in sortie.decode("cp1252")


def test_le_kit_verifie_des_images():
    dossier = dossier_du_kit(11)
    assert "pip install" in python_nu(dossier / "verifier.py").stderr
    ecrire(dossier / "souris.py", modele(11))
    assert "Exercice réussi." in lancer(sys.executable, dossier / "verifier.py").stdout


def test_windows_accepte_le_job_et_ses_limites():
    """Le vérificateur se passerait sans rien dire d'un job refusé."""
    programme = (
        "from labyrinthe_outils.execution.job_windows import entrer_dans_un_job\n"
        "entrer_dans_un_job(2 ** 30)"
    )
    resultat = lancer(sys.executable, "-c", programme, env=dict(os.environ, PYTHONPATH=str(RACINE)))
    assert (resultat.returncode, resultat.stderr) == (0, "")


def test_un_fichier_ouvert_ailleurs_n_est_pas_perdu():
    with ecrire("mon laby.txt", "ancien").open() as ouvert:
        resultat = outil("generer", 3, 3, "-o", "mon laby.txt", "--force")
        assert resultat.returncode == 2 and "Fermez ce fichier" in resultat.stderr
        assert ouvert.read() == "ancien"
