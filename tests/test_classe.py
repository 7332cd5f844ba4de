import csv
import os
import shutil
import unicodedata
import zipfile
from html.parser import HTMLParser
from pathlib import Path

import copies
import pytest
from aides import MAIN_DROITE, RACINE, ecrire, outil, python_nu
from copies import marcheur

from labyrinthe import ErreurFichier
from labyrinthe_outils.classe import archive
from labyrinthe_outils.classe.notes import comme_texte
from labyrinthe_outils.classe.ramassage import Ramassage
from labyrinthe_outils.verification.exercices import COURS

JUSTE = marcheur(MAIN_DROITE)
PIEGE = "</pre><script>alert(1)</script>"


def notes(dossier="resultats"):
    with open(f"{dossier}/notes.csv", encoding="utf-8-sig", newline="") as fichier:
        return {ligne["Élève"]: ligne for ligne in csv.DictReader(fichier, delimiter=";")}


def zipper(nom, fichiers):
    with zipfile.ZipFile(nom, "w") as contenu:
        for chemin, texte in fichiers.items():
            contenu.writestr(chemin, texte)
    return Path(nom)


def ramasser(source):
    trouvees = Ramassage(COURS[3], Path("brouillon"), Path("resultats")).ramasser(Path(source))
    return {copie.eleve: copie.script and copie.script.name for copie in trouvees}


@pytest.mark.parametrize("en_zip", [False, True])
def test_une_classe_telle_qu_on_la_recoit(en_zip):
    ecrire("classe/Élève 1.py", "# côté droit\n" + JUSTE, "cp1252")
    ecrire(unicodedata.normalize("NFD", "classe/Élève 2_817_assignsubmission_file_/laby.py"), JUSTE)
    ecrire("classe/Élève 3/sortir_laby.py", marcheur("from outils import *\nsortir()"))
    ecrire(
        "classe/Élève 3/outils.py",
        f"from labyrinthe import *\ndef sortir():\n  exec({copies.A_TATONS!r})",
    )
    ecrire("classe/Élève 3/labyrinthe.py", "raise SystemExit")
    ecrire("classe/Élève 4.py", marcheur("import os\nos._exit(1)"))
    ecrire("classe/Élève 5/a.py", JUSTE)
    ecrire("classe/Élève 5/b.py", JUSTE)
    ecrire("classe/Élève 6/devoir.docx", "PK")
    ecrire("classe/Élève 7.py", "\0\1\2")
    ecrire("classe/=1+1 & co.py", marcheur(f"print({PIEGE!r})\nraise ValueError({PIEGE!r})"))
    ecrire("classe/labyrinthe.py", "")
    ecrire("classe/un_laby.txt", "D A")
    ecrire("classe/__MACOSX/._a.py", "")
    avant = {f: f.is_file() and f.read_bytes() for f in Path("classe").rglob("*")}
    source = shutil.make_archive("envoi", "zip", ".", "classe") if en_zip else "classe"
    env = dict(os.environ, PYTHONPATH=str(RACINE))
    resultat = python_nu(
        "-m", "labyrinthe_outils", "corriger", 4, source, "-o", "resultats", env=env
    )
    assert resultat.returncode == 0 and "8 sur 8" in resultat.stderr
    assert [(nom, ligne["Note sur 20"]) for nom, ligne in notes().items()] == list(
        zip(["'=1+1 & co"] + [f"Élève {n}" for n in range(1, 8)], "0,20,20,18,0,,,".split(","))
    )
    assert "a.py" in notes()["Élève 5"]["Commentaire"]
    assert notes()["Élève 3"]["Ne heurte aucun mur (bonus)"] == "non"
    assert avant == {f: f.is_file() and f.read_bytes() for f in Path("classe").rglob("*")}
    balises, textes, lecteur = [], [], HTMLParser()
    lecteur.handle_starttag = lambda balise, attributs: balises.append(balise)
    lecteur.handle_data = textes.append
    lecteur.feed(Path("resultats/rapport.html").read_text(encoding="utf-8"))
    assert "script" not in balises and "svg" in balises and PIEGE in textes


