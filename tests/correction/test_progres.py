"""Un essai manqué dit jusqu'où le script est allé."""

import pytest
from aides import ecrire
from copies import marcheur, modele

from labyrinthe_outils.verification.exercices import trouver
from labyrinthe_outils.verification.modele import FOURNIS, Essai, Tirage
from labyrinthe_outils.verification.processus import Processus

COULOIR = "*******\n*D   A*\n*******\n"
GUE = "*****\n*D9A*\n*   *\n*****\n"
OUVERT = "*D*\n* *\n* *\n*A*\n"


def progres(numero, source, **champs):
    with Processus(trouver(str(numero)), ecrire("eleve.py", source), source, False) as processus:
        observations = processus.essayer(Essai(FOURNIS, "essai", **champs))
    assert any(observations.fautes.values())
    return observations.progres


@pytest.mark.parametrize(
    "corps, attendu",
    [
        ("tourner_gauche()", 0),
        ("avancer(); avancer(); avancer()", 0.75),
        ("avancer(); tourner_gauche(); avancer()", 0.25),
        ("avancer(); tourner_gauche(); tourner_gauche(); avancer()", 0),
    ],
)
def test_d_une_marche(corps, attendu):
    assert progres(2, marcheur(corps), texte=COULOIR) == attendu


def test_d_un_chemin():
    ecrit = "def resoudre(source, cible):\n    open(cible, 'w').write({!r})\n"
    assert progres(7, ecrit.format(COULOIR), texte=COULOIR) == 0
    assert progres(7, ecrit.format(COULOIR.replace("D  ", "D..")), texte=COULOIR) == 0.5
    assert progres(7, ecrit.format(GUE.replace("9", ".")), texte=GUE) == 4 / 10


def test_d_une_image():
    sans_decor = modele(10, "    return dec", "    return image\n    return dec")
    assert progres(10, sans_decor, tirage=Tirage(4, 3, 0)) == 0.75
    un_pixel = "def resoudre_image(i):\n    i.putpixel((1, 0), (255, 0, 0))\n    return i\n"
    assert progres(11, un_pixel, texte=OUVERT) == 0.25
