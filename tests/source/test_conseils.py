"""Les conseils qu'aucune erreur ne déclenche : on les donne d'après le programme."""

import ast
import inspect
import os
import pkgutil
import shutil
import subprocess
import sys

import pytest
from aides import RACINE, ecrire, programme, python_nu

import labyrinthe

CHARGER = 'load("D A\\n")\n'
MARCHE = "def marche():\n    avancer()\n"
MODELES = [*RACINE.glob("exemples/*.py"), *RACINE.glob("corrections/*.py")]


@pytest.fixture(autouse=True)
def module_copie(seance_neuve):
    shutil.copy(RACINE / "labyrinthe.py", ".")


@pytest.mark.parametrize(
    "corps, conseil",
    [
        ("speed = 50\n" + CHARGER, "ligne 2 du programme : speed = … ne fait que créer"),
        ("speed = 50\n", "Écrivez speed(50)."),
        ('load = "a.txt"\n', "Écrivez load('a.txt')."),
        (CHARGER + MARCHE + "fin()", "ligne 3 du programme : la fonction marche() est définie"),
        (CHARGER + MARCHE, "écrivez marche() plus bas"),
        (MARCHE + "def tout():\n    load('a.txt')\n    marche()", "la fonction tout()"),
        (CHARGER + "def f(n):\n    avancer()\n    f(n)", "écrivez f(…)"),
    ],
)
def test_un_programme_sans_effet_recoit_un_seul_conseil(corps, conseil):
    resultat = python_nu(programme(corps))
    assert resultat.returncode == 0
    assert conseil in resultat.stderr and resultat.stderr.count("Attention") == 1


@pytest.mark.parametrize(
    "corps",
    [
        "speed = 50\nprint(speed)",
        CHARGER + MARCHE + "avancer()\nfin()",
        CHARGER + MARCHE + "tourner_gauche()\n" + CHARGER + "fin()",
        CHARGER + MARCHE + "if est_A(): marche()\nfin()",
        "def resoudre(source):\n    return Labyrinthe.lire(source)",
    ],
)
def test_un_programme_sense_n_en_recoit_pas(corps):
    assert python_nu(programme(corps)).stderr == ""


FILE = "class File:\n    def est_vide(self):\n        return True\n"


@pytest.mark.parametrize(
    "source, ligne, conseil",
    [
        ("pas = 0\npas =+ 1", 2, "Vouliez-vous dire += ?"),
        ("t[i] =- 2", 1, "Vouliez-vous dire -= ?"),
        (FILE + "while not file.est_vide: pass", 4, "Écrivez file.est_vide()."),
        ("if c == ' ' or 'D': pass", 1, "toujours vraie. Écrivez … or c == 'D'."),
        ("while n == 1 or 2 or 3: pass", 1, "toujours vraie"),
        ("if est_A():\n    trouve == 1", 2, "ne change pas trouve"),
        ("if __name__ == '_main_': pass", 1, 'Écrivez "__main__"'),
        ("if __name__ == 'main': pass", 1, 'Écrivez "__main__"'),
    ],
)
def test_une_etourderie_que_python_accepte_recoit_un_conseil(source, ligne, conseil):
    (etourderie,) = labyrinthe.Relecture(source).etourderies()
    assert etourderie.ligne == ligne and conseil in etourderie.conseil


@pytest.mark.parametrize(
    "source",
    [
        "sens = +1\nsens=-1\nsens =-1\n# sens =+ 1",
        FILE + "if file.est_vide(): tester(file.est_vide)",
        FILE.replace("    def", "    @property\n    def") + "if file.est_vide: pass",
        FILE + "pile.est_vide = True\nif pile.est_vide: pass",
        "nom = c == 'D' or 'inconnu'\nif c == 'D' or c == 'A' or trouve: pass",
        "pas = 1\npas == 1",
        "if __name__ == '__main__' or __name__ == 'outils': pass",
    ],
)
def test_sa_voisine_correcte_n_en_recoit_pas(source):
    assert labyrinthe.Relecture(source).etourderies() == []


@pytest.mark.parametrize("modele", MODELES, ids=lambda modele: modele.name)
def test_aucun_conseil_sur_les_exemples_et_les_corriges(modele):
    relecture = labyrinthe.Relecture(modele.read_text(encoding="utf-8"))
    assert relecture.arbre.body
    assert relecture.conseils() == [] and list(relecture.fonctions_jamais_appelees()) == []


@pytest.mark.parametrize(
    "motif",
    [
        "for i in range(2):\n    position = position()\n",
        "for i in range(2):\n    position = 0\n",
        "def f():\n    fin = 0\n    fin()\n    avance()\nspeed = 1\n",
    ],
)
def test_le_travail_de_la_relecture_suit_la_longueur_du_programme(motif, monkeypatch):
    visites = []
    enfants = ast.iter_child_nodes
    monkeypatch.setattr(ast, "iter_child_nodes", lambda n: visites.append(n) or enfants(n))

    def travail(repetitions):
        visites.clear()
        relecture = labyrinthe.Relecture(motif * repetitions + "position()")
        assert len(relecture.conseils()) == 5
        list(relecture.fonctions_jamais_appelees())
        return len(visites)

    assert travail(200) <= 10 * travail(20)


