"""Une panne de la machine ne coûte aucun point, et ne laisse pas de résultats à moitié écrits."""

import errno
import os
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from aides import RACINE, ecrire, lancer
from classes import corriger, notes, sur_20
from copies import modele
from ecran import attendre

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.execution.garde_fous import TropLent, TropLong
from labyrinthe_outils.execution.processus import Processus

COMMANDE = [sys.executable, "-m", "labyrinthe_outils", "corriger", "1", "classe", "-o", "resultats"]
sous_unix = pytest.mark.skipif(os.name == "nt", reason="demande les signaux d'Unix")


def resultats():
    return {f: f.read_bytes() for f in Path("resultats").rglob("*") if f.is_file()}


def disque_plein(*arguments, **options):
    raise OSError(errno.ENOSPC, "No space left on device")


def jamais(*avancement):
    pytest.fail("la correction a commencé")


@sous_unix
def test_sans_place_des_le_debut_il_n_y_a_pas_de_notes(monkeypatch):
    import resource

    monkeypatch.setenv("PYTHONPATH", str(RACINE))
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    ecrire("classe/a.py", modele(1))
    fini = lancer(*COMMANDE, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (99, 99)))
    assert fini.returncode == 2 and "dossier temporaire" in fini.stderr and not resultats()


def test_un_disque_qui_se_remplit_en_route_arrete_tout(monkeypatch):
    def remplir(faites, total):
        monkeypatch.setattr(tempfile, "TemporaryFile", disque_plein)

    with pytest.raises(ErreurLabyrinthe, match="le disque est plein"):
        corriger({"a.py": "print(1)"}, 1, remplir)
    assert not resultats()


def test_un_programme_qui_ne_peut_pas_ecrire_est_a_examiner():
    corriger({"a.py": f"raise OSError({errno.ENOSPC}, 'No space left on device')"}, 1)
    assert sur_20() == {"a": ""} and "disque" in notes()["a"]["Commentaire"]


@pytest.mark.parametrize(
    "arret, pannes, note", [(TropLent, 1, "20"), (TropLent, 99, ""), (TropLong, 1, "17,5")]
)
def test_seul_un_delai_passe_a_calculer_coute_des_points(monkeypatch, arret, pannes, note):
    for numero in range(8):
        ecrire(f"mien/{numero}.txt", f"*D{' ' * numero}A*\n".replace(" ", "_"))
    restantes = iter(range(pannes))

    def executer(processus, *essai, pour_de_bon=Processus.executer):
        if next(restantes, None) is not None:
            raise arret
        return pour_de_bon(processus, *essai)

    monkeypatch.setattr(Processus, "executer", executer)
    corriger({"a.py": modele(2)}, "mien")
    assert sur_20() == {"a": note}


def test_une_faute_du_verificateur_est_a_examiner(monkeypatch):
    def executer(processus, essai, secondes, pour_de_bon=Processus.executer):
        return 1 / 0 if "piège" in essai.args[0].source else pour_de_bon(processus, essai, secondes)

    monkeypatch.setattr(Processus, "executer", executer)
    corriger({"a.py": modele(1), "b.py": modele(1) + "# piège"}, 1)
    assert sur_20() == {"a": "20", "b": ""}


@pytest.mark.parametrize("nom", ["notes.csv", "rapport.html", "eleves/a.html"])
def test_une_sortie_en_lecture_seule_est_vue_avant_de_corriger(nom):
    corriger({"a.py": "if"}, 1)
    Path("resultats", nom).chmod(0o444)
    pytest.raises(ErreurLabyrinthe, corriger, {}, 1, jamais).match(f"{Path(nom).name} .*lecture")


def test_des_notes_ouvertes_dans_le_tableur_sont_vues_avant_de_corriger():
    ecrire("resultats/notes.csv", "")
    ecrire("resultats/.~lock.notes.csv#", "")
    pytest.raises(ErreurLabyrinthe, corriger, {"a.py": ""}, 1, jamais).match("LibreOffice")


def test_des_notes_modifiees_pendant_la_correction_sont_gardees():
    corriger({"a.py": "if"}, 1)
    bilan = corriger({}, 1, lambda *_: ecrire("resultats/notes.csv", "a;19"))
    assert bilan.notes_gardees.read_bytes() == b"a;19"


@pytest.mark.parametrize("nom", ["notes.csv", "rapport.html", "a.html", "b.html"])
def test_les_resultats_sont_remplaces_ensemble_ou_pas_du_tout(monkeypatch, nom):
    corriger({"a.py": "if"}, 1)
    avant = resultats()

    def remplacer(source, cible, pour_de_bon=os.replace):
        if nom in (Path(source).name, Path(cible).name):
            raise PermissionError(errno.EACCES, "Permission denied")
        pour_de_bon(source, cible)

    monkeypatch.setattr(os, "replace", remplacer)
    pytest.raises(ErreurLabyrinthe, corriger, {"b.py": "if"}, 1).match(f"écrire .*{nom} ")
    assert resultats() == avant


def test_seules_nos_pages_sont_remplacees_dans_eleves():
    corriger({"a.py": "if", "b.py": "if"}, 1)
    Path("classe/b.py").unlink()
    du_professeur = ecrire("resultats/eleves/c.html", "à garder")
    corriger({"c.py": "if"}, 1)
    assert sorted(os.listdir("resultats/eleves")) == ["a.html", "c (2).html", "c.html"]
    assert du_professeur.read_text(encoding="utf-8") == "à garder"


@sous_unix
def test_ctrl_c_arrete_aussi_un_programme_qui_ne_finit_pas(monkeypatch, tmp_path):
    """Le programme attend dans son dossier jetable, qui disparaît avec lui."""
    monkeypatch.setenv("PYTHONPATH", str(RACINE))
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    ecrire(
        "classe/a.py", "import select\nopen('parti', 'w').close()\nselect.select([], [], [], 99)"
    )
    with subprocess.Popen(
        COMMANDE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as commande:
        attendre(lambda: list(tmp_path.rglob("parti")))
        commande.send_signal(signal.SIGINT)
        assert b"Traceback" not in commande.communicate(timeout=9)[1]
    assert commande.returncode == 130 and not list(tmp_path.rglob("parti")) and not resultats()
