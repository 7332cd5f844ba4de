"""La vraie fenêtre, sous de vraies touches et une vraie souris."""

import signal
import subprocess
import sys

import pytest
from aides import EXEMPLES, MAIN_DROITE, ecrire, programme, python_nu
from ecran import Script, activer, attendre, fenetres, fermer, xdotool
from PIL import ImageGrab

pytestmark = [pytest.mark.fenetre, pytest.mark.usefixtures("ecran")]
SANS_FIN = 'load("petit.txt")\nwhile True:\n    tourner_gauche()\n'


def suiveur(vitesse=100, laby='"mon_laby.txt"'):
    return Script(programme(f"speed({vitesse})\nload({laby})\n{MAIN_DROITE}fin()\n"))


def pixels(couleur):
    """Combien de pixels de l'écran ont cette couleur."""
    comptes = ImageGrab.grab(xdisplay="").convert("RGB").getcolors(10**6)
    return sum(n for n, teinte in comptes if bytes(teinte).hex() == couleur)


def test_le_parcours_s_affiche_et_fin_attend_la_fermeture():
    with suiveur(95) as script:
        script.voir(entete="Sortie atteinte en 74 pas", active=12)
        attendre(lambda: pixels("273149") > 100_000 and pixels("8e9bb1") > 500)
        assert script.processus.poll() is None
        fermer()
        assert script.code_de_sortie() == 0
        assert script.imprime() == "Sortie atteinte en 74 pas (plus court chemin : 42).\n"


def test_un_choc_allume_le_mur_et_marque_la_ligne():
    with Script(programme('load("petit.txt")\n\navancer()\n')) as script:
        script.voir(bandeau="Ligne 4 du programme, avancer() : il y a un mur", fautive=4)
        attendre(lambda: pixels("ef4444") > 500 and "ErreurMur" in script.imprime())
        script.taper("Left")
        assert script.voir(rang=0, fautive=0)["bandeau"] == ""
        fermer()
        assert script.code_de_sortie() == 1


@pytest.mark.a_part("lents")
@pytest.mark.parametrize(
    "corps, attendus",
    [
        ("def f():\n    avance()\nf()", dict(bandeau="NameError", fautive=4)),
        ("avancer(3)", dict(bandeau="pas d'argument", fautive=3)),
        ("while True:\n    mur_devant()", dict(bandeau="boucle sans fin", fautive=4)),
        ("tourner_droite()\navancer()", dict(entete="1 pas", active=4)),
        ("avancer", dict(bandeau="parenthèses")),
    ],
)
def test_la_fenetre_reste_apres_une_erreur_ou_sans_fin(corps, attendus):
    with Script(programme('load("petit.txt")\n' + corps)) as script:
        script.voir(**attendus)
        script.taper("question")
        script.voir(liste="Lecture ou pause")


@pytest.mark.parametrize(
    "corps",
    [
        SANS_FIN,
        'limite(10**9)\nload("petit.txt")\nwhile True: est_A()',
        'load("petit.txt")\nwhile True:\n    try: avancer()\n    except: pass',
        'load("petit.txt")\nwhile True:\n    try: colorier((99, 9), "bleu")\n    except: pass',
        'limite(3)\nload("petit.txt")\nwhile True:\n    try: est_A()\n    except Exception: pass',
    ],
)
def test_fermer_la_fenetre_arrete_le_programme_sans_bruit(corps):
    with Script(programme(corps)) as script:
        attendre(lambda: script.vu()["rang"])
        fermer()
        assert script.code_de_sortie() == 0 and "Traceback" not in script.imprime()


def test_un_ctrl_c_recu_pendant_que_tk_travaille_n_est_pas_perdu():
    corps = """\
import _thread, os, signal, labyrinthe
signal.signal(signal.SIGINT, signal.default_int_handler)  # pytest peut être lancé sans lui
speed(100)
load("petit.txt")
fenetre = labyrinthe.seance.regie.fenetre
fenetre.racine.tk.createcommand("ctrl_c", _thread.interrupt_main)
fenetre.racine.tk.eval("after 0 {ctrl_c; after 30}")  # veiller() sera la première à le voir
try:
    for _ in range(5):
        fenetre.rafraichir()
except KeyboardInterrupt:
    print("interrompu", fenetre.minuterie in fenetre.racine.tk.eval("after info"), flush=True)
os._exit(0)
"""
    assert python_nu(programme(corps)).stdout == "interrompu True\n"


def test_ctrl_c_arrete_tout():
    with Script(programme(SANS_FIN)) as script:
        script.voir(entete="virages")
        script.processus.send_signal(signal.SIGINT)
        assert script.code_de_sortie() != 0
        assert script.imprime().count('labyrinthe.py", line') <= 1