def test_un_programme_reenregistre_en_cp1252_ne_gene_pas_load():
    corps = CHARGER + "open(__file__, 'wb').write(b'\\n\\n\\n# \\xe9t\\xe9')\n" + CHARGER + "fin()"
    resultat = python_nu(programme(corps))
    assert (resultat.returncode, resultat.stderr) == (0, "")


# Un fichier qui porte le nom d'un module de Python


@pytest.mark.parametrize("nom", ["random", "heapq", "typing", "difflib", "tkinter"])
def test_un_programme_homonyme_fonctionne_et_on_le_previent(nom):
    pytest.importorskip(nom)
    script = programme("load(aleatoire(2, 2))\nimport tkinter\nfin()", f"{nom}.py")
    resultat = python_nu(script)
    assert resultat.returncode == 0 and resultat.stdout.count("Sortie non atteinte") == 1
    assert f"votre fichier {nom}.py" in resultat.stderr and resultat.stderr.count("\n") == 1


def test_un_programme_qui_s_importe_lui_meme_est_prevenu():
    resultat = python_nu(ecrire("random.py", "import random\nfrom labyrinthe import *"))
    assert resultat.returncode == 0 and "Renommez-le" in resultat.stderr


def test_un_voisin_homonyme_n_est_pas_execute():
    ecrire("random.py", "print('vieux programme')")
    resultat = python_nu(programme("aleatoire(2, 2)"))
    assert (resultat.returncode, resultat.stdout) == (0, "") and "random.py" in resultat.stderr


def test_un_homonyme_dont_nous_n_avons_pas_besoin_reste_a_l_eleve():
    ecrire("wave.py", "print('à moi')")
    ecrire("test.py", "")
    corps = "avant = __import__\nimport labyrinthe, wave\nassert __import__ is avant"
    resultat = python_nu(ecrire("eleve.py", corps))
    assert (resultat.returncode, resultat.stdout) == (0, "à moi\n")
    assert "wave.py" in resultat.stderr and "test.py" not in resultat.stderr


def test_tout_import_fait_dans_une_fonction_est_protege_des_homonymes():
    arbre = ast.parse(inspect.getsource(labyrinthe))
    fonctions = [noeud for noeud in ast.walk(arbre) if isinstance(noeud, ast.FunctionDef)]
    imports = [n for f in fonctions for n in ast.walk(f) if isinstance(n, ast.Import)]
    tardifs = {module.name for noeud in imports for module in noeud.names}
    assert tardifs - set(labyrinthe.IMPORTS_TARDIFS) == {"tkinter", "asyncio"}  # IPython l'a déjà


@pytest.mark.fenetre
@pytest.mark.parametrize("vue", ["fenetre", "carnet"])
def test_aucun_de_nos_imports_n_execute_un_homonyme(vue, ecran):
    modules = [module.name for module in pkgutil.iter_modules([labyrinthe.DOSSIER_DE_PYTHON])]
    pris_avant_nous = {"__future__", "annotationlib"}
    for nom in set(modules) - pris_avant_nous - {"tkinter"}:
        ecrire(f"{nom}.py", f"print('exécuté : {nom}')")
    corps = "speed(100)\ncomparer(aleatoire(2, 2), avance, est_A)\nimport os\nos._exit(0)"
    script = programme("def avance(): [].pop()\n" + corps)
    resultat = python_nu("-u", script, env=dict(os.environ, LABYRINTHE_AFFICHAGE=vue))
    assert resultat.returncode == 0 and "exécuté" not in resultat.stdout
    assert "votre fichier token.py" in resultat.stderr and "votre fichier copy" in resultat.stderr


@pytest.mark.parametrize(
    "fichier, attendu",
    [
        ("/eleves/mes-packages/a.py", False),
        ("/eleves/site-packages.py", False),
        ("/eleves/mon-site-packages/a.py", False),
        ("/env/site-packages/a.py", True),
        ("/env/dist-packages/b/a.py", True),
        (r"C:\env\site-packages\a.py", True),
    ],
)
def test_seuls_les_dossiers_de_paquets_sont_installes(fichier, attendu):
    assert labyrinthe.est_installe(fichier) is attendu


def test_un_module_cache_est_nomme_dans_l_explication():
    ecrire("turtle.py", "")
    assert "turtle.py cache" in python_nu(programme("import turtle\nturtle.forward(1)")).stderr


# Une boucle qui n'appelle aucune commande

IMPATIENT = "import labyrinthe, time; labyrinthe.CALCUL_SUSPECT = 0.3\n"
CALCULER = "time.process_time() < 1.5"


