"""Toutes les toiles tiennent le même contrat : on le vérifie sur ce qu'elles montrent."""

import io
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest
from aides import RACINE, lancer, python_nu
from ecran import attendre
from PIL import Image, ImageChops, ImageGrab

from labyrinthe import Style, ToileTk, creer_racine
from labyrinthe_outils.rendu.toiles import pdf
from labyrinthe_outils.rendu.toiles.memoire import (
    Forme,
    ImagePosee,
    Texte,
    ToileEnMemoire,
    Trait,
    Zone,
)
from labyrinthe_outils.rendu.toiles.pillow import ToilePillow
from labyrinthe_outils.rendu.toiles.svg import ToileSvg

LARGEUR = 240
HAUTEUR = 120
BLANC = "#ffffff"
ROUGE = "#ff0000"
VERT = "#00ff00"
BLEU = "#0000ff"
NOIR = "#000000"
TEXTE_PIEGE = '<b>&amp; "é") Tj \\ ]]>'


def exiger(programme):
    if not shutil.which(programme):
        pytest.skip(f"il manque {programme}")


def photo_de_la_memoire(toile):
    """Repeint la pile telle quelle, chaque élément par-dessus les précédents."""
    photo = Image.new("RGB", (LARGEUR, HAUTEUR), BLANC)
    for element in toile.pile():
        calque = ToilePillow(LARGEUR, HAUTEUR, BLANC)
        calque.image(0, 0, LARGEUR, HAUTEUR, photo.tobytes())
        calque.ajouter(element)
        photo = calque.rendre()
    return photo


def photo_du_pdf(page):
    exiger("pdftoppm")
    Path("page.pdf").write_bytes(pdf.relier([page]))
    rendu = lancer("pdftoppm", "-r", 72, "-png", "-singlefile", "page.pdf", "page")
    assert rendu.stderr == ""
    return lire("page.png")


def photo_du_svg(toile):
    exiger("rsvg-convert")
    Path("dessin.svg").write_text(toile.rendre("un essai"), encoding="utf-8")
    rendu = lancer("rsvg-convert", "dessin.svg", "-o", "dessin.png")
    assert rendu.returncode == 0, rendu.stderr
    return lire("dessin.png")


def lire(nom):
    image = Image.open(io.BytesIO(Path(nom).read_bytes()))
    return image.convert("RGB").crop((0, 0, LARGEUR, HAUTEUR))


def photo_de_l_ecran(toile):
    canevas = toile.canevas
    canevas.update()
    canevas.winfo_pointerxy()  # quand l'écran répond, il a fini de dessiner
    zone = Zone(0, 0, LARGEUR, HAUTEUR).decalee(canevas.winfo_rootx(), canevas.winfo_rooty())
    return ImageGrab.grab(zone, xdisplay=canevas.winfo_screen())


@pytest.fixture
def toile_tk(ecran):
    racine = creer_racine()
    toile = ToileTk(racine, BLANC)
    toile.canevas.configure(width=LARGEUR, height=HAUTEUR)
    toile.canevas.pack()
    expositions = []
    toile.canevas.bind("<Expose>", expositions.append)
    attendre(lambda: racine.update() or (expositions and encre(toile) is None))
    yield toile
    racine.destroy()


@pytest.fixture(
    params=["memoire", "pillow", "pdf", "svg", pytest.param("tk", marks=pytest.mark.fenetre)]
)
def toile(request):
    if request.param == "tk":
        return request.getfixturevalue("toile_tk")
    if request.param == "pillow":
        return ToilePillow(LARGEUR, HAUTEUR, BLANC)
    if request.param == "pdf":
        return pdf.Page()
    if request.param == "svg":
        return ToileSvg(LARGEUR, HAUTEUR, BLANC)
    return ToileEnMemoire()


def photographier(toile):
    if isinstance(toile, ToileTk):
        return photo_de_l_ecran(toile)
    if isinstance(toile, ToilePillow):
        return toile.rendre().copy()
    if isinstance(toile, pdf.Page):
        return photo_du_pdf(toile)
    if isinstance(toile, ToileSvg):
        return photo_du_svg(toile)
    return photo_de_la_memoire(toile)


def couleurs(toile, *points):
    photo = photographier(toile)
    return ["#" + bytes(photo.getpixel(point)).hex() for point in points]


