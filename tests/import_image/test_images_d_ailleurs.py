"""Les images que d'autres ont dessinées, les nôtres une fois résolues, et tout le reste."""

import math
import random
from pathlib import Path

import pytest
from dessins import Figure, coupe
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from labyrinthe import Labyrinthe, aleatoire
from labyrinthe_outils.commande import principal
from labyrinthe_outils.exercice.familles.dedales import ouvert
from labyrinthe_outils.exercice.generation import composer
from labyrinthe_outils.import_image import axe

ROUGE = (255, 0, 0)
NOIR = (0, 0, 0)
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


def test_un_titre_et_des_lettres_ne_separent_pas_les_deux_cotes_d_un_couloir_droit(resoudre):
    texte = "*****D*\n*   * *\n*** * *\n*   * *\n* *** *\n*     *\n*****A*"
    figure = Figure(texte, 3, 20, marge=40)
    figure.ecrire("D", "D")
    figure.ecrire("A", "A")
    figure.crayon.line((30, 10, 120, 10), "black")  # il est souligné
    figure.crayon.text((30, 0), "Titre", "black")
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
    resoudre("l.png", "-o", "s.png")
    assert Image.open("s.png").crop((x - 15, y + 12, x - 7, y + 20)).getcolors() == [(64, NOIR)]
    assert resoudre("l.png") != resoudre("nu.png") == resolu(OUVERT)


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


@pytest.mark.parametrize("mur, couloir, fond", [(1, 9, ()), (3, 17, ("navy", "ivory"))])
def test_dans_un_jpeg_la_couleur_d_une_marque_deborde_sur_les_murs(resoudre, mur, couloir, fond):
    for marge in (5, 9, 18):  # la couleur est enregistrée par blocs : leur place compte
        figure = Figure(FERME, mur, couloir, marge, *fond)
        figure.marquer("D", "lime", 1)
        figure.marquer("A", "red", 1)
        figure.image.save("l.jpg")
        assert resoudre("l.jpg") == resolu(FERME)


def test_les_marques_peuvent_avoir_plus_d_encre_que_des_murs_colores(resoudre):
    texte = "*****\n*D  *\n* * *\n* *A*\n*****"
    figure = avec_des_marques(texte, 2, 21, fond=("navy", "ivory"), taille=1, forme="rectangle")
    figure.image.save("l.png")
    assert resoudre("l.png") == resolu(texte)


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
    resoudre("l.png", "-o", "s.png")
    image = Image.open("s.png")
    salles = [case for case in figure.cases(" ") if case[0] % 2 and case[1] % 2]
    rouges = {case for case in salles if a_du_rouge(image, *figure.centre(case))}
    assert rouges == set(salles) & set(Labyrinthe(texte).plus_court_chemin())


def a_du_rouge(image, x, y):
    return ROUGE in {couleur for _, couleur in image.crop((x - 6, y - 6, x + 7, y + 7)).getcolors()}


@pytest.mark.parametrize("mur, couloir", [(1, 12), (2, 14), (3, 24), (12, 12)])
@pytest.mark.parametrize("taille", [(3, 3), (6, 5)])
def test_un_petit_labyrinthe_peut_etre_flou(resoudre, taille, mur, couloir):
    texte = ouvert(*taille, 3)
    figure = Figure(texte, mur, couloir)
    figure.image.filter(ImageFilter.GaussianBlur(2)).save("l.png")
    resoudre("l.png", "-o", "s.png")
    image = Image.open("s.png")
    salles = [case for case in figure.cases(" ") if case[0] % 2 and case[1] % 2]
    rouges = {case for case in salles if a_du_rouge(image, *figure.centre(case))}
    assert rouges == set(salles) & set(Labyrinthe(texte).plus_court_chemin())


@pytest.mark.parametrize("obstacle", ["oblique", "rond"])
def test_entre_deux_portes_un_obstacle_peut_avoir_toute_forme(resoudre, obstacle):
    figure = Figure("*D*****\n" + "*     *\n" * 5 + "*****A*", 3, 50)
    if obstacle == "rond":
        figure.crayon.ellipse((60, 60, 140, 140), "black")
    else:
        figure.crayon.line((60, 140, 150, 60), "black", 3)
    figure.image.save("l.png")
    resoudre("l.png", "-o", "s.png")
    image = Image.open("s.png")
    assert all(a_du_rouge(image, *figure.centre(figure.cases(bout)[0])) for bout in "DA")
    assert image.getpixel((105, 100)) == NOIR


# --- Les quadrillages et les traits pâles ---


def quadriller(figure, couleur, pas):
    fin = [figure.bord(n) - 1 for n in (len(figure.lignes[0]), len(figure.lignes))]
    for x in range(figure.marge, fin[0], pas):
        figure.crayon.line((x, figure.marge, x, fin[1]), couleur)
    for y in range(figure.marge, fin[1], pas):
        figure.crayon.line((figure.marge, y, fin[0], y), couleur)


