"""Ce que promettent les familles de labyrinthes."""

import pytest
from verdicts import IMPORT, exercice_de, juger

from labyrinthe import Labyrinthe
from labyrinthe_outils.exercice.familles import FAMILLES

RAMASSEUR = """
def f():
    while not est_A():
        tourner_droite()
        while mur_devant():
            tourner_gauche()
        avancer()
        if cailloux_ici():
            ramasser()
"""


@pytest.mark.parametrize("nom", FAMILLES)
def test_un_labyrinthe_immense_a_une_issue_et_plus_de_mille_cases_libres(nom):
    texte = next(filter(None, map(FAMILLES[nom].immense, range(20))))
    assert Labyrinthe(texte).plus_court_chemin()
    assert len(texte) - sum(map(texte.count, "*=\n")) > 1000


@pytest.mark.parametrize("nom", ["allee", "cailloux", "cachot", "portes", "galeries", "friche"])
def test_un_petit_labyrinthe_se_relit_avec_tous_ses_objets(nom):
    famille = FAMILLES[nom]
    for taille in famille.tailles[:5]:
        for graine in range(100, 108):
            texte = famille.tirer(*taille, graine)
            laby = Labyrinthe(texte)
            objets = laby.cailloux, laby.cles, laby.portes
            assert [len(cases) for cases in objets] == [texte.count(signe) for signe in "oCP"]
            assert famille.parfois_sans_issue or laby.plus_court_chemin()


def test_un_professeur_fait_ramasser_les_cailloux_de_sa_famille():
    plan = exercice_de("fonction = f\nargument = aucun\nhasard = cailloux", RAMASSEUR)
    assert juger(plan, IMPORT + RAMASSEUR).reussi
    assert juger(plan, IMPORT + RAMASSEUR.replace("ramasser()", "pass")).faute.code == "cailloux"
