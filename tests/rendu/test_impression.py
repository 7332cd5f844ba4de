"""« labyrinthe imprimer » : on relit les dessins, et l'on regarde les pages."""

import errno
import os
import re
import shutil
from pathlib import Path
from xml.etree import ElementTree

import networkx
import pytest
from aides import EXEMPLES, RACINE, ecrire, lancer, python_nu, texte_au_hasard
from dessins import Figure
from PIL import Image, ImageStat

from labyrinthe import Charte, ErreurLabyrinthe, Labyrinthe, aleatoire, grille_de
from labyrinthe_outils.commande import principal
from labyrinthe_outils.exercice.generation import composer
from labyrinthe_outils.rendu.feuille import MILLIMETRE
from labyrinthe_outils.rendu.impression.corriges import etat_de
from labyrinthe_outils.rendu.impression.imprimer import imprimer
from labyrinthe_outils.rendu.impression.pages import decouper
from labyrinthe_outils.rendu.impression.scene import GRIS_DES_MURS, SceneImprimee
from labyrinthe_outils.rendu.toiles.memoire import Forme, Texte, ToileEnMemoire, Trait, sommets

PETIT = "*****\n*D  *\n* * *\n*  A*\n*****\n"


def commande(ligne):
    return principal(["imprimer", *ligne.split()])


def salle(lignes, colonnes, etages=1):
    etage = "\n".join(["H" + "_" * (colonnes - 1)] * lignes)
    return Labyrinthe("\n===\n".join([etage] * etages).replace("__", "DA", 1))


def poppler(programme, *arguments):
    if not shutil.which(programme):
        pytest.skip(f"il manque {programme}")
    resultat = lancer(programme, *arguments)
    assert resultat.returncode == 0 and resultat.stderr == ""
    return resultat.stdout


def pages_de(fichier):
    return poppler("pdftotext", "-layout", fichier, "-").split("\f")[:-1]


def textes_du_svg(fichier):
    return [e.text for e in ElementTree.parse(fichier).iter("{http://www.w3.org/2000/svg}text")]


class Dessin:
    """Ce que la scène a dessiné, rangé par case."""

    def __init__(self, laby, corrige):
        grille = grille_de(laby)
        etat = etat_de(grille, corrige)
        self.scene = SceneImprimee(etat, range(grille.nb_etages), (900, 900), 1, 36)
        self.scene.poser(ToileEnMemoire(), 0, 0)
        self.centres = {case: self.scene.cadrage.centre(case) for case in cases_de(laby)}

    def case(self, x, y):
        for case, (milieu_x, milieu_y) in self.centres.items():
            if max(abs(x - milieu_x), abs(y - milieu_y)) < self.scene.cote / 2:
                return case
        return None

    def elements(self, genre):
        return [element for element in self.scene.dessin.pile() if isinstance(element, genre)]

    def textes(self, couleur, gras):
        choisis = [t for t in self.elements(Texte) if t.style[1:] == (couleur, gras)]
        return {self.case(t.x, t.y): t.texte for t in choisis}


def cases_de(laby):
    return [(i, j) for i in range(laby.nb_lignes) for j in range(laby.nb_colonnes)]


@pytest.mark.parametrize("graine", range(25))
def test_les_distances_sont_celles_de_networkx_et_les_couts_restent_lisibles(graine):
    laby = Labyrinthe(texte_au_hasard(graine))
    graphe = networkx.DiGraph()
    graphe.add_node(laby.depart)
    for case in cases_de(laby):
        graphe.add_weighted_edges_from((case, v, laby.cout(v)) for v in laby.voisins(case))
    attendues = networkx.single_source_dijkstra_path_length(graphe, laby.depart)
    dessin = Dessin(laby, "distances")
    assert dessin.textes(Charte.BLEU_NUIT, False) == {c: str(d) for c, d in attendues.items()}
    couts = {case: str(laby.cout(case)) for case in cases_de(laby) if laby.cout(case) > 1}
    assert dessin.textes(Charte.BRUN, True) == couts


@pytest.mark.parametrize("corrige", [None, "chemin"])
def test_seul_le_corrige_porte_le_chemin(corrige):
    laby = composer(4, 3, 4, boucles=2, etages=2, lent=True, sens_uniques=True)
    dessin = Dessin(laby, corrige)
    traits = [trait for trait in dessin.elements(Trait) if trait.couleur == Charte.BLEU]
    cases = {dessin.case(*sommets(trait.points)[0]) for trait in traits}
    assert cases == (set(laby.plus_court_chemin()) if corrige else set())
    assert dessin.textes(Charte.BLEU_NUIT, False) == {}


