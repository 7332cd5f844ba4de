"""etiqueter(), comparer(), et ce que l'en-tête dit d'une recherche."""

import shutil

import pytest
from aides import EXEMPLES, MAIN_DROITE, RACINE, programme, python_nu
from copies import MAIN_GAUCHE
from enregistreur import Enregistreur, Plan, dessiner, dessiner_entete
from PIL import Image

import labyrinthe
from labyrinthe import *
from labyrinthe import Etat, Lieu, Transport, creer_scene
from labyrinthe_outils.commande import principal


def main_droite():
    exec(MAIN_DROITE)
    fin()


def main_gauche():
    exec(MAIN_GAUCHE)


def deux_pas():
    avancer()
    avancer()


def trois_couleurs(laby):
    for colonne in range(laby.nb_colonnes):
        colorier((0, colonne), "rouge")


def journal():
    return labyrinthe.seance.parcours.journal


def test_une_etiquette_s_ecrit_s_efface_et_ne_prend_pas_de_temps(capsys):
    laby = load("D__*\n*__A")
    etiqueter((0, 1), 12), etiqueter((1, 1), "x"), etiqueter([1, 2], 0), etiqueter((1, 1), None)
    textes = Plan(dessiner(), laby).par_case("texte", couleur="#1c2433")
    assert {case: texte.texte for case, texte in textes.items()} == {(0, 1): "12", (1, 2): "0"}
    transport = Transport(journal(), 1)
    transport.battre(transport.horloge)
    assert transport.au_bout
    fin()
    assert capsys.readouterr().out.splitlines()[:2] == ["  D 12  _***", "***  _  0  A"]
    pytest.raises(ErreurLabyrinthe, etiqueter, (5, 5), 1).match("hors du labyrinthe")


def test_l_entete_compte_les_cases_coloriees_et_montre_les_arguments():
    load("D__A\n")
    colorier((0, 1), "Brun"), colorier((0, 2), "#FF8800"), colorier((0, 1), None), avancer()
    assert [dessiner_entete(rang, pause=True).textes()[1:] for rang in (1, 2, 3, 4)] == [
        ['En pause  ·  colorier((0, 1), "brun")', "1 case coloriée"],
        ['En pause  ·  colorier((0, 2), "#ff8800")', "2 cases coloriées"],
        ["En pause  ·  colorier((0, 1), None)", "1 case coloriée"],
        ["En pause  ·  avancer()", "1 case coloriée  ·  1 pas  ·  0 virage"],
    ]


def test_un_marcheur_qui_n_a_pas_bouge_recoit_une_invitation():
    load("D__A\n")
    fin()
    assert dessiner_entete().chercher("texte", couleur="#2563eb")[0].texte.startswith("À vous")
    avancer(), fin()
    assert dessiner_entete().chercher("texte", couleur="#c81e1e")[0].texte.startswith("Sortie non")


def test_le_quadrillage_separe_les_cases_meme_coloriees():
    load("D___A\n")
    colorier((0, 2), "noir")
    toile = Enregistreur()
    scene = creer_scene(toile, Etat(journal()), (800, 600))
    scene.dessiner()
    scene.etat.rejouer(1)
    scene.dessiner()
    (image,) = toile.images
    rangee = [image.couleur(image.x + x, image.y + 5) for x in range(image.largeur)]
    cote = image.largeur // 5
    assert rangee[cote : 3 * cote] == (
        ["#ffffff"] * (cote - 1) + ["#e1e1e1"] + ["#000000"] * (cote - 1) + ["#1a1a1a"]
    )


def test_chaque_fonction_a_son_parcours_et_sa_ligne(capsys):
    comparer(EXEMPLES / "mon_laby.txt", main_droite, main_gauche, trois_couleurs)
    fin()
    droite, gauche, couleurs = capsys.readouterr().out.splitlines()[-3:]
    assert droite.startswith("main_droite : 74 pas") and droite.endswith("sortie atteinte.")
    assert gauche.startswith("main_gauche : 64 pas")
    assert couleurs == "trois_couleurs : 20 cases coloriées."


def test_une_erreur_n_arrete_que_son_parcours():
    shutil.copy(RACINE / "labyrinthe.py", ".")
    corps = """\
def mur():
    while True: avancer()
def zero():
    avancer(); 1 / 0
def toupie():
    while True: tourner_gauche()
def juste():
    avancer(); avancer(); exit()
from sys import exit
limite(300)
comparer("D_A\\n", mur, zero, toupie, juste)
print("suite")
"""
    resultat = python_nu(programme(corps))
    mur, zero, toupie, juste, suite = resultat.stdout.splitlines()[-5:]
    assert mur.startswith("mur : 2 pas, 0 virage, puis une erreur, ligne 3 du programme")
    assert zero.startswith("zero : 1 pas") and "ligne 5 du programme" in zero
    assert toupie.startswith("toupie : 0 pas, 300 virages") and "boucle sans fin" in toupie
    assert (juste, suite) == ("juste : 2 pas, 0 virage, sortie atteinte.", "suite")
    assert (resultat.returncode, resultat.stderr) == (0, "")