def encre(toile):
    """La zone où la toile n'est pas blanche, s'il y en a une."""
    boite = ImageChops.invert(photographier(toile)).getbbox()
    return Zone(*boite) if boite else None


def carre(x, y, cote):
    return (x, y, x + cote, y, x + cote, y + cote, x, y + cote)


def pixels(couleur, nombre):
    return bytes.fromhex(couleur[1:]) * nombre


def poser_une_image(toile, x, y, cote, couleur):
    return toile.image(x, y, cote, cote, pixels(couleur, cote * cote))


def test_un_trait_a_son_epaisseur_et_des_bouts_ronds(toile):
    toile.trait((30, 30, 90, 30, 90, 90), ROUGE, 20)
    assert couleurs(toile, (60, 37), (90, 60), (23, 30)) == [ROUGE] * 3
    assert couleurs(toile, (60, 43), (70, 50), (20, 20)) == [BLANC] * 3


def test_une_forme_a_un_fond_un_bord_ou_les_deux(toile):
    toile.forme(carre(10, 10, 40), ROUGE)
    toile.forme(carre(70, 10, 40), "", BLEU, 6)
    toile.forme(carre(130, 10, 40), VERT, BLEU, 6)
    assert couleurs(toile, (30, 30), (90, 30), (150, 30)) == [ROUGE, BLANC, VERT]
    assert couleurs(toile, (8, 30), (68, 30), (128, 30)) == [BLANC, BLEU, BLEU]


def test_une_image_garde_ses_pixels_a_leur_place(toile):
    haut = (pixels(ROUGE, 20) + pixels(BLANC, 10)) * 10
    bas = (pixels(VERT, 10) + pixels(BLEU, 20)) * 10
    toile.image(50, 40, 30, 20, haut + bas)
    assert couleurs(toile, (65, 45), (75, 45), (55, 55), (65, 55)) == [ROUGE, BLANC, VERT, BLEU]
    assert encre(toile) == Zone(50, 40, 80, 60)


def test_le_dernier_venu_est_dessus_sauf_une_image(toile):
    toile.forme(carre(20, 20, 40), ROUGE)
    toile.trait((50, 10, 50, 70), VERT, 8)
    poser_une_image(toile, 0, 0, 100, BLEU)
    assert couleurs(toile, (30, 40), (50, 40), (80, 40)) == [ROUGE, VERT, BLEU]


def test_effacer_decouvre_ce_qui_etait_dessous(toile):
    image = poser_une_image(toile, 0, 0, 100, BLEU)
    toile.forme(carre(20, 20, 40), ROUGE)
    dessus = toile.forme(carre(40, 20, 40), VERT, NOIR, 4)
    assert couleurs(toile, (50, 40), (70, 40), (80, 40)) == [VERT, VERT, NOIR]
    toile.effacer([dessus])
    assert couleurs(toile, (50, 40), (70, 40), (80, 40)) == [ROUGE, BLEU, BLEU]
    toile.effacer([image, dessus])
    toile.effacer([])
    assert couleurs(toile, (50, 40), (70, 40)) == [ROUGE, BLANC]
    toile.texte(150, 60, "Texte", Style(20))
    toile.effacer()
    assert encre(toile) is None


def test_une_retouche_se_repere_sur_l_image(toile):
    image = poser_une_image(toile, 100, 20, 60, BLEU)
    toile.trait((100, 25, 160, 25), NOIR, 4)
    assert couleurs(toile, (115, 35)) == [BLEU]
    toile.retoucher(image, (10, 0, 20, 20), ROUGE)
    toile.retoucher(image, (50, 50, 60, 60), VERT)
    assert couleurs(toile, (115, 35), (125, 35), (115, 45), (115, 25)) == [ROUGE, BLEU, BLEU, NOIR]
    assert couleurs(toile, (155, 75), (165, 75), (105, 76)) == [VERT, BLANC, BLEU]


