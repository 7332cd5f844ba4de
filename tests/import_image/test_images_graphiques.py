"""Les figures d'un logiciel de tracé : un labyrinthe y est lu, un graphique y est refusé."""

import math
import random
from itertools import product

import pytest
from dessins import Figure, coupe
from PIL import Image, ImageDraw, ImageOps, PngImagePlugin

from labyrinthe import Labyrinthe, aleatoire
from labyrinthe_outils.commande import principal
from labyrinthe_outils.exercice.familles.dedales import ouvert

OUVERT = ouvert(5, 4, 4)
FERME = aleatoire(5, 4, graine=2).texte()


@pytest.fixture
def lire(capsys):
    """Le code de sortie, puis le texte résolu ou l'erreur."""

    def lancer(image, **options):
        image.save("l.png", **options)
        capsys.readouterr()
        code = principal(["resoudre", "l.png"])
        sortie = capsys.readouterr()
        return code, sortie.err if code else sortie.out

    return lancer


def resolu(texte):
    laby = Labyrinthe(texte)
    return 0, laby.texte(laby.plus_court_chemin())


def en_cases(texte, *fond):
    figure = Figure(texte, 19, 19, 0, *fond)
    if texte == FERME:
        figure.marquer("D", "green", 0.4)
        figure.marquer("A", "red", 0.4)
    return figure.image


def sur_des_axes(image, cadre=True, barre=None):
    """Avec un titre, des graduations et, tout près, une barre de couleur de la même hauteur."""
    page = ImageOps.expand(image, (40, 30, 70, 30), "white")
    crayon = ImageDraw.Draw(page)
    droite, bas = 39 + image.width, 29 + image.height
    crayon.text((60, 8), "Figure 1", "black")
    if cadre:
        crayon.rectangle((40, 30, droite, bas), outline="black")
        for y in range(39, bas, 36):
            crayon.line((35, y, 40, y), "black")
            crayon.text((15, y - 5), str(y), "black")
    if barre:
        degrade = ImageOps.colorize(Image.linear_gradient("L"), *barre)
        page.paste(degrade.resize((18, image.height)), (droite + 19, 30))
        crayon.rectangle((droite + 19, 30, droite + 36, bas), outline="black")
    return page


@pytest.mark.parametrize("texte", [OUVERT, FERME], ids=["ouvert", "fermé"])
@pytest.mark.parametrize("cadre", [True, False])
@pytest.mark.parametrize("barre", [None, ("black", "white"), ("navy", "yellow")])
def test_les_axes_et_la_barre_de_couleur_sont_sans_effet(lire, texte, cadre, barre):
    attendu = resolu(texte) if cadre or texte == FERME else lire(en_cases(texte))
    assert attendu[0] == 0
    assert lire(sur_des_axes(en_cases(texte), cadre, barre)) == attendu


VIRIDIS = ("#fde725", "#440154")


@pytest.mark.parametrize("texte", [OUVERT, FERME], ids=["ouvert", "fermé"])
@pytest.mark.parametrize("fond", [("white", "black"), VIRIDIS, VIRIDIS[::-1]], ids=str)
def test_sur_des_axes_les_murs_peuvent_avoir_toute_couleur(lire, texte, fond):
    assert chemin(lire, sur_des_axes(en_cases(texte, *fond), barre=fond), 40, 30) == solution(texte)


def chemin(lire, image, gauche=0, haut=0):
    """Les cases de 19 pixels dont le centre est peint en rouge."""
    assert lire(image)[0] == principal("resoudre l.png -o s.png".split()) == 0
    with Image.open("s.png") as peinte:
        lignes = enumerate(range(haut + 9, peinte.height, 19))
        centres = product(lignes, enumerate(range(gauche + 9, peinte.width, 19)))
        return {(i, j) for (i, y), (j, x) in centres if peinte.getpixel((x, y)) == (255, 0, 0)}


def solution(texte):
    cases = Labyrinthe(texte).plus_court_chemin()
    return set(cases[1:-1] if texte == FERME else cases)


@pytest.mark.parametrize("fond", [("yellow", "navy"), ("cyan", "black"), ("black", "orange")])
def test_les_murs_et_le_sol_peuvent_etre_de_couleurs_vives(lire, fond):
    assert lire(Figure(OUVERT, 2, 14, 9, *fond).image) == resolu(OUVERT)


def test_sans_marge_un_filet_ne_fait_pas_des_couloirs_les_murs(lire):
    for graine in range(4):
        texte = ouvert(3, 2, graine)
        image = en_cases(texte)
        ImageDraw.Draw(image).rectangle((0, 0, image.width - 1, image.height - 1), outline="black")
        assert lire(image) == resolu(texte)


