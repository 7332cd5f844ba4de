"""Le cours tel qu'on le distribue."""

import io
import json
import os
import re
import shutil
import sys
import zipfile
from pathlib import Path
from urllib.parse import unquote

import pytest
from aides import RACINE, ecrire, lancer, python_nu
from copies import marcheur, modele
from ecran import Idle

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.commun.deballage import ARCHIVE, deballer
from labyrinthe_outils.correction.pieces import FEUILLETS, Inventaire
from labyrinthe_outils.correction.zeros import est_personnelle
from labyrinthe_outils.distribution import kit
from labyrinthe_outils.execution.sur_place import SurPlace
from labyrinthe_outils.exercice.cours import COURS, choisir, trouver
from labyrinthe_outils.verification.plan_d_essais import PlanDEssais

REGLAGES_1 = "[exercice]\ntitre = TP\ngenre = fonction\nscript = tp.py\nfonction = compter\n"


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
    for exercice in COURS:
        siens = [nom for nom in fichiers if nom.startswith(f"{exercice.dossier.name}/")]
        assert len(siens) <= 12
        with zipfile.ZipFile(io.BytesIO(fichiers[f"{exercice.dossier.name}/{ARCHIVE}"])) as archive:
            fichiers.update({nom: archive.read(nom) for nom in archive.namelist()})
    for reponse in (b"if not mur_a_droite()", b"parents[voisine] = "):
        assert not [nom for nom, contenu in fichiers.items() if reponse in contenu]
    for exercice in COURS:
        enonce = fichiers[f"{exercice.dossier.name}/enonce.html"].decode()
        for partie in ("<table>", "data:image/png", "<ol", "Indice 3", "Pour aller plus loin"):
            assert partie in enonce
        assert "`" not in enonce


def test_le_sommaire_et_l_exercice_suivant_ne_connaissent_que_le_kit():
    ecrire("a & <b>/laby.txt" if os.name == "posix" else "a & b/laby.txt", "*****\n*D A*\n*****\n")
    (mien,) = Path().glob("a & *")
    kit.fabriquer(choisir(f"3,{mien},13,1"), Path("kit.zip"))
    shutil.unpack_archive("kit.zip", "kit")
    sommaire = Path("kit/index.html").read_text(encoding="utf-8")
    pages = [Path("kit", unquote(lien)) for lien in re.findall('href="(.*?)"', sommaire)]
    ordre = ["01_premiers_pas", "13_salle", "03_virages", mien.name]
    assert [page.parent.name for page in pages if page.is_file()] == ordre
    assert "<b>" not in sommaire and "Seconde" in sommaire
    assert trouver(f"kit/{mien}").suivant == ""
    Path("kit/13_salle").rename("renommé")
    assert trouver("renommé") is COURS[12]
    ecrire("kit/01_premiers_pas/sortir_laby.py", modele(1))
    assert python_nu("kit/01_premiers_pas/verifier.py").stdout.endswith("suivant : 13_salle\n")


def test_le_verificateur_n_ecrit_rien_dans_le_dossier_et_repare_sa_copie(monkeypatch, tmp_path):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    monkeypatch.setattr("tempfile.tempdir", None)
    dossier = distribuer(1)
    ecrire(dossier / "sortir_laby.py", modele(1))
    avant = sorted(dossier.rglob("*"))
    copie = deballer(dossier / ARCHIVE)
    oubliee = copie.with_name("oubliee")
    oubliee.mkdir()
    os.utime(oubliee, (0, 0))
    (copie / "labyrinthe_outils/verification/console.py").unlink()
    ecrire(copie / "labyrinthe.py", "raise ValueError")
    assert python_nu(dossier / "verifier.py").stdout.endswith("Exercice réussi.\n")
    assert sorted(dossier.rglob("*")) == avant and not oubliee.exists()


@pytest.mark.parametrize(
    "abimer", [lambda o: b"", lambda o: o[:5000], lambda o: o[:5000] + bytes(99) + o[5099:]]
)
def test_une_archive_abimee_est_nommee(abimer):
    dossier = distribuer(1)
    (dossier / ARCHIVE).write_bytes(abimer((dossier / ARCHIVE).read_bytes()))
    fait = python_nu(dossier / "verifier.py")
    assert "est abîmé" in fait.stdout + fait.stderr and "Traceback" not in fait.stderr
    with pytest.raises(ErreurLabyrinthe, match="est abîmé"):
        trouver(str(dossier))


def test_le_dossier_d_un_kit_de_la_version_1_garde_ses_reponses():
    dossier = Path("tp/_verificateur/exercice/tp")
    ecrire(dossier / "exercice.ini", REGLAGES_1)
    ecrire(dossier / "laby.txt", "*****\n*D A*\n*****\n")
    ecrire(dossier / "attendus.json", json.dumps({"compter 350877971c9ddb1a": [[[], 3, [1, 1]]]}))
    (essai,) = PlanDEssais(trouver("tp"), SurPlace).essais
    assert essai.attendu == {"valeur": 3}
    ecrire(
        dossier / "attendus.json", json.dumps({"compter 350877971c9ddb1a": [[[], None, [1, 1]]]})
    )
    with pytest.raises(ErreurLabyrinthe, match="ne renvoie rien"):
        PlanDEssais(trouver("tp"), SurPlace)


def test_un_dossier_rendu_tel_quel_ne_contient_que_le_programme_de_depart():
    dossier = distribuer(1)
    assert (dossier / "dessiner.py").is_file()
    rendu = Inventaire(Path.cwd()).dresser(dossier)
    fournis = {*FEUILLETS, *(fichier.name for fichier in COURS[0].dossier.glob("*.txt"))}
    inconnues = [piece for piece in rendu.feuilles() if est_personnelle(piece, fournis, set())]
    assert [piece.nom for piece in inconnues] == [COURS[0].script]


def test_un_programme_d_eleve_peut_porter_le_nom_d_un_lanceur():
    rendu = ecrire("rendu/dessiner.py", modele(1)).parent
    (piece,) = Inventaire(Path.cwd()).dresser(rendu).feuilles()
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
