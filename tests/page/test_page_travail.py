"""Le travail de l'élève, quand le kit est refait ou qu'elle ouvre autre chose que prévu."""

import base64
import io
import zipfile

import pytest
from aides import ecrire
from copies import modele
from navigateur import Onglet, fabriquer_la_page, lancer_chromium, ouvrir_un_profil

from labyrinthe_outils.distribution.page import contenu
from labyrinthe_outils.distribution.page.moteur import travail
from labyrinthe_outils.exercice.chargeur import charger
from labyrinthe_outils.exercice.cours import COURS

dans_chromium = pytest.mark.a_part("page")


def zipper(fichiers, methode=zipfile.ZIP_DEFLATED):
    sortie = io.BytesIO()
    with zipfile.ZipFile(sortie, "w", methode) as archive:
        for nom, texte in fichiers.items():
            archive.writestr(nom, texte)
    return sortie.getvalue()


@pytest.fixture(scope="module")
def navigateur():
    with lancer_chromium() as chromium:
        yield chromium


@pytest.fixture(scope="module")
def onglet(navigateur, tmp_path_factory):
    fichier = fabriquer_la_page(tmp_path_factory.mktemp("page") / "a.html", "--exercices", "1")
    return Onglet(ouvrir_un_profil(navigateur), fichier)


@pytest.mark.parametrize(
    "octets",
    [
        zipper({".page.json": '{"fichiers": [], "reussis": []}'}),
        zipper({"a/b.py": "avancer()"}, zipfile.ZIP_BZIP2).replace(b"BZh", b"???"),
    ],
    ids=["autre contenu", "abime"],
)
def test_un_zip_illisible_est_refuse_sans_arreter_python(octets):
    question = {"sujet": "ouvrir", "nom": "a.zip", "octets": base64.b64encode(octets)}
    assert "a.zip ne peut pas s'ouvrir ici" in travail.repondre(question)["refus"]


def test_un_enonce_garde_son_tableau_de_touches():
    ecrire("mien/un.txt", "*****\n*D A*\n*****\n")
    enonce = ecrire(
        "mien/README.md", "# Pilote\n\n| Touche | Effet |\n|--|--|\n| z | nord |\n\nFin\n"
    )
    assert "nord" in contenu.decrire(charger(enonce.parent), "P1", True)["enonce"]


@dans_chromium
def test_un_kit_qui_gagne_un_exercice_retrouve_le_travail(navigateur, tmp_path):
    def ouvrir(*options):
        fichier = fabriquer_la_page(tmp_path / "cours.html", "--force", "--exercices", *options)
        return Onglet(profil, fichier)

    with ouvrir_un_profil(navigateur, "window.Worker = class { postMessage() {} };") as profil:
        premier = ouvrir("1")
        depart = premier.programme
        premier.taper("# lundi\n")
        second = ouvrir("1,2")
        assert second.programme == "# lundi\n"
        second.taper("# mardi\n")
        second.page.reload()
        assert (premier.programme, second.programme) == ("# lundi\n", "# mardi\n")
        assert ouvrir("1-3").programme == "# mardi\n"
        assert ouvrir("1", "--sans-indices").programme == depart


@dans_chromium
def test_python_est_dit_pret_meme_si_rien_n_est_dessine(onglet):
    onglet.aller()
    onglet.page.reload()
    onglet.executer("print(1)")
    assert not onglet.page.is_visible("#demarrage")


@dans_chromium
def test_d_un_dossier_de_kit_on_ne_prend_que_son_travail(onglet, tmp_path):
    exercice = COURS[0]
    siens = {exercice.script: "# chez moi\n", "a_moi.txt": "****\n*DA*\n****\n"}
    fichiers = {**siens, "verifier.py": "# du kit\n", "labyrinthe.py": "# du kit\n"}
    rendu = tmp_path / "kit.zip"
    rendu.write_bytes(zipper({f"kit/{exercice.dossier.name}/{n}": fichiers[n] for n in fichiers}))
    onglet.aller()
    onglet.page.set_input_files("#a-ouvrir", rendu)
    onglet.attendre(".CodeMirror", "# chez moi")
    noms = onglet.page.locator("#fichiers option").all_inner_texts()
    assert fichiers.keys() & noms == siens.keys()


@dans_chromium
def test_un_labyrinthe_supprime_ne_se_charge_plus(onglet):
    onglet.aller()
    onglet.page.select_option("#fichiers", label="Nouveau labyrinthe…")
    onglet.cliquer("Créer")
    onglet.attendre("#onglets", "a_moi.txt")
    onglet.taper("")
    onglet.page.select_option("#fichiers", "programme.py")
    onglet.executer('from labyrinthe import *\nload("a_moi.txt")\n')
    assert "Erreur à la ligne 2" in onglet.texte("#verdict")


@dans_chromium
def test_un_verdict_dit_que_le_programme_a_change_depuis(onglet):
    onglet.aller(1)
    onglet.executer(modele(1), "#verifier")
    assert "a changé" not in onglet.texte("#verdict")
    onglet.taper("avancer(\n")
    assert "a changé" in onglet.texte("#verdict")
    onglet.taper(modele(1))
    assert "a changé" not in onglet.texte("#verdict")
