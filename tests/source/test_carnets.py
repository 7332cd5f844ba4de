"""Le même script dans un carnet : un noyau, JupyterLab, Basthon, ou une simple page."""

import base64
import html
import io
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree

import carnets
import pytest
from aides import EXEMPLES, MAIN_DROITE, RACINE, programme, python_nu
from ecran import attendre
from PIL import Image, ImageChops

import labyrinthe
from labyrinthe import *
from labyrinthe import Lecteur
from labyrinthe_outils.commande import principal

a_part = pytest.mark.a_part("carnets")
IMPORT = "from labyrinthe import *\n"
PIEGE = "</text></div>\"'><script>alert(1)</script>&amp;%41#"
ORANGE = (0xF9, 0x73, 0x16)


@pytest.fixture(autouse=True)
def fichiers_joints(seance_neuve):
    for fichier in (RACINE / "labyrinthe.py", EXEMPLES / "mon_laby.txt"):
        shutil.copy(fichier, ".")


class Film:
    """Relit un lecteur comme le ferait un navigateur."""

    def __init__(self, page):
        self.svg = ElementTree.fromstring(unquote(re.search(r'src="[^,]*,([^"]*)"', page)[1]))
        attribut = re.search(r'data-labyrinthe="([^"]*)"', page)
        self.donnees = json.loads(html.unescape(attribut[1])) if attribut else {"durees": [0]}

    def vie(self, element):
        return element.get("class") if element.tag.endswith("}g") else "0 9999"

    def visibles(self, image, balise):
        image %= len(self.donnees["durees"])
        for element in self.svg:
            bornes = [int(n) for n in re.findall(r"\d+", self.vie(element))]
            if bornes[0] <= image <= bornes[1]:
                yield from element.iter("{http://www.w3.org/2000/svg}" + balise)

    def textes(self, image=-1):
        return " | ".join(element.text or "" for element in self.visibles(image, "text"))

    def sol(self, image):
        sol = Image.new("RGB", (800, 700))
        for element in self.visibles(image, "image"):
            png = Image.open(io.BytesIO(base64.b64decode(element.get("href").split(",")[1])))
            png = png.convert("RGBA")
            sol.paste(png, (int(element.get("x")), int(element.get("y"))), png)
        return sol

    def ligne(self, image):
        return self.donnees["programme"][self.donnees["lignes"][image][0]].split(None, 1)[1]

    def reponse(self, image):
        return self.donnees["textes_des_reponses"][self.donnees["reponses"][image]]


def film_du_parcours():
    return Film(Lecteur(labyrinthe.seance.parcours.journal)._repr_html_())


def test_le_film_va_a_la_vitesse_du_script_et_abrege_un_long_parcours():
    speed(1)
    load("D___A\n")
    avancer(), avancer(), speed(50), avancer(), avancer()
    assert sum(film_du_parcours().donnees["durees"][1:-1]) == pytest.approx(2200, abs=5)
    load(EXEMPLES / "laby_exemple.txt")
    exec(MAIN_DROITE)
    page = Lecteur(labyrinthe.seance.parcours.journal)._repr_html_()
    assert sum(Film(page).donnees["durees"][1:-1]) == pytest.approx(20_000, abs=100)
    assert "747 pas" in Film(page).textes() and len(page.encode()) < 300_000
    assert not re.search(r"https?://(?!www.w3.org/2000/svg)", page)


def test_une_recherche_etiquetee_reste_un_film_leger():
    laby = load(EXEMPLES / "laby_exemple.txt")
    distances, file = {laby.depart: 0}, [laby.depart]
    for case in file:
        etiqueter(case, distances[case])
        colorier(case, "bleu")
        for voisine in laby.voisins(case):
            if voisine not in distances:
                distances[voisine] = distances[case] + 1
                file.append(voisine)
    page = Lecteur(labyrinthe.seance.parcours.journal)._repr_html_()
    assert len(page.encode()) < 300_000 and len(Film(page).donnees["durees"]) > 90
    assert len(list(Film(page).visibles(-1, "use"))) > len(file) > 1000


