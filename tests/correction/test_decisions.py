"""Les décisions du professeur durent, et tout ce qui est écrit les suit."""

import json
import re
from pathlib import Path

import pytest
from aides import ecrire, outil
from classes import corriger, depart, notes, page, sur_20
from copies import marcheur, modele
from resultats import DOSSIER, TITRES, auteur, copie_de, enregistrer, publier

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.correction.relecture import Relecture, par_echec
from labyrinthe_outils.correction.tableau import retouche_en_clair
from labyrinthe_outils.verification.verdict import Retouche

DECISIONS = DOSSIER / "decisions.csv"


@pytest.mark.parametrize(
    "texte, codage",
    [
        (TITRES + "Élève A;1;12,5;Très bien\r\n", "cp1252"),
        ("sep=;\n" + TITRES + ";;;\na eleve ; 01_premiers_pas ; 12,5/20 ;Très bien", "utf-8-sig"),
        ('Eleve,Exercice,Note,Commentaire\nÉlève A,1,"12,50",Très bien', "utf-8"),
        ("Note\tCommentaire\tÉLÈVE\r12.5\tTrès bien\tÉlève A", "utf-16"),
    ],
)
def test_une_decision_se_lit_telle_qu_un_tableur_l_enregistre(texte, codage):
    enregistrer(auteur("Élève A", None))
    avant = ecrire(DECISIONS, texte, codage).read_bytes()
    assert publier() == [("Élève A", 12.5)] and DECISIONS.read_bytes() == avant
    assert notes()["Élève A"]["Commentaire"] == "Très bien" and "12,5 / 20" in page("Élève A")


def test_une_rangee_incomprise_est_nommee_avec_sa_ligne_et_gardee():
    rangees = 'A;1;25;"sur\ndeux lignes";x\nZ;1;10;\nB;9;10;\nB;1;10;un;deux;trois\nC;1;3\nC;1;4\n'
    auteurs = auteur("A", 8), auteur("B", 9), auteur("C", 1)
    relecture = enregistrer(*auteurs, decisions=TITRES.strip() + ";À moi\n" + rangees)
    remarques = sorted(relecture.bilan.remarques)
    assert [re.findall(r"ligne (\d)", remarque)[0] for remarque in remarques] == list("24567")
    assert publier() == [("A", 8), ("B", 9), ("C", 4)] and "« 25 »" in notes()["A"]["Commentaire"]
    relecture.decider([copie_de(relecture, "B")], "11", "")
    assert sorted(relecture.bilan.remarques) == remarques
    assert all(reste in DECISIONS.read_text("utf-8") for reste in ("Z;1;10", ";trois", ";x", "moi"))


@pytest.mark.parametrize("texte, cause", [("A;1;3", "titres"), (TITRES + 'A;1;3;"x\nB', "ligne 2")])
def test_des_decisions_illisibles_arretent_tout_avant_de_corriger(texte, cause):
    ecrire(DECISIONS, texte)
    pytest.raises(ErreurLabyrinthe, corriger, {"A.py": ""}, 1, pytest.fail).match(cause)


@pytest.mark.parametrize("note", ["20,5", "-1", "abs*", "douze", "nan", "1e1", "7/10"])
def test_une_note_impossible_n_est_pas_enregistree(note):
    relecture = enregistrer(auteur("A", 8))
    pytest.raises(ErreurLabyrinthe, relecture.decider, relecture.bilan.copies, note, "")
    assert not DECISIONS.exists()


@pytest.mark.parametrize(
    "texte, annotation",
    [
        ("ABS", "Abs"),
        ("Absente", "Abs"),
        ("dispensé", "Disp"),
        ("n. not", "N.Not"),
        ("non rendu", "N.Rdu"),
    ],
)
def test_une_annotation_tient_lieu_de_note_et_ne_compte_pas(texte, annotation):
    relecture = enregistrer(auteur("A", 8), auteur("B", None), decisions=f"{TITRES}A;1;{texte};")
    relecture.decider([copie_de(relecture, "B")], texte, "")
    assert publier() == [("A", None), ("B", None)] and not relecture.bilan.remarques
    assert list(sur_20().values()) == relecture.colonne(0) == [annotation, annotation]
    assert not any(copie.est_a_examiner for copie in relecture.bilan.copies)
    assert f"examiné · {annotation}<" in page("A")


def test_l_ecran_n_efface_pas_ce_qu_un_tableur_vient_d_ecrire():
    relecture = enregistrer(auteur("A", 8), auteur("B", 9))
    ecrire(DECISIONS, TITRES + "B;1;19;")
    relecture.decider([copie_de(relecture, "A")], "0", "")
    assert publier() == [("A", 0), ("B", 19)]


