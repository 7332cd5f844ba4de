"""L'ordre dans lequel on enseigne le cours, et ses trois années."""

import re

import pytest
from aides import RACINE, ecrire

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.exercice.cours import COURS, PROGRESSION, choisir

ANNEES = {
    "seconde": [1, 2, 12, 13, 14, 3, 24, 25],
    "premiere": [4, 26, 15, 27, 16, 17, 18],
    "terminale": [5, 28, 19, 20, 21, 22, 6, 7, 23, 8, 9, 29, 10, 11],
}


def numeros(exercices):
    return [exercice.numero for exercice in exercices]


def test_la_page_du_cours_et_les_cles_suivent_le_meme_ordre():
    page = (RACINE / "exercices/README.md").read_text(encoding="utf-8")
    dossiers = [exercice.dossier.name for exercice in PROGRESSION]
    assert re.findall(r"\]\((\w+)/README", page) == dossiers and len(dossiers) == len(COURS)
    assert [exercice.suivant for exercice in PROGRESSION] == [*dossiers[1:], ""]


def test_les_trois_annees_font_tout_le_cours():
    assert {annee: numeros(choisir(annee)) for annee in ANNEES} == ANNEES
    assert choisir("Terminale, Première,seconde") == list(PROGRESSION)
    assert numeros(choisir("4,seconde")) == [*ANNEES["seconde"], 4]


def test_un_dossier_qui_porte_le_nom_d_une_annee():
    ecrire("seconde/copie.py", "")
    assert numeros(choisir("seconde")) == ANNEES["seconde"]
    ecrire("seconde/couloir.txt", "D_A\n")
    pytest.raises(ErreurLabyrinthe, choisir, "seconde").match("./seconde pour votre dossier")
    assert [exercice.titre for exercice in choisir("./seconde")] == ["seconde"]