def filmer(script="eleve.py"):
    assert principal(["filmer", script, "-o", "f.html"]) == 0
    return Film(Path("f.html").read_text(encoding="utf-8"))


def test_le_pas_a_pas_va_appel_par_appel_et_dit_la_reponse_des_capteurs():
    programme('load("D' + "_" * 149 + 'A\\n")\nwhile not est_A():\n    avancer()')
    film = filmer()
    crans = [(film.ligne(n), film.reponse(n)) for n in film.donnees["arrets"][1:-1]]
    un_tour = [("while not est_A():", "est_A() → False"), ("avancer()", "")]
    assert crans == 150 * un_tour + [("while not est_A():", "est_A() → True")]


def test_filmer_montre_les_lignes_d_un_script_du_bloc_notes():
    Path("eleve.py").write_bytes(f'{IMPORT}load("DA\\n")\navancer()  # é\n'.encode("utf-8-sig"))
    assert filmer().ligne(1) == "avancer()  # é"


@pytest.mark.parametrize("qui_charge", ["script", "module"])
def test_le_lecteur_d_un_rapport_ne_montre_pas_une_ligne_d_un_autre_fichier(qui_charge):
    charger = 'load("D_A\\n")'
    module = [charger if qui_charge == "module" else "", "def pas():", "    avancer()"]
    script = [
        charger if qui_charge == "script" else "",
        "pas()",
        "print(1)",
        "tourner_gauche()",
        "",
    ]
    espace = dict(vars(labyrinthe))
    for nom, lignes in (("outils.py", module), ("eleve.py", script)):
        exec(compile("\n".join(lignes), nom, "exec"), espace)
    film = Film(Lecteur(labyrinthe.seance.parcours.journal).sans_le_script(script))
    assert [film.donnees["lignes"][n] for n in film.donnees["arrets"][1:3]] == [[], [3]]
    assert len(film.donnees["programme"]) == 4


def test_le_sol_de_chaque_image_est_celui_de_son_instant():
    load("D___A\n")
    couleurs = ["#000000", "#123456", None]
    for couleur in couleurs:
        colorier((0, 2), couleur)
    film = film_du_parcours()
    origine = next(film.visibles(0, "image"))
    centre = 400, int(origine.get("y")) + int(origine.get("height")) // 2
    vues = [film.sol(image).getpixel(centre) for image in film.donnees["arrets"][:4]]
    assert vues == [(255, 255, 255), (1, 1, 1), (0x12, 0x34, 0x56), (255, 255, 255)]
    assert ImageChops.difference(film.sol(0), film.sol(-1)).getbbox() is None


def test_filmer_en_html_se_passe_de_pillow_et_le_texte_reste_du_texte():
    programme(f'load("D_A\\n")\navancer()\netiqueter((0, 1), "<b>")\nraise ValueError({PIEGE!r})')
    env = dict(os.environ, PYTHONPATH=str(RACINE))
    resultat = python_nu("-m", "labyrinthe_outils", "filmer", "eleve.py", "-o", "f.html", env=env)
    page = Path("f.html").read_text(encoding="utf-8")
    assert resultat.returncode == 0 and "<b>" in Film(page).textes()
    assert PIEGE in Film(page).textes() and PIEGE[:7] in Film(page).ligne(-1)
    assert re.sub('"[^"]*"', "", page).count("<script") == 1


HOTES = [pytest.param(hote, marks=a_part) for hote in (carnets.dans_un_noyau, carnets.dans_basthon)]


