"""Un zip s'extrait en entier sur tout système, et un échec dit sa vraie cause."""

import csv
import errno
import os
import random
import shutil
import unicodedata
import zipfile
from pathlib import Path

import pytest
from aides import MAIN_DROITE, outil
from copies import marcheur

from labyrinthe import ErreurFichier
from labyrinthe_outils.correction import noms
from labyrinthe_outils.correction.archive import Extraction


def zipper(chemins, compression=zipfile.ZIP_STORED):
    """Chaque fichier contient son numéro."""
    with zipfile.ZipFile("classe.zip", "w", compression) as archive:
        for numero, chemin in enumerate(chemins):
            archive.writestr(chemin, str(numero))
    return Path("classe.zip")


def extraire(fichier):
    """Le chemin de chaque fichier extrait, dans l'ordre du zip."""
    dossier = Extraction(Path("b")).ouvrir(fichier)
    extraits = [chemin for chemin in dossier.rglob("*") if chemin.is_file()]
    extraits.sort(key=lambda chemin: int(chemin.read_text()))
    return [chemin.relative_to(dossier).as_posix() for chemin in extraits]


@pytest.fixture
def comme_sous_windows(monkeypatch):
    monkeypatch.setattr(noms, "SOUS_WINDOWS", True)


@pytest.mark.parametrize(
    "chemins, attendus",
    [
        (["A/notes <v2>.txt"], ["A/notes _v2_.txt"]),
        (['A:B/"a"|b?*\t.py'], ["A_B/_a__b___.py"]),
        (["A /x.py ", "B./y.py.", ".../z", ".. /t"], ["A/x.py", "B/y.py", "_/z", "_ (2)/t"]),
        (["CON/nul.txt", "com1.tar.gz", "Aux .py"], ["CON_/nul_.txt", "com1_.tar.gz", "Aux_ .py"]),
        (["Constance/nulle.py", "COM10"], ["Constance/nulle.py", "COM10"]),
        (["É/x.py", "é/x.py", "É/X.py", "é/y"], ["É/x.py", "é (2)/x.py", "É/X (2).py", "é (2)/y"]),
        (["A/x", "A /x", "A"], ["A/x", "A (2)/x", "A (3)"]),
        (["a (2).py", "a.py", "A.py"], ["a (2).py", "a.py", "A (3).py"]),
        (["./A//x.py", "A\\y.py"], ["A/x.py", "A/y.py"]),
    ],
)
def test_un_nom_que_windows_refuse_est_retouche(comme_sous_windows, chemins, attendus):
    assert extraire(zipper(chemins)) == attendus


def test_hors_de_windows_un_module_aux_garde_son_nom(monkeypatch):
    monkeypatch.setattr(noms, "SOUS_WINDOWS", False)
    assert noms.nom_permis("aux.py") == "aux.py"


@pytest.mark.filterwarnings("ignore:Duplicate name")
@pytest.mark.parametrize("graine", range(5))
def test_rien_ne_se_perd_et_tout_convient_a_windows(comme_sous_windows, graine):
    hasard = random.Random(graine)
    morceaux = ["a", "A", "é", "e\u0301", "nul", "LPT1", " ", ". ", ".py", "<", "?", "long" * 70]

    def tirer_un_nom():
        return "".join(hasard.choices(morceaux, k=hasard.randint(1, 3)))

    chemins = [
        "/".join(tirer_un_nom() for _ in range(hasard.choice([1, 2, 3, 40]))) for _ in range(40)
    ]
    extraits = extraire(zipper(chemins))
    assert len({unicodedata.normalize("NFC", chemin).lower() for chemin in extraits}) == 40
    for chemin in extraits:
        assert len(os.path.abspath(f"b/1/{chemin}")) < 260
        for nom in chemin.split("/"):
            assert not set(nom) & set('<>:"|?*') and not nom.endswith((" ", "."))
            assert nom.split(".")[0].rstrip().upper() not in ("NUL", "LPT1")


def test_une_classe_aux_noms_difficiles_est_corrigee():
    juste = marcheur(MAIN_DROITE)
    with zipfile.ZipFile("1ère G2.zip", "w") as archive:
        archive.writestr("Élève 1 /sortir_laby.py", juste)
        archive.writestr("Élève 1 /notes <v2>.txt", "")
        archive.writestr("Élève 1 /nul.txt", "")
        archive.writestr("ÉLÈVE 1/sortir_laby.py", marcheur(""))
        archive.writestr("Élève 2/" + "très long " * 40 + "/sortir_laby.py", juste)
        archive.writestr("Élève 2/" + "sous-dossier/" * 40 + "brouillon.txt", "")
        archive.writestr("Élève 3/" + "très long " * 40 + ".py", juste)
    resultat = outil("corriger", 4, "1ère G2.zip", "-o", "résultats du TP")
    assert resultat.returncode == 0, resultat.stderr
    with open("résultats du TP/notes.csv", encoding="utf-8-sig", newline="") as fichier:
        lignes = list(csv.DictReader(fichier, delimiter=";"))
    notes = {ligne["Élève"]: ligne["Note sur 20"] for ligne in lignes}
    assert notes == {"Élève 1": "20", "ÉLÈVE 1 (2)": "", "Élève 2": "20", "Élève 3": "20"}


def refus(fichier):
    with pytest.raises(ErreurFichier) as erreur:
        extraire(fichier)
    return erreur.value.args[0]


def test_un_disque_plein_n_est_pas_un_zip_abime(monkeypatch):
    def remplir_le_disque(source, copie):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(shutil, "copyfileobj", remplir_le_disque)
    assert "extraire classe.zip dans b : le disque est plein." in refus(zipper(["a.py"]))


def test_un_zip_qu_on_ne_peut_pas_ouvrir_n_est_pas_abime():
    Path("classe.zip").mkdir()
    assert refus(Path("classe.zip")).startswith("impossible de lire classe.zip : ")


@pytest.mark.parametrize(
    "decalage, octet, cause",
    [(8, 1, "protégé par un mot de passe"), (10, 9, "compressé d'une façon"), (16, 0, "abîmé")],
    ids=["drapeaux", "compression", "somme de controle"],
)
def test_chaque_defaut_du_zip_a_son_message(decalage, octet, cause):
    fichier = zipper(["a.py"])
    octets = bytearray(fichier.read_bytes())
    octets[octets.index(b"PK\1\2") + decalage] = octet  # dans la table des matières
    fichier.write_bytes(octets)
    assert cause in refus(fichier)


@pytest.mark.parametrize("compression", [zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA])
def test_des_donnees_abimees_n_accusent_pas_le_disque(compression):
    fichier = zipper(["a.py"], compression)
    octets = bytearray(fichier.read_bytes())
    debut = octets.index(b"a.py") + len("a.py")
    fin = octets.index(b"PK\1\2")
    octets[debut:fin] = b"\xff" * (fin - debut)
    fichier.write_bytes(octets)
    assert "est abîmé" in refus(fichier)
