"""Une note ne vient ni d'un leurre, ni de la chance ; et celles du professeur sont gardées."""

from pathlib import Path

import pytest
from aides import MAIN_DROITE, ecrire, outil
from classes import corriger, notes, sur_20
from copies import AU_HASARD, RECURSIF, marcheur, modele

from labyrinthe_outils.verification.contraintes import appel_interdit, constructions_ecrites
from labyrinthe_outils.verification.exercices import trouver
from labyrinthe_outils.verification.processus import Processus

A_EXAMINER = ""
MARCHE = "avancer(); avancer(); tourner_droite(); avancer(); avancer(); tourner_gauche()\n"
FINIR = "avancer(); avancer()\n"
RECOPIE = MARCHE * 4 + FINIR
IMPORT = "from labyrinthe import *\n"
BOUCLE = f"def f():\n    for _ in range(4):\n        {MARCHE}"


def test_une_boucle_ou_une_fonction_qui_ne_mene_pas_le_marcheur_ne_donne_pas_20():
    leurres = {
        "inutilisee.py": BOUCLE + RECOPIE,
        "jamais.py": BOUCLE + "if False:\n    f()\n" + RECOPIE,
        "a_vide.py": "def f():\n    for _ in range(4):\n        pass\nf()\n" + RECOPIE,
        "un_tour.py": f"def f():\n    {MARCHE}for _ in range(1):\n    f()\nf()\nf()\nf()\n{FINIR}",
    }
    corriger({nom: marcheur(corps) for nom, corps in leurres.items()}, 1)
    assert sur_20() == {"inutilisee": "12", **dict.fromkeys(["jamais", "a_vide", "un_tour"], "")}
    assert "une boucle for, mais le marcheur" in notes()["un_tour"]["Commentaire"]


def test_les_boucles_d_un_module_de_l_eleve_comptent_de_quelque_facon_qu_il_l_importe():
    fichiers = {
        "A/sortir_laby.py": marcheur("from outils import f as g\ng()\n" + FINIR),
        "A/outils.py": IMPORT + BOUCLE,
        "B/sortir_laby.py": marcheur("if True:\n    import aide\naide.g()\n" + FINIR),
        "B/aide.py": "from outils import module\ndef g():\n    module.f()\n",
        "B/outils/module.py": IMPORT + BOUCLE,
        "C/sortir_laby.py": marcheur("from outils import f\nf()\navancer()"),
        "C/outils.py": IMPORT + BOUCLE,
        "D.py": marcheur(BOUCLE + "f()\navancer()"),
    }
    corriger(fichiers, 1)
    assert sur_20() == {"A": "20", "B": "20", "C": "11", "D": "11"}


def test_une_recursion_que_la_fonction_jugee_n_appelle_pas_ne_compte_pas():
    leurre = "def g(n):\n    g(n)\nif __name__ == '__main__':\n    g(1)\n"
    script = Path("eleve.py")
    assert "recursion" not in constructions_ecrites("def f(): pass\n" + leurre, script, ("f",))
    assert "recursion" in constructions_ecrites("def f(): g(1)\n" + leurre, script, ("f",))


@pytest.mark.parametrize(
    "source, est_refuse, est_sur",
    [
        ("def sortir(): pass\ndef test(): sortir(); return est_A()\ntest()", False, False),
        ("def sortir(test=1): return test\ndef test(): return est_A()", False, False),
        ("def sortir(): est_A()\ndef sortir(): pass", False, False),
        ("def sortir(): test()\ndef test(): assert est_A()", True, False),
        ("def sortir():\n    ok = test()\n    print(ok)\ndef test(): return est_A()", True, False),
        ("def sortir():\n    while not fini(): avancer()\ndef fini(): return est_A()", True, True),
        ("def sortir():\n    if est_A(): return\n    avancer()", True, True),
    ],
)
def test_un_appel_interdit_n_est_sur_que_s_il_sert_a_la_reponse(source, est_refuse, est_sur):
    consigne = (source, Path("eleve.py"), ("est_A",), ("sortir",))
    assert bool(appel_interdit(*consigne)) == est_refuse
    assert bool(appel_interdit(*consigne, hors_controles=True)) == est_sur