@pytest.mark.a_part("lents")
def test_une_decision_survit_a_une_nouvelle_correction_et_une_copie_changee_est_signalee():
    corriger({f"{nom}_1_assignsubmission_file/tp.py": "if" for nom in "ABCD"}, 1)
    relecture = Relecture(DOSSIER)
    relecture.decider([copie_de(relecture, nom) for nom in "AB"], "7", "")
    DECISIONS.write_bytes(DECISIONS.read_bytes() + b"C;1;8\r\nD;1;9\r\n")  # sans empreinte
    retards = {f"{nom}_assignsubmission_file/tp.py": "else" for nom in ("A_2", "B_1", "C_1")}
    for fichiers in (retards, {}):
        corriger(fichiers, 1)
        assert sur_20() == {"A (n° 1)": "7", "A (n° 2)": "", "B": "7", "C": "8", "D": "9"}
        assert [n for n, ligne in notes().items() if "changé" in ligne["Commentaire"]] == ["B", "C"]
    assert "changé" not in page("B")
    relecture.actualiser()
    relecture.decider([copie_de(relecture, "B")], "7", "")
    assert not copie_de(relecture, "B").est_a_examiner


@pytest.mark.a_part("lents")
def test_un_fichier_se_choisit_et_se_donne_sans_relancer_les_copies():
    fichiers = {"Lundi/lea.py": modele(1), "Lundi/tom.py": depart(1), "Z/sortir_laby.py": modele(1)}
    corriger({**fichiers, "Z/vieux.py": "if", "Y.py": ""}, 1)
    Path("classe").rename("ailleurs")
    relecture = Relecture(DOSSIER)
    relecture.choisir(copie_de(relecture, "Z"), "Z/vieux.py")
    relecture.donner(copie_de(relecture, "Lundi"), "Léa")
    assert publier() == [("Lundi", None), ("Y", None), ("Z", None), ("Léa", 20)]
    relecture.donner(copie_de(relecture, "Lundi"), "Tom")
    relecture.choisir(copie_de(relecture, "Z"), "")
    assert publier() == [("Y", None), ("Z", 20), ("Léa", 20), ("Tom", 0)]
    assert not (DOSSIER / "eleves/Lundi.html").exists()
    assert "Lundi/tom.py<td>corrigé : Tom" in (DOSSIER / "rapport.html").read_text("utf-8")


def test_un_fichier_donne_emporte_sa_note_et_n_ecrase_pas_celle_de_l_autre():
    decisions = TITRES + "A;1;15;\nC;1;4;\nD;1;5;"
    relecture = enregistrer(
        *(auteur(nom, 9) for nom in "ACD"), liste="A\nB\nC\nD", decisions=decisions
    )
    relecture.donner(copie_de(relecture, "A"), "B")
    relecture.donner(copie_de(relecture, "C"), "D")
    assert publier() == [("A", None), ("B", 15), ("C", 4), ("D", 5)]
    assert notes()["A"]["Résultat"] == "non rendu" and copie_de(relecture, "D").a_change


@pytest.mark.a_part("lents")
def test_seules_les_copies_qui_echouent_de_la_meme_facon_sont_reunies():
    corps = {
        "A": "foo(1 1)",
        "B": "# moi\nfoo(1  1)",
        "C": "x = = = 3",
        "D": "zzzz()",
        "E": "qqqq()",
    }
    bilan = corriger({f"{nom}.py": marcheur(texte) for nom, texte in corps.items()}, 1)
    groupes = [[copie.place.nom for copie in groupe] for groupe in par_echec(bilan.copies)]
    assert groupes == [["A", "B"], ["C"], ["D"], ["E"]]


def test_une_decision_commune_epargne_les_copies_deja_decidees():
    auteurs = [auteur(nom, 5, echec=echec) for nom, echec in zip("ABCD", "xxxy")]
    relecture = enregistrer(*auteurs, decisions=TITRES + "C;1;9;")
    assert [c.place.nom for c in relecture.a_decider_avec(copie_de(relecture, "A"))] == ["B"]


@pytest.mark.parametrize(
    "avant, apres, attendu",
    [
        ("  a = 1", "  a = 0", "remplacer « a = 1 » par « a = 0 »"),
        ("f()", "", "effacer « f() »"),
        ("f()", "    f()", "indenter « f() »"),
        ("    f()", "f()", "désindenter « f() »"),
        ("f()", "f()\ng()", "ajouter « g() » après « f() »"),
        ("f()", "g()\nf()", "ajouter « g() » avant « f() »"),
    ],
)
def test_une_retouche_se_dit_en_clair(avant, apres, attendu):
    assert retouche_en_clair(Retouche(3, avant, apres, 20)) == f"ligne 3 : {attendu}."


