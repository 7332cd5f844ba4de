"""Ce que fait une élève dans la page : exécuter, arrêter, garder son travail et le rendre."""

import csv
import shutil
from pathlib import Path

import pytest
from aides import MAIN_DROITE, ecrire, outil
from copies import modele
from navigateur import (
    EDITEUR,
    Onglet,
    fabriquer_la_page,
    heberger,
    lancer_chromium,
    ouvrir_un_profil,
)

pytestmark = pytest.mark.a_part("page")

DEBUT = 'from labyrinthe import *\nload("D     A\\n")\n'
SANS_PYTHON = "window.Worker = class { postMessage() {} };"  # pour ce qui se passe de lui
PIEGE = "</script><img src=x onerror=alert(1)> $kit"


@pytest.fixture(scope="module")
def fichier(tmp_path_factory):
    dossier = tmp_path_factory.mktemp("page")
    ecrire(dossier / "mien/un.txt", "*****\n*D A*\n*****\n")
    ecrire(dossier / "mien/README.md", f"# Le mien\n\nLisez {PIEGE} et `{PIEGE}`.\n")
    return fabriquer_la_page(dossier / "cours.html", "--exercices", f"1,2,4,{dossier / 'mien'}")


@pytest.fixture(scope="module")
def navigateur():
    with lancer_chromium() as chromium:
        yield chromium


@pytest.fixture(scope="module")
def seul_onglet(navigateur, fichier):
    return Onglet(ouvrir_un_profil(navigateur), fichier)


@pytest.fixture
def onglet(seul_onglet):
    seul_onglet.aller()
    yield seul_onglet.attendre_python()
    erreurs, seul_onglet.erreurs[:] = list(seul_onglet.erreurs), []
    assert erreurs == []


@pytest.fixture
def profil(navigateur):
    with ouvrir_un_profil(navigateur, SANS_PYTHON) as neuf:
        yield neuf


# Exécuter


def test_print_et_input_vont_au_pas_du_marcheur(onglet):
    onglet.lancer(DEBUT + 'avancer()\nn = int(input("Combien ? "))\nfor _ in range(n): avancer()\n')
    onglet.attendre("#saisie:not([hidden])")
    onglet.attendre("#compteurs", "1 pas")
    assert onglet.texte("#sortie") == "Combien ? "
    onglet.page.keyboard.type("3\n")
    onglet.attendre_la_fin()
    assert onglet.texte("#compteurs").startswith("4 pas")
    assert onglet.texte("#sortie").startswith("Combien ? 3\n")
    onglet.page.keyboard.press("Home")  # le clavier est revenu au lecteur
    onglet.attendre("#statut", "au départ")


@pytest.mark.parametrize("suivant", ["print(1)\nprint(2)\nprint(3)\n", "\n\nif\n"])
def test_le_parcours_d_un_ancien_programme_ne_reste_pas(onglet, suivant):
    onglet.executer(DEBUT + "avancer()\nfin()\n")
    assert "Sortie non atteinte" in onglet.texte("#statut")
    onglet.executer(suivant)
    assert (onglet.texte("#statut"), onglet.texte("#compteurs")) == ("", "")


def test_la_pause_retient_le_programme_et_l_on_revient_en_arriere(onglet):
    onglet.taper(DEBUT + "for n in range(6):\n    avancer()\n    print(n)\nfin()\n")
    onglet.page.click(".CodeMirror-linenumber:text-is('4')")
    onglet.page.click("#executer")
    onglet.attendre("#statut", "En pause")
    onglet.attendre("#sortie", "0")
    assert (onglet.texte("#sortie"), onglet.ligne("en-cours")) == ("0\n", 4)
    apres_un_pas = onglet.image()
    onglet.page.click(".CodeMirror-linenumber:text-is('4')")
    onglet.cliquer("Lecture")
    onglet.attendre_la_fin()
    assert "5\nSortie atteinte" in onglet.texte("#sortie")
    assert onglet.image() != apres_un_pas
    onglet.page.press("#scene", "Home")
    onglet.attendre("#statut", "au départ")
    onglet.page.press("#scene", "ArrowRight")
    onglet.attendre("#compteurs", "1 pas")


