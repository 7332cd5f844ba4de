"""Les pages qui impriment des labyrinthes : ceux d'une liste, ou d'autres, tirés au hasard."""

from __future__ import annotations

import random
from contextlib import suppress
from tkinter import ttk

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.commun.dependances import exiger_pillow
from labyrinthe_outils.exercice.generation import (
    ETAGES_MAX,
    LABYRINTHES_PAR_FICHE_MAX,
    METHODES,
    NOMBRE_DE_GRAINES,
)
from labyrinthe_outils.professeur.champs import Formulaire, case_a_cocher, choix, rubrique
from labyrinthe_outils.professeur.page import Page, avec_pillow
from labyrinthe_outils.professeur.travail import Travail

SANS_CORRIGE = "aucun"
CORRIGES = {
    SANS_CORRIGE: ("Ni l'un ni l'autre", ""),
    "chemin": ("Le chemin", ""),
    "distances": ("Les distances depuis le départ", ""),
}
SOURIS = "souris"
COTES = (2, 100)  # en cellules
ALLURES = {
    "profondeur": "de longs couloirs sinueux, peu d'impasses",
    "prim": "des branches qui rayonnent d'un point, beaucoup d'impasses courtes",
    "kruskal": "beaucoup d'impasses courtes, sans centre",
    "wilson": "tous les labyrinthes ont la même chance de sortir",
    "division": "de longs murs droits, percés d'une porte",
}


class PageDImpression(Page):
    def proposer_les_formats(self, **autres: tuple[str, str]) -> None:
        formats = {
            ".pdf": ("Feuilles A4, en PDF", "Le corrigé a ses pages à part."),
            ".svg": ("Image SVG", "Pour une diapositive. Avec un corrigé, on ne voit que lui."),
            ".png": (avec_pillow("Image PNG"), "La même, pour un logiciel qui refuse le SVG."),
        }
        rubrique(self.droite, "Format")
        self.format = choix(self.droite, {**formats, **autres})
        rubrique(self.droite, "Consigne et corrigé")
        self.corriges = ttk.Frame(self.droite)
        self.corriges.pack(fill="x")
        self.corrige = choix(self.corriges, CORRIGES)
        self.bouton("Créer le fichier…", self.fabriquer)
        self.bouton("Aperçu", self.montrer_l_apercu)

    def commande(self) -> tuple[str, list[object]]:
        """Le nom à proposer pour le fichier, et la commande qui l'écrit."""
        raise NotImplementedError

    def commande_d_impression(self, nom: str, *arguments: object) -> tuple[str, list[object]]:
        if self.format.get() == ".png":
            exiger_pillow()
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
        apercu = self.pupitre.brouillon(nom)

        def conclure(travail: Travail) -> None:
            self.suivi.livrer(
                f"l'aperçu s'ouvre dans une autre fenêtre.\n{travail.remarques()}", {}
            )
            self.suivi.ouvrir(apercu)

        self.travailler(Travail.de_la_commande(arguments, apercu), "mise en page", conclure)


class Imprimer(PageDImpression):
    onglet = "Imprimer"
    titre = "Imprimer des labyrinthes"
    conseil = "les cases sont quadrillées, et les lignes et les colonnes numérotées."

    def construire(self) -> None:
        self.labyrinthes = self.liste_a_cocher(self.pupitre.labyrinthes)
        self.proposer_les_formats()
        self.bouton_de_mon_labyrinthe(self.labyrinthes)

    def commande(self) -> tuple[str, list[object]]:
        fichiers = self.labyrinthes.choisis()
        nom = fichiers[0].stem if len(fichiers) == 1 else "labyrinthes"
        return self.commande_d_impression(nom, *fichiers)


