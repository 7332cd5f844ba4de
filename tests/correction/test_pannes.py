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
from labyrinthe_outils.correction import surveillance
from labyrinthe_outils.execution.explications import TROP_LONG
from labyrinthe_outils.verification.modele import Observations
from labyrinthe_outils.verification.processus import Processus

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


@pytest.mark.parametrize("pannes, duree, note", [(1, 0, "20"), (99, 0, "0"), (99, 60, "")])
def test_un_delai_depasse_n_est_cru_que_seul_et_s_il_vient_du_calcul(
    monkeypatch, pannes, duree, note
):
    horloge = [0]
    restantes = iter(range(pannes))

    def essayer(processus, essai, pour_de_bon=Processus.essayer):
        if "range(4)" in processus.source and next(restantes, None) is not None:
            horloge[0] += duree
            return Observations({essai.serie: TROP_LONG}, trop_long=True)
        return pour_de_bon(processus, essai)

    monkeypatch.setattr(Processus, "essayer", essayer)
    monkeypatch.setattr(surveillance, "monotonic", lambda: horloge[0])
    corriger({"a.py": modele(1)}, 1)
    assert sur_20() == {"a": note}


def test_une_faute_du_verificateur_est_a_examiner(monkeypatch):
    def essayer(processus, essai, pour_de_bon=Processus.essayer):
        return 1 / 0 if "piège" in processus.source else pour_de_bon(processus, essai)

    monkeypatch.setattr(Processus, "essayer", essayer)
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
    with pytest.raises(ErreurLabyrinthe, match="modifié pendant"):
        corriger({"a.py": "if"}, 1, lambda *_: ecrire("resultats/notes.csv", "a;19"))
    assert list(resultats().values()) == [b"a;19"]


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
    """Le programme attend, et laisse une trace si on lui donne le temps de finir."""
    monkeypatch.setenv("PYTHONPATH", str(RACINE))
    parti, survecu = tmp_path / "parti", tmp_path / "survecu"
    ecrire(
        "classe/a.py",
        f"import select\nopen({str(parti)!r}, 'w').close()\n"
        f"try: select.select([], [], [], 9)\nfinally: open({str(survecu)!r}, 'w').close()",
    )
    with subprocess.Popen(
        COMMANDE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as commande:
        attendre(parti.exists)
        commande.send_signal(signal.SIGINT)
        assert b"Traceback" not in commande.communicate()[1]
    assert commande.returncode == 130 and not survecu.exists() and not resultats()