@pytest.mark.parametrize(
    "fonctions, message",
    [
        ([deux_pas], "de deux à quatre fonctions, et non 1"),
        ([deux_pas] * 5, "et non 5"),
        ([deux_pas, None], "sans parenthèses"),
    ],
)
def test_un_mauvais_appel_est_explique(fonctions, message):
    pytest.raises(ErreurLabyrinthe, comparer, "D_A\n", *fonctions).match(message)


def test_apres_une_course_il_faut_recharger():
    comparer("D_A\n", deux_pas, deux_pas)
    pytest.raises(ErreurLabyrinthe, avancer).match("appelez d'abord load")
    load("D_A\n")
    avancer()
    assert position() == (0, 1)


def test_les_pistes_avancent_d_une_action_par_temps():
    comparer("D_A\n", deux_pas, trois_couleurs)
    toile, etat, vus = Enregistreur(), Etat(journal()), []
    scene = creer_scene(toile, etat, (1000, 600))
    for temps in range(len(journal()) + 1):
        etat.rejouer(temps)
        scene.dessiner()
        textes = [t for t in toile.chercher("texte") if "   " not in t.texte]  # sans le code
        vus.append([t.texte for t in sorted(textes, key=lambda t: t.centre) if t.texte[1:]])
    assert len(toile.images) == 2
    assert vus[1] == ["deux_pas", "1 pas · 0 virage", "trois_couleurs", "1 case coloriée"]
    assert vus[2][0::3] == ["deux_pas : sortie atteinte", "2 cases coloriées"]
    assert vus[-1][1:] == ["2 pas · 0 virage", "trois_couleurs : terminé", "3 cases coloriées"]


def test_chaque_piste_est_sous_son_nom_et_recoit_ses_clics():
    comparer("D_A\n___\n___", *[deux_pas] * 4)
    toile = Enregistreur()
    scene = creer_scene(toile, Etat(journal()), (700, 700))
    scene.dessiner()
    noms = sorted(t.centre[::-1] for t in toile.chercher("texte") if t.texte == "deux_pas")
    sols = sorted(toile.images)
    assert len({sol.x for sol in sols}) == len({sol.y for sol in sols}) == 2
    for rang, ((y, x), sol) in enumerate(zip(noms, sols)):
        assert sol.x < x < sol.x + sol.largeur and 0 < sol.y - y < 100
        assert scene.piste_en(sol.x + sol.largeur // 2, sol.y + sol.hauteur // 2) == rang


@pytest.mark.parametrize("vitesse", [99, 100])
def test_un_point_d_arret_vaut_pour_un_parcours_comme_pour_une_course(vitesse):
    second_pas = Lieu(__file__, deux_pas.__code__.co_firstlineno + 2)
    for lancer in (
        lambda: (load("D__A\n"), deux_pas(), avancer()),
        lambda: comparer("D__A\n", trois_couleurs, deux_pas),
    ):
        lancer()
        transport = Transport(journal(), vitesse, pose=0)
        transport.points_d_arret.add(second_pas)
        for _ in range(20):
            transport.battre(transport.horloge + 0.02)
        assert (transport.etat.rang, transport.en_pause) == (2, True)
        transport.basculer()
        for _ in range(20):
            transport.battre(transport.horloge + 0.02)
        assert transport.au_bout and not transport.en_pause


def test_le_film_d_une_course_montre_la_ligne_de_chaque_fonction():
    comparer("D_A\n", deux_pas, trois_couleurs)
    film = labyrinthe.Lecteur(journal()).film
    premiere = deux_pas.__code__.co_firstlineno + 1
    assert [lieu.ligne for lieu in film.lieux[1]] == [premiere, premiere + 6]
    assert f"{premiere}   avancer()" in film.svg and f"{premiere + 6}   colorier(" in film.svg


def test_filmer_une_course():
    couleurs = 'def a(): colorier((0, 1), "#123456")\ndef b(): colorier((0, 1), "#654321")\n'
    programme(couleurs + 'comparer("D_A\\n", a, b)')
    assert principal(["filmer", "eleve.py", "-o", "f.gif"]) == 0
    with Image.open("f.gif") as gif:
        gif.seek(gif.n_frames - 1)
        couleurs = {couleur for _, couleur in gif.convert("RGB").getcolors()}
    assert {(0x12, 0x34, 0x56), (0x65, 0x43, 0x21)} <= couleurs


def test_un_choc_rattrape_n_est_pas_un_echec_et_une_erreur_dit_sa_cause(capsys):
    def a_tatons():
        try:
            while True:
                avancer()
        except ErreurMur:
            pass

    def pile_vide():
        [].pop()

    comparer("D_A\n", a_tatons, pile_vide)
    premiere, seconde = capsys.readouterr().out.splitlines()[-2:]
    assert premiere.endswith("sortie atteinte.") and "pop from empty list" in seconde
