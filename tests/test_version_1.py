"""Ce qui a été écrit ou enregistré avec la version 1 sert toujours.

Ces tests ne passent que par les noms publics et la ligne de commande. Ils permettent d'ajouter
un nom, un argument facultatif ou une option. Leurs données sont dans le dossier version_1.
"""

import csv
import hashlib
import inspect
import json
import os
import shutil
import subprocess
import sys
import zipfile
from operator import attrgetter
from pathlib import Path

import pytest
from aides import RACINE, ecrire, lancer, outil, programme, python_nu
from ecran import activer, attendre, xdotool

import labyrinthe
from labyrinthe import Labyrinthe, aleatoire
from labyrinthe_outils.commande import principal

FIGE = Path(__file__).resolve().with_name("version_1")
ATTENDUS = json.loads((FIGE / "attendus.json").read_text(encoding="utf-8"))
CHIFFRES = FIGE / "programmes" / "chiffres.txt"
SYMBOLES = "--mur 1 --libre 0 --depart S --arrivee F".split()
MES_LABYRINTHES = FIGE / "mes_labyrinthes"


@pytest.fixture
def commande(capsys):
    """Lance « labyrinthe … », vérifie son code de sortie et rend ce qu'elle a affiché."""

    def executer(*arguments, code=0):
        obtenu = principal([str(argument) for argument in arguments])
        affiche = capsys.readouterr()
        assert obtenu == code, affiche.out + affiche.err
        return affiche.out

    return executer


def avec_le_module():
    return dict(os.environ, PYTHONPATH=str(RACINE))


def corrige(numero):
    """Une copie du corrigé, car le vérificateur écrit à côté du script."""
    shutil.copytree(FIGE / "corrections", f"corrige_{numero}")
    (script,) = Path(f"corrige_{numero}").glob(f"{numero:02}_*.py")
    return script


# --- Les noms et les signatures ---


def test_l_etoile_importe_tous_les_noms():
    importes = {}
    exec("from labyrinthe import *", importes)
    assert set(ATTENDUS["noms"]) <= set(importes)


@pytest.mark.parametrize("nom", ATTENDUS["signatures"])
def test_une_signature_accepte_les_memes_appels(nom):
    parametres = dict(inspect.signature(attrgetter(nom)(labyrinthe)).parameters)
    parametres.pop("self", None)
    ordre = list(parametres)
    for rang, (argument, genre, defaut) in enumerate(ATTENDUS["signatures"][nom]):
        parametre = parametres.pop(argument)
        assert parametre.kind.name in (genre, "POSITIONAL_OR_KEYWORD")
        if genre == "POSITIONAL_OR_KEYWORD":
            assert ordre[rang] == argument
        if defaut is not None:
            assert repr(parametre.default) == defaut
    for nouveau in parametres.values():
        assert nouveau.default is not nouveau.empty or nouveau.kind.name.startswith("VAR_")


def test_la_famille_des_erreurs():
    filles = [labyrinthe.ErreurMur, labyrinthe.ErreurFichier, labyrinthe.ErreurBoucle]
    assert issubclass(labyrinthe.ErreurLabyrinthe, Exception)
    for fille in filles:
        assert issubclass(fille, labyrinthe.ErreurLabyrinthe)
        assert [autre for autre in filles if issubclass(fille, autre)] == [fille]


# --- Les graines et les chemins ---


@pytest.mark.parametrize("tirage", ATTENDUS["aleatoire"], ids=lambda tirage: str(tirage["appel"]))
def test_une_graine_redonne_son_labyrinthe(tirage):
    assert aleatoire(**tirage["appel"]).texte().splitlines() == tirage["lignes"]


@pytest.mark.parametrize("ligne", ATTENDUS["generer"])
def test_generer_redonne_son_labyrinthe(commande, ligne):
    assert commande(*ligne.split()).splitlines() == ATTENDUS["generer"][ligne]