@pytest.mark.parametrize("executer", HOTES)
def test_un_film_a_fin_apres_nos_erreurs_et_pour_une_course(executer):
    a_tatons = "for _ in range(5):\n    try: avancer()\n    except ErreurMur: pass\n"
    marche, choc, tatons, conseil, course = executer(
        [
            IMPORT + 'load("mon_laby.txt")\n' + MAIN_DROITE + "fin()",
            'load("D_*\\n*_A")\navancer()\navancer()',
            'load("D_*\\n*_A")\n' + a_tatons + "fin()",
            'load("D_A\\n")\navancer\nfin()',
            'def a(): etiqueter((0, 1), "ici")\ndef b(): avancer()\n'
            'comparer("D_A\\n", a, b); fin()',
        ]
    )
    assert marche["texte"] == "Sortie atteinte en 74 pas (plus court chemin : 42).\n"
    assert [len(cellule["html"]) for cellule in (marche, choc, tatons, conseil, course)] == [1] * 5
    film = Film(marche["html"][0])
    assert "0 pas" in film.textes(0) and "Sortie atteinte en 74 pas" in film.textes()
    assert (film.ligne(1), film.ligne(-1)) == ("while not est_A():", "fin()")
    assert "ErreurMur: ligne 3 de la cellule [2], avancer()" in choc["texte"]
    assert "Ligne 3 de la cellule [2]" in Film(choc["html"][0]).textes()
    assert "ligne 2 de la cellule [4] : il manque les parenthèses" in conseil["texte"]
    assert "ici" in Film(course["html"][0]).textes() and "b : 1 pas" in course["texte"]


@pytest.mark.parametrize("executer", HOTES)
def test_chaque_cellule_qui_fait_bouger_le_marcheur_a_son_film(executer):
    charge, pas, question, faute, suite = executer(
        [IMPORT + 'load("D___A\\n")', "avancer()", "position()", "0\n1 / 0", "avancer()\navancer()"]
    )
    assert "<script" not in charge["html"][0] and "D | A" in Film(charge["html"][0]).textes()
    assert [len(cellule["html"]) for cellule in (pas, question, faute, suite)] == [1, 0, 0, 1]
    assert "ligne 2 de la cellule" in faute["texte"] and "ZeroDivisionError" in faute["texte"]
    film = Film(suite["html"][0])
    assert "1 pas" in film.textes(0) and "3 pas" in film.textes()


@pytest.mark.parametrize("executer", HOTES)
def test_une_boucle_ne_remplit_la_page_ni_de_films_ni_de_texte(executer):
    en_retrait, parcours, lignes, signes, suivante = executer(
        [
            IMPORT + 'load("mon_laby.txt")\n' + MAIN_DROITE + "    fin()",
            'for n in range(1, 41):\n    load("D" + "_" * n + "A\\n")\n    avancer()\n    fin()',
            "for n in range(100_000):\n    print(n)\n1 / 0",
            "for n in range(100_000):\n    print(n, end=' ')",
            'print("encore")\nload("DA\\n")\navancer()\nfin()\nload("DA\\n")\nfin()',
        ]
    )
    assert len(en_retrait["html"]) == 2 and en_retrait["texte"].count("sans retrait") == 1
    assert "Sortie atteinte ! | 74 pas" in Film(en_retrait["html"][1]).textes()
    assert len(parcours["html"]) == 9 and parcours["texte"].count("déjà montré 8 films") == 1
    nombres = [int(ligne) for ligne in lignes["texte"].splitlines() if ligne.isdigit()]
    assert nombres == [*range(500), *range(99_990, 100_000)]
    assert lignes["texte"].count("trop de texte") == 1 and "divise par zéro" in lignes["texte"]
    assert len(signes["texte"]) < 53_000 and signes["texte"].endswith("99999 ")
    assert suivante["texte"].startswith("encore\n") and len(suivante["html"]) == 2


def test_une_grande_carte_est_ecrite_en_entier(capsys):
    sortie = labyrinthe.SortieLimitee(sys.stdout)
    carte = "\n".join(600 * [100 * "*"])
    print(carte, file=sortie)
    sortie.achever_la_cellule()
    assert capsys.readouterr() == (carte, "")