OUTILS = "def fini(): return est_A()\ndef sortir(): fini()\ndef pas(): avancer()\n"


@pytest.mark.parametrize(
    "source, est_refuse",
    [
        ("from outils import fini as f\ndef sortir(): f()", True),
        ("from outils import *", True),
        ("import outils as o\ndef sortir(): o.sortir()", True),
        ("from paquet import fini\ndef sortir(): fini()", True),
        ("import paquet.aide\ndef sortir(): paquet.aide.fini()", True),
        ("from outils import *\ndef sortir(): pas()", False),
        ("import outils\ndef sortir(): outils.pas()\ndef test(): outils.fini()", False),
        ("from outils import pas\ndef sortir(): fini()\ndef fini(): pas()", False),
        ("import mien\ndef sortir(): mien.est_A()", False),
        ("from mien import est_A\ndef sortir(): est_A()", False),
    ],
)
def test_un_appel_interdit_se_lit_dans_ce_qui_sert_des_modules(source, est_refuse):
    ecrire("outils.py", OUTILS)
    ecrire("paquet/__init__.py", "from .aide import fini")
    ecrire("paquet/aide.py", OUTILS)
    ecrire("mien.py", "def est_A(): return False")
    faute = appel_interdit(source, Path("eleve.py").resolve(), ("est_A",), ("sortir",))
    assert (".py, ligne 1 : est_A() est interdit" in faute) if est_refuse else not faute


def test_un_appel_interdit_range_dans_un_module_compte_des_le_premier_essai():
    ecrire("mien/couloir.txt", "*****\n*D A*\n*****\n")
    ecrire("mien/exercice.ini", "[exercice]\ntitre = T\ngenre = marche\ninterdit = est_A\n")
    script = marcheur("from outils import f\nf()")
    fichiers = {
        "A/sortir_laby.py": script,
        "A/outils.py": IMPORT + "def f():\n    while not est_A():\n        avancer()",
        "B/sortir_laby.py": script,
        "B/outils.py": IMPORT + "def f():\n    avancer(); avancer(); print(est_A())",
    }
    corriger(fichiers, "mien")
    assert sur_20() == {"A": "0", "B": A_EXAMINER}


def test_une_fonction_appelee_sert_meme_si_une_variable_porte_son_nom():
    source = "def g(n): g(n)\ndef f():\n    g([g for g in range(3)])"
    assert "recursion" in constructions_ecrites(source, Path("eleve.py"), ("f",))


def test_controler_sa_sortie_avec_est_a_ne_vaut_jamais_0():
    controle = "def controler():\n    if est_A():\n        print('gagné')\n"
    a_la_fin = modele(12, "\n\n\nif __name__", "\n    controler()\n" + controle + "if __name__")
    triche = modele(12, "for _ in range(pas)", "while not est_A()")
    corriger({"A.py": modele(12) + controle + "controler()", "B.py": a_la_fin, "C.py": triche}, 12)
    assert sur_20() == {"A": "20", "B": A_EXAMINER, "C": "0"}


def test_qui_se_perd_en_tirant_au_sort_est_a_examiner():
    brasser = "import random\nfor _ in range(random.randrange(4)):\n    tourner_droite()\n"
    en_couleurs = "import random\ncolorier(position(), random.choice(['bleu', 'vert']))\n"
    corps = {
        "ivre.py": AU_HASARD,
        "graine.py": "import random; random.seed(0)\n" + AU_HASARD,
        "brasse.py": brasser + MAIN_DROITE,
        "peintre.py": en_couleurs + RECURSIF.replace("range(4)", "range(1)"),
    }
    corriger({nom: marcheur(texte) for nom, texte in corps.items()}, 4)
    assert [nom for nom, note in sur_20().items() if note == A_EXAMINER] == ["graine", "ivre"]
    assert sur_20()["brasse"] == "20" and "au hasard" in notes()["ivre"]["Commentaire"]