@pytest.mark.parametrize("ligne", ATTENDUS["empreintes"])
def test_generer_redonne_son_grand_labyrinthe(commande, ligne):
    texte = commande(*ligne.split())
    assert hashlib.sha256(texte.encode()).hexdigest() == ATTENDUS["empreintes"][ligne]


@pytest.mark.parametrize("cas", ATTENDUS["chemins"])
def test_entre_des_chemins_de_meme_cout_le_choix_reste_le_meme(cas):
    laby = Labyrinthe("\n".join(cas["lignes"]))
    assert laby.plus_court_chemin() == [tuple(case) for case in cas["chemin"]]


# --- Les programmes ---


@pytest.mark.parametrize("nom", ATTENDUS["programmes"])
def test_un_programme_affiche_la_meme_chose(nom):
    attendu = ATTENDUS["programmes"][nom]
    resultat = python_nu(FIGE / nom, env=avec_le_module())
    assert resultat.stdout.splitlines() == attendu["lignes"]
    if attendu["erreur"]:
        assert resultat.returncode == 1 and f"{attendu['erreur']}: " in resultat.stderr
    else:
        assert (resultat.returncode, resultat.stderr) == (0, "")


@pytest.mark.a_part("lents")
@pytest.mark.parametrize("numero", range(1, 12))
def test_un_corrige_est_toujours_accepte(commande, numero):
    commande("verifier", numero, corrige(numero))


# --- Les fichiers enregistrés ---


@pytest.mark.parametrize("nom", ATTENDUS["resoudre"])
def test_un_fichier_a_la_meme_solution(commande, nom):
    assert commande("resoudre", FIGE / nom).splitlines() == ATTENDUS["resoudre"][nom]


def test_un_dossier_de_labyrinthes_sert_a_verifier(commande):
    commande("verifier", MES_LABYRINTHES, corrige(4))
    tout_droit = corrige(2)
    commande("verifier", MES_LABYRINTHES, tout_droit, code=1)
    fournis = [Labyrinthe.lire(MES_LABYRINTHES / nom) for nom in ("coude.txt", "tire.txt")]
    assert Labyrinthe.lire(tout_droit.with_name("contre_exemple.txt")) in fournis


def test_un_dossier_de_labyrinthes_sert_a_corriger(commande):
    os.mkdir("classe")
    shutil.copy(corrige(4), "classe/juste.py")
    shutil.copy(corrige(2), "classe/tout_droit.py")
    commande("corriger", MES_LABYRINTHES, "classe", "-o", "resultats")
    with open("resultats/notes.csv", encoding="utf-8-sig", newline="") as fichier:
        juste, tout_droit = csv.DictReader(fichier, delimiter=";")
    colonnes = {
        "Élève": ("juste", "tout_droit"),
        "Note sur 20": ("20", "6,5"),
        "Résultat": ("réussi", "non réussi"),
        "Sort des labyrinthes fournis": ("oui", "non"),
        "Se passe de la carte": ("oui", "oui"),
        "Ne heurte aucun mur (bonus)": ("oui", "en partie"),
    }
    assert {nom: (juste[nom], tout_droit[nom]) for nom in colonnes} == colonnes
    assert "mur" in tout_droit["Commentaire"]
    assert "tout_droit" in Path("resultats/rapport.html").read_text(encoding="utf-8")


# --- Les options des commandes ---


def test_sans_commande_la_demonstration_sort():
    resultat = outil()
    assert resultat.returncode == 0 and "Sortie atteinte" in resultat.stdout


@pytest.mark.parametrize("option", ["-h", "--help"])
@pytest.mark.parametrize("nom", "jouer verifier kit corriger generer resoudre filmer".split())
def test_chaque_commande_a_son_aide(capsys, nom, option):
    with pytest.raises(SystemExit) as arret:
        principal([nom, option])
    assert arret.value.code == 0 and f"labyrinthe {nom}" in capsys.readouterr().out


