"""Le journal, sa relecture et le cadrage, sans Tk."""

import random
from contextlib import suppress
from unittest.mock import patch

import pytest
from aides import texte_au_hasard

import labyrinthe
from labyrinthe import *
from labyrinthe import CAPS, Brouillard, Cadrage, Etat, Transport


def journal():
    return labyrinthe.seance.parcours.journal


def passages(cases, grille):
    """Les couples de cases reliées à un même étage, dans les deux sens."""
    paires = [*zip(cases, cases[1:]), *zip(cases[1:], cases)]
    return {(a, b) for a, b in paires if a != b and grille.etage(a) == grille.etage(b)}


@pytest.mark.parametrize("graine", range(15))
def test_la_relecture_retrouve_chaque_instant(graine):
    hasard, instants = random.Random(graine), []
    load(texte_au_hasard(graine))
    parcours = labyrinthe.seance.parcours
    grille = parcours.grille
    for geste in hasard.choices([avancer] * 3 + [tourner_gauche, monter, descendre, est_A], k=120):
        with suppress(ErreurMur):
            geste()
        instants.append((parcours.case, parcours.cap))
    etat = Etat(journal())
    foulees, route = [grille.depart], [grille.depart]
    for rang, (case, cap) in enumerate(instants, 1):
        foulees.append(case)
        route = route[: route.index(case) + 1] if case in route else [*route, case]
        etat.rejouer(rang)
        assert (etat.case, etat.cap, list(etat.route)) == (case, cap, route)
        assert vars(Etat(journal(), rang)) == vars(etat)
        epais, fins = set(), set()
        for ici in foulees:
            for traits, cotes in zip((epais, fins), etat.trace(ici)):
                assert set(cotes) <= set(CAPS)
                traits.update((ici, grille.voisine(ici, cote)) for cote in cotes)
        assert epais == passages(route, grille)
        assert fins == passages(foulees, grille) - epais


@pytest.mark.parametrize("graine", range(5))
def test_le_direct_et_le_rejeu_donnent_le_meme_monde(graine):
    hasard = random.Random(graine)
    load(texte_au_hasard(graine))
    parcours = labyrinthe.seance.parcours
    gestes = [avancer, avancer, tourner_droite, monter, descendre, mur_devant]
    gestes.append(lambda: colorier(position(), hasard.choice(["rouge", "bleu", None])))
    gestes.append(lambda: etiqueter(position(), hasard.choice([1, None])))
    for geste in hasard.choices(gestes, k=100):
        with suppress(ErreurMur):
            geste()
        etat = Etat(journal(), len(journal()))
        for nom in vars(labyrinthe.Monde(parcours.grille)):
            assert getattr(etat, nom) == getattr(parcours, nom)


def test_chaque_commande_du_marcheur_a_sa_ligne_au_tableau():
    fonctions = {nom for nom in labyrinthe.__all__ if nom[0].islower()}
    sans_evenement_propre = {"load", "speed", "limite", "aleatoire", "suivre", "fin"}
    assert set(labyrinthe.COMMANDES) == fonctions - sans_evenement_propre


@pytest.mark.parametrize("graine", range(5))
def test_tout_saut_redonne_l_etat_d_un_rejeu_complet(graine, monkeypatch):
    monkeypatch.setattr(labyrinthe, "APPELS_APRES_LE_JALON", 20)
    hasard = random.Random(graine)
    load("D__\n___\n__A")
    gestes = [avancer, avancer, tourner_gauche, lambda: etiqueter(position(), hasard.random())]
    for geste in hasard.choices(gestes, k=200):
        with suppress(ErreurMur):
            geste()
    transport = Transport(journal(), 50)
    for rang in [200, *range(199, 150, -1), *hasard.sample(range(200), 40)]:
        transport.aller_en_pause(rang)
        transport.battre(0)
        assert vars(transport.etat) == vars(Etat(journal(), rang))