@pytest.mark.a_part("lents")
@pytest.mark.parametrize(
    "corps, ligne",
    [
        ("while True: pass", 3),
        (CHARGER + "def f():\n    n = 0\n    while n < 9:\n        n * 2\nwhile True: f()", 6),
        (CHARGER + "def f():\n    for i in range(99): pass\nwhile True:\n    f()", 6),
    ],
)
def test_une_boucle_muette_est_signalee(corps, ligne):
    arret = "import threading, os; threading.Timer(120, os._exit, [1]).start(); "
    commande = [sys.executable, "-S", str(programme(arret + IMPATIENT + corps))]
    with subprocess.Popen(commande, stderr=subprocess.PIPE, encoding="utf-8") as processus:
        avis = processus.stderr.readline()
        tourne_encore = processus.poll() is None
        processus.kill()
    assert f"ligne {ligne} du programme : cette boucle while" in avis and tourne_encore


@pytest.mark.a_part("lents")
@pytest.mark.parametrize(
    "corps",
    [
        f"limite(10**9)\n{CHARGER}while {CALCULER}:\n    etiqueter((0, 0), 1)\n"
        "    for i in range(999): pass",
        f"while {CALCULER}:\n    {CHARGER}    {CHARGER}    for i in range(300_000): pass",
        f"for i in iter(int, 1):\n    if not {CALCULER}: break",
        "for i in range(15):\n    fini = False\n    while not fini: fini = not time.sleep(0.1)",
        f"import sys\ndef suivre(*_):\n    for i in range(999): pass\n    return suivre\n"
        "sys.settrace(suivre)\n"
        f"def f():\n    while {CALCULER}: pass\nf()",
    ],
    ids=["commandes", "load", "for", "sleep", "debogueur"],
)
def test_ni_un_parcours_ni_une_attente_ne_sont_une_boucle_muette(corps):
    resultat = python_nu(programme(IMPATIENT + corps))
    assert (resultat.returncode, resultat.stderr) == (0, "")


def test_le_guetteur_ne_retient_pas_un_fichier_qu_on_oublie_de_fermer():
    corps = """\
import time
def ecrire():
    fichier = open("a.txt", "w")
    fichier.write("local")
    time.sleep(0.3)
ecrire()
fichier = open("b.txt", "w")
fichier.write(open("a.txt").read())
"""
    assert python_nu(programme(corps)).stderr == ""
    with open("b.txt") as fichier:
        assert fichier.read() == "local"


def test_sans_fils_d_execution_tout_fonctionne():
    debut = "import _thread\ndef refuser(*_): raise RuntimeError\n"
    debut += "_thread.start_new_thread = refuser\nfrom labyrinthe import *\n"
    resultat = python_nu(ecrire("eleve.py", debut + CHARGER + "fin()"))
    assert (resultat.returncode, resultat.stderr) == (0, "")


@pytest.mark.fenetre
def test_une_commande_venue_d_un_autre_fil_recoit_un_message_court(ecran):
    corps = CHARGER + "import os, threading\ndef f():\n    avancer()\n"
    corps += "fil = threading.Thread(target=f)\nfil.start()\nfil.join()\nos._exit(0)"
    erreurs = python_nu(programme(corps)).stderr
    assert "ligne 5 du programme, avancer() : la fenêtre n'obéit qu'au fil" in erreurs
    assert "tkinter" not in erreurs and erreurs.count("Traceback") == 1


DANS_UN_FIL = "import threading\nfil = threading.Thread(target=f)\nfil.start()\nfil.join()\n"


@pytest.mark.fenetre
def test_a_pleine_vitesse_un_autre_fil_est_refuse_a_l_image_suivante(ecran):
    corps = CHARGER + "speed(100)\ndef f():\n    while True: tourner_gauche()\n"
    erreurs = python_nu(programme(corps + DANS_UN_FIL + "import os\nos._exit(0)")).stderr
    assert "ligne 5 du programme, tourner_gauche() : la fenêtre n'obéit qu'au fil" in erreurs


@pytest.mark.fenetre
def test_une_fenetre_ouverte_par_un_autre_fil_finit_sur_un_message_court(ecran):
    resultat = python_nu(programme("def f():\n    " + CHARGER + DANS_UN_FIL))
    assert resultat.stderr == f"Attention : {labyrinthe.DEPUIS_UN_AUTRE_FIL}\n"
    assert resultat.returncode == 0


@pytest.mark.fenetre
def test_la_racine_par_defaut_est_celle_de_l_eleve_et_son_mainloop_finit_avec_elle(ecran):
    corps = """\
import os, tkinter as tk
for fois in range(2):
    sienne = tk.Tk()
    assert tk.StringVar()._root is sienne
    sienne.update_idletasks()  # Tk se plaint d'une racine détruite avant d'avoir pris son thème
    sienne.after(20, sienne.destroy)
    tk.mainloop()
avancer()
print(position(), flush=True)
os._exit(0)
"""
    debut = "import os, sys; sys.excepthook = lambda *e: (sys.__excepthook__(*e), os._exit(1))\n"
    resultat = python_nu(programme(CHARGER + debut + corps))
    assert (resultat.stdout, resultat.stderr) == ("(0, 1)\n", "")
