"""L'éditeur de labyrinthes, sans sa fenêtre."""

import errno
import os
import random
from collections import Counter
from pathlib import Path

import pytest
from aides import EXEMPLES, ecrire, texte_au_hasard
from PIL import Image

from labyrinthe import ErreurLabyrinthe, Labyrinthe, aleatoire
from labyrinthe_outils.commande import principal
from labyrinthe_outils.commun.fichiers import ecrire_ensemble
from labyrinthe_outils.commun.porte import Charte
from labyrinthe_outils.commun.suggestions import Refus, en_mots
from labyrinthe_outils.editeur import a_part
from labyrinthe_outils.editeur.bilan import dresser_le_bilan
from labyrinthe_outils.editeur.dessin import Dessin, segment
from labyrinthe_outils.editeur.document import Document, en_txt
from labyrinthe_outils.editeur.jeu import ecrire_l_appel
from labyrinthe_outils.editeur.plan import Plan
from labyrinthe_outils.editeur.scene import SceneDuPlan
from labyrinthe_outils.rendu.toiles.memoire import ImagePosee, Texte
from labyrinthe_outils.rendu.toiles.svg import ToileSvg

COULOIR = "*****\n*D A*\n*****\n"
SYMBOLES = "* DAH29<^v>"


def plan_de(texte):
    """Une barre sépare les lignes, une double barre les étages."""
    return Plan.des_etages([etage.split("|") for etage in texte.split("||")])


def glisser(dessin, symbole, premiere, *suivantes, a_la_regle=False):
    dessin.appuyer(premiere, symbole, a_la_regle)
    for case in suivantes:
        dessin.glisser(case)
    dessin.relacher()
    return dessin.plan


def gribouiller(dessin, hasard):
    plan = dessin.plan
    cases = [(hasard.randrange(len(plan.lignes)), hasard.randrange(plan.largeur)) for _ in "ab"]
    return glisser(dessin, hasard.choice(SYMBOLES), *cases)


def plan_au_hasard(graine):
    return Plan.du_labyrinthe(Labyrinthe(texte_au_hasard(graine)))


# Les gestes


def test_un_segment_est_droit_et_sans_trou():
    for hauteur in range(-7, 8):
        for largeur in range(-7, 8):
            cases = segment((0, 0), (hauteur, largeur))
            assert (cases[0], cases[-1]) == ((0, 0), (hauteur, largeur))
            assert len(cases) == abs(hauteur) + abs(largeur) + 1
            assert all(abs(a - c) + abs(b - d) == 1 for (a, b), (c, d) in zip(cases, cases[1:]))
            ecart = max(abs(ligne * largeur - colonne * hauteur) for ligne, colonne in cases)
            assert 2 * ecart <= abs(hauteur) + abs(largeur)


def test_un_geste_reste_dans_son_etage():
    dessin = Dessin(plan_de("   |   ||   |   "))
    assert glisser(dessin, "*", (0, 1), (9, 1), (9, -5)) == plan_de(" * | * ||   |   ")
    assert glisser(dessin, "5", (3, 1), (3, -9), (-9, -9)) == plan_de(" * | * ||   |55 ")


def test_a_la_regle_seule_compte_la_fin_du_geste():
    dessin = Dessin(plan_de("    |    |    "))
    assert glisser(dessin, "*", (0, 0), (2, 0), (1, 3), a_la_regle=True) == plan_de(
        "****|    |    "
    )


def test_le_depart_se_deplace_et_les_arrivees_s_ajoutent():
    dessin = Dessin(plan_de("D** A"))
    assert glisser(dessin, "D", (0, 1), (0, 2), (0, 3), (0, 9)) == plan_de(" **DA")
    assert glisser(dessin, "A", (0, 1), (0, 0)) == plan_de("A**DA")


