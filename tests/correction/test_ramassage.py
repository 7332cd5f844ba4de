"""Qui a rendu quoi, dans tous les rangements qu'on reçoit."""

import io
import random
import tempfile
import zipfile
from html import escape
from pathlib import Path

import pytest
from aides import RACINE, ecrire
from classes import JUSTE, carnet, corriger, depart, la_classe, notes, page, zipper

from labyrinthe import ErreurFichier
from labyrinthe_outils.correction import archive, correction
from labyrinthe_outils.correction.carnet import lire_carnet
from labyrinthe_outils.correction.pieces import Inventaire
from labyrinthe_outils.correction.releve import sorts
from labyrinthe_outils.exercice.cours import COURS

MOODLE = "{}_{}_assignsubmission_file_{}".format
MODULE = (RACINE / "labyrinthe.py").read_text(encoding="utf-8")


def ramasser(source):
    """Le premier script qu'on essaiera pour chaque élève."""
    copies = la_classe(source).copies
    return {copie.eleve.nom: copie.scripts[0].nom if copie.scripts else None for copie in copies}


def classe_de(*noms):
    return zipper("c.zip", {nom: "D A" if nom.endswith(".txt") else JUSTE for nom in noms})


@pytest.mark.parametrize(
    "fichiers, attendu",
    [
        (["A/sortir_laby.py"], {"A": "sortir_laby.py"}),
        (["A/sortir_laby.py", "A/tortue.py"], {"A": "sortir_laby.py"}),
        (["1G2/A/x.py", "1G2/B/y.PY"], {"A": "x.py", "B": "y.PY"}),
        (
            ["A/04_main_droite/sortir_laby.py", "A/03_virages/sortir_laby.py"],
            {"A": "04_main_droite/sortir_laby.py"},
        ),
        (["B.pdf", "Alpha.txt", "notes.csv", "dedale.txt"], {"Alpha": None, "B": None}),
        (["A.py", "A/x.py"], {"A": "x.py", "A (A.py)": "A.py"}),
        (["A\\x.py", "B\\x.py"], {"A": "x.py", "B": "x.py"}),
        (["A.py", "A (1).py", "A(2).py"], {"A": "A.py", "A (1)": "A (1).py", "A(2)": "A(2).py"}),
        (["A.py", "A - Copie.py"], {"A": "A.py", "A - Copie": "A - Copie.py"}),
        (["A/x.py", "A(1)/x.py"], {"A": "x.py", "A(1)": "x.py"}),
        (["A.py", "A.pyw"], {"A (A.py)": "A.py", "A (A.pyw)": "A.pyw"}),
        (["A.py", "A_ex4.py"], {"A (A.py)": "A.py", "A (A_ex4.py)": "A_ex4.py"}),
        (["A_ex3.py", "A_ex4.py"], {"A": "A_ex4.py"}),
        (["A Souris.py", "A.py"], {"A": "A.py", "A Souris": "A Souris.py"}),
        (["tp.py", "tp (1).py"], {"tp": "tp.py", "tp (1)": "tp (1).py"}),
        (["A.py", "rapport.txt", "un_laby.txt"], {"A": "A.py", "rapport": None, "un_laby": None}),
        (
            ["groupe 1/A.py", "groupe 1/B.py", "groupe 2/A.py", "groupe 2/C.py"],
            {"A (groupe 1)": "A.py", "A (groupe 2)": "A.py", "B": "B.py", "C": "C.py"},
        ),
        (
            [MOODLE("A B", 1, "x.py"), MOODLE("A B", 1, "l.txt"), MOODLE("A B", 2, "y.py")],
            {"A B (n° 1)": "x.py", "A B (n° 2)": "y.py"},
        ),
    ],
)
def test_qui_a_rendu_quoi(fichiers, attendu):
    assert ramasser(classe_de(*fichiers)) == attendu


@pytest.mark.parametrize(
    "fichiers, eleves",
    [
        ("TP/a.py TP/b.py", "a b"),
        ("envoi/TP/01.py envoi/TP/02.py", "01 02"),
        ("1G2/a.py 1G2/b.py 1G3/c/tp.py 1G3/d/tp.py", "a b c d"),
        ("Salle_A/A_X.py Salle_A/B_X.py Salle_B/C_X.py Salle_B/D_X.py", "A_X B_X C_X D_X"),
        ("Groupe_2/a.py b.py", "a b"),
        ("ex4/a.py b.py", "a b"),
        ("Lundi/A_Eleve.py Lundi/B_Eleve.pdf c.py", "A_Eleve B_Eleve c"),
        (f"envoi/1G2/{MOODLE('a', 1, 'x.py')} b.py", "a b"),
        ("a/sortir_laby.py a/essai.py b.py", "a b"),
        ("a/tp/sortir_laby.py a/tp/sortir_laby(1).py a/tp/essai.py b.py", "a b"),
        ("A_Eleve/Mon_TP.py A_Eleve/Compte_Rendu.pdf b.py", "A_Eleve b"),
        ("Groupe_2/sortir_laby.py b.py", "b Groupe_2"),
    ],
)
def test_un_groupe_ou_un_eleve(fichiers, eleves):
    copies = la_classe(classe_de(*fichiers.split())).copies
    assert [copie.eleve.nom for copie in copies] == eleves.split()
    assert not [copie for copie in copies if "plusieurs élèves" in copie.probleme]


