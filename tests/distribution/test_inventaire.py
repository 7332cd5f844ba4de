"""Ce qui entre dans un kit, de scripts ou de carnets, et ce qui reste chez le professeur."""

import base64
import io
import re
import shutil
import zipfile
from pathlib import Path

import pytest
from aides import MAIN_DROITE, ecrire, outil
from copies import marcheur
from PIL import Image

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.commande import principal
from labyrinthe_outils.distribution import inventaire, kit
from labyrinthe_outils.distribution.carnets import fabrique
from labyrinthe_outils.exercice.cours import COURS, trouver

LABY = "*****\n*D  *\n* * *\n*  A*\n*****\n"
les_deux_formes = pytest.mark.parametrize("forme", [kit, fabrique], ids=["scripts", "carnets"])


@pytest.fixture(autouse=True)
def mien():
    return ecrire("mien/laby.txt", LABY).parent


def distribuer(forme=kit, avec_indices=True):
    """Tous les fichiers du kit, y compris ceux que cache le vérificateur."""
    kit.fabriquer([trouver("mien")], Path("kit.zip"), avec_indices, forme.contenu)
    fichiers = lire_le_zip(Path("kit.zip").read_bytes())
    for nom in [nom for nom in fichiers if nom.endswith(".zip")]:
        fichiers.update(lire_le_zip(fichiers.pop(nom)))
    for archive in re.findall(b'ARCHIVE = """(.*?)"""', b"".join(fichiers.values()), re.DOTALL):
        fichiers.update(lire_le_zip(base64.b64decode(archive)))
    return fichiers


def lire_le_zip(octets):
    with zipfile.ZipFile(io.BytesIO(octets)) as archive:
        return {nom: archive.read(nom) for nom in archive.namelist()}


def donnees(fichiers):
    return {Path(nom).name for nom in fichiers if nom.lower().endswith((".txt", ".png", ".jpg"))}


def dessiner(*noms):
    for nom in noms:
        Image.new("RGB", (2, 2)).save(Path("mien", nom))


@les_deux_formes
def test_les_solutions_restent_chez_le_professeur(forme, mien, capsys):
    for nom in ("corrige.txt", "Solution.txt", "x_corrige.png", "b.png"):
        assert principal(["resoudre", str(mien / "laby.txt"), "-o", str(mien / nom)]) == 0
    dessiner("plan.png", "grand_plan.png", "an.png", "Décor.jpg")
    ecrire("mien/README.md", "Ouvrez `plan.png`, décor.jpg et b.png, puis écrivez corrige.txt.")
    assert donnees(distribuer(forme)) == {"laby.txt", "plan.png", "Décor.jpg"}
    pris, laisses = capsys.readouterr().out.splitlines()
    assert set(re.findall(r"\w+\.\w+", pris)) == {"Décor.jpg", "README.md", "laby.txt", "plan.png"}
    for nom in ("corrige.txt (labyrinthe résolu)", "Solution.txt", "x_corrige.png", "b.png"):
        assert nom in laisses


@les_deux_formes
def test_sans_les_indices_leurs_images_restent_aussi(forme):
    dessiner("a.png", "b.png")
    ecrire("mien/README.md", '# Sujet\n## Les indices\nSECRET <img src="a.png"> et b.png')
    assert donnees(distribuer(forme)) == {"laby.txt", "a.png", "b.png"}
    fichiers = distribuer(forme, avec_indices=False)
    assert donnees(fichiers) == {"laby.txt"}
    assert not [nom for nom, octets in fichiers.items() if b"SECRET" in octets]


def test_l_image_qu_enregistre_le_programme_n_est_pas_a_donner():
    dessiner("entree.png", "sortie.png")
    ecrire("mien/README.md", "Écrivez sortie.png.")
    ecrire("mien/sortir_laby.py", 'image = Image.open("entree.png")\nimage.save("sortie.png")')
    assert [image.name for image in inventaire.images(trouver("mien"), True)] == ["entree.png"]


@pytest.mark.parametrize(
    "numero, noms",
    [
        (4, set()),
        (10, {"fromage.png", "souris.png"}),
        (11, {"interminable.png", "petit.png", "petit_resolu.png"}),
    ],
)
def test_les_images_du_cours(numero, noms):
    assert {image.name for image in inventaire.images(COURS[numero - 1], False)} == noms


