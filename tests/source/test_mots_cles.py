"""Un refus ne propose qu'un appel qui a été essayé, et qui donne un chemin."""

import random
import re

import pytest
from aides import ecrire, texte_au_hasard

import labyrinthe
from labyrinthe import *


def erreur(source):
    return pytest.raises(ErreurFichier, Labyrinthe, source).value


def refus(source):
    return erreur(source).args[0]


def lectures(source):
    return [mots_cles for _, mots_cles in erreur(source).suggestions]


@pytest.mark.parametrize(
    "texte, attendu",
    [
        ("EEWEE\nDEWEA\nEEEEE", "__*__\nD * A\n_____\n"),
        ("WWWWW\nWDEAW\nWWWWW", "*****\n*D A*\n*****\n"),
        ("3x5\n11111\ni000f\n11111", "*****\nD   A\n*****\n"),
        ("##B#\n#  #\n#A##", "**A*\n*  *\n*D**\n"),
        ("Un titre\n*****\n*D0S*\n*000*\n*****", "*****\n*D A*\n*   *\n*****\n"),
        ("~~~~~\n*****\n*D0A*\n*****", "*****\n*D A*\n*****\n"),
        ("D--\n@@-\nA--", "D__\n**_\nA__\n"),
        ("#####\n#E.S#\n#####", "*****\n*D A*\n*****\n"),
        ("Dcmc\ncccc\nmcmA", "D_*_\n_  _\n*_*A\n"),
        ("11111\n20001\n11131", "*****\nD   *\n***A*\n"),
        ("11111\n00001\n11101", "*****\nD   *\n***A*\n"),
        ("0010\n1000\n0110", "D_*_\n*  _\n_**A\n"),
        ("┌───┐\n│D │└\n│  A│\n└───┘", "*****\n*D **\n*  A*\n*****\n"),
        ("+--+--+\n|S |G |\n+  +  +\n|     |\n+--+--+", "*****\n*D*A*\n* * *\n*   *\n*****\n"),
        ("┌─┬─┐\n  │ │\n│    \n└───┘", "*****\nD * *\n*   A\n*****\n"),
        ("-1;-1;-1\n0;0;0\n-1;-1;-1", "***\nD A\n***\n"),
        ("[[0, 0, 0],\n [1, 1, 1],\n [0, 0, 0]]", "***\nD A\n***\n"),
        ("1111\nD0H1\n====\n1111\nA0H1", "****\nD_H*\n====\n****\nA_H*\n"),
    ],
)
def test_l_appel_suggere_lit_le_fichier(texte, attendu):
    ecrire("l.txt", texte)
    message = str(pytest.raises(ErreurFichier, load, "l.txt").value)
    assert eval(re.search(r'load\("l.txt".*\)', message).group()).texte() == attendu


@pytest.mark.parametrize(
    "signes", ["10DA", "01DA", "1023", "#.ES", "#.SX", "#0SF", "mcDA", "qzDA", "% es", "█░SF"]
)
@pytest.mark.parametrize("separateur", ["", " ", ";"])
def test_les_murs_ne_sont_pas_echanges_avec_les_couloirs(signes, separateur):
    for graine in range(3):
        laby = aleatoire(5, 4, graine=graine)
        table = str.maketrans("* DA", signes)
        rangees = [separateur.join(case.translate(table) for case in r) for r in laby.grille()]
        texte = "\n".join(["Mon beau labyrinthe", *rangees])
        assert Labyrinthe(texte, **lectures(texte)[0]) == laby


def test_une_liste_recoit_des_entiers_et_des_cases():
    assert refus([[0, 0, 9], [9, 0, 0]]).endswith(
        "essayez load(grille, mur=9, depart=(0, 0), arrivee=(1, 2))."
    )


@pytest.mark.parametrize(
    "texte",
    [
        "11111\n1D1A1\n10101\n11111",
        "%%%%%\n%D%A%\n% % %\n%%%%%",
        "11111\n10001\n00110\n10001\n11111",
        "D0100\n00100\n0010A",
        "11111\n1D001\n11111",
        "*****\n*D 3*\n*****",
        "*****\n*D\tA*\n*****",
        "Dmc\nmmm\ncmA",
        "D-@\n@@@\nA--",
        "+--+--+\n|S |  |\n+--+  +\n|    G|\n+--+--+",
        "o--o--o\n|S |  |\no--o  o\n|    G|\no--o--o",
        " v\n+  +--+\n|     |\n+--+  +\n    v",
    ],
)
def test_sans_chemin_ou_sans_arrivee_rien_n_est_propose(texte):
    assert "essayez" not in refus(texte)


