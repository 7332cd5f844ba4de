"""L'éditeur de labyrinthes, sous une vraie souris et un vrai clavier."""

import os
import re
import shutil
import signal
import zipfile
from contextlib import contextmanager, suppress
from pathlib import Path
from types import SimpleNamespace

import pytest
from aides import RACINE, ecrire, python_nu
from ecran import Idle, Processus, activer, attendre, fenetres, fermer, xdotool

import labyrinthe
from labyrinthe_outils.commun.deballage import ARCHIVE, deballer
from labyrinthe_outils.distribution import kit
from labyrinthe_outils.exercice.cours import COURS

SALLE = ["*******", "*D    *", "*     *", "*    A*", "*******"]


class Editeur(Processus):
    """Chaque action attend d'être vue : le clavier pourrait sinon doubler la souris."""

    SONDE = RACINE / "tests" / "outillage" / "sonde_de_l_editeur.py"

    def __init__(self, *arguments):
        super().__init__("editeur", *arguments)

    def pointer(self, cible):
        """La fenêtre a pu bouger en s'ouvrant : on vise jusqu'à ce qu'elle le confirme."""

        def viser():
            xdotool("mousemove", *self.vu()["points"][str(cible)])
            return isinstance(cible, str) or self.vu()["position"] == str(cible)

        attendre(viser)

    def cliquer(self, cible, bouton=1):
        self.pointer(cible)
        xdotool("click", bouton)

    def repondre(self, titre, *touches):
        attendre(lambda: activer("^" + re.escape(titre)) and self.vu()["clavier"] == [titre])
        xdotool("key", *touches)

    def reprendre(self, touche=None):
        """Après une autre fenêtre, le bureau ne rend pas toujours le clavier : on le réclame."""
        self.voir(occupe=False)
        attendre(lambda: activer("^Labyrinthe.*diteur") and self.vu()["pret"])
        if touche:
            xdotool("key", touche)


@pytest.fixture
def salle(ecran):
    return ecrire("salle.txt", "\n".join(SALLE) + "\n")


@pytest.mark.fenetre
def test_dessiner_annuler_essayer_et_enregistrer(salle):
    with Editeur(salle) as editeur:
        editeur.voir(pret=True, entete="Plus court chemin : 6 pas", traits=1)
        editeur.pointer((0, 3))
        xdotool("mousedown", 1)
        editeur.voir(geste=True)
        xdotool("mousemove", *editeur.vu()["points"]["(4, 3)"])  # d'un seul bond
        barree = ["*******", "*D *  *", "*  *  *", "*  * A*", "*******"]
        editeur.voir(plan=barree, entete="Aucun chemin", traits=0, geste=True)
        xdotool("mouseup", 1)
        editeur.voir(geste=False, entete="non enregistré")
        xdotool("key", "ctrl+z")
        editeur.voir(plan=SALLE, traits=1)
        editeur.cliquer("retablir")
        editeur.voir(plan=barree)
        editeur.cliquer("5")
        editeur.voir(outil=["5"])
        editeur.cliquer((2, 3))
        editeur.voir(entete="6 pas, coût 10", geste=False)
        editeur.cliquer((1, 1), bouton=3)
        editeur.voir(entete="Placez le départ D", geste=False)
        xdotool("key", "ctrl+z")
        editeur.voir(entete="coût 10")

        xdotool("key", "e")
        activer("Essai")
        xdotool("key", "e")
        editeur.reprendre("alt+F4")
        editeur.repondre("Enregistrer ?", "Escape")
        editeur.reprendre()
        assert salle.read_text().splitlines() == SALLE
        editeur.reprendre("ctrl+q")
        editeur.repondre("Enregistrer ?", "Return")
        assert (editeur.code_de_sortie(), editeur.imprime()) == (0, "")
    assert salle.read_text() == "*******\n*D *  *\n*  5  *\n*  * A*\n*******\n"


@pytest.mark.fenetre
def test_un_tirage_ne_remplace_pas_le_travail_d_un_autre(salle):
    with Editeur(salle) as editeur:
        editeur.voir(pret=True)
        editeur.pointer((0, 0))
        editeur.cliquer("hasard")
        editeur.repondre("Au hasard", "x", "Return", "BackSpace", "7", "Return")  # x est refusé
        plan = editeur.voir(occupe=False, entete="non enregistré")["plan"]
        assert len(plan) == 7 and "".join(plan).count("*") == 32
        ecrire(salle, "D A\n")
        editeur.reprendre("ctrl+s")
        editeur.repondre("Remplacer ?", "Return")
        editeur.voir(occupe=False, conseil='load("copie_salle.txt")')
        editeur.reprendre("ctrl+q")
        assert (editeur.code_de_sortie(), editeur.imprime()) == (0, "")
    assert salle.read_text() == "D A\n"
    assert Path("copie_salle.txt").read_text().splitlines() == plan


