"""Les cailloux, les clés et les portes, dans les outils."""

from dataclasses import replace
from pathlib import Path

import pytest
from aides import ecrire
from copies import modele
from verdicts import IMPORT, exercice_de, juger, lire

from labyrinthe import Labyrinthe
from labyrinthe_outils.commande import principal
from labyrinthe_outils.commun.porte import grille_de
from labyrinthe_outils.distribution import feuillets
from labyrinthe_outils.editeur.jeu import Partie
from labyrinthe_outils.editeur.scene import coudes
from labyrinthe_outils.exercice.cours import trouver
from labyrinthe_outils.exercice.resolus import resolus
from labyrinthe_outils.verification.fautes import Echec
from labyrinthe_outils.verification.juges.pointilles import cout_du_trace, lire_les_points
from labyrinthe_outils.verification.juges.valeurs import comparer_des_chemins

SEME = "********\n*Do o A*\n********\n"
DETOUR = "*********\n*C  D oPA\n*** * ***\n***   ***\n*********\n"
RAMASSER = """load("un.txt")
while not est_A():
    avancer()
    if {}:
        ramasser()
fin()
"""


def test_le_contre_exemple_montre_la_case_qui_differe():
    juste = RAMASSER.format("cailloux_ici()")
    plan = exercice_de("juge = cailloux\n", juste, "marche", SEME)
    assert juger(plan, IMPORT + juste).reussi
    rapport = lire(plan, IMPORT + RAMASSER.format("position() == (1, 2)"))
    assert "*D..!.A*" in rapport and "case (1, 4) a 1 caillou au lieu de 0" in rapport
    avec_la_carte = "laby = " + RAMASSER.format("position() in laby.cailloux")
    assert juger(plan, IMPORT + avec_la_carte).est_interdit


def test_un_caillou_oublie_se_dit_avant_le_compte_qu_il_fausse():
    faute = juger(24, modele(24, "cailloux_ici() > 0", "cailloux_ici() > 1")).faute
    assert faute.code == "cailloux" and faute.case


def test_defaire_un_tas_n_est_pas_une_boucle_sans_fin():
    """Sans mémoire, ce programme revient sans cesse au même appel, sur la même case."""
    tas = "deposer()\n" * 150
    defaire = "while cailloux_ici():\n    ramasser()\n" + "    tourner_gauche()\n" * 4
    source = f'load("un.txt")\n{tas}{defaire}while not est_A():\n    avancer()\nfin()\n'
    salle = "*" * 30 + "\n*D" + " " * 26 + "A*\n" + "*" * 30
    assert juger(exercice_de("", source, "marche", salle), IMPORT + source).reussi


@pytest.mark.parametrize(
    "lignes, attendu",
    [
        ("*C..D.oPA *** * *** ***   ***", 10),
        ("*...D...A *** * *** ***   ***", 10),
        ("*C..D.oPA ***.*.*** ***...***", 14),
        ("*C  D.oPA *** * *** ***   ***", "porte_sans_cle"),
        ("*C..D.oPA ***.* *** ***   ***", "impasse"),
    ],
)
def test_un_trace_en_points_passe_par_la_cle(lignes, attendu):
    laby = Labyrinthe(DETOUR)
    ecrit = "\n".join(["*" * 9, lignes[:9], lignes[10:19], lignes[20:], "*" * 9])
    try:
        obtenu = cout_du_trace(laby, lire_les_points(laby, ecrit))
    except Echec as echec:
        obtenu = echec.faute.code
    assert obtenu == attendu


def test_un_chemin_renvoye_ne_force_pas_la_porte():
    laby = Labyrinthe(DETOUR)
    chemin = laby.plus_court_chemin()
    with pytest.raises(Echec) as echec:
        comparer_des_chemins(chemin, chemin[6:], laby)
    assert (echec.value.faute.code, echec.value.faute.case) == ("porte_fermee", (1, 7))


def test_l_image_porte_ses_objets_et_la_solution_reste_hors_du_kit():
    ecrire("un.txt", DETOUR)
    assert principal(["resoudre", "un.txt", "-o", "un.png"]) == 0
    assert principal(["resoudre", "un.png", "-o", "deux.txt"]) == 0
    assert Path("deux.txt").read_text().splitlines()[1] == "*C..D.oPA"
    assert resolus([Path("deux.txt")]) == [Path("deux.txt")]


def test_le_chemin_de_l_editeur_va_jusqu_a_la_cle():
    assert coudes(Labyrinthe(DETOUR).plus_court_chemin()) == [(1, 4), (1, 1), (1, 8)]


def test_au_clavier_ramasser_dans_le_vide_est_mis_en_commentaire():
    partie = Partie(grille_de(Labyrinthe(SEME)), 'load("un.txt")')
    for commande in ("ramasser", "avancer", "ramasser", "deposer", "deposer"):
        partie.jouer(commande)
    partie.annuler()
    coups = ["# ramasser() : impossible", "avancer()", "ramasser()", "deposer()"]
    assert partie.programme().splitlines()[3:-1] == coups
    assert partie.parcours.cailloux == {(1, 2): 1, (1, 4): 1}


def test_en_seconde_l_aide_memoire_s_arrete_a_ce_qui_sert():
    for nom in ("README.md", "eleve.py"):
        ecrire(f"mien/{nom}", 'load("mon_laby.txt")\navancer()')
    exercice = replace(trouver("1"), dossier=Path("mien"), script="eleve.py", niveau="Seconde")
    court = feuillets.aide_memoire(exercice)
    assert "ramasser()" in court and "voisins" not in court
    assert "voisins" in feuillets.aide_memoire(replace(exercice, niveau="Terminale"))
    ecrire("mien/README.md", "Servez-vous de `position()`.")
    assert "voisins" in feuillets.aide_memoire(exercice)
