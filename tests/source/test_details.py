"""Les cas limites de la lecture, du parcours, des conseils et du dessin."""

import runpy

import pytest
from aides import ecrire, programme
from enregistreur import Plan, dessiner, dessiner_pas_a_pas

import labyrinthe
from labyrinthe import *
from labyrinthe import Cadrage, Charte, Transport, noter_l_erreur_de_python


def parcours():
    return labyrinthe.seance.parcours


# La lecture


def test_un_titre_peut_n_avoir_que_deux_signes():
    assert Labyrinthe("N1\nD_\n_A").texte() == "D_\n_A\n"


def test_un_programme_n_est_pas_propose_a_la_place_d_un_labyrinthe():
    ecrire("mon_laby.py", "")
    with pytest.raises(ErreurFichier, match="Vérifiez son nom"):
        load("mon_laby.txt")


@pytest.mark.parametrize("texte, complete", [("D\n__A", "D__\n__A\n"), ("D__\nA", "D__\nA__\n")])
def test_de_deux_lignes_inegales_aucune_n_est_une_faute_de_frappe(texte, complete, capsys):
    assert Labyrinthe(texte).texte() == complete
    assert capsys.readouterr().err == ""


def test_un_etage_trop_haut_est_signale_a_sa_propre_coupure():
    with pytest.raises(ErreurFichier, match="ligne 4 du texte : l'étage 2 a 2 lignes"):
        Labyrinthe("DH\n===\n_H\n===\nAH\n__")


# Les commandes


def test_load_rend_le_labyrinthe_qu_on_lui_donne():
    laby = Labyrinthe("D_A")
    assert load(laby) is laby


def test_deux_etages_ne_valent_pas_deux_lignes():
    assert Labyrinthe("DH\n===\nAH") != Labyrinthe("DH\nAH")


@pytest.mark.parametrize("commande", [avancer, tourner_gauche, tourner_droite])
def test_un_nombre_donne_a_un_geste_fait_conseiller_une_boucle(commande):
    with pytest.raises(ErreurLabyrinthe, match="Pour la répéter, utilisez une boucle for"):
        commande(2)


def test_sans_speed_le_marcheur_fait_dix_actions_par_seconde():
    load("D_A\n")
    assert Transport(parcours().journal, labyrinthe.seance.vitesse).cadence == pytest.approx(10)


def test_le_bord_d_un_etage_est_un_mur():
    load("DH\n===\nAH")
    tourner_droite()
    with pytest.raises(ErreurMur, match="il y a un mur devant le marcheur"):
        avancer()


# Le transport


def test_deux_reculs_entre_deux_images_reculent_de_deux_appels():
    load("D___A\n")
    for _ in range(3):
        avancer()
    transport = Transport(parcours().journal, 100)
    transport.battre(transport.horloge)
    transport.reculer_d_un_cran()
    transport.reculer_d_un_cran()
    transport.battre(transport.horloge)
    assert transport.etat.case == (0, 1)


def test_un_a_coup_ne_fait_pas_sauter_la_fin_d_un_pas():
    load("D_A\n")
    avancer()
    transport = Transport(parcours().journal, 1, pose=0)
    transport.battre(transport.horloge)
    transport.battre(transport.horloge + 5)
    assert transport.part_restante == pytest.approx(0.9)


# Les conseils


@pytest.mark.parametrize("tours, prevenu", [(3, False), (6, True)])
def test_trois_tours_de_piste_ne_sont_pas_encore_une_boucle_sans_fin(tours, prevenu, capsys):
    load("D" + "_" * 29 + "A\n" + ("_" * 31 + "\n") * 30)
    for _ in range(4 * tours):
        for _ in range(30):
            avancer()
        tourner_droite()
    assert ("tourne en rond" in capsys.readouterr().err) == prevenu


def test_chercher_une_commande_dans_une_liste_n_est_pas_un_oubli_de_parentheses():
    examiner = labyrinthe.seance.regie.conseiller.examiner
    assert examiner("if avancer in [avancer, monter]:\n    pass\n") == []
    assert examiner("if avancer not in [monter]:\n    pass\n") == []
    assert len(examiner("if est_A == True:\n    pass\n")) == 1


def test_une_erreur_de_python_est_notee_dans_la_fonction_ou_elle_survient():
    script = programme('load("D_A\\n")\ndef diviser():\n    return 1 / 0\ndiviser()\n')
    with pytest.raises(ZeroDivisionError) as capture:
        runpy.run_path(str(script))
    noter_l_erreur_de_python(parcours(), capture.value)
    assert parcours().journal[-1].lieu.ligne == 4


# Le dessin


def test_un_ascenseur_manque_ne_devoile_pas_l_etage_du_dessus():
    laby = load("DH\n===\nAH")
    with pytest.raises(ErreurMur):
        monter()
    assert Plan(dessiner(brouillard=True), laby).sol((1, 0)) == Charte.BRUME


@pytest.mark.parametrize("etages, visibles", [(12, 12), (13, 1)])
def test_on_voit_jusqu_a_douze_etages_a_la_fois(etages, visibles):
    load("DA" + "\n===\n__" * (etages - 1))
    assert len(dessiner().images) == visibles


def test_la_reponse_d_un_capteur_tourne_vers_le_sud_ne_cache_pas_le_marcheur():
    laby = load("_____\n__D__\n_____\n_____\n____A")
    mur_a_droite()
    toile = dessiner(pause=True)
    (reponse,) = toile.chercher("texte", texte="False")
    assert Plan(toile, laby).case(reponse) == (3, 2)


def test_la_vue_rapprochee_se_recadre_avant_que_le_marcheur_en_touche_le_bord():
    load("D" + "_" * 98 + "A\n")
    cadrage = Cadrage(parcours().grille, (0, 50), (720, 400), 1, proche=True)
    assert cadrage.volets[0].colonnes.numeros == range(40, 60)
    assert [c for c in range(100) if cadrage.convient((0, c))] == list(range(44, 56))


def test_des_cases_plus_fines_qu_un_pixel_se_colorient_comme_sur_une_toile_neuve():
    load(aleatoire(50, 50, graine=1))
    for colonne in range(101):
        colorier((1, colonne), "rouge" if colonne % 2 else "jaune")
    *_, toile = dessiner_pas_a_pas([(0, 0), (101, 0)], taille=(90, 80))
    assert toile.images == dessiner(taille=(90, 80)).images
    assert toile.images != dessiner(appels=0, taille=(90, 80)).images


def test_les_espaces_autour_d_un_nom_de_couleur_ne_comptent_pas():
    laby = load("D_A\n")
    colorier((0, 1), " Jaune ")
    assert Plan(dessiner(), laby).sol((0, 1)) == "#fde25b"