def test_les_reglages_du_kit_ne_citent_que_ce_qu_il_contient(mien):
    reglages = "[exercice]\ntitre = Été # SECRET\ngenre = marche\nignorer = a.txt, b.txt\n"
    ecrire("mien/exercice.ini", reglages + "[barème]\nfournis = 2,5")
    ecrire("mien/a.txt", "101\n101")
    assert principal(["resoudre", str(mien / "laby.txt"), "-o", str(mien / "b.txt")]) == 0
    for nom, texte in {
        "README.md": "",
        "sortir_laby.py": "",
        "corrige.py": marcheur(MAIN_DROITE),
    }.items():
        ecrire(mien / nom, texte)
    fichiers = distribuer()
    assert donnees(fichiers) == {"laby.txt", "a.txt"} and b"SECRET" not in b"".join(
        fichiers.values()
    )
    shutil.unpack_archive("kit.zip", "kit")
    relu = trouver("kit/mien")
    assert (relu.titre, relu.ignores, relu.criteres) == (
        "Été",
        ("a.txt",),
        trouver("mien").criteres,
    )


@les_deux_formes
def test_sans_reglages_l_enonce_et_le_depart_du_professeur_servent(forme):
    ecrire("mien/Readme.md", '!!! note "Lisez"\n    MON_ENONCE', "utf-16")
    ecrire("mien/sortir_laby.py", marcheur("# MON_DEPART"))
    ecrire("mien/corrige.py", marcheur("# MA_REPONSE\n" + MAIN_DROITE))
    tout = b"".join(distribuer(forme).values())
    assert b"<p>MON_ENONCE</p>" in tout and b"MON_DEPART" in tout and b"MA_REPONSE" not in tout


@pytest.mark.parametrize(
    "nom, message",
    [
        ("sortir_laby.py", "sortir_laby.py réussit déjà l'exercice"),
        (
            "depart.py",
            "depart.py est-il le programme de départ .\nSi oui, nommez-le sortir_laby.py",
        ),
        ("sujet.md", "sujet.md est-il l'énoncé .\nSi oui, nommez-le README.md"),
    ],
)
def test_sans_reglages_un_fichier_ambigu_arrete_le_kit(nom, message):
    ecrire(f"mien/{nom}", marcheur(MAIN_DROITE))
    pytest.raises(ErreurLabyrinthe, distribuer).match(message)
    assert not Path("kit.zip").exists()


def test_le_programme_de_depart_garde_le_codage_qu_il_declare():
    depart = ecrire("mien/sortir_laby.py", "# coding: cp1252\n# cœur\n", "cp1252")
    assert distribuer()["mien/sortir_laby.py"] == depart.read_bytes()


def test_la_commande_dit_ce_qu_elle_ote_et_ce_dont_elle_doute():
    ecrire("mien/README.md", "# A\n## Indices des cases\n<kbd>F5</kbd>\n## Indices\nsecret")
    fait = outil("kit", "k.zip", "--exercices", "mien", "--sans-indices")
    assert fait.returncode == 0 and "README.md : la partie « Indices » (ligne 4)." in fait.stdout
    assert "ligne 2 : « Indices des cases » reste dans l'énoncé" in fait.stderr
    assert "ligne 3 : « <kbd> » s'affiche tel quel" in fait.stderr


@pytest.mark.parametrize("avec_indices", [True, False])
def test_un_indice_du_programme_de_depart_est_signale(avec_indices, capsys):
    ecrire("mien/sortir_laby.py", "# Les indices vont de 0 à 4.\nn = 0  # Indice : tournez\n")
    distribuer(avec_indices=avec_indices)
    avis = re.findall(r"ligne \d : « .* »", capsys.readouterr().err)
    assert avis == ([] if avec_indices else ["ligne 2 : « Indice : tournez »"])


def test_des_points_qui_n_arrivent_pas_sont_signales(capsys):
    ecrire("mien/presque.txt", LABY.replace("D  ", "D.."))
    ecrire("mien/tout_en_points.txt", LABY.replace(" ", "."))
    assert "presque.txt" in donnees(distribuer())
    assert re.findall(r"\S+(?= part avec ses points)", capsys.readouterr().err) == ["presque.txt"]
