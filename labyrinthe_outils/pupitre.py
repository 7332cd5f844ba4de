"""La fenêtre du professeur : les commandes « kit » et « corriger », sans terminal."""

from __future__ import annotations

import math
import queue
import textwrap
import threading
import tkinter as tk
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from tkinter import filedialog, messagebox, ttk

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils import kit
from labyrinthe_outils.classe import correction
from labyrinthe_outils.execution.explications import phrase
from labyrinthe_outils.porte import Charte, creer_racine
from labyrinthe_outils.verification.exercices import COURS, intitule, trouver
from labyrinthe_outils.verification.modele import Exercice

MON_EXERCICE = "Mon propre exercice…"
TITRE_DU_DOSSIER = "Le dossier de votre exercice"
TITRE_DES_COPIES = "Les copies de la classe"
BLEU_FONCE = "#1d4ed8"
POLICE_NORMALE = (Charte.POLICE, 10)
COLONNES = 3
LIGNE_DU_MESSAGE = 9  # sous toutes les autres
EXERCICES_COCHES_AU_DEPART = 5
TITRE_MAX = 32  # en caractères, dans la liste à cocher
MILLISECONDES_ENTRE_DEUX_RELEVES = 50


def habiller(racine: tk.Tk) -> None:
    style = ttk.Style(racine)
    style.theme_use("clam")
    style.configure(".", background=Charte.BLANC, foreground=Charte.ENCRE, font=POLICE_NORMALE)
    style.configure("Titre.TLabel", font=(Charte.POLICE, 13, "bold"))
    style.configure("TButton", background=Charte.GRIS_PALE, padding=(12, 6), relief="flat")
    style.configure("Fort.TButton", background=Charte.BLEU, foreground=Charte.BLANC)
    style.map("Fort.TButton", background=[("disabled", Charte.GRIS_PALE), ("active", BLEU_FONCE)])
    style.map(
        "TCombobox",
        fieldbackground=[("readonly", Charte.BLANC)],
        foreground=[("readonly", Charte.ENCRE)],
    )
    style.configure(
        "TProgressbar",
        background=Charte.BLEU,
        troughcolor=Charte.GRIS_PALE,
        bordercolor=Charte.GRIS_PALE,
    )
    racine.configure(background=Charte.PAPIER)
    with suppress(tk.TclError):  # sous Linux, Tk dessine lui-même ses boîtes de dialogue
        racine.tk.eval("msgcat::mclocale fr; msgcat::mcload [file join $tk_library msgs]")


def avec_son_niveau(exercice: Exercice) -> str:
    if not exercice.niveau:
        return intitule(exercice)
    return f"{intitule(exercice)} ({exercice.niveau.lower()})"


class Carte:
    """Un cadre titré, avec une ligne de message en bas."""

    def __init__(self, racine: tk.Tk, titre: str) -> None:
        self.cadre = ttk.Frame(racine, padding=16)
        self.cadre.pack(fill="x", padx=12, pady=6)
        self.cadre.columnconfigure(0, weight=1)
        etiquette = ttk.Label(self.cadre, text=titre, style="Titre.TLabel")
        etiquette.grid(sticky="w", pady=(0, 8))
        self.message = ttk.Label(self.cadre, wraplength="400p")
        self.message.grid(row=LIGNE_DU_MESSAGE, columnspan=COLONNES, sticky="w", pady=(8, 0))

    def bouton(
        self, texte: str, action: Callable[[], object], ligne: int, colonne: int
    ) -> ttk.Button:
        bouton = ttk.Button(self.cadre, text=texte, command=action)
        bouton.grid(row=ligne, column=colonne, sticky="ew", padx=(8, 0), pady=4)
        return bouton

    def dire(self, texte: str, couleur: str = Charte.GRIS) -> None:
        self.message.configure(text=phrase(texte), foreground=couleur)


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


