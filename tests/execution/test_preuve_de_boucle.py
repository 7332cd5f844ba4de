"""Une boucle n'est abrégée que si elle est prouvée sans fin, et s'achève sur le même appel."""

import ast

import pytest
from classes import corriger, page
from copies import SANS_ENTRER, TOUT_DROIT_D_ABORD, marcheur

from labyrinthe import ErreurBoucle, Labyrinthe, aleatoire
from labyrinthe_outils.execution.observation import observer
from labyrinthe_outils.execution.preuve_de_boucle import est_sans_memoire

PLAFOND = 5003
TOUPIE = "def un_tour():\n" + "    tourner_droite()\n" * 4


def journal_de(corps, laby, abrege=False):
    source = marcheur(corps)
    assert est_sans_memoire(ast.parse(source))
    with observer(PLAFOND) as regie:
        regie.remplacant, regie.abrege_les_boucles = laby, abrege
        try:
            exec(compile(source, "eleve.py", "exec"), {})
        except ErreurBoucle:
            assert regie.journaux[0][-1].commande == "erreur"
    return [evenement for evenement in regie.journaux[0] if evenement.commande != "erreur"]


@pytest.mark.parametrize(
    "corps", [SANS_ENTRER, TOUT_DROIT_D_ABORD, TOUPIE + "while est_A() == False:\n    un_tour()"]
)
def test_le_parcours_abrege_finit_comme_le_parcours_entier(corps):
    abreges = 0
    for graine in range(6):
        laby = aleatoire(6, 5, graine=graine)
        entier = journal_de(corps, laby)
        abrege = journal_de(corps, laby, abrege=True)
        assert abrege[-400:] == entier[-400:]
        abreges += len(abrege) < len(entier) / 4
    assert abreges


def test_la_meme_fonction_appelee_de_plusieurs_lignes_n_est_pas_une_boucle():
    corps = TOUPIE + "un_tour()\n" * 1250 + "avancer()"
    assert journal_de(corps, Labyrinthe("DA\n**"), abrege=True)[-1].commande == "fin"


@pytest.mark.parametrize(
    "corps",
    [
        "for _ in range(999):\n    tourner_droite()",
        "n = 0\nwhile n < 999:\n    tourner_droite()\n    n += 1",
        "def f(n):\n    tourner_droite()",
        "from random import random\nwhile random() < 0.999:\n    tourner_droite()",
        "from outils import avancer",
        "while input():\n    tourner_droite()",
        "while mur_devant() == est_A():\n    tourner_droite()",
        "position = input\nwhile position():\n    tourner_droite()",
        "import outils\nwhile outils.encore():\n    tourner_droite()",
        "from time import time\nwhile time():\n    tourner_droite()",
        "def f():\n    def g():\n        pass\n    return g\ng = f()",
        "def f():\n    yield\ng = f()\nwhile next(g):\n    tourner_droite()",
        "vu = False\ndef f():\n    global vu\n    vu = True",
        "vues = []\nwhile not est_A():\n    vues.append(position())",
        "try:\n    avancer()\nexcept:\n    pass",
    ],
)
def test_un_programme_qui_peut_se_souvenir_n_est_pas_abrege(corps):
    assert not est_sans_memoire(ast.parse(marcheur(corps)))


def test_le_contre_exemple_ne_conseille_pas_de_relever_la_limite_abregee():
    corriger({"Léa.py": marcheur(TOUT_DROIT_D_ABORD)}, 3)
    assert "tourne en rond" in page("Léa") and "limite(" not in page("Léa")
