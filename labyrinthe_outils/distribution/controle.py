"""Contrôle l'exercice d'un professeur avant qu'il soit distribué."""

from __future__ import annotations

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.distribution.feuillets import ENONCE
from labyrinthe_outils.verification.batterie import Batterie
from labyrinthe_outils.verification.verificateur import verifier


def controler(batterie: Batterie) -> None:
    """Le corrigé doit réussir l'exercice, et le programme de départ y échouer."""
    exercice = batterie.exercice
    depart = exercice.dossier / exercice.script
    for fichier, role in (
        (exercice.dossier / ENONCE, "l'énoncé"),
        (depart, "le programme de départ"),
    ):
        if not fichier.is_file():
            raise ErreurLabyrinthe(f"il manque {role} {fichier}.")
    corrige = exercice.exiger_le_corrige()
    verdict = verifier(batterie, corrige, voisins=False)
    if not verdict.reussi:
        message = f"le corrigé {corrige} ne réussit pas l'exercice."
        manque = verdict.manque_principal
        if manque and manque.essai:
            message += f"\nAvec {manque.essai.nom} : {manque.message}"
        elif manque:
            message += f"\n{manque.message}"
        raise ErreurLabyrinthe(message)
    if verifier(batterie, depart, voisins=False).reussi:
        raise ErreurLabyrinthe(
            f"le programme de départ {depart} réussit déjà l'exercice.\n"
            "Ôtez-en la réponse, ou ajoutez des labyrinthes."
        )
