"""Les listes, les cases en guise de symboles, les ouvertures et les dessins faits de traits."""

import copy
import re

import pytest
from aides import MAIN_DROITE, ecrire, etages_au_hasard, programme

from labyrinthe import *
from labyrinthe_outils.commande import principal
from labyrinthe_outils.execution.observation import observer

BAC = [[1, 1, 1, 1], [2, 0, 0, 1], [1, 1, 3, 1]]
ATTENDU = Labyrinthe("****\nD  *\n**A*")
TRAITS = "+--+--+\nD  |  |\n+  +  +\n|     A\n+--+--+\n"
SANS_TRAITS = Labyrinthe("*****\nD * *\n* * *\n*   A\n*****")


def refus(source, **choix):
    return pytest.raises(ErreurFichier, Labyrinthe, source, **choix).value.args[0]


# --- Les listes ---


@pytest.mark.parametrize(
    "liste, choix",
    [
        (BAC, {}),
        (tuple(map(tuple, BAC)), {}),
        (["****", "D  *", "**A*"], {}),
        (["", "****\r\n", "D..*\n", "**A*", "\n"], {}),
        ([list("####"), ["D", "", " ", "*\n"], [1, 1, "A", 1]], {}),
        ([[0, 0, 0, 0], [2, 1, 1, 0], [0, 0, 3, 0]], dict(mur=0, libre=1)),
        (
            [[-1] * 4, [10, 0, 4, -1], [-1, -1, 0, -1]],
            dict(mur=-1, libre="04", depart=10, arrivee=(2, 2)),
        ),
        ([[1, 1, 1, 1], [0, 0, 0, 1], [1, 1, 0, 1]], dict(depart=(1, 0), arrivee=[2, 2])),
        ([[1, 1, 1, 1], [0, 0, 0, 1], [1, 1, 0, 1]], {}),
        (["1111", "2001", "1131"], dict(mur=1, libre=0, depart=2, arrivee=3)),
    ],
)
def test_une_liste_est_lue_sans_etre_modifiee(liste, choix):
    avant = copy.deepcopy(liste)
    assert Labyrinthe(liste, **choix) == load(liste, **choix) == ATTENDU
    assert liste == avant and position() == (1, 0)


def test_modifier_la_liste_ne_change_pas_le_labyrinthe():
    liste = copy.deepcopy(BAC)
    laby = load(liste)
    liste[1][1] = 1
    assert laby == ATTENDU and not mur_devant()


def test_chaque_case_d_une_liste_reste_a_sa_place(capsys):
    for graine in range(100):
        etages = [[" ".join(r).replace("_", " ") for r in e] for e in etages_au_hasard(graine)]
        rangees = [rangee for etage in etages for rangee in ["===", *etage]][1:]
        laby = Labyrinthe(rangees)
        assert laby.grille() == [list(rangee) for etage in etages for rangee in etage]
        assert laby.etage((laby.nb_lignes - 1, 0)) == len(etages) - 1
        assert Labyrinthe(laby.grille()).grille() == laby.grille()
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize(
    "liste, message",
    [
        ([], "la liste est vide"),
        ([[], []], "la liste est vide"),
        ([2, 0, 3], "rangée [0] : 2 n'est pas une rangée"),
        ([[2, 0], [3]], "rangée [1] : elle a 1 case, et la plus longue en a 2"),
        (["D ", "", " A"], "rangée [1] : elle a 0 case"),
        ([[2, None, 3]], "case [0][1] : None ne convient pas"),
        ([[2, True, 3]], "case [0][1] : True ne convient pas"),
        ([[2, 0.0, 3]], "case [0][1] : 0.0 ne convient pas"),
        ([["D", "**", "A"]], "case [0][1] : '**' ne convient pas"),
        ([[[2, 3]]], "case [0][0] : [2, 3] ne convient pas"),
        ([[2, 0], [4, 3]], "case [1][0] : le symbole « 4 » est inconnu.\nRemplacez-le par 1 ou 0"),
        ([[2, 0], [2, 3]], "deux départs (2), aux lignes 0 et 1 de la liste"),
        ([[2, 0], [0, 1]], "pas d'arrivée (3)"),
        ([[0] * 3000] * 3000, "trop grand"),
    ],
)
def test_une_liste_fautive_est_refusee(liste, message):
    assert message in refus(liste)


A_L_ENVERS = [[0, 0, 0, 0, 0], [0, 2, 1, 1, 0], [0, 0, 0, 1, 0], [0, 3, 1, 1, 0], [0, 0, 0, 0, 0]]


