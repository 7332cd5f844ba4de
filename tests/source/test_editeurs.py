"""Dans chaque éditeur, la fenêtre répond et se ferme, quelle que soit la fin du programme."""

import json
from pathlib import Path

import pytest
from aides import EXEMPLES, RACINE, ecrire, programme
from ecran import Script, activer, attendre, fenetres, fermer, xdotool
from editeurs import EditeurIdle, IPython, PythonInteractif, Pyzo, Spyder, Thonny

pytestmark = [pytest.mark.fenetre, pytest.mark.usefixtures("ecran")]
a_part = pytest.mark.a_part("editeurs")
tous_les_editeurs = pytest.mark.parametrize(
    "Editeur",
    [EditeurIdle, *(pytest.param(e, marks=a_part) for e in (Thonny, Pyzo, IPython, Spyder))],
)

DEUX_ACTIONS = 'speed(100)\nload("petit.txt")\ntourner_droite()\navancer()\n'
COMPTER = "open('executions.txt', 'a').write('.')\n"


def programme_observe(corps, **options):
    """Le corps commence à la ligne 3."""
    chemin = f"import sys; sys.path.append({str(RACINE / 'tests/outillage')!r})"
    temoin = f"import temoin; temoin.observer({str(Path('peint.json').resolve())!r})"
    return programme(f"{chemin}; {temoin}\n{corps}", **options)


def peint():
    attendre(Path("peint.json").exists)
    return json.loads(Path("peint.json").read_text())


def lire(editeur, texte):
    try:
        attendre(lambda: texte in editeur.console().lower())
    except AssertionError:
        raise AssertionError(f"« {texte} » absent de :\n{editeur.console()}") from None
    return editeur.console().lower()


def attendre_l_execution(fois):
    compteur = Path("executions.txt")
    attendre(lambda: compteur.exists() and len(compteur.read_text()) == fois)


def executer_pour_la(fois, editeur):
    editeur.executer()
    attendre_l_execution(fois)


def la_fenetre_repond():
    assert not peint()["pause"]
    activer()
    xdotool("key", "Home")
    attendre(lambda: peint()["pause"] and not peint()["commandes"])


def la_fenetre_repond_puis_se_ferme():
    la_fenetre_repond()
    fermer()
    attendre(lambda: not fenetres())


@tous_les_editeurs
def test_apres_fin(Editeur):
    with Editeur(programme_observe(DEUX_ACTIONS + "fin()\n")) as editeur:
        editeur.executer()
        lire(editeur, "sortie non atteinte")
        la_fenetre_repond_puis_se_ferme()
        assert "traceback" not in editeur.console().lower()


@tous_les_editeurs
def test_apres_une_erreur(Editeur):
    with Editeur(programme_observe(DEUX_ACTIONS + "print(inconnu)\n")) as editeur:
        editeur.executer()
        lire(editeur, "ligne 7 du programme : ")
        attendre(lambda: "igne 7 du programme" in peint()["erreur"])
        la_fenetre_repond_puis_se_ferme()
        de_python, _, suite = editeur.console().lower().partition("ligne 7 du programme : ")
        assert "name 'inconnu' is not defined" in de_python.strip().splitlines()[-1]
        assert "du programme :" not in suite


@tous_les_editeurs
def test_cinq_executions_sans_fin_laissent_une_fenetre(Editeur):
    with Editeur(programme_observe(DEUX_ACTIONS + COMPTER)) as editeur:
        for fois in range(1, 6):
            executer_pour_la(fois, editeur)
        attendre(lambda: len(fenetres()) == 1 and len(peint()["commandes"]) == 2)
        la_fenetre_repond_puis_se_ferme()


@tous_les_editeurs
def test_une_erreur_avant_load(Editeur):
    with Editeur(programme("def f():\n    f()\nf()\n")) as editeur:
        editeur.executer()
        console = lire(editeur, "du programme : ")
        assert console.count("du programme : ") == 1 and "recursionerror" in console
        assert not fenetres()