@pytest.mark.parametrize(
    "avant, ligne, apres",
    [
        (" ||*|| ", 0, "H||H|| "),
        (" || || ", 2, " ||H||H"),
        ("H|| || ", 1, "H||H|| "),
        (" || ||A", 1, "H||H||A"),
        (" ||D", 0, "H||D"),
    ],
)
def test_un_ascenseur_recoit_son_autre_bout(avant, ligne, apres):
    assert plan_de(avant).poser((ligne, 0), "H") == plan_de(apres)


@pytest.mark.parametrize(
    "avant, taille, apres",
    [
        ("****|D *A|****", (4, 6), "******|D *  A|*    *|******"),
        ("*****|*D A*|* 5 *|*****", (3, 4), "****|*D *|****"),
        ("D | A", (3, 3), "D  | A |   "),
        ("D A", (3, 3), "D A|   |   "),
        ("***|*D*|***||***|*A*|***", (3, 4), "****|*D *|****||****|*A *|****"),
    ],
)
def test_redimensionner(avant, taille, apres):
    assert plan_de(avant).redimensionner(*taille) == plan_de(apres)


def test_un_nouvel_etage_dessert_les_ascenseurs_qui_l_attendaient():
    assert plan_de("HH ").ajouter_un_etage() == plan_de("HH ||HH*")
    assert plan_de("H H||HH ").ajouter_un_etage() == plan_de("H H||HH ||*H*")


def test_les_etages():
    plan = plan_de("***|DA |***").ajouter_un_etage()
    assert plan == plan_de("***|DA |***||***|* *|***")
    assert plan.retirer_l_etage(0) == plan_de("***|* *|***")


@pytest.mark.parametrize("graine", range(10))
def test_tout_s_annule_et_se_retablit(graine):
    hasard = random.Random(graine)
    dessin = Dessin(plan_au_hasard(graine))
    etapes = [dessin.plan]
    for rang in range(30):
        if rang % 7 == 6:
            taille = hasard.randint(1, 8), hasard.randint(1, 8)
            dessin.remplacer(dessin.plan.redimensionner(*taille).ajouter_un_etage())
            assert dessin.plan.dimensions[1:] == taille
        else:
            gribouiller(dessin, hasard)
        assert len(list(dessin.plan.chercher("D"))) <= 1
        if dessin.plan != etapes[-1]:
            etapes.append(dessin.plan)
    for attendu in [*etapes[-2::-1], etapes[0]]:
        dessin.annuler()
        assert dessin.plan == attendu
    for attendu in [*etapes[1:], etapes[-1]]:
        dessin.retablir()
        assert dessin.plan == attendu


def test_seule_une_vraie_retouche_empeche_de_retablir():
    dessin = Dessin(plan_de("*  "))
    glisser(dessin, "*", (0, 1))
    dessin.annuler()
    glisser(dessin, "*", (0, 0))
    assert dessin.avenir == [plan_de("** ")]
    glisser(dessin, "*", (0, 2))
    assert dessin.avenir == []


# Le bilan


@pytest.mark.parametrize(
    "plan, phrase, remarque",
    [
        ("   ", "Placez le départ D et une arrivée A", ""),
        ("  A", "Placez le départ D", ""),
        ("D H", "Placez une arrivée A", "Un ascenseur relie deux étages"),
        ("D<A", "Aucun chemin de D à A", ""),
        ("D A", "Plus court chemin : 2 pas", ""),
        ("D9A| 2 ", "Meilleur chemin : 4 pas, coût 5", ""),
        ("DH||AH", "Plus court chemin : 3 pas", ""),
        ("DH||A ", "Aucun chemin de D à A", "L'ascenseur (0, 1) ne mène nulle part"),
    ],
)
def test_le_bilan(plan, phrase, remarque):
    bilan = dresser_le_bilan(plan_de(plan))
    assert (bilan.phrase, bilan.remarque.partition(" :")[0]) == (phrase, remarque)
    assert bool(bilan.chemin) == ("pas" in phrase)


# La scène


def scene_de(plan, place=(300, 200), **options):
    return SceneDuPlan(ToileSvg(*place, Charte.PAPIER), plan, place, **options)


def contenu(scene):
    elements = scene.toile.elements.values()
    return Counter(bytes(e.pixels) if isinstance(e, ImagePosee) else e for e in elements)