@pytest.mark.parametrize(
    "liste, choix, signalee",
    [
        (A_L_ENVERS, {}, True),
        ([[0, 0, 0, 0], [2, 1, 1, 0], [0, 0, 3, 0]], {}, True),
        (A_L_ENVERS, dict(libre=0), False),
        (A_L_ENVERS, dict(mur=0, libre=1), False),
        ([[2, 0, 0, 0], [0, 1, 1, 0], [0, 0, 0, 3]], {}, False),
        (BAC, {}, False),
    ],
)
def test_une_liste_qui_parait_a_l_envers_est_signalee(liste, choix, signalee, capsys):
    assert Labyrinthe(liste, **choix).est_mur((0, 1)) == (liste[0][1] == choix.get("mur", 1))
    assert ("ajoutez mur=0, libre=1" in capsys.readouterr().err) == signalee


@pytest.mark.parametrize(
    "source, choix, message",
    [
        (A_L_ENVERS, dict(mur=0), "Remplacez-le par 0, ou déclarez"),
        ("D?A", dict(libre="*"), "Remplacez-le par # ou *,"),
        ([[3, 0]], dict(depart=3), "ne contient pas d'arrivée.\n"),
    ],
)
def test_un_message_ne_cite_pas_un_signe_pris_par_un_autre_role(source, choix, message):
    assert message in refus(source, **choix)


@pytest.mark.parametrize(
    "texte, choix",
    [
        (str(BAC), {}),
        ("\ufefflab = [[1,1,1,1],\r\n  [2,0,0,1],\r\n  [1,1,3,1]]\r\n", {}),
        ("# Sujet [1]\nlab = [\n [1,1,1,1],  # l'entrée\n [2,0,0,1],\n [1,1,3,1],\n]", {}),
        ("[1, 1, 1, 1]\n[2, 0, 0, 1]\n[1, 1, 3, 1]", {}),
        ("[[1 1 1 1]\n [2 0 0 1]\n [1 1 3 1]]", {}),
        ("lab = np.array([(1, 1, 1, 1), (2, 0, 0, 1), (1, 1, 3, 1)])", {}),
        ('laby = [\n    "####",\n    "D  #",\n    "##A#",\n]', {}),
        (str(ATTENDU.grille()), {}),
        ("-1,-1,-1,-1\n2,0,0,-1\n-1,-1,3,-1\n", dict(mur=-1)),
        ("-1 -1 -1 -1\n 2  0  0 -1\n-1 -1  3 -1\n", dict(mur="-1")),
    ],
)
def test_une_liste_copiee_dans_un_fichier_est_lue(texte, choix, capsys):
    with open("l.txt", "wb") as fichier:
        fichier.write(texte.encode())
    assert Labyrinthe.lire("l.txt", **choix) == ATTENDU
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize(
    "texte, message",
    [
        ("[[1, 1, 1],\n [2, 0, 3],\n [1, 1, 1]", "liste Python, mais elle est mal formée"),
        ("[[2, 0], [0, 3], [print(1), 0]]", "liste Python, mais elle est mal formée"),
        ("a = [[2, 0], [0, 3]]\nb = [[2, 1], [0, 3]]", "liste Python, mais elle est mal formée"),
        ("[[2, 0], [3]]", "rangée [1] : elle a 1 case"),
        ("Voir [2, 0] [1, 3]\n****\n*D *\n****", "pas d'arrivée"),
    ],
)
def test_une_liste_mal_copiee_est_refusee(texte, message, capsys):
    assert message in refus(texte) and "essayez" not in refus(texte)
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(
    "texte, options",
    [
        ("-1,-1,-1\n0,0,0\n-1,-1,-1", ['--mur="-1"']),
        ("-1,-1,-1\n1,1,1\n-1,-1,-1", ['--mur="-1"', "--libre=1"]),
        ("[[0, 0, 0], [1, 1, 1], [0, 0, 0]]", ["--mur=0", "--libre=1"]),
        ("[[10, 10, 10], [0, 0, 0], [10, 10, 10]]", ["--mur=10"]),
    ],
)
def test_des_entiers_sur_la_ligne_de_commande(texte, options, capsys):
    ecrire("l.txt", texte)
    assert principal(["resoudre", "l.txt"]) == 2
    assert f"essayez {' '.join(options)}." in capsys.readouterr().err
    assert principal(["resoudre", "l.txt", *(option.replace('"', "") for option in options)]) == 0
    assert capsys.readouterr().out == "***\nD.A\n***\n"