@tous_les_editeurs
def test_un_programme_qui_finit_sans_load_recoit_ses_conseils(Editeur):
    with Editeur(programme("avancer\npass\n")) as editeur:
        editeur.executer()
        assert lire(editeur, "parenthèses").count("parenthèses") == 1


@a_part
@pytest.mark.parametrize("Editeur", [Thonny, Pyzo, IPython, Spyder])
def test_fermer_arrete_une_boucle_et_l_on_peut_relancer(Editeur):
    corps = DEUX_ACTIONS + COMPTER + "speed(50)\nwhile True:\n    tourner_gauche()\n"
    with Editeur(programme_observe(corps)) as editeur:
        for fois in (1, 2):
            executer_pour_la(fois, editeur)
            fermer()
            attendre(lambda: not fenetres())
        assert "traceback" not in editeur.console().lower()


@a_part
@pytest.mark.parametrize("Editeur", [IPython, Spyder])
@pytest.mark.parametrize("boucle", ["", "%gui tk"])
def test_une_commande_tapee_apres_le_programme(Editeur, boucle):
    with Editeur(programme_observe(DEUX_ACTIONS + COMPTER)) as editeur:
        editeur.taper(boucle)
        executer_pour_la(1, editeur)
        editeur.taper("tourner_gauche()")
        attendre(lambda: peint()["commandes"][-1:] == ["tourner_gauche"])
        editeur.taper("")
        la_fenetre_repond_puis_se_ferme()


@a_part
@pytest.mark.parametrize("Editeur", [IPython, Spyder])
def test_la_boucle_de_qt_ne_fige_pas_la_fenetre(Editeur):
    with Editeur(programme_observe(DEUX_ACTIONS + COMPTER)) as editeur:
        editeur.taper("%gui qt")
        executer_pour_la(1, editeur)
        la_fenetre_repond_puis_se_ferme()
        editeur.taper("print(6 * 7000)")
        lire(editeur, "42000")


@a_part
def test_dans_python_interactif_une_fenetre_rouverte_repond_encore():
    with PythonInteractif(programme_observe(DEUX_ACTIONS + "print(inconnu)\n")) as console:
        attendre(lambda: "igne 7 du programme" in peint()["erreur"])
        la_fenetre_repond_puis_se_ferme()
        console.taper("import gc; load('petit.txt'); tourner_gauche(); gc.collect()")
        attendre(lambda: console.console() and peint()["commandes"] == ["tourner_gauche"])
        la_fenetre_repond_puis_se_ferme()
        assert console.console().count("igne 7 du programme") == 1


@a_part
def test_dans_thonny_ctrl_c_pendant_input_ne_perd_pas_la_commande_suivante():
    with Thonny(programme_observe(DEUX_ACTIONS + "input('nom ? ')\n")) as thonny:
        thonny.executer()
        lire(thonny, "nom ?")
        thonny.appuyer("ctrl+c")
        thonny.voir(console="KeyboardInterrupt", libre=True)
        thonny.taper("6 * 7000")
        lire(thonny, "42000")
        la_fenetre_repond_puis_se_ferme()


@a_part
def test_ipython_sans_console_est_un_terminal():
    programme_observe(DEUX_ACTIONS + "print(inconnu)\n")
    with Script(
        ecrire("lancer.py", "import IPython\nIPython.start_ipython(['eleve.py'])")
    ) as script:
        attendre(lambda: "igne 7 du programme" in script.imprime())
        la_fenetre_repond_puis_se_ferme()
        script.code_de_sortie()


@a_part
def test_dans_thonny_la_fenetre_repond_pendant_input():
    with Thonny(programme_observe(DEUX_ACTIONS + "print(input('nom ? ').upper())\n")) as thonny:
        thonny.executer()
        lire(thonny, "nom ?")
        la_fenetre_repond()
        thonny.taper("ada")
        thonny.voir(console="ADA", libre=True)


@a_part
def test_le_debogueur_de_thonny_traverse_un_relais():
    ecrire("exemples/labyrinthe.py", (EXEMPLES / "labyrinthe.py").read_text(encoding="utf-8"))
    corps = DEUX_ACTIONS.replace("petit", "../petit") + "fin()\n"
    with Thonny(programme_observe(corps, nom="exemples/eleve.py")) as thonny:
        thonny.faire_un_pas("ctrl+F5")
        thonny.appuyer("F8")
        lire(thonny, "sortie non atteinte")


