"""La page qui fabrique le kit."""

from __future__ import annotations

from functools import partial
from tkinter import ttk

from labyrinthe_outils.exercice.cours import lire_une_annee
from labyrinthe_outils.professeur import taches
from labyrinthe_outils.professeur.champs import case_a_cocher, choix, rubrique
from labyrinthe_outils.professeur.page import Page
from labyrinthe_outils.professeur.travail import Travail
from labyrinthe_outils.rendu.habillage import px

ANNEES = ("Seconde", "Première", "Terminale")
LARGEUR_DE_LA_LISTE, LARGEUR_D_UNE_ANNEE = 390, 92
FORMES = {
    "scripts": ("Des scripts", "Pour IDLE, Thonny ou un autre éditeur."),
    "carnets": ("Des carnets", "Pour Jupyter, Basthon ou Capytale."),
    "page": ("Une page web", "Pour un navigateur : rien à installer."),
}
NOMS = {"scripts": "kit_labyrinthe.zip", "carnets": "kit_carnets.zip", "page": "labyrinthe.html"}


class Distribuer(Page):
    onglet = "Distribuer"
    titre = "Distribuer des exercices"
    conseil = "le kit est un zip, ou une page web, sans les réponses."

    def construire(self) -> None:
        self.gauche.configure(width=px(self, LARGEUR_DE_LA_LISTE))
        self.exercices = self.liste_a_cocher(self.pupitre.exercices)
        self.annees = {e.dossier: annee for annee in ANNEES for e in lire_une_annee(annee)}
        self.exercices.ajouter_une_colonne(self.annees, LARGEUR_D_UNE_ANNEE)
        rubrique(self.droite, "Cocher une année")
        rangee = ttk.Frame(self.droite)
        rangee.pack(fill="x")
        for annee in ANNEES:
            bouton = ttk.Button(rangee, text=annee, command=partial(self.cocher_l_annee, annee))
            bouton.pack(side="left", padx=(0, px(self, 6)))
        self.cocher_l_annee(ANNEES[0])
        rubrique(self.droite, "Les élèves reçoivent")
        self.forme = choix(self.droite, FORMES)
        rubrique(self.droite, "Pour une évaluation")
        self.sans_indices = case_a_cocher(self.droite, "Sans les indices")
        self.bouton("Créer le kit…", self.fabriquer)
        self.bouton_de_mon_exercice(self.exercices)

    def cocher_l_annee(self, annee: str) -> None:
        """Les exercices du professeur restent comme ils sont."""
        dossiers = [dossier for dossier, sienne in self.annees.items() if sienne == annee]
        self.exercices.cocher([*dossiers, *(self.exercices.coches - set(self.annees))])
        for dossier in dossiers[-1], dossiers[0]:
            self.exercices.arbre.see(self.exercices.ligne_de(dossier))

    def fabriquer(self) -> None:
        dossiers = self.exercices.choisis()
        forme = self.forme.get()
        sortie = self.demander_ou_enregistrer(NOMS[forme])
        if sortie is None:
            return

        def conclure(travail: Travail) -> None:
            message = f"le kit est prêt : {sortie}\n{travail.compte_rendu()}"
            self.suivi.livrer(message, {"Ouvrir le dossier": sortie.parent})

        avec_indices = not self.sans_indices.get()
        demande = dossiers, sortie, avec_indices
        if forme == "page":
            travail = Travail.de_la_tache(taches.fabriquer_la_page, *demande)
        else:
            travail = Travail.de_la_tache(taches.fabriquer_le_kit, *demande, forme == "carnets")
        self.travailler(travail, "préparation du kit", conclure)