def test_apres_fin_le_programme_continue_et_load_rouvre_la_fenetre():
    corps = 'load("petit.txt")\nfin()\nprint(position(), flush=True)\n'
    with Script(programme(corps + 'load("mon_laby.txt")\nload("ilot.txt")')) as script:
        attendre(lambda: "Sortie non" in script.imprime())
        fermer()
        script.voir(entete="ilot.txt")
        attendre(lambda: fenetres("^Labyrinthe.*ilot"))
        assert script.imprime().splitlines()[1:] == ["(1, 1)"]
        attendre(lambda: len(fenetres()) == 1)


def appel_en_attente(script):
    """En pause, attend que le programme soit retenu à l'appel qui suit l'image ; rend le rang."""

    def retenu():
        vu = script.vu()
        return vu["pause"] and vu["immobile"] and vu["appels"] == vu["rang"] + 1 and vu

    return attendre(retenu)["rang"]


@pytest.mark.a_part("lents")
def test_la_pause_retient_le_programme_et_les_fleches_le_font_avancer():
    def appel_suivant():
        rang = appel_en_attente(script) + 1
        script.taper("Right")
        script.voir(rang=rang)
        assert appel_en_attente(script) == rang
        assert script.imprime().count("quart de tour") == rang // 2
        return script.vu()

    corps = 'load("petit.txt")\ndef tour():\n    mur_devant()\n    tourner_gauche()\n'
    boucle = 'while True:\n    tour()\n    print("quart de tour", flush=True)'
    with Script(programme(corps + boucle)) as script:
        script.voir(entete="virages")
        script.taper("space")
        while appel_en_attente(script) % 8:  # en huit appels, le marcheur revient face à l'est
            appel_suivant()
        for reponse in ["True", "True", "True", "False"]:  # seul le sud est libre
            vu = appel_suivant()
            assert vu["active"] == 4 and f"mur_devant() a répondu {reponse}" in vu["entete"]
            assert {"True", "False"} & set(vu["scene"].split(" | ")) == {reponse}
            vu = appel_suivant()
            assert vu["active"] == 5 and "tourner_gauche()" in vu["entete"]
        script.taper("Left")
        script.voir(rang=vu["rang"] - 1, active=4, entete="a répondu False", appels=vu["appels"])
        script.taper("space")
        attendre(lambda: script.vu()["rang"] > vu["rang"] + 8)


def test_plus_accelere_et_moins_ralentit():
    with Script(programme('speed(75)\nload("petit.txt")\nfin()')) as script:
        script.voir(entete="À vous", vitesse=75)
        touches = {"plus": 85, "KP_Add": 95, "equal": 100, "minus": 90, "KP_Subtract": 80}
        for touche, vitesse in touches.items():
            script.taper(touche)
            script.voir(vitesse=vitesse)


@pytest.mark.a_part("lents")
def test_revenir_en_arriere_redonne_la_meme_image():
    corps = 'laby = load("DH_\\n===\\nAH_")\ncolorier((0, 2), "rouge")\navancer()\nmonter()\n'
    with Script(programme(corps + "colorier((0, 2), None)\nsuivre([(1, 0)])\nfin()")) as script:
        total = script.voir(entete="Sortie atteinte en")["appels"]
        script.taper("Home")
        images = [script.voir(rang=0, entete="étage 0")]
        for rang in range(1, total + 1):
            script.taper("Right")
            images.append(script.voir(rang=rang, immobile=True))
        assert len({image["dessin"] for image in images}) == total  # seul fin() ne change rien
        for image in images[-2::-1]:
            script.taper("Left")
            script.voir(**{cle: image[cle] for cle in ("rang", "dessin", "entete", "active")})


def test_les_boutons_la_frise_et_le_curseur():
    with suiveur() as script:
        total = script.voir(entete="Sortie atteinte en")["appels"]
        for bouton, rang in [
            ("debut", 0),
            ("suivant", 1),
            ("bout", total),
            ("precedent", total - 1),
        ]:
            script.cliquer(bouton)
            script.voir(rang=rang)
        script.pointer("frise", 0.9)
        xdotool("mousedown", 1)
        script.pointer("frise", 0.25)
        xdotool("mouseup", 1)
        attendre(lambda: abs(script.vu()["rang"] - total / 4) < 2)
        script.cliquer("vitesse", 0)
        script.voir(vitesse=1)
        script.cliquer("lecture")
        assert script.voir(pause=False)["rang"] < total / 2
        script.cliquer("vitesse", 1.01)
        script.voir(rang=total)


