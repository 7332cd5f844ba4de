"""La fenêtre du professeur : chaque page fait faire le vrai travail, par un vrai processus."""

import os
import shutil
import sys
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest
from aides import RACINE, ecrire, programme, python_nu
from copies import marcheur, modele
from dessins import Figure
from ecran import Idle, activer, attendre, fenetres, fermer, xdotool
from navigateur import PAQUETS

from labyrinthe_outils.commande import INTERROMPU, principal
from labyrinthe_outils.commun import porte
from labyrinthe_outils.distribution.page import paquets
from labyrinthe_outils.exercice.cours import COURS, choisir
from labyrinthe_outils.exercice.generation import METHODES

pytestmark = [pytest.mark.fenetre, pytest.mark.usefixtures("ecran")]

PUPITRE = "^Labyrinthe.*professeur"
COULOIR = "*****\n*D A*\n*****\n"


class Professeur:
    """Manie la fenêtre, et répond à ses boîtes de dialogue."""

    def __init__(self, monkeypatch):
        from tkinter import filedialog, messagebox

        from labyrinthe_outils.professeur.fenetre import Pupitre

        self.reponses = []
        self.questions = []
        for dialogue in ("askdirectory", "askopenfilename", "asksaveasfilename"):
            monkeypatch.setattr(filedialog, dialogue, self.repondre)
        monkeypatch.setattr(messagebox, "askyesno", self.repondre)
        self.pupitre = Pupitre(porte.creer_racine())
        self.racine = self.pupitre.racine

    def repondre(self, *textes, **options):
        self.questions.append(" ".join(textes))
        self.dossier_propose = options.get("initialdir")
        return self.reponses.pop(0)

    def visibles(self, parent):
        for widget in parent.winfo_children():
            if widget.winfo_manager():
                yield widget
                yield from self.visibles(widget)

    def bouton(self, libelle):
        boutons = [w for w in self.visibles(self.racine) if hasattr(w, "invoke")]
        return [bouton for bouton in boutons if bouton["text"] == libelle][-1]

    def cliquer(self, libelle, *reponses):
        self.reponses = list(reponses)
        self.bouton(libelle).invoke()
        self.racine.update()
        assert self.reponses == [], self.message

    def aller(self, onglet):
        (genre,) = [genre for genre in pages() if genre.onglet == onglet]
        self.pupitre.montrer(genre)
        self.racine.update()
        return self.pupitre.page

    def patienter(self, condition):
        return attendre(lambda: self.racine.update() or condition())

    def finir(self):
        self.patienter(lambda: not self.pupitre.page.suivi.conclusions)
        return self.message

    def faire(self, libelle, *reponses):
        self.cliquer(libelle, *reponses)
        return self.finir()

    def annuler(self):
        travail = self.pupitre.page.suivi.en_cours
        assert "annulé" in self.faire("Annuler")
        assert travail.processus.returncode == INTERROMPU

    def fermer_l_autre_fenetre(self):
        """Le titre du pupitre est changé : le seul qui commence par « Labyrinthe » est l'autre."""
        self.racine.title("Pupitre")
        self.patienter(lambda: not fenetres(PUPITRE) and fenetres())
        fermer()
        return self.finir()

    @property
    def message(self):
        return self.pupitre.page.suivi.message.lire()


def pages():
    from labyrinthe_outils.professeur.fenetre import SOMMAIRE

    return [genre for genres in SOMMAIRE.values() for genre in genres]


@pytest.fixture
def prof(ecran, monkeypatch, tmp_path_factory):
    if sys.version_info >= (3, 8):  # sinon, chaque processus recompilerait tous les outils
        monkeypatch.setenv("PYTHONPYCACHEPREFIX", str(tmp_path_factory.getbasetemp() / "compile"))
        monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    # Une annulation doit suffire : le dernier recours, qui tue le processus, ne l'aide pas.
    monkeypatch.setattr("labyrinthe_outils.professeur.travail.DELAI_DE_GRACE", 60)
    professeur = Professeur(monkeypatch)
    yield professeur
    for page in professeur.pupitre.pages.values():
        for travail in page.suivi.conclusions:
            travail.processus.kill()
            travail.fin.wait()
    professeur.pupitre.fermer()


