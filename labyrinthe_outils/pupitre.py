"""La fenêtre du professeur : les commandes « kit » et « corriger », sans terminal."""

from __future__ import annotations

import queue
import threading
import tkinter as tk
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from tkinter import filedialog, messagebox, ttk
from typing import Any

from labyrinthe import (
    BLANC,
    BLEU,
    ENCRE,
    GRIS,
    GRIS_PALE,
    PAPIER,
    POLICE,
    ROUGE,
    VERT,
    ErreurLabyrinthe,
    creer_racine,
)  # fmt: skip
from labyrinthe_outils import kit
from labyrinthe_outils.classe import correction
from labyrinthe_outils.execution.explications import phrase
from labyrinthe_outils.verification.exercices import COURS, intitule, trouver

MES_LABYRINTHES = "Mon propre dossier de labyrinthes…"


def habiller(racine: tk.Tk) -> None:
    style = ttk.Style(racine)
    style.theme_use("clam")
    style.configure(".", background=BLANC, foreground=ENCRE, font=(POLICE, 10))
    style.configure("Titre.TLabel", font=(POLICE, 13, "bold"))
    style.configure("TButton", background=GRIS_PALE, padding=(12, 6), relief="flat")
    style.configure("Fort.TButton", background=BLEU, foreground=BLANC)
    style.map("Fort.TButton", background=[("disabled", GRIS_PALE), ("active", "#1d4ed8")])
    style.map("TCombobox", fieldbackground=[("readonly", BLANC)], foreground=[("readonly", ENCRE)])
    style.configure("TProgressbar", background=BLEU, troughcolor=GRIS_PALE, bordercolor=GRIS_PALE)
    racine.configure(background=PAPIER)
    with suppress(tk.TclError):  # sous Linux, Tk dessine lui-même ses boîtes de dialogue
        racine.tk.eval("msgcat::mclocale fr; msgcat::mcload [file join $tk_library msgs]")


class Carte:
    """Un cadre titré, avec une ligne de message en bas."""

    def __init__(self, racine: tk.Tk, titre: str) -> None:
        self.cadre = ttk.Frame(racine, padding=16)
        self.cadre.pack(fill="x", padx=12, pady=6)
        self.cadre.columnconfigure(0, weight=1)
        ttk.Label(self.cadre, text=titre, style="Titre.TLabel").grid(sticky="w", pady=(0, 8))
        self.message = ttk.Label(self.cadre, wraplength="400p")
        self.message.grid(row=9, columnspan=3, sticky="w", pady=(8, 0))

    def bouton(
        self, texte: str, action: Callable[[], object], ligne: int, colonne: int
    ) -> ttk.Button:
        bouton = ttk.Button(self.cadre, text=texte, command=action)
        bouton.grid(row=ligne, column=colonne, sticky="ew", padx=(8, 0), pady=4)
        return bouton

    def dire(self, texte: str, couleur: str = GRIS) -> None:
        self.message.configure(text=phrase(texte), foreground=couleur)