def test_par_ligne_on_s_arrete_aussi_entre_deux_commandes(onglet):
    onglet.cliquer("Par ligne")
    onglet.taper(DEBUT + "a = 1\nb = 2\navancer()\n")
    onglet.cliquer("Avancer")
    onglet.attendre("#statut", "au départ")
    for ligne in 3, 4:
        onglet.cliquer("Avancer")
        onglet.attendre("#statut", f"ligne {ligne}")
        assert onglet.ligne("en-cours") == ligne
    onglet.cliquer("Par ligne")


def test_une_variable_cochee_est_dessinee(onglet):
    onglet.executer(DEBUT + "vues = [(0, 2), (0, 3)]\nfin()\n")
    avant, images = onglet.image(), len(onglet.recus("scene"))
    onglet.page.get_by_label("Dessiner vues").press("Space")
    while len(onglet.recus("scene")) == images:
        onglet.page.wait_for_timeout(20)
    assert onglet.image() != avant


def test_une_course_et_des_objets(onglet):
    onglet.executer(
        "from labyrinthe import *\nspeed(100)\ndef a():\n    avancer(); ramasser()\n"
        "    avancer(); ramasser(); avancer(); avancer()\ndef b(): avancer()\n"
        'comparer("*******\\n*DoCPA*\\n*******\\n", a, b)\n'
    )
    lignes = onglet.texte("#sortie").splitlines()
    assert [ligne.split(", ")[-1] for ligne in lignes] == [
        "sortie atteinte.",
        "sortie non atteinte.",
    ]


@pytest.mark.parametrize(
    "corps, ligne, extrait",
    [
        ("avancer()\nwhile True\n    pass", 4, "manque « : »"),
        ("avancr()", 3, "avancer"),
        ("tourner_gauche()\navancer()", 4, "mur devant"),
        ("def f():\n    return f()\nf()", 4, "RecursionError"),
        ("import tkinter", 3, "tkinter"),
    ],
)
def test_une_erreur_est_dite_en_francais_a_sa_ligne(onglet, corps, ligne, extrait):
    onglet.executer(DEBUT + corps)
    assert onglet.texte("#verdict h2") == f"Erreur à la ligne {ligne}"
    assert extrait in onglet.texte("#verdict")
    assert onglet.ligne("fautive") == ligne


def test_un_programme_ne_change_rien_pour_le_suivant(onglet):
    onglet.executer("import math, labyrinthe\nmath.pi = labyrinthe.avancer = x = 3\n")
    onglet.executer(DEBUT + f"import math\navancer()\nprint(math.pi, 'x' in dir(), {PIEGE!r})\n")
    assert onglet.texte("#sortie").startswith(f"3.141592653589793 False {PIEGE}\n")


def test_un_labyrinthe_a_soi_se_dessine_et_se_charge(onglet):
    onglet.page.select_option("#fichiers", label="Nouveau labyrinthe…")
    onglet.cliquer("Créer")
    onglet.attendre("#onglets", "a_moi.txt")
    onglet.taper("*****\n*D D*\n*****\n")
    onglet.attendre("#verdict", "pas d'arrivée")
    onglet.taper("****\n*DA*\n****\n")
    onglet.page.select_option("#fichiers", "programme.py")
    onglet.executer('from labyrinthe import *\nload("a_moi.txt")\navancer()\nfin()\n')
    assert "Sortie atteinte en 1 pas" in onglet.texte("#sortie")


# Arrêter


@pytest.mark.parametrize(
    "boucle",
    [
        "while True:\n    try:\n        while True: pass\n    except: pass",
        "while True: print('encore')",
        "speed(100)\nwhile True: tourner_gauche()",
        "import time\ntime.sleep(1000)",
        "input()",
    ],
)
def test_arreter_ne_demande_pas_de_redemarrer(onglet, boucle):
    onglet.lancer(f"{DEBUT}print('parti')\n{boucle}\n")
    onglet.attendre("#sortie span")
    onglet.cliquer("Arrêter")
    onglet.attendre_la_fin()
    assert "Programme arrêté à la ligne" in onglet.texte("#sortie")


def test_arreter_interrompt_une_verification(onglet):
    onglet.aller(2)
    onglet.executer(modele(2), "#verifier")
    onglet.lancer(DEBUT + "n = 0\nwhile True: n += 1\n", "#verifier")
    onglet.page.wait_for_timeout(500)
    onglet.cliquer("Arrêter")
    onglet.attendre_la_fin()
    assert (onglet.texte("#verdict"), onglet.texte("#sortie"), onglet.recus("bilan")) == (
        "",
        "",
        [],
    )