@pytest.mark.a_part("lents")
def test_le_professeur_lit_la_retouche_et_l_eleve_n_en_a_que_la_ligne():
    faux = marcheur("while est_A():\n    avancer()")
    corriger({"A.py": faux, "B.py": "# moi\n" + faux, "C.py": modele(2)}, 2)
    retouche = notes()["A"]["Retouche"]
    assert "while not" in retouche and "La note en vient" in retouche and sur_20()["A"] == "15"
    assert notes()["C"]["Retouche"] == ""
    assert "while not" in (DOSSIER / "rapport.html").read_text("utf-8")
    assert "relisez la ligne" in page("A") and "while not" not in page("A")
    assert [len(groupe) for groupe in par_echec(Relecture(DOSSIER).bilan.copies)] == [2]


def test_le_rapport_ne_signale_qu_une_fois_chaque_ligne_incomprise():
    enregistrer(auteur("A", 8), decisions=TITRES + "A;1;22;\nZ;1;3;")
    publier()
    rapport = (DOSSIER / "rapport.html").read_text("utf-8")
    a_examiner = re.search('<ul class="a_examiner">.*?</ul>', rapport)[0]
    assert re.findall(r"ligne \d", a_examiner) == ["ligne 3", "ligne 2"]


def test_un_commentaire_reste_du_texte_et_le_rapport_mene_a_chaque_page():
    relecture = enregistrer(auteur("A #1", 8), auteur("B", None))
    relecture.decider([copie_de(relecture, "A #1")], "", "<b>x</b>")
    publier()
    rapport = (DOSSIER / "rapport.html").read_text("utf-8")
    assert "&lt;b&gt;x" in page("A #1") and "<b>x" not in rapport and "&lt;b" not in page("B")
    assert 'href="eleves/A%20%231.html"' in rapport
    assert re.search(r'a_examiner"><li><a href="#copie1">B</a> : Un doute.</ul>', rapport)


def test_un_nom_masque_ne_reste_pas_dans_le_programme():
    relecture = enregistrer(auteur("Zoé ÉLÈVE", 8), liste="Zoé ÉLÈVE\nMax TÉMOIN")
    source = "# ZOE eleve et Max Temoin\npas_de_zoé = max(x)"
    masque = relecture.sans_les_noms(source, relecture.bilan.copies[0])
    assert masque == "# … … et … …\npas_de_… = max(x)"


def test_les_resultats_d_une_autre_version_sont_gardes():
    corriger({"A.py": "if"}, 1)
    anciens = [(DOSSIER / nom).read_bytes() for nom in ("notes.csv", "rapport.html")]
    (DOSSIER / "resultats.json").unlink()
    assert "ancienne version" in outil("relire", DOSSIER).stderr
    corriger({"B.py": "if"}, 1)
    gardes = "notes_gardees.csv", "rapport_garde.html"
    assert [(DOSSIER / nom).read_bytes() for nom in gardes] == anciens


def test_des_notes_modifiees_a_la_main_survivent_a_une_relecture():
    enregistrer(auteur("A", 8))
    publier()
    ecrire(DOSSIER / "notes.csv", "A;19")
    publier()
    assert (DOSSIER / "notes_gardees.csv").read_text() == "A;19"


@pytest.mark.parametrize(
    "contenu, cause", [({"version": 2}, "plus récente"), ({"version": 1}, "abîmé"), ([], "abîmé")]
)
def test_des_resultats_illisibles_sont_refuses(contenu, cause):
    ecrire(DOSSIER / "resultats.json", json.dumps(contenu))
    pytest.raises(ErreurLabyrinthe, Relecture, DOSSIER).match(cause)


def test_un_tri_qui_deplace_les_titres_ne_perd_aucune_decision():
    auteurs = [auteur(nom, 8) for nom in "ABZ"]
    relecture = enregistrer(*auteurs, decisions="sep=;\nA;1;15;\n" + TITRES + "Z;1;16;")
    relecture.decider([copie_de(relecture, "B")], "3", "")
    assert publier() == [("A", 15), ("B", 3), ("Z", 16)]
    assert "sep=" not in DECISIONS.read_text("utf-8")


def test_corriger_les_seuls_retardataires_garde_les_notes_des_autres():
    enregistrer(auteur("A", 8))
    publier()
    avant = (DOSSIER / "notes.csv").read_bytes()
    assert corriger({"B.pdf": ""}, 1).notes_gardees.read_bytes() == avant
    assert corriger({"C.pdf": ""}, 1).notes_gardees is None
