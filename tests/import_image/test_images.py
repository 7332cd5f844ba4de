import shutil
from pathlib import Path

import pytest
from aides import MAIN_DROITE, lancer, programme
from PIL import Image, ImageChops, ImageDraw, ImageOps

from labyrinthe import Labyrinthe, aleatoire
from labyrinthe_outils.commande import principal
from labyrinthe_outils.exercice.familles.dedales import ouvert
from labyrinthe_outils.exercice.generation import composer
from labyrinthe_outils.rendu import film
from labyrinthe_outils.rendu.fiche import fiche
from labyrinthe_outils.rendu.toiles import pillow
from labyrinthe_outils.verification.images.souris import image_de

TEXTE = ouvert(9, 6, 4)
CHEMIN = set(Labyrinthe(TEXTE).plus_court_chemin())
ROUGE = (255, 0, 0)


def commande(ligne):
    return principal(ligne.split())


def agrandie(echelle):
    image = image_de(TEXTE)
    return image.resize((image.width * echelle, image.height * echelle), 0)


def cases_rouges(image, echelle, x=0, y=0, lignes=13, colonnes=19):
    cases = [(i, j) for i in range(lignes) for j in range(colonnes)]
    x += echelle // 2
    y += echelle // 2
    return {(i, j) for i, j in cases if image.getpixel((x + j * echelle, y + i * echelle)) == ROUGE}


def transparente(image, encre, alpha):
    resultat = Image.new("RGBA", image.size, encre)
    resultat.putalpha(alpha(image.convert("L")))
    return resultat


RETOUCHES = {
    "1.png": lambda image: image.convert("1"),
    "palette.gif": lambda image: image.convert("P"),
    "16 bits.tif": lambda image: image.convert("I").point(lambda n: n * 200 + 3000),
    "cmjn.tif": lambda image: image.convert("CMYK"),
    "couloirs transparents.png": lambda image: transparente(image, "black", ImageOps.invert),
    "murs transparents.png": lambda image: transparente(image, "white", lambda gris: gris),
    "pâle.png": lambda image: ImageOps.colorize(image.convert("L"), "#ffe9a0", "white"),
    "négatif.png": ImageOps.invert,
}


@pytest.mark.parametrize("echelle", [1, 3, 9])
@pytest.mark.parametrize("nom", RETOUCHES)
def test_toute_sorte_d_image_donne_le_meme_chemin(nom, echelle):
    RETOUCHES[nom](ImageOps.expand(agrandie(echelle), 7, "white")).save(nom)
    assert principal(["resoudre", nom, "-o", "s.png"]) == 0
    assert cases_rouges(Image.open("s.png"), echelle, 7, 7) == CHEMIN


@pytest.mark.parametrize("quarts", range(4))
def test_un_jpeg_avec_marge_et_titre_ouvert_de_tout_cote(quarts):
    page = ImageOps.expand(agrandie(11), 30, "white")
    ImageDraw.Draw(page).text((30, 5), "Labyrinthe du jour", "black")
    page.rotate(90 * quarts, expand=True).save("l.jpg", quality=30)
    assert commande("resoudre l.jpg -o s.png") == 0
    solution = Image.open("s.png").rotate(-90 * quarts, expand=True)
    assert cases_rouges(solution, 11, 30, 30) == CHEMIN
    rouges = ImageChops.difference(solution, Image.new("RGB", page.size, ROUGE)).convert("L")
    rouges = rouges.point([255] + [0] * 255)
    assert not ImageChops.subtract(rouges, page.convert("L")).crop((0, 30, *page.size)).getbbox()


def test_un_cadre_de_page_et_des_fleches_d_entree_ne_genent_pas():
    page = ImageOps.expand(agrandie(21), 40, "white")
    crayon = ImageDraw.Draw(page)
    crayon.rectangle((4, 4, page.width - 5, page.height - 5), outline="black", width=3)
    for ligne, colonne in (min(CHEMIN), max(CHEMIN)):
        x = 50 + 21 * colonne
        y = 50 + 21 * ligne
        haut = y - 25 if ligne == 0 else y - 5
        crayon.line((x, haut, x, haut + 30), "green", 3)
    page.save("l.png")
    assert commande("resoudre l.png -o s.png") == 0
    assert cases_rouges(Image.open("s.png"), 21, 40, 40) == CHEMIN


def test_une_image_sans_sortie_demandee_s_ecrit_en_texte(capsys):
    image_de(TEXTE).save("l.png")
    assert commande("resoudre l.png") == 0
    assert capsys.readouterr().out == Labyrinthe(TEXTE).texte(CHEMIN)


@pytest.mark.parametrize("largeur, hauteur", [(2, 1), (1, 2), (3, 3), (20, 12)])
def test_une_graine_donne_le_meme_labyrinthe_en_texte_et_en_image(largeur, hauteur, capsys):
    laby = aleatoire(largeur, hauteur, graine=5)
    assert commande(f"generer {largeur} {hauteur} --graine 5") == 0
    assert capsys.readouterr() == (laby.texte(), "Graine : 5\n")
    assert commande(f"generer {largeur} {hauteur} --graine 5 -o l.png") == 0
    assert commande("resoudre l.png -o s.png") == 0
    noir = Image.open("l.png").convert("L").point([255] + [0] * 255)
    portes = {(0, 1), (2 * hauteur, 2 * largeur - 1)}
    rouges = cases_rouges(
        Image.open("s.png"), 24, *noir.getbbox()[:2], laby.nb_lignes, laby.nb_colonnes
    )
    assert rouges == portes.union(laby.plus_court_chemin())