def test_reculer_encore_ne_rejoue_pas_tout_le_journal():
    load("D A\n")
    for _ in range(20_000):
        tourner_gauche()
    transport = Transport(journal(), 50)
    for rang in (20_000, 19_999):
        transport.aller_en_pause(rang)
        transport.battre(0)
    with patch.object(journal(), "parmi", wraps=journal().parmi) as parmi:
        transport.reculer_d_un_cran()
        transport.battre(0)
    assert transport.etat.virages == 19_998
    assert sum(bout - debut for (_, debut, bout), _ in parmi.call_args_list) == 4999


def test_la_route_oublie_les_impasses_et_le_brouillard_suit_les_capteurs():
    load("D__\n*_*\n*A*")
    suivre([(0, 1), (0, 2), (0, 1), (1, 1)])
    mur_a_droite()
    assert list(Etat(journal(), len(journal())).route) == [(0, 0), (0, 1), (1, 1)]
    assert Brouillard(journal()).lever(len(journal())) == {(0, 1), (0, 2), (1, 1), (1, 0)}


@pytest.mark.parametrize("vitesse, cadence", [(1, 1), (50, 10), (99, 100)])
def test_la_vitesse_compte_les_actions_et_pas_les_capteurs(vitesse, cadence):
    load("D A\n")
    for _ in range(1200):
        tourner_gauche(), mur_devant()
    transport = Transport(journal(), vitesse)
    transport.battre(transport.heure_du_depart - 0.1)
    assert transport.etat.virages == 0
    for tic in range(640):  # dix secondes, au pas des horloges de Windows
        transport.battre(transport.heure_du_depart + tic / 64)
    assert transport.etat.virages == pytest.approx(10 * cadence, abs=2)


@pytest.mark.parametrize("vitesse, cadence", [(50, 10), (99, 100)])
def test_le_temps_du_dessin_et_du_programme_compte_dans_la_cadence(vitesse, cadence):
    load("D A\n")
    transport = Transport(journal(), vitesse, pose=0)
    instant = transport.horloge
    for _ in range(10 * cadence):
        instant += 0.004  # le programme calcule
        tourner_gauche()
        transport.battre(instant)
        while not transport.au_bout:
            instant += 0.013  # la fenêtre dessine, puis dort
            transport.battre(instant)
    assert instant - transport.heure_du_depart == pytest.approx(10, rel=0.01)


def test_apres_une_longue_absence_le_marcheur_ne_se_precipite_pas():
    load("D A\n")
    transport = Transport(journal(), 50, pose=0)
    tourner_gauche(), tourner_gauche()
    transport.battre(transport.horloge + 5)
    assert (transport.etat.virages, transport.part_restante) == (1, 1)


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
    grille = journal().grille
    cadrage = Cadrage(grille, grille.depart, place, 1, proche)
    assert cadrage.convient(grille.depart)
    for axes in cadrage.volets.values():
        for axe, limite, total in zip(axes, place, (grille.nb_colonnes, grille.hauteur)):
            assert 0 <= axe.origine < axe.origine + axe.longueur <= limite
            assert proche or len(axe.numeros) == total


@pytest.mark.parametrize(
    "largeur, hauteur, code, variables",
    [
        (5, 5, (644, 12, 344, 230), (644, 254, 344, 334)),  # à côté du labyrinthe
        (60, 5, (12, 348, 488, 240), (512, 348, 476, 240)),  # dessous, s'il est tout en longueur
    ],
)
def test_les_panneaux_gardent_leurs_marges(largeur, hauteur, code, variables):
    grille = labyrinthe.grille_de(aleatoire(largeur, hauteur, graine=1))
    disposition = labyrinthe.Disposition(labyrinthe.Zone(0, 0, 1000, 600), unite=1, corps=17)
    parts = {labyrinthe.A_COTE: 0.368, labyrinthe.DESSOUS: 0.44}
    disposition.partager(labyrinthe.Journal(grille, None), [], {"code", "variables"}, parts)
    assert (disposition.code, disposition.variables) == (code, variables)
