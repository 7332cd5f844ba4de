"""Le formulaire qui tire des labyrinthes au hasard."""

from __future__ import annotations

import random
import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from labyrinthe_outils.exercice.generation import (
    ETAGES_MAX,
    LABYRINTHES_PAR_FICHE_MAX,
    METHODES,
    NOMBRE_DE_GRAINES,
)
from labyrinthe_outils.professeur.champs import Formulaire, case_a_cocher

COTES = (2, 100)  # en cellules
ALLURES = {
    "profondeur": "de longs couloirs sinueux, peu d'impasses",
    "prim": "des branches qui rayonnent d'un point, beaucoup d'impasses courtes",
    "kruskal": "beaucoup d'impasses courtes, sans centre",
    "wilson": "tous les labyrinthes ont la même chance de sortir",
    "division": "de longs murs droits, percés d'une porte",
}


class Tirage(ttk.Frame):
    def __init__(self, parent: tk.Misc, au_changement: Callable[[], None]) -> None:
        super().__init__(parent)
        formulaire = Formulaire(self)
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
            "--lent": case_a_cocher(self, "Terrain lent"),
            "--sens-uniques": case_a_cocher(self, "Sens uniques"),
        }
        self.changer_de_graine()
        self.methode.bind("<<ComboboxSelected>>", lambda _: au_changement())
        for champ in (self.nombre, self.largeur, self.hauteur, *self.reglages.values()):
            champ.saisie.trace_add("write", lambda *_: au_changement())

    def changer_de_graine(self) -> None:
        self.reglages["--graine"].set(random.randrange(NOMBRE_DE_GRAINES))

    def description(self) -> str:
        nombre, graine = self.nombre.nombre(), self.reglages["--graine"].nombre()
        graines = f"Graines {graine} à {graine + nombre - 1}" if nombre > 1 else f"Graine {graine}"
        lignes, colonnes = 2 * self.hauteur.nombre() + 1, 2 * self.largeur.nombre() + 1
        methode = self.methode.get()
        return (
            f"avec les murs entre les cellules, la grille aura {lignes} lignes sur {colonnes} "
            f"colonnes.\nMéthode {methode} : {ALLURES[methode]}.\n"
            f"{graines} : une même graine redonne toujours le même labyrinthe."
        )

    def arguments(self) -> list[object]:
        """Les options que « imprimer » et « generer » ont en commun."""
        arguments: list[object] = ["--methode", self.methode.get()]
        for option, champ in self.reglages.items():
            arguments += [option, champ.nombre()]
        return arguments + [option for option, cochee in self.options.items() if cochee.get()]
