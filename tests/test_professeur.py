"""La fenêtre du professeur."""

import threading
import webbrowser
import zipfile
from pathlib import Path

import pytest
from aides import RACINE, ecrire
from copies import marcheur, modele
from ecran import Idle, attendre, fenetres, fermer, xdotool

pytestmark = [pytest.mark.fenetre, pytest.mark.usefixtures("ecran")]


def test_f5_ouvre_la_fenetre():
    with Idle(RACINE / "professeur.py") as idle:
        idle.f5()
        attendre(lambda: fenetres("^Labyrinthe.*professeur"))
        fermer()
        assert "Traceback" not in idle.voir(occupe=False)["console"]


def test_creer_le_kit_puis_corriger_a_la_souris(monkeypatch):
    from tkinter import filedialog

    from labyrinthe_outils import nouveau, pupitre

    def patienter(condition):
        attendre(lambda: fenetre.racine.update() or condition())

    def cliquer(bouton, resultat):
        patienter(lambda: bouton.winfo_viewable() and xdotool("getactivewindow"))
        fenetre.racine.update()
        xdotool("mousemove", bouton.winfo_rootx() + 20, bouton.winfo_rooty() + 10, "click", 1)
        patienter(resultat)

    ouverts = []
    ecrire("classe/Élève 1.py", modele(1))
    monkeypatch.setattr(filedialog, "asksaveasfilename", lambda **_: "kit.zip")
    nouveau.creer(Path("mien"), "fonction", forcer=False)
    monkeypatch.setattr(filedialog, "askdirectory", lambda **_: "mien")
    monkeypatch.setattr(webbrowser, "open", ouverts.append)
    fenetre = pupitre.Pupitre()
    try:
        corriger = fenetre.corriger
        distribuer = fenetre.distribuer
        cliquer(distribuer.ajouter, lambda: "carrefours" in distribuer.message["text"])
        cliquer(distribuer.creer, Path("kit.zip").exists)
        dossiers = {nom[:2] for nom in zipfile.ZipFile("kit.zip").namelist()}
        assert dossiers == {"01", "02", "03", "04", "05", "mi"}
        cliquer(corriger.lancer, lambda: "Choisissez" in corriger.message["text"])
        corriger.copies.insert(0, "classe")
        cliquer(corriger.lancer, lambda: "Réussies : 1" in corriger.message["text"])
        assert corriger.jauge["value"] == 1
        cliquer(corriger.ouvrir, lambda: ouverts)
        assert ouverts == [
            Path("classe_correction/01_premiers_pas/rapport.html").resolve().as_uri()
        ]
    finally:
        fenetre.fermer()


@pytest.fixture
def carte(monkeypatch):
    from tkinter import messagebox

    from labyrinthe_outils import pupitre

    monkeypatch.setattr(messagebox, "askyesno", lambda *_: True)
    fenetre = pupitre.Pupitre()
    fenetre.corriger.copies.insert(0, "partage/classe")
    yield fenetre.corriger
    fenetre.fermer()


def corriger(carte, rang):
    carte.exercice.current(rang)
    carte.lancer.invoke()
    attendre(lambda: carte.cadre.update() or carte.lancer.instate(["!disabled"]))
    return carte.message["text"]


def test_chaque_exercice_a_ses_resultats_et_des_notes_retouchees_sont_gardees(carte):
    ecrire("partage/classe/a.py", modele(1))
    carte.resultats.insert(0, "chez_moi")
    for rang in (0, 0, 1):
        assert "Copies : 1." in corriger(carte, rang)
    retouchees = ecrire("chez_moi/classe_correction/01_premiers_pas/notes.csv", "a;19")
    assert "modifiées à la main" in corriger(carte, 0)
    assert retouchees.read_bytes() == b"a;19"
    dossiers = sorted(notes.parent.name for notes in Path().rglob("notes.csv"))
    assert dossiers == ["01_premiers_pas", "01_premiers_pas (2)", "02_couloir"]
    assert [dossier.name for dossier in Path("partage").iterdir()] == ["classe"]


def test_annuler_arrete_un_programme_qui_ne_finit_pas(carte, tmp_path):
    temoin = tmp_path / "parti"
    sans_fin = f"open({str(temoin)!r}, 'w').close()\nwhile True: pass"
    ecrire("partage/classe/a.py", marcheur(sans_fin))
    avant = threading.active_count()
    carte.lancer.invoke()
    attendre(lambda: carte.cadre.update() or temoin.exists())
    carte.annuler.invoke()
    attendre(lambda: carte.cadre.update() or threading.active_count() <= avant)
    assert "annulée" in carte.message["text"] and carte.lancer.instate(["!disabled"])
    assert not list(Path().rglob("notes.csv"))
