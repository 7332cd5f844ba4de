"""Un labyrinthe résolu n'est pas un labyrinthe de l'exercice, quel que soit son nom."""

import pytest
from aides import ecrire

from labyrinthe import Labyrinthe
from labyrinthe_outils.exercice.cours import trouver
from labyrinthe_outils.exercice.generation import composer

COULOIR = "*****\n*D A*\n*****\n"
RESOLU = "*****\n*D..*\n* *.*\n*  A*\n*****\n"


def labyrinthes():
    return [fichier.name for fichier in trouver("mien").labyrinthes()]


@pytest.mark.parametrize("graine", range(8))
def test_ce_qu_ecrit_resoudre_est_reconnu_sans_l_original(graine):
    laby = composer(5, 4, graine, boucles=2, etages=1 + graine % 2, lent=True, sens_uniques=True)
    ecrire("mien/a.txt", laby.texte(laby.plus_court_chemin()))
    ecrire("mien/en_points.txt", laby.texte().replace(" ", "."))
    assert labyrinthes() == ["en_points.txt"]


@pytest.mark.parametrize(
    "texte",
    [
        RESOLU,
        "Mon corrigé.\n" + RESOLU.replace("*", "#").lower(),
        "\n".join(map(" ".join, RESOLU.split("\n"))),
        "\n".join(map(";".join, RESOLU.split("\n"))),
        "*.***\n*...*\n* *.*\n***.*\n",
        "D..\n__A\n",
        "+-+-+\n|D..|\n+ +.+\n|  A|\n+-+-+\n",
    ],
)
@pytest.mark.parametrize("codage", ["utf-8-sig", "utf-16", "cp1252"])
def test_une_solution_ecrite_a_la_main(texte, codage, capsys):
    ecrire("mien/a.TXT", texte.replace("\n", "\r\n"), codage)
    assert labyrinthes() == []
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize(
    "texte",
    [
        RESOLU.replace(" ", "."),
        RESOLU.replace("D..", "D ."),
        "Un titre.\n" + RESOLU.replace(".", "9"),
        "***\n*D*\n*.***\n*..A*\n*****\n",
        "Des notes. Elles seront refusées plus tard, comme un labyrinthe mal écrit.",
    ],
)
def test_des_points_qui_ne_montrent_pas_le_chemin(texte):
    ecrire("mien/a.txt", texte)
    assert labyrinthes() == ["a.txt"]


def test_la_solution_d_un_couloir_se_reconnait_a_son_original():
    laby = Labyrinthe(COULOIR)
    ecrire("mien/b.txt", laby.texte(laby.plus_court_chemin()))
    assert labyrinthes() == ["b.txt"]
    ecrire("mien/a.txt", COULOIR)
    assert labyrinthes() == ["a.txt"]


def test_les_fichiers_que_laissent_les_essais_sont_ecartes():
    for nom in ("a.txt", "Solution.txt", "contre_exemple.txt", "._a.txt"):
        ecrire(f"mien/{nom}", COULOIR)
    assert labyrinthes() == ["a.txt"]