def test_une_image_est_renvoyee_a_resoudre():
    assert principal(["generer", "3", "3", "-o", "l.png"]) == 0
    pytest.raises(ErreurFichier, load, "l.png").match("(?s)est une image.*resoudre IMAGE -o")


def test_comparer_recoit_une_liste(capsys):
    def carte(laby):
        suivre(laby.plus_court_chemin())

    comparer(BAC, carte, avancer)
    assert "carte : 3 pas, 1 virage, sortie atteinte." in capsys.readouterr().out


# --- Les cases ---


def test_une_case_remplace_les_symboles_ecrits():
    ecrire("l.txt", "Un titre\n  D _ _\n  A _ A")
    assert load("l.txt", depart=(0, 2)).texte() == "__D\nA_A\n"
    assert load("l.txt", arrivee=(0, 2)).texte() == "D_A\n___\n"
    assert load("l.txt", depart=(1, 0), arrivee=(0, 0)).texte() == "A__\nD__\n"
    assert load(Labyrinthe("DH\n===\nAH"), depart=(1, 1)).texte() == "_H\n===\nAD\n"


@pytest.mark.parametrize(
    "choix, message",
    [
        (dict(depart=(0, 0)), "depart=(0, 0) est un mur"),
        (dict(depart=(2, 2)), "depart=(2, 2) est déjà une arrivée"),
        (dict(depart=(1, 1), arrivee=(1, 1)), "arrivee=(1, 1) est déjà le départ"),
        (dict(arrivee=(3, 0)), "hors du labyrinthe.\nLes lignes vont de 0 à 2"),
        (dict(arrivee=(-1, 2)), "hors du labyrinthe"),
        (dict(depart=(1, 2, 3)), "depart=(1, 2, 3) n'est pas une case"),
        (dict(depart=1.5), "une case, comme depart=(1, 0)"),
        (dict(mur=(1, 0)), "mur=(1, 0) ne convient pas"),
        (dict(mur=1, libre="1"), "« 1 » a deux rôles"),
    ],
)
def test_une_case_fautive_est_refusee(choix, message):
    assert message in refus(BAC, **choix)


def test_un_labyrinthe_deja_lu_refuse_les_symboles():
    pytest.raises(ErreurFichier, load, ATTENDU, mur=0).match("déjà lu")


def test_des_cases_sur_la_ligne_de_commande(capsys):
    ecrire("l.txt", "****\n*  *\n****")
    assert principal(["resoudre", "l.txt", "--depart", "1,2", "--arrivee", "(1, 1)"]) == 0
    assert capsys.readouterr().out == "****\n*AD*\n****\n"
    assert principal(["resoudre", "l.txt"]) == 2
    assert 'essayez --depart="1,1" --arrivee="1,2".' in capsys.readouterr().err


# --- Les ouvertures ---


@pytest.mark.parametrize(
    "texte, depart, arrivee",
    [
        ("####\n   #\n#   \n####", (1, 0), (2, 3)),
        ("####\n#   \n   #\n####", (2, 0), (1, 3)),
        ("## ##\n#   #\n# ###", (0, 2), (2, 1)),
        ("#   ###\n#     #\n####  #", (0, 2), (2, 4)),
        ("  ###\n    #\n#   #\n### #", (0, 1), (3, 3)),
        ("+--+  +\n|     |\n+  +--+", (0, 3), (2, 1)),
    ],
)
def test_deux_ouvertures_sont_le_depart_et_l_arrivee(texte, depart, arrivee, capsys):
    laby = Labyrinthe(texte)
    assert (laby.depart, laby.arrivees) == (depart, (arrivee,))
    (avis,) = capsys.readouterr().err.splitlines()
    assert f"D est en {depart} et A en {arrivee}" in avis


@pytest.mark.parametrize(
    "texte, choix",
    [
        ("####\n   #\n####", {}),
        ("## ##\n    #\n## ##", {}),
        ("_*_\n___\n_*_", {}),
        ("## ##\n# D #\n## ##", {}),
        ("## ##\n#   #\n## ##", dict(depart="S")),
        ("## ##\n#   #\n===\n#   #\n## ##", {}),
    ],
)
def test_sans_exactement_deux_ouvertures_rien_n_est_devine(texte, choix):
    assert re.search("ne contient (ni départ|pas d'arrivée)", refus(texte, **choix))


