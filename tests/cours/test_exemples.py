"""Les exemples tournent sur place, sans rien installer, depuis un autre dossier."""

import shutil

import pytest
from aides import EXEMPLES, RACINE, programme, python_nu

ATTENDUS = {
    "sortir_laby.py": "747 pas (plus court chemin : 493)",
    "main_gauche.py": "64 pas (plus court chemin : 42)",
    "en_largeur.py": "24 pas (plus court chemin : 24)",
    "en_profondeur.py": "36 pas (plus court chemin : 24)",
    "course.py": "en_profondeur : 37 cases coloriées.",
    "recursif.py": "Sortie trouvée : True",
    "moins_cher.py": "coût 30 (coût minimal : 30)",
    "immeuble.py": "coût 34 (coût minimal : 34)",
    "ilot.py": "tourne en rond",
    "petit_poucet.py": "Sortie atteinte",
}
SIGNES_AU_PROJECTEUR = 39  # ce que loge une ligne du panneau du programme, en 1024 × 768


@pytest.mark.parametrize("nom", sorted({f.name for f in EXEMPLES.glob("*.py")} - {"labyrinthe.py"}))
def test_exemple(nom):
    resultat = python_nu(EXEMPLES / nom)
    assert ATTENDUS[nom] in resultat.stdout + resultat.stderr
    assert (resultat.stderr == "") == (nom != "ilot.py")


@pytest.mark.parametrize(
    "nom", ["en_largeur.py", "en_profondeur.py", "ilot.py", "petit_poucet.py", "recursif.py"]
)
def test_aucune_ligne_n_est_coupee_au_projecteur(nom):
    lignes = (EXEMPLES / nom).read_text(encoding="utf-8").splitlines()
    assert [ligne for ligne in lignes if len(ligne) > SIGNES_AU_PROJECTEUR] == []


def test_la_demonstration_sort():
    assert "Sortie atteinte" in python_nu(RACINE / "labyrinthe.py").stdout


def test_le_relais_copie_ailleurs_le_dit():
    script = programme("", "a/b/eleve.py")
    shutil.copy(EXEMPLES / "labyrinthe.py", script.parent)
    assert "n'est qu'un relais" in python_nu(script).stderr
