"""Le bouton « Vérifier » : ce que rédige le vérificateur, et ce qu'en montre la fenêtre."""

import json
import pickle
import shutil
from pathlib import Path

import pytest
from aides import ecrire, programme, python_nu
from ecran import Script, activer, attendre, fenetres, fermer, xdotool
from editeurs import EditeurIdle, Thonny
from kit_a_l_ecran import FenetreDuKit

from labyrinthe import Zone, place_retenue
from labyrinthe_outils.commun.deballage import ARCHIVE
from labyrinthe_outils.distribution import kit
from labyrinthe_outils.exercice.cours import choisir
from labyrinthe_outils.verification import rejeu

COULOIR = """\
from labyrinthe import *

speed(100)
load("couloir.txt")
pas = 0
while not est_A():
    avancer()
    pas = pas + 1
fin()
"""
SANS_NOT = COULOIR.replace("while not", "while")
SANS_RAMASSER = """\
from labyrinthe import *


def tout_ramasser():
    while not est_A():
        avancer()
    return 0


speed(100)
load("sentier.txt")
tout_ramasser()
"""
SANS_LOAD = """\
from labyrinthe import *


def carte_des_distances(laby, origine):
    distances = {origine: 0}
    for voisine in laby.voisins(origine):
        distances[voisine] = 1
    return distances
"""


def distribuer(selection, source, avec_indices=True):
    """Le script du premier exercice choisi."""
    exercice, *_ = exercices = choisir(selection)
    kit.fabriquer(exercices, Path("kit.zip"), avec_indices)
    shutil.unpack_archive("kit.zip", "kit é")
    return ecrire(Path("kit é", exercice.dossier.name, exercice.script), source).resolve()


def messages(script):
    fait = python_nu(script.with_name(ARCHIVE), script)
    assert fait.stderr == ""
    return [json.loads(ligne) for ligne in fait.stdout.splitlines()]


@pytest.mark.a_part("lents")
@pytest.mark.parametrize("avec_indices", [True, False])
def test_la_retouche_suit_le_verdict_et_ne_dit_que_sa_ligne(avec_indices):
    script = distribuer("2", SANS_NOT, avec_indices)
    avant = sorted(script.parent.iterdir())
    ecrire(script.with_name(rejeu.REJEU), rejeu.PROGRAMME.format(script=script.name))  # périmé
    premier, _, dernier = messages(script)
    assert (premier["bilan"]["titre"], premier["bilan"]["retouche"]) == ("Pas encore", "")
    assert ("ligne 6" in dernier["bilan"]["retouche"]) == avec_indices
    assert "while not" not in json.dumps(dernier)
    assert sorted(script.parent.iterdir()) == avant


@pytest.mark.a_part("lents")
def test_le_contre_exemple_d_une_fonction_n_a_que_les_lignes_et_les_variables_de_l_eleve():
    _, message, _ = messages(distribuer("20", SANS_LOAD))
    journal, programmes = pickle.loads(bytes.fromhex(message["contre_exemple"]))
    lignes = programmes[journal.origine.fichier].splitlines()
    assert lignes[journal.origine.ligne - 1] == 'laby = load("contre_exemple.txt")'
    releves = [releve for suite in journal.lignes.values() for releve in suite]
    assert {releve.lieu.fichier for releve in releves} == {journal.origine.fichier}
    assert "        distances[voisine] = 1" in {lignes[r.lieu.ligne - 1] for r in releves}
    noms = {nom for releve in releves for nom in releve.variables()}
    assert noms == {"origine", "distances", "voisine"}


@pytest.mark.parametrize(
    "geometrie, place",
    [
        ("800x600+30+40", Zone(30, 40, 800, 600)),
        ("800x600+-1200+0", Zone(-1200, 0, 800, 600)),  # sur l'écran de gauche
        ("800x600+1900+40", None),
        ("800x600+30+-300", None),
        ("800x1200+0+0", None),
        ("", None),
    ],
)
def test_une_place_hors_des_ecrans_est_ignoree(geometrie, place):
    assert place_retenue(geometrie, Zone(-1280, 0, 1280 + 1366, 768)) == place


@pytest.mark.fenetre
@pytest.mark.a_part("lents")
def test_la_fenetre_revient_ou_on_l_a_laissee(ecran):
    reglages = ecrire(".config/labyrinthe/preferences.json", '{"code": false}')
    script, fenetre = programme("load('petit.txt')\nfin()"), FenetreDuKit(Path.cwd())
    with Script(script):
        assert fenetre.voir()["boutons"] == {}
        xdotool("windowsize", activer(), 700, 500, "windowmove", activer(), 300, 200)
        fenetre.voir(place="700x500+300+200")
        attendre(lambda: "700x500+300+200" in reglages.read_text())
    fenetre.releve.unlink()
    with Script(script) as suivant:
        activer()
        fenetre.voir(place="700x500+300+200")
        suivant.voir(code="(masqué)")