@a_part
@pytest.mark.parametrize("debogueur", ["ctrl+F5", "shift+F5"])
def test_le_debogueur_de_thonny_avance_avec_le_marcheur(debogueur):
    with Thonny(programme_observe(DEUX_ACTIONS + "tourner_gauche()\nfin()\n")) as thonny:
        assert thonny.faire_un_pas(debogueur) == ("eleve.py", 1)
        while thonny.faire_un_pas("F6") != ("eleve.py", 5):
            pass
        assert peint()["commandes"] == []
        assert thonny.faire_un_pas("F6") == ("eleve.py", 6)
        attendre(lambda: peint()["commandes"] == ["tourner_droite"])
        arret = thonny.faire_un_pas("F7")
        while arret == ("eleve.py", 6):  # F7 n'entre pas dans avancer()
            arret = thonny.faire_un_pas("F7")
        assert arret == ("eleve.py", 7)
        attendre(lambda: peint()["commandes"] == ["tourner_droite", "avancer"])
        la_fenetre_repond()
        xdotool("key", "space")
        thonny.appuyer("F8")
        assert "attention" not in lire(thonny, "sortie non atteinte")
    assert list(Path("__pycache__").glob("labyrinthe.*.pyc"))


# EduPython n'existe que sous Windows. Cette imitation suit ce que dit le code de son éditeur,
# PyScripter : l'erreur sort de run_nodebug(), et le processus reste en vie.
IMITATION_DE_PYSCRIPTER = """\
import os

def run_nodebug(code):
    try:
        exec(code, {"__name__": "__main__"})
    except SystemExit:
        pass

for fois in (1, 2):
    try:
        run_nodebug(compile(open("eleve.py").read(), "eleve.py", "exec"))
    except Exception as erreur:
        print(repr(erreur))
    print("rendu", fois, flush=True)
os._exit(0)
"""


@pytest.mark.parametrize("issue", ["fin()", "print(inconnu)", "pass"])
def test_une_imitation_d_edupython(issue):
    programme_observe(DEUX_ACTIONS + COMPTER + issue)
    with Script(ecrire("imitation.py", IMITATION_DE_PYSCRIPTER)) as script:
        for fois in (1, 2):
            attendre_l_execution(fois)
            attendre(lambda: peint()["commandes"])
            la_fenetre_repond()
            assert f"rendu {fois}" not in script.imprime()
            fermer()
        assert script.code_de_sortie() == 0
        assert script.imprime().count("igne 8 du programme") == (2 if "inconnu" in issue else 0)


FENETRE_DE_L_ELEVE = """\
import tkinter as tk
sienne = tk.Tk()
sienne.title("Télécommande")
texte = tk.StringVar(value="bonjour")
image = tk.PhotoImage(width=9, height=9)
tk.Label(image=image).pack()
etiquette = tk.Label(textvariable=texte)
etiquette.pack()
sienne.bind("<space>", lambda evenement: tourner_gauche())
print(etiquette.cget("text"), etiquette.winfo_toplevel() is sienne, flush=True)
"""


@pytest.mark.parametrize("boucle", ["sienne.mainloop()", "tk.mainloop()"])
def test_l_eleve_peut_ouvrir_sa_propre_fenetre(boucle):
    corps = DEUX_ACTIONS + FENETRE_DE_L_ELEVE + boucle + "\nfin()\n"
    with Script(programme_observe(corps)) as script:
        attendre(lambda: "bonjour True" in script.imprime())
        activer("commande$")
        xdotool("key", "space")
        attendre(lambda: peint()["commandes"][-1:] == ["tourner_gauche"])
        fermer("commande$")
        attendre(lambda: "Sortie non atteinte" in script.imprime())
        la_fenetre_repond_puis_se_ferme()
        assert script.code_de_sortie() == 0 and "Traceback" not in script.imprime()
