"""kit --carnets : les mêmes verdicts que sur un poste, sans processus ni fil d'exécution."""

import csv
import json
import re
import zipfile
from pathlib import Path

import pytest
from aides import MAIN_DROITE, RACINE, ecrire, outil
from carnets import Geste, dans_basthon, dans_un_noyau
from copies import SANS_FIN

from labyrinthe_outils.commun.cellules import MARQUE
from labyrinthe_outils.distribution.carnets import redaction
from labyrinthe_outils.exercice.cours import trouver

NOTE = "Note sur 20"
DEBUT = 'from labyrinthe import *\nload("couloir.txt")\n'
JUSTE = DEBUT + "while not est_A():\n    avancer()\nfin()\n"
TROIS_PAS = DEBUT + "for i in range(3):\n    avancer()\nfin()\n"


def ouvrir_le_kit(exercice, *options):
    """Extrait l'exercice dans le dossier de travail, et rend son carnet."""
    resultat = outil("kit", "kit.zip", "--carnets", "--exercices", exercice, *options)
    assert resultat.returncode == 0, resultat.stderr
    with zipfile.ZipFile("kit.zip") as archive:
        sommaire, carnet, *joints = [Path(nom).name for nom in archive.namelist()]
        for nom in archive.namelist():
            Path(Path(nom).name).write_bytes(archive.read(nom))
    assert sommaire == "index.html" and joints == ["labyrinthe.py", "verificateur.py"]
    return json.loads(Path(carnet).read_bytes())


def textes(carnet, genre):
    return ["".join(c["source"]) for c in carnet["cells"] if c["cell_type"] == genre]


@pytest.mark.parametrize("options", [[], ["--sans-indices"]])
def test_le_carnet_contient_l_enonce(options):
    enonce = textes(ouvrir_le_kit("1", *options), "markdown")[1]
    assert "data:image/png;base64," in enonce
    assert ("Indice 1" in enonce) == (not options)
    assert not re.search(r"\n\s*\n", enonce)


@pytest.mark.parametrize("numero", range(1, 24))
def test_aucun_enonce_ne_demande_l_impossible(numero):
    exercice = trouver(str(numero))
    markdown = (exercice.dossier / "README.md").read_text("utf-8")
    texte = redaction.transposer(markdown, exercice.script)
    texte += redaction.aide_memoire(exercice).replace("labyrinthe.py", "")
    impossible = (
        r" F5|\.py\b|IDLE|Thonny|terminal|console|Bloc-notes|fenêtre|panneau|[Tt]ouche [A-Z]|F11"
    )
    assert re.findall(impossible, texte) == []
    assert not re.search(r"(?m)^(\d\.|-)\s*$", texte)


def reponse(programme):
    return f"{MARQUE}\n{programme}"


@pytest.mark.a_part("carnets")
@pytest.mark.parametrize("executer", [dans_un_noyau, dans_basthon])
def test_un_devoir(executer):
    preparer, depart, verification = textes(ouvrir_le_kit("2"), "code")
    juste = reponse(JUSTE.replace('load("couloir.txt")', 'display(load("couloir.txt"))'))
    # La boucle sans fin attend un couloir plus long que celui qu'essaie l'élève.
    largeur = len((RACINE / "exercices/02_couloir/couloir.txt").read_text().split()[0])
    piege = SANS_FIN + JUSTE.replace("fin()", f"if position()[1] > {largeur}:\n    patienter()")
    cellules = [preparer, JUSTE, verification, depart, reponse(TROIS_PAS), JUSTE, verification]
    cellules += [juste, TROIS_PAS, verification, "print(position())"]
    cellules += [reponse(piege), verification, juste, verification]
    sorties = executer(cellules)
    texte = [sortie["texte"] for sortie in sorties]
    assert "couloir.txt" in texte[0] and "réponse n'a pas été exécutée" in texte[2]
    assert len(sorties[3]["html"]) == 1
    assert "exécutée en [5]" in texte[6] and "pas encore réussi" in texte[6]
    assert "igne 5 du programme" in texte[6] and "F5" not in texte[6]
    (film,) = sorties[6]["html"]
    assert "  4  for i in range(3):" in film and Path("contre_exemple.txt").is_file()
    assert len(sorties[7]["html"]) == 2
    assert "Exercice réussi." in texte[9] and not sorties[9]["html"]
    assert texte[10].strip() == "(1, 4)"
    assert "igne 3 du programme : le programme calcule trop longtemps" in texte[12]
    assert "Exercice réussi." in texte[14] and "Traceback" not in "".join(texte)


@pytest.mark.a_part("carnets")
@pytest.mark.parametrize("options", [[], ["--sans-indices"]])
def test_la_retouche_est_un_indice(options):
    preparer, _, verification = textes(ouvrir_le_kit("2", *options), "code")
    presque = reponse(JUSTE.replace("while", "if"))
    texte = dans_un_noyau([preparer, presque, verification])[-1]["texte"]
    assert "pas encore réussi" in texte and ("Une seule retouche" in texte) == (not options)


@pytest.mark.a_part("carnets")
@pytest.mark.parametrize("numero", ["6", "21"])
def test_des_fonctions_dans_basthon(numero):
    preparer, depart, verification = textes(ouvrir_le_kit(numero), "code")
    corrige = trouver(numero).corrige.read_text("utf-8").partition("if __name__")[0]
    cellules = [preparer, depart, corrige, verification, reponse(corrige), verification]
    sorties = dans_basthon(cellules)
    assert "[non]" in sorties[3]["texte"] and "Exercice réussi." in sorties[5]["texte"]


