"""Les boîtes de dialogue : une question, la taille, le tirage au hasard."""

from __future__ import annotations

import random
import tkinter as tk
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from tkinter import ttk
from typing import Any

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.commun.messages import phrase
from labyrinthe_outils.commun.porte import Charte, affichable
from labyrinthe_outils.commun.suggestions import Refus, en_mots
from labyrinthe_outils.editeur.plan import Plan
from labyrinthe_outils.exercice.generation import ETAGES_MAX, METHODES, NOMBRE_DE_GRAINES, composer

COTE_MIN, COTE_MAX = 3, 301  # en cases
GRAINE_MAX = 999_999_999
RENONCER = "Annuler"


class Dialogue:
    """Un texte, des champs, puis des boutons. Entrée choisit le premier ; Échap renonce."""

    def __init__(self, racine: tk.Tk, titre: str, texte: str) -> None:
        self.racine = racine
        self.fenetre = tk.Toplevel(racine)
        self.fenetre.withdraw()
        self.fenetre.title(titre)
        self.fenetre.transient(racine)
        self.fenetre.resizable(False, False)
        self.cadre = ttk.Frame(self.fenetre, padding=20)
        self.cadre.pack()
        self.cadre.columnconfigure(0, weight=1)
        self.paragraphe(texte).grid(pady=(0, 12))
        self.champs: list[ttk.Entry] = []
        self.reponse = RENONCER

    def paragraphe(self, texte: str) -> ttk.Label:
        etiquette = ttk.Label(self.cadre, text=affichable(texte), wraplength="330p")
        etiquette.grid(columnspan=2, sticky="w")
        return etiquette

    def placer(self, nom: str, champ: ttk.Entry) -> None:
        ligne = self.cadre.grid_size()[1]
        ttk.Label(self.cadre, text=nom).grid(row=ligne, sticky="w", padx=(0, 16))
        champ.grid(row=ligne, column=1, sticky="ew", pady=3)
        self.champs.append(champ)

    def nombre(self, nom: str, valeur: int, minimum: int, maximum: int) -> Callable[[], int]:
        """Ajoute un champ, et rend la fonction qui le lit."""
        champ = ttk.Spinbox(self.cadre, from_=minimum, to=maximum, width=10)
        champ.set(valeur)
        self.placer(nom, champ)
        return lambda: lire_un_nombre(champ.get(), nom, minimum, maximum)

    def liste(self, nom: str, choix: Sequence[str]) -> Callable[[], str]:
        champ = ttk.Combobox(self.cadre, values=list(choix), state="readonly", width=10)
        champ.current(0)
        self.placer(nom, champ)
        return champ.get

    def option(self, nom: str) -> Callable[[], bool]:
        cochee = tk.BooleanVar(self.cadre)
        bouton = ttk.Checkbutton(self.cadre, text=nom, variable=cochee)
        bouton.grid(columnspan=2, sticky="w", pady=3)
        return cochee.get

    def choix(self, libelles: Sequence[str]) -> Callable[[], int]:
        """Des boutons radio ; le premier est choisi d'avance."""
        choisi = tk.IntVar(self.cadre, 0)
        for rang, libelle in enumerate(libelles):
            bouton = ttk.Radiobutton(self.cadre, text=affichable(libelle))
            bouton.configure(variable=choisi, value=rang)
            bouton.grid(columnspan=2, sticky="w", pady=3)
        return choisi.get

    def demander(self, *reponses: str, valider: Callable[[], None] = lambda: None) -> str:
        """Attend une réponse. Si « valider » refuse la première, la boîte le dit et reste là."""
        refus = self.paragraphe("")
        refus.configure(foreground=Charte.ROUGE)
        refus.grid_remove()

        def repondre(reponse: str) -> None:
            try:
                if reponse == reponses[0]:
                    valider()
            except ErreurLabyrinthe as erreur:
                refus.configure(text=affichable(phrase(erreur.args[0])))
                refus.grid(pady=(8, 0))
            else:
                self.reponse = reponse
                self.fenetre.destroy()

        rangee = ttk.Frame(self.cadre)
        rangee.grid(row=self.cadre.grid_size()[1] + 1, columnspan=2, sticky="e", pady=(14, 0))
        for reponse in reponses:
            style = "Fort.TButton" if reponse == reponses[0] else "TButton"
            bouton = ttk.Button(rangee, text=reponse, style=style)
            bouton.configure(command=partial(repondre, reponse))
            bouton.pack(side="left", padx=(8, 0))
        for touche in ("<Return>", "<KP_Enter>"):
            self.fenetre.bind(touche, lambda _: repondre(self.bouton_actif() or reponses[0]))
        self.fenetre.bind("<Escape>", lambda _: self.fenetre.destroy())
        self.attendre()
        return self.reponse

    def bouton_actif(self) -> str:
        """Le texte du bouton où la touche Tab a mené, s'il y en a un."""
        actif = self.fenetre.focus_lastfor()
        return str(actif["text"]) if isinstance(actif, ttk.Button) else ""

    def attendre(self) -> None:
        fenetre, racine = self.fenetre, self.racine
        fenetre.update_idletasks()
        x = racine.winfo_rootx() + (racine.winfo_width() - fenetre.winfo_reqwidth()) // 2
        y = racine.winfo_rooty() + (racine.winfo_height() - fenetre.winfo_reqheight()) // 3
        fenetre.geometry(f"+{x}+{y}")
        if self.champs:
            self.champs[0].selection_range(0, "end")
            self.champs[0].focus_set()
        else:
            fenetre.focus_set()
        fenetre.bind("<Visibility>", lambda _: self.retenir_la_souris())
        fenetre.deiconify()
        fenetre.wait_window()

    def retenir_la_souris(self) -> None:
        self.fenetre.unbind("<Visibility>")
        with suppress(tk.TclError):  # un autre programme la tient déjà
            self.fenetre.grab_set()


