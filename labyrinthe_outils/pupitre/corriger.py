"""La carte qui corrige une classe."""

from __future__ import annotations

import os
import queue
import threading
import tkinter as tk
import webbrowser
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tkinter import filedialog, messagebox, ttk

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.classe import correction
from labyrinthe_outils.classe.sortie import RAPPORT, dossier_sans_retouches
from labyrinthe_outils.classe.surveillance import Annulation
from labyrinthe_outils.porte import Charte
from labyrinthe_outils.pupitre.carte import COLONNES, POLICE_NORMALE, TITRE_DU_DOSSIER, Carte
from labyrinthe_outils.verification.exercices import COURS, intitule, trouver
from labyrinthe_outils.verification.modele import Exercice

MON_EXERCICE = "Mon propre exercice…"
TITRE_DES_COPIES = "Les copies de la classe"
TITRE_DES_RESULTATS = "Où ranger les résultats"
MILLISECONDES_ENTRE_DEUX_RELEVES = 50


def avec_son_niveau(exercice: Exercice) -> str:
    if not exercice.niveau:
        return intitule(exercice)
    return f"{intitule(exercice)} ({exercice.niveau.lower()})"


def chemin_saisi(champ: ttk.Entry) -> Path | None:
    saisie = champ.get().strip().strip('"')  # Windows copie un chemin entre guillemets
    return Path(saisie).resolve() if saisie else None


def remplir(champ: ttk.Entry, nom: str | tuple[()]) -> None:
    """Une boîte de dialogue annulée rend un texte vide, ou un tuple vide."""
    if nom:
        champ.delete(0, "end")
        champ.insert(0, nom)
        champ.xview_moveto(1)


