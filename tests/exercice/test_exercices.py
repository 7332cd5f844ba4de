"""Le dossier d'un exercice : son format, son contrôle, et le genre « fonction »."""

import csv
import shutil
from collections import defaultdict
from pathlib import Path

import pytest
from aides import MAIN_DROITE, ecrire, outil, python_nu
from copies import marcheur, modele
from verdicts import exercice_de, juger, plan_de

from labyrinthe import ErreurLabyrinthe, Labyrinthe
from labyrinthe_outils.correction.note import note_proposee
from labyrinthe_outils.distribution import kit
from labyrinthe_outils.distribution.nouveau import creer
from labyrinthe_outils.exercice.cours import COURS, choisir, trouver
from labyrinthe_outils.verification.compte_rendu import conclusion
from labyrinthe_outils.verification.fautes import Echec
from labyrinthe_outils.verification.juges.valeurs import COMPARAISONS, coder, decoder
from labyrinthe_outils.verification.verificateur import verifier

IMPORT = "from labyrinthe import *\n"
ENTETE = "[exercice]\ntitre = Essai\ngenre = fonction\nscript = eleve.py\n"
MESURER = """\
def mesurer():
    pas = 0
    while not mur_devant():
        avancer()
        pas += 1
    return pas
"""


def juger_la_copie(plan, source):
    return juger(plan, IMPORT + source)


def faute(plan, source):
    return str(juger_la_copie(plan, source).faute)


def retoucher(fichier, avant, apres):
    texte = Path(fichier).read_text(encoding="utf-8")
    assert avant in texte
    ecrire(fichier, texte.replace(avant, apres))


def distribuer(selection):
    kit.fabriquer(choisir(selection), Path("kit.zip"))
    shutil.unpack_archive("kit.zip", "kit")


def test_le_cours_est_numerote_sans_trou_et_ses_suites_existent():
    assert [exercice.numero for exercice in COURS] == list(range(1, len(COURS) + 1))
    assert {e.suivant for e in COURS} <= {"", *(e.dossier.name for e in COURS)}


@pytest.mark.a_part("lents")
@pytest.mark.parametrize("genre", ["marche", "chemin", "fonction"])
def test_un_nouvel_exercice_se_distribue_et_se_verifie_sans_son_corrige(genre):
    assert outil("nouveau", "l'été", "--genre", genre).returncode == 0
    script = trouver("l'été").script
    assert python_nu("corrige.py", cwd="l'été").stderr == ""
    corrige = Path("l'été/corrige.py").read_text(encoding="utf-8")
    for fichier in Path("l'été").iterdir():  # comme les enregistre le Bloc-notes
        codage = "utf-8-sig" if fichier.suffix == ".py" else "utf-16"
        if fichier.name != "labyrinthe.py":
            ecrire(fichier, fichier.read_text(encoding="utf-8").replace("\n", "\r\n"), codage)
    distribuer("l'été")
    shutil.rmtree("l'été")
    dossier = Path("kit/l'été")
    shutil.unpack_archive(dossier / "_verificateur.zip", "kit/archive")
    assert not [*Path("kit").rglob("corrige*"), *Path("kit").rglob("solution.txt")]
    assert "Indice 1" in (dossier / "enonce.html").read_text(encoding="utf-8")
    assert "tourner_gauche" in (dossier / "aide_memoire.html").read_text(encoding="utf-8")
    assert python_nu(script, cwd=dossier).stderr == ""
    echec = python_nu(dossier / "verifier.py").stdout
    assert "pas encore réussi" in echec and "contre-exemple trouvé" in echec
    ecrire(dossier / script, corrige)
    assert "Exercice réussi." in python_nu(dossier / "verifier.py").stdout
    assert outil("verifier", dossier, dossier / script).returncode == 0


def test_un_simple_dossier_de_labyrinthes_se_distribue():
    ecrire("04_miens/un.txt", "*****\n*D A*\n*****")
    distribuer("04_miens")
    assert "Exercice « 04_miens »" in python_nu("kit/04_miens/verifier.py").stdout
    ecrire("kit/04_miens/sortir_laby.py", marcheur(MAIN_DROITE))
    assert "Exercice réussi." in python_nu("kit/04_miens/verifier.py").stdout


@pytest.mark.parametrize(
    "genre, fichier, avant, apres, message",
    [
        ("marche", "corrige.py", "not mur_a_gauche()", "False", "corrige.py ne réussit pas"),
        ("fonction", "corrige.py", ">= 3", ">= 9", "carrefours.py réussit déjà"),
        ("fonction", "corrige.py", "+= 1", "+= un", "place.txt :\nligne 11"),
        ("fonction", "corrige.py", "return nombre", "return laby", "un objet Labyrinthe"),
        ("fonction", "exercice.ini", "= carrefours.py", "= autre.py", "il manque le programme"),
    ],
)
def test_le_kit_controle_le_dossier(genre, fichier, avant, apres, message):
    creer(Path("mien"), genre, forcer=False)
    retoucher(f"mien/{fichier}", avant, apres)
    pytest.raises(ErreurLabyrinthe, distribuer, "1,mien").match(message)
    assert not Path("kit.zip").exists()