@a_part
def test_basthon_explique_les_erreurs_en_francais_meme_apres_un_redemarrage():
    fautes = [IMPORT + 'load("D_A\\n")\navancer()\navancr()', "if True\n    avancer()", "1 + 1"]
    sorties = carnets.dans_basthon([*fautes, None, *fautes])
    for nom, syntaxe, calcul in (sorties[:3], sorties[4:]):
        trace, explication = nom["texte"].split("NameError")
        assert explication.count("ligne 4 de la cellule [1] : ") == 1
        assert "avancr() n'existe pas" in explication and "labyrinthe.py" not in trace
        assert "Ligne 4 de la cellule [1]" in Film(nom["html"][0]).textes()
        assert "SyntaxError" in syntaxe["texte"] and "« : »" in syntaxe["texte"]
        assert calcul == {"texte": "", "html": []}


def test_la_variable_d_environnement_impose_le_carnet():
    env = dict(os.environ, LABYRINTHE_AFFICHAGE="carnet")
    sortie = python_nu(programme('load("DA\\n")\navancer()\nfin()'), env=env).stdout
    assert "Sortie atteinte en 1 pas" in Film(sortie).textes()


def place_du_marcheur(element):
    image = Image.open(io.BytesIO(element.screenshot(animations="allow"))).convert("RGB")
    ecart = ImageChops.difference(image, Image.new("RGB", image.size, ORANGE)).convert("L")
    boite = ecart.point([255] + [0] * 255).getbbox()
    return boite and (boite[0] + boite[2]) / 2 / image.width


def le_marcheur_traverse(element):
    attendre(lambda: (place_du_marcheur(element) or 1) < 0.4, 120)
    return attendre(lambda: (place_du_marcheur(element) or 0) > 0.8, 120)


COULOIR = 'speed(20)\nload("D______A\\n")\nfor _ in range(7):\n    avancer()\nfin()'


@a_part
def test_la_page_joue_sans_script():
    programme(COULOIR)
    assert principal(["filmer", "eleve.py", "-o", "f.html"]) == 0
    with carnets.chromium(java_script_enabled=False) as page:
        page.goto(Path("f.html").resolve().as_uri())
        assert le_marcheur_traverse(page.locator("img"))


@a_part
def test_le_lecteur_tient_sur_un_portable_et_montre_les_capteurs():
    programme('load("mon_laby.txt")\n' + MAIN_DROITE + "fin()")
    filmer()
    with carnets.chromium() as page:
        page.set_viewport_size({"width": 1366, "height": 650})
        page.goto(Path("f.html").resolve().as_uri())
        page.locator("#debut").click()
        page.locator("#suivant").click()
        page.screenshot(path="portable.png")
        assert page.locator("output").inner_text() == "est_A() → False"
        code = page.locator("pre").bounding_box()
        assert code["y"] + code["height"] <= 650


@a_part
def test_sur_un_telephone_le_film_obeit_au_clavier_et_rien_ne_se_recouvre():
    programme('load("mon_laby.txt")\n' + MAIN_DROITE + "fin()")
    filmer()
    with carnets.chromium() as page:
        page.set_viewport_size({"width": 375, "height": 667})
        page.goto(Path("f.html").resolve().as_uri())
        page.keyboard.press("Space")
        assert page.locator("#lecture").inner_text() == "Lecture"
        page.locator("#debut").click()
        for touche in ("ArrowRight", "ArrowRight", "ArrowLeft"):
            page.keyboard.press(touche)
        assert page.locator("output").inner_text() == "est_A() → False"
        boites = [page.locator(nom).bounding_box() for nom in ("svg", "input", "output", "pre")]
        assert all(a["y"] + a["height"] <= b["y"] + 1 for a, b in zip(boites, boites[1:]))
        assert page.evaluate("document.documentElement.scrollWidth") <= 375
        page.keyboard.press("Space")
        assert page.locator("#lecture").inner_text() == "Pause"