def lire_un_nombre(texte: str, nom: str, minimum: int, maximum: int) -> int:
    with suppress(ValueError):
        if minimum <= int(texte) <= maximum:
            return int(texte)
    raise ErreurLabyrinthe(f"{nom} : donnez un nombre entier, de {minimum} à {maximum}.")


def choisir_une_lecture(racine: tk.Tk, refus: Refus) -> dict[str, Any] | None:
    """Les mots-clés de la suggestion retenue."""
    boite = Dialogue(racine, "Ouvrir ainsi ?", phrase(refus.message))
    boite.paragraphe("On obtient un labyrinthe en donnant ce sens aux signes :").grid(pady=(0, 6))
    rang = boite.choix([phrase(en_mots(mots_cles)) for _, mots_cles in refus.suggestions])
    if boite.demander("Ouvrir ainsi", RENONCER) == RENONCER:
        return None
    return refus.suggestions[rang()][1]


def demander_un_plan(boite: Dialogue, bouton: str, fabriquer: Callable[[], Plan]) -> Plan | None:
    plans = []
    boite.demander(bouton, RENONCER, valider=lambda: plans.append(fabriquer()))
    return plans[0] if plans else None


def redimensionner(racine: tk.Tk, plan: Plan) -> Plan | None:
    texte = "Les lignes s'ajoutent ou se retirent en bas, les colonnes à droite."
    boite = Dialogue(racine, "Taille", texte)

    def cote(nom: str, actuel: int) -> Callable[[], int]:
        return boite.nombre(nom, actuel, min(actuel, COTE_MIN), max(actuel, COTE_MAX))

    hauteur = cote("Lignes", plan.hauteur)
    largeur = cote("Colonnes", plan.largeur)
    return demander_un_plan(boite, "Appliquer", lambda: plan.redimensionner(hauteur(), largeur()))


def tirer_au_hasard(racine: tk.Tk, plan: Plan) -> Plan | None:
    texte = "La taille compte les murs. Paire, elle est ramenée au nombre impair inférieur."
    boite = Dialogue(racine, "Au hasard", texte)

    def cote(nom: str, actuel: int) -> Callable[[], int]:
        return boite.nombre(nom, max(5, min(actuel, COTE_MAX)), 5, COTE_MAX)

    lignes = cote("Lignes", plan.hauteur)
    colonnes = cote("Colonnes", plan.largeur)
    etages = boite.nombre("Étages", min(plan.nb_etages, ETAGES_MAX), 1, ETAGES_MAX)
    methode = boite.liste("Méthode", METHODES)
    boucles = boite.nombre("Murs à abattre (boucles)", 0, 0, (COTE_MAX // 2) ** 2)
    graine = boite.nombre("Graine", random.randrange(NOMBRE_DE_GRAINES), 0, GRAINE_MAX)
    lent = boite.option("Terrain lent")
    sens_uniques = boite.option("Sens uniques")

    def tirer() -> Plan:
        laby = composer(
            (colonnes() - 1) // 2,
            (lignes() - 1) // 2,
            graine(),
            boucles=boucles(),
            etages=etages(),
            methode=methode(),
            lent=lent(),
            sens_uniques=sens_uniques(),
        )
        return Plan.du_labyrinthe(laby)

    return demander_un_plan(boite, "Tirer", tirer)