@pytest.mark.parametrize(
    "fichiers, douteux",
    [
        ("Mme_X/a.py Mme_X/b.py c.py", ["Mme_X"]),
        ("Lundi/a/tp.py Lundi/b/tp.py c.py", ["Lundi"]),
        ("Lundi/tp/a.py Lundi/tp/a(1).py c.py", ["Lundi"]),
        ("Lundi/ex4/a.py Lundi/ex4/b.py c.py", ["Lundi"]),
        ("Lundi/sortir_laby_a.py Lundi/sortir_laby_b.py c.py", ["Lundi"]),
        ("a/v1.py a/v2.py b/v1.py b/v2.py", ["a", "b"]),
        ("lea/tp.py lea/test.py tom/exo.py tom/essai.py", ["lea", "tom"]),
        ("A_X/v1.py A_X/v2.py B_X/essai1.py B_X/essai2.py", ["A_X", "B_X"]),
    ],
)
def test_un_dossier_qui_peut_etre_l_un_ou_l_autre_est_a_examiner(fichiers, douteux):
    copies = [copie for copie in la_classe(classe_de(*fichiers.split())).copies if copie.probleme]
    assert [copie.eleve.nom for copie in copies] == douteux
    assert all("plusieurs élèves" in copie.probleme and not copie.scripts for copie in copies)


def test_un_nom_de_la_liste_n_est_jamais_un_groupe():
    source = classe_de("noir/Mon Essai.py", "noir/Autre Essai.py", "b.py")
    inventaire = Inventaire(Path(tempfile.mkdtemp(dir=".")))
    classe = correction.ramasser(COURS[3:4], Path(source), Path("r"), inventaire, "NOIR\nB")
    assert [(c.eleve.nom, c.probleme) for c in classe.copies] == [("b", ""), ("noir", "")]


def test_le_labyrinthe_charge_l_emporte_sur_un_numero_d_exercice():
    fichiers = {MOODLE("A", 1, "Exercice 1.py"): 'load("dedale.txt")', MOODLE("A", 1, "x.py"): ""}
    assert ramasser(zipper("c.zip", fichiers)) == {"A": "Exercice 1.py"}


def test_un_module_importe_ne_fait_pas_d_un_eleve_un_groupe():
    fichiers = {"A/tp.py": "import aide, outils.pas", "A/aide.py": "x", "A/outils/pas.py": "x"}
    assert ramasser(zipper("c.zip", fichiers)) == {"A": "tp.py"}


def test_un_labyrinthe_que_charge_une_copie_n_est_pas_un_eleve():
    classe = la_classe(zipper("c.zip", {"A.py": "load('plan.txt')", "plan.txt": "D A"}))
    assert [eleve.nom for eleve in classe.eleves] == ["A"]
    assert [piece.nom for piece in classe.joints] == ["plan.txt"]


def test_deux_rendus_ne_font_jamais_une_ligne_et_deux_lignes_n_ont_jamais_un_nom():
    noms = ["a", "A", "a (1)", "a (2)", "a (a.py)", "a (n° 1)", "a (groupe 1)", "a_ex4"]
    formes = [nom + fin for nom in noms for fin in (".py", ".pdf", "/x.py")]
    formes += [MOODLE("a", numero, "x.py") for numero in (1, 2)]
    possibles = [dossier + forme for dossier in ("", "groupe 1/") for forme in formes]
    for graine in range(30):
        fichiers = ["groupe 1/b.py", *random.Random(graine).sample(possibles, 12)]
        classe = la_classe(classe_de(*fichiers))
        assert len({eleve.nom.casefold() for eleve in classe.eleves}) == len(fichiers), graine
        assert len(classe.eleves) == len(sorts(classe)) == len(fichiers), graine


def test_des_homonymes_ne_sont_pas_reunis_d_un_export_a_l_autre():
    noms = [f"ex{n}/" + MOODLE("A", 10 * n + k, "x.py") for n in (1, 2) for k in (1, 2)]
    eleves = la_classe(classe_de(*noms), COURS[:2]).eleves
    assert [eleve.nom for eleve in eleves[::3]] == ["A (ex1, n° 11)", "A (ex2, n° 22)"]