@pytest.mark.fenetre
@pytest.mark.a_part("lents")
def test_un_programme_en_cours_attend_pendant_le_contre_exemple(ecran, monkeypatch):
    source = COULOIR.replace("speed(100)", "speed(1)").replace("while not est_A()", "while True")
    script = distribuer("2", source)
    fenetre = FenetreDuKit(Path.cwd())  # la sonde y prend le module
    navigateur = ecrire("navigateur", '#!/bin/sh\necho "$1" > page\n').resolve()
    navigateur.chmod(0o755)
    monkeypatch.setenv("BROWSER", str(navigateur))
    with Script(script) as eleve:
        fenetre.cliquer("enonce")
        adresse = attendre(lambda: Path("page").exists() and Path("page").read_text())
        assert adresse.strip() == script.with_name("enonce.html").as_uri()
        fenetre.cliquer("verifier")
        fenetre.voir(verdict="Pas encore", entete="Contre-exemple")
        eleve.taper("Home")
        fenetre.voir(rang=0)
        fenetre.cliquer("son_parcours")
        rang = fenetre.voir(entete="couloir.txt")["rang"]
        attendre(lambda: fenetre.voir()["rang"] > rang)
        script.with_name(ARCHIVE).write_bytes(b"")
        attendre(lambda: eleve.taper("Return") or "ne répond pas" in fenetre.voir()["verdict"])
        script.with_name(ARCHIVE).unlink()
        eleve.taper("Return")
        fenetre.voir(verdict="Il manque _verificateur.zip")
        fermer()
        eleve.code_de_sortie()


@pytest.mark.fenetre
@pytest.mark.a_part("lents")
def test_apres_une_erreur_dans_un_terminal_on_verifie_le_fichier_enregistre(ecran):
    script = distribuer("2", COULOIR.replace("pas = 0", "1 / 0"))
    fenetre = FenetreDuKit(Path.cwd())
    with Script(script) as eleve:
        eleve.voir(bandeau="ZeroDivisionError")
        ecrire(script, COULOIR.replace("    avancer()\n", ""))
        fenetre.cliquer("verifier")
        fenetre.voir(entete="Contre-exemple", a_relire="while not")
        fenetre.cliquer("son_parcours")
        assert "1 / 0" not in fenetre.voir(entete="couloir.txt", a_relire="while not")["code"]


@pytest.mark.fenetre
@pytest.mark.a_part("lents")
def test_un_contre_exemple_qui_atteint_la_sortie_n_est_pas_felicite(ecran):
    script = distribuer("24", SANS_RAMASSER)
    fenetre = FenetreDuKit(Path.cwd())
    with Script(script):
        fenetre.voir(entete="Sortie atteinte")
        fenetre.cliquer("verifier")
        vu = fenetre.voir(verdict="au lieu de", entete="Contre-exemple")
        assert vu["rang"] and "Sortie atteinte" not in vu["entete"]


@pytest.mark.a_part("lents")
def test_une_fonction_absente_n_a_pas_de_contre_exemple():
    script = distribuer("24", SANS_RAMASSER.replace("tout_ramasser", "marcher"))
    *_, dernier = messages(script)
    assert "introuvable" in dernier["bilan"]["constat"]
    assert not list(script.parent.glob("contre_exemple*"))


@pytest.mark.fenetre
@pytest.mark.a_part("editeurs")
@pytest.mark.parametrize("genre", [EditeurIdle, Thonny])
def test_de_l_echec_a_la_reussite_sans_quitter_la_fenetre(genre, ecran):
    script = distribuer("2,4", SANS_NOT)
    fenetre = FenetreDuKit(script.parent)
    with genre(script) as editeur:
        editeur.executer()
        fenetre.cliquer("verifier")
        vu = fenetre.voir(verdict="ligne 6.", entete="Contre-exemple", a_relire="while est_A")
        assert "pas" in vu["variables"] and int(vu["place"].split("+")[1]) >= 680
        ecrire(script, COULOIR)
        fenetre.cliquer("verifier")
        verdict = fenetre.voir(verdict="Exercice réussi", entete="couloir.txt")["verdict"]
        assert "plus court chemin" in verdict and "suivant : 04_main_droite" in verdict


@pytest.mark.fenetre
@pytest.mark.a_part("editeurs")
@pytest.mark.parametrize("genre, suite", [(EditeurIdle, "1 / 0\n"), (Thonny, "")])
def test_une_fonction_sans_load_a_aussi_sa_fenetre(genre, suite, ecran):
    script = distribuer("20", SANS_LOAD + suite)
    fenetre = FenetreDuKit(script.parent)
    with genre(script) as editeur:
        editeur.executer()
        assert ("zéro" in fenetre.voir(verdict="Aucun labyrinthe")["verdict"]) == bool(suite)
        fenetre.cliquer("verifier")
        fenetre.voir(verdict="Pas encore", code="print(carte_des_distances(laby, ")
        fermer()
        attendre(lambda: not fenetres())
