"""La commande « labyrinthe » : ses refus, ses fichiers, son installation."""

import os
import shutil
import sys
from pathlib import Path

import pytest
from aides import EXEMPLES, RACINE, ecrire, lancer, outil
from copies import modele

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.commande import principal
from labyrinthe_outils.commun.fichiers import ouvrir_sortie


@pytest.mark.parametrize(
    "ligne, message",
    [
        ("danser", "n'existe pas"),
        ("generer 3", "il manque : HAUTEUR"),
        ("generer trois 3", "n'est pas un nombre entier"),
        ("generer 3 3 --graine", "il manque sa valeur"),
        ("generer 3 3 --vite", "arguments inconnus"),
        ("generer 0 3", "la largeur doit"),
        ("generer 3 3 --etages 0", "étages"),
        ("generer 900 900 --etages 3", "5 000 000"),
        ("generer 3 3 -o l.doc", ".txt, .png ou .pdf"),
        ("generer 3 3 -o absent/l.txt", "n'existe pas"),
        ("generer 3 3 -o autre.txt", "--force"),
        ("generer 2 1 -o l.pdf", "différents"),
        ("generer 300 300 -o l.pdf", "illisible"),
        ("resoudre autre.txt", "essayez --mur=1 --libre=0."),
        ("resoudre autr.txt", '"autre.txt"'),
        ("jouer autre.txt --mur 1 --libre 0", "besoin d'une fenêtre"),
        ("verifier 99 vide.py", "un numéro de 1 à "),
        ("nouveau autre.txt", "est un fichier"),
        ("nouveau . ", "--force"),
        ("nouveau absent/a", "n'existe pas"),
        ("nouveau a --genre souris", "n'existe pas"),
        ("kit k.zip --exercices 1,absent", "« absent »"),
        ("verifier 1 absent.py", "introuvable"),
        ("kit k.zip --exercices 5-1", "1-5"),
        ("corriger 1 autre.txt -o r", "pas un zip"),
        ("filmer vide.py -o f.gif", "n'appelle pas load()"),
    ],
)
def test_un_refus_est_clair_et_ne_laisse_rien(ligne, message):
    ecrire("autre.txt", "11111\nD000A\n11111")
    ecrire("vide.py", "")
    resultat = outil(*ligne.split())
    assert resultat.returncode == 2 and message in resultat.stderr
    assert sorted(os.listdir()) == ["autre.txt", "vide.py"]


@pytest.mark.parametrize(
    "ligne, message",
    [
        (
            "truc",
            "COMMANDE : « truc » n'existe pas.\nChoisissez jouer, editer, verifier, nouveau, kit, "
            "corriger, relire, generer, imprimer, resoudre ou filmer.",
        ),
        (
            "generer --methode truc",
            "--methode : « truc » n'existe pas.\n"
            "Choisissez profondeur, prim, kruskal, wilson ou division.",
        ),
        (
            "nouveau x --genre l'autre",
            "--genre : « l'autre » n'existe pas.\nChoisissez marche, chemin ou fonction.",
        ),
        (
            "imprimer 3x3 --corrige truc",
            "--corrige : « truc » n'existe pas.\nChoisissez chemin ou distances.",
        ),
        ("generer 3 3 --lent=oui", "--lent : cette option ne prend pas de valeur, ôtez « oui »"),
        ("generer l'un 3", "LARGEUR : « l'un » n'est pas un nombre entier"),
    ],
)
def test_une_valeur_refusee_est_citee_en_francais(ligne, message, capsys):
    with pytest.raises(SystemExit, match="2"):
        principal(ligne.split())
    assert capsys.readouterr().err.endswith(f"\nErreur : {message}\n")


@pytest.mark.parametrize(
    "commande", ["", "jouer", "verifier", "nouveau", "kit", "corriger", "generer"]
)
def test_l_aide_est_en_francais(commande):
    aide = outil(*commande.split(), "-h").stdout
    assert "affiche cette aide" in aide and "positional" not in aide and "usage:" not in aide


def test_resoudre_un_texte():
    ecrire("s.txt", "ancien")
    assert outil("resoudre", EXEMPLES / "petit.txt", "-o", "s.txt", "--force").returncode == 0
    assert Path("s.txt").read_text() == (EXEMPLES / "petit_solution.txt").read_text()
    assert outil("resoudre", EXEMPLES / "immeuble.txt", "-o", "s.png").returncode == 0
    assert outil("resoudre", ecrire("l.txt", "D*A"), "-o", "rien.txt").returncode == 1
    assert not Path("rien.txt").exists()


def test_une_ecriture_interrompue_garde_l_ancien_fichier():
    ancien = ecrire("a.txt", "ancien")
    with pytest.raises(ErreurLabyrinthe), ouvrir_sortie(ancien) as fichier:
        fichier.write(b"nouveau")
        raise OSError(28, "disque plein")
    assert ancien.read_text() == "ancien" and os.listdir() == ["a.txt"]


def reussir(*arguments):
    resultat = lancer(*arguments)
    assert resultat.returncode == 0, resultat.stderr
    return resultat.stdout


@pytest.mark.a_part("lents")
@pytest.mark.parametrize("origine", ["dossier", "roue", "git"])
def test_l_installation(origine):
    source = Path("source").resolve()
    shutil.copytree(RACINE, source, ignore=shutil.ignore_patterns(".*", "__pycache__"))
    reussir(sys.executable, "-m", "venv", "env")
    binaires = Path("env", "Scripts" if os.name == "nt" else "bin").resolve()
    pip = (binaires / "python", "-m", "pip")
    cible = source
    if origine == "roue":
        reussir(*pip, "wheel", "--no-deps", source)
        (cible,) = Path().glob("*.whl")
    elif origine == "git":
        if not shutil.which("git"):
            pytest.skip("il manque git")
        git = "git", "-C", source, "-c", "user.name=test", "-c", "user.email=test@example.org"
        for ordre in ("init", "add .", "commit -m test"):
            reussir(*git, *ordre.split())
        cible = "git+" + source.as_uri()
    reussir(*pip, "install", cible)
    shutil.rmtree(source, ignore_errors=True)
    script = "from labyrinthe import *; load(aleatoire(2, 2)); fin()"
    assert "Sortie non atteinte" in reussir(binaires / "python", "-c", script)
    assert "réussi." in reussir(binaires / "labyrinthe", "verifier", 11, ecrire("e.py", modele(11)))
    reussir(binaires / "labyrinthe", "generer", 4, 4, "-o", "l.png")
    reussir(binaires / "labyrinthe", "nouveau", "mien", "--genre", "fonction")
    reussir(binaires / "labyrinthe", "kit", "mien.zip", "--exercices", "mien")
    reussir(binaires / "labyrinthe", "kit", "k.zip", "--exercices", "1,4,13")
    shutil.unpack_archive("k.zip")
    assert "pas encore" in reussir(sys.executable, "-S", "04_main_droite/verifier.py")