@pytest.fixture
def ouvert(monkeypatch):
    """Ce fichier reçoit le chemin que le système est prié d'ouvrir."""
    temoin = Path("ouvert").resolve()
    ouvreur = ecrire("bin/xdg-open", f'#!/bin/sh\nprintf %s "$1" > "{temoin}"\n')
    ouvreur.chmod(0o755)
    monkeypatch.setenv("PATH", f"{ouvreur.parent}{os.pathsep}{os.environ['PATH']}")
    return lambda: Path(temoin.read_text(encoding="utf-8"))


def cocher(page, *numeros):
    dossiers = [exercice.dossier for exercice in COURS]
    dossiers += [d for d in page.exercices.catalogue.noms if d not in dossiers]
    page.exercices.cocher(dossiers[numero - 1] for numero in numeros)


def sans_fin(temoin):
    """Ce programme écrit son numéro de processus dans le témoin, puis ne finit jamais."""
    signer = f"pathlib.Path({str(temoin)!r}).write_text(str(os.getpid()))"
    return f"import os, pathlib, signal\n{signer}\nwhile True: signal.pause()\n"


def numero_dans(temoin):
    return temoin.exists() and temoin.read_text()


def test_f5_ouvre_la_fenetre():
    with Idle(RACINE / "professeur.py") as idle:
        idle.f5()
        attendre(lambda: fenetres(PUPITRE))
        fermer()
        assert "Traceback" not in idle.voir(occupe=False)["console"]


def test_hors_de_son_dossier_le_fichier_dit_d_extraire_le_zip():
    seul = ecrire("ailleurs/professeur.py", (RACINE / "professeur.py").read_text(encoding="utf-8"))
    assert "Extrayez tout le zip" in python_nu("-E", "-X", "utf8", seul).stdout


@pytest.mark.parametrize(
    "interruption",
    [
        "pupitre.racine.after(0, interrompre)",
        "pupitre.racine.mainloop = interrompre",
    ],
)
def test_un_ctrl_c_ferme_la_fenetre_et_le_python_qui_l_a_ouverte_continue(interruption):
    script = f"""
import gc, sys, threading
sys.path.insert(0, {str(RACINE)!r})
from labyrinthe_outils.professeur import fenetre, ouvrir

def interrompre():
    raise KeyboardInterrupt

def animer(pupitre, animer=fenetre.Pupitre.animer):
    {interruption}
    animer(pupitre)
    print("ouvert :", pupitre.est_ouvert)

fenetre.Pupitre.animer = animer
gc.disable()
ouvrir()
ramasseur = threading.Thread(target=gc.collect)
ramasseur.start()
ramasseur.join()
"""
    fin = python_nu(ecrire("lanceur.py", script))
    assert (fin.returncode, fin.stdout, fin.stderr) == (0, "ouvert : False\n", "")


def test_la_fenetre_ne_se_ferme_pas_sous_une_boite_de_dialogue(prof):
    boite = prof.bouton("Projeter")  # comme une boîte, il va retenir la souris
    prof.patienter(boite.winfo_viewable)
    boite.grab_set()
    prof.pupitre.demander_a_fermer()
    assert prof.pupitre.est_ouvert
    boite.grab_release()
    prof.pupitre.demander_a_fermer()
    assert not prof.pupitre.est_ouvert


def test_cmd_q_demande_avant_d_arreter_un_programme(prof):
    page = prof.aller("Projeter, filmer")
    page.ajouter(page.programmes, ecrire("long.py", "import time\ntime.sleep(60)\n"))
    prof.cliquer("Projeter")
    (travail,) = page.suivi.programmes()
    prof.reponses = [False, True]
    prof.racine.tk.call("::tk::mac::Quit")
    assert prof.pupitre.est_ouvert and "tourne encore" in prof.questions[0]
    prof.racine.tk.call("::tk::mac::Quit")
    assert not prof.pupitre.est_ouvert and travail.fin.wait(30)


def test_chaque_page_tient_sur_un_petit_ecran(prof):
    from labyrinthe_outils.rendu.habillage import px

    for genre in pages():
        prof.aller(genre.onglet)
        assert prof.racine.winfo_width() <= px(prof.racine, 1000)
        assert prof.racine.winfo_height() <= px(prof.racine, 660)
        etiquettes = [w for w in prof.visibles(prof.racine) if "text" in w.keys()]
        assert len(etiquettes) > len(pages())

        def coupees(etiquettes=etiquettes):
            return [
                w["text"]
                for w in etiquettes
                if not w.winfo_viewable()
                or w.winfo_width() < w.winfo_reqwidth()
                or w.winfo_height() < w.winfo_reqheight()
            ]

        with suppress(AssertionError):
            attendre(lambda: prof.racine.update() or not coupees(), delai=10)
        assert coupees() == []


