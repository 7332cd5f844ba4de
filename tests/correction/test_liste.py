"""La liste de la classe, et ce qui retourne dans Moodle ou dans Pronote."""

import csv
import zipfile
from pathlib import Path

import pytest
from aides import ecrire, outil
from classes import corriger, notes, page
from resultats import DOSSIER, TITRES, auteur, copie_de, enregistrer, publier

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.correction.liste import comprendre_la_liste
from labyrinthe_outils.correction.retours import ce_qui_ne_part_pas

EN_FRANCAIS = 'Identifiant,"Nom complet",Groupe,Note,"Note maximale","Feedback par commentaires"\n'
EN_ANGLAIS = 'Identifier,"Full name",Group,Grade,"Maximum grade","Feedback comments"\n'


def formulaire(*inscrits, titres=EN_FRANCAIS):
    ligne = 'Participant{},{},{},,"10,00",avant\n'
    if titres == EN_ANGLAIS:
        ligne = '"Participant {}",{},{},,10.00,avant\n'
    return titres + "".join(ligne.format(*inscrit) for inscrit in inscrits)


def rempli():
    with open(DOSSIER / "moodle.csv", encoding="utf-8-sig", newline="") as fichier:
        return list(csv.reader(fichier))[1:]


def retours():
    with zipfile.ZipFile(DOSSIER / "retours.zip") as archive:
        fin = "_assignsubmission_file/correction.html"
        return {nom.replace(fin, ""): archive.read(nom).decode() for nom in archive.namelist()}


@pytest.mark.parametrize(
    "texte",
    [
        "TÉMOIN A\r\n\r\n  TÉMOIN\xa0B \r\n",
        "TÉMOIN;A;\nTÉMOIN\tB",
        "Seconde 2\nNom;Prénom;Né le\nTÉMOIN;A;1/1/2010\nTÉMOIN;B;",
        "Nom;Prénom(s)\nTÉMOIN;A\nTÉMOIN;B",
        "Nom de l'élève;Prénom de l'élève\nTÉMOIN;A\nTÉMOIN;B",
        "Nom et prénom;Note\nTÉMOIN A;\nTÉMOIN B;12",
        "1;TÉMOIN A\n2;TÉMOIN B",
        'Classe,Élèves\n2,"TÉMOIN A"\n2,TÉMOIN B',
    ],
)
def test_une_liste_se_lit_telle_qu_on_la_recoit(texte):
    assert [i.nom for i in comprendre_la_liste(texte).inscrits] == ["TÉMOIN A", "TÉMOIN B"]


@pytest.mark.parametrize(
    "texte",
    [
        "A\nB;b;2nde",
        "Nom;Âge\n;15",
        "Seconde\nA;a\nNom;Prénom\nZ;z",
        "\nA\nÉlève\nZ",
        EN_FRANCAIS + "Participant1,A,,,,",
    ],
)
def test_une_liste_douteuse_est_refusee_avec_sa_ligne(texte):
    pytest.raises(ErreurLabyrinthe, comprendre_la_liste, texte).match("ligne 2")


def test_la_liste_donne_l_ordre_et_les_absents():
    auteurs = auteur("a_temoin", 12), auteur("dtemoin-b_e", 7.5), auteur("Intrus", 3)
    relecture = enregistrer(*auteurs, liste="É D'TÉMOIN B\nABSENT Z\nTÉMOIN, A")
    assert publier() == [
        ("É D'TÉMOIN B", 7.5),
        ("ABSENT Z", None),
        ("TÉMOIN, A", 12),
        ("Intrus", 3),
    ]
    assert notes()["ABSENT Z"]["Résultat"] == "non rendu"
    assert relecture.colonne(0) == ["7,5", "", "12"]


@pytest.mark.parametrize(
    "liste, rendus",
    [
        ("Alpha TÉMOIN", ["Alfa Temoin"]),
        ("Alpha TÉMOIN", ["alpha"]),
        ("Alpha TÉMOIN", ["Alpha Temoin", "Alpha Temoin (1)"]),
        ("Alpha TÉMOIN\nAlpha TÉMOIN", ["Alpha TÉMOIN"]),
        ("Alpha TÉMOIN\nTémoin ALPHA", ["alpha_temoin"]),
    ],
)
def test_un_nom_douteux_est_soumis_au_professeur(liste, rendus):
    relecture = enregistrer(*(auteur(nom, 12) for nom in rendus), liste=liste)
    assert set(relecture.colonne(0)) == {""} and len(dict(publier())) == len(relecture.bilan.lignes)
    douteuse = relecture.bilan.copies[-1]
    assert "Est-ce Alpha TÉMOIN" in douteuse.alertes[0]
    relecture.donner(douteuse, "Alpha TÉMOIN")
    assert publier()[0] == ("Alpha TÉMOIN", 12) and douteuse.place.nom not in notes()