@pytest.mark.a_part("carnets")
def test_jupyter_reconnait_une_reponse_en_double_supprimee_ou_sans_sa_marque():
    verification = textes(ouvrir_le_kit("2"), "code")[-1]
    verifier = Geste("v", verification)
    cellules = [Geste("a", "%%time\n" + reponse(JUSTE)), verifier]  # sans la première cellule
    cellules += [Geste("a", reponse("%pwd\n" + TROIS_PAS)), Geste("b", reponse(JUSTE)), verifier]
    cellules += [Geste("v", verification, supprimees=("b",)), Geste("a", JUSTE), verifier]
    ecrire("couloir.txt", "DA\n")
    texte = [sortie["texte"] for sortie in dans_un_noyau(cellules)]
    assert "Exercice réussi." in texte[1]
    assert "plusieurs cellules de réponse, exécutées en [3] et [4]" in texte[4]
    assert "exécutée en [3]" in texte[5] and "igne 6 du programme" in texte[5]
    assert "réponse n'a pas été exécutée" in texte[7]


@pytest.mark.a_part("carnets")
def test_le_carnet_est_valide():
    import nbformat

    carnet = ouvrir_le_kit("2")
    assert carnet["nbformat_minor"] == 5 and len({c["id"] for c in carnet["cells"]}) == 7
    nbformat.validate(carnet)


@pytest.mark.a_part("carnets")
@pytest.mark.parametrize("genre", ["fonction", "chemin", "dossier"])
def test_l_exercice_d_un_professeur(genre):
    if genre == "dossier":
        Path("sujet").mkdir()
        ecrire("sujet/coude.txt", "****\n*D_*\n**A*\n****\n")
        corrige = f'from labyrinthe import *\nload("coude.txt")\n{MAIN_DROITE}'
    else:
        outil("nouveau", "sujet", "--genre", genre)
        corrige = Path("sujet/corrige.py").read_text("utf-8")
    preparer, depart, verification = textes(ouvrir_le_kit("sujet"), "code")
    sorties = dans_basthon([preparer, depart, verification, reponse(corrige), verification])
    assert "Traceback" not in sorties[1]["texte"]
    assert "pas encore réussi" in sorties[2]["texte"]
    assert "Exercice réussi." in sorties[4]["texte"]


@pytest.mark.a_part("carnets")
def test_ce_qui_manque_est_dit():
    preparer, _, verification = textes(ouvrir_le_kit("10"), "code")
    autre = verification.replace("10_generateur", "02_couloir")
    sans_pillow = "import sys\nsys.modules['PIL'] = None"
    sorties = dans_basthon([preparer, autre, sans_pillow, verification])
    assert "ce verificateur.py est celui de 10_generateur" in sorties[1]["texte"]
    assert sorties[3]["texte"].startswith("Erreur : il faut la bibliothèque Pillow")


def noter(carnets, exercice):
    """La ligne de chacun dans notes.csv."""
    with zipfile.ZipFile("copies.zip", "w") as copies:
        for eleve, carnet in carnets.items():
            copies.writestr(f"{eleve}.ipynb", json.dumps(carnet))
        for joint in Path().glob("*.py"):
            copies.write(joint)
    assert outil("corriger", exercice, "copies.zip", "-o", "resultats").returncode == 0
    with open("resultats/notes.csv", encoding="utf-8-sig", newline="") as fichier:
        return {ligne["Élève"]: ligne for ligne in csv.DictReader(fichier, delimiter=";")}


def rempli(carnet, *cellules):
    """Ces cellules prennent la place du programme de départ ; Markdown, si c'est une liste."""
    nouvelles = [
        {"cell_type": "markdown" if isinstance(c, list) else "code", "source": c} for c in cellules
    ]
    return {**carnet, "cells": [*carnet["cells"][:4], *nouvelles, *carnet["cells"][5:]]}


def test_corriger_ne_note_que_la_cellule_de_reponse():
    carnet = ouvrir_le_kit("2")
    depart = textes(carnet, "code")[1]
    affiche = "from IPython.display import display\n" + JUSTE + "display(position())"
    copies = {
        "a": [TROIS_PAS, reponse(affiche), "if", [TROIS_PAS]],
        "b": [reponse(TROIS_PAS), "print(position())"],
        "c": [depart],
        "d": [depart, JUSTE],
        "e": [JUSTE],
        "f": [[reponse(JUSTE)]],
        "g": [reponse(JUSTE), reponse(TROIS_PAS)],
    }
    lignes = noter({eleve: rempli(carnet, *copie) for eleve, copie in copies.items()}, "2")
    notes = {eleve: ligne[NOTE] for eleve, ligne in lignes.items()}
    assert notes.keys() == copies.keys()
    assert (notes["a"], notes["c"]) == ("20", "0") and notes["b"] not in ("", "20")
    assert lignes["b"]["Commentaire"].startswith("Ligne 5 ")
    raisons = {"d": "hors de sa cellule", "e": "n'a plus de", "f": "n'a plus de", "g": "2 cellules"}
    for eleve, raison in raisons.items():
        assert notes[eleve] == "" and raison in lignes[eleve]["Commentaire"]


def test_un_carnet_de_la_version_1_1_est_note_de_haut_en_bas():
    carnet = json.loads((RACINE / "tests/distribution/carnet_1_1.ipynb").read_bytes())
    debut = 'from labyrinthe import *\nlaby = load("dedale.txt")\n'
    copies = {
        "a": [debut + "display(laby)", MAIN_DROITE, "fin()"],
        "b": [debut, [MAIN_DROITE]],
        "c": [debut, ["avancer()"], MAIN_DROITE],
    }
    lignes = noter({eleve: rempli(carnet, *copie) for eleve, copie in copies.items()}, "4")
    assert [lignes[eleve][NOTE] for eleve in "abc"] == ["20", "", "20"]
    assert "une cellule de texte (Markdown) contient du code" in lignes["b"]["Commentaire"]