def test_a_la_souris_on_change_de_page_et_on_coche(prof):
    def cliquer(widget, x, y):
        xdotool("mousemove", widget.winfo_rootx() + x, widget.winfo_rooty() + y, "click", 1)

    prof.patienter(lambda: fenetres(PUPITRE))
    activer(PUPITRE)
    prof.racine.update()
    cliquer(prof.bouton("Distribuer"), 20, 10)
    prof.patienter(lambda: prof.pupitre.page.onglet == "Distribuer")
    liste = prof.pupitre.page.exercices
    x, y, _, hauteur = prof.patienter(
        lambda: liste.arbre.winfo_viewable() and liste.arbre.bbox("1")
    )
    cliquer(liste.arbre, x + 15, y + hauteur // 2)
    seconde = [exercice.dossier for exercice in choisir("seconde")]
    prof.patienter(lambda: len(liste.coches) != len(seconde))
    assert liste.choisis() == seconde[:1] + seconde[2:]
    prof.cliquer("Terminale")
    assert liste.choisis() == [exercice.dossier for exercice in choisir("terminale")]
    niveaux = {liste.arbre.set(liste.ligne_de(d), "precision") for d in liste.choisis()}
    assert niveaux == {"Terminale"}
    prof.cliquer("Tout décocher")
    assert "Cochez au moins" in prof.faire("Créer le kit…")
    prof.cliquer("Tout cocher")
    assert prof.message.startswith("Le kit est un zip")


def test_un_double_clic_n_agit_qu_une_fois(prof):
    clics = []
    bouton = prof.bouton("Projeter")
    bouton.configure(command=lambda: clics.append("clic"))
    prof.patienter(bouton.winfo_viewable)
    for heure in (1000, 1100, 5000):  # en millisecondes
        for evenement in ("<Enter>", "<ButtonPress-1>", "<ButtonRelease-1>"):
            bouton.event_generate(evenement, x=5, y=5, time=heure)
    assert len(clics) == 2


def test_projeter_un_programme_venu_d_ailleurs(prof):
    ecrire("chez moi/couloir.txt", COULOIR)
    script = programme("load('couloir.txt')\nprint('déjà là')\nfin()\n", "chez moi/essai.py")
    prof.cliquer("Ajouter mon programme…", str(script))
    assert "couloir.txt" in prof.pupitre.page.code.lire()
    prof.cliquer("Projeter")
    prof.racine.title("Pupitre")
    (travail,) = prof.pupitre.page.suivi.conclusions
    prof.patienter(lambda: "déjà là" in travail.sortie())
    assert "essai.py" in prof.fermer_l_autre_fenetre()
    assert travail.a_reussi


def test_projeter_un_corrige_en_pause(prof):
    page = prof.pupitre.page
    assert {exercice.corrige for exercice in COURS} <= set(page.programmes.catalogue.noms)
    page.programmes.choisir(COURS[6].corrige)  # il n'appelle pas load(), et écrit un fichier
    page.en_pause.set(True)
    prof.cliquer("Projeter")
    prof.racine.title("Pupitre")
    (travail,) = page.suivi.conclusions
    prof.patienter(lambda: fenetres("marais.txt"))
    activer("marais.txt")
    assert not travail.sortie()
    xdotool("key", "l")  # hors du mode « par ligne », plus rien ne le retient
    prof.patienter(lambda: "D" in travail.sortie())
    prof.fermer_l_autre_fenetre()
    assert travail.a_reussi and not COURS[6].corrige.with_name("solution.txt").exists()


def test_un_programme_sans_fenetre_s_arrete_d_un_clic_ou_avec_le_pupitre(prof):
    suivi = prof.pupitre.page.suivi
    prof.cliquer("Ajouter mon programme…", str(ecrire("long.py", "import time\ntime.sleep(600)\n")))
    prof.cliquer("Projeter")
    prof.cliquer("Projeter")
    assert prof.faire("Arrêter") == "Le programme est arrêté."
    assert suivi.boutons.winfo_children() == []

    prof.cliquer("Projeter")
    (travail,) = suivi.conclusions
    prof.reponses = [False, True]
    prof.pupitre.demander_a_fermer()
    assert "Un programme projeté" in prof.questions[-1] and travail.processus.poll() is None
    prof.pupitre.demander_a_fermer()
    attendre(travail.fin.is_set)


@pytest.mark.parametrize(
    ("corps", "attendu"),
    [
        ("while True\n", "faux.py, ligne 2"),
        ("print(x)\n", "Ligne 2 du programme"),
        ("print('été')\n", "Python ne sait pas lire faux.py"),
    ],
)
def test_un_programme_faux_est_explique_en_francais(prof, corps, attendu):
    script = ecrire("faux.py", f"from labyrinthe import *\n{corps}", "cp1252")
    prof.cliquer("Ajouter mon programme…", str(script))
    assert prof.faire("Projeter").startswith(attendu)


def test_filmer_demande_avant_de_remplacer_puis_ouvre_le_film(prof, ouvert):
    film = ecrire("mon film.html", "ancien")
    prof.faire("Filmer…", ())
    prof.faire("Filmer…", "mon film", False)
    assert "mon film.html existe déjà" in prof.questions[-1] and film.read_text() == "ancien"
    assert "C'est prêt" in prof.faire("Filmer…", "mon film", True)
    assert "main_gauche.py" in film.read_text(encoding="utf-8")
    prof.faire("Ouvrir")
    assert ouvert() == film


def test_sans_pillow_la_page_le_dit_avant_toute_question(prof, monkeypatch):
    monkeypatch.setitem(sys.modules, "PIL", None)
    prof.pupitre.pages.clear()
    prof.aller("Projeter, filmer").format.set("Animation GIF (il manque Pillow)")
    assert "Il faut la bibliothèque Pillow" in prof.faire("Filmer…")


def test_un_travail_annule_n_ecrit_rien(prof, tmp_path):
    temoin = tmp_path / "parti"
    prof.cliquer("Ajouter mon programme…", str(programme(sans_fin(temoin))))
    prof.cliquer("Filmer…", "film.html")
    prof.patienter(temoin.exists)
    assert prof.bouton("Filmer…").instate(["disabled"])
    prof.reponses = [False]
    prof.pupitre.demander_a_fermer()
    assert "Un travail est en cours" in prof.questions[-1]
    prof.annuler()
    assert prof.bouton("Filmer…").instate(["!disabled"]) and not Path("film.html").exists()


def test_lire_un_enonce_avec_ou_sans_ses_indices(prof, ouvert):
    page = prof.aller("Lire un énoncé")
    page.exercices.choisir(RACINE / "exercices" / "04_main_droite")
    prof.faire("Lire l'énoncé")
    assert "Indices" in ouvert().read_text(encoding="utf-8")
    prof.cliquer("Sans les indices")
    prof.faire("Lire l'énoncé")
    enonce = ouvert().read_text(encoding="utf-8")
    assert "la main droite" in enonce and "Indices" not in enonce


def test_creer_un_exercice_puis_le_distribuer_en_carnet(prof):
    page = prof.aller("Créer un exercice")
    assert "Choisissez d'abord" in prof.faire("Créer l'exercice")
    Path("Lycée, NSI").mkdir()
    prof.cliquer("Choisir un dossier…", "Lycée, NSI")
    page.nom.insert("end", "/2")
    assert "Donnez un nom" in prof.faire("Créer l'exercice")
    page.nom.delete(len("mon_exercice"), "end")
    prof.cliquer("Écrire une fonction")
    assert "L'exercice est prêt" in prof.faire("Créer l'exercice")
    retouche = ecrire("Lycée, NSI/mon_exercice/README.md", "# Le mien\n")
    prof.faire("Créer l'exercice", False)
    assert retouche.read_text() == "# Le mien\n"
    assert (retouche.parent / "carrefours.py").exists()

    cocher(prof.aller("Distribuer"), 1, len(prof.pupitre.exercices.noms))
    prof.cliquer("Des carnets")
    assert "Le kit est prêt" in prof.faire("Créer le kit…", "kit.zip")
    with zipfile.ZipFile("kit.zip") as kit:
        carnets = [Path(nom).stem for nom in kit.namelist() if nom.endswith(".ipynb")]
    assert carnets == ["01_premiers_pas", "mon_exercice"]


@pytest.mark.a_part("page")
def test_une_page_web_se_fait_avec_les_paquets_deja_gardes(prof, monkeypatch, tmp_path):
    monkeypatch.setenv("LOCALAPPDATA", str(tmp_path))
    monkeypatch.setenv("https_proxy", "http://127.0.0.1:1")  # rien ne doit sortir d'ici
    for nom in paquets.VERSIONS:
        shutil.copytree(PAQUETS / nom, paquets.dossier_de_garde() / nom)
    cocher(prof.aller("Distribuer"), 1)
    prof.cliquer("Une page web")
    assert "Le kit est prêt" in prof.faire("Créer le kit…", "cours")
    assert '"dossier": "01_premiers_pas"' in Path("cours.html").read_text(encoding="utf-8")


def test_un_kit_de_scripts_sans_indices_avec_mon_dossier(prof):
    ecrire("mien/couloir.txt", COULOIR)
    ecrire("mien/x_corrige.png", "")
    Path("vide").mkdir()
    cocher(prof.aller("Distribuer"), 4)
    prof.cliquer("Ajouter mon exercice…", "vide")
    assert "vide n'est pas un exercice" in prof.message
    prof.cliquer("Ajouter mon exercice…", "mien")
    prof.cliquer("Sans les indices")
    assert "n'existe pas" in prof.faire("Créer le kit…", "absent/kit.zip")
    prof.reponses = ["kit.zip"]
    prof.pupitre.page.fabriquer()
    travail = prof.pupitre.page.suivi.en_cours
    assert prof.finir().split("\n") == [
        f"Le kit est prêt : {Path('kit.zip').resolve()}",
        "Pris dans mien : couloir.txt.",
        "Laissé hors du kit : x_corrige.png.",
        f"Ôté de {Path('04_main_droite/README.md')} : la partie « Indices » (ligne 34).",
    ]
    assert travail.avancement == (1, 2)
    with zipfile.ZipFile("kit.zip") as kit:
        assert {nom.split("/")[0] for nom in kit.namelist()} == {
            "index.html",
            "04_main_droite",
            "mien",
        }
        assert b"Indices" not in kit.read("04_main_droite/enonce.html")


def test_chaque_choix_d_exercices_a_ses_resultats_et_des_notes_retouchees_sont_gardees(
    prof, ouvert
):
    ecrire("partage/classe/a.py", modele(1))
    page = prof.aller("Corriger")
    cocher(page, 1)
    assert "Choisissez d'abord" in prof.faire("Corriger")
    page.copies.insert(0, '"partage/classe"')
    prof.cliquer("Ranger dans…", "chez_moi")
    assert "Copies : 1. Réussies : 1." in prof.faire("Corriger")
    prof.faire("Rapport")
    assert ouvert() == Path("chez_moi/classe_correction/01_premiers_pas/rapport.html").resolve()
    prof.faire("Corriger", False)
    assert "rapport.html existe déjà" in prof.questions[-1]
    retouchees = ecrire("chez_moi/classe_correction/exercices_1_12/notes.csv", "a;19")
    cocher(page, 1, 12)
    prof.cliquer("Liste…", ecrire("liste.txt", "B\nA\n"))
    assert "Copies : 2." in prof.faire("Corriger") and "Non rendues : 2." in prof.message
    assert retouchees.with_name("notes_gardees.csv").read_bytes() == b"a;19"
    dossiers = sorted(notes.parent.name for notes in Path().rglob("notes.csv"))
    assert dossiers == ["01_premiers_pas", "exercices_1_12"]
    prof.cliquer("Relire les copies")
    prof.patienter(lambda: fenetres("relire les copies"))
    fermer("relire les copies")
    assert "autre fenêtre" in prof.finir()
    prof.pupitre.pages.clear()
    page = prof.aller("Corriger")
    assert page.classe.chemin() == Path("liste.txt").resolve() and len(page.exercices.coches) == 2
    prof.reponses = [True]
    sortie = page.dossier_des_resultats(Path("classe (1).zip"), page.exercices.choisis())
    assert sortie == retouchees.parent and "la même classe" in prof.questions[-1]
    assert [dossier.name for dossier in Path("partage").iterdir()] == ["classe"]


def test_annuler_la_correction_arrete_un_programme_qui_ne_finit_pas(prof, tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))  # une copie n'écrit que dans son dossier jetable
    ecrire("classe/a.py", marcheur(sans_fin("parti")))
    page = prof.aller("Corriger")
    cocher(page, 1)
    page.copies.insert(0, "classe")
    prof.cliquer("Corriger")
    numero = prof.patienter(lambda: next(map(numero_dans, tmp_path.rglob("parti")), ""))
    prof.patienter(lambda: "0 sur 1" in prof.message)
    prof.annuler()
    attendre(lambda: not Path("/proc", numero, "cwd").exists())
    assert not list(Path().rglob("notes.csv"))


