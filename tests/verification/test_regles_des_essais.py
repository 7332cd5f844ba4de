"""Quels essais sont joués, et lesquels comptent dans la note."""

import pytest
from aides import ecrire
from copies import marcheur
from verdicts import exercice_de, juger_en_entier, noter

from labyrinthe_outils.execution.sur_place import SurPlace
from labyrinthe_outils.exercice.bareme import peser
from labyrinthe_outils.exercice.modele import Critere
from labyrinthe_outils.verification.essais import Script
from labyrinthe_outils.verification.points import note_des_essais, part_des_reussis
from labyrinthe_outils.verification.verdict import EssaiJuge, Verdict
from labyrinthe_outils.verification.verificateur import Verification

LARGEUR = "def f(laby): return laby.nb_colonnes\n"


def dans_des_couloirs(largeurs, reglages="fonction = f", corrige=LARGEUR, genre="fonction"):
    """Un essai par largeur, dans l'ordre croissant."""
    *couloirs, dernier = [f"D{'_' * (largeur - 2)}A\n" for largeur in largeurs]
    for rang, couloir in enumerate(couloirs):
        ecrire(f"mien/{rang}.txt", couloir)
    return exercice_de(reglages, corrige, genre, dernier, SurPlace)


@pytest.mark.parametrize(
    "trop_longs, reussis",
    [
        ([3], 12),
        ([4, 5], 1),
        ([3, 5, 7, 9, 11], 8),
        ([3, 5, 7, 9, 11, 13], 5),
    ],
)
def test_une_serie_s_arrete_apres_deux_essais_trop_longs_de_suite_ou_six(trop_longs, reussis):
    plan = dans_des_couloirs(range(3, 16), "", "", "marche")
    corps = f"while laby.nb_colonnes in {trop_longs}: pass\nwhile not est_A(): avancer()"
    with plan.executeur() as executeur:
        script = Script("script.py", marcheur(corps))
        verification = Verification(plan, script, executeur, complete=True, passages=1000)
        assert verification.rendre_le_verdict().score("fournis") == (reussis, 13)


def test_se_passer_de_la_carte_ne_compte_que_dans_un_essai_reussi():
    plan = dans_des_couloirs([3, 4], "", "", "marche")
    assert juger_en_entier(plan, marcheur("avancer()\n" * 2)).score("methode") == (1, 2)


def test_quatre_essais_d_une_serie_sont_aussi_des_seconds_appels():
    source = "vus = []\ndef f(laby):\n    vus.append(laby)\n    return vus[0].nb_colonnes"
    assert juger_en_entier(dans_des_couloirs(range(3, 11)), source).score("fournis") == (4, 8)


def test_un_premier_appel_qui_echoue_ne_coute_que_son_essai():
    source = "def f(laby):\n    assert laby.nb_colonnes > 3\n    return laby.nb_colonnes"
    assert juger_en_entier(dans_des_couloirs([3, 4, 5]), source).score("fournis") == (2, 3)


def test_un_second_appel_manque_ne_fait_pas_manquer_un_autre_critere():
    plan = dans_des_couloirs([3, 9], "fonction = f\nbonus = guidee")
    source = """\
vues = []
def f(laby):
    vues.extend(laby.voisins((0, colonne)) for colonne in range(laby.nb_colonnes))
    return len(vues)
"""
    assert list(juger_en_entier(plan, source).fautes) == ["fournis"]


def test_les_essais_qui_attendent_la_meme_valeur_ne_comptent_qu_une_fois():
    plan = dans_des_couloirs(range(3, 9), corrige="def f(laby): return max(6, laby.nb_colonnes)")
    assert noter(plan, "def f(laby): return 6") == 6.5  # un essai sur trois


@pytest.mark.parametrize("reussis, part", [(0, 0), (4, 0), (5, 1 / 4), (8, 1)])
def test_chaque_serie_a_sa_reponse_la_plus_frequente(reussis, part):
    series = {"fournis": "aaab", "hasard": "cccd"}
    essais = [
        EssaiJuge("", serie, reponse, [], []) for serie in series for reponse in series[serie]
    ]
    assert part_des_reussis(essais, reussis) == part


def test_un_critere_sans_points_ne_prive_pas_de_vingt():
    criteres = [Critere("fournis", "", points=20), Critere("sans_choc", "", exige=False)]
    essais = [EssaiJuge("", "fournis", "", ["fournis", "sans_choc"], ["fournis"])]
    assert note_des_essais(Verdict("", "", criteres, essais=essais)) == 20


@pytest.mark.parametrize(
    "points", [{"fournis": 20}, {"fournis": 2, "hasard": 18}, {"fournis": 10, "meilleur": 10}]
)
def test_les_labyrinthes_fournis_ne_valent_deux_points_qu_a_cote_du_hasard(points):
    criteres = peser([Critere(cle, "") for cle in points])
    assert {critere.cle: critere.points for critere in criteres} == points
