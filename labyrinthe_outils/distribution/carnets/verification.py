"""Ce que fait la dernière cellule d'un carnet."""

from __future__ import annotations

import linecache
import sys
import tempfile
from importlib.util import find_spec
from itertools import islice
from pathlib import Path

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.commun.fichiers import ecrire, lire_script
from labyrinthe_outils.commun.messages import dire_l_erreur
from labyrinthe_outils.commun.porte import Journal, Lecteur, Lieu, dire
from labyrinthe_outils.distribution.carnets.cellules import (
    Cellule,
    lire_les_cellules,
    textes_executes,
)
from labyrinthe_outils.distribution.carnets.montage import Montage, monter
from labyrinthe_outils.distribution.carnets.suivi import suivi
from labyrinthe_outils.distribution.carnets.sur_place import SurPlace
from labyrinthe_outils.execution.journaux import depuis_json
from labyrinthe_outils.verification.atelier import VOISINS_MAX, copier, petits_fichiers
from labyrinthe_outils.verification.batterie import Batterie
from labyrinthe_outils.verification.chargeur import charger
from labyrinthe_outils.verification.compte_rendu import raconter
from labyrinthe_outils.verification.exercices import intitule
from labyrinthe_outils.verification.genre import GenreEnImages
from labyrinthe_outils.verification.modele import Exercice, Verdict
from labyrinthe_outils.verification.rejeu import REJEU
from labyrinthe_outils.verification.verificateur import verifier

LARGEUR_DU_FILM, HAUTEUR_DU_FILM = 640, 400
PIXELS_PAR_LIGNE = 50  # au plus : un contre-exemple est souvent minuscule
CONTRE_EXEMPLES = ("contre_exemple.txt", "contre_exemple.png")
POUR_REJOUER = 'Pour le rejouer, écrivez load("contre_exemple.txt") dans votre programme.'
SANS_PILLOW = (
    "il faut la bibliothèque Pillow pour cet exercice, et ce carnet ne l'a pas.\n"
    "Dans Jupyter, exécutez : %pip install pillow\n"
    "Dans Basthon ou Capytale, exécutez d'abord : from PIL import Image"
)


def noms_juges(exercice: Exercice) -> list[str]:
    """Les fonctions de l'énoncé et du programme de départ ; aucune pour une marche."""
    if exercice.genre.lance_tout_le_script:
        return []
    depart = Cellule(0, lire_script(exercice.dossier / exercice.script))
    demandees = [consigne.fonction for consigne in exercice.consignes] or ["resoudre"]
    return demandees + sorted(depart.fonctions)


def ecrire_le_script(montage: Montage, script: Path) -> None:
    """Les petits fichiers qui entourent le carnet le suivent."""
    fichiers = petits_fichiers(Path.cwd(), profondeur=1)
    for fichier in islice(fichiers, VOISINS_MAX):
        if fichier.suffix != ".ipynb" and fichier.name not in ("verificateur.py", *CONTRE_EXEMPLES):
            copier(fichier, script.parent / fichier.relative_to(Path.cwd()))
    ecrire(script, montage.source)


def dans_les_cellules(journal: Journal, montage: Montage, script: str) -> Journal:
    """Le même parcours, où chaque appel vient de sa cellule : le lecteur en montre les lignes."""

    def resituer(lieu: Lieu) -> Lieu:
        if Path(lieu.fichier).name != script:
            return lieu
        cellule, numero = montage.origine(lieu.ligne)
        nom = f"<ipython-input-{cellule.numero}>"
        linecache.cache[nom] = (0, None, [f"{ligne}\n" for ligne in cellule.lignes], nom)
        return Lieu(nom, numero)

    lieux = {evenement.lieu for evenement in journal.entre(0, len(journal))}
    nouveaux = {lieu: resituer(lieu) for lieu in lieux}
    copie = Journal(journal.grille, resituer(journal.origine))
    for evenement in journal.entre(0, len(journal)):
        if evenement.erreur:
            evenement = evenement._replace(texte=montage.resituer(evenement.texte))
        copie.ajouter(evenement._replace(lieu=nouveaux[evenement.lieu]))
    copie.conseils = [c._replace(texte=montage.resituer(c.texte)) for c in journal.conseils]
    return copie


def montrer_le_parcours(verdict: Verdict, montage: Montage) -> None:
    manque = verdict.contre_exemple
    if manque and manque.observations and manque.observations.journal:
        journal = depuis_json(manque.observations.journal)
        journal = dans_les_cellules(journal, montage, verdict.exercice.script)
        journal.grille.nom = "Contre-exemple"
        hauteur = min(HAUTEUR_DU_FILM, PIXELS_PAR_LIGNE * (journal.grille.nb_lignes + 1))
        Lecteur(journal, place=(LARGEUR_DU_FILM, hauteur)).afficher()


def verifier_les_cellules(exercice: Exercice) -> None:
    if isinstance(exercice.genre, GenreEnImages) and find_spec("PIL") is None:
        raise ErreurLabyrinthe(SANS_PILLOW)
    cellules = lire_les_cellules(textes_executes(), suivi)
    if not cellules:
        raise ErreurLabyrinthe(
            "il n'y a rien à vérifier.\nExécutez d'abord la cellule de votre programme."
        )
    labyrinthes = [fichier.name for fichier in exercice.labyrinthes()]
    montage = monter(cellules, noms_juges(exercice), labyrinthes)
    numeros = ", ".join(f"[{numero}]" for numero in montage.numeros)
    sujet = "des cellules" if len(montage.numeros) > 1 else "de la cellule"
    dire(f"{intitule(exercice)}\nVérification {sujet} {numeros}…\n", sys.stdout)
    batterie = Batterie(exercice)
    with tempfile.TemporaryDirectory(prefix="labyrinthe_") as dossier:
        script = Path(dossier, exercice.script)
        ecrire_le_script(montage, script)
        verdict = verifier(batterie, script, lanceur=SurPlace)
        verdict.remarques += montage.remarques
        if not verdict.reussi:
            verdict.remarques += montage.en_cas_d_echec
        recit = raconter(batterie, verdict, script, lanceur=SurPlace)
        lignes = [POUR_REJOUER if REJEU in ligne else ligne for ligne in recit]
        dire(montage.resituer("\n".join(lignes)), sys.stdout)
        montrer_le_parcours(verdict, montage)
        for nom in CONTRE_EXEMPLES:
            if script.with_name(nom).exists():
                ecrire(Path(nom), script.with_name(nom).read_bytes())


def verifier_le_carnet(dossier: Path) -> None:
    """Jamais de trace d'erreur."""
    try:
        verifier_les_cellules(charger(dossier))
    except ErreurLabyrinthe as erreur:
        dire_l_erreur(erreur.args[0])
    except KeyboardInterrupt:
        dire("Vérification interrompue.", sys.stderr)