def test_une_ouverture_qui_n_est_peut_etre_qu_un_mur_oublie_est_signalee(capsys):
    assert Labyrinthe("*******\n*     *\n* *** *\n*   *\n* *****").depart == (3, 6)
    courte, ouvertures = capsys.readouterr().err.splitlines()
    assert "ligne 4 du texte : cette ligne a 5 cases" in courte and "D est en" in ouvertures


# --- Les traits ---


def en_traits(laby, coin, largeur, hauteur):
    lignes = []
    for n, rangee in enumerate(laby.grille()):
        debout = [case.replace("*", "|" if n % 2 else coin) for case in rangee]
        couchees = ["-" * largeur if case == "*" else case.center(largeur) for case in rangee]
        ligne = "".join((couchees if c % 2 else debout)[c] for c in range(len(rangee)))
        lignes += [ligne] + [re.sub("[DA]", " ", ligne)] * (hauteur - 1) * (n % 2)
    return "\n".join(lignes)


@pytest.mark.parametrize("coin", "+o")
@pytest.mark.parametrize("largeur, hauteur", [(1, 1), (2, 1), (3, 1), (5, 2)])
def test_un_dessin_a_les_cases_d_aleatoire(coin, largeur, hauteur):
    for graine in range(10):
        laby = aleatoire(1 + graine % 5, 3, graine=graine)
        assert Labyrinthe(en_traits(laby, coin, largeur, hauteur)) == laby


@pytest.mark.parametrize(
    "source, choix",
    [
        (TRAITS.splitlines(), {}),
        (TRAITS.replace("\n", "  \r\n"), {}),
        (TRAITS.replace("\n", "\r\r\n"), {}),
        ("Mon labyrinthe\n\n\t" + TRAITS.replace("\n", "\n\t") + "\nniveau 1", {}),
        (TRAITS.replace("+--+--+", "+-----+"), {}),
        (TRAITS.replace("D", "S").replace("A", "G"), dict(depart="S", arrivee="G")),
        (TRAITS.replace("D", " ").replace("A", ""), dict(depart=(1, 0), arrivee=(3, 4))),
    ],
)
def test_un_dessin_tel_qu_on_l_ecrit(source, choix, capsys):
    assert Labyrinthe(source, **choix) == SANS_TRAITS
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize(
    "avant, apres, message",
    [
        ("D  |  |", "D   | |", "ligne 2 du texte, colonne 5 : ce « | » est décalé"),
        ("D  |  |", "D  |   |", "ligne 2 du texte : cette ligne dépasse"),
        ("D  |  |", "D  |- |", "ligne 2 du texte : ce mur est décalé"),
        ("D  |  |", "|D3|  |", "ligne 2 du texte, colonne 2 : plusieurs symboles"),
        ("D  |  |", "D  | ?|", "ligne 2 du texte, colonne 6 : le symbole « ? »"),
        ("A\n+--+--+", "A", "ligne 4 du texte : cette ligne dépasse"),
    ],
)
def test_un_dessin_fautif_est_refuse(avant, apres, message):
    assert message in refus(TRAITS.replace(avant, apres))


def test_des_traits_declares_ou_decoratifs_ne_sont_pas_un_dessin():
    assert Labyrinthe(TRAITS, mur="+-|").nb_colonnes == 7
    cadre = "+-----+\n|Titre|\n+-----+\n"
    assert Labyrinthe(cadre + ATTENDU.texte() + cadre) == ATTENDU
    assert "pas d'arrivée" in refus(cadre + "****\nD  *\n****")


# --- Les outils, qui interceptent load() ---

CHARGER = "load([[1, 1, 1, 1], [0, 0, 0, 1], [1, 1, 0, 1]], depart=(1, 0), arrivee=(2, 2))\n"


def test_un_labyrinthe_impose_l_emporte_sur_la_liste_et_ses_cases():
    with observer() as regie:
        regie.remplacant = SANS_TRAITS
        assert load(BAC, depart=(1, 1), arrivee=(1, 2)) == SANS_TRAITS
        assert load(ATTENDU, depart=(1, 1)) == SANS_TRAITS


def test_filmer_une_liste():
    for nom, appel in [("liste", CHARGER), ("texte", f"load({ATTENDU.texte()!r})\n")]:
        assert principal(["filmer", str(programme(appel + MAIN_DROITE)), "-o", f"{nom}.png"]) == 0
    with open("liste.png", "rb") as liste, open("texte.png", "rb") as texte:
        assert liste.read() == texte.read()