def test_jouer_au_clavier_rend_le_programme(prof):
    prof.aller("Dessiner, jouer")
    prof.cliquer("Ajouter mon labyrinthe…", str(ecrire("ailleurs/-couloir.txt", COULOIR)))
    prof.cliquer("Jouer au clavier")
    assert "La partie est finie" in prof.fermer_l_autre_fenetre()
    prof.cliquer("Copier le programme")
    assert 'load("-couloir.txt")' in prof.racine.clipboard_get()


def test_un_exemple_se_modifie_en_copie_dans_un_editeur_qui_survit_au_pupitre(prof):
    page = prof.aller("Dessiner, jouer")
    exemple = page.labyrinthes.choisi()
    assert "existe déjà" in prof.faire("Modifier", exemple)
    prof.cliquer("Modifier", "ma copie")
    assert page.labyrinthes.choisi() == Path("ma copie.txt").resolve()
    assert Path("ma copie.txt").read_bytes() == exemple.read_bytes()
    (editeur,) = page.suivi.conclusions
    editeur.raccrocher()  # comme quand le processus de la fenêtre disparaît
    page.suivi.arreter_les_programmes()
    prof.patienter(lambda: fenetres("ma copie"))
    fermer("ma copie")
    assert prof.finir().startswith("L'éditeur est fermé.")


