"""Quelle classe juge quel essai."""

from __future__ import annotations

from labyrinthe_outils.commun.dependances import exiger_pillow
from labyrinthe_outils.exercice.modele import Exercice
from labyrinthe_outils.verification.essai_en_cours import EssaiEnCours
from labyrinthe_outils.verification.essais import TOUT_LE_SCRIPT
from labyrinthe_outils.verification.juges.chemin import Chemin
from labyrinthe_outils.verification.juges.fonction import Fonction
from labyrinthe_outils.verification.juges.marche import Marche
from labyrinthe_outils.verification.juges.scenario import Scenario


def juge_de(exercice: Exercice, consigne: int = 0) -> type[EssaiEnCours]:
    if exercice.est_en_images:
        exiger_pillow()
        from labyrinthe_outils.verification.images import generateur, souris

        return generateur.Generateur if exercice.genre == "generateur" else souris.Souris
    if consigne == TOUT_LE_SCRIPT:
        return Marche
    if exercice.genre == "fonction":
        return Scenario if exercice.consignes[consigne].argument == "scenario" else Fonction
    return Marche if exercice.genre == "marche" else Chemin