class Distribuer(Carte):
    def __init__(self, racine: tk.Tk) -> None:
        super().__init__(racine, "Distribuer des exercices")
        self.coches = [tk.BooleanVar(racine, rang < 5) for rang in range(len(COURS))]
        liste = ttk.Frame(self.cadre)
        liste.grid(row=1, columnspan=3, sticky="w")
        for rang, (exercice, coche) in enumerate(zip(COURS, self.coches)):
            case = ttk.Checkbutton(liste, text=f"{rang + 1}. {exercice.titre}", variable=coche)
            case.grid(row=rang % 4, column=rang // 4, sticky="w", padx=(0, 18), pady=2)
        self.creer = self.bouton("Créer le kit…", self.fabriquer, 2, 2)
        self.creer.configure(style="Fort.TButton")
        self.dire("le kit est un zip sans les réponses, à extraire par chaque élève.")

    def fabriquer(self) -> None:
        exercices = [exercice for exercice, coche in zip(COURS, self.coches) if coche.get()]
        if not exercices:
            self.dire("cochez au moins un exercice.", ROUGE)
            return
        nom = filedialog.asksaveasfilename(
            title="Enregistrer le kit", initialfile="kit_labyrinthe.zip", defaultextension=".zip"
        )
        try:
            if nom:
                kit.fabriquer(exercices, Path(nom))
                self.dire(f"le kit est prêt : {nom}", VERT)
        except ErreurLabyrinthe as erreur:
            self.dire(erreur.args[0], ROUGE)


class Corriger(Carte):
    def __init__(self, racine: tk.Tk) -> None:
        super().__init__(racine, "Corriger une classe")
        self.exercice = ttk.Combobox(self.cadre, state="readonly", height=12, font=(POLICE, 10))
        self.exercice.configure(values=[*map(intitule, COURS), MES_LABYRINTHES])
        self.exercice.current(0)
        self.exercice.grid(row=1, columnspan=3, sticky="ew", pady=4)
        self.copies = ttk.Entry(self.cadre, font=(POLICE, 10))
        self.copies.grid(row=2, sticky="ew")
        un_zip = partial(filedialog.askopenfilename, filetypes=[("Archive zip", ".zip")])
        self.bouton("Dossier des copies…", partial(self.choisir, filedialog.askdirectory), 2, 1)
        self.bouton("Zip des copies…", partial(self.choisir, un_zip), 2, 2)
        self.jauge = ttk.Progressbar(self.cadre)
        self.jauge.grid(row=3, sticky="ew")
        self.ouvrir = self.bouton("Ouvrir le rapport", self.ouvrir_le_rapport, 3, 1)
        self.ouvrir.configure(state="disabled")
        self.lancer = self.bouton("Corriger", self.commencer, 3, 2)
        self.lancer.configure(style="Fort.TButton")
        self.nouvelles: queue.Queue[Callable[[], None]] = queue.Queue()  # Tk ignore les autres fils
        self.sortie, self.abandon = Path(), False
        self.dire("il faut un script, un dossier ou un zip par élève.")
        self.relever()

    def choisir(self, demander: Callable[..., Any]) -> None:
        nom = demander(title="Les copies de la classe")
        if nom:
            self.copies.delete(0, "end")
            self.copies.insert(0, nom)

    def commencer(self) -> None:
        if not self.copies.get().strip():
            self.dire("choisissez d'abord le dossier ou le zip des copies.", ROUGE)
            return
        designation = str(self.exercice.current() + 1)
        if self.exercice.get() == MES_LABYRINTHES:
            designation = filedialog.askdirectory(title="Votre dossier de labyrinthes") or ""
        source = Path(self.copies.get().strip().strip('"')).resolve()
        self.sortie = source.parent / f"{source.stem}_correction"
        deja = any((self.sortie / nom).exists() for nom in (correction.NOTES, correction.RAPPORT))
        question = f"Remplacer les notes et le rapport de {self.sortie} ?"
        if designation and (not deja or messagebox.askyesno("Déjà corrigé", question)):
            for bouton in (self.lancer, self.ouvrir):
                bouton.configure(state="disabled")
            threading.Thread(target=self.travailler, args=(designation, source)).start()

    def travailler(self, designation: str, source: Path) -> None:
        try:
            exercice = trouver(designation)
            copies = correction.corriger(exercice, source, self.sortie, True, self.progresser)
            message = f"{correction.bilan(copies)}\nNotes et rapport : {self.sortie}"
            self.nouvelles.put(partial(self.conclure, message, True))
        except (ErreurLabyrinthe, OSError) as erreur:
            cause = erreur.args[0] if isinstance(erreur, ErreurLabyrinthe) else str(erreur)
            self.nouvelles.put(partial(self.conclure, cause, False))

    def progresser(self, faites: int, total: int) -> None:
        def montrer() -> None:
            self.jauge.configure(maximum=total, value=faites)
            self.dire(f"correction : {faites} sur {total}…")

        if self.abandon:
            raise ErreurLabyrinthe("correction abandonnée.")
        self.nouvelles.put(montrer)

    def conclure(self, message: str, succes: bool) -> None:
        self.dire(message, VERT if succes else ROUGE)
        self.lancer.configure(state="normal")
        self.ouvrir.configure(state="normal" if succes else "disabled")

    def relever(self) -> None:
        while not self.nouvelles.empty():
            self.nouvelles.get()()
        self.minuterie = self.cadre.after(50, self.relever)

    def ouvrir_le_rapport(self) -> None:
        webbrowser.open((self.sortie / correction.RAPPORT).as_uri())


class Pupitre:
    def __init__(self) -> None:
        self.racine = creer_racine()
        self.racine.title("Labyrinthe – professeur")
        self.racine.configure(pady=6)
        habiller(self.racine)
        self.distribuer, self.corriger = Distribuer(self.racine), Corriger(self.racine)
        self.racine.protocol("WM_DELETE_WINDOW", self.fermer)

    def fermer(self) -> None:
        self.corriger.abandon = True
        self.corriger.cadre.after_cancel(self.corriger.minuterie)
        self.racine.destroy()


def ouvrir() -> None:
    try:
        pupitre = Pupitre()
    except tk.TclError:
        raise SystemExit("Aucun écran. Dans un terminal : python -m labyrinthe_outils -h") from None
    pupitre.racine.mainloop()
