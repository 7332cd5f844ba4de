"""La page qui corrige une classe."""

from __future__ import annotations

import os
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.correction.sortie import NOTES, RAPPORT, dossier_sans_retouches
from labyrinthe_outils.exercice.chargeur import numero_dans_le_cours
from labyrinthe_outils.professeur import taches
from labyrinthe_outils.professeur.champs import ChampDeChemin, note, rubrique
from labyrinthe_outils.professeur.page import Page
from labyrinthe_outils.professeur.travail import Travail

TITRE_DES_COPIES = "Les copies de la classe"


def nom_des_resultats(dossiers: Sequence[Path]) -> str:
    """Chaque choix d'exercices a son dossier : « 04_main_droite », ou « exercices_1_2_3 »."""
    if len(dossiers) == 1:
        return dossiers[0].name
    noms = [str(numero_dans_le_cours(dossier) or dossier.name) for dossier in dossiers]
    return "_".join(["exercices", *noms])


class Corriger(Page):
    onglet = "Corriger"
    titre = "Corriger une classe"
    conseil = (
        "cochez un exercice, ou plusieurs pour avoir une note par exercice dans un seul tableau."
    )

    def construire(self) -> None:
        self.exercices = self.liste_a_cocher(self.pupitre.exercices)
        rubrique(self.droite, "Les copies")
        note(
            self.droite,
            "Un fichier ou un dossier par élève, ou un export de Moodle ou de Capytale.",
        )
        un_dossier = partial(self.demander_un_dossier, TITRE_DES_COPIES)
        un_zip = partial(self.demander_un_fichier, TITRE_DES_COPIES, "Archive zip", ".zip")
        dialogues = {"Dossier des copies…": un_dossier, "Zip des copies…": un_zip}
        self.copies = ChampDeChemin(self.droite, dialogues)
        rubrique(self.droite, "Les résultats")
        note(self.droite, "Si ce champ reste vide, ils sont rangés à côté des copies.")
        choisir = partial(self.demander_un_dossier, "Où ranger les résultats")
        self.resultats = ChampDeChemin(self.droite, {"Dossier des résultats…": choisir})
        self.bouton("Corriger", self.corriger)
        self.bouton_de_mon_exercice(self.exercices)

    def corriger(self) -> None:
        dossiers = self.exercices.choisis()
        copies = self.copies.chemin()
        if copies is None:
            raise ErreurLabyrinthe("choisissez d'abord le dossier ou le zip des copies.")
        parent = self.resultats.chemin() or copies.parent
        nom = copies.name if os.path.isdir(copies) else copies.stem
        habituelle = parent / f"{nom}_correction" / nom_des_resultats(dossiers)
        sortie = dossier_sans_retouches(habituelle)
        if not self.peut_remplacer(sortie / RAPPORT, "le remplacer, ainsi que les notes"):
            return

        def conclure(travail: Travail) -> None:
            lignes = [travail.sortie()]
            if sortie != habituelle:
                lignes.append(f"Les notes modifiées à la main sont gardées dans {habituelle.name}.")
            lignes.append(f"Résultats : {sortie}")
            resultats = {"Rapport": sortie / RAPPORT, "Notes": sortie / NOTES, "Dossier": sortie}
            self.suivi.livrer("\n".join(lignes), resultats)

        travail = Travail.de_la_tache(taches.corriger, dossiers, copies, sortie)
        self.travailler(travail, "correction", conclure)
