"""La fenêtre du professeur."""

import zipfile
from pathlib import Path

import pytest
from aides import RACINE, ecrire
from copies import modele
from ecran import Idle, attendre, fenetres, fermer, xdotool

pytestmark = [pytest.mark.fenetre, pytest.mark.usefixtures("ecran")]


def test_f5_ouvre_la_fenetre():
    with Idle(RACINE / "professeur.py") as idle:
        idle.f5()
        attendre(lambda: fenetres("^Labyrinthe.*professeur"))
        fermer()
        assert "Traceback" not in idle.voir(occupe=False)["console"]


def test_creer_le_kit_puis_corriger_a_la_souris(monkeypatch):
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
    monkeypatch.setattr(pupitre.filedialog, "asksaveasfilename", lambda **_: "kit.zip")
    nouveau.creer(Path("mien"), "fonction", forcer=False)
    monkeypatch.setattr(pupitre.filedialog, "askdirectory", lambda **_: "mien")
    monkeypatch.setattr(pupitre.webbrowser, "open", ouverts.append)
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
        assert ouverts == [Path("classe_correction/rapport.html").resolve().as_uri()]
    finally:
        fenetre.fermer()
