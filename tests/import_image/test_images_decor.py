"""Les marques de couleur d'un labyrinthe ouvert ne changent ni sa grille ni son chemin."""

import pytest
from dessins import Figure, coupe
from PIL import Image

from labyrinthe import Labyrinthe
from labyrinthe_outils.commande import principal
from labyrinthe_outils.exercice.familles.dedales import ouvert

TEXTE = ouvert(8, 6, 1)
LABY = Labyrinthe(TEXTE)
CHEMIN = LABY.plus_court_chemin()
RESOLU = LABY.texte(CHEMIN)
SALLES = CHEMIN[5::4]  # sur le chemin, loin de l'entrée
COULEURS = ("blue", "orange", "red", "green", "pink")


def decorer(figure, cases, taille=0.4, forme="ellipse", contour=None):
    rayon = int(taille * (figure.couloir - 1) / 2)
    for case, couleur in zip(cases, COULEURS):
        x, y = figure.centre(case)
        getattr(figure.crayon, forme)(
            (x - rayon, y - rayon, x + rayon, y + rayon), couleur, contour
        )
    return figure


@pytest.fixture
def lire(capsys):
    """Résout la figure, et rend ce que la commande a écrit."""

    def lancer(figure, nom="l.png"):
        figure.image.save(nom)
        principal(["resoudre", nom])
        return capsys.readouterr()

    return lancer


@pytest.mark.parametrize(
    "nombre, avis", [(1, "sa marque"), (2, "ses deux marques"), (5, "ses 5 marques")]
)
@pytest.mark.parametrize("nom", ["l.png", "l.jpg"])
def test_la_grille_reste_reguliere(lire, nombre, avis, nom):
    sortie = lire(decorer(Figure(TEXTE, 2, 30), SALLES[:nombre]), nom)
    assert sortie.out == RESOLU
    assert f"{avis} de couleur ne compte" in sortie.err
    assert "trait pâle" not in sortie.err


@pytest.mark.parametrize("mur, couloir", [(1, 9), (3, 25), (15, 15)])
@pytest.mark.parametrize(
    "aspect", [{"taille": 1}, {"taille": 0.7, "forme": "rectangle", "contour": "black"}]
)
def test_deux_marques_peuvent_avoir_toute_forme(lire, mur, couloir, aspect):
    nu = lire(Figure(TEXTE, mur, couloir))
    assert lire(decorer(Figure(TEXTE, mur, couloir), SALLES[:2], **aspect)).out == nu.out != ""


@pytest.mark.parametrize("fond", [("purple", "ivory"), ("white", "black")])
def test_les_murs_peuvent_etre_colores_ou_clairs(lire, fond):
    figure = decorer(Figure(TEXTE, 2, 30, 20, *fond), SALLES[:3])
    assert lire(figure).out == RESOLU


def test_un_negatif_ouvert_peut_avoir_deux_marques(lire):
    assert lire(decorer(Figure(TEXTE, 2, 30, 20, "white", "black"), SALLES[:2])).out == RESOLU


@pytest.mark.parametrize("taille", [0.2, 0.5, 0.8])
@pytest.mark.parametrize("mur", [2, 30])
def test_une_marque_posee_sur_un_mur_ne_le_perce_pas(lire, mur, taille):
    figure = Figure(coupe(TEXTE), mur, 30)
    (barrage,) = set(figure.cases("*")) & set(CHEMIN)
    assert "Aucun chemin" in lire(decorer(figure, [barrage, SALLES[0]], taille)).err


@pytest.mark.parametrize("mur", [2, 30])
def test_un_seul_mur_de_couleur_reste_un_mur(lire, mur):
    figure = Figure(TEXTE, mur, 30)
    ligne, colonne = CHEMIN[6]
    figure.image.paste("blue", tuple(map(figure.bord, (colonne, ligne, colonne + 1, ligne + 1))))
    assert "Aucun chemin" in lire(figure).err


def test_deux_marques_qui_bouchent_les_entrees_sont_les_bouts(lire):
    figure = decorer(Figure(TEXTE, 2, 31), [CHEMIN[1], CHEMIN[-2]], 1, "rectangle")
    assert "le départ est la marque" in lire(figure).err


def test_les_marques_restent_sur_l_image_resolue_qui_se_relit(lire, capsys):
    figure = decorer(Figure(TEXTE, 2, 30), SALLES[:3])
    lire(figure)
    assert principal(["resoudre", "l.png", "-o", "s.png"]) == 0
    assert Image.open("s.png").getpixel(figure.centre(SALLES[0])) == (0, 0, 255)
    capsys.readouterr()
    assert principal(["resoudre", "s.png"]) == 0
    assert capsys.readouterr().out == RESOLU
