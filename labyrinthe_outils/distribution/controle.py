"""Contrôle l'exercice d'un professeur avant qu'il soit distribué."""

from __future__ import annotations

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.distribution.feuillets import fichier_de_depart
from labyrinthe_outils.verification.plan_d_essais import PlanDEssais
from labyrinthe_outils.verification.verificateur import verifier


def controler(plan: PlanDEssais) -> None:
    """Le corrigé doit réussir l'exercice, et le programme de départ y échouer."""
    depart = fichier_de_depart(plan.exercice)
    if plan.exercice.corrige:
        corrige = plan.exercice.exiger_le_corrige()
        verdict = verifier(plan, corrige, avec_ses_voisins=False)
        if not verdict.reussi:
            essai = f"Avec {verdict.contre_exemple.nom} : " if verdict.contre_exemple else ""
            raise ErreurLabyrinthe(
                f"le corrigé {corrige} ne réussit pas l'exercice.\n{essai}{verdict.faute}"
            )
    if depart and verifier(plan, depart, avec_ses_voisins=False).reussi:
        raise ErreurLabyrinthe(
            f"le programme de départ {depart} réussit déjà l'exercice.\n"
            "Ôtez-en la réponse, ou ajoutez des labyrinthes. Votre réponse se nomme corrige.py."
        )
