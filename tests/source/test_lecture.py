import random
import re
from pathlib import Path

import pytest
from aides import ecrire, texte_au_hasard

from labyrinthe import *

LIGNES = ["*******", "D 3 * *", "*** > *", "*     A", "*******"]
PROPRE = "\n".join(LIGNES) + "\n"


def separe(separateur, modele="{}"):
    return "\n".join(separateur.join(modele.format(c.strip()) for c in ligne) for ligne in LIGNES)


VARIANTES = {
    "sans fin de ligne": PROPRE.rstrip(),
    "windows": PROPRE.replace("\n", "\r\n"),
    "ancien mac": PROPRE.replace("\n", "\r"),
    "windows converti deux fois": PROPRE.replace("\n", "\r\r\n"),
    "lignes vides autour": "\n  \n" + PROPRE + "\n\t\n",
    "double interligne": PROPRE.replace("\n", "\n\n"),
    "retrait": "".join(f"    {ligne}\n" for ligne in LIGNES) + "    ",
    "retrait par tabulation": "".join(f"\t{ligne}\n" for ligne in LIGNES),
    "blancs en fin de ligne": "".join(f"{t}{' ' * k}\t\n" for k, t in enumerate(LIGNES)),
    "titre et note": "Labyrinthe d'Éloïse, n° 2\n=========\n\n" + PROPRE + "\nrecord : 12 pas",
    "taille en x": "7x5\n" + PROPRE,
    "taille en deux nombres": "5 7\n" + PROPRE,
    "taille dessous": PROPRE + "5 7",
    "taille très espacée": "5" + " " * 200_000 + "7\n" + PROPRE,
    "autres symboles": PROPRE.replace("*", "#", 9)
    .replace("*", "X")
    .replace(" ", ".")
    .lower()
    .replace("x", "X"),
    "espaces insécables": PROPRE.replace(" ", "\xa0"),
    "espaces entre les cases": "\n".join(" ".join(ligne) for ligne in LIGNES),
    "tabulations": separe("\t"),
    "virgules": separe(","),
    "virgules et espaces": separe(", "),
    "points-virgules": separe(";"),
    "guillemets": separe(";", '"{}"'),
    "tableur avec marges": "Titre;;;\n;;;\n"
    + "\n".join(f";{t};;" for t in separe(";").split("\n"))
    + "\n;;;",
}


