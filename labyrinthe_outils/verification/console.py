"""Ce que font « labyrinthe verifier » et le verifier.py d'un kit."""

from __future__ import annotations

import sys
from pathlib import Path

from labyrinthe_outils.commun.fichiers import lire_script
from labyrinthe_outils.commun.messages import sans_trace_d_erreur
from labyrinthe_outils.commun.porte import dire
from labyrinthe_outils.execution.processus import Processus
from labyrinthe_outils.exercice.cours import trouver
from labyrinthe_outils.verification import rejeu
from labyrinthe_outils.verification.compte_rendu import conclusion, dire_la_retouche, raconter
from labyrinthe_outils.verification.essais import Script
from labyrinthe_outils.verification.fonction_vide import preparer
from labyrinthe_outils.verification.retouche import chercher_la_retouche
from labyrinthe_outils.verification.verdict import Verdict
from labyrinthe_outils.verification.verificateur import Verification, voisins_de


def verifier_et_raconter(designation: str, fichier: Path, en_json: bool = False) -> bool:
    """En JSON, rien n'est écrit à côté du script : le verdict contient son contre-exemple."""
    exercice = trouver(designation)
    script = Script(fichier.resolve().name, lire_script(fichier))
    plan = preparer(exercice, Processus)
    if not en_json:
        dire(f"{exercice.intitule}\nVérification de {fichier.name}…\n", sys.stdout)
    with plan.executeur(voisins_de(fichier.resolve())) as executeur:
        verification = Verification(plan, script, executeur)
        verdict = verification.rendre_le_verdict()
        if not en_json:
            montrer(verdict, fichier)
        verdict.retouche = chercher_la_retouche(verification)
    if en_json:
        print(verdict.en_json())
    elif verdict.retouche:
        dire(dire_la_retouche(verdict), sys.stdout)
    return verdict.reussi


def montrer(verdict: Verdict, fichier: Path) -> None:
    dire("\n".join(raconter(verdict)), sys.stdout)
    rejeu.effacer_le_rejeu(fichier)
    if verdict.contre_exemple:
        dire("\n".join(["", *rejeu.enregistrer(verdict.contre_exemple, fichier)]), sys.stdout)
    dire(f"\n{conclusion(verdict)}", sys.stdout)


def verifier_le_kit(designation: str, script: Path) -> None:
    """Ce que fait verifier.py sous F5."""
    with sans_trace_d_erreur():
        verifier_et_raconter(designation, script)