def test_le_code_masque_le_reste_a_la_seance_suivante():
    with suiveur() as script:
        script.voir(code="while not est_A():")
        script.taper("c")
        script.voir(code="(masqué)")
    with suiveur() as script:
        script.voir(entete="Sortie atteinte en", code="(masqué)")
        script.cliquer("menu")
        x, y = script.voir(liste="Brouillard")["coin_liste"]
        xdotool("mousemove", x + 80, y + 74, "click", 1)  # la deuxième ligne
        script.voir(code="while not est_A():", liste="(fermée)")


def test_le_brouillard_cache_la_sortie_jamais_approchee():
    with Script(programme('load("mon_laby.txt")\nmur_a_gauche()')) as script:
        script.voir(scene="A", rang=1)
        script.taper("b")
        attendre(lambda: "A" not in script.vu()["scene"])
        case = script.vu()["case"]
        attendre(lambda: 0.9 * case**2 < pixels("273149") < case**2 + 2000)


def test_le_labyrinthe_suit_la_taille_de_la_fenetre():
    with suiveur() as script:
        normale = script.voir(entete="Sortie atteinte en")
        script.taper("F11")
        script.voir(taille=[1920, 1080])
        attendre(lambda: script.vu()["case"] > 1.3 * normale["case"])
        script.taper("Escape")
        script.voir(taille=normale["taille"])
        xdotool("windowsize", activer(), 700, 500)
        attendre(lambda: script.vu()["case"] < normale["case"])


def test_la_vue_rapprochee_suit_le_marcheur():
    with suiveur(laby="aleatoire(150, 150, graine=1)") as script:
        assert script.voir(entete="Sortie atteinte en")["case"] < 3
        script.taper("z")
        assert script.voir(scene="299")["case"] > 30
        script.taper("Home")
        assert "299" not in script.voir(rang=0, scene="D")["scene"]


def test_la_demonstration():
    with Script("labyrinthe.py") as script:
        attendre(lambda: "Sortie atteinte en 30 pas" in script.imprime() and fenetres())


@pytest.mark.a_part("lents")
def test_la_demonstration_ne_montre_aucune_variable():
    with Script("labyrinthe_outils") as script:
        assert script.voir(entete="Sortie atteinte")["variables"] == "(masquées)"


def test_un_nouveau_load_oublie_le_parcours_precedent():
    script = """\
import gc, os, time, weakref, labyrinthe
labyrinthe.speed(100)
labyrinthe.load("petit.txt")
n = 1  # le panneau des variables s'ouvre, et load() le referme
labyrinthe.tourner_gauche()
labyrinthe.seance.regie.fenetre.rafraichir()
time.sleep(0.3)  # le guetteur a le temps de passer
del n
weakref.finalize(labyrinthe.seance.parcours.journal, print, "oublié", flush=True)
labyrinthe.load("petit.txt")
gc.collect()
os._exit(0)
"""
    assert python_nu(ecrire("eleve.py", script)).stdout == "oublié\n"


def test_un_long_message_tient_dans_la_largeur_de_la_fenetre():
    script = """\
import os, labyrinthe
labyrinthe.load("petit.txt")
labyrinthe.seance.parcours.conseiller("un mot " * 50)
tableau = labyrinthe.seance.regie.fenetre.tableau
print(tableau.bandeau.etiquette.winfo_reqwidth(), tableau.taille[0], flush=True)
os._exit(0)
"""
    voulue, largeur = map(int, python_nu(ecrire("eleve.py", script)).stdout.split())
    assert 0.8 * largeur < voulue <= largeur + 1


def test_dans_une_console_fin_rend_la_main():
    lignes = 'from labyrinthe import *\nload("petit.txt")\nfin()\navancer()\nprint(6 * 7)\n'
    resultat = python_nu("-i", input=lignes)
    assert "42" in resultat.stdout and "ErreurMur: avancer() : il y a un mur" in resultat.stderr


def test_le_jeu_ecrit_un_programme_qui_marche():
    with Script("labyrinthe_outils", "jouer", EXEMPLES / "petit.txt") as jeu:
        jeu.voir(liste="Tourner à gauche")
        jeu.taper("Up")
        jeu.voir(bandeau="il y a un mur", code="# avancer() : impossible", liste="(fermée)")
        jeu.taper("Right", "Up", "Left", "BackSpace", "Up", "ctrl+c")
        jeu.voir(entete="2 pas  ·  1 virage", active=7)
        attendre(lambda: fenetres("programme copi"))
        coller = [
            sys.executable,
            "-c",
            "import tkinter; print(tkinter.Tk().clipboard_get(), end='')",
        ]
        copie = subprocess.check_output(coller, encoding="utf-8", timeout=30)
        fermer()
        assert jeu.code_de_sortie() == 0 and jeu.imprime() == copie
    resultat = python_nu("-c", "import os; os.environ['DISPLAY'] = ''\n" + copie)
    assert "case (3, 1) après 2 pas" in resultat.stdout