def test_chaque_ligne_et_chaque_colonne_a_son_numero_en_face():
    dessin = Dessin(composer(3, 2, 1, etages=2), None)
    numeros = [t for t in dessin.elements(Texte) if t.style.couleur == Charte.GRIS]
    lignes = {t.texte: t.y for t in numeros if t.ancre == "e"}
    colonnes = {(t.texte, t.x) for t in numeros if t.ancre == "center"}
    assert lignes == {str(i): y for (i, _), (_, y) in dessin.centres.items()}
    assert colonnes == {(str(j), x) for (_, j), (x, _) in dessin.centres.items()}


def test_sur_de_petites_cases_le_depart_et_l_arrivee_sont_entoures():
    for case_max, anneaux in ((10, 2), (36, 0)):
        scene = SceneImprimee(etat_de(grille_de(Labyrinthe(PETIT))), [0], (900, 900), 1, case_max)
        toile = ToileEnMemoire()
        scene.poser(toile, 0, 0)
        assert sum(isinstance(e, Forme) and not e.fond for e in toile.pile()) == anneaux


def test_le_png_a_des_murs_clairs_et_des_cases_blanches():
    imprimer([("petit", Labyrinthe(PETIT))], Path("petit.png"))
    image = Image.open("petit.png").convert("RGB")
    gris = Image.new("RGB", (1, 1), GRIS_DES_MURS).getpixel((0, 0))
    traits = image.convert("L").point(lambda niveau: 255 * (niveau < 50))
    gauche, haut, droite, bas = traits.getbbox()
    cote = (droite - gauche) / 5
    assert abs((bas - haut) / 5 - cote) < 1
    for i, ligne in enumerate(PETIT.splitlines()):
        for j, symbole in enumerate(ligne):
            pixel = image.getpixel((gauche + (j + 0.6) * cote, haut + (i + 0.6) * cote))
            assert pixel == (gris if symbole == "*" else (255, 255, 255))


def test_une_pleine_page_prend_peu_d_encre_et_garde_ses_marges():
    assert imprimer([("plein", aleatoire(14, 19, graine=1))], Path("plein.pdf")) == []
    poppler("pdftoppm", "-r", 150, "-gray", "-singlefile", "plein.pdf", "page")
    page = Image.open("page.pgm")
    assert 0.03 < 1 - ImageStat.Stat(page).mean[0] / 255 < 0.13  # les murs couvrent un tiers
    gauche, haut, droite, bas = page.point(lambda niveau: 255 - niveau).getbbox()
    assert min(gauche, haut, page.width - droite, page.height - bas) > 150 * 10 / 25.4


def test_le_corrige_est_sur_des_pages_a_part(capsys):
    ecrire("e\u0301te\u0301.txt", PETIT, "utf-16")
    assert commande("e\u0301te\u0301.txt 3x2 3x2 --graine 7 --corrige distances -o td.pdf") == 0
    assert capsys.readouterr().err == "Graine : 7\n"
    sujet, corrige = pages_de("td.pdf")
    assert "Nom :" in sujet and "nombre de pas" in sujet and "Plus court chemin" not in sujet
    assert "Corrigé" in corrige and "Plus court chemin de D à A : 4 pas." in corrige
    for page in (sujet, corrige):
        assert re.findall(r"été|graine \d+", page) == ["été", "graine 7", "graine 8"]


def test_une_taille_donne_le_labyrinthe_de_generer():
    options = "--graine 3 --methode prim --boucles 2 --lent --sens-uniques --etages 2"
    assert principal(f"generer 4 3 {options} -o tire.txt".split()) == 0
    assert commande("tire.txt -o lu.svg") == commande(f"4x3 {options} -o tire.svg") == 0
    lu, tire = (Path(nom).read_text("utf-8").split("viewBox")[1] for nom in ("lu.svg", "tire.svg"))
    assert lu == tire


@pytest.mark.parametrize("cote, etages, pages", [(3, 14, 2), (25, 3, 3)])
def test_tous_les_etages_sont_imprimes(cote, etages, pages):
    tour = [("tour", salle(cote, cote, etages))]
    assert imprimer(tour, Path("tour.pdf")) == imprimer(tour, Path("tour.svg")) == []
    titres = [f"Étage {etage}" for etage in range(etages)]
    assert len(pages_de("tour.pdf")) == pages
    assert re.findall(r"Étage \d+", "".join(pages_de("tour.pdf"))) == titres
    assert [texte for texte in textes_du_svg("tour.svg") if "Étage" in texte] == titres


