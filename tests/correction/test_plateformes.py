"""Les exports de Moodle et de Capytale."""

from pathlib import Path

import pytest
from aides import outil
from classes import JUSTE, carnet, corriger, depart, la_classe, notes, sur_20, zipper
from copies import marcheur

from labyrinthe_outils.correction.moodle import texte_tape
from labyrinthe_outils.correction.releve import sorts
from labyrinthe_outils.exercice.cours import COURS

PAGE = '<!DOCTYPE html><html><head><meta charset="UTF-8"></head><body>{}</body></html>'.format


def tape_en_ligne(programme):
    return PAGE("<p>" + programme.replace("\n", "<br>").replace("  ", "\xa0 ") + "</p>")


def rapport(*lignes):
    numerotees = [f"{rang}/{len(lignes)} {ligne}" for rang, ligne in enumerate(lignes, 1)]
    return "\r\n".join(["Archive créée le 01/01/2026 10:00:00", "", *numerotees])


@pytest.mark.parametrize("separateur", ["/", "_/", "_"])
def test_moodle_reunit_par_numero_et_le_garde(separateur):
    noms = [
        "A ELEVE_4_assignsubmission_file{}v1.py",
        "A ELEVE_4_assignsubmission_file{}v2.py",
        "A ELEVE_4_assignsubmission_onlinetext{}onlinetext.html",
        "A ELEVE_1_assignsubmission_file{}tp.py",
        "Groupe A_2_assignsubmission_file{}tp.py",
        "Groupe par défaut_assignsubmission_file{}tp.py",
    ]
    classe = la_classe(zipper("c.zip", {nom.format(separateur): JUSTE for nom in noms}))
    assert {e.nom: (e.numero_moodle, len(list(e.pieces()))) for e in classe.eleves} == {
        "A ELEVE (n° 1)": ("1", 1),
        "A ELEVE (n° 4)": ("4", 3),
        "Groupe A": ("2", 1),
        "Groupe par défaut": ("", 1),
    }
    assert all(copie.scripts for copie in classe.copies)


@pytest.mark.parametrize(
    "corps",
    [
        "<p>if a &lt; 1:<br>\xa0 \xa0 b()</p>\n<p>c()</p>",
        '<p dir="ltr">if a &lt; 1:</p><p>&nbsp; &nbsp; <span>b</span>()</p><p>c()</p>',
        "if a &lt; 1:<br />\n    b()<br />\nc()",
        '<pre class="language-python"><code>if a &lt; 1:\n    b()\nc()</code></pre>',
        "<div>if a &lt; 1:<div>\xa0\xa0\xa0\xa0b()</div></div>c()",
    ],
)
def test_un_texte_en_ligne_garde_ses_lignes_et_son_indentation(corps):
    assert texte_tape(PAGE(corps)).rstrip() == "if a < 1:\n    b()\nc()"


def test_un_texte_en_ligne_est_corrige_s_il_est_un_programme():
    classe = {
        "A_1_assignsubmission_onlinetext/texteenligne.html": tape_en_ligne(JUSTE),
        "B_2_assignsubmission_onlinetext_onlinetext.html": tape_en_ligne("Voici mon travail."),
        "C_3_assignsubmission_onlinetext_onlinetext.html": PAGE(""),
        "C_3_assignsubmission_file_sortir_laby.py": depart(4),
    }
    corriger(classe, 4)
    assert sur_20() == {"A": "20", "B": "", "C": "0"}


