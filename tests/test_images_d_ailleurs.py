"""Les images que d'autres ont dessinées, les nôtres une fois résolues, et tout le reste."""

import math
import random
from pathlib import Path

import pytest
from dessins import Figure, coupe
from PIL import Image, ImageDraw, ImageFilter, ImageOps

from labyrinthe import Labyrinthe, aleatoire
from labyrinthe_outils.commande import principal
from labyrinthe_outils.generation import composer
from labyrinthe_outils.images import axe
from labyrinthe_outils.verification.familles import ouvert

ROUGE = (255, 0, 0)
OUVERT = ouvert(5, 4, 4)
DE_COTE = "\n".join(map("".join, zip(*OUVERT.splitlines())))
FERME = aleatoire(5, 4, graine=2).texte()


@pytest.fixture
def resoudre(capsys):
    """Lance la commande, et rend ce qu'elle a écrit."""

    def lancer(*arguments, code=0):
        obtenu = principal(["resoudre", *arguments])
        sortie = capsys.readouterr()
        assert obtenu == code, sortie
        return sortie.err if code else sortie.out

    return lancer


def resolu(texte):
    laby = Labyrinthe(texte)
    return laby.texte(laby.plus_court_chemin())


def verifier_le_trace(figure, texte):
    """Hors de D et de A, les cases rouges de s.png sont celles du chemin."""
    image = Image.open("s.png")
    rouges = {case for case in figure.cases(" ") if image.getpixel(figure.centre(case)) == ROUGE}
    assert rouges == set(Labyrinthe(texte).plus_court_chemin()[1:-1])


def avec_des_marques(texte, mur, couloir, couleurs=("lime", "red"), fond=(), **aspect):
    figure = Figure(texte, mur, couloir, 20, *fond)
    figure.marquer("D", couleurs[0], **aspect)
    figure.marquer("A", couleurs[1], **aspect)
    return figure


# --- Les lettres ---


@pytest.mark.parametrize("texte", [OUVERT, DE_COTE], ids=["de haut en bas", "de côté"])
@pytest.mark.parametrize("mur", [2, 30])
@pytest.mark.parametrize(
    "lettres, aspect",
    [("DA", {}), ("ES", {"couleur": "blue", "taille": 0.75})],
)
def test_une_lettre_dans_une_ouverture_n_est_pas_un_mur(resoudre, texte, mur, lettres, aspect):
    figure = Figure(texte, mur, 30, marge=30)
    figure.image.save("nu.png")
    figure.ecrire("D", lettres[0], **aspect)
    figure.ecrire("A", lettres[1], **aspect)
    figure.image.save("l.png")
    assert resoudre("l.png") == resoudre("nu.png")


@pytest.mark.parametrize("mur", [2, 30])
def test_une_lettre_peut_toucher_le_mur(resoudre, mur):
    figure = Figure(OUVERT, mur, 30, marge=30)
    figure.ecrire("D", "D", decalage=0.25)
    figure.ecrire("A", "A", decalage=0.25)
    figure.image.save("l.png")
    resoudre("l.png", "-o", "s.png")
    verifier_le_trace(figure, OUVERT)


def test_deux_ouvertures_peuvent_se_faire_face(resoudre):
    texte = "*******\n*   * *\n* *** *\n* *   *\n* * ***\nD     A\n*******"
    figure = Figure(texte, 3, 30)
    figure.ecrire("D", "D")
    figure.ecrire("A", "A")
    figure.image.save("l.png")
    assert resoudre("l.png") == resolu(texte)


def test_oter_les_lettres_n_ouvre_aucun_mur(resoudre):
    figure = Figure("*D***\n* * *\n*** *\n*   *\n***A*", 2, 30)
    figure.ecrire("D", "D")
    figure.ecrire("A", "A")
    figure.image.save("l.png")
    assert "Aucun chemin" in resoudre("l.png", code=1)


def test_un_pilier_derriere_une_ouverture_reste_un_mur(resoudre):
    figure = Figure(OUVERT, 2, 30)
    x, y = figure.centre(figure.cases("D")[0])
    figure.image.save("nu.png")
    figure.crayon.rectangle((x - 15, y + 12, x - 8, y + 19), "black")
    figure.image.save("l.png")
    assert resoudre("l.png") != resoudre("nu.png")


# --- Les marques ---


@pytest.mark.parametrize("mur, couloir", [(1, 1), (2, 21), (15, 15)])
@pytest.mark.parametrize("fond", [(), ("navy", "ivory"), ("white", "black")])
def test_deux_marques_sont_les_bouts_d_un_labyrinthe_ferme(resoudre, mur, couloir, fond):
    figure = avec_des_marques(FERME, mur, couloir, fond=fond)
    figure.image.save("l.png")
    resoudre("l.png", "-o", "s.png")
    verifier_le_trace(figure, FERME)


