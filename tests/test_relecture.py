"""Le journal, sa relecture et le cadrage, sans Tk."""

import random
from contextlib import suppress

import pytest
from aides import texte_au_hasard

import labyrinthe
from labyrinthe import *
from labyrinthe import Cadrage, Etat, Transport


def journal():
    return labyrinthe.seance.marcheur.journal


def passages(cases, grille):
    paires = [*zip(cases, cases[1:]), *zip(cases[1:], cases)]
    return {(a, b) for a, b in paires if b - a in grille.sauts[:4]}


def passages_traces(etat, decalage):
    cotes = [
        (case, d)
        for case, trace in etat.traces.items()
        for d in range(4)
        if trace >> decalage + d & 1
    ]
    return {(case, case + etat.grille.sauts[d]) for case, d in cotes}


@pytest.mark.parametrize("graine", range(15))
def test_la_relecture_retrouve_chaque_instant(graine):
    hasard, instants = random.Random(graine), []
    load(texte_au_hasard(graine))
    marcheur = labyrinthe.seance.marcheur
    for geste in hasard.choices([avancer] * 3 + [tourner_gauche, monter, descendre, est_A], k=120):
        with suppress(ErreurMur):
            geste()
        instants.append((marcheur.case, marcheur.cap))
    pas_a_pas = Etat(journal())
    for rang, instant in enumerate(instants, 1):
        pas_a_pas.rejouer(rang)
        assert (pas_a_pas.case, pas_a_pas.cap) == instant
        assert vars(Etat(journal(), rang)) == vars(pas_a_pas)
        route = list(pas_a_pas.route)
        assert all(b - a in marcheur.grille.sauts for a, b in zip(route, route[1:]))
        foulees = [marcheur.grille.depart] + [case for case, _ in instants[:rang]]
        assert passages_traces(pas_a_pas, 0) == passages(foulees, marcheur.grille)
        assert passages_traces(pas_a_pas, 4) == passages(route, marcheur.grille)


def test_la_route_oublie_les_impasses_et_le_brouillard_suit_les_capteurs():
    load("D__\n*_*\n*A*")
    suivre([(0, 1), (0, 2), (0, 1), (1, 1)])
    mur_a_droite()
    etat = Etat(journal(), len(journal()))
    etat.lever_le_brouillard()
    assert list(map(etat.grille.case, etat.route)) == [(0, 0), (0, 1), (1, 1)]
    assert set(map(etat.grille.case, etat.vues)) == {(0, 0), (0, 1), (0, 2), (1, 1), (1, 0)}


@pytest.mark.parametrize("vitesse, cadence", [(1, 1), (50, 10), (99, 100)])
def test_la_vitesse_compte_les_actions_et_pas_les_capteurs(vitesse, cadence):
    load("D A\n")
    for _ in range(1200):
        tourner_gauche(), mur_devant()
    transport = Transport(journal(), vitesse)
    transport.battre(transport.depart - 0.1)
    assert transport.etat.virages == 0
    for tic in range(640):  # dix secondes, au pas des horloges de Windows
        transport.battre(transport.depart + tic / 64)
    assert transport.etat.virages == pytest.approx(10 * cadence, abs=2)


@pytest.mark.parametrize("proche", [False, True])
@pytest.mark.parametrize("place", [(1024, 600), (300, 120), (1920, 900)])
@pytest.mark.parametrize(
    "texte",
    [
        "DA",
        "D" + "_" * 3000 + "A",
        "D\n" + "_\n" * 900 + "A",
        "DH\n" + "===\n_H\n" * 40 + "===\nAH",
    ],
    ids=["minuscule", "large", "haut", "tour"],
)
def test_tout_labyrinthe_tient_dans_sa_place(texte, place, proche):
    load(Labyrinthe(texte))
    etat = Etat(journal())
    cadrage = Cadrage(etat, *place, 1, proche)
    assert cadrage.convient(etat.case)
    for axes in cadrage.volets.values():
        for axe, limite in zip(axes, place):
            assert 0 <= axe.origine < axe.origine + axe.longueur <= limite
            assert proche or len(axe.cases) in (etat.grille.largeur, etat.grille.hauteur)