@pytest.mark.parametrize("fin", [".py", "/main.py"])
@pytest.mark.parametrize(
    "lignes, fichiers, manquants",
    [
        (["A ELEVE (1) : rendu", "A ELEVE (2) : corrigé (12)"], ["eleve_a", "eleve_a(1)"], []),
        (["A ELEVE (1) : rendu"], ["eleve_a", "eleve_a(1)"], []),
        (["É-A D'ÉLÈVE B (1 (NSI)) : en cours"], ["deleve-b_e-a"], []),
        ([": ELEVE A (1) : rendu", ": ELEVE B (1) : rendu (Erreur)"], ["eleve_a"], ["ELEVE B"]),
        (["A ELEVE (1) : rendu (erreur)", "A ELEVE (2) : rendu"], ["eleve_a"], ["A ELEVE"]),
        (["A ELEVE (1) : rendu (erreur)"], ["eleve_a"], []),
        (2 * ["A ELEVE (1) : rendu (erreur)"], [], ["A ELEVE", "A ELEVE (2)"]),
        (["A ELEVE (1) : rendu"], [], ["A ELEVE"]),
        (["… (erreur)", "(Erreur)"], [], ["Élève n° 1 du rapport", "Élève n° 2 du rapport"]),
    ],
)
def test_chaque_eleve_du_rapport_de_capytale_a_sa_ligne(lignes, fichiers, manquants, fin):
    contenu = {nom + fin: JUSTE for nom in fichiers}
    contenu.update({"rapport.txt": rapport(*lignes), "consigne.html": "", "outils.py": "x = 1"})
    classe = la_classe(zipper("c.zip", contenu))
    assert [copie.eleve.nom for copie in classe.copies if copie.scripts] == fichiers
    assert [c.eleve.nom for c in classe.copies if "Refaites l'export" in c.probleme] == manquants
    assert len(classe.eleves) == len(fichiers + manquants)
    assert {piece.chemin for piece in sorts(classe)} == set(contenu)


def test_les_copies_lisent_les_fichiers_joints_par_le_professeur():
    programme = "import outils\nopen('donnees/pas.csv').close()\nexec(outils.CORPS)"
    export = {
        "rapport.txt": rapport("A ELEVE (1) : rendu", "B ELEVE (1) : rendu (erreur)"),
        "outils.py": f"CORPS = {JUSTE!r}",
        "donnees/pas.csv": "1",
        "eleve_a.ipynb": carnet(marcheur(programme)),
    }
    fait = outil("corriger", 4, zipper("c.zip", export), "-o", "resultats")
    assert sur_20() == {"eleve_a": "20", "B ELEVE": ""}
    assert "télécharger" in notes()["B ELEVE"]["Commentaire"]
    assert "non comme des copies : donnees, outils.py" in fait.stdout
    assert "outils.py<td>joint au devoir" in Path("resultats/rapport.html").read_text("utf-8")


def test_un_fichier_joint_ne_sert_qu_a_son_devoir():
    export = {"rapport.txt": rapport("A ELEVE (1) : rendu"), "eleve_a.py": JUSTE, "outils.py": ""}
    fichiers = {f"ex{n}/{nom}": texte for n in (1, 2) for nom, texte in export.items()}
    (eleve,) = la_classe(zipper("c.zip", fichiers), COURS[:2]).eleves
    joints = [dict(eleve.fichiers_joints(copie.scripts[0].piece)) for copie in eleve.copies]
    assert [joint["outils.py"].chemin for joint in joints] == ["ex1/outils.py", "ex2/outils.py"]


@pytest.mark.parametrize("tardif", ["eleve_b.py", "eleve_b/tp.py"])
def test_un_script_ajoute_a_un_export_de_capytale_est_a_examiner(tardif):
    export = {
        "rapport.txt": rapport("A ELEVE (1) : rendu"),
        "eleve_a.py": "import outils\n" + JUSTE,
        "outils.py": "from labyrinthe import *",
        "sortir_laby.py": depart(4),
        tardif: JUSTE,
    }
    classe = la_classe(zipper("c.zip", export))
    a, b = classe.copies
    assert (a.eleve.nom, a.probleme) == ("eleve_a", "")
    assert b.eleve.nom == "eleve_b" and "ne cite aucun élève" in b.probleme
    assert b.retenu.piece.chemin == tardif
    assert [piece.nom for piece in classe.joints] == ["outils.py", "sortir_laby.py"]