def test_un_script_sans_nom_ne_fait_pas_d_une_classe_un_seul_eleve():
    noms = [f"TP4/Prénom Nom{lettre}.py" for lettre in "abcdefghijklmnopqrs"]
    assert len(ramasser(classe_de(*noms, "TP4/sortir_laby.py"))) == 20


def test_les_eleves_sont_ranges_par_nom_de_famille():
    noms = MOODLE("Ana Zeta", 1, "a.py"), MOODLE("Zoé Éta", 2, "a.py"), "Bob KAPPA.py", "mu_al.py"
    assert list(ramasser(classe_de(*noms))) == ["Zoé Éta", "Bob KAPPA", "mu_al", "Ana Zeta"]


def test_un_export_par_exercice_donne_une_ligne_par_eleve():
    noms = [f"ex{n}/" + MOODLE(nom, n * len(nom), "x.py") for n in (1, 2) for nom in ("A", "Bb")]
    classe = la_classe(classe_de(*noms), COURS[:2])
    assert [copie.scripts[0].piece.chemin for copie in classe.copies] == sorted(
        noms, key=lambda nom: nom[4]
    )


def test_un_zip_par_eleve_et_des_noms_de_windows():
    Path("c").mkdir()
    zipper("c/A.zip", {"tp/sortir_laby.py": ""})
    ecrire("c/B.zip", "abîmé")
    assert ramasser("c") == {"A": "tp/sortir_laby.py", "B": None}
    ancien = zipper("w.zip", {"@l~ve.py": ""})
    ancien.write_bytes(ancien.read_bytes().replace(b"@l~ve", "Élève".encode("cp850")))
    assert list(ramasser(ancien)) == ["Élève"]


@pytest.mark.parametrize("nom", ["../a.py", "/a.py", "b/../../a.py", "..\\a.py", "C:/a.py"])
def test_un_zip_qui_sort_de_son_dossier_est_refuse(nom):
    pytest.raises(ErreurFichier, ramasser, zipper("c.zip", {nom: ""})).match("sort de son dossier")
    assert not list(Path().rglob("a.py"))


def test_un_zip_trop_gros_est_refuse(monkeypatch):
    monkeypatch.setattr(archive, "OCTETS_MAX", 1000)
    pytest.raises(ErreurFichier, ramasser, zipper("c.zip", {"a.py": " " * 1001})).match("refusé")


def test_un_module_renomme_par_la_plateforme_n_est_pas_une_copie():
    fichiers = {MOODLE(nom, 7, "labyrinthe.py"): MODULE for nom in "AB"}
    fichiers[MOODLE("A", 7, "x.py")] = ""
    assert ramasser(zipper("c.zip", fichiers)) == {"A": "x.py", "B": None}


@pytest.mark.parametrize(
    "cellule, code",
    [
        ("%%bash\nls", ""),
        ("from verifier import verifier\nverifier(\n  4)", ""),
        ("x = 1\nverifier()", "x = 1"),
        ("x = (7\n% 2)", "x = (7\n% 2)"),
        ("avancer?\nif 1:\n    !ls", "if 1:\n    pass"),
    ],
)
def test_ce_qu_on_garde_d_une_cellule(cellule, code):
    lu = lire_carnet(ecrire("a.ipynb", carnet(cellule), "utf-8-sig"), "a.ipynb")
    assert lu.programme == (code and f"# Cellule 1\n{code}\n")


def test_de_haut_en_bas_seul_un_echec_avant_la_derniere_cellule_fait_douter():
    lu = lire_carnet(ecrire("a.ipynb", carnet("import a\nimport b", "f()")), "a.ipynb")
    assert lu.programme.splitlines()[2:5] == ["import b", "", "# Cellule 2"]
    assert [ligne for ligne in range(7) if lu.doute_sur(ligne)] == [1, 2, 3, 4]


@pytest.mark.parametrize("texte", ["", "[]", carnet("x").replace("code", "?"), carnet("x")[:-5]])
def test_un_carnet_abime_est_a_examiner(texte):
    ecrire("c/a.ipynb", texte)
    assert "a.ipynb est abîmé" in la_classe("c").copies[0].probleme


