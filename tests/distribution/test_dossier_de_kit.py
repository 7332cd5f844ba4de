"""Le dossier d'un exercice une fois distribué : son archive, et les notes qu'on en tire."""

import os
import shutil
import sys
import tempfile
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from aides import ecrire
from verdicts import COULOIR, IMPORT

from labyrinthe_outils.commun.deballage import deballer, dossier_a_soi
from labyrinthe_outils.correction.correction import corriger
from labyrinthe_outils.distribution import kit
from labyrinthe_outils.exercice.cours import choisir
from labyrinthe_outils.exercice.depart import programme_de_depart
from labyrinthe_outils.verification import console

DEPART = IMPORT + 'load("un.txt")\navancer()\n'
A_UN_PAS_PRES = IMPORT + 'load("un.txt")\nfor pas in range(3):\n    avancer()\n'


@pytest.fixture(autouse=True)
def temporaire(monkeypatch, tmp_path_factory):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path_factory.mktemp("temporaire")))


def note_de(source, exercice):
    ecrire("copies/eleve_a.py", source)
    bilan = corriger(choisir(exercice), Path("copies"), Path("notes"), True, lambda *_: None)
    (copie,) = bilan.copies
    return copie.note


@pytest.mark.skipif(sys.platform == "win32", reason="il faut un lien symbolique")
@pytest.mark.parametrize("cible", [None, "nulle_part", "."])
def test_l_archive_se_deballe_meme_si_le_nom_du_dossier_est_pris(cible):
    with zipfile.ZipFile("archive.zip", "w") as archive:
        archive.writestr("a.txt", "a")
    pris = dossier_a_soi()
    pris.rmdir()
    if cible:
        pris.symlink_to(Path(cible).resolve())
    else:
        pris.touch()
    assert (deballer(Path("archive.zip")) / "a.txt").read_text() == "a"
    assert not list(Path().rglob("a.txt"))


def test_deux_comptes_qui_partagent_le_dossier_temporaire_y_ont_chacun_le_leur(monkeypatch):
    dossiers = []
    for compte in ("eleve_a", "eleve_b", "eleve_a"):
        monkeypatch.setenv("HOME", os.path.abspath(compte))
        monkeypatch.setenv("USERPROFILE", os.path.abspath(compte))
        dossiers.append(dossier_a_soi())
    assert dossiers[0] == dossiers[2] != dossiers[1]


def test_un_script_illisible_ne_donne_pas_de_trace_d_erreur(monkeypatch, capsys):
    def refuser(script):
        raise PermissionError(13, "Permission denied", script.name)

    monkeypatch.setattr(console, "lire_script", refuser)
    console.verifier_le_kit("1", Path("a.py"))
    assert "impossible d'accéder à a.py (l'accès est refusé)" in capsys.readouterr().err


@pytest.mark.a_part("lents")
def test_un_kit_sans_indices_donne_la_meme_note_que_le_dossier_du_professeur():
    ecrire("tp/un.txt", COULOIR)
    kit.fabriquer(choisir("tp"), Path("kit.zip"), avec_indices=False)
    shutil.unpack_archive("kit.zip", "kit")
    assert note_de(A_UN_PAS_PRES, "kit/tp") == note_de(A_UN_PAS_PRES, "tp") == 15


def test_un_kit_de_la_version_1_connait_son_depart_tant_qu_on_ne_l_a_pas_recrit():
    cache = Path("tp/_verificateur/exercice/tp")
    ecrire(cache / "exercice.ini", "[exercice]\ntitre = TP\ngenre = marche\nscript = tp.py\n")
    ecrire(cache / "un.txt", COULOIR)
    for fichier in ecrire("tp/tp.py", DEPART), ecrire("tp/verifier.py", ""):
        os.utime(fichier, (1e9, 1e9))
    assert note_de(DEPART, "tp") == 0
    ecrire("tp/tp.py", A_UN_PAS_PRES)
    assert programme_de_depart(*choisir("tp")) == ""


def test_plusieurs_verifications_deballent_en_meme_temps():
    fichiers = {f"{n // 2}/{n}.py": str(n) * 1000 for n in range(100)}
    with zipfile.ZipFile("archive.zip", "w") as archive:
        for nom, texte in fichiers.items():
            archive.writestr(nom, texte)

    def relire(archive):
        dossier = deballer(archive)
        return {nom: (dossier / nom).read_text() for nom in fichiers}

    with ThreadPoolExecutor(6) as fils:
        assert list(fils.map(relire, [Path("archive.zip")] * 6)) == [fichiers] * 6