@pytest.mark.parametrize(
    "suite, message",
    [
        ("", "ligne 1 : il manque une ligne « fonction"),
        ("fonction f", "ligne 5 : cette ligne est mal écrite"),
        ("fonction =", "ligne 5 : « fonction » n'a pas de valeur"),
        ("fonction = f(laby)", "ligne 5 : « f(laby) » n'est pas un nom"),
        ("fontion = f", "ligne 5 : « fontion » ne convient pas ici.\nVouliez-vous dire « fonction"),
        ("titre = Autre", "ligne 5 : « titre » figure déjà à la ligne 2"),
        ("fonction = f\nhasard = sans_boucles", "ligne 6 : « sans_boucles »"),
        ("fonction = f\nargument = grille, aucun", "ligne 6 : il faut une seule valeur"),
        ("fonction = f\ncarte = non", "ligne 6 : « carte » ne sert"),
        ("fonction = f\nbonus = sans_choc", "ligne 6 : « sans_choc »"),
        ("fonction = f\nignorer = absent.txt", "ligne 6 : le fichier absent.txt"),
        ("fonction = f\n[notes]", "ligne 6 : « notes »"),
        ("fonction = f\n[bareme]\nhasard = 2", "ligne 7 : « hasard »"),
        ("fonction = f\n[bareme]\nfournis = -1", "ligne 7 : « -1 » n'est pas un nombre"),
        ("fonction = f\n[bareme]\nfournis = 0", "ligne 6 : ce barème ne donne aucun point"),
    ],
)
def test_une_etourderie_est_situee(suite, message):
    ecrire("mien/exercice.ini", ENTETE + suite)
    assert f"exercice.ini, {message}" in str(pytest.raises(ErreurLabyrinthe, trouver, "mien").value)


@pytest.mark.parametrize("nom", ["corrige.py", "../a.py", "Labyrinthe.py", "a.txt"])
def test_le_programme_de_depart_a_un_nom_sans_danger(nom):
    ecrire("mien/exercice.ini", ENTETE.replace("eleve.py", nom) + "fonction = f")
    pytest.raises(ErreurLabyrinthe, trouver, "mien").match("ligne 4")


@pytest.mark.parametrize("codage", ["utf-8-sig", "utf-16", "cp1252"])
def test_des_reglages_ecrits_a_la_francaise(codage):
    lignes = ["[Exercice]", "Titre\xa0: « Été à 100 % »", "genre = Marche", "hasard = sans boucle"]
    ecrire(
        "mien/Exercice.ini", "\r\n".join([*lignes, "[Barème]", "fournis = 2,5  # sur 20"]), codage
    )
    exercice = trouver("mien")
    assert (exercice.titre, exercice.famille) == ("Été à 100 %", COURS[3].famille)
    assert [critere.points for critere in exercice.criteres] == [20, 0, 0]


def test_une_classe_est_notee_selon_le_bareme():
    creer(Path("mien"), "fonction", forcer=False)
    ecrire("classe/A.py", Path("mien/corrige.py").read_text(encoding="utf-8"))
    ecrire("classe/B/mien/carrefours.py", "def compter_carrefours(laby): return 5")
    ecrire("classe/B/01_premiers_pas/sortir_laby.py", "")
    ecrire("classe/C.py", "def compter_carrefours(laby): return -1")
    assert outil("corriger", "mien", "classe", "-o", "r").returncode == 0
    with open("r/notes.csv", encoding="utf-8-sig") as notes:
        assert [ligne[1] for ligne in csv.reader(notes, delimiter=";")][1:] == ["20", "2", ""]


def test_une_fonction_qui_conduit_le_marcheur():
    reglages = "fonction = mesurer\nargument = aucun\nhasard = couloir\narrivee = sortie\n"
    plan = exercice_de(reglages + "suivant = 13_suite", MESURER)
    verdict = juger_la_copie(
        plan, f'print(load("un.txt").texte())\n{MESURER}print(mesurer())\nfin()'
    )
    assert note_proposee(verdict) == 20 and conclusion(verdict).endswith(
        "Exercice suivant : 13_suite"
    )
    assert "mesurer() renvoie True au lieu de 1.\nVotre réponse est un booléen" in faute(
        plan, MESURER.replace("return pas", "return True if pas == 1 else pas")
    )
    assert "un return" in faute(plan, MESURER.replace("return pas", "print(pas)"))
    recule = "tourner_gauche(); tourner_gauche(); avancer(); return pas"
    assert "pas la sortie" in faute(plan, MESURER.replace("return pas", recule))
    assert "ligne 4 du programme : mesurer() ne s'arrête pas" in faute(
        plan, MESURER.replace("avancer()", "pass")
    )
    triche = MESURER.replace("return pas", "return laby.grille()[1].count(' ') + 1")
    assert "lit la carte (grille())" in faute(plan, 'laby = load("un.txt")\n' + triche)


def test_lire_la_grille_c_est_lire_la_carte():
    source = "for _ in range(laby.grille()[1].count(' ') + 1): avancer()"
    verdict = verifier(plan_de(2), ecrire("e.py", marcheur(source)))
    assert "lit la carte (grille())" in str(verdict.faute)


