"""Répond au bouton « Vérifier » de la fenêtre, depuis un autre processus.

Chaque ligne écrite est un objet JSON : un bilan, qui remplace le précédent, ou le contre-exemple.
"""

from __future__ import annotations

import json
import pickle
from pathlib import Path

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.commun.fichiers import lire_script
from labyrinthe_outils.commun.messages import acces_impossible, phrase
from labyrinthe_outils.execution.processus import Processus
from labyrinthe_outils.exercice.cours import trouver
from labyrinthe_outils.verification import rejeu
from labyrinthe_outils.verification.bilan import Bilan, bilan_de
from labyrinthe_outils.verification.essais import Script
from labyrinthe_outils.verification.fonction_vide import preparer
from labyrinthe_outils.verification.parcours_rejoue import rejouer_le_contre_exemple
from labyrinthe_outils.verification.retouche import chercher_la_retouche
from labyrinthe_outils.verification.verificateur import Verification, voisins_de

IMPOSSIBLE = "Vérification impossible"


def envoyer(**message: object) -> None:
    print(json.dumps(message), flush=True)


def verifier_et_envoyer(fichier: Path) -> None:
    """Rien n'est écrit à côté du script, sauf un contre-exemple que l'on ne peut pas montrer."""
    script = Script(fichier.name, lire_script(fichier))
    plan = preparer(trouver(str(fichier.parent)), Processus)
    with plan.executeur(voisins_de(fichier)) as executeur:
        verification = Verification(plan, script, executeur)
        verdict = verification.rendre_le_verdict()
        envoyer(bilan=bilan_de(verdict)._asdict())
        rejeu.effacer_le_rejeu(fichier)
        parcours = rejouer_le_contre_exemple(verification)
        pour_rejouer = []
        if parcours:
            envoyer(contre_exemple=pickle.dumps(tuple(parcours)).hex())
        elif verdict.contre_exemple and verdict.contre_exemple.rejeu:
            lignes = rejeu.enregistrer(verdict.contre_exemple, fichier)
            pour_rejouer = ["\n".join(["Un contre-exemple a été trouvé.", *lignes])]
        verdict.retouche = chercher_la_retouche(verification)
    bilan = bilan_de(verdict)
    envoyer(bilan=bilan._replace(remarques=[*bilan.remarques, *pour_rejouer])._asdict())


def verifier_pour_la_fenetre(fichier: Path) -> None:
    try:
        verifier_et_envoyer(fichier)
    except ErreurLabyrinthe as erreur:
        envoyer(bilan=Bilan(IMPOSSIBLE, constat=phrase(erreur.args[0]))._asdict())
    except OSError as erreur:
        envoyer(bilan=Bilan(IMPOSSIBLE, constat=phrase(acces_impossible(erreur)))._asdict())
