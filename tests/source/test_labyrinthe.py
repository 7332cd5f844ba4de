import pickle
import random

import networkx
import pytest
from aides import EXEMPLES, etages_au_hasard, texte_au_hasard

from labyrinthe import *

CONTRESENS = {(0, 1): "<", (0, -1): ">", (1, 0): "^", (-1, 0): "v"}


def graphe_de(etages):
    """Les règles du format, réécrites sans rien emprunter au module."""
    hauteur, graphe = len(etages[0]), networkx.DiGraph()
    lignes = [ligne for etage in etages for ligne in etage]
    cases = {(i, j): s for i, ligne in enumerate(lignes) for j, s in enumerate(ligne) if s != "*"}
    graphe.add_nodes_from(cases)
    for (i, j), symbole in cases.items():
        for (di, dj), interdit in CONTRESENS.items():
            autre = cases.get((i + di, j + dj))
            if autre and (i + di) // hauteur == i // hauteur and interdit not in (symbole, autre):
                graphe.add_edge(
                    (i, j), (i + di, j + dj), weight=int(autre) if autre.isdigit() else 1
                )
        for ailleurs in (i - hauteur, i + hauteur):
            if symbole == cases.get((ailleurs, j)) == "H":
                graphe.add_edge((i, j), (ailleurs, j), weight=1)
    return graphe


def test_le_plus_court_chemin_vaut_celui_de_networkx():
    resolus = 0
    for graine in range(600):
        laby, graphe = Labyrinthe(texte_au_hasard(graine)), graphe_de(etages_au_hasard(graine))
        assert all(set(laby.voisins(case)) == set(graphe[case]) for case in graphe)
        couts = networkx.single_source_dijkstra_path_length(graphe, laby.depart)
        minimum = min((couts[a] for a in laby.arrivees if a in couts), default=None)
        chemin = laby.plus_court_chemin()
        assert (chemin is None) == (minimum is None)
        if chemin:
            resolus += 1
            assert chemin[0] == laby.depart and chemin[-1] in laby.arrivees
            assert all(graphe.has_edge(a, b) for a, b in zip(chemin, chemin[1:]))
            assert sum(map(laby.cout, chemin[1:])) == minimum
    assert 200 < resolus < 600


def test_la_solution_de_la_fiche():
    laby = Labyrinthe.lire(EXEMPLES / "petit.txt")
    assert laby.texte(laby.plus_court_chemin()) == (EXEMPLES / "petit_solution.txt").read_text()


def test_l_ordre_des_voisins():
    laby = Labyrinthe("D__\n_H_\n___\n===\n___\n_H_\n___\n===\n___\n_H_\n__A")
    assert laby.voisins((4, 1)) == [(3, 1), (4, 2), (5, 1), (4, 0), (7, 1), (1, 1)]
    assert [laby.etage((ligne, 0)) for ligne in (2, 3, 8)] == [0, 1, 2]
    assert laby.est_mur((-1, 0)) and laby.est_mur((0, 3)) and not laby.est_mur([0, 0])


def test_un_labyrinthe_est_une_valeur():
    laby = Labyrinthe("D.#\n#.a")
    assert {laby} == {Labyrinthe("D_*\n*_A"), pickle.loads(pickle.dumps(laby))}
    assert laby != Labyrinthe("D *\n*A*") and laby != "D"
    pytest.raises(AttributeError, setattr, laby, "depart", (0, 1))
    laby.plus_court_chemin().clear()
    assert len(laby.plus_court_chemin()) == 4


def test_une_graine_donne_le_meme_labyrinthe_sur_tout_python():
    assert aleatoire(4, 2, graine=2026, boucles=1).texte() == (
        "*********\n*D  *   *\n* * * * *\n* *    A*\n*********\n"
    )


@pytest.mark.parametrize("largeur, hauteur, boucles", [(1, 2, 0), (2, 1, 0), (7, 4, 5), (4, 4, 9)])
def test_aleatoire_a_la_taille_et_les_boucles_demandees(largeur, hauteur, boucles):
    etat = random.getstate()
    laby = aleatoire(largeur, hauteur, boucles=boucles)
    graphe = graphe_de([laby.texte().splitlines()]).to_undirected()
    assert (laby.nb_lignes, laby.nb_colonnes) == (2 * hauteur + 1, 2 * largeur + 1)
    assert (laby.depart, laby.arrivees) == ((1, 1), ((2 * hauteur - 1, 2 * largeur - 1),))
    assert networkx.is_connected(graphe) and len(networkx.cycle_basis(graphe)) == boucles
    assert random.getstate() == etat


def test_cinq_millions_de_cases_et_pas_une_de_plus():
    ligne = "_" * 2500 + "\n"
    texte = "DA" + ligne[2:] + ligne * 1999
    assert Labyrinthe(texte).plus_court_chemin() == [(0, 0), (0, 1)]
    pytest.raises(ErreurFichier, Labyrinthe, texte + ligne).match("5 000 000 cases")
    pytest.raises(ErreurLabyrinthe, aleatoire, 10**9, 10**9).match("5 000 000 cases")


def test_un_tres_long_couloir_se_resout_sans_recursion():
    assert len(Labyrinthe("D" + "_" * 50_000 + "A").plus_court_chemin()) == 50_002
