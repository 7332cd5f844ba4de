"""La commande « corriger » : des classes entières, et les notes qu'elles reçoivent."""

import os
import shutil
import unicodedata
from html.parser import HTMLParser
from pathlib import Path

import copies
import pytest
from aides import RACINE, ecrire, outil, python_nu
from classes import JUSTE, carnet, corriger, depart, notes, page, sur_20
from copies import marcheur, modele

from labyrinthe import Lecteur
from labyrinthe_outils.correction.tableur import comme_texte
from labyrinthe_outils.distribution import nouveau

COURT = marcheur("while not est_A():\n    avancer()")
PIEGE = "</pre><script>alert(1)</script>"


@pytest.mark.parametrize("en_zip", [False, True])
def test_une_classe_telle_qu_on_la_recoit(en_zip):
    ecrire("classe/Élève 1.py", "# côté droit\n" + JUSTE, "utf-8-sig")
    ecrire(unicodedata.normalize("NFD", "classe/Élève 2_817_assignsubmission_file_/laby.py"), JUSTE)
    ecrire("classe/Élève 3/sortir_laby.py", marcheur("from outils import *\nsortir()"))
    ecrire(
        "classe/Élève 3/outils.py",
        f"from labyrinthe import *\ndef sortir():\n  exec({copies.A_TATONS!r})",
    )
    ecrire("classe/Élève 3/labyrinthe.py", "raise SystemExit")
    ecrire("classe/Élève 4.py", marcheur("import os\nos.kill(os.getpid(), 9)"))
    ecrire("classe/Élève 5/a.py", JUSTE)
    ecrire("classe/Élève 5/sortir_laby.py", depart(4))
    ecrire("classe/Élève 6/devoir.docx", "PK")
    ecrire("classe/Élève 7.py", "\0\1\2")
    ecrire("classe/=1+1 & co.py", marcheur(f"print({PIEGE!r})\nraise ValueError({PIEGE!r})"))
    ecrire("classe/labyrinthe.py", "")
    ecrire("classe/dedale.txt", "D A")
    ecrire("classe/__MACOSX/._a.py", "")
    avant = {f: f.is_file() and f.read_bytes() for f in Path("classe").rglob("*")}
    source = shutil.make_archive("envoi", "zip", ".", "classe") if en_zip else "classe"
    env = dict(os.environ, PYTHONPATH=str(RACINE))
    resultat = python_nu(
        "-m", "labyrinthe_outils", "corriger", 4, source, "-o", "resultats", env=env
    )
    assert resultat.returncode == 0 and "8 sur 8" in resultat.stderr
    assert [(nom, ligne["Note sur 20"]) for nom, ligne in notes().items()] == list(
        zip(["'=1+1 & co"] + [f"Élève {n}" for n in range(1, 8)], ",20,20,18,,20,,".split(","))
    )
    assert "a.py" in notes()["Élève 5"]["Commentaire"]
    assert notes()["Élève 3"]["Ne heurte aucun mur (bonus)"] == "non"
    assert avant == {f: f.is_file() and f.read_bytes() for f in Path("classe").rglob("*")}
    balises, textes, lecteur = [], [], HTMLParser()
    lecteur.handle_starttag = lambda balise, attributs: balises.append(balise)
    lecteur.handle_data = textes.append
    lecteur.feed(Path("resultats/rapport.html").read_text(encoding="utf-8"))
    assert balises.count("script") == 1 and Lecteur.SCRIPT in textes  # et aucun de l'élève
    assert "svg" in balises and PIEGE in textes


def test_des_notes_existantes_ne_sont_remplacees_qu_avec_force():
    ecrire("classe/a.py", JUSTE)
    ecrire("classe/resultats/notes.csv", "à garder")
    appel = "corriger", 4, "classe", "-o", "classe/resultats"
    assert outil(*appel).returncode == 2
    assert Path("classe/resultats/notes.csv").read_text(encoding="utf-8") == "à garder"
    assert outil(*appel, "--force").returncode == 0 and list(notes("classe/resultats")) == ["a"]


@pytest.mark.parametrize("texte", ["=A1", " +1", "-x", "@x", "007", "1-2", "\t=1"])
def test_le_tableur_ne_calcule_pas_un_nom(texte):
    assert comme_texte(texte) == "'" + texte.replace("\t", " ")


def test_un_dossier_du_kit_convient_a_l_exercice_du_professeur():
    ecrire("miens/un.txt", "D A")
    ecrire("classe/A/04_main_droite/sortir_laby.py", JUSTE)
    assert outil("corriger", "miens", "classe", "-o", "resultats").returncode == 0
    assert notes()["A"]["Note sur 20"] == "20"


def test_le_vrai_travail_est_corrige_et_son_fichier_est_nomme():
    classe = {
        "A/sortir_laby.py": depart(4),
        "A/essai.py": JUSTE,
        "B.ipynb": carnet("%pip install x", JUSTE, "verifier()"),
        "C.py.txt": JUSTE,
        "D/sortir_laby.py": marcheur("avancer()"),
        "D/sortir_laby (1).py": JUSTE,
        "E/ex3.py": modele(3),
        "E/ex4.py": JUSTE,
        "F/sortir_laby.py": JUSTE,
        "F/notes.csv": "maths;12",
        "G_7_assignsubmission_file_outils.py": f"from labyrinthe import *\nCORPS = {JUSTE!r}",
        "G_7_assignsubmission_file_tp.py": "import outils\nexec(outils.CORPS)",
        "H/labyrinthe.py": JUSTE,
    }
    corriger(classe, 4)
    assert sur_20() == dict.fromkeys("ABCDEFGH", "20")
    choisis = {"A": "essai.py", "D": "(1).py", "E": "ex4.py"}
    for eleve, fichier in choisis.items():
        assert fichier in notes()[eleve]["Commentaire"] and fichier in page(eleve)


