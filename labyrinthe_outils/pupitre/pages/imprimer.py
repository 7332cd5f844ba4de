"""Les pages qui impriment des labyrinthes : ceux d'une liste, ou d'autres, tirés au hasard."""

from __future__ import annotations

import random
from tkinter import ttk

from labyrinthe_outils.commande import LABYRINTHES_PAR_FICHE_MAX, NOMBRE_DE_GRAINES
from labyrinthe_outils.dependances import exiger_pillow
from labyrinthe_outils.generation import METHODES
from labyrinthe_outils.pupitre.champs import Formulaire, case_a_cocher, choix, rubrique
from labyrinthe_outils.pupitre.habillage import police
from labyrinthe_outils.pupitre.page import Page, avec_pillow

SANS_CORRIGE = "aucun"
CORRIGES = {
    SANS_CORRIGE: ("Aucun", ""),
    "chemin": ("Le chemin", ""),
    "distances": ("Les distances depuis le départ", ""),
}
SOURIS = "souris"
COTES = (2, 100)  # en cellules


class PageDImpression(Page):
    def proposer_les_formats(self, **autres: tuple[str, str]) -> None:
        formats = {
            ".pdf": ("Feuilles A4, en PDF", "Le corrigé a ses pages à part."),
            ".svg": ("Image SVG", "Pour une diapositive. Le corrigé y est dessiné."),
            ".png": (avec_pillow("Image PNG"), "La même, pour un logiciel qui refuse le SVG."),
        }
        rubrique(self.droite, "Format")
        self.format = choix(self.droite, {**formats, **autres})
        rubrique(self.droite, "Corrigé")
        self.corriges = ttk.Frame(self.droite)
        self.corriges.pack(fill="x")
        self.corrige = choix(self.corriges, CORRIGES)

    def imprimer(self, nom: str, *arguments: object) -> None:
        if self.format.get() == ".png":
            exiger_pillow()
        if self.corrige.get() != SANS_CORRIGE:
            arguments += ("--corrige", self.corrige.get())
        sortie = self.demander_ou_enregistrer(nom + self.format.get())
        if sortie:
            self.produire(sortie, "mise en page", "imprimer", *arguments)


class Imprimer(PageDImpression):
    onglet = "Imprimer"
    titre = "Imprimer des labyrinthes"
    conseil = "les cases sont quadrillées, et les lignes et les colonnes numérotées."

    def construire(self) -> None:
        self.labyrinthes = self.liste_a_cocher(self.pupitre.labyrinthes)
        self.proposer_les_formats()
        self.bouton("Créer le fichier…", self.fabriquer)
        self.bouton_de_mon_labyrinthe(self.labyrinthes)

    def fabriquer(self) -> None:
        fichiers = self.labyrinthes.choisis()
        self.imprimer(fichiers[0].stem if len(fichiers) == 1 else "labyrinthes", *fichiers)


class Tirer(PageDImpression):
    onglet = "Tirer au hasard"
    titre = "Imprimer des labyrinthes tirés au hasard"
    conseil = "la même graine redonne les mêmes labyrinthes ; changez-la pour en avoir d'autres."

    def construire(self) -> None:
        formulaire = Formulaire(self.gauche)
        self.nombre = formulaire.nombre("Labyrinthes", 4, (1, LABYRINTHES_PAR_FICHE_MAX))
        self.largeur = formulaire.nombre("Largeur, en cellules", 6, COTES)
        self.hauteur = formulaire.nombre("Hauteur, en cellules", 4, COTES)
        graine = random.randrange(NOMBRE_DE_GRAINES)
        self.reglages = {
            "--etages": formulaire.nombre("Étages", 1, (1, 9)),
            "--boucles": formulaire.nombre("Murs abattus en plus", 0, (0, 999)),
            "--graine": formulaire.nombre("Graine", graine, (0, NOMBRE_DE_GRAINES - 1)),
        }
        self.methode = ttk.Combobox(formulaire, values=METHODES, state="readonly")
        self.methode.configure(width=10, font=police(self))
        self.methode.current(0)
        formulaire.placer("Méthode", self.methode)
        self.options = {
            "--lent": case_a_cocher(self.gauche, "Terrain lent"),
            "--sens-uniques": case_a_cocher(self.gauche, "Sens uniques"),
        }
        souris = (avec_pillow("Fiche de la souris"), "Un PDF illustré, sans quadrillage.")
        self.proposer_les_formats(**{SOURIS: souris})
        self.format.trace_add("write", lambda *_: self.griser_les_corriges())
        self.bouton("Créer le fichier…", self.fabriquer)

    def griser_les_corriges(self) -> None:
        """La fiche de la souris a toujours le sien."""
        for bouton in self.corriges.winfo_children():
            bouton["state"] = "disabled" if self.format.get() == SOURIS else "normal"

    def tirage(self) -> list[object]:
        """Les options que « imprimer » et « generer » ont en commun."""
        arguments: list[object] = ["--methode", self.methode.get()]
        for option, champ in self.reglages.items():
            arguments += [option, champ.nombre()]
        return arguments + [option for option, cochee in self.options.items() if cochee.get()]

    def fabriquer(self) -> None:
        nombre = self.nombre.nombre()
        largeur, hauteur = self.largeur.nombre(), self.hauteur.nombre()
        tirage = self.tirage()
        if self.format.get() != SOURIS:
            self.imprimer("labyrinthes", *[f"{largeur}x{hauteur}"] * nombre, *tirage)
            return
        exiger_pillow()
        sortie = self.demander_ou_enregistrer("fiche.pdf")
        if sortie:
            arguments = [largeur, hauteur, "--nombre", nombre, *tirage]
            self.produire(sortie, "mise en page", "generer", *arguments)