@pytest.mark.parametrize("place", [(300, 200), (70, 50)])
@pytest.mark.parametrize("graine", range(6))
def test_une_scene_retouchee_est_comme_une_neuve(graine, place):
    hasard = random.Random(graine)
    dessin = Dessin(plan_au_hasard(graine))
    scene = scene_de(dessin.plan, place)
    for _ in range(15):
        plan = gribouiller(dessin, hasard)
        scene.suivre(plan, plan.differences(scene.plan))
        assert contenu(scene) == contenu(scene_de(plan, place))


def test_le_depart_prete_ne_se_voit_pas():
    textes = {e.texte for e in contenu(scene_de(plan_de("5 A"))) if isinstance(e, Texte)}
    assert textes == {"0", "1", "2", "5", "A"}


@pytest.mark.parametrize("proche", [False, True])
def test_la_souris_vise_la_case_qu_elle_voit(proche):
    scene = scene_de(Plan.vierge(21, 31).ajouter_un_etage(), proche=proche, foyer=(30, 20))
    centres = {(n, c): scene.cadrage.centre((n, c)) for n in range(42) for c in range(31)}
    assert centres[30, 20] and scene.case_en(0, 0) is None
    assert all(scene.case_en(*centre) == case for case, centre in centres.items() if centre)


def test_le_chemin_s_interrompt_aux_ascenseurs():
    plan = plan_de("D  |**H||***|A H")
    scene = scene_de(plan)
    traits = list(scene.traits_du_chemin(dresser_le_bilan(plan).chemin))
    attendus = [(0, 0), (0, 2), (1, 2)], [(3, 2), (3, 0)]
    assert traits == [sum(map(scene.cadrage.centre, cases), ()) for cases in attendus]


def test_un_long_chemin_est_fait_de_traits_qui_se_suivent():
    plan = plan_de("D" + " " * 99 + "A")
    scene = scene_de(plan)
    traits = list(scene.traits_du_chemin(dresser_le_bilan(plan).chemin))
    assert len(traits) > 1 and traits[-1][-2:] == scene.cadrage.centre((0, 100))
    assert all(un[-2:] == suivant[:2] for un, suivant in zip(traits, traits[1:]))


# Les fichiers


def ouvrir(texte, codage="utf-8", **symboles):
    return Document.lire(ecrire("laby.txt", texte, codage), symboles)


@pytest.mark.parametrize("graine", range(40))
def test_tout_dessin_se_relit_case_pour_case(graine):
    plan = plan_au_hasard(graine)
    Document().enregistrer(plan, Path("laby.txt"))
    relu = Document.lire(Path("laby.txt"), {})
    assert (relu.plan, relu.chemin, relu.avis) == (plan, Path("laby.txt"), "")


