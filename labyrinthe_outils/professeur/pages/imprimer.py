"""La page qui imprime des labyrinthes : ceux d'une liste, ou d'autres, tirés au hasard."""

from __future__ import annotations

import tkinter as tk
from contextlib import suppress
from pathlib import Path
from tkinter import ttk

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.commun.dependances import exiger_pillow
from labyrinthe_outils.professeur.champs import choix, rubrique
from labyrinthe_outils.professeur.listes import Liste
from labyrinthe_outils.professeur.page import Page, avec_pillow
from labyrinthe_outils.professeur.tirage import Tirage
from labyrinthe_outils.professeur.travail import Travail
from labyrinthe_outils.rendu.habillage import px

SANS_CORRIGE = "aucun"
CORRIGES = {
    SANS_CORRIGE: ("Ni l'un ni l'autre", ""),
    "chemin": ("Le chemin", ""),
    "distances": ("Les distances depuis le départ", ""),
}
SOURIS = "souris"


class Imprimer(Page):
    onglet = "Imprimer"
    titre = "Imprimer des labyrinthes"
    conseil = "les cases sont quadrillées, et les lignes et les colonnes numérotées."

    def construire(self) -> None:
        self.au_hasard = tk.BooleanVar(self, False)
        sources = ttk.Frame(self)
        sources.grid(row=0, column=1, sticky="w")
        for libelle, valeur in (("Ceux de la liste", False), ("Tirés au hasard", True)):
            bouton = ttk.Radiobutton(sources, text=libelle, value=valeur, variable=self.au_hasard)
            bouton.pack(side="left", padx=(0, px(self, 20)))
        self.labyrinthes = self.liste_a_cocher(self.pupitre.labyrinthes)
        self.tirage = Tirage(self.gauche, self.decrire_le_tirage)
        self.proposer_les_formats()
        self.bouton("Créer le fichier…", self.fabriquer)
        self.bouton("Aperçu", self.montrer_l_apercu)
        self.bouton_de_mon_labyrinthe(self.labyrinthes)
        self.bouton_a_gauche("Autre tirage", self.tirer)
        self.au_hasard.trace_add("write", lambda *_: self.changer_de_source())
        self.format.trace_add("write", lambda *_: self.changer_de_format())

    def proposer_les_formats(self) -> None:
        formats = {
            ".pdf": ("Feuilles A4, en PDF", "Le corrigé a ses pages à part."),
            ".svg": ("Image SVG", "Pour une diapositive. Avec un corrigé, on ne voit que lui."),
            ".png": (avec_pillow("Image PNG"), "La même, pour un logiciel qui refuse le SVG."),
            SOURIS: (avec_pillow("Fiche de la souris"), "Un PDF illustré, tiré au hasard."),
        }
        rubrique(self.droite, "Format")
        self.format = choix(self.droite, formats)
        rubrique(self.droite, "Consigne et corrigé")
        self.corriges = ttk.Frame(self.droite)
        self.corriges.pack(fill="x")
        self.corrige = choix(self.corriges, CORRIGES)

    def ajouter(self, liste: Liste, chemin: Path, remarque: str = "") -> None:
        self.au_hasard.set(False)
        super().ajouter(liste, chemin, remarque)

    def tirer(self) -> None:
        self.au_hasard.set(True)
        self.tirage.changer_de_graine()

    def changer_de_source(self) -> None:
        self.labyrinthes.pack_forget()
        self.tirage.pack_forget()
        if self.au_hasard.get():
            self.tirage.pack(fill="both", expand=True)
            self.decrire_le_tirage()
        else:
            self.labyrinthes.pack(fill="both", expand=True)
            self.suivi.dire(self.conseil)
            if self.format.get() == SOURIS:
                self.format.set(".pdf")

    def changer_de_format(self) -> None:
        """La fiche de la souris est toujours tirée au hasard, et son corrigé est le chemin."""
        if self.format.get() == SOURIS:
            self.au_hasard.set(True)
            self.corrige.set("chemin")
        for bouton in self.corriges.winfo_children():
            bouton["state"] = "disabled" if self.format.get() == SOURIS else "normal"

    def decrire_le_tirage(self) -> None:
        """Dit en bas de la page ce que donnera le formulaire, s'il est bien rempli."""
        if not self.suivi.en_cours:
            with suppress(ErreurLabyrinthe):
                self.suivi.dire(self.tirage.description())
                self.suivi.proposer({})

    def commande(self) -> tuple[str, list[object]]:
        """Le nom à proposer pour le fichier, et la commande qui l'écrit."""
        if self.format.get() in (".png", SOURIS):
            exiger_pillow()
        if not self.au_hasard.get():
            fichiers = self.labyrinthes.choisis()
            nom = fichiers[0].stem if len(fichiers) == 1 else "labyrinthes"
            return self.commande_d_impression(nom, *fichiers)
        nombre, options = self.tirage.nombre.nombre(), self.tirage.arguments()
        largeur, hauteur = self.tirage.largeur.nombre(), self.tirage.hauteur.nombre()
        if self.format.get() == SOURIS:
            return "fiche.pdf", ["generer", largeur, hauteur, "--nombre", nombre, *options]
        tailles = [f"{largeur}x{hauteur}"] * nombre
        return self.commande_d_impression("labyrinthes", *tailles, *options)

    def commande_d_impression(self, nom: str, *arguments: object) -> tuple[str, list[object]]:
        if self.corrige.get() != SANS_CORRIGE:
            arguments += ("--corrige", self.corrige.get())
        return nom + self.format.get(), ["imprimer", *arguments]

    def fabriquer(self) -> None:
        nom, arguments = self.commande()
        sortie = self.demander_ou_enregistrer(nom)
        if sortie:
            self.produire(sortie, "mise en page", *arguments)

    def montrer_l_apercu(self) -> None:
        nom, arguments = self.commande()
        apercu = self.pupitre.brouillon() / nom

        def conclure(travail: Travail) -> None:
            self.suivi.livrer(
                f"l'aperçu s'ouvre dans une autre fenêtre.\n{travail.remarques()}", {}
            )
            self.suivi.ouvrir(apercu)

        self.travailler(Travail.de_la_commande(*arguments, "-o", apercu), "mise en page", conclure)