def test_un_nouveau_dessin_entre_dans_les_listes_des_qu_il_est_enregistre(prof):
    dessin = Path("TD 2.1.txt").resolve()
    a_imprimer = prof.aller("Imprimer").labyrinthes
    page = prof.aller("Dessiner, jouer")
    prof.cliquer("Nouveau dessin…", "TD 2.1")
    assert prof.dossier_propose in (Path.home(), Path.home() / "Documents")
    prof.patienter(lambda: fenetres(dessin.name))
    assert dessin not in prof.pupitre.labyrinthes.noms
    ecrire(dessin, COULOIR)  # comme le ferait l'éditeur
    prof.patienter(lambda: page.labyrinthes.choisi() == dessin)
    assert a_imprimer.arbre.exists(a_imprimer.ligne_de(dessin))
    prof.cliquer("Ajouter mon labyrinthe…", ())
    assert prof.dossier_propose == dessin.parent


def test_les_listes_et_le_dernier_dossier_sont_retenus(prof, monkeypatch):
    garde, efface = (ecrire(f"ailleurs/{nom}.py", "pass") for nom in "ab")
    for script in (garde, efface):
        prof.cliquer("Ajouter mon programme…", str(script))
    efface.unlink()
    lendemain = Professeur(monkeypatch)
    lendemain.cliquer("Ajouter mon programme…", ())
    lendemain.pupitre.fermer()
    assert list(lendemain.pupitre.programmes.noms)[-1] == garde
    assert lendemain.dossier_propose == garde.parent