@pytest.mark.parametrize("lignes, colonnes, paysage", [(39, 29, False), (25, 44, True)])
def test_les_tailles_annoncees_sont_les_plus_grandes_ou_l_on_ecrit(lignes, colonnes, paysage):
    def figure(*taille):
        return decouper("salle", grille_de(salle(*taille)))[0]

    def millimetres(*taille):
        return round(figure(*taille).cote() / MILLIMETRE, 1)

    assert figure(lignes, colonnes).paysage == paysage
    assert millimetres(lignes, colonnes) >= 6 and millimetres(lignes - 2, colonnes, 2) >= 6
    assert millimetres(lignes + 1, colonnes) < 6 and millimetres(lignes, colonnes + 1) < 6


def test_un_grand_labyrinthe_passe_en_paysage_et_avertit(capsys):
    shutil.copy(EXEMPLES / "laby_exemple.txt", ".")
    assert commande("laby_exemple.txt -o grand.pdf") == 0
    message = capsys.readouterr().err
    assert "« laby_exemple » a des cases de 3,0 mm" in message
    assert "39 lignes sur 29 colonnes (14x19 cellules), ou 25 sur 44 (21x12)" in message
    assert "841.89 x 595.28" in poppler("pdfinfo", "grand.pdf")


@pytest.mark.parametrize("etages", [1, 2])
def test_les_tailles_conseillees_conviennent_et_l_avis_n_est_donne_qu_une_fois(etages, capsys):
    assert commande(f"15x20 15x20 --etages {etages} --graine 1 -o grand.pdf") == 0
    avis = capsys.readouterr().err
    assert avis.count("Attention") == 1 and "2 labyrinthes, dont « Labyrinthe 1" in avis
    portrait, paysage = re.findall(r"\d+x\d+", avis)
    assert commande(f"{portrait} {paysage} --etages {etages} --graine 1 -o bon.pdf") == 0
    assert capsys.readouterr().err == "Graine : 1\n"


def test_quatre_tirages_sont_numerotes_et_ranges_pour_une_diapositive():
    assert commande("6x4 6x4 6x4 6x4 --graine 5 --methode prim --boucles 3 -o f.svg") == 0
    textes = ElementTree.parse("f.svg").iter("{http://www.w3.org/2000/svg}text")
    titres = [texte for texte in textes if texte.text.startswith("Labyrinthe")]
    assert titres[1].text == "Labyrinthe 2 (graine 6, prim, 3 boucles)"
    assert [len({titre.get(axe) for titre in titres}) for axe in "xy"] == [2, 2]


def test_une_image_n_est_pas_jugee_comme_une_page_a4():
    long = [("long", salle(3, 250))]
    with pytest.raises(ErreurLabyrinthe, match="illisible"):
        imprimer(long, Path("long.pdf"))
    assert imprimer(long, Path("long.svg")) == [] and "245" in textes_du_svg("long.svg")
    assert imprimer([("clos", Labyrinthe("D_*A"))], Path("clos.svg")) != []


def test_une_image_s_imprime_comme_son_texte():
    ecrire("laby.txt", "*******\n*D3> A*\n*******\n")  # le chemin peint passe sur ces symboles
    assert principal("resoudre laby.txt -o laby.png".split()) == 0
    assert commande("laby.txt -o texte.pdf") == 0 and commande("laby.png -o image.pdf") == 0
    assert Path("image.pdf").read_bytes() == Path("texte.pdf").read_bytes()


def test_une_image_venue_d_ailleurs_recoit_les_avis_de_resoudre(capsys):
    Figure("*D*****\n*     *\n* *** *\n*   * *\n*****A*", 2, 30).image.save("photo.png")
    assert principal(["resoudre", "photo.png"]) == 0
    avis = capsys.readouterr().err
    assert avis.startswith("Attention : photo.png : le départ est l'ouverture en haut à gauche")
    assert commande("photo.png -o photo.pdf") == 0
    assert capsys.readouterr().err == avis


@pytest.mark.parametrize(
    ("numero", "cause"),
    [(errno.EACCES, "l'accès est refusé"), (errno.ENOENT, "il est introuvable")],
)
def test_un_dossier_inaccessible_est_explique_en_francais(numero, cause, monkeypatch, capsys):
    def refuser(dossier):
        raise OSError(numero, os.strerror(numero), str(dossier))

    os.mkdir("td")
    with monkeypatch.context() as panne:
        panne.setattr(Path, "iterdir", refuser)
        assert commande("td -o f.pdf") == 2
    assert capsys.readouterr().err == f"Erreur : impossible d'accéder à td ({cause}).\n"