@pytest.mark.parametrize("encre, filet", [("black", "#eee"), ("black", "gray"), ("#999", "black")])
@pytest.mark.parametrize("texte", [OUVERT, FERME], ids=["ouvert", "fermé"])
def test_le_quadrillage_d_une_figure_a_cases_ne_compte_pas(resoudre, texte, encre, filet):
    for nom, dessin in (("l.png", texte), ("coupe.png", coupe(texte))):
        figure = Figure(dessin, 20, 20, encre=encre)
        quadriller(figure, filet, 20)
        if texte == FERME:
            figure.marquer("D", "lime")
            figure.marquer("A", "red")
        figure.image.save(nom)
    resoudre("l.png", "-o", "s.png")
    assert resoudre("l.png") == resolu(texte)
    assert resoudre("s.png") == resolu(texte)
    assert "Aucun chemin" in resoudre("coupe.png", code=1)


def test_un_mur_fin_parmi_des_murs_epais_n_est_pas_un_quadrillage(resoudre):
    figure = Figure(OUVERT, 20, 20)
    y = figure.bord(1)
    figure.crayon.line((figure.marge, y - 1, figure.image.width - figure.marge - 1, y - 1), "black")
    figure.image.save("l.png")
    assert "Aucun chemin" in resoudre("l.png", code=1)


def test_un_mur_gris_parmi_des_murs_noirs_est_un_mur(resoudre):
    gris = Figure(coupe(OUVERT), 2, 30, encre="#aaa").image
    ImageChops.darker(gris, Figure(OUVERT, 2, 30).image).save("l.png")
    assert "Aucun chemin" in resoudre("l.png", code=1)


def test_seule_l_enceinte_peut_etre_noire(resoudre):
    figure = Figure(OUVERT, 3, 30, marge=0)
    dedans = (3, 3, figure.image.width - 3, figure.image.height - 3)
    figure.image.paste(Figure(OUVERT, 3, 30, marge=0, encre="#bbb").image.crop(dedans), dedans)
    figure.image.save("l.png")
    resoudre("l.png", "-o", "s.png")
    assert resoudre("l.png") == resoudre("s.png") == resolu(OUVERT)


def test_un_quadrillage_pale_est_traverse_et_signale(capsys):
    figure = Figure(OUVERT, 2, 30)
    murs = figure.image.copy()
    quadriller(figure, "#bbb", 32)
    ImageChops.darker(murs, figure.image).save("l.png")
    assert principal(["resoudre", "l.png"]) == 0
    sortie = capsys.readouterr()
    assert sortie.out == resolu(OUVERT) and "traverse un trait pâle" in sortie.err


# --- Le choix des bouts ---


def test_les_ouvertures_choisies_sont_dites(capsys):
    figure = Figure("*D*****\n*     *\n*** ***\n*     *\n*****A*", 2, 21)
    figure.image.save("l.png")
    assert principal(["resoudre", "l.png"]) == 0
    assert capsys.readouterr().err == (
        "Attention : l.png : le départ est l'ouverture en haut à gauche (x = 32, y = 20), "
        "et l'arrivée celle en bas à droite (x = 78, y = 67).\n"
    )


def test_les_marques_choisies_sont_dites(capsys):
    texte = "*******\n*A    *\n*** ***\n*    D*\n*******"
    avec_des_marques(texte, 2, 21).image.save("l.png")
    assert principal(["resoudre", "l.png"]) == 0
    assert "le départ est la marque en bas à droite" in capsys.readouterr().err


def avec_un_decor(texte):
    figure = Figure(texte, 2, 30)
    for colonne, couleur in ((3, "blue"), (5, "orange")):
        x, y = figure.centre((3, colonne))
        figure.crayon.ellipse((x - 4, y - 4, x + 4, y + 4), couleur)
    return figure


def test_les_marques_d_un_labyrinthe_ouvert_sont_un_decor(resoudre, capsys):
    texte = "*D*******\n*       *\n* ***** *\n*     * *\n******* *\n*       *\n*******A*"
    avec_un_decor(texte).image.save("l.png")
    assert principal(["resoudre", "l.png"]) == 0
    assert "marques de couleur ne comptent pas" in capsys.readouterr().err
    avec_un_decor(coupe(texte)).image.save("coupe.png")
    assert "Aucun chemin" in resoudre("coupe.png", code=1)
    encadrer(avec_un_decor(coupe(texte))).save("cadre.png")
    assert "Aucun chemin" in resoudre("cadre.png", code=1)


def test_deux_marques_peuvent_boucher_les_ouvertures(resoudre):
    avec_des_marques(OUVERT, 15, 15, taille=1, forme="rectangle").image.save("l.png")
    resoudre("l.png", "-o", "s.png")
    verifier_le_trace(Figure(OUVERT, 15, 15), OUVERT)


def encadrer(figure):
    return ImageOps.expand(ImageOps.expand(figure.image, 2, "black"), 4, "white")


def test_un_cadre_de_page_autour_d_un_labyrinthe_ferme_est_sans_effet(resoudre):
    encadrer(avec_des_marques(FERME, 2, 21)).save("l.png")
    assert resoudre("l.png") == resolu(FERME)


# --- Blanc sur noir ---