@pytest.mark.parametrize("nom", ["l.png", "l.jpg"])
@pytest.mark.parametrize(
    "aspect", [{"taille": 0.3}, {"taille": 1}, {"forme": "rectangle", "contour": "black"}]
)
def test_une_marque_peut_avoir_toute_forme(resoudre, nom, aspect):
    avec_des_marques(FERME, 3, 25, **aspect).image.save(nom)
    assert resoudre(nom) == resolu(FERME)


@pytest.mark.parametrize("couleurs", [("red", "green"), ("red", "blue"), ("orange", "green")])
def test_on_part_du_vert_et_on_arrive_au_rouge(resoudre, couleurs):
    avec_des_marques(FERME, 2, 21, couleurs).image.save("l.png")
    assert resoudre("l.png") == resolu(FERME.translate(str.maketrans("DA", "AD")))


@pytest.mark.parametrize("mur", [1, 4, 21])
@pytest.mark.parametrize("texte", [coupe(FERME), "*****\n*D*A*\n*****"], ids=["loin", "voisines"])
def test_une_marque_n_efface_pas_le_mur_qu_elle_touche(resoudre, texte, mur):
    avec_des_marques(texte, mur, 21, taille=1).image.save("l.png")
    assert "Aucun chemin" in resoudre("l.png", code=1)


def test_il_faut_deux_marques_qui_ne_cachent_aucun_mur(resoudre):
    trois = avec_des_marques(FERME, 2, 21)
    trois.crayon.ellipse((71, 48, 83, 60), "blue")
    trois.image.save("trois.png")
    assert "deux marques" in resoudre("trois.png", code=2)
    grand = aleatoire(9, 9, graine=2).texte()
    figure = Figure(grand, 2, 21)
    figure.crayon.ellipse((60, 60, 105, 105), "lime")
    figure.marquer("A", "red", taille=0.9)
    figure.image.save("grosse.png")
    assert "plus large que les couloirs" in resoudre("grosse.png", code=2)


# --- La grille régulière ---