@pytest.mark.fenetre
def test_ouvrir_propose_un_sens_aux_signes_inconnus(salle):
    ecrire("choisi.txt", "11111\n1E0S1\n11111\n")
    with Editeur(salle) as editeur:
        editeur.reprendre("ctrl+o")
        editeur.repondre("Ouvrir ainsi ?", "Escape")
        editeur.voir(occupe=False, plan=SALLE)
        editeur.reprendre("ctrl+o")
        editeur.repondre("Ouvrir ainsi ?", "Return")
        editeur.voir(plan=["*****", "*D A*", "*****"], conseil="copie")
        assert editeur.imprime() == ""


@pytest.mark.fenetre
def test_une_ebauche_s_enregistre_sous_un_nom_en_txt(ecran):
    ebauche = ecrire("salle.py", "***\n*D*\n***\n")
    copie = ecrire("copie_salle.py.txt", "D A\n")
    with Editeur(ebauche) as editeur:
        editeur.reprendre("ctrl+shift+s")
        editeur.repondre("Remplacer ?", "Return")  # le premier bouton renonce
        editeur.reprendre()
        assert copie.read_text() == "D A\n"
        copie.unlink()
        editeur.reprendre("ctrl+shift+s")
        editeur.voir(conseil="Enregistré. Il reste à placer une arrivée A.")
    assert copie.read_text() == ebauche.read_text()


@pytest.mark.fenetre
def test_les_avis_sur_une_image_se_lisent_sous_la_grille(ecran):
    from dessins import Figure  # il faut Pillow, que n'a pas l'environnement des éditeurs

    figure = Figure("*D*****\n*     *\n* *** *\n*   * *\n*****A*", 2, 30)
    for colonne, couleur in ((3, "blue"), (5, "orange")):
        x, y = figure.centre((1, colonne))
        figure.crayon.ellipse((x - 4, y - 4, x + 4, y + 4), couleur)
    figure.image.save("photo.png")
    with Editeur("photo.png") as editeur:
        _, bouts, marques = editeur.voir(conseil="vient d'une image")["conseil"].splitlines()
        assert editeur.imprime() == ""
    assert bouts.startswith("Sur l'image, le départ est l'ouverture en haut à gauche")
    assert "l'arrivée celle en bas à droite" in bouts
    assert marques.endswith("ses deux marques de couleur ne comptent pas.")


def test_tk_ne_recoit_pas_les_signes_qui_le_font_planter():
    assert labyrinthe.affichable("é\t\N{MOUSE}\0\udce9\n") == "é\t???\n"


def avec_un_editeur(corps):
    """Lance un programme qui peut retoucher la classe Editeur, avant d'appeler editer()."""
    debut = f"""\
import gc, pathlib, sys, threading, tkinter
sys.path.insert(0, {str(RACINE)!r})
from labyrinthe_outils.editeur import jeu
from labyrinthe_outils.editeur import editer
from labyrinthe_outils.editeur.fenetre import Editeur
"""
    resultat = python_nu(ecrire("programme.py", debut + corps))
    assert (resultat.returncode, resultat.stderr) == (0, "")
    return resultat.stdout


@pytest.mark.fenetre
def test_un_autre_fil_peut_ramasser_les_miettes_apres_la_fermeture(salle):
    corps = """
def animer(editeur):
    editeur.montrer()
    editeur.essayer()
    editeur.essayer()
    editeur.fermer()

gc.disable()
Editeur.animer = animer
jeu.FenetreDeJeu.animer = jeu.FenetreDeJeu.montrer_la_partie
editer(pathlib.Path("salle.txt"))
fil = threading.Thread(target=gc.collect)
fil.start()
fil.join()
print("vivant")
"""
    assert avec_un_editeur(corps) == "vivant\n"


@pytest.mark.fenetre
def test_apres_un_ctrl_c_l_editeur_veille_encore_et_cmd_q_demande_aussi(ecran):
    corps = """
def interrompre(racine):
    tkinter.Tk.mainloop = quitter
    racine.after_cancel(*editeurs[0].minuteries.values())  # le Ctrl+C tombe dans sa minuterie
    raise KeyboardInterrupt

def quitter(racine):
    (minuterie,) = editeurs[0].minuteries.values()
    print(minuterie in racine.tk.splitlist(racine.tk.call("after", "info")))
    racine.tk.call("::tk::mac::Quit")

editeurs = jeu.FENETRES_A_GARDER
tkinter.Tk.mainloop = interrompre
Editeur.peut_quitter_le_dessin = lambda editeur: print("demande")
editer()
"""
    assert avec_un_editeur(corps).split() == ["demande", "True", "demande"]


@pytest.mark.fenetre
def test_cmd_q_rend_le_programme_du_jeu(salle):
    corps = """
def animer(fenetre):
    fenetre.montrer_la_partie()
    fenetre.obeir("avancer")
    fenetre.racine.tk.call("::tk::mac::Quit")
    print(fenetre.ouverte)

jeu.FenetreDeJeu.animer = animer
print(jeu.jouer("salle.txt", {}))
"""
    affiche = avec_un_editeur(corps).split()
    assert affiche[0] == "False" and affiche[-2:] == ["avancer()", "fin()"]


