"""Ce qui ressemble à un 0, ou à un seul élève, et n'en est pas un."""

import zipfile
from pathlib import Path

import pytest
from aides import RACINE, ecrire, outil
from classes import JUSTE, carnet, corriger, depart, notes, sur_20
from copies import marcheur, modele

from labyrinthe_outils.distribution import kit
from labyrinthe_outils.exercice.cours import choisir
from labyrinthe_outils.verification.rejeu import PROGRAMME as PROGRAMME_DE_REJEU

MODULE = (RACINE / "labyrinthe.py").read_text(encoding="utf-8")
A_EXAMINER = ""


@pytest.mark.a_part("lents")
@pytest.mark.parametrize(
    "bon, autres, attendu",
    [
        (
            "2nde A/Léa Martin.py",
            ["2nde A/Tom Petit.py", "2nde B/Zoé Roux.py", "2nde B/Ali Ben.py"],
            {"Léa Martin": "20", "Tom Petit": "0", "Zoé Roux": "0", "Ali Ben": "0"},
        ),
        (
            "Lundi/Léa Martin.py",
            ["Lundi/Tom Petit/tp.py", "Zoé Roux.py"],
            {"Léa Martin": "20", "Tom Petit": "0", "Zoé Roux": "0"},
        ),
        ("TP4/01.py", ["TP4/02.py", "TP4/03.py"], {"'01": "20", "'02": "0", "'03": "0"}),
        (
            "Lundi/Léa Martin.py",
            ["Lundi/Tom Petit.pdf", "Zoé.py"],
            {"Léa Martin": "20", "Tom Petit": A_EXAMINER, "Zoé": "0"},
        ),
        ("TP4/01.py", ["TP4/02.py", "Zoé.py"], {"TP4": A_EXAMINER, "Zoé": "0"}),
        ("TP4/copie1.py", ["TP4/copie2.py"], {"copie1": "20", "copie2": "0"}),
        ("Lundi/lea/tp.py", ["Lundi/tom/tp.py", "Zoé.py"], {"Lundi": A_EXAMINER, "Zoé": "0"}),
        (
            "Mme Durand/Léa Martin.py",
            ["Mme Durand/Tom Petit.py", "Zoé.py"],
            {"Mme Durand": A_EXAMINER, "Zoé": "0"},
        ),
        ("Léa/essai2.py", ["Léa/essai1.py", "Zoé.py"], {"Léa": A_EXAMINER, "Zoé": "0"}),
        ("Léa/essai.py", ["Léa/sortir_laby.py", "Zoé.py"], {"Léa": "20", "Zoé": "0"}),
    ],
)
def test_plusieurs_eleves_ne_partagent_jamais_une_note(bon, autres, attendu):
    corriger({bon: modele(1), **dict.fromkeys(autres, depart(1))}, 1)
    assert sur_20() == attendu


def test_le_programme_de_depart_ne_cache_aucun_travail():
    a_cote = {
        "A/exo3.py": "# témoin\n" + modele(3),
        "B/capture.png": "PNG",
        "C/labyrinthe.py": MODULE + modele(1),
        "D/labyrinthe.py": modele(1),
        "E/labyrinthe.py": MODULE.replace("\n", "\r\n"),
    }
    departs = {f"{eleve}/sortir_laby.py": depart(1) for eleve in "ABCDE"}
    moodle = {
        "F_1_assignsubmission_file_/sortir_laby.py": depart(1),
        "F_1_assignsubmission_onlinetext_/texteenligne.html": modele(1),
    }
    corriger({**departs, **a_cote, **moodle, "G.py": MODULE + modele(1)}, 1)
    assert sur_20() == {**dict.fromkeys("ABCG", A_EXAMINER), "D": "20", "E": "0", "F": "20"}
    assert (
        "témoin" in Path("resultats/rapport.html").read_text(encoding="utf-8")
        and "capture.png" in notes()["B"]["Commentaire"]
    )


def test_dans_un_trimestre_le_kit_intact_a_zero_mais_pas_un_script_mal_range(tmp_path):
    kit.fabriquer(choisir("1-2"), tmp_path / "kit.zip")
    for eleve in "AB":
        with zipfile.ZipFile(tmp_path / "kit.zip") as fichiers:
            fichiers.extractall(f"classe/{eleve}")
        ecrire(f"classe/{eleve}/01_premiers_pas/sortir_laby.py", modele(1))
    ecrire("classe/B/01_premiers_pas/couloir.py", modele(2))
    assert outil("corriger", "1-2", "classe", "-o", "resultats").returncode == 0
    lignes = [list(ligne.values())[:3] for ligne in notes().values()]
    assert lignes == [["A", "20", "0"], ["B", "20", A_EXAMINER]]


def test_un_echec_qui_vient_peut_etre_de_nous_n_a_pas_de_note():
    juste = modele(1)
    brouillon = marcheur("for i in range(9):\n    avancer()")
    douteux = {
        "vitesse.py": "v = int(input())\n" + juste,
        "oui.py": "if input('Lancer ? ') != 'o':\n    exit()\n" + juste,
        "en_route.py": modele(1, "avancer()\n\nfin()", "int(input())\navancer()\nfin()"),
        "dialogue.py": "from tkinter.simpledialog import *\naskinteger('v', 'v') + 1\n" + juste,
        "tortue.py": "import turtle\nx, y = turtle.position()\n" + juste,
        "importe/sortir_laby.py": "import reglages\n" + juste,
        "importe/reglages.py": "v = int(input())",
        "dessine/sortir_laby.py": "import decor\n" + juste,
        "dessine/decor.py": "import turtle\nx, y = turtle.position()",
        "avant.ipynb": carnet(brouillon, juste),
        "mal_importe.ipynb": carnet("from math import racine", juste),
    }
    autres = {
        "liste.py": "from tkinter import *\nListbox(Tk())\n" + juste,
        "pause.py": "input('Entrée')\n" + depart(1),
    }
    corriger({**douteux, **autres}, 1)
    notees = {eleve: note for eleve, note in sur_20().items() if note != A_EXAMINER}
    assert len(notes()) == 11 and notees == {"liste": "20"}


@pytest.mark.parametrize("ligne", ["x, y = turtle.position()", "speed(turtle.numinput('v', 'v'))"])
def test_le_verificateur_dit_qu_un_objet_est_simule(ligne):
    ecrire("a.py", "import turtle\n" + marcheur(ligne) + JUSTE)
    affichage = outil("verifier", 4, "a.py").stdout
    assert "objet simulé" in " ".join(affichage.split()) and "nerte" not in affichage


def test_le_rejeu_laisse_par_le_verificateur_n_est_pas_un_travail():
    rejeu = PROGRAMME_DE_REJEU.format(script="tp.py")
    corriger({"Léa/tp.py": depart(1), "Léa/contre_exemple.py": rejeu, "Tom/tp.py": modele(1)}, 1)
    assert sur_20() == {"Léa": "0", "Tom": "20"}