@pytest.mark.parametrize("mur, couloir", [(1, 1), (1, 2), (1, 3), (1, 9)])
@pytest.mark.parametrize("taille", [(2, 2), (5, 4)])
def test_un_negatif_ferme_peut_etre_sans_marge(resoudre, taille, mur, couloir):
    for graine in range(3):
        texte = aleatoire(*taille, graine=graine).texte()
        for nom, dessin in (("l.png", texte), ("coupe.png", coupe(texte))):
            figure = Figure(dessin, mur, couloir, 0, "white", "black")
            figure.marquer("D", "lime")
            figure.marquer("A", "red")
            figure.image.save(nom)
        assert resoudre("l.png") == resolu(texte)
        assert "Aucun chemin" in resoudre("coupe.png", code=1)


@pytest.mark.parametrize("cote", [1, 12])
def test_une_marge_epaisse_comme_un_mur_ne_fait_pas_un_negatif(resoudre, cote):
    figure = Figure(OUVERT, cote, cote, marge=cote)
    figure.marquer("D", "lime")
    figure.marquer("A", "red")
    figure.image.save("l.png")
    resoudre("l.png", "-o", "s.png")
    verifier_le_trace(figure, OUVERT)


def test_deux_marques_peuvent_boucher_les_ouvertures_d_un_negatif(resoudre):
    texte = "***D***\n*     *\n* *** *\n*   * *\n* * * *\n* * * *\n***A***"
    figure = avec_des_marques(texte, 29, 29, fond=("white", "black"), taille=1)
    figure.image.save("l.png")
    resoudre("l.png", "-o", "s.png")
    verifier_le_trace(figure, texte)


def test_des_murs_colores_ne_font_pas_un_negatif(resoudre):
    figure = Figure(FERME, 20, 20, 20, "navy", "ivory")
    figure.marquer("D", "lime")
    figure.marquer("A", "red")
    figure.image.save("l.png")
    resoudre("l.png", "-o", "s.png")
    verifier_le_trace(figure, FERME)


@pytest.mark.parametrize("bords", [(0, 0, 0, 40), 90], ids=["barre des tâches", "fond sombre"])
def test_le_sombre_autour_d_une_capture_d_ecran_est_sans_effet(resoudre, bords):
    for nom, texte in (("l.png", OUVERT), ("coupe.png", coupe(OUVERT))):
        ImageOps.expand(Figure(texte, 2, 14, marge=40).image, bords, "#333").save(nom)
    assert resoudre("l.png") == resolu(OUVERT)
    assert "Aucun chemin" in resoudre("coupe.png", code=1)


def test_un_negatif_ouvert_se_lit_comme_son_positif(resoudre):
    Figure(coupe(OUVERT), 2, 14, 20, "white", "black").image.save("coupe.png")
    assert "Aucun chemin" in resoudre("coupe.png", code=1)
    droit = "*******\nD     A\n* *** *\n*   * *\n* * * *\n* * * *\n*******"
    Figure(droit, 1, 1, 9, "white", "black").image.save("droit.png")
    assert resoudre("droit.png") == resolu(droit)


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


def test_aucune_lettre_d_un_texte_ne_passe_pour_un_labyrinthe(resoudre):
    hasard = random.Random(1)
    mots = "le chat dort sur tapis et la souris en profite Exercice Nom 12 BRAVO".split()
    for _ in range(40):
        image = Image.new("L", (200, 80), "white")
        texte = "\n".join(" ".join(hasard.sample(mots, 3)) for _ in range(2))
        ImageDraw.Draw(image).text((5, 5), texte, "black")
        image.save("l.png")
        assert "l.png" in resoudre("l.png", code=2)


def graphique(graine, barres):
    """Deux barres ou deux points de couleur dans un cadre, gradué ou non."""
    image = Image.new("RGB", (300, 200), "white")
    crayon = ImageDraw.Draw(image)
    crayon.rectangle((10, 10, 290, 190), outline="black", width=2)
    for x in range(30, 30 + 120 * graine, 20):
        crayon.line((x, 184, x, 190), "black")
    for x, y, couleur in ((60, 90, "green"), (160, 50, "red")):
        if barres:
            crayon.rectangle((x, y, x + 15 + 20 * graine, 170 + 9 * graine), couleur)
        else:
            crayon.ellipse((x, y, x + 15, y + 15), couleur)
    return image


def courbe(graine):
    """Une courbe sombre, d'une demi-période à deux, sous deux points de couleur."""
    image = graphique(graine, barres=False)
    periode = 480 / 2**graine
    points = [(30 + x, 145 - 30 * math.sin(2 * math.pi * x / periode)) for x in range(240)]
    ImageDraw.Draw(image).line(points, "black", 2)
    return image


def plateau(graine):
    lignes = ["*" * 9, "* " * 4 + "*"] * (3 + graine) + ["*" * 9]
    texte = "\n".join(lignes).replace(" ", "D", 1).replace("* *\n", "*A*\n", 1)
    return avec_des_marques(texte, 2, 30).image


INTRUS = {
    "barres": lambda graine: graphique(graine, barres=True),
    "points": lambda graine: graphique(graine, barres=False),
    "courbe": courbe,
    "plateau": plateau,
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