def test_un_doute_n_est_jamais_un_zero_et_le_code_est_montre():
    classe = {
        "syntaxe.py": marcheur("while not est_A() # témoin"),
        "absent.py": "import un_module_de_chez_moi # témoin\n" + JUSTE,
        "clavier.py": "int(input()) # témoin\n" + JUSTE,
        "brutal.py": "import os # témoin\nos.kill(os.getpid(), 9)",
        "vide.py": "# témoin",
        "ailleurs/ex3.py": "# témoin\n" + modele(3),
        "cache/sortir_laby.py": depart(4),
        "cache/essai.py": "if # témoin",
        "word/sortir_laby.py": "# témoin\n" + depart(4),
        "word/devoir.docx": "PK",
    }
    corriger(classe, 4)
    assert len(notes()) == 8
    for eleve, ligne in notes().items():
        assert (ligne["Note sur 20"], ligne["Résultat"]) == ("", "à examiner"), eleve
    fiches = Path("resultats/rapport.html").read_text(encoding="utf-8").split("<section>")[1:]
    assert ["témoin" in fiche for fiche in fiches] == [True] * 8


def test_ce_qui_ne_rapporte_rien_est_a_examiner():
    pas = "avancer()\navancer()\ntourner_droite()\navancer()\navancer()\ntourner_gauche()\n"
    classe = {
        "depart.py": "# mon nom\n" + depart(1),
        "bavard.py": depart(1) + "print('fini')",
        "colle.py": marcheur(4 * pas + "avancer()\navancer()"),
        "juste.py": modele(1),
    }
    corriger(classe, 1)
    assert sur_20() == {"depart": "0", "bavard": "", "colle": "12", "juste": "20"}


def test_la_part_des_labyrinthes_resolus_compte_selon_le_bareme():
    ecrire("mien/exercice.ini", "[exercice]\ntitre = T\ngenre = marche\n[bareme]\nfournis = 1")
    for longueur in range(3):
        ecrire(f"mien/droit{longueur}.txt", f"D{longueur * ' '}A")
    ecrire("mien/derriere.txt", "D*\nA*")
    corriger({"a.py": marcheur("while not mur_devant():\n    avancer()")}, "mien")
    assert sur_20() == {"a": "15"} and "3&nbsp;sur&nbsp;4" in page("a")
    assert "15&nbsp;/&nbsp;20</span>" in page("a")


def test_les_lignes_d_un_carnet_sont_celles_du_rapport():
    cellules = "%%time\nfrom labyrinthe import *", "verifier()", "!ls\nload('dedale.txt')\navance()"
    corriger({"a.ipynb": carnet(*cellules)}, 4)
    assert "Ligne 6 " in notes()["a"]["Commentaire"]
    assert "<i>  6  </i><mark>avance()</mark>" in page("a") and "verifier()" not in page("a")


def test_chaque_eleve_a_sa_page_et_n_y_voit_personne_d_autre():
    long = "".join(f"variable_{n} = {n}\n" for n in range(15)) + modele(2)
    classe = {"Alpha.py": long, "Bravo.py": long + "# à moi", "Delta.py": depart(2)}
    corriger({**classe, "Echo.py": COURT, "Golf.py": COURT}, 2)
    noms = list(notes())
    for nom in noms:
        assert [autre for autre in noms if autre in page(nom)] == [nom]
    assert "<svg" in page("Delta") and "variable_14" in page("Alpha")
    rapport = Path("resultats/rapport.html").read_text(encoding="utf-8")
    assert "identiques</h2><ul>\n<li>Alpha, Bravo\n</ul>" in rapport
    assert sur_20()["Alpha"] == sur_20()["Bravo"] == "20"


def test_un_trimestre():
    ecrire("classe/Zoé ALPHA/01_premiers_pas/sortir_laby.py", modele(1))
    ecrire("classe/Zoé ALPHA/02_couloir/sortir_laby.py", depart(2))
    ecrire("classe/Ana BRAVO_ex2.py", modele(2))
    ecrire("classe/Ana BRAVO_ex1.py", modele(1))
    ecrire("classe/Bob DELTA/escalier.py", modele(1))
    ecrire("classe/Bob DELTA/essai.py", "print(1)")
    assert outil("corriger", "1-2", "classe", "-o", "resultats").returncode == 0
    assert [list(ligne.values())[:3] for ligne in notes().values()] == [
        ["Zoé ALPHA", "20", "0"],
        ["Ana BRAVO", "20", "20"],
        ["Bob DELTA", "20", ""],
    ]
    assert "essai.py" in notes()["Bob DELTA"]["Commentaire"]
    assert page("Ana BRAVO").count("réussi · 20 / 20") == 2 and "Moyenne : <b>20" in page(
        "Ana BRAVO"
    )


def test_un_exercice_de_fonction_dans_un_carnet():
    nouveau.creer(Path("mien"), "fonction", forcer=False)
    corrige = Path("mien/corrige.py").read_text(encoding="utf-8")
    corriger({"a.ipynb": carnet(corrige), "b.py": "def autre_nom(laby): return 1"}, "mien")
    assert sur_20() == {"a": "20", "b": ""}
