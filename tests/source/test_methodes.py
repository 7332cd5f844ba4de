"""Les cinq méthodes d'aleatoire()."""

import zlib
from collections import Counter

import pytest

import labyrinthe
from labyrinthe import ErreurLabyrinthe, Labyrinthe, aleatoire
from labyrinthe_outils.commande import principal
from labyrinthe_outils.exercice.generation import METHODES, composer

TAILLES = [(1, 2), (2, 1), (1, 9), (9, 1), (2, 2), (3, 7), (8, 3), (12, 12)]


def cases_libres(laby):
    lignes = enumerate(laby.grille())
    return {(i, j) for i, ligne in lignes for j, symbole in enumerate(ligne) if symbole != "*"}


def passages(libres):
    return [(a, b) for a in libres for b in ((a[0] + 1, a[1]), (a[0], a[1] + 1)) if b in libres]


def atteintes(laby):
    vues, pile = {laby.depart}, [laby.depart]
    while pile:
        nouvelles = set(laby.voisins(pile.pop())) - vues
        vues |= nouvelles
        pile += nouvelles
    return vues


def test_les_outils_proposent_les_methodes_du_module():
    assert METHODES == tuple(labyrinthe.METHODES)


@pytest.mark.parametrize("methode", METHODES)
def test_le_labyrinthe_est_parfait(methode):
    for largeur, hauteur in TAILLES:
        cellules = {(2 * i + 1, 2 * j + 1) for i in range(hauteur) for j in range(largeur)}
        for graine in range(4):
            laby = aleatoire(largeur, hauteur, graine=graine, methode=methode)
            libres = cases_libres(laby)
            assert (laby.nb_lignes, laby.nb_colonnes) == (2 * hauteur + 1, 2 * largeur + 1)
            assert (laby.depart, laby.arrivees) == (min(cellules), (max(cellules),))
            assert cellules <= libres and len(libres) == 2 * len(cellules) - 1
            assert atteintes(laby) == libres and len(passages(libres)) == len(libres) - 1


@pytest.mark.parametrize("methode", METHODES)
def test_chaque_boucle_abat_un_mur_de_plus(methode):
    parfait = cases_libres(aleatoire(6, 4, graine=2, methode=methode))
    for boucles in (1, 15):
        perce = cases_libres(aleatoire(6, 4, graine=2, methode=methode, boucles=boucles))
        assert parfait < perce and len(perce - parfait) == boucles


# Celle de « profondeur » vient de la première version.
EMPREINTES = {
    "profondeur": 2850556014,
    "prim": 599083577,
    "kruskal": 3567194287,
    "wilson": 3277038725,
    "division": 3789153035,
}


@pytest.mark.parametrize("methode", METHODES)
def test_une_graine_donne_le_meme_labyrinthe_sur_tout_python(methode):
    textes = [
        aleatoire(largeur, hauteur, graine=graine, boucles=boucles, methode=methode).texte()
        for largeur, hauteur, boucles in [(1, 5, 0), (5, 1, 0), (7, 4, 0), (13, 20, 6)]
        for graine in [*range(20), -3, 10**30, "seconde 4", "été"]
    ]
    assert zlib.crc32("".join(textes).encode()) == EMPREINTES[methode]


def ecart_a_l_uniforme(methode):
    """Le khi deux de 4 000 tirages, parmi les 192 labyrinthes parfaits de 3 x 3 cellules."""
    tirages = Counter(aleatoire(3, 3, graine=graine, methode=methode) for graine in range(4000))
    effectifs = [*tirages.values(), *[0] * (192 - len(tirages))]
    attendu = 4000 / 192
    return len(tirages), sum((effectif - attendu) ** 2 / attendu for effectif in effectifs)


def test_wilson_est_uniforme_et_prim_ne_l_est_pas():
    seuil = 257  # à 191 degrés de liberté, un tirage uniforme le dépasse une fois sur mille
    differents, ecart = ecart_a_l_uniforme("wilson")
    assert differents == 192 and ecart < seuil < ecart_a_l_uniforme("prim")[1]


def test_la_division_laisse_un_mur_d_un_bord_a_l_autre_avec_une_seule_porte():
    for graine in range(10):
        colonnes = list(zip(*aleatoire(14, 12, graine=graine, methode="division").grille()))
        assert any(colonne.count(" ") == 1 for colonne in colonnes[2:-1:2])


def test_la_methode_par_defaut_et_les_majuscules():
    assert aleatoire(6, 4, graine=1) == aleatoire(6, 4, graine=1, methode="profondeur")
    assert aleatoire(6, 4, graine=1, methode="Prim") == aleatoire(6, 4, graine=1, methode="prim")


@pytest.mark.parametrize("methode", ["prime", "", None, 3, ["prim"]])
def test_une_methode_inconnue_est_refusee_avec_la_liste(methode):
    with pytest.raises(ErreurLabyrinthe) as refus:
        aleatoire(4, 4, methode=methode)
    assert f"la méthode {methode!r} est inconnue" in str(refus.value)
    assert all(f'"{nom}"' in str(refus.value) for nom in METHODES)


def test_wilson_refuse_un_ruban_qui_lui_prendrait_des_heures():
    with pytest.raises(ErreurLabyrinthe, match="2 000 cellules de côté"):
        aleatoire(100_000, 1, methode="wilson")


def test_generer_transmet_la_methode(capsys):
    assert principal("generer 6 4 --graine 5 --methode kruskal".split()) == 0
    assert Labyrinthe(capsys.readouterr().out) == aleatoire(6, 4, graine=5, methode="kruskal")
    with pytest.raises(SystemExit, match="2"):
        principal("generer 6 4 --methode prime".split())
    assert "« prime » n'existe pas.\nChoisissez profondeur, prim," in capsys.readouterr().err


@pytest.mark.parametrize("methode", METHODES)
def test_un_labyrinthe_riche_garde_les_murs_de_sa_methode(methode):
    riche = composer(6, 4, 5, etages=2, lent=True, sens_uniques=True, methode=methode)
    rez_de_chaussee = {case for case in cases_libres(riche) if riche.etage(case) == 0}
    assert rez_de_chaussee == cases_libres(aleatoire(6, 4, graine=5, methode=methode))
    assert riche.plus_court_chemin()


def test_un_tirage_trop_grand_dit_sa_vraie_taille():
    with pytest.raises(ErreurLabyrinthe, match="2 001 lignes sur 4 001 colonnes"):
        aleatoire(2000, 1000)