def test_chacun_a_sa_moyenne_qui_ne_part_que_complete():
    liste = formulaire((1, "A", ""), (2, "B", ""), (3, "C TÉMOIN", ""))
    auteurs = auteur("A", 10, 15), auteur("B", 8, None), auteur("C TEMOUIN", 4, 6)
    relecture = enregistrer(*auteurs, liste=liste)
    relecture.donner(copie_de(relecture, "C TEMOUIN"), "C TÉMOIN")
    publier()
    assert [ligne["Moyenne"] for ligne in notes().values()] == ["12,5", "8", "5"]
    assert relecture.colonne(None) == ["12,5", "", "5"]
    assert [ligne[3] for ligne in rempli()] == ["6.25", "", "2.5"]


def test_une_annotation_laisse_partir_la_moyenne_mais_ne_va_pas_dans_moodle():
    liste = formulaire((1, "A", ""), (2, "B", ""))
    decisions = TITRES + "A;1;Abs;\nB;1;Abs;\nB;2;Abs;"
    relecture = enregistrer(auteur("A", 10, 15), liste=liste, decisions=decisions)
    publier()
    assert relecture.colonne(None) == ["15", "Abs"] and "Moyenne" not in page("B")
    assert [ligne[3] for ligne in rempli()] == ["7.5", ""]
    assert list(ce_qui_ne_part_pas(relecture.bilan)) == ["Sans note, par votre décision : 1 élève."]


@pytest.mark.parametrize("titres", [EN_FRANCAIS, EN_ANGLAIS])
def test_le_formulaire_revient_rempli_et_rien_d_autre_n_y_change(titres):
    liste = formulaire((4, "A", ""), (1, "A", ""), (2, "B_b", ""), (3, "C", ""), titres=titres)
    auteurs = [
        auteur(f"A (n° {n})", note, numero=n, nom_rendu="A") for n, note in [("1", 15), ("4", 0)]
    ]
    auteurs += [auteur("B b", None, numero="2"), auteur("C", 20, numero="9")]
    enregistrer(*auteurs, liste=liste, decisions=TITRES + 'A (n° 1);1;;"=a<b\nc"')
    publier()
    attendu = list(csv.reader(liste.splitlines()))[1:]
    attendu[0][3], attendu[1][3], attendu[1][5] = "0", "7.5", "&#61;a&lt;b<br>c"
    assert rempli() == attendu  # le C qui a rendu n'est pas celui du formulaire
    assert list(retours()) == ["A_4", "A_1", "B b_2"] and "15 / 20" in retours()["A_1"]


def test_dans_un_devoir_de_groupe_chacun_a_sa_note_et_la_page_n_en_trahit_aucune():
    liste = formulaire((9, "A", "Groupe A"), (8, "B", "Groupe A"), (1, "C", "Groupe par défaut"))
    auteurs = auteur("Groupe A", 16, numero="1"), auteur("Groupe par défaut", 10)
    relecture = enregistrer(*auteurs, liste=liste)
    publier()
    assert list(retours()) == ["Groupe A_1"] and "16 / 20" in retours()["Groupe A_1"]
    relecture.decider([copie_de(relecture, "A")], "2", "secret")
    publier()
    assert [ligne[3] for ligne in rempli()] == ["1", "8", "5"]
    assert "secret" not in retours()["Groupe A_1"] and "/ 20" not in retours()["Groupe A_1"]


@pytest.mark.parametrize("numero, avertissements", [("5", 0), ("", 0), ("6", 1)])
def test_le_formulaire_d_un_autre_devoir_est_signale(numero, avertissements):
    bilan = enregistrer(auteur("A", 3, numero=numero), liste=formulaire((5, "A", ""))).bilan
    assert len(list(ce_qui_ne_part_pas(bilan))) == avertissements


def test_le_formulaire_peut_venir_apres_les_decisions():
    relecture = enregistrer(auteur("temoin_a", 3, numero="5"), decisions=TITRES + "temoin_a;1;9;")
    relecture.prendre_le_formulaire(ecrire("f.csv", formulaire((5, "A TÉMOIN", ""))))
    assert publier() == [("A TÉMOIN", 9)] and rempli()[0][3] == "4.5"


