"""Ce que fait la dernière cellule d'un carnet."""

from __future__ import annotations

import sys
from importlib.util import find_spec
from pathlib import Path

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.commun.cellules import code_de_la_reponse
from labyrinthe_outils.commun.messages import sans_trace_d_erreur
from labyrinthe_outils.commun.porte import Lecteur, dire
from labyrinthe_outils.distribution.carnets.reponse import reponse_executee
from labyrinthe_outils.execution.journaux import depuis_json
from labyrinthe_outils.execution.sur_place import SurPlace
from labyrinthe_outils.execution.voisins import fichiers_de
from labyrinthe_outils.exercice.chargeur import charger
from labyrinthe_outils.exercice.modele import Exercice
from labyrinthe_outils.verification.compte_rendu import conclusion, dire_la_retouche, raconter
from labyrinthe_outils.verification.essais import Script
from labyrinthe_outils.verification.plan_d_essais import PlanDEssais
from labyrinthe_outils.verification.rejeu import enregistrer_les_fichiers, ligne_du_rejeu
from labyrinthe_outils.verification.retouche import chercher_la_retouche
from labyrinthe_outils.verification.verdict import ContreExemple
from labyrinthe_outils.verification.verificateur import Verification

LARGEUR_DU_FILM, HAUTEUR_DU_FILM = 640, 400
PIXELS_PAR_LIGNE = 50  # au plus : un contre-exemple est souvent minuscule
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


def montrer(exemple: ContreExemple, programme: str) -> None:
    enregistrer_les_fichiers(exemple, Path.cwd())
    rejeu = f"Pour le rejouer, exécutez : {ligne_du_rejeu(exemple)}"
    dire(f"\n{rejeu if exemple.rejeu else POUR_REJOUER}", sys.stdout)
    if exemple.journal:
        journal = depuis_json(exemple.journal)
        journal.grille.nom = "Contre-exemple"
        hauteur = min(HAUTEUR_DU_FILM, PIXELS_PAR_LIGNE * (journal.grille.nb_lignes + 1))
        Lecteur(journal, place=(LARGEUR_DU_FILM, hauteur)).afficher(programme.split("\n"))


def verifier_la_reponse(exercice: Exercice) -> None:
    if exercice.est_en_images and find_spec("PIL") is None:
        raise ErreurLabyrinthe(SANS_PILLOW)
    reponse = reponse_executee()
    script = Script(exercice.script, code_de_la_reponse(reponse.texte))
    dire(EN_TETE.format(exercice=exercice.intitule, numero=reponse.numero), sys.stdout)
    plan = PlanDEssais(exercice, SurPlace)
    with plan.executeur(fichiers_de(Path.cwd())) as executeur:
        verification = Verification(plan, script, executeur)
        verdict = verification.rendre_le_verdict()
        dire("\n".join(raconter(verdict)), sys.stdout)
        if verdict.contre_exemple:
            montrer(verdict.contre_exemple, script.source)
        dire(f"\n{conclusion(verdict)}", sys.stdout)
        verdict.retouche = chercher_la_retouche(verification)
    if verdict.retouche:
        dire(dire_la_retouche(verdict), sys.stdout)


def verifier_le_carnet(dossier: Path) -> None:
    with sans_trace_d_erreur():
        verifier_la_reponse(charger(dossier))