@pytest.mark.parametrize("ancre, part_a_gauche", [("w", 0), ("center", 0.5), ("e", 1)])
def test_un_texte_se_place_selon_son_ancre_et_sa_mesure(toile, ancre, part_a_gauche):
    style = Style(30, NOIR)
    toile.texte(120, 60, "2048", style, ancre)
    zone = encre(toile)
    assert zone.gauche + part_a_gauche * zone.largeur == pytest.approx(120, abs=4)
    assert (zone.haut + zone.bas) / 2 == pytest.approx(60, abs=2)
    assert toile.mesurer("2048", style) == pytest.approx(zone.largeur, rel=0.15)


def test_un_texte_reste_du_texte(toile):
    """Pris pour des balises ou des ordres, il disparaîtrait, ou emporterait la suite."""
    style = Style(14, NOIR)
    toile.texte(10, 20, TEXTE_PIEGE, style, "w")
    assert encre(toile).largeur > 0.7 * toile.mesurer(TEXTE_PIEGE, style)
    toile.forme(carre(20, 60, 40), ROUGE)
    assert couleurs(toile, (40, 80)) == [ROUGE]


def test_la_memoire_garde_des_copies_nommees():
    toile = ToileEnMemoire()
    points = [0, 0, 5, 5]
    toile.trait(points, ROUGE, 2)
    points.clear()
    toile.forme(carre(0, 0, 1), VERT)
    toile.texte(1, 2, TEXTE_PIEGE, Style(9))
    poser_une_image(toile, 3, 4, 1, BLEU)
    assert toile.pile() == [
        ImagePosee(Zone(3, 4, 4, 5), pixels(BLEU, 1)),
        Trait((0, 0, 5, 5), ROUGE, 2),
        Forme(carre(0, 0, 1), VERT, "", 0),
        Texte(1, 2, TEXTE_PIEGE, Style(9), "center"),
    ]


def test_en_memoire_une_retouche_qui_deborde_est_rognee():
    toile = ToileEnMemoire()
    image = poser_une_image(toile, 3, 4, 2, BLEU)
    toile.retoucher(image, (1, -5, 9, 1), ROUGE)
    toile.retoucher(image, (2, 0, 9, 9), VERT)
    assert toile.elements[image].pixels == pixels(BLEU, 1) + pixels(ROUGE, 1) + pixels(BLEU, 2)


def test_une_page_place_un_dessin_a_l_echelle():
    dessin = ToileEnMemoire()
    poser_une_image(dessin, 10, 10, 10, BLEU)
    page = pdf.Page()
    page.placer(dessin, 100, 20, 3)
    assert encre(page) == Zone(130, 50, 160, 80)
    page.forme(carre(10, 10, 10), ROUGE)
    assert couleurs(page, (15, 15)) == [ROUGE]
    page.effacer()
    assert encre(page) is None


def test_le_texte_d_un_pdf_se_relit():
    exiger("pdftotext")
    page = pdf.Page()
    page.texte(10, 20, TEXTE_PIEGE, Style(14), "w")
    Path("page.pdf").write_bytes(pdf.relier([page]))
    assert lancer("pdftotext", "page.pdf", "-").stdout.strip() == TEXTE_PIEGE


def test_le_texte_et_la_description_d_un_svg_se_relisent():
    toile = ToileSvg(LARGEUR, HAUTEUR, BLANC)
    toile.texte(10, 20, TEXTE_PIEGE + "\0\udc80", Style(14))
    svg = ElementTree.fromstring(toile.rendre(TEXTE_PIEGE))
    assert "".join(svg.itertext()) == TEXTE_PIEGE + "??"
    assert svg.get("aria-label") == TEXTE_PIEGE
    assert (svg.get("role"), svg.get("viewBox")) == ("img", "0 0 240 120")


def test_un_svg_est_court():
    toile = ToileSvg(LARGEUR, HAUTEUR, BLANC)
    toile.image(0, 0, 200, 100, (pixels(BLEU, 150) + pixels(BLANC, 50)) * 100)
    toile.trait((1 / 3, 2.5, 100.0, 7), ROUGE, 1)
    svg = toile.rendre("")
    assert svg.count("<path fill") == 1 and 'd="M0 0H150V100H0z"' in svg
    assert "M0.33,2.5 100,7h0" in svg


def test_le_svg_et_le_pdf_se_passent_de_pillow():
    resultat = python_nu("-c", "from labyrinthe_outils.rendu.toiles import pdf, svg", cwd=RACINE)
    assert (resultat.returncode, resultat.stderr) == (0, "")
