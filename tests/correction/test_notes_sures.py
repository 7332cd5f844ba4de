"""Une copie est notée avec ses modules, sous son nom ; et les notes du professeur sont gardées."""

from pathlib import Path

import pytest
from aides import ecrire, outil
from classes import corriger, notes, sur_20
from copies import marcheur, modele

A_EXAMINER = ""
MARCHE = "avancer(); avancer(); tourner_droite(); avancer(); avancer(); tourner_gauche()\n"
FINIR = "avancer(); avancer()\n"
RECOPIE = MARCHE * 4 + FINIR
IMPORT = "from labyrinthe import *\n"


def test_un_module_range_dans_un_dossier_est_relu_a_chaque_essai():
    for nom in "ab":
        ecrire(f"mien/{nom}.txt", "****\n*DA*\n****\n")
    fichiers = {
        "A/sortir_laby.py": marcheur("from outils import etat\netat.pas.pop()\navancer()"),
        "A/outils/etat.py": "pas = [1]",
    }
    corriger(fichiers, "mien")
    assert sur_20() == {"A": "20"}


def test_un_paquet_de_l_eleve_garde_son_init():
    ecrire("mien/a.txt", "****\n*DA*\n****\n")
    fichiers = {
        "A/sortir_laby.py": marcheur("from outils import sortir\nsortir()"),
        "A/outils/__init__.py": IMPORT + "def sortir():\n    avancer()",
    }
    corriger(fichiers, "mien")
    assert sur_20() == {"A": "20"}


@pytest.mark.parametrize(
    "dossier, eleves",
    [
        ("Groupe Durand", {"lea": "20", "tom": "12"}),
        ("Mme Durand", {"Mme Durand": A_EXAMINER}),
    ],
)
def test_le_dossier_d_un_professeur_ne_passe_pas_pour_un_eleve(dossier, eleves):
    fichiers = {f"{dossier}/lea.py": modele(1), f"{dossier}/tom.py": marcheur(RECOPIE)}
    corriger({**fichiers, "Zoé.py": ""}, 1)
    assert sur_20() == {**eleves, "Zoé": A_EXAMINER}


def test_force_garde_sous_un_autre_nom_des_notes_modifiees_a_la_main():
    corriger({"Léa.py": ""}, 1, sortie="classe")
    assert corriger({}, 1, sortie="classe").notes_gardees is None
    Path("classe/notes.csv").write_bytes(b"L\xe9a;15")
    corriger({}, 1, sortie="classe")
    Path("classe/notes.csv").write_bytes(b"L\xe9a;16")
    fait = outil("corriger", 1, "classe", "-o", "classe", "--force")
    assert fait.returncode == 0 and "notes_gardees (2).csv" in fait.stdout
    assert Path("classe/notes_gardees.csv").read_bytes() == b"L\xe9a;15"
    assert Path("classe/notes_gardees (2).csv").read_bytes() == b"L\xe9a;16"
    assert list(notes("classe")) == ["Léa"]


def test_un_script_juste_a_vingt_sous_le_nom_d_un_module_de_python():
    source = modele(20, "from collections import deque", "from queue import deque")
    corriger({"A/queue.py": source, "B/random.py": "import random\nrandom.random()\n" + source}, 20)
    assert sur_20() == {"A": "20", "B": "20"}