def test_des_notes_existantes_ne_sont_remplacees_qu_avec_force():
    ecrire("classe/a.py", JUSTE)
    ecrire("classe/resultats/notes.csv", "à garder")
    appel = "corriger", 4, "classe", "-o", "classe/resultats"
    assert outil(*appel).returncode == 2
    assert Path("classe/resultats/notes.csv").read_text(encoding="utf-8") == "à garder"
    assert outil(*appel, "--force").returncode == 0 and list(notes("classe/resultats")) == ["a"]


@pytest.mark.parametrize(
    "fichiers, attendu",
    [
        (["A/sortir_laby.py"], {"A": "sortir_laby.py"}),
        (["1G2/A/x.py", "1G2/B/y.PY"], {"A": "x.py", "B": "y.PY"}),
        (
            ["A/04_main_droite/sortir_laby.py", "A/03_virages/sortir_laby.py"],
            {"A": "sortir_laby.py"},
        ),
        (["A/sortir_laby.py", "A/sortir_laby (1).py", "B.py"], {"A": None, "B": "B.py"}),
        (
            ["A/labyrinthe.py", "B.pdf", "C.txt", "notes.csv"],
            {"A": None, "B": None, "C": None},
        ),
        (["A.py", "A/x.py"], {"A": "x.py", "A.py": "A.py"}),
        (["A\\x.py", "B\\x.py"], {"A": "x.py", "B": "x.py"}),
    ],
)
def test_qui_a_rendu_quoi(fichiers, attendu):
    assert ramasser(zipper("c.zip", dict.fromkeys(fichiers, ""))) == attendu


def test_un_zip_par_eleve_et_des_noms_de_windows():
    Path("c").mkdir()
    zipper("c/A.zip", {"tp/sortir_laby.py": ""})
    ecrire("c/B.zip", "abîmé")
    assert ramasser("c") == {"A": "sortir_laby.py", "B": None}
    ancien = zipper("w.zip", {"@l~ve.py": ""})
    ancien.write_bytes(ancien.read_bytes().replace(b"@l~ve", "Élève".encode("cp850")))
    shutil.rmtree("brouillon")
    assert list(ramasser(ancien)) == ["Élève"]


@pytest.mark.parametrize("nom", ["../a.py", "/a.py", "b/../../a.py", "..\\a.py", "C:/a.py"])
def test_un_zip_qui_sort_de_son_dossier_est_refuse(nom):
    pytest.raises(ErreurFichier, ramasser, zipper("c.zip", {nom: ""})).match("sort de son dossier")
    assert not Path("brouillon").exists()


def test_un_zip_trop_gros_est_refuse(monkeypatch):
    monkeypatch.setattr(archive, "OCTETS_MAX", 1000)
    pytest.raises(ErreurFichier, ramasser, zipper("c.zip", {"a.py": " " * 1001})).match("refusé")


@pytest.mark.parametrize("texte", ["=A1", " +1", "-x", "@x", "007", "1-2", "\t=1"])
def test_le_tableur_ne_calcule_pas_un_nom(texte):
    assert comme_texte(texte) == "'" + texte.replace("\t", " ")


def test_un_module_renomme_par_la_plateforme_n_est_pas_une_copie():
    module, nom = (RACINE / "labyrinthe.py").read_bytes(), "{}_7_assignsubmission_file_{}.py".format
    fichiers = {nom("A", "labyrinthe"): module, nom("A", "x"): "", nom("B", "labyrinthe"): module}
    assert ramasser(zipper("c.zip", fichiers)) == {"A": nom("A", "x"), "B": None}


def test_un_dossier_du_kit_convient_a_l_exercice_du_professeur():
    ecrire("miens/un.txt", "D A")
    ecrire("classe/A/04_main_droite/sortir_laby.py", JUSTE)
    assert outil("corriger", "miens", "classe", "-o", "resultats").returncode == 0
    assert notes()["A"]["Note sur 20"] == "20"