class Corriger(Carte):
    """La correction tourne dans un autre fil, pour que la fenêtre reste vivante.

    Ce fil n'a pas le droit de toucher à Tk : il dépose dans « nouvelles » ce qu'il faut
    afficher, et la fenêtre relève cette boîte aux lettres à intervalles réguliers.
    """

    def __init__(self, racine: tk.Tk) -> None:
        super().__init__(racine, "Corriger une classe")
        self.nouvelles: queue.Queue[Callable[[], None]] = queue.Queue()
        self.sortie = Path()
        self.abandon = False
        self.placer_le_choix_de_l_exercice()
        self.placer_le_choix_des_copies()
        self.placer_le_lancement()
        self.dire("il faut un script, un dossier ou un zip par élève.")
        self.relever()

    def placer_le_choix_de_l_exercice(self) -> None:
        self.exercice = ttk.Combobox(self.cadre, state="readonly", height=12, font=POLICE_NORMALE)
        self.exercice.configure(values=[*map(avec_son_niveau, COURS), MON_EXERCICE])
        self.exercice.current(0)
        self.exercice.grid(row=1, columnspan=COLONNES, sticky="ew", pady=4)

    def placer_le_choix_des_copies(self) -> None:
        self.copies = ttk.Entry(self.cadre, font=POLICE_NORMALE)
        self.copies.grid(row=2, sticky="ew")
        self.bouton("Dossier des copies…", self.choisir_un_dossier, ligne=2, colonne=1)
        self.bouton("Zip des copies…", self.choisir_un_zip, ligne=2, colonne=2)

    def placer_le_lancement(self) -> None:
        self.jauge = ttk.Progressbar(self.cadre)
        self.jauge.grid(row=3, sticky="ew")
        self.ouvrir = self.bouton("Ouvrir le rapport", self.ouvrir_le_rapport, ligne=3, colonne=1)
        self.ouvrir.configure(state="disabled")
        self.lancer = self.bouton("Corriger", self.commencer, ligne=3, colonne=2)
        self.lancer.configure(style="Fort.TButton")

    def choisir_un_dossier(self) -> None:
        self.retenir(filedialog.askdirectory(title=TITRE_DES_COPIES))

    def choisir_un_zip(self) -> None:
        formats = [("Archive zip", ".zip")]
        self.retenir(filedialog.askopenfilename(title=TITRE_DES_COPIES, filetypes=formats))

    def retenir(self, nom: str | tuple[()]) -> None:
        """Une boîte de dialogue annulée rend un texte vide, ou un tuple vide."""
        if nom:
            self.copies.delete(0, "end")
            self.copies.insert(0, nom)

    def commencer(self) -> None:
        saisie = self.copies.get().strip()
        if not saisie:
            self.dire("choisissez d'abord le dossier ou le zip des copies.", Charte.ROUGE)
            return
        designation = self.designer_l_exercice()
        source = Path(saisie.strip('"')).resolve()  # Windows copie un chemin entre guillemets
        self.sortie = source.parent / f"{source.stem}_correction"
        if designation and self.peut_ecrire():
            self.lancer.configure(state="disabled")
            self.ouvrir.configure(state="disabled")
            threading.Thread(target=self.travailler, args=(designation, source)).start()

    def designer_l_exercice(self) -> str:
        """Son numéro, ou son dossier ; rien si le professeur annule."""
        if self.exercice.get() == MON_EXERCICE:
            return filedialog.askdirectory(title=TITRE_DU_DOSSIER) or ""
        return str(COURS[self.exercice.current()].numero)

    def peut_ecrire(self) -> bool:
        """Demande la permission avant de remplacer une correction."""
        resultats = (self.sortie / correction.NOTES, self.sortie / correction.RAPPORT)
        if not any(fichier.exists() for fichier in resultats):
            return True
        question = f"Remplacer les notes et le rapport de {self.sortie} ?"
        return messagebox.askyesno("Déjà corrigé", question)

    def travailler(self, designation: str, source: Path) -> None:
        try:
            exercice = trouver(designation)
            copies = correction.corriger(exercice, source, self.sortie, True, self.progresser)
        except ErreurLabyrinthe as erreur:
            self.nouvelles.put(partial(self.conclure, erreur.args[0], succes=False))
        except OSError as erreur:
            self.nouvelles.put(partial(self.conclure, str(erreur), succes=False))
        else:
            message = f"{correction.bilan(copies)}\nNotes et rapport : {self.sortie}"
            self.nouvelles.put(partial(self.conclure, message, succes=True))

    def progresser(self, faites: int, total: int) -> None:
        if self.abandon:
            raise ErreurLabyrinthe("correction abandonnée.")
        self.nouvelles.put(partial(self.montrer_l_avancement, faites, total))

    def montrer_l_avancement(self, faites: int, total: int) -> None:
        self.jauge.configure(maximum=total, value=faites)
        self.dire(f"correction : {faites} sur {total}…")

    def conclure(self, message: str, succes: bool) -> None:
        self.dire(message, Charte.VERT if succes else Charte.ROUGE)
        self.lancer.configure(state="normal")
        self.ouvrir.configure(state="normal" if succes else "disabled")

    def relever(self) -> None:
        while not self.nouvelles.empty():
            afficher = self.nouvelles.get()
            afficher()
        self.minuterie = self.cadre.after(MILLISECONDES_ENTRE_DEUX_RELEVES, self.relever)

    def abandonner(self) -> None:
        self.abandon = True
        self.cadre.after_cancel(self.minuterie)

    def ouvrir_le_rapport(self) -> None:
        webbrowser.open((self.sortie / correction.RAPPORT).as_uri())


class Pupitre:
    def __init__(self) -> None:
        self.racine = creer_racine()
        self.racine.title("Labyrinthe – professeur")
        self.racine.configure(pady=6)
        habiller(self.racine)
        self.distribuer = Distribuer(self.racine)
        self.corriger = Corriger(self.racine)
        self.racine.protocol("WM_DELETE_WINDOW", self.fermer)

    def fermer(self) -> None:
        self.corriger.abandonner()
        self.racine.destroy()


def ouvrir() -> None:
    try:
        pupitre = Pupitre()
    except ErreurLabyrinthe as erreur:
        autrement = "Les mêmes outils existent dans un terminal : python -m labyrinthe_outils -h"
        raise SystemExit(f"Erreur : {erreur}\n{autrement}") from None
    pupitre.racine.mainloop()