def test_ne_tirer_au_sort_qu_une_fois_perdu_est_aussi_a_examiner():
    ecrire("mien/couloir.txt", "*********\n*D     A*\n*********\n")
    corriger(
        {"ivre.py": marcheur("for _ in range(400):\n    tourner_droite()\n" + AU_HASARD)}, "mien"
    )
    assert "au hasard" in notes()["ivre"]["Commentaire"]


def test_un_module_range_dans_un_dossier_est_relu_a_chaque_essai():
    for nom in "ab":
        ecrire(f"mien/{nom}.txt", "****\n*DA*\n****\n")
    fichiers = {
        "A/sortir_laby.py": marcheur("from outils import etat\netat.pas.pop()\navancer()"),
        "A/outils/etat.py": "pas = [1]",
    }
    corriger(fichiers, "mien")
    assert sur_20() == {"A": "20"}


def test_un_paquet_de_l_eleve_garde_son_init():
    ecrire("mien/a.txt", "****\n*DA*\n****\n")
    fichiers = {
        "A/sortir_laby.py": marcheur("from outils import sortir\nsortir()"),
        "A/outils/__init__.py": IMPORT + "def sortir():\n    avancer()",
    }
    corriger(fichiers, "mien")
    assert sur_20() == {"A": "20"}


@pytest.mark.a_part("cours")
def test_une_fonction_absente_se_dit_de_meme_dans_tous_les_genres():
    script = ecrire("eleve.py", "pass")
    for numero, nom in (("6", "resoudre"), ("12", "sortir")):
        exercice = trouver(numero)
        with Processus(exercice, script, "pass", voisins=False) as processus:
            essai = exercice.genre.fournis(exercice)[0]._replace(appels=[([], None, (1, 1))])
            fautes = processus.essayer(essai).fautes.values()
        assert f"{nom}() est introuvable.\nGardez le nom de l'énoncé." in fautes


def test_sortir_par_chance_des_seuls_labyrinthes_fournis_est_aussi_a_examiner():
    ecrire("mien/couloir.txt", "*********\n*D     A*\n*********\n")
    classe = corriger({"ivre.py": marcheur(AU_HASARD)}, "mien")
    assert classe.copies[0].retenu.verdict.reussi and sur_20() == {"ivre": A_EXAMINER}


@pytest.mark.parametrize(
    "dossier, eleves",
    [
        ("Groupe Durand", {"lea": "20", "tom": "12"}),
        ("Mme Durand", {"Mme Durand": A_EXAMINER}),
    ],
)
def test_le_dossier_d_un_professeur_ne_passe_pas_pour_un_eleve(dossier, eleves):
    fichiers = {f"{dossier}/lea.py": modele(1), f"{dossier}/tom.py": marcheur(RECOPIE)}
    corriger({**fichiers, "Zoé.py": ""}, 1)
    assert sur_20() == {**eleves, "Zoé": A_EXAMINER}


def test_force_garde_sous_un_autre_nom_des_notes_modifiees_a_la_main():
    corriger({"Léa.py": ""}, 1, sortie="classe")
    assert corriger({}, 1, sortie="classe").notes_gardees is None
    Path("classe/notes.csv").write_bytes(b"L\xe9a;15")
    corriger({}, 1, sortie="classe")
    Path("classe/notes.csv").write_bytes(b"L\xe9a;16")
    fait = outil("corriger", 1, "classe", "-o", "classe", "--force")
    assert fait.returncode == 0 and "notes_gardees (2).csv" in fait.stdout
    assert Path("classe/notes_gardees.csv").read_bytes() == b"L\xe9a;15"
    assert Path("classe/notes_gardees (2).csv").read_bytes() == b"L\xe9a;16"
    assert list(notes("classe")) == ["Léa"]