def test_python_renait_apres_un_calcul_sans_fin_ou_une_mort(onglet):
    onglet.lancer("print('parti')\nsum(iter(int, 1))\n")
    onglet.attendre("#sortie", "parti")
    onglet.cliquer("Arrêter")
    onglet.attendre("#sortie", "Python redémarre")
    mortel = "import os\nos.abort()\n"
    onglet.lancer(mortel)
    onglet.attendre("#verdict", "brutalement")
    assert onglet.programme == mortel
    onglet.executer("print(6 * 7)")
    assert onglet.texte("#sortie") == "42\n"


@pytest.fixture
def site(fichier):
    with heberger(fichier.parent) as serveur:
        yield serveur


def test_depuis_un_site_sur_un_telephone_qui_ne_sait_pas_attendre(navigateur, site):
    avant = "window.auDebut = 'delete WebAssembly.Suspending; delete WebAssembly.promising';"
    ecran = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True}
    with ouvrir_un_profil(navigateur, avant, **ecran) as profil:
        profil.set_offline(False)
        onglet = Onglet(profil, f"{site.adresse}/cours.html")
        onglet.page.tap("#volets [value=programme]")
        assert not onglet.page.is_visible("#enonce")
        onglet.lancer(DEBUT + "for _ in range(int(input('a')) * int(input('b'))): avancer()\nfin()")
        for invite, reponse in ("a", "2"), ("b", "3"):
            onglet.page.get_by_label(invite, exact=True).fill(reponse)
            onglet.page.keyboard.press("Enter")
        onglet.attendre("#statut", "Sortie atteinte en 6 pas")
        assert onglet.recus("saisie")[0]["relancer"]
        onglet.executer(modele(1), "#verifier")
        assert onglet.texte("#verdict h2") == "Exercice réussi !"
        assert onglet.page.evaluate("document.documentElement.scrollWidth") == 375
        onglet.executer(
            "import js\nrequete = js.XMLHttpRequest.new()\n"
            f"requete.open('GET', '{site.adresse}/fuite', False)\nrequete.send()\n"
        )
        assert onglet.texte("#verdict h2") == "Erreur à la ligne 4"
        assert site.demandes == ["/cours.html"]


# Son travail


def test_le_travail_telecharge_se_note_et_se_rouvre(onglet, fichier):
    programmes = {None: DEBUT + MAIN_DROITE, 2: modele(2) + "# été\n", 4: modele(4)}
    for numero, programme in programmes.items():
        onglet.aller(numero)
        onglet.taper(programme)
    onglet.cliquer("Télécharger mon travail")
    with onglet.page.expect_download() as attente:
        onglet.page.keyboard.type("A ÉLÈVE\n")
    rendu = Path("classe", attente.value.suggested_filename)
    attente.value.save_as(rendu)
    assert rendu.name == "A ÉLÈVE.zip"

    resultat = outil("corriger", f"1,2,4,{fichier.parent / 'mien'}", "classe", "-o", "notes")
    assert resultat.returncode == 0, resultat.stderr
    with open("notes/notes.csv", encoding="utf-8-sig") as notes:
        (ligne,) = list(csv.reader(notes, delimiter=";"))[1:]
    assert ligne[:5] == ["A ÉLÈVE", "0", "20", "20", "0"]

    for numero in programmes:
        onglet.aller(numero)
        onglet.taper("# autre chose\n")
    onglet.page.set_input_files("#a-ouvrir", rendu)
    onglet.cliquer("Remplacer")
    onglet.attendre(".CodeMirror", "avancer()")
    for numero, programme in programmes.items():
        onglet.aller(numero)
        assert onglet.programme == programme


def test_ouvrir_refuse_un_fichier_etranger_et_ne_perd_rien(onglet):
    onglet.taper("# à garder\n")
    onglet.page.set_input_files("#a-ouvrir", ecrire("abime.zip", "PK"))
    onglet.attendre("#question[open]", "abime.zip ne peut pas s'ouvrir ici")
    onglet.cliquer("Fermer")
    assert onglet.programme == "# à garder\n"
    Path("bloc_notes.txt").write_bytes("****\r\n*DA*\r\n****\r\n".encode("utf-16"))
    onglet.page.set_input_files("#a-ouvrir", "bloc_notes.txt")
    onglet.attendre("#onglets", "bloc_notes.txt")
    assert onglet.programme == "****\n*DA*\n****\n"


