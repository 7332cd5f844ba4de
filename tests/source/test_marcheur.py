import doctest
import inspect
import random
import shutil

import pytest
from aides import EXEMPLES, MAIN_DROITE, ecrire, texte_au_hasard
from copies import MAIN_GAUCHE

import labyrinthe
from labyrinthe import *


@pytest.mark.parametrize(
    "fichier, droite, gauche, minimum",
    [("petit.txt", 23, 45, 23), ("mon_laby.txt", 74, 64, 42), ("laby_exemple.txt", 747, 1237, 493)],
)
def test_les_deux_mains(fichier, droite, gauche, minimum, capsys):
    for suiveur, pas in ((MAIN_DROITE, droite), (MAIN_GAUCHE, gauche)):
        load(EXEMPLES / fichier)
        exec(suiveur)
        fin()
        attendu = f"Sortie atteinte en {pas} pas (plus court chemin : {minimum})."
        assert capsys.readouterr().out.splitlines()[-1] == attendu


@pytest.mark.parametrize("graine", range(40))
def test_un_capteur_annonce_exactement_le_pas(graine):
    hasard, laby = random.Random(graine), load(texte_au_hasard(graine))
    gestes = [
        (lambda: not mur_devant(), [], avancer),
        (lambda: not mur_a_gauche(), [tourner_gauche], avancer),
        (lambda: not mur_a_droite(), [tourner_droite], avancer),
        (peut_monter, [], monter),
        (peut_descendre, [], descendre),
    ]
    for libre, virages, marcher in hasard.choices(gestes, k=150):
        annonce, avant = libre(), position()
        for tourner in virages:
            tourner()
        if annonce:
            marcher()
            assert position() in laby.voisins(avant)
        else:
            pytest.raises(ErreurMur, marcher)
            assert position() == avant
        assert est_A() == (position() in laby.arrivees)


def test_le_marcheur_part_vers_l_est_et_tourne():
    load("D A\n")
    caps = []
    for _ in range(4):
        caps.append(orientation())
        tourner_droite()
    assert caps == ["est", "sud", "ouest", "nord"]


def test_fin_compare_les_couts_et_laisse_continuer(capsys):
    load("D9A\n___\n")
    avancer()
    fin()
    avancer()
    fin()
    assert capsys.readouterr().out == (
        "D.A\n___\nSortie non atteinte : le marcheur est sur la case (0, 1) après 1 pas.\n"
        "D.A\n___\nSortie atteinte en 2 pas, coût 10 (coût minimal : 4).\n"
    )


@pytest.mark.parametrize("graine", range(30))
def test_suivre_le_plus_court_chemin(graine):
    chemin = load(texte_au_hasard(graine)).plus_court_chemin()
    suivre((chemin or [])[graine % 2 :])
    assert est_A() == (chemin is not None)


def test_suivre_refuse_un_chemin_a_l_envers_sans_bouger():
    laby = load("D  A\n")
    with pytest.raises(ErreurLabyrinthe, match="à l'envers"):
        suivre(laby.plus_court_chemin()[::-1])
    assert position() == (0, 0)


def test_deux_etages_ne_se_touchent_pas_par_le_bord():
    laby = load("D_\n===\nA_")
    assert mur_a_droite() and laby.plus_court_chemin() is None
    with pytest.raises(ErreurLabyrinthe):
        suivre([(1, 0)])


def test_la_limite_est_exacte_survit_a_load_et_laisse_finir(capsys):
    limite(3)
    for _ in range(2):
        load("D A\n")
        mur_devant(), avancer(), position()
        with pytest.raises(ErreurBoucle, match=r"limite\(30\)"):
            avancer()
    fin()
    assert "case (0, 1)" in capsys.readouterr().out
    limite(10)
    avancer()
    assert est_A()


def test_la_limite_par_defaut_grandit_avec_le_labyrinthe():
    limites = []
    for cote in (5, 200):
        load(aleatoire(cote, cote))
        limites.append(labyrinthe.seance.parcours.limite)
    assert limites == [1_000_000, 10 * 401 * 401]


def test_un_chemin_relatif_est_cherche_ici_puis_a_cote_du_programme():
    ecrire("cours/a.txt", "DA")
    code = compile("resultat = load('a.txt').nb_colonnes", str(ecrire("cours/e.py", "")), "exec")
    espace = {"load": load}
    exec(code, espace)
    assert espace["resultat"] == 2
    ecrire("a.txt", "D_A")
    exec(code, espace)
    assert espace["resultat"] == 3


def noms_documentes():
    membres = [getattr(Labyrinthe, nom) for nom in dir(Labyrinthe) if not nom.startswith("_")]
    return [getattr(labyrinthe, nom) for nom in labyrinthe.__all__] + list(
        filter(callable, membres)
    )


@pytest.mark.parametrize("objet", noms_documentes(), ids=lambda objet: objet.__name__)
def test_chaque_nom_public_a_une_bulle_d_aide_et_un_exemple_juste(objet):
    shutil.copy(EXEMPLES / "mon_laby.txt", ".")
    aide = inspect.getdoc(objet)
    assert aide.splitlines()[0].endswith(".") and len(aide.splitlines()[0]) <= 85
    espace = {nom: getattr(labyrinthe, nom) for nom in labyrinthe.__all__}
    exemple = doctest.DocTestParser().get_doctest(aide, espace, objet.__name__, None, 0)
    resultat = doctest.DocTestRunner().run(exemple)
    assert resultat.attempted and not resultat.failed


def test_l_interface_publique():
    assert sorted(labyrinthe.__all__) == sorted(
        """etiqueter comparer ramasser deposer cailloux_ici cle_ici porte_devant ErreurObjet
        load speed avancer tourner_gauche tourner_droite mur_devant mur_a_gauche mur_a_droite
        est_A fin position orientation monter descendre peut_monter peut_descendre colorier suivre
        aleatoire limite Labyrinthe ErreurLabyrinthe ErreurMur ErreurFichier ErreurBoucle""".split()
    )
    assert list(inspect.signature(load).parameters) == "source mur libre depart arrivee".split()
