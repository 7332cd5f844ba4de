"""La page qui corrige une classe."""

from __future__ import annotations

import os
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from tkinter import messagebox

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.commun.porte import affichable
from labyrinthe_outils.correction.noms import separer_le_numero
from labyrinthe_outils.correction.resultats import RESULTATS
from labyrinthe_outils.correction.sortie import RAPPORT
from labyrinthe_outils.exercice.chargeur import numero_dans_le_cours
from labyrinthe_outils.professeur import taches
from labyrinthe_outils.professeur.champs import ChampDeChemin, note, rubrique
from labyrinthe_outils.professeur.memoire import chemins_retenus, dernier_chemin, retenir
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
        self.exercices.cocher(set(chemins_retenus("corriges")) & set(self.pupitre.exercices.noms))
        rubrique(self.droite, "Les copies")
        note(self.droite, "Une entrée par élève, ou un export de Moodle ou de Capytale.")
        un_dossier = partial(self.demander_un_dossier, TITRE_DES_COPIES)
        un_zip = partial(self.demander_un_fichier, TITRE_DES_COPIES, "Archive zip", ".zip")
        self.copies = ChampDeChemin(self.droite, {"Dossier…": un_dossier, "Zip…": un_zip})
        rubrique(self.droite, "La liste de la classe, si vous l'avez")
        note(self.droite, "Un nom par ligne, ou le formulaire d'évaluation de Moodle.")
        une_liste = partial(
            self.demander_un_fichier, "La liste de la classe", "Liste", ".csv", ".txt"
        )
        self.classe = ChampDeChemin(self.droite, {"Liste…": une_liste})
        rubrique(self.droite, "Les résultats")
        note(self.droite, "Si ce champ reste vide, ils sont rangés à côté des copies.")
        choisir = partial(self.demander_un_dossier, "Où ranger les résultats")
        self.resultats = ChampDeChemin(self.droite, {"Ranger dans…": choisir})
        self.champs = {"copies": self.copies, "classe": self.classe, "rangement": self.resultats}
        for nom, champ in self.champs.items():
            champ.choisir(partial(dernier_chemin, nom))
        self.bouton("Corriger", self.corriger)
        self.bouton("Relire…", self.choisir_des_resultats)
        self.bouton_de_mon_exercice(self.exercices)

    def dossier_des_resultats(self, copies: Path, exercices: Sequence[Path]) -> Path:
        """Repris avec les retardataires, « devoir.zip » devient « devoir (1).zip »."""
        parent = self.resultats.chemin() or copies.parent
        nom = copies.name if os.path.isdir(copies) else copies.stem
        sortie, premiere = (
            parent / f"{radical}_correction" / nom_des_resultats(exercices)
            for radical in (nom, separer_le_numero(nom)[0])
        )
        if os.path.exists(premiere / RESULTATS) and not os.path.exists(sortie):
            question = (
                f"Est-ce la même classe que dans {premiere} ?\n\nSi oui, vos décisions servent."
            )
            if messagebox.askyesno("La même classe ?", affichable(question), parent=self):
                return premiere
        return sortie

    def corriger(self) -> None:
        dossiers = self.exercices.choisis()
        copies = self.copies.chemin()
        if copies is None:
            raise ErreurLabyrinthe("choisissez d'abord le dossier ou le zip des copies.")
        sortie = self.dossier_des_resultats(copies, dossiers)
        if not self.peut_remplacer(sortie / RAPPORT, "le refaire, en gardant vos décisions"):
            return
        for nom, champ in self.champs.items():
            retenir(nom, champ.chemin())
        for dossier in (None, *dossiers):
            retenir("corriges", dossier)

        def conclure(travail: Travail) -> None:
            retenir("resultats", sortie)
            lignes = [travail.sortie(), travail.remarques(), f"Résultats : {sortie}"]
            self.suivi.livrer("\n".join(filter(None, lignes)), {})
            self.proposer_la_suite(sortie)

        travail = Travail.de_la_tache(
            taches.corriger, dossiers, copies, sortie, self.classe.chemin()
        )
        self.travailler(travail, "correction", conclure)

    def proposer_la_suite(self, resultats: Path) -> None:
        self.suivi.proposer(
            {
                "Relire les copies": partial(self.relire, resultats),
                "Rapport": partial(self.suivi.ouvrir, resultats / RAPPORT),
                "Dossier": partial(self.suivi.ouvrir, resultats),
            }
        )

    def choisir_des_resultats(self) -> None:
        """La boîte s'ouvre sur les derniers."""
        retenir("dossier", dernier_chemin("resultats") or dernier_chemin("dossier"))
        resultats = self.demander_un_dossier("Les résultats à relire")
        if resultats:
            retenir("resultats", resultats)
            self.relire(resultats)

    def relire(self, resultats: Path) -> None:
        travail = Travail.de_la_commande("relire", resultats)
        self.suivi.accompagner(travail, "la relecture s'ouvre dans une autre fenêtre.")
        self.proposer_la_suite(resultats)