@pytest.mark.parametrize("codage", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("nom", VARIANTES)
def test_un_fichier_tel_qu_on_l_enregistre(nom, codage, capsys):
    assert Labyrinthe.lire(ecrire("l.txt", VARIANTES[nom], codage)).texte() == PROPRE
    assert capsys.readouterr().err == ""


def test_les_etages_dans_un_tableur():
    attendu = Labyrinthe("DH*\n===\nAH*")
    assert Labyrinthe("D;H;*\n===;;\nA;H;*") == Labyrinthe("DH█\n\n= = =\n\nAH█") == attendu


@pytest.mark.parametrize(
    "texte, symboles, attendu",
    [
        ("3x2\n111\ni0f", dict(mur="1", libre="0", depart="i", arrivee="f"), "***\nD_A\n"),
        ("11 11\n1D0A1", dict(mur="1", libre="0"), "**_**\n*D_A*\n"),
        ("#B#\n  #\nA##", dict(depart="A", arrivee="B"), "*A*\n_ *\nD**\n"),
        ("=====\nD,2,A", dict(mur="=,"), "*****\nD*2*A\n"),
        ("H*H\nD A", dict(mur="H", libre="*"), "*_*\nD_A\n"),
    ],
)
def test_un_autre_alphabet(texte, symboles, attendu):
    assert Labyrinthe(texte, **symboles).texte() == attendu


@pytest.mark.parametrize(
    "texte, message",
    [
        ("", "est vide"),
        (" \n;;\n", "est vide"),
        ("***?***\n*D   A*", "ligne 1 du fichier, colonne 4 : le symbole « ? »"),
        ("*O*O*\n*D A*", "ligne 1 du fichier, colonne 2"),
        ("Titre\n  * * *\n  D ? A", "ligne 3 du fichier, colonne 5"),
        ("*;*;*\nD;?;A", "ligne 2 du fichier, colonne 2"),
        ("*****\n*D\tA*\n*****", "ligne 2 du fichier, colonne 3 : une tabulation"),
        ("*;*;*\nD;**;A", "un seul caractère par case"),
        ("D\u200bA", "invisible U+200B"),
        ("*****\n*D A*\n\n*****", "ligne 3 du fichier : une ligne vide"),
        ("*;*\nD;A\n;\n*;*", "ligne 3 du fichier : une ligne vide"),
        ("*****\n*D  A*\n*****", "ligne 2 du fichier, colonne 6 : cette ligne a 6 cases"),
        ("DH\n**\n===\nAH", "ligne 3 du fichier : l'étage 1 a 1 lignes et 2 colonnes"),
        ("DH\n**\n===\nAH*\n***", "l'étage 1 a 2 lignes et 3 colonnes"),
        ("DH\n===\n===\nAH", "l'étage 1 a 0 lignes"),
        ("* A", "pas de départ D"),
        ("* D", "pas d'arrivée A"),
        ("* *", "ni départ D ni arrivée A"),
        ("***\nD A\n***\n*d*", "deux départs D, aux lignes 2 et 4 du fichier"),
        ('<svg width="20">\n<line x1="0" stroke="black"/>\n</svg>', "ne ressemble pas à un laby"),
        ("Bonjour,\nvoici mon travail.", "ne ressemble pas à un labyrinthe"),
        ("PK\x03\x04\0", "texte brut"),
        ("{\\rtf1 D A}", "texte brut"),
    ],
)
def test_ce_qui_est_ambigu_est_refuse(texte, message):
    with pytest.raises(ErreurFichier, match=re.escape(message)) as erreur:
        Labyrinthe.lire(ecrire("l.txt", texte))
    assert "l.txt" in str(erreur.value) and "\n" in str(erreur.value)


def test_une_ligne_courte_est_completee_avec_un_avertissement(capsys):
    assert Labyrinthe("*****\n*D A\n*****").texte() == "*****\n*D A_\n*****\n"
    assert "ligne 2 du texte : cette ligne a 4 cases" in capsys.readouterr().err


BRECHE = ["*******", "*D    *", "*****", "*****", "*A    *", "*******"]


@pytest.mark.parametrize(
    "source, endroit",
    [
        ("\n".join(BRECHE), "lignes 3 et 4 du texte"),
        ("Mon titre\r\n" + " \r\n".join(BRECHE), "lignes 4 et 5 du texte"),
        ("\n".join(map(";".join, BRECHE)), "lignes 3 et 4 du texte"),
        ("\n".join(map(" ".join, BRECHE)), "lignes 3 et 4 du texte"),
        (BRECHE, "lignes 2 et 3 de la liste"),
        ("*****\n*D  *\n***\n*A  *\n*****", "ligne 3 du texte"),
        ("*****\n*D  *\n***\n**\n*   A\n*****", "lignes 3 et 4 du texte"),
        ("****\n*DH*\n****\n****\n===\n****\n* H*\n**\n**A*", "ligne 8 du texte"),
        ("+--+--+\n|D    |\n+--+\n|A    |\n+--+--+", "ligne 3 du texte"),
    ],
)
def test_un_chemin_qui_ne_tient_qu_a_des_lignes_trop_courtes_est_refuse(source, endroit):
    message = str(pytest.raises(ErreurFichier, Labyrinthe, source).value)
    assert endroit in message and "Finissez le mur, ou écrivez des _" in message


@pytest.mark.parametrize(
    "texte, choix, pas",
    [
        ("\n".join(ligne.ljust(7, "_") for ligne in BRECHE), {}, 11),
        ("\n".join(ligne.ljust(7) for ligne in BRECHE), {}, 11),  # rien n'est complété
        ("*******\n*D   A*\n*****\n****\n*******", {}, 4),
        ("D  *\n**\n*\n** A", {}, 6),  # il n'y a pas de mur à droite
        ("* ***\n*\n*****", {}, 4),  # la ligne courte est l'ouverture
        ("*****\n*D\n*****", dict(arrivee=(1, 4)), 3),
    ],
)
def test_des_lignes_courtes_qui_ne_trompent_pas_sont_lues(texte, choix, pas):
    assert len(Labyrinthe(texte, **choix).plus_court_chemin()) - 1 == pas


def test_un_raccourci_par_des_lignes_trop_courtes_est_signale(capsys):
    laby = Labyrinthe("*******\n*    D*\n* ***\n* ***\n*    A*\n*******")
    assert len(laby.plus_court_chemin()) == 4
    assert "lignes 3 et 4 du texte : elles sont trop courtes" in capsys.readouterr().err


def test_un_texte_lu_par_open_garde_la_marque_de_son_codage():
    assert Labyrinthe("\ufeff" + PROPRE) == Labyrinthe(PROPRE)


def test_un_dossier_et_un_fichier_enorme_sont_refuses():
    pytest.raises(ErreurFichier, load, ".").match("est un dossier")
    with open("enorme.txt", "wb") as fichier:
        fichier.truncate(70_000_000)
    pytest.raises(ErreurFichier, load, "enorme.txt").match("5 000 000 cases")


def test_texte_se_relit_a_l_identique(capsys):
    for graine in range(500):
        laby = Labyrinthe(texte_au_hasard(graine))
        assert Labyrinthe(laby.texte()) == laby
    assert capsys.readouterr().err == ""


@pytest.mark.a_part("lents")
def test_tout_fichier_donne_un_labyrinthe_ou_erreur_fichier():
    hasard, lus = random.Random(1), 0
    morceaux = [bytes([o]) for o in b'*  \n\n\r\t;,"=DAH1x.\0\xff\xe9'] + [b"\n===\n", b"\xff\xfe"]
    for graine in range(3000):
        octets = bytearray(texte_au_hasard(graine).encode() if graine % 3 else b"")
        for _ in range(hasard.randint(1, 3 if octets else 25)):
            ici = hasard.randint(0, len(octets))
            ajout = hasard.choice(morceaux + [bytes([hasard.randrange(256)])])
            octets[ici : ici + hasard.randint(0, 1)] = ajout
        Path("l.txt").write_bytes(octets)
        try:
            laby = Labyrinthe.lire("l.txt")
        except ErreurFichier:
            continue
        lus += 1
        assert Labyrinthe(laby.texte()) == laby
    assert lus > 100


@pytest.mark.parametrize(
    "ligne, fois", [("_\n", 6_000_000), ("*;" * 3000 + "\n", 2000)], ids=["haut", "tableur"]
)
def test_un_texte_demesure_est_refuse_avant_d_etre_analyse(ligne, fois, monkeypatch):
    monkeypatch.delattr("labyrinthe.LectureDeTexte.retirer_titres")
    pytest.raises(ErreurFichier, Labyrinthe, ligne * fois).match("5 000 000 cases")
