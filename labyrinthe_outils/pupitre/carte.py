"""Ce qu'ont en commun les cartes de la fenêtre du professeur."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from contextlib import suppress
from tkinter import ttk

from labyrinthe_outils.execution.explications import phrase
from labyrinthe_outils.porte import Charte

TITRE_DU_DOSSIER = "Le dossier de votre exercice"
BLEU_FONCE = "#1d4ed8"
POLICE_NORMALE = (Charte.POLICE, 10)
COLONNES = 3
LIGNE_DU_MESSAGE = 9  # sous toutes les autres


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