def test_des_etapes_avec_les_arguments_du_corrige():
    lire = "def lire(grille, case):\n    return grille[case[0]][case[1]]\n"
    aller = "def aller(route):\n    for _ in route: avancer()\n"
    arguments = """\
def arguments_de_lire(laby): return [(laby.depart,), (laby.arrivees[0],)]
def arguments_de_aller(laby): return [("A" * (laby.arrivees[0][1] - 1),)]
"""
    reglages = "fonction = lire, aller\nargument = grille, aucun\narrivee = libre, corrige\n"
    plan = exercice_de(reglages + "hasard = couloir", lire + aller + arguments)
    assert note_proposee(juger_la_copie(plan, lire + aller)) == 20
    verdict = juger_la_copie(plan, lire + aller.replace("in route", "in route[:2]"))
    assert "l'étape 1 sur 2 est atteinte" in conclusion(verdict)
    assert str(verdict.faute) == (
        "après aller('AAA'), le marcheur est sur la case (1, 3) au lieu de (1, 4)."
    )
    verdict = juger_la_copie(plan, "def lire(grille, case): return 'D'")
    assert verdict.contre_exemple.rejeu[-1] == "print(lire(laby.grille(), (1, 2)))"


def test_une_construction_imposee_et_un_appel_interdit():
    recursif = "def f(laby, n=1):\n    return 0 if laby.est_mur((1, n)) else 1 + f(laby, n + 1)\n"
    reglages = "fonction = f\nemploie = récursion\ninterdit = plus_court_chemin"
    plan = exercice_de(reglages, recursif)
    assert juger_la_copie(plan, recursif + 'print(load("un.txt").plus_court_chemin())').reussi
    verdict = juger_la_copie(plan, "def f(laby): return 5")
    assert verdict.faute.constat == "il manque une fonction récursive."
    assert verdict.contre_exemple is None
    assert faute(plan, "def f(laby): return len(laby.plus_court_chemin())").startswith(
        "ligne 2 du programme : plus_court_chemin() est interdit"
    )


HAUT = [(0, 0), (0, 1), (1, 1)]


@pytest.mark.parametrize(
    "comparaison, attendu, obtenu, precision",
    [
        ("exacte", {(0, 1): [None, "é", {2}]}, defaultdict(list, {(0, 1): [None, "é", {2}]}), None),
        ("exacte", 0.3, 0.1 + 0.2, None),
        ("exacte", 2, 2.0, None),
        ("exacte", False, 0, "est un nombre, et il faut un booléen"),
        ("exacte", [(1, 1)], [(1, True)], "L'élément [0][1] est un booléen"),
        ("exacte", {(1, 1)}, {(1, True)}, "devrait contenir (1, 1)"),
        ("exacte", {1: 0}, {True: 0}, "devrait contenir la clé 1"),
        ("exacte", {(1, 2): 3}, {(1, 2): 4}, "L'élément [(1, 2)] vaut 4 au lieu de 3"),
        ("exacte", set(), {4}, "contient 4 en trop"),
        ("exacte", [(1, 2)], [[1, 2]], "est une liste, et il faut un tuple"),
        ("exacte", [1, 2], [1], "de longueur 1 au lieu de 2"),
        ("sans_ordre", {0: [1, 2]}, {0: [2, 1]}, None),
        ("sans_ordre", [1, 2], [2, 1, 2], "contient 2 en trop"),
        ("chemin", HAUT, [(0, 0), (1, 0), (1, 1)], None),
        ("chemin", HAUT, [(0, 0), (1, 1)], "en un pas"),
        ("chemin", HAUT, HAUT[1:], "commencer par (0, 0)"),
        ("chemin", HAUT, HAUT[:2], "finir par (1, 1)"),
        ("chemin", HAUT, HAUT[:2] + HAUT, "coûte 4, et le meilleur 2"),
        ("chemin", None, HAUT, "il faut None"),
    ],
)
def test_comparer_deux_reponses(comparaison, attendu, obtenu, precision):
    try:
        COMPARAISONS[comparaison](decoder(coder(attendu)), obtenu, Labyrinthe("D_\n_A"))
    except Echec as echec:
        assert precision in echec.faute.constat
    else:
        assert precision is None


def test_seul_le_code_qui_sert_compte_pour_les_constructions_et_les_interdits():
    def verdict(numero, source):
        return verifier(plan_de(numero), ecrire("eleve/script.py", source))

    marche = "avancer(); avancer(); tourner_droite(); avancer(); avancer(); tourner_gauche()\n"
    recopie = marcheur(marche * 4 + "avancer(); avancer()")
    assert not verdict(1, recopie + "def f():\n    for i in []: pass").rempli("structure")
    outils = f"from labyrinthe import *\ndef f():\n    for _ in range(4): {marche}"
    ecrire("eleve/outils.py", outils)
    assert verdict(1, marcheur("from outils import f\nf(); avancer(); avancer()")).rempli(
        "structure"
    )
    assert verdict(12, modele(12) + "def tester():\n    print(est_A())\n").reussi
