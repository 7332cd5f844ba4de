"""Ce que font « labyrinthe verifier » et le verifier.py d'un kit."""

from __future__ import annotations

import sys
from pathlib import Path

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.commun.fichiers import lire_script
from labyrinthe_outils.commun.messages import dire_l_erreur
from labyrinthe_outils.commun.porte import dire
from labyrinthe_outils.execution.processus import Processus
from labyrinthe_outils.exercice.cours import trouver
from labyrinthe_outils.verification import rejeu
from labyrinthe_outils.verification.compte_rendu import conclusion, raconter
from labyrinthe_outils.verification.fonction_vide import preparer
from labyrinthe_outils.verification.verificateur import verifier


def verifier_et_raconter(designation: str, script: Path, en_json: bool = False) -> bool:
    """En JSON, rien n'est écrit à côté du script : le verdict contient son contre-exemple."""
    exercice = trouver(designation)
    lire_script(script)  # un script introuvable est refusé avant de préparer les essais
    plan = preparer(exercice, Processus)
    if en_json:
        verdict = verifier(plan, script.resolve())
        print(verdict.en_json())
        return verdict.reussi
    dire(f"{exercice.intitule}\nVérification de {script.name}…\n", sys.stdout)
    verdict = verifier(plan, script.resolve())
    dire("\n".join(raconter(verdict)), sys.stdout)
    rejeu.effacer_le_rejeu(script)
    if verdict.contre_exemple:
        dire("\n".join(["", *rejeu.enregistrer(verdict.contre_exemple, script)]), sys.stdout)
    dire(f"\n{conclusion(verdict)}", sys.stdout)
    return verdict.reussi


def verifier_le_kit(designation: str, script: Path) -> None:
    """Ce que fait verifier.py sous F5 : jamais de trace d'erreur."""
    try:
        verifier_et_raconter(designation, script)
    except ErreurLabyrinthe as erreur:
        dire_l_erreur(erreur.args[0])
    except KeyboardInterrupt:
        dire("Vérification interrompue.", sys.stderr)