@pytest.mark.parametrize("filet", [1, 2, 4])
def test_un_filet_autour_de_murs_epais_ne_ferme_pas_les_ouvertures(lire, filet):
    def cernee(texte):
        figure = Figure(texte, 30, 30)
        figure.ecrire("D", "D")
        largeur, hauteur = figure.image.size
        figure.crayon.rectangle((20, 20, largeur - 21, hauteur - 21), outline="black", width=filet)
        return figure.image

    assert lire(cernee(OUVERT)) == resolu(OUVERT)
    assert lire(cernee(coupe(OUVERT)))[0] == 1


def sinusoide(periodes, milieu=80, amplitude=72, marge=10):
    abscisses = range(marge, 240 - marge)
    return [(x, milieu + amplitude * math.sin(periodes * x * math.pi / 120)) for x in abscisses]


COURBES = {
    "une sinusoïde": [sinusoide(2)],
    "une sinusoïde serrée, d'un bord à l'autre": [sinusoide(9, marge=0)],
    "des sinusoïdes qui se croisent": [sinusoide(n, marge=0) for n in (2, 3, 5, 7)],
    "des sinusoïdes empilées": [sinusoide(6, y, 8) for y in range(20, 150, 20)],
    "des bâtons": [[(x, 159), (x, 20 + x * 7 % 110)] for x in range(13, 240, 19)],
    "des bâtons réguliers": [[(x, 159), (x, 20 + x * 7 % 6 * 20)] for x in range(20, 240, 20)],
    "des créneaux": [[(20 + 40 * (n // 2), 20 + 120 * ((n + 1) // 2 % 2)) for n in range(12)]],
    "un tableau": [[(x, 0), (x, 159)] for x in (60, 120, 180)]
    + [[(0, y), (239, y)] for y in range(20, 160, 20)],
    "une boîte": [[(90, 50), (150, 50), (150, 110), (90, 110), (90, 50)], [(120, 9), (120, 50)]],
}


@pytest.mark.parametrize("nom", COURBES)
def test_un_graphique_a_deux_points_est_refuse(lire, nom):
    image = Image.new("RGB", (240, 160), "white")
    crayon = ImageDraw.Draw(image)
    for courbe in COURBES[nom]:
        crayon.line(courbe, "black", 2)
    crayon.ellipse((39, 87, 44, 92), "green")
    crayon.ellipse((191, 67, 196, 72), "red")
    code, erreur = lire(sur_des_axes(image))
    assert code == 2 and "ne ressemble pas à un labyrinthe" in erreur


def test_deux_ouvertures_que_rien_ne_relie_ne_font_pas_un_labyrinthe(lire):
    image = Image.new("RGB", (80, 80), "white")
    lettre_n = [(20, 70), (20, 10), (50, 70), (50, 10)]
    ImageDraw.Draw(image).line(lettre_n, "black", 8)
    assert lire(image.crop((0, 11, 80, 70)))[0] == 2


def test_une_courbe_d_un_bord_a_l_autre_n_est_pas_un_couloir(lire):
    image = Image.new("RGB", (240, 160), "white")
    ImageDraw.Draw(image).line([(0, 150), (90, 100), (150, 110), (239, 20)], "black", 2)
    assert lire(sur_des_axes(image))[0] == 2


def sans_enceinte(*lignes):
    """Des cases et deux points, que seul le cadre des axes entoure."""
    figure = Figure("\n".join(lignes), 30, 30, 0)
    figure.marquer("D", "green", 0.4)
    figure.marquer("A", "red", 0.4)
    return sur_des_axes(figure.image)


@pytest.mark.parametrize(
    "lignes",
    [
        ("***  D", "      ", "**    ", "      ", "**** A"),
        ("D    A", "  *   ", "  * * ", "* * * ", "* * * "),
        ("* D  ", " *  A", "  *  ", "   * ", "    *"),
    ],
    ids=["barres couchées", "barres debout", "diagonale"],
)
def test_un_graphique_qui_tombe_sur_des_cases_est_refuse(lire, lignes):
    code, erreur = lire(sans_enceinte(*lignes))
    assert code == 2 and "ne ressemble pas à un labyrinthe" in erreur


def test_le_cadre_des_axes_peut_etre_la_seule_enceinte(lire):
    assert lire(sans_enceinte("D*   ", " * * ", "   * ", " *** ", "   *A"))[0] == 0
    assert lire(sans_enceinte("D*   ", " * **", "   * ", " *** ", "   *A"))[0] == 1


@pytest.mark.parametrize("cadre", [True, False])
@pytest.mark.parametrize("tons", [("black", "white"), ("navy", "yellow"), ("darkred", "white")])
def test_une_carte_de_chaleur_est_refusee(lire, tons, cadre):
    for cote in (4, 8, 16):
        valeurs = bytes(random.Random(cote).choices(range(256), k=cote * cote))
        carte = Image.frombytes("L", (cote, cote), valeurs).resize((160, 160), Image.NEAREST)
        assert lire(sur_des_axes(ImageOps.colorize(carte, *tons), cadre, tons))[0] == 2


@pytest.mark.parametrize("texte", [OUVERT, FERME], ids=["ouverts", "fermés"])
def test_entre_deux_labyrinthes_on_demande_de_recadrer(lire, texte):
    seul = ImageOps.expand(en_cases(texte), 9, "white")
    page = Image.new("RGB", (2 * seul.width, seul.height))
    page.paste(seul, (0, 0))
    page.paste(seul, (seul.width, 0))
    code, erreur = lire(page)
    assert code == 2 and "recadrez" in erreur


def test_une_marque_peut_remplir_sa_case_entre_des_filets_noirs(lire):
    figure = Figure(FERME, 20, 20, 0)
    figure.image.paste("lime", (20, 20, 40, 40))
    figure.image.paste("red", (180, 140, 200, 160))
    for bord in range(0, 220, 20):
        figure.crayon.line([(0, bord), (220, bord)], "black")
        figure.crayon.line([(bord, 0), (bord, 180)], "black")
    assert lire(figure.image) == resolu(FERME)


ANNEAU = "*******\n*D    *\n* *** *\n*    A*\n*******"
EN_U = "*****\n*D* *\n* * *\n*  A*\n*****"


@pytest.mark.parametrize(
    "texte, mur, couloir, marge", [(ANNEAU, 2, 14, 20), (EN_U, 2, 30, 0), (EN_U, 20, 20, 0)]
)
def test_un_tout_petit_negatif_se_lit_comme_son_positif(lire, texte, mur, couloir, marge):
    figure = Figure(texte, mur, couloir, marge, "white", "black")
    figure.marquer("D", "lime", 1, "rectangle")
    figure.marquer("A", "red", 1, "rectangle")
    assert lire(figure.image) == resolu(texte)


def test_un_tout_petit_labyrinthe_peut_etre_sans_marge_ou_sur_une_barre_des_taches(lire):
    for graine in range(4):
        texte = ouvert(2, 2, graine)
        capture = ImageOps.expand(Figure(texte, 2, 14, 40).image, (0, 0, 0, 40), "#333")
        assert lire(capture) == resolu(texte)
        assert lire(Figure(texte, 2, 14, 0, "white", "black").image) == resolu(texte)


def test_un_seul_mur_de_notre_rouge_n_est_pas_un_chemin_peint(lire):
    figure = Figure(coupe(OUVERT), 2, 30)
    ((ligne, colonne),) = set(figure.cases("*")) & set(Labyrinthe(OUVERT).plus_court_chemin())
    figure.image.paste("red", tuple(map(figure.bord, (colonne, ligne, colonne + 1, ligne + 1))))
    assert lire(figure.image)[0] == 1


@pytest.mark.parametrize("retouche", [None, "mur ajouté", "mur ôté"])
def test_le_texte_joint_ne_vaut_que_pour_des_murs_intacts(lire, retouche):
    assert principal("generer 4 3 --graine 1 --lent --etages 3 -o g.png".split()) == 0
    image = Image.open("g.png").convert("RGB")
    annexe = PngImagePlugin.PngInfo()
    annexe.add_text("labyrinthe", image.info["labyrinthe"])
    x, y, _, _ = image.convert("L").point([255] + [0] * 255).getbbox()
    if retouche == "mur ajouté":
        image.paste("black", (x, y + 35, x + 72, y + 37))
    if retouche == "mur ôté":
        image.paste("white", (x, y + 24, x + 24, y + 48))
    assert (lire(image, pnginfo=annexe) == resolu(image.info["labyrinthe"])) == (retouche is None)


def test_une_image_peinte_se_dit_resolue(lire):
    lire(en_cases(OUVERT))
    assert principal("resoudre l.png -o s.png".split()) == 0
    with Image.open("s.png") as image:
        assert "labyrinthe, dessin" in image.info
