"""Le cours tel qu'on le distribue."""

import shutil
import sys
import zipfile
from pathlib import Path

import pytest
from aides import RACINE, ecrire, lancer, python_nu
from copies import marcheur, modele
from ecran import Idle

from labyrinthe_outils.correction.pieces import FEUILLETS, Inventaire
from labyrinthe_outils.correction.zeros import est_personnelle
from labyrinthe_outils.distribution import kit
from labyrinthe_outils.exercice.cours import COURS


def distribuer(numero):
    """Le dossier d'un exercice, seul, loin du reste du kit."""
    kit.fabriquer([COURS[numero - 1]], Path("kit.zip"))
    shutil.unpack_archive("kit.zip", "Mes documents é")
    return Path("Mes documents é", COURS[numero - 1].dossier.name).resolve()


@pytest.mark.a_part("lents")
@pytest.mark.parametrize("numero", range(1, 10))
def test_un_dossier_fonctionne_seul_sur_un_python_nu(numero):
    dossier, script = distribuer(numero), COURS[numero - 1].script
    depart = python_nu(script, cwd=dossier)
    assert (depart.returncode, depart.stderr) == (0, "")
    assert "pas encore réussi" in python_nu(dossier / "verifier.py").stdout
    ecrire(dossier / script, modele(numero))
    for fichier in dossier.glob("*.txt"):
        fichier.unlink()
    assert "Exercice réussi." in python_nu(dossier / "verifier.py").stdout


@pytest.mark.a_part("lents")
@pytest.mark.parametrize("numero", [10, 11])
def test_les_exercices_d_images_disent_comment_obtenir_pillow(numero):
    dossier, script = distribuer(numero), COURS[numero - 1].script
    for fichier in (script, "verifier.py"):
        erreur = python_nu(dossier / fichier).stderr
        assert "pip install" in erreur and "Traceback" not in erreur
    lancer(sys.executable, dossier / "verifier.py")
    assert (dossier / "contre_exemple.png").read_bytes().startswith(b"\x89PNG")
    ecrire(dossier / script, modele(numero))
    assert "Exercice réussi." in lancer(sys.executable, dossier / "verifier.py").stdout


@pytest.mark.parametrize("numero", range(1, 12))
def test_une_correction_tourne_sur_place(numero):
    script = RACINE / "corrections" / f"{COURS[numero - 1].dossier.name}.py"
    resultat = python_nu(script) if numero < 10 else lancer(sys.executable, script)
    attendu = "Sortie atteinte" if numero < 6 else "..." if numero < 10 else ".png"
    assert attendu in resultat.stdout and resultat.stderr == ""


@pytest.mark.a_part("lents")
def test_le_kit_a_ses_enonces_et_aucune_reponse():
    kit.fabriquer(COURS, Path("kit.zip"))
    with zipfile.ZipFile("kit.zip") as archive:
        fichiers = {nom: archive.read(nom) for nom in archive.namelist()}
    for reponse in (b"if not mur_a_droite()", b"parents[voisine] = "):
        assert not [nom for nom, contenu in fichiers.items() if reponse in contenu]
    for exercice in COURS:
        enonce = fichiers[f"{exercice.dossier.name}/enonce.html"].decode()
        for partie in ("<table>", "data:image/png", "<ol", "Indice 3", "Pour aller plus loin"):
            assert partie in enonce
        assert "`" not in enonce


def test_un_dossier_rendu_tel_quel_ne_contient_que_le_programme_de_depart():
    dossier = distribuer(1)
    assert (dossier / "dessiner.py").is_file()
    rendu = Inventaire(Path.cwd(), veiller=lambda: None).dresser(dossier)
    fournis = {*FEUILLETS, *(fichier.name for fichier in COURS[0].dossier.glob("*.txt"))}
    inconnues = [piece for piece in rendu.feuilles() if est_personnelle(piece, fournis, set())]
    assert [piece.nom for piece in inconnues] == [COURS[0].script]


def test_un_programme_d_eleve_peut_porter_le_nom_d_un_lanceur():
    rendu = ecrire("rendu/dessiner.py", modele(1)).parent
    (piece,) = Inventaire(Path.cwd(), veiller=lambda: None).dresser(rendu).feuilles()
    assert piece.source == modele(1) and not piece.ignoree


def test_un_fichier_de_l_eleve_peut_porter_le_nom_d_un_module_de_python():
    dossier = distribuer(1)
    for nom in "random json re string pathlib copy queue token heapq difflib inspect".split():
        ecrire(dossier / f"{nom}.py", "raise ValueError('homonyme')")
    ecrire(dossier / "sortir_laby.py", marcheur("avancer()\navencer()"))
    fait = python_nu(dossier / "verifier.py", cwd=dossier)
    assert fait.stderr == "" and "avancer" in fait.stdout and "homonyme" not in fait.stdout
    rejeu = python_nu(dossier / "contre_exemple.py", cwd=dossier)
    assert "avencer" in rejeu.stderr and "homonyme" not in rejeu.stderr


@pytest.mark.fenetre
def test_le_verificateur_sous_f5(ecran):
    with Idle(distribuer(2) / "verifier.py") as idle:
        idle.f5()
        assert "Traceback" not in idle.voir(console="pas encore réussi", occupe=False)["console"]