@pytest.mark.a_part("lents")
def test_la_liste_et_les_retours_ne_passent_pas_pour_des_copies():
    ecrire("classe/A_5_assignsubmission_file/tp.py", "if")
    liste = ecrire("classe/liste.csv", formulaire((5, "A", ""), (6, "B", "")))
    appel = "corriger", 1, "classe", "-o", "classe", "--force"
    assert "Autorise la modification" in outil(*appel, "--classe", liste).stdout
    assert outil(*appel).returncode == 0 and list(notes("classe")) == ["A", "B"]


def test_la_liste_sert_encore_pour_les_retardataires_jusqu_a_ce_qu_on_en_donne_une_autre():
    liste = ecrire("f.csv", formulaire((5, "A", ""), (6, "B", ""), (7, "C", "")))
    corriger({"A_5_assignsubmission_file/tp.pdf": ""}, 1, liste=liste)
    liste.unlink()
    ecrire(DOSSIER / "decisions.csv", TITRES + "B;1;12;")
    corriger({"B_6_assignsubmission_file/tp.pdf": ""}, 1)
    assert [ligne["Résultat"] for ligne in notes().values()] == [
        "à examiner",
        "examiné",
        "non rendu",
    ]
    assert [ligne[3] for ligne in rempli()] == ["", "6", ""] and list(retours()) == ["A_5", "B_6"]
    corriger({}, 1, liste=ecrire("noms.txt", "B\nA"))
    assert list(notes()) == ["B", "A"] and not (DOSSIER / "moodle.csv").exists()


def test_la_note_proposee_ne_part_pas_a_la_place_d_une_note_illisible():
    decisions = TITRES.strip() + ";Empreinte\nA;1;bien;;\nB;1;12;;ancienne"
    liste = formulaire((1, "A", ""), (2, "B", ""))
    relecture = enregistrer(auteur("A", 8), auteur("B", 9), liste=liste, decisions=decisions)
    publier()
    assert [ligne[3] for ligne in rempli()] == ["", "6"] and relecture.colonne(0) == ["", "12"]
    assert "/ 20" not in retours()["A_1"] and "12 / 20" in retours()["B_2"]
    assert list(ce_qui_ne_part_pas(relecture.bilan)) == [
        "Sans note, faute d'une décision : 1 élève.",
        "Avec une note encore à examiner : 1 élève.",
        "Dans decisions.csv, 1 ligne à revoir.",
    ]


def test_la_page_d_un_groupe_ne_montre_pas_le_fichier_donne_a_un_seul_membre():
    liste = formulaire((9, "A", "G"), (8, "B", "G"))
    relecture = enregistrer(auteur("G", 16, numero="1"), auteur("Seul", 3), liste=liste)
    relecture.donner(copie_de(relecture, "Seul"), "A")
    resultats = DOSSIER / "resultats.json"
    resultats.write_text("secret".join(resultats.read_text().rsplit("pass", 1)))
    publier()
    assert "secret" in page("A") and "secret" not in retours()["G_1"]


def test_l_ancienne_liste_ne_sert_pas_pour_une_autre_classe():
    corriger({"A.pdf": ""}, 1, liste=ecrire("noms.txt", "A\nB"))
    Path("classe/A.pdf").unlink()
    corriger({"Z.pdf": ""}, 1)
    assert list(notes()) == ["Z"]


def test_une_note_de_moodle_qui_va_changer_est_annoncee():
    liste = formulaire((1, "A", ""), (2, "B", "")).replace(',,"10,00"', ',"4,00","10,00"')
    bilan = enregistrer(auteur("A", 8), auteur("B", 9), liste=liste).bilan
    assert list(ce_qui_ne_part_pas(bilan)) == ["Déjà dans Moodle, ces notes vont changer : B (4)."]


def test_la_page_d_un_eleve_ne_montre_pas_un_fichier_qui_est_peut_etre_a_un_autre():
    corriger({"Nom Un/alpha.py": "secret = 1", "Nom Un/beta.py": "secret = 2", "b.py": "if"}, 1)
    sienne = (DOSSIER / "eleves" / "Nom Un.html").read_text(encoding="utf-8")
    assert "encore examiner" in sienne and "secret" not in sienne and "alpha.py" not in sienne