@pytest.mark.parametrize(
    "ligne, sortie, debut",
    [
        ("generer 3 3 -o l.txt", "l.txt", b"*******"),
        ("generer 3 3 -o l.png", "l.png", b"\x89PNG"),
        ("generer 3 3 -o l.pdf", "l.pdf", b"%PDF"),
        ("resoudre laby.txt -o s.txt", "s.txt", b"D.A"),
        ("resoudre laby.txt -o s.png", "s.png", b"\x89PNG"),
        ("filmer eleve.py -o f.gif", "f.gif", b"GIF8"),
        ("filmer eleve.py -o f.png", "f.png", b"\x89PNG"),
        ("kit k.zip --exercices 1", "k.zip", b"PK"),
        ("corriger 2 classe.zip -o r", "r/notes.csv", "\ufeffÉlève;".encode()),
    ],
)
def test_une_sortie_n_est_remplacee_qu_avec_force(commande, ligne, sortie, debut):
    ecrire("laby.txt", "D A\n")
    with zipfile.ZipFile("classe.zip", "w") as classe:
        classe.write(programme('load("laby.txt")\navancer()\nfin()\n'), "eleve.py")
    fichier = ecrire(sortie, "ancien")
    commande(*ligne.split(), code=2)
    assert fichier.read_bytes() == b"ancien"
    commande(*ligne.split(), "--force")
    assert fichier.read_bytes().startswith(debut)


def test_une_graine_donne_le_meme_labyrinthe_en_image(commande):
    options = "4 3 --graine 5 --boucles 2 --lent --sens-uniques --etages 2".split()
    commande("generer", *options, "-o", "l.png")
    attendu = ATTENDUS["resoudre"]["images/avec_son_texte.png"]
    assert commande("resoudre", "l.png").splitlines() == attendu


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="il manque poppler-utils")
@pytest.mark.parametrize("options, nombre", [([], 4), (["--nombre", 2], 2)])
def test_le_nombre_de_labyrinthes_d_une_fiche(commande, options, nombre):
    commande("generer", 5, 5, "--graine", 30, *options, "-o", "f.pdf")
    texte = lancer("pdftotext", "f.pdf", "-").stdout
    assert [n for n in range(25, 40) if f"graine {n}" in texte] == list(range(30, 30 + nombre))


@pytest.mark.a_part("lents")
@pytest.mark.parametrize(
    "options, numeros", [([], range(1, 12)), (["--exercices", "1-3,10"], [1, 2, 3, 10])]
)
def test_les_exercices_d_un_kit(commande, options, numeros):
    commande("kit", "k.zip", *options)
    with zipfile.ZipFile("k.zip") as kit:
        dossiers = {nom[:2] for nom in kit.namelist() if nom.endswith("/verifier.py")}
    assert {f"{numero:02}" for numero in numeros} <= dossiers
    assert ("04" in dossiers) == (4 in numeros)


def test_resoudre_avec_d_autres_symboles(commande):
    solution = ["*******", "D...*.A", "***.*.*", "*  ...*", "*******"]
    assert commande("resoudre", CHIFFRES, *SYMBOLES).splitlines() == solution


def test_resoudre_sans_chemin_repond_non(commande):
    assert commande("resoudre", ecrire("l.txt", "D*A\n"), code=1) == ""


@pytest.mark.fenetre
def test_jouer_avec_d_autres_symboles(ecran):
    ligne = [sys.executable, "-m", "labyrinthe_outils", "jouer", str(CHIFFRES), *SYMBOLES]
    with subprocess.Popen(ligne, env=avec_le_module(), stdout=subprocess.PIPE) as jeu:
        try:
            activer()
            attendre(lambda: xdotool("key", "alt+F4", "sleep", 0.5) or jeu.poll() is not None)
            partie = jeu.communicate(timeout=60)[0].decode("utf-8")
        finally:
            jeu.kill()
    assert jeu.returncode == 0
    en_texte = dict(os.environ, LABYRINTHE_AFFICHAGE="texte")
    rejouee = python_nu(ecrire("partie.py", partie), env=en_texte)
    assert "D   * A" in rejouee.stdout.splitlines()