TRAVAIL = "# le travail\n" + JUSTE
TRAVAUX = [
    {"sortir_laby.py": TRAVAIL},
    {"tp.py.txt": TRAVAIL},
    {"tp.ipynb": carnet("%load_ext x", TRAVAIL)},
    {"sortir_laby.py": depart(4), "mon essai.py": TRAVAIL},
    {"sortir_laby.py": depart(4), "sortir_laby (1).py": TRAVAIL},
    {"ex3.py": "print(3)", "ex4.py": TRAVAIL},
]
SANS_PROGRAMME = [{"dedale.txt": "D A"}, {"devoir.pdf": "%PDF"}]
A_COTE = {"notes.csv": "a;1", "labyrinthe.py": "", "plan.txt": "D  A", "photo.png": "PNG"}
DE_LA_CLASSE = {"notes.csv": "", "petit.txt": "DA", ".DS_Store": ""}


def quelques(hasard, fichiers):
    return {nom: texte for nom, texte in fichiers.items() if hasard.random() < 0.4}


def classe_au_hasard(graine):
    """Rend le contenu du zip, le chemin de chaque fichier rendu, et qui a rendu un travail."""
    hasard = random.Random(graine)
    enveloppe = hasard.choice(["", "TP4/", "Mme X/", "envoi/1G2/"])
    moodle = hasard.random() < 0.4
    contenu = quelques(hasard, DE_LA_CLASSE)
    chemins = set(contenu)
    auteurs = {}
    for numero in range(hasard.randint(2, 6)):
        eleve = f"Prénom Nom{'abcdef'[numero]}"
        possibles = TRAVAUX if numero < 2 else TRAVAUX + SANS_PROGRAMME
        fichiers = {**hasard.choice(possibles), **quelques(hasard, A_COTE)}
        auteurs[eleve] = any("le travail" in texte for texte in fichiers.values())
        if moodle:
            prefixe = MOODLE(eleve, numero, hasard.choice(["", "/"]))
        else:
            prefixe = eleve + hasard.choice(["/", "/tp/", ".zip/", ""])
        if prefixe == eleve:
            fichiers = {".py": TRAVAIL} if auteurs[eleve] else {".txt": "D A"}
        chemins.update(prefixe + nom for nom in fichiers)
        if prefixe.endswith(".zip/"):
            tampon = io.BytesIO()
            with zipfile.ZipFile(tampon, "w") as le_sien:
                for nom, texte in fichiers.items():
                    le_sien.writestr(nom, texte)
            contenu[f"{eleve}.zip"] = tampon.getvalue()
        else:
            contenu.update({prefixe + nom: texte for nom, texte in fichiers.items()})
    contenu = {enveloppe + nom: texte for nom, texte in contenu.items()}
    return contenu, {enveloppe + chemin for chemin in chemins}, auteurs


def test_quel_que_soit_le_rangement_personne_ni_rien_ne_se_perd():
    for graine in range(150):
        contenu, chemins, auteurs = classe_au_hasard(graine)
        classe = la_classe(zipper("c.zip", contenu))
        assert [eleve.nom for eleve in classe.eleves] == list(auteurs), graine
        assert {piece.chemin for piece in sorts(classe)} == chemins, graine
        for copie in classe.copies:
            a_essayer = ["le travail" in script.source for script in copie.scripts]
            assert a_essayer == ([True] if auteurs[copie.eleve.nom] else []), graine
            assert copie.scripts or copie.probleme


@pytest.mark.a_part("lents")
@pytest.mark.parametrize("graine", range(3))
def test_quel_que_soit_le_rangement_c_est_vingt_ou_a_examiner(graine):
    contenu, chemins, auteurs = classe_au_hasard(graine)
    with zipfile.ZipFile(zipper("c.zip", contenu)) as fichiers:
        fichiers.extractall("classe")
    corriger({}, 4)
    rapport = Path("resultats/rapport.html").read_text(encoding="utf-8")
    assert all(f"<td>{escape(chemin)}<td>" in rapport for chemin in chemins)
    for eleve, a_travaille in auteurs.items():
        assert notes()[eleve]["Note sur 20"] == ("20" if a_travaille else "")
        assert ("le travail" in page(eleve)) == a_travaille


@pytest.mark.parametrize(
    "fichiers, douteux",
    [
        (["groupe 1/a.py", "2nde B/c.py"], ["2nde B"]),
        (["2A/a.py", "2A/b.py", "2B/c.py"], ["2B"]),
        (["2nde B/Eleve Tardif.py", "a.py"], ["2nde B"]),
        (["groupe 1/a.py", "c/sortir_laby.py", "Eleve Tardif/tp.py", "d/d_tp.py"], []),
        (["a/v1.py", "a/v2.py", "b/tp.py", "c/essai.py"], []),
    ],
)
def test_un_dossier_qui_est_peut_etre_un_groupe_d_un_seul_eleve_est_a_examiner(fichiers, douteux):
    classe = la_classe(zipper("c.zip", dict.fromkeys(fichiers, JUSTE)))
    assert [c.eleve.nom for c in classe.copies if "le seul élève" in c.probleme] == douteux
