"""Ce que l'élève lit après une vérification, et les scripts justes qu'il ne faut pas refuser."""

import copies
import pytest
from aides import MAIN_DROITE, ecrire
from copies import marcheur, modele
from verdicts import juger, lire, plan_de

from labyrinthe import aleatoire
from labyrinthe_outils.exercice.cours import COURS, trouver


def test_une_reussite_donne_le_chiffre_de_l_eleve_et_le_meilleur():
    assert "dedale.txt : sortie atteinte en 92 pas (plus court chemin : 44)." in lire(4, modele(4))
    assert lire(1, modele(1)).endswith("Exercice réussi.\nExercice suivant : 02_couloir")
    assert "gue.txt : votre chemin coûte 11 (coût minimal : 11)." in lire(7, modele(7))


@pytest.mark.parametrize("numero", range(1, 11))
def test_l_exercice_suivant_existe(numero):
    suivant = trouver(str(numero)).suivant
    assert suivant in [exercice.dossier.name for exercice in COURS]


def test_un_choc_ne_conseille_pas_un_capteur_inconnu():
    texte = lire(1, modele(1, "range(4)", "range(5)"))
    assert "passe sur la sortie" in texte and "est_A" not in texte and "mur_devant" not in texte
    assert "mur_devant" not in lire(1, modele(1, "tourner_droite", "tourner_gauche"))


def test_les_chiffres_restent_visibles_a_cote_d_un_meilleur_chemin():
    texte = lire(7, modele(6))
    assert "Le labyrinthe         Votre chemin          Un meilleur chemin" in texte
    assert "***   *** 2 ***       ***   ***[2]***       *** . *** 2 ***" in texte


def test_la_fleche_reste_visible_sous_le_chemin():
    texte = lire(8, modele(8, "grille[i][j] != fleche and ", ""))
    assert "[v]" in texte and "va contre un sens unique" in texte


@pytest.mark.parametrize(
    "retouches, etape, message",
    [
        (("list(ligne) for", "ligne for"), 0, "Il faut une liste par ligne"),
        (("return resultat", "return []"), 1, "voisines(grille, (1, 1)) renvoie []"),
        (("0 <= k <", "k <"), 1, "(-1, 2)"),
        (("file.append(voisine)", "pass"), 2, "n'atteint pas le A"),
        (("parents[voisine] = case", "parents[voisine] = depart"), 2, "on ne remonte pas"),
        (("ecrire(grille, parents, (i, j), cible)", "pass"), 3, "n'écrit pas le fichier"),
    ],
)
def test_l_exercice_6_dit_l_etape_atteinte(retouches, etape, message):
    texte = lire(6, modele(6, *retouches))
    assert message in texte and f"[non]       Étape {etape + 1}" in texte
    assert (f"l'étape {etape} sur 4 est atteinte" in texte) == (etape > 0)


def test_sans_les_fonctions_prevues_l_exercice_6_ne_parle_pas_d_etapes():
    texte = lire(6, copies.EN_PROFONDEUR_RECURSIVE.replace('"."', '"o"'))
    assert "Étape" not in texte and "est devenu « o »" in texte


AUTOUR = """\
import io, os, sys, tkinter.messagebox, turtle
from tkinter.messagebox import showinfo
from turtle import *
from labyrinthe import *
input("Prêt ?")
sys.stdout.buffer.write("départ".encode())
sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding="utf-8")
turtle.Turtle().forward(10); penup(); Screen().bgcolor("red")
load("dedale.txt")
while not est_A():
    input()
    avancer()
fin()
tkinter.messagebox.showinfo("Bravo", "Sorti"); showinfo("Bravo", "Sorti")
os._exit(0)
"""


def test_ce_qui_marche_dans_la_fenetre_marche_ici():
    verdict = juger(2, AUTOUR)
    assert (verdict.reussi, verdict.fautes, verdict.remarques) == (True, {}, [])


def test_une_saisie_dont_on_se_sert_est_signalee():
    verdict = juger(1, marcheur("n = int(input())"))
    assert [remarque.code for remarque in verdict.remarques] == ["saisie"]


def test_comparer_est_permis_mais_ne_fait_pas_le_travail():
    fonctions = "def droite():\n" + "".join(f"    {ligne}\n" for ligne in MAIN_DROITE.splitlines())
    fonctions += "def carte(laby): suivre(laby.plus_court_chemin())\n"
    assert juger(1, modele(1) + fonctions + 'comparer("x.txt", droite, carte)').reussi
    assert juger(1, marcheur(fonctions + "comparer(laby, droite, droite)")).reussi
    assert juger(1, marcheur(fonctions + "comparer(laby, carte, carte)")).manques == ["methode"]


def test_le_grand_labyrinthe_d_un_professeur_a_quinze_secondes():
    ecrire("grand/grand.txt", aleatoire(100, 100, graine=1).texte())
    assert [essai.secondes for essai in plan_de("grand").essais] == [15]