@pytest.mark.parametrize("codage", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("fin", ["\n", "\r\n"])
def test_ouvrir_puis_enregistrer_ne_perd_rien(codage, fin):
    texte = f"Le défi de Noël\n\n{COULOIR}\nÀ rendre lundi".replace("\n", fin)
    document = ouvrir(texte, codage)
    document.enregistrer(document.plan, document.chemin)
    assert document.chemin.read_bytes() == texte.encode(codage)
    document.enregistrer(document.plan.peindre([(1, 2)], "7"), document.chemin)
    assert document.chemin.read_bytes().decode() == texte.replace("D A", "D7A") + fin
    assert not document.a_change_ailleurs()


@pytest.mark.parametrize("nom", ["laby_exemple.txt", "immeuble.txt", "marais.txt", "mon_laby.txt"])
def test_un_exemple_s_ouvre_en_copie_et_sa_copie_s_enregistre_sur_place(nom):
    document = Document.lire(EXEMPLES / nom, {})
    assert document.chemin is None and document.propose.parent == Path()
    document.enregistrer(document.plan, document.propose)
    assert Document.lire(document.propose, {}).chemin == document.propose


@pytest.mark.parametrize(
    "texte, symboles",
    [
        (COULOIR.replace("*", "#"), {}),
        (COULOIR.replace(" ", "."), {}),
        ("3x5\n" + COULOIR, {}),
        ("*;*;*;*;*\n*;D;;A;*\n*;*;*;*;*\n", {}),
        ("11111\n1D0A1\n11111\n", {"mur": "1", "libre": "0"}),
    ],
)
def test_un_fichier_ecrit_autrement_n_est_pas_remplace(texte, symboles):
    document = ouvrir(texte, **symboles)
    assert document.chemin is None and "copie" in document.avis
    document.enregistrer(document.plan, document.propose)
    assert Path("laby_modifie.txt").read_text() == COULOIR
    assert Path("laby.txt").read_text() == texte


@pytest.mark.parametrize(
    "texte, legende",
    [
        ("11111\n1D0A1\n11111\n", ["murs : « 1 »", "couloirs : « 0 »"]),
        ("*****\n*E S*\n*****\n", ["départ : « E »", "arrivée : « S »"]),
        ("#####\n#   #\n#####\n", ["départ : la case (1, 1)", "arrivée : la case (1, 3)"]),
    ],
)
def test_un_refus_donne_de_quoi_ouvrir_le_fichier(texte, legende):
    chemin = ecrire("l'été (2).txt", texte)
    with pytest.raises(ErreurLabyrinthe) as erreur:
        Document.lire(chemin, {})
    refus = Refus.du_fichier(chemin, erreur.value)
    assert en_mots(refus.suggestions[0][1]) == " ; ".join(legende)
    assert "load(" not in refus.message and str(Path.cwd()) not in refus.message
    dans_un_kit = a_part.document_malgre_tout(chemin)
    assert (dans_un_kit.plan, dans_un_kit.chemin) == (plan_de("*****|*D A*|*****"), None)
    assert legende[0] in dans_un_kit.avis


@pytest.mark.parametrize("nom", ["laby_exemple.txt", "immeuble.txt", "marais.txt"])
def test_notre_image_s_ouvre_et_n_est_pas_remplacee(nom):
    assert principal(["resoudre", str(EXEMPLES / nom), "-o", "laby.png"]) == 0
    document = Document.lire(Path("laby.png"), {})
    assert document.plan == Document.lire(EXEMPLES / nom, {}).plan
    assert (document.chemin, document.propose) == (None, Path("laby_grille.txt"))


def test_une_image_venue_d_ailleurs_donne_une_grille():
    tirage = Plan.du_labyrinthe(aleatoire(8, 6, graine=1))
    ouvert = tirage.peindre([(1, 1), (11, 15)], " ").poser((1, 0), "D").poser((11, 16), "A")
    colonnes, lignes = (
        [rang for rang in range(cases) for _ in range(20 if rang % 2 else 2)]  # des murs fins
        for cases in (17, 13)
    )
    niveaux = bytes(0 if ouvert.symbole((n, c)) == "*" else 255 for n in lignes for c in colonnes)
    Image.frombytes("L", (len(colonnes), len(lignes)), niveaux).save("laby.png")
    assert Document.lire(Path("laby.png"), {}).plan == ouvert


@pytest.mark.parametrize("droits", [0o660, 0o600])
def test_un_fichier_remplace_garde_ses_droits(droits):
    document = ouvrir(COULOIR)
    document.chemin.chmod(droits)
    avant = document.chemin.stat().st_mode
    document.enregistrer(plan_de("D A"), document.chemin)
    assert document.chemin.stat().st_mode == avant
    ecrire_ensemble({document.chemin: b"D A"})
    assert document.chemin.stat().st_mode == avant


def test_l_appel_a_load_donne_une_case_comme_un_couple():
    appel = ecrire_l_appel("é.txt", {"mur": '"', "depart": (1, 0)})
    assert appel == 'load("é.txt", mur="\\"", depart=(1, 0))'


@pytest.mark.parametrize("plan", ["***|*D*|***", "***|*A*|***", "****|*H5 |****||****|*H>*|****"])
def test_une_ebauche_s_enregistre_et_se_rouvre(plan):
    document = ouvrir(f"Mon titre\n{COULOIR}Ma note\n")
    document.enregistrer(plan_de(plan), document.chemin)
    relu = Document.lire(document.chemin, {})
    assert (relu.plan, relu.chemin) == (plan_de(plan), document.chemin)
    assert (relu.titre, relu.notes) == (["Mon titre"], ["Ma note"])


@pytest.mark.parametrize("texte", ["", "***\n*D?*\n***", "*D*\n\n*D*", "*DD*", "***\n*D\n===\n***"])
def test_un_autre_defaut_ne_passe_pas_pour_une_ebauche(texte):
    with pytest.raises(ErreurLabyrinthe):
        ouvrir(texte)


@pytest.mark.parametrize("plan", ["*****|     |*****", "** **|*   *|* ***", "* *|  A|***"])
def test_une_ebauche_a_deux_ouvertures_se_rouvre_sans_rien_de_plus(plan):
    Document().enregistrer(plan_de(plan), Path("laby.txt"))
    relu = Document.lire(Path("laby.txt"), {})
    assert (relu.plan, relu.chemin, relu.avis) == (plan_de(plan), Path("laby.txt"), "")


def test_un_dessin_qui_se_relirait_autrement_n_ecrase_rien():
    document = ouvrir(COULOIR)
    with pytest.raises(ErreurLabyrinthe, match="rien n'est enregistré.*\nPlacez le départ D"):
        document.enregistrer(plan_de("   |  A"), document.chemin)
    assert document.chemin.read_text() == COULOIR


def test_le_nom_choisi_finit_par_txt():
    noms = [en_txt(Path(nom)).name for nom in ("TD 2.1", "sortir.py", "a.txt", "A.TXT")]
    assert noms == ["TD 2.1.txt", "sortir.py.txt", "a.txt", "A.TXT"]


def test_dans_un_kit_un_nouveau_dessin_garde_le_nom_de_l_enonce(monkeypatch):
    montres = []
    monkeypatch.setattr(a_part, "montrer", montres.append)
    a_part.dessiner_ici("a_moi.txt")
    assert montres[0].suivant().suivant().propose == Path("a_moi.txt")
    assert ouvrir(COULOIR).suivant().propose.name == "mon_dessin.txt"


def test_une_panne_laisse_le_fichier_et_le_document_intacts(monkeypatch):
    def tomber_en_panne(*_):
        raise OSError(errno.ENOSPC, "")

    document = ouvrir(COULOIR)
    monkeypatch.setattr(os, "replace", tomber_en_panne)
    with pytest.raises(ErreurLabyrinthe, match="le disque est plein"):
        document.enregistrer(plan_de("D A"), document.chemin)
    assert os.listdir() == ["laby.txt"] and document.chemin.read_text() == COULOIR
    assert document.plan == plan_de("*****|*D A*|*****")


def test_une_modification_venue_d_ailleurs_se_remarque():
    a_creer = Document(Path("laby.txt"))
    assert not a_creer.a_change_ailleurs()
    document = ouvrir(COULOIR)
    assert a_creer.a_change_ailleurs() and not document.a_change_ailleurs()
    ecrire("laby.txt", COULOIR + "Une note")
    assert document.a_change_ailleurs()


@pytest.mark.parametrize(
    "arguments, message",
    [
        (["absent/laby.txt"], "est introuvable"),
        (["laby"], 'Vouliez-vous dire "laby.txt"'),
        (["."], "est un dossier"),
        (["laby.txt"], "deux départs"),
        (["laby.txt", "--depart", "d", "--libre", "D"], "a besoin d'une fenêtre"),
        (["a_creer.txt"], "a besoin d'une fenêtre"),
    ],
)
def test_la_commande_dit_pourquoi_elle_n_ouvre_rien(arguments, message, capsys):
    ecrire("laby.txt", "*****\n*dDA*\n*****\n")
    assert principal(["editer", *arguments]) == 2
    assert message in capsys.readouterr().err