def test_un_labyrinthe_incomplet_est_explique_sans_option_de_terminal(prof):
    prof.aller("Imprimer")
    prof.cliquer("Ajouter mon labyrinthe…", ecrire("a_moi.txt", COULOIR.replace("A", " ")))
    assert "a_moi.txt ne contient pas d'arrivée" in prof.message
    refus = prof.faire("Aperçu")
    assert "ne contient pas d'arrivée" in refus and "--" not in refus.splitlines()[-1]


def test_une_image_entre_dans_la_liste_en_texte_et_sans_sa_solution(prof):
    ecrire("couloir.txt", COULOIR)
    assert principal("resoudre couloir.txt -o photo.png".split()) == 0
    page = prof.aller("Dessiner, jouer")
    avant = list(prof.pupitre.labyrinthes.noms)
    prof.faire("Ajouter mon labyrinthe…", "photo.png", ())
    assert "fausse.png" in prof.faire("Ajouter mon labyrinthe…", ecrire("fausse.png", "?"), "tire")
    assert list(prof.pupitre.labyrinthes.noms) == avant and not Path("tire.txt").exists()
    assert "est dans la liste" in prof.faire("Ajouter mon labyrinthe…", "photo.png", "tire")
    assert page.labyrinthes.choisi() == Path("tire.txt").resolve()
    assert Path("tire.txt").read_text() == COULOIR