class Tirer(PageDImpression):
    onglet = "Tirer au hasard"
    titre = "Tirer des labyrinthes au hasard"

    def construire(self) -> None:
        formulaire = Formulaire(self.gauche)
        self.nombre = formulaire.nombre("Labyrinthes", 4, (1, LABYRINTHES_PAR_FICHE_MAX))
        self.largeur = formulaire.nombre("Largeur, en cellules", 6, COTES)
        self.hauteur = formulaire.nombre("Hauteur, en cellules", 4, COTES)
        self.reglages = {
            "--etages": formulaire.nombre("Étages", 1, (1, ETAGES_MAX)),
            "--boucles": formulaire.nombre("Murs à abattre (boucles)", 0, (0, 999)),
            "--graine": formulaire.nombre("Graine", 0, (0, NOMBRE_DE_GRAINES - 1)),
        }
        # Les graines d'une feuille se suivent : un clic sur la flèche les saute toutes.
        self.reglages["--graine"].configure(increment=LABYRINTHES_PAR_FICHE_MAX)
        self.methode = ttk.Combobox(formulaire, values=METHODES, state="readonly", width=10)
        self.methode.current(0)
        formulaire.placer("Méthode", self.methode)
        self.options = {
            "--lent": case_a_cocher(self.gauche, "Terrain lent"),
            "--sens-uniques": case_a_cocher(self.gauche, "Sens uniques"),
        }
        souris = (avec_pillow("Fiche de la souris"), "Un PDF illustré, sans quadrillage.")
        self.proposer_les_formats(**{SOURIS: souris})
        self.format.trace_add("write", lambda *_: self.griser_les_corriges())
        self.bouton_a_gauche("Autre tirage", self.changer_de_graine)
        self.changer_de_graine()
        self.methode.bind("<<ComboboxSelected>>", lambda _: self.decrire())
        for champ in (self.nombre, self.largeur, self.hauteur, *self.reglages.values()):
            champ.saisie.trace_add("write", lambda *_: self.decrire())
        self.decrire()

    def changer_de_graine(self) -> None:
        self.reglages["--graine"].set(random.randrange(NOMBRE_DE_GRAINES))

    def decrire(self) -> None:
        """Dit en bas de la page ce que donnera le formulaire, s'il est bien rempli."""
        if self.suivi.en_cours:
            return
        with suppress(ErreurLabyrinthe):
            nombre, graine = self.nombre.nombre(), self.reglages["--graine"].nombre()
            graines = f"Graine {graine}"
            if nombre > 1:
                graines = f"Graines {graine} à {graine + nombre - 1}"
            lignes, colonnes = 2 * self.hauteur.nombre() + 1, 2 * self.largeur.nombre() + 1
            methode = self.methode.get()
            self.suivi.dire(
                f"avec les murs entre les cellules, la grille aura {lignes} lignes sur {colonnes} "
                f"colonnes.\nMéthode {methode} : {ALLURES[methode]}.\n"
                f"{graines} : une même graine redonne toujours le même labyrinthe."
            )
            self.suivi.proposer({})

    def griser_les_corriges(self) -> None:
        """La fiche de la souris a toujours le sien, qui est le chemin."""
        if self.format.get() == SOURIS:
            self.corrige.set("chemin")
        for bouton in self.corriges.winfo_children():
            bouton["state"] = "disabled" if self.format.get() == SOURIS else "normal"

    def tirage(self) -> list[object]:
        """Les options que « imprimer » et « generer » ont en commun."""
        arguments: list[object] = ["--methode", self.methode.get()]
        for option, champ in self.reglages.items():
            arguments += [option, champ.nombre()]
        return arguments + [option for option, cochee in self.options.items() if cochee.get()]

    def commande(self) -> tuple[str, list[object]]:
        nombre = self.nombre.nombre()
        largeur, hauteur = self.largeur.nombre(), self.hauteur.nombre()
        if self.format.get() == SOURIS:
            exiger_pillow()
            return "fiche.pdf", ["generer", largeur, hauteur, "--nombre", nombre, *self.tirage()]
        tailles = [f"{largeur}x{hauteur}"] * nombre
        return self.commande_d_impression("labyrinthes", *tailles, *self.tirage())
