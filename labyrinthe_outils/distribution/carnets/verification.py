"""Ce que fait la dernière cellule d'un carnet."""

from __future__ import annotations

import sys
import tempfile
from importlib.util import find_spec
from itertools import islice
from pathlib import Path

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.commun.cellules import code_de_la_reponse
from labyrinthe_outils.commun.fichiers import ecrire
from labyrinthe_outils.commun.messages import dire_l_erreur
from labyrinthe_outils.commun.porte import Lecteur, dire
from labyrinthe_outils.distribution.carnets.reponse import reponse_executee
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
EN_TETE = """\
{exercice}
Vérification de la seule cellule de réponse, telle qu'elle a été exécutée en [{numero}]…
"""
SANS_PILLOW = (
    "il faut la bibliothèque Pillow pour cet exercice, et ce carnet ne l'a pas.\n"
    "Dans Jupyter, exécutez : %pip install pillow\n"
    "Dans Basthon ou Capytale, exécutez d'abord : from PIL import Image"
)


def ecrire_le_script(programme: str, script: Path) -> None:
    """Les petits fichiers qui entourent le carnet le suivent."""
    fichiers = petits_fichiers(Path.cwd(), profondeur=1)
    for fichier in islice(fichiers, VOISINS_MAX):
        if fichier.suffix != ".ipynb" and fichier.name not in ("verificateur.py", *CONTRE_EXEMPLES):
            copier(fichier, script.parent / fichier.relative_to(Path.cwd()))
    ecrire(script, programme)


def verifier_sur_place(exercice: Exercice, script: Path) -> Verdict:
    """Passe les essais dans le Python du carnet, et écrit leur compte rendu."""
    batterie = Batterie(exercice)
    verdict = verifier(batterie, script, lanceur=SurPlace)
    recit = raconter(batterie, verdict, script, lanceur=SurPlace)
    dire("\n".join(POUR_REJOUER if REJEU in ligne else ligne for ligne in recit), sys.stdout)
    return verdict


def montrer_le_parcours(verdict: Verdict, programme: str) -> None:
    manque = verdict.contre_exemple
    if manque and manque.observations and manque.observations.journal:
        journal = depuis_json(manque.observations.journal)
        journal.grille.nom = "Contre-exemple"
        hauteur = min(HAUTEUR_DU_FILM, PIXELS_PAR_LIGNE * (journal.grille.nb_lignes + 1))
        Lecteur(journal, place=(LARGEUR_DU_FILM, hauteur)).afficher(programme.split("\n"))


def verifier_la_reponse(exercice: Exercice) -> None:
    if isinstance(exercice.genre, GenreEnImages) and find_spec("PIL") is None:
        raise ErreurLabyrinthe(SANS_PILLOW)
    reponse = reponse_executee()
    programme = code_de_la_reponse(reponse.texte)
    dire(EN_TETE.format(exercice=intitule(exercice), numero=reponse.numero), sys.stdout)
    with tempfile.TemporaryDirectory(prefix="labyrinthe_") as dossier:
        script = Path(dossier, exercice.script)
        ecrire_le_script(programme, script)
        montrer_le_parcours(verifier_sur_place(exercice, script), programme)
        for nom in CONTRE_EXEMPLES:
            if script.with_name(nom).exists():
                ecrire(Path(nom), script.with_name(nom).read_bytes())


def verifier_le_carnet(dossier: Path) -> None:
    """Jamais de trace d'erreur."""
    try:
        verifier_la_reponse(charger(dossier))
    except ErreurLabyrinthe as erreur:
        dire_l_erreur(erreur.args[0])
    except KeyboardInterrupt:
        dire("Vérification interrompue.", sys.stderr)
