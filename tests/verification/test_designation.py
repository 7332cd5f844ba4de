"""Des numéros du cours, ou des dossiers : ce que désigne la ligne de commande."""

from pathlib import Path

import pytest
from aides import ecrire, outil

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.exercice.cours import COURS, choisir, trouver


def test_le_cours_vient_d_abord_et_dans_son_ordre():
    ecrire("mien/a.txt", "D A")
    assert choisir("10, 2-3,3") == [COURS[1], COURS[2], COURS[9]]
    assert choisir("mien,04,1-1") == [COURS[0], COURS[3], trouver("mien")]


@pytest.mark.parametrize("selection", ["0", "99", "3-1", "1-99", "1,", "", "absent", "1,absent"])
def test_ce_qui_ne_designe_rien_est_refuse(selection):
    pytest.raises(ErreurLabyrinthe, choisir, selection).match("ne désigne aucun exercice")


@pytest.mark.parametrize(
    "nom, numeros", [("12", [12]), ("04", [4]), ("1-2", [1, 2]), ("1,3", [1, 3])]
)
def test_un_dossier_qui_porte_un_numero_fait_poser_la_question(nom, numeros):
    ecrire(f"{nom}/a.txt", "D A")
    du_cours = [COURS[numero - 1] for numero in numeros]
    noms = ",".join(exercice.dossier.name for exercice in du_cours)
    pytest.raises(ErreurLabyrinthe, choisir, nom).match(f"Écrivez {noms} .* ./{nom} ")
    assert choisir(noms) == du_cours
    assert [exercice.dossier for exercice in choisir(f"./{nom}")] == [Path.cwd() / nom]


@pytest.mark.parametrize(
    "ligne", ["corriger 12 classe -o r", "verifier 12 classe/a.py", "kit k.zip --exercices 1,12"]
)
def test_chaque_commande_pose_la_question(ligne):
    ecrire("12/a.txt", "D A")
    ecrire("classe/a.py", "")
    fait = outil(*ligne.split())
    assert fait.returncode == 2 and "./12 pour votre dossier" in fait.stderr


def test_un_dossier_qui_n_est_pas_un_exercice_ne_gene_pas():
    ecrire("4/eleve_a.py", "")
    ecrire("2026/a.txt", "D A")
    assert choisir("4") == [COURS[3]] and choisir("2026")[0].titre == "2026"