class Corriger(Carte):
    """La correction tourne dans un autre fil, pour que la fenêtre reste vivante.

    Ce fil n'a pas le droit de toucher à Tk : il dépose dans « nouvelles » ce qu'il faut
    afficher, et la fenêtre relève cette boîte aux lettres à intervalles réguliers.
    """

    def __init__(self, racine: tk.Tk) -> None:
        super().__init__(racine, "Corriger une classe")
        self.nouvelles: queue.Queue[tuple[threading.Event, Callable[[], None]]] = queue.Queue()
        self.sortie = Path()
        self.arret = threading.Event()  # chaque correction a le sien
        self.placer_le_choix_de_l_exercice()
        self.placer_le_choix_des_copies()
        self.placer_le_choix_des_resultats()
        self.placer_le_lancement()
        self.dire("sans dossier des résultats, ils sont rangés à côté des copies.")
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

    def placer_le_choix_des_resultats(self) -> None:
        self.resultats = ttk.Entry(self.cadre, font=POLICE_NORMALE)
        self.resultats.grid(row=3, sticky="ew")
        self.bouton("Dossier des résultats…", self.choisir_les_resultats, ligne=3, colonne=1)
        self.ouvrir = self.bouton("Ouvrir le rapport", self.ouvrir_le_rapport, ligne=3, colonne=2)
        self.ouvrir.configure(state="disabled")

    def placer_le_lancement(self) -> None:
        self.jauge = ttk.Progressbar(self.cadre)
        self.jauge.grid(row=4, sticky="ew")
        self.annuler = self.bouton("Annuler", self.interrompre, ligne=4, colonne=1)
        self.annuler.configure(state="disabled")
        self.lancer = self.bouton("Corriger", self.commencer, ligne=4, colonne=2)
        self.lancer.configure(style="Fort.TButton")

    def choisir_un_dossier(self) -> None:
        remplir(self.copies, filedialog.askdirectory(title=TITRE_DES_COPIES))

    def choisir_un_zip(self) -> None:
        formats = [("Archive zip", ".zip")]
        remplir(self.copies, filedialog.askopenfilename(title=TITRE_DES_COPIES, filetypes=formats))

    def choisir_les_resultats(self) -> None:
        remplir(self.resultats, filedialog.askdirectory(title=TITRE_DES_RESULTATS))

    def commencer(self) -> None:
        source = chemin_saisi(self.copies)
        if source is None:
            self.dire("choisissez d'abord le dossier ou le zip des copies.", Charte.ROUGE)
            return
        designation = self.designer_l_exercice()
        if not designation:
            return
        try:
            exercice = trouver(designation)
        except (ErreurLabyrinthe, OSError) as erreur:
            self.dire(str(erreur), Charte.ROUGE)
            return
        parent = chemin_saisi(self.resultats) or source.parent
        nom = source.name if os.path.isdir(source) else source.stem
        habituelle = parent / f"{nom}_correction" / exercice.dossier.name
        sortie = dossier_sans_retouches(habituelle)
        if not self.peut_ecrire(sortie):
            return
        self.sortie = sortie
        conclusion = f"Notes, rapport et pages des élèves : {sortie}"
        if sortie != habituelle:
            conclusion += f"\nLes notes modifiées à la main sont gardées dans {habituelle.name}."
        self.arret = threading.Event()
        self.lancer.configure(state="disabled")
        self.ouvrir.configure(state="disabled")
        self.annuler.configure(state="normal")
        self.dire("lecture des copies…")
        travail = partial(self.travailler, exercice, source, sortie, conclusion, self.arret)
        threading.Thread(target=travail).start()

    def designer_l_exercice(self) -> str:
        """Son numéro, ou son dossier ; rien si le professeur annule."""
        if self.exercice.get() == MON_EXERCICE:
            return filedialog.askdirectory(title=TITRE_DU_DOSSIER) or ""
        return str(COURS[self.exercice.current()].numero)

    def peut_ecrire(self, sortie: Path) -> bool:
        """Demande la permission avant de remplacer une correction."""
        if not os.path.exists(sortie / RAPPORT):
            return True
        question = f"Remplacer les notes et le rapport de {sortie} ?"
        return messagebox.askyesno("Déjà corrigé", question)

    def travailler(
        self,
        exercice: Exercice,
        source: Path,
        sortie: Path,
        conclusion: str,
        arret: threading.Event,
    ) -> None:
        def progresser(faites: int, total: int) -> None:
            self.nouvelles.put((arret, partial(self.montrer_l_avancement, faites, total)))

        succes = False
        try:
            classe = correction.corriger([exercice], source, sortie, True, progresser, arret)
        except Annulation:
            return
        except ErreurLabyrinthe as erreur:
            message = erreur.args[0]
        except Exception as erreur:  # sinon, la fenêtre attendrait pour toujours
            message = f"la correction n'a pas abouti ({type(erreur).__name__} : {erreur})."
        else:
            message = f"{correction.bilan(classe)}\n{conclusion}"
            succes = True
        self.nouvelles.put((arret, partial(self.conclure, message, succes)))

    def interrompre(self) -> None:
        self.arret.set()
        self.conclure("correction annulée.", succes=False)
        self.jauge.configure(value=0)

    def montrer_l_avancement(self, faites: int, total: int) -> None:
        self.jauge.configure(maximum=total, value=faites)
        self.dire(f"correction : {faites} sur {total}…")

    def conclure(self, message: str, succes: bool) -> None:
        self.dire(message, Charte.VERT if succes else Charte.ROUGE)
        self.lancer.configure(state="normal")
        self.annuler.configure(state="disabled")
        self.ouvrir.configure(state="normal" if succes else "disabled")

    def relever(self) -> None:
        while not self.nouvelles.empty():
            arret, afficher = self.nouvelles.get()
            if not arret.is_set():
                afficher()
        self.minuterie = self.cadre.after(MILLISECONDES_ENTRE_DEUX_RELEVES, self.relever)

    def abandonner(self) -> None:
        self.arret.set()
        self.cadre.after_cancel(self.minuterie)

    def ouvrir_le_rapport(self) -> None:
        webbrowser.open((self.sortie / RAPPORT).as_uri())