def test_deux_onglets_se_suivent_et_deux_kits_s_ignorent(profil, fichier, tmp_path):
    premier, second = Onglet(profil, fichier), Onglet(profil, fichier)
    depart = premier.programme
    premier.taper("# un\n")
    second.attendre(".CodeMirror", "# un")
    second.aller(2)
    second.taper("# deux\n")
    assert (
        Onglet(profil, fabriquer_la_page(tmp_path / "a.html", "--exercices", "1")).programme
        == depart
    )
    rouvert = Onglet(profil, Path(shutil.copy(fichier, tmp_path)))
    assert rouvert.programme == "# deux\n"
    rouvert.aller(1)
    assert rouvert.programme == "# un\n"


def test_recommencer_s_annule_et_tout_s_efface(profil, fichier):
    onglet = Onglet(profil, fichier)
    depart = onglet.programme
    onglet.taper("# le mien\n")
    onglet.cliquer("Recommencer")
    onglet.page.reload()
    assert onglet.programme == depart
    onglet.taper("# un autre\n")
    for attendu in ("# le mien\n", "# un autre\n", "# le mien\n"):
        onglet.cliquer("Ancien programme")
        assert onglet.programme == attendu
    onglet.cliquer("Ordinateur partagé : tout effacer")
    with onglet.page.expect_navigation():
        onglet.cliquer("Tout effacer")
    assert onglet.programme == depart
    assert "le mien" not in onglet.page.evaluate("JSON.stringify(localStorage)")


def test_un_navigateur_qui_n_enregistre_pas_le_dit(profil, fichier):
    profil.add_init_script("Object.defineProperty(window, 'localStorage', { get() { throw 0; } });")
    onglet = Onglet(profil, fichier)
    assert "n'enregistre pas" in onglet.texte("#enregistrement")
    onglet.taper("# en mémoire\n")
    onglet.aller(2)
    onglet.aller(1)
    assert onglet.programme == "# en mémoire\n"


def test_au_clavier_seul_on_ecrit_puis_on_quitte_l_editeur(profil, fichier):
    onglet = Onglet(profil, fichier)
    onglet.taper("")
    for _ in range(30):
        if not onglet.page.evaluate(f"{EDITEUR}.hasFocus()"):
            onglet.page.keyboard.press("Tab")
    onglet.page.keyboard.type("if a:\nb\n")
    for touche in "Backspace", "c", "Escape", "d":
        onglet.page.keyboard.press(touche)
    assert onglet.programme == "if a:\n    b\nc"


def test_sur_une_tablette_rien_n_est_coupe(navigateur, fichier):
    ecran = {"viewport": {"width": 960, "height": 600}, "has_touch": True}
    with ouvrir_un_profil(navigateur, SANS_PYTHON, **ecran) as profil:
        onglet = Onglet(profil, fichier)
        onglet.taper("# une longue consigne" * 5)
        parties = onglet.page.locator("#sommaire, #enonce table, .CodeMirror-scroll")
        coupee = "(p) => p.scrollWidth > p.clientWidth"
        assert parties.count() > 2
        assert parties.evaluate_all(f"(ps) => ps.filter({coupee}).map((p) => p.innerText)") == []


def test_sur_un_ecran_bas_le_verdict_laisse_sa_place_au_labyrinthe(onglet):
    onglet.aller(2)
    avant = onglet.page.locator("#lecteur").bounding_box()
    onglet.executer(DEBUT + "avancer()\n", "#verifier")
    assert "Pas encore" in onglet.texte("#verdict")
    assert onglet.page.locator("#lecteur").bounding_box() == avant


def test_le_texte_d_un_enonce_reste_du_texte(profil, fichier):
    onglet = Onglet(profil, fichier)
    onglet.page.click("#sommaire button:text-is('P1')")
    assert onglet.texte("#enonce code") == PIEGE
    assert onglet.page.locator("#enonce [onerror]").count() == 0
    assert onglet.erreurs == []