def test_un_dessin_fautif_est_a_reparer():
    dessin = "+--+--+\n|D    |\n+--+  +\n|A    |\n+---+-+"
    assert "est décalé" in refus(dessin) and lectures(dessin) == []


@pytest.mark.parametrize("texte", ["#####\n#S E#\n#####", "#####\n#E S#\n#####", "1S1\n101\n1E1"])
def test_e_et_s_sont_d_abord_l_entree_et_la_sortie(texte):
    assert [(un["depart"], un["arrivee"]) for un in lectures(texte)] == [("E", "S"), ("S", "E")]
    francais, anglais = refus(texte).splitlines()[-2:]
    assert francais.startswith("Si E est l'entrée et S la sortie, essayez load(texte, ")
    assert "en anglais" in anglais and anglais.endswith('depart="S", arrivee="E").')


@pytest.mark.parametrize(
    "texte, attendues",
    [
        ("#######\n#S E S#\n#     #", [dict(depart="E", arrivee="S")]),
        ("#######\n#E S E#\n#     #", [dict(depart="S", arrivee="E")]),
        ("WWWWWW\nWSEEGW\nWWWWWW", [dict(mur="W", libre="E", depart="S", arrivee="G")]),
        ("#####\n#q z#\n#####", [dict(depart="q", arrivee="z"), dict(depart="z", arrivee="q")]),
        ("#####\n#D A#\n# 1 #\n#####", [dict(libre="1"), dict(mur="#1")]),
        ("Dzz\nqqz\nAzz", [dict(mur="z", libre="q"), dict(mur="q", libre="z")]),
    ],
)
def test_chaque_lecture_possible_est_proposee(texte, attendues):
    assert lectures(texte) == attendues


def test_tous_les_signes_inconnus_sont_nommes():
    assert "« 1 » est inconnu, tout comme « i », « 0 » et « f ».\n" in refus("1111\ni00f\n1111")
    assert "« 7 » est inconnu, tout comme « 8 ».\n" in refus([[2, 7], [8, 3]])
    assert "« j » et d'autres.\n" in refus("**********\nD*bcefgijk*\n**********")


@pytest.mark.parametrize(
    "texte, cause",
    [
        (";A;B;C\n1;X;X;X\n2;D;;X\n3;X;;A\n4;X;X;X", "numéros de lignes"),
        ("  012\n0 ###\n1 D #\n2 # #\n3 # A\n4 ###", "numéros de lignes"),
        ("\n".join(f"{n:2} #{signe}#" for n, signe in enumerate("D" + " " * 10 + "A")), "numéros"),
        ("012345\n111111\nD0000A\n111111", "numéros de lignes ou de colonnes"),
        (" _____ \n  |   |\n| |_| |\n|_____ ", "dessin fait de _ et de |"),
    ],
)
def test_ce_qu_aucun_mot_cle_ne_repare_est_nomme(texte, cause):
    message = refus(texte)
    assert cause in message and "essayez" not in message


@pytest.mark.parametrize("mur", [0, 4])
def test_une_liste_a_l_envers_est_remise_a_l_endroit(mur):
    liste = [[mur] * 4, [1, 1, 1, mur], [mur, mur, 1, mur]]
    assert lectures(liste) == [{"mur": mur, "libre": 1}]


@pytest.mark.parametrize("mur", "%1@")
def test_un_mur_inconnu_n_est_pas_une_ligne_vide(mur):
    texte = "******\n*D   *\n** * * \n** * *\n*A   *\n******"
    texte = texte.replace("*", mur)
    assert f"ligne 1 du texte, colonne 1 : le symbole « {mur} » est inconnu" in refus(texte)
    assert lectures(texte) == [{"mur": mur}]


def test_tout_appel_propose_donne_un_chemin():
    hasard = random.Random(1)
    proposes = 0
    for graine in range(100):
        signes = "".join(hasard.sample("10W%?o-", 2) + hasard.sample("SE", 2))
        texte = texte_au_hasard(graine).translate(str.maketrans("*_DA", signes))
        for choix in lectures(texte):
            proposes += 1
            assert Labyrinthe(texte, **choix).plus_court_chemin()
    assert proposes > 25


@pytest.mark.parametrize("source", ["11111\n1D0A1\n11111", [[9] * 5, [9, 2, 0, 3, 9], [9] * 5]])
def test_un_tres_grand_labyrinthe_n_est_pas_relu(source, monkeypatch):
    assert lectures(source)
    monkeypatch.setattr(labyrinthe, "CASES_A_RELIRE", 14)
    assert lectures(source) == []