@pytest.mark.parametrize(
    "texte, code, message",
    [
        (TEXTE.replace("D", "*").replace("A", "*"), 2, "aucune ouverture"),
        (TEXTE.replace("D", "*"), 2, "une seule ouverture"),
        (TEXTE.replace("\n*", "\n ", 1), 2, "3 ouvertures"),
        ("*D***\n* * *\n***A*", 1, "Aucun chemin"),
        ("   \n   \n   ", 2, "aucune ouverture"),
    ],
)
def test_une_image_sans_solution_le_dit(texte, code, message, capsys):
    ImageOps.expand(image_de(texte), 3, "white").save("l.png")
    assert commande("resoudre l.png -o s.png") == code
    assert message in capsys.readouterr().err and not Path("s.png").exists()


def test_deux_ouvertures_voisines_ne_sont_pas_prises_pour_une_fleche(capsys):
    image = image_de("*D* ***\n*     *\n*****A*").resize((70, 30), 0)
    ImageOps.expand(image, 20, "white").save("l.png")
    assert commande("resoudre l.png") == 2 and "3 ouvertures" in capsys.readouterr().err


def test_une_image_abimee_ou_enorme_est_refusee(capsys):
    agrandie(20).save("l.png")
    Path("l.png").write_bytes(Path("l.png").read_bytes()[:200])
    Image.new("1", (5001, 5000)).save("enorme.png")
    assert commande("resoudre l.png") == commande("resoudre enorme.png") == 2
    erreurs = capsys.readouterr().err
    assert "abîmé" in erreurs and "25 millions" in erreurs


def test_une_image_a_etages_se_resout_comme_son_texte(capsys):
    assert commande("generer 5 4 --graine 1 --etages 2 --lent --sens-uniques -o l.png") == 0
    assert commande("resoudre l.png") == commande("resoudre l.png -o s.png") == 0
    laby = composer(5, 4, 1, etages=2, lent=True, sens_uniques=True)
    assert capsys.readouterr().out == laby.texte(laby.plus_court_chemin())


def test_tout_labyrinthe_genere_a_une_solution():
    for graine in range(150):
        largeur = 2 + graine % 4
        hauteur = 1 + graine % 5
        etages = 1 + graine % 3
        boucles = graine % 2 if hauteur > 1 else 0
        options = dict(boucles=boucles, etages=etages, lent=True, sens_uniques=True)
        laby = composer(largeur, hauteur, graine, **options)
        assert laby.etage(laby.plus_court_chemin()[-1]) == etages - 1
        assert laby == composer(largeur, hauteur, graine, **options)
    assert all(set(laby.texte()) & set(symboles) for symboles in ("H", "23456789", "<>^v"))


@pytest.mark.skipif(not shutil.which("pdftoppm"), reason="il manque poppler-utils")
def test_la_fiche_a_ses_labyrinthes_puis_leur_corrige():
    assert commande("generer 10 10 --graine 7 --nombre 5 -o f.pdf") == 0
    lecture = lancer("pdftotext", "f.pdf", "-")
    pages = lecture.stdout.split("\f")[:-1]
    assert lecture.stderr == "" and ["Corrigé" in page for page in pages] == [0, 0, 1, 1]
    assert "Labyrinthe 5 (graine 11)" in pages[3]
    lancer("pdftoppm", "-r", 72, "-png", "f.pdf", "p")
    images = [Image.open(f"p-{n}.png") for n in (1, 3)]
    assert images[0].size == (596, 842)
    assert [ROUGE in {c for _, c in image.getcolors(10**6)} for image in images] == [False, True]


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="il manque poppler-utils")
def test_le_corrige_compte_toutes_les_cases_du_dessin():
    laby = Labyrinthe("*****\n*D9 *\n*2* *\n* 3A*\n*****")
    Path("f.pdf").write_bytes(fiche(lambda graine: laby, 7, 1))
    # L'entrée, D, 2, une case libre, 3, A et la sortie.
    assert "Labyrinthe 1 (graine 7, coût 10)" in lancer("pdftotext", "f.pdf", "-").stdout


def images_du_gif(nom):
    with Image.open(nom) as gif:
        for rang in range(gif.n_frames):
            gif.seek(rang)
            yield gif.convert("RGB"), gif.info["duration"]


def test_le_gif_finit_sur_l_image_du_png():
    programme('load("D_A\\n___")\ncolorier((1, 1), "#123456")\navancer()\navancer()\nfin()')
    assert commande("filmer eleve.py -o f.gif") == commande("filmer eleve.py -o f.png") == 0
    images = [image for image, _ in images_du_gif("f.gif")]
    assert len({image.tobytes() for image in images}) >= 7
    assert (0x12, 0x34, 0x56) in {couleur for _, couleur in images[-1].getcolors()}
    ecart = ImageChops.difference(images[-1], Image.open("f.png")).convert("L").histogram()
    assert sum(ecart[40:]) < 200


def test_un_long_parcours_est_accelere(monkeypatch):
    monkeypatch.setattr(film, "IMAGES_MAX", 20)
    programme("load(aleatoire(100, 100, graine=1))\n" + MAIN_DROITE)
    assert commande("filmer eleve.py -o f.gif") == 0
    assert len(list(images_du_gif("f.gif"))) == 21


def test_un_choc_est_filme_meme_sans_police(monkeypatch, capsys):
    monkeypatch.setattr(pillow, "POLICES", ())
    monkeypatch.setattr(pillow, "police", pillow.police.__wrapped__)
    programme('load("D_*\\n*_A")\nwhile True: avancer()')
    assert commande("filmer eleve.py -o f.png") == 0
    assert "ligne 3 du programme" in capsys.readouterr().err
    assert (0xEF, 0x44, 0x44) in {couleur for _, couleur in Image.open("f.png").getcolors(10**6)}