@pytest.mark.parametrize(
    "enfoncees, touche, signe, ordre",
    [
        (0x20004, "asciicircum", "^", "^"),
        (0x2000C, "less", "<", "<"),  # avec le verrou numérique
        (0x20004, "q", "@", ""),  # et non Ctrl+Q
        (0x4, "q", "\x11", "fermer"),
    ],
)
def test_sous_windows_altgr_n_est_pas_ctrl(enfoncees, touche, signe, ordre, monkeypatch):
    pytest.importorskip("tkinter")
    from labyrinthe_outils.editeur import fenetre

    monkeypatch.setattr(fenetre, "sys", SimpleNamespace(platform="win32"))
    frappe = SimpleNamespace(state=enfoncees, keysym=touche, char=signe)
    assert fenetre.ordre_de_la_frappe(frappe) == ordre


def lanceur_du_kit():
    kit.fabriquer(COURS[:2], Path("kit.zip"))
    shutil.unpack_archive("kit.zip", "Mes documents é")
    (lanceur,) = Path("Mes documents é").resolve().glob("*/dessiner.py")  # l'exercice 1 seul
    return lanceur


def test_le_kit_dit_pourquoi_l_editeur_ne_s_ouvre_pas():
    lanceur = lanceur_du_kit()
    ecrire(lanceur.with_name("a_moi.txt"), "pas un labyrinthe")
    ecrire(lanceur.with_name("random.py"), "raise ValueError")
    assert python_nu(lanceur).stderr.startswith("Erreur : l'éditeur a besoin d'une fenêtre.")


def test_le_kit_dit_qu_il_n_ouvre_pas_les_images():
    outils = deballer(lanceur_du_kit().with_name(ARCHIVE))
    ecrire("photo.png", "")
    programme = f"""\
import pathlib, sys
sys.path.insert(0, {str(outils)!r})
from labyrinthe_outils.editeur.a_part import document_malgre_tout
print(ascii(document_malgre_tout(pathlib.Path("photo.png")).avis))
"""
    assert "photo.png est une image" in python_nu(ecrire("programme.py", programme)).stdout


@pytest.mark.fenetre
def test_sans_pillow_l_editeur_d_un_kit_a_l_habillage_du_pupitre(ecran):
    outils = deballer(lanceur_du_kit().with_name(ARCHIVE))
    programme = f"""\
import importlib.util, sys
from tkinter import ttk
sys.path.insert(0, {str(outils)!r})
from labyrinthe_outils.editeur import a_part, fenetre

def animer(editeur):
    editeur.racine.update()
    print(importlib.util.find_spec("PIL"), importlib.util.find_spec("labyrinthe_outils.professeur"))
    print(ttk.Style(editeur.racine).layout("Fort.TButton")[0][0])
    editeur.fermer()

fenetre.Editeur.animer = animer
a_part.dessiner_ici("a_moi.txt")
"""
    resultat = python_nu(ecrire("programme.py", programme))
    assert (resultat.stdout, resultat.stderr) == ("None None\nFort.TButton.fond\n", "")


@contextmanager
def sans_laisser_d_editeur(lanceur):
    """Il a sa propre session : resté à l'écran, il ferait échouer tous les tests suivants."""
    numero = lanceur.with_name("editeur.pid")
    with zipfile.ZipFile(lanceur.with_name(ARCHIVE)) as archive:
        fichiers = {nom: archive.read(nom) for nom in archive.namelist()}
    temoin = f"import os\nPath({ascii(str(numero))}).write_text(str(os.getpid()))\n"
    fichiers["labyrinthe_outils/editeur/fenetre.py"] += temoin.encode()
    with lanceur.with_name(ARCHIVE).open("wb") as archive:
        kit.compresser(map(kit.Fichier._make, fichiers.items()), archive)
    try:
        yield
    except BaseException:
        with suppress(OSError, ValueError):
            os.kill(int(numero.read_text()), signal.SIGKILL)
        raise


@pytest.mark.fenetre
@pytest.mark.a_part("editeurs")
def test_sous_idle_l_editeur_survit_au_f5_suivant(ecran):
    lanceur = lanceur_du_kit()
    with Idle(lanceur) as idle, sans_laisser_d_editeur(lanceur):
        idle.f5()
        activer("a_moi.txt")
        lanceur.write_text("print('un autre programme')")
        idle.f5()
        idle.voir(console="un autre programme", occupe=False)
        ecrire(lanceur.with_name("a_moi.txt"), "D A\n")
        activer("a_moi.txt")
        xdotool("key", "ctrl+s")  # l'éditeur vit encore, puisqu'il remarque ce fichier
        fermer("^Remplacer")
        attendre(lambda: not fenetres("^Remplacer"))
        fermer("a_moi.txt")
        attendre(lambda: not fenetres("a_moi.txt"))