@a_part
def test_la_page_d_un_eleve_rejoue_son_contre_exemple_et_l_imprime_fixe():
    programme('load("couloir.txt")\nwhile True:\n    avancer()', "classe/Élève 1.py")
    assert principal(["corriger", "2", "classe", "-o", "r"]) == 0
    with carnets.chromium() as page:
        for fichier in (Path("r/rapport.html"), *Path("r/eleves").iterdir()):
            page.emulate_media(media="screen")
            page.goto(fichier.resolve().as_uri())
            assert page.get_by_text("Passage impossible").last.is_visible()
            page.locator("#debut").click()
            page.locator("#suivant").click()
            assert page.locator(".active").inner_text().split() == ["4", "avancer()"]
            page.screenshot(path="page.png")
            assert not page.locator(".papier svg").is_visible()
            page.emulate_media(media="print")
            assert (
                page.locator(".papier svg").is_visible() and not page.locator("#debut").is_visible()
            )


@pytest.fixture
def jupyterlab(tmp_path):
    """L'adresse d'un serveur local, dont le dossier est celui du test."""
    env = carnets.sans_affichage_impose()
    env.update({f"JUPYTER_{n}_DIR": str(tmp_path / n) for n in ("CONFIG", "DATA", "RUNTIME")})
    options = """--no-browser --ip=127.0.0.1 --port=0 --allow-root --IdentityProvider.token=essai
    --LabApp.news_url=None --LabApp.extension_manager=readonly
    --LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate""".split()
    commande = [sys.executable, "-m", "jupyterlab", *options]
    serveur = subprocess.Popen(commande, env=env, stderr=subprocess.DEVNULL)

    def adresse():
        fiches = [fiche.read_text() for fiche in tmp_path.glob("RUNTIME/jpserver-*.json")]
        return fiches and fiches[0].rstrip().endswith("}") and json.loads(fiches[0])["url"]

    try:
        yield attendre(adresse, 120)
    finally:
        serveur.terminate()
        serveur.wait()


@a_part
def test_dans_jupyterlab_un_carnet_non_fiable_joue_puis_a_ses_lecteurs(jupyterlab):
    cellules = [IMPORT + COULOIR, 'load("mon_laby.txt")\nfor _ in range(4):\n    avancer()']
    carnets.ecrire_un_carnet_execute("recu.ipynb", cellules)
    with carnets.chromium() as page:
        page.goto(jupyterlab + "lab/tree/recu.ipynb?token=essai")
        assert le_marcheur_traverse(page.locator(".jp-OutputArea img").first)
        assert page.locator("#lecture").count() == 0
        page.get_by_text("Python 3 (ipykernel) | Idle").wait_for()
        page.get_by_role("menuitem", name="Run").click()
        page.get_by_text("Run All Cells", exact=True).click()
        un, deux = page.locator("[data-labyrinthe]").first, page.locator("[data-labyrinthe]").nth(1)
        deux.locator("#bout").click()
        un.locator("#debut").click()
        un.locator("#suivant").click()
        un.locator("#suivant").click()
        page.screenshot(path="jupyterlab.png")
        assert place_du_marcheur(un.locator("svg")) == pytest.approx(2.5 / 8, abs=0.04)
        assert un.locator(".active").inner_text().split() == ["5", "avancer()"]
        assert un.get_by_text("2 pas").last.is_visible()
        assert deux.get_by_text("Passage impossible").last.is_visible()
        un.locator("#lecture").click()
        assert attendre(lambda: (place_du_marcheur(un.locator("svg")) or 0) > 0.8)


def test_le_poids_de_la_fin_ne_compte_pas_ce_qui_est_efface():
    toile = labyrinthe.ToileAnimee(100, 100)
    trait = toile.trait((0, 0, 9, 9), "#000000", 2)
    assert toile.poids_de_la_fin() > 0
    toile.effacer([trait])
    assert toile.poids_de_la_fin() == 0
