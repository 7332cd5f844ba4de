"""La carte qui fabrique le kit."""

from __future__ import annotations

import math
import textwrap
import tkinter as tk
from pathlib import Path
from tkinter import filedialog, ttk

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils import kit
from labyrinthe_outils.porte import Charte
from labyrinthe_outils.pupitre.carte import COLONNES, TITRE_DU_DOSSIER, Carte
from labyrinthe_outils.verification.exercices import COURS, trouver
from labyrinthe_outils.verification.modele import Exercice

EXERCICES_COCHES_AU_DEPART = 5
TITRE_MAX = 32  # en caractères, dans la liste à cocher


class Distribuer(Carte):
    def __init__(self, racine: tk.Tk) -> None:
        super().__init__(racine, "Distribuer des exercices")
        self.coches: dict[Path, tk.BooleanVar] = {}  # par dossier d'exercice
        self.liste = ttk.Frame(self.cadre)
        self.liste.grid(row=1, columnspan=COLONNES, sticky="w", pady=(0, 8))
        for rang, exercice in enumerate(COURS):
            libelle = f"{exercice.numero}. {exercice.titre}"
            self.proposer(exercice, libelle, rang < EXERCICES_COCHES_AU_DEPART)
        self.sans_indices = tk.BooleanVar(self.cadre, value=False)
        option = ttk.Checkbutton(self.cadre, text="Sans les indices", variable=self.sans_indices)
        option.grid(row=2, column=0, sticky="w")
        self.ajouter = self.bouton(
            "Ajouter mon exercice…", self.ajouter_un_dossier, ligne=2, colonne=1
        )
        self.creer = self.bouton("Créer le kit…", self.fabriquer, ligne=2, colonne=2)
        self.creer.configure(style="Fort.TButton")
        self.dire("le kit est un zip sans les réponses, à extraire par chaque élève.")

    def proposer(self, exercice: Exercice, libelle: str, coche: bool) -> None:
        """Ajoute une case à cocher, et les répartit toutes en colonnes égales."""
        self.coches[exercice.dossier] = tk.BooleanVar(self.liste, value=coche)
        ttk.Checkbutton(self.liste, text=libelle, variable=self.coches[exercice.dossier])
        par_colonne = math.ceil(len(self.coches) / COLONNES)
        for rang, bouton in enumerate(self.liste.winfo_children()):
            colonne, ligne = divmod(rang, par_colonne)
            assert isinstance(bouton, ttk.Checkbutton)
            bouton.grid(row=ligne, column=colonne, sticky="w", padx=(0, 18), pady=2)

    def ajouter_un_dossier(self) -> None:
        nom = filedialog.askdirectory(title=TITRE_DU_DOSSIER)
        if not nom:
            return
        try:
            exercice = trouver(nom)
        except (ErreurLabyrinthe, OSError) as erreur:
            self.dire(str(erreur), Charte.ROUGE)
            return
        if exercice.dossier in self.coches:
            self.coches[exercice.dossier].set(True)
        else:
            self.proposer(
                exercice, textwrap.shorten(exercice.titre, TITRE_MAX, placeholder="…"), True
            )
        self.dire(f"« {exercice.titre} » sera dans le kit.")

    def fabriquer(self) -> None:
        dossiers = [dossier for dossier, coche in self.coches.items() if coche.get()]
        if not dossiers:
            self.dire("cochez au moins un exercice.", Charte.ROUGE)
            return
        nom = filedialog.asksaveasfilename(
            title="Enregistrer le kit", initialfile="kit_labyrinthe.zip", defaultextension=".zip"
        )
        if not nom:
            return
        self.dire("préparation du kit…")
        self.cadre.update_idletasks()
        try:
            exercices = [
                trouver(str(dossier)) for dossier in dossiers
            ]  # relus : ils ont pu changer
            kit.fabriquer(exercices, Path(nom), avec_indices=not self.sans_indices.get())
        except (ErreurLabyrinthe, OSError) as erreur:
            self.dire(str(erreur), Charte.ROUGE)
        else:
            self.dire(f"le kit est prêt : {nom}", Charte.VERT)
