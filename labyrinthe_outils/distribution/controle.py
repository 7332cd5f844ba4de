"""Contrôle l'exercice d'un professeur avant qu'il soit distribué."""

from __future__ import annotations

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.distribution.feuillets import fichier_de_depart
from labyrinthe_outils.verification.batterie import Batterie
from labyrinthe_outils.verification.verificateur import verifier


def controler(batterie: Batterie) -> None:
    """Le corrigé doit réussir l'exercice, et le programme de départ y échouer."""
    exercice = batterie.exercice
    depart = fichier_de_depart(exercice)
    if exercice.corrige:
        controler_le_corrige(batterie)
    if depart and verifier(batterie, depart, voisins=False).reussi:
        raise ErreurLabyrinthe(
            f"le programme de départ {depart} réussit déjà l'exercice.\n"
            "Ôtez-en la réponse, ou ajoutez des labyrinthes. Votre réponse se nomme corrige.py."
        )


def controler_le_corrige(batterie: Batterie) -> None:
    corrige = batterie.exercice.exiger_le_corrige()
    verdict = verifier(batterie, corrige, voisins=False)
    if not verdict.reussi:
        message = f"le corrigé {corrige} ne réussit pas l'exercice."
        manque = verdict.manque_principal
        if manque and manque.essai:
            message += f"\nAvec {manque.essai.nom} : {manque.message}"
        elif manque:
            message += f"\n{manque.message}"
        raise ErreurLabyrinthe(message)
