"""Des résultats écrits à la main : on peut les relire sans lancer une seule copie."""

from pathlib import Path

from aides import ecrire

from labyrinthe_outils.correction.enregistrement import resumer, sujet_de
from labyrinthe_outils.correction.publication import mettre_a_jour
from labyrinthe_outils.correction.relecture import Relecture
from labyrinthe_outils.correction.resultats import Auteur, Depot, Fichier, Resultats
from labyrinthe_outils.exercice.cours import trouver

DOSSIER = Path("resultats")
TITRES = "Élève;Exercice;Note;Commentaire\n"


def fichier(chemin, note, echec=""):
    doute = "un doute." if note is None else ""
    return Fichier(chemin, chemin.split("/")[-1], resumer(chemin, note), "pass", note, doute, echec)


def auteur(nom, *notes, numero="", nom_rendu="", echec=""):
    """Il a une note par exercice ; None si sa copie est à examiner."""
    fichiers = [fichier(f"{nom}/ex{n}.py", note, echec) for n, note in enumerate(notes, 1)]
    return Auteur(nom, nom_rendu or nom, numero, 1, [Depot([f], f.doute) for f in fichiers])


def enregistrer(*auteurs, liste="", decisions=None):
    sujets = [sujet_de(trouver(str(n))) for n, _ in enumerate(auteurs[0].depots, 1)]
    DOSSIER.mkdir(exist_ok=True)
    resultats = Resultats(sujets, list(auteurs), {}, [], liste)
    (DOSSIER / "resultats.json").write_bytes(resultats.en_json())
    if decisions is not None:
        ecrire(DOSSIER / "decisions.csv", decisions)
    return Relecture(DOSSIER)


def copie_de(relecture, nom, rang=0):
    return relecture.bilan.par_nom[nom.casefold()].copies[rang]


def publier():
    """Le nom et les notes de chaque ligne, d'après ce qui est sur le disque."""
    lignes = mettre_a_jour(DOSSIER).lignes
    return [(ligne.place.nom, *(copie.note for copie in ligne.copies)) for ligne in lignes]