@pytest.mark.parametrize("mur, couloir", [(1, 2), (1, 9), (2, 14), (2, 11.4), (10, 16)])
def test_des_murs_fins_donnent_une_case_par_salle_et_par_mur(resoudre, mur, couloir):
    for graine in (0, 3, 5):
        texte = ouvert(3 + graine, 7 - graine // 2, graine)
        Figure(texte, mur, couloir, marge=graine).image.save("l.png")
        assert resoudre("l.png") == resolu(texte)


def test_la_grille_resiste_a_une_image_etiree_ou_comprimee(resoudre):
    figure = Figure(OUVERT, 2, 20, marge=0)
    figure.image.resize((260, 140), Image.LANCZOS).save("etiree.png")
    ImageOps.expand(figure.image, 9, "white").save("comprimee.jpg", quality=40)
    assert resoudre("etiree.png") == resoudre("comprimee.jpg") == resolu(OUVERT)


def test_une_rangee_sans_aucun_mur_garde_sa_place(resoudre):
    texte = "*D*******\n*       *\n*** * * *\n*       *\n* *******\n*       *\n*******A*"
    Figure(texte, 2, 14).image.save("l.png")
    assert resoudre("l.png") == resolu(texte)


def test_des_murs_courbes_restent_un_labyrinthe(resoudre):
    texte = ouvert(8, 7, 3)
    figure = Figure(texte, 3, 24)
    droite = figure.image.copy()
    for x in range(35, droite.width - 35):
        colonne = droite.crop((x, 35, x + 1, droite.height - 35))
        figure.image.paste(colonne, (x, 35 + round(4 * math.sin(x / 5))))
    figure.image.save("l.png")
    assert Labyrinthe(resoudre("l.png")).plus_court_chemin()


# --- Sans chemin ---


def test_l_absence_de_chemin_se_voit_sans_parcourir_les_pixels(resoudre, monkeypatch):
    monkeypatch.setattr(axe, "chercher", lambda *_: pytest.fail("recherche pixel par pixel"))
    Figure(coupe(OUVERT), 4, 80).image.save("l.png")
    assert "Aucun chemin" in resoudre("l.png", code=1)


def test_l_inondation_repond_comme_la_recherche():
    hasard = random.Random(1)
    reponses = set()
    for _ in range(300):
        cases = hasard.choices("*  ", k=40) + ["D", "A"]
        hasard.shuffle(cases)
        lignes = ["".join(cases[debut : debut + 7]) for debut in range(0, 42, 7)]
        reponses.add((axe.communiquent(lignes), axe.chercher(0, lignes) is not None))
    assert reponses == {(True, True), (False, False)}


# --- Nos images résolues ---


def avec_des_lettres():
    figure = Figure(DE_COTE, 24, 24)
    figure.ecrire("D", "D")
    figure.ecrire("A", "A")
    return figure


FIGURES = {
    "un pixel par case": lambda: Figure(OUVERT, 1, 1),
    "murs épais": lambda: Figure(OUVERT, 12, 12),
    "murs fins": lambda: Figure(OUVERT, 2, 14),
    "murs rouges": lambda: Figure(OUVERT, 2, 14, encre="red"),
    "murs gris": lambda: Figure(OUVERT, 2, 14, encre="gray"),
    "négatif": lambda: Figure(OUVERT, 2, 14, encre="white", papier="black"),
    "lettres": avec_des_lettres,
    "marques": lambda: avec_des_marques(FERME, 2, 21),
}


@pytest.mark.parametrize("nom", FIGURES)
def test_une_image_resolue_se_relit(resoudre, nom):
    FIGURES[nom]().image.save("l.png")
    resoudre("l.png", "-o", "s.png")
    resoudre("s.png", "-o", "encore.png")
    assert resoudre("encore.png") == resoudre("s.png") == resoudre("l.png")


@pytest.mark.parametrize("options", [[], ["--etages", "2", "--lent", "--sens-uniques"]])
def test_une_image_generee_puis_resolue_se_relit(resoudre, options):
    assert principal(["generer", "4", "3", "--graine", "1", *options, "-o", "l.png"]) == 0
    resoudre("l.png", "-o", "s.png")
    assert resoudre("s.png") == resoudre("l.png")


@pytest.mark.parametrize("texte", [FERME, "D_A\n", composer(3, 3, 1, etages=2, lent=True).texte()])
def test_un_texte_resolu_en_image_se_relit(resoudre, texte):
    Path("l.txt").write_text(texte)
    resoudre("l.txt", "-o", "s.png")
    resoudre("s.png", "-o", "encore.png")
    assert resoudre("s.png") == resolu(texte)
    assert Path("encore.png").read_bytes() == Path("s.png").read_bytes()


def test_des_murs_interieurs_rouges_ne_sont_pas_un_chemin(resoudre):
    figure = Figure(OUVERT, 2, 14, marge=0)
    interieur = (2, 2, figure.image.width - 2, figure.image.height - 2)
    rouge = Figure(OUVERT, 2, 14, marge=0, encre="red").image
    figure.image.paste(rouge.crop(interieur), interieur)
    figure.image.save("l.png")
    assert resoudre("l.png") == resolu(OUVERT)


# --- Ce qui n'est pas un labyrinthe ---


def bruit(cote, graine):
    hasard = random.Random(graine)
    return Image.frombytes("L", (cote, cote), bytes(hasard.choices(range(256), k=cote * cote)))


def logo(graine):
    """Un anneau fendu en deux endroits, autour de deux disques de couleur."""
    image = Image.new("RGB", (160, 160), "white")
    crayon = ImageDraw.Draw(image)
    crayon.rounded_rectangle((10, 10, 150, 150), 40 + 10 * graine, outline="black", width=14)
    crayon.rectangle((70, 0, 90, 160), "white")
    crayon.ellipse((40, 60, 70, 90), "green")
    crayon.ellipse((90, 60, 120, 90), "red")
    return image


def page_de_texte(graine):
    image = Image.new("L", (200, 80), "white")
    lignes = ["Le chat dort sur le tapis,", "et la souris", "en profite."]
    ImageDraw.Draw(image).text((5, 5), "\n".join(lignes[graine:]), "black")
    return image


INTRUS = {
    "unie": lambda graine: Image.new("L", (50, 50), 127 * graine),
    "bruit": lambda graine: bruit(90, graine),
    "photo": lambda graine: bruit(6, graine).resize((150, 150), Image.BICUBIC),
    "brume": lambda graine: bruit(120, graine).filter(ImageFilter.GaussianBlur(4)),
    "logo": logo,
    "texte": page_de_texte,
}


@pytest.mark.parametrize("nom", INTRUS)
def test_ce_qui_n_est_pas_un_labyrinthe_est_refuse(resoudre, nom):
    for graine in range(3):
        INTRUS[nom](graine).save("l.png")
        assert "l.png ne ressemble pas à un labyrinthe" in resoudre("l.png", "-o", "s.png", code=2)
        assert not Path("s.png").exists()