def test_un_labyrinthe_sans_chemin_s_imprime_et_le_dit():
    remarques = imprimer([("clos", Labyrinthe("D_*A"))], Path("clos.pdf"), "chemin")
    assert remarques == ["aucun chemin ne mène de D à A dans clos."]
    sujet, corrige = pages_de("clos.pdf")
    assert "Aucun chemin" in corrige and "Aucun chemin" not in sujet


def test_un_dossier_est_imprime_dans_l_ordre_et_avec_ses_symboles():
    for nom in ("l10.txt", "l2.TXT", "A&b.txt"):
        ecrire(f"td/{nom}", PETIT.replace("*", "1").replace(" ", "0"))
    ecrire("td/._l2.txt", "\0\5")
    assert commande("td --mur 1 --libre 0 -o td.svg") == 0
    assert [texte for texte in textes_du_svg("td.svg") if len(texte) > 1] == ["A&b", "l2", "l10"]


@pytest.mark.parametrize("extension", ["pdf", "svg", "png"])
def test_un_nom_etrange_ne_casse_rien(extension):
    noms = ["<迷路> (\\ \udce9", "très long " * 30]
    sortie = Path(f"noms.{extension}")
    imprimer([(nom, Labyrinthe("D______A")) for nom in noms], sortie)
    if extension == "png":
        with Image.open(sortie) as image:
            assert image.width < 1000
    else:
        texte = pages_de(sortie)[0] if extension == "pdf" else "".join(textes_du_svg(sortie))
        assert "> (\\ ?" in texte and "…" in texte


def test_le_pdf_nomme_les_lettres_qu_il_ne_sait_pas_ecrire():
    noms = ["Cœur à 5 €", "Erdős π"]
    (remarque,) = imprimer([(nom, Labyrinthe(PETIT)) for nom in noms], Path("noms.pdf"))
    assert "n'a pas « ő » ou « π » : le titre « Erdős π » y devient « Erdos ? »" in remarque
    assert "Cœur à 5 €" in pages_de("noms.pdf")[0] and "Erdos ?" in pages_de("noms.pdf")[0]


def test_seul_le_png_demande_pillow():
    script = (
        "from labyrinthe_outils.commande import principal\n"
        "for nom in 'l.pdf', 'l.svg', 'l.png':\n"
        "    print(principal(['imprimer', '3x2', '--corrige', 'chemin', '-o', nom]))"
    )
    resultat = python_nu("-c", script, env=dict(os.environ, PYTHONPATH=str(RACINE)))
    assert resultat.stdout.split() == ["0", "0", "2"] and "Pillow" in resultat.stderr
    assert sorted(os.listdir()) == ["l.pdf", "l.svg"]


@pytest.mark.parametrize(
    "ligne, message",
    [
        ("petit.txt -o f.doc", ".pdf, .png ou .svg"),
        ("petit.txt -o ancien.pdf", "--force"),
        ("petit.txt -o absent/f.pdf", "n'existe pas"),
        ("petit.txt peti.txt -o f.pdf", '"petit.txt"'),
        ("petit.txt deux.txt -o f.pdf", "deux.txt contient deux départs"),
        ("petit.txt --lent -o f.pdf", "--lent ne s'applique pas à un fichier"),
        ("photo.png -o f.pdf", "photo.png"),
        ("vide -o f.pdf", "aucun fichier .txt"),
        ("0x4 -o f.pdf", "la largeur doit"),
        ("100x100 -o f.pdf", "201 lignes sur 201 colonnes, serait illisible"),
        ("50x50 --graine 1 --corrige distances -o f.pdf", "seraient illisibles"),
        ("40x40 --etages 9 -o f.png", "25 millions de pixels.\nÉcrivez un .pdf"),
        ("100x100 -o f.svg", "25 millions de pixels.\nPrenez un labyrinthe plus petit"),
    ],
)
def test_un_refus_est_clair_et_ne_laisse_rien(ligne, message, capsys):
    ecrire("petit.txt", PETIT)
    ecrire("deux.txt", "D_D_A")
    ecrire("ancien.pdf", "à garder")
    ecrire("photo.png", "")
    os.mkdir("vide")
    avant = sorted(os.listdir())
    assert commande(ligne) == 2 and message in capsys.readouterr().err
    assert sorted(os.listdir()) == avant and Path("ancien.pdf").read_text("utf-8") == "à garder"


def test_la_fonction_refuse_une_liste_vide_et_un_corrige_inconnu():
    with pytest.raises(ErreurLabyrinthe, match="aucun labyrinthe"):
        imprimer([], Path("f.pdf"))
    with pytest.raises(ErreurLabyrinthe, match="Choisissez chemin ou distances"):
        imprimer([("petit", Labyrinthe(PETIT))], Path("f.pdf"), "ordre")