def test_une_image_venue_d_ailleurs_entre_dans_la_liste_avec_ses_avis(prof):
    Figure("*D*****\n*     *\n* *** *\n*   * *\n*****A*", 2, 30).image.save("photo.png")
    prof.aller("Imprimer")
    message = prof.faire("Ajouter mon labyrinthe…", "photo.png", "tire")
    assert "Attention : photo.png : le départ est l'ouverture en haut à gauche" in message


def test_imprimer_un_labyrinthe_ecrit_avec_d_autres_symboles(prof):
    prof.aller("Imprimer")
    prof.cliquer("Ajouter mon labyrinthe…", str(ecrire("dieses.txt", "#####\n#S.E#\n#####\n")))
    prof.cliquer("Image SVG")
    prof.cliquer("Les distances depuis le départ")
    symboles = "--depart=S --arrivee=E"
    assert prof.faire("Créer le fichier…", "image").splitlines()[1:] == [
        "Lecture 1 – départ : « E » ; arrivée : « S »",
        "Lecture 2 – départ : « S » ; arrivée : « E »",
    ]
    assert "C'est prêt" in prof.faire("Lecture 2")
    assert principal(f"imprimer dieses.txt {symboles} --corrige distances -o a.svg".split()) == 0
    assert Path("image.svg").read_bytes() == Path("a.svg").read_bytes()


def test_tirer_au_hasard_donne_la_meme_feuille_que_la_commande(prof, ouvert):
    page = prof.aller("Imprimer")
    prof.cliquer("Tirés au hasard")
    page.tirage.nombre.set("deux")
    assert "« Labyrinthes » attend un nombre entier" in prof.faire("Créer le fichier…")
    page.tirage.nombre.set(2)
    page.tirage.reglages["--graine"].set(7)
    assert "9 lignes sur 13 colonnes" in prof.message and "Graines 7 à 8" in prof.message
    page.tirage.methode.set("wilson")
    prof.cliquer("Terrain lent")
    assert "C'est prêt" in prof.faire("Créer le fichier…", "feuille.pdf")
    assert principal("imprimer 6x4 6x4 --graine 7 --methode wilson --lent -o a.pdf".split()) == 0
    assert Path("feuille.pdf").read_bytes() == Path("a.pdf").read_bytes()
    prof.faire("Aperçu")
    assert ouvert().read_bytes() == Path("a.pdf").read_bytes()


def test_le_formulaire_du_tirage_dit_ce_qu_il_donnera(prof, monkeypatch):
    page = prof.aller("Imprimer")
    prof.cliquer("Tirés au hasard")
    for methode in METHODES:
        page.tirage.methode.set(methode)
        page.tirage.methode.event_generate("<<ComboboxSelected>>")
        assert f"Méthode {methode} : " in prof.message
    monkeypatch.setattr("random.randrange", lambda borne: 5)
    prof.cliquer("Autre tirage")
    assert "Graines 5 à 8" in prof.message
    page.tirage.reglages["--graine"].event_generate("<<Increment>>")
    assert "Graines 105 à 108" in prof.message
    prof.cliquer("Fiche de la souris")
    assert page.corrige.get() == "chemin"


def test_un_avertissement_n_a_pas_la_couleur_d_un_succes(prof):
    page = prof.aller("Imprimer")
    prof.cliquer("Tirés au hasard")
    page.tirage.largeur.set(30)
    assert "Attention" in prof.faire("Créer le fichier…", "large.pdf")
    assert "Graine :" not in prof.message
    assert page.suivi.message.zone["foreground"] == porte.Charte.BRIQUE
