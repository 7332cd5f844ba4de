"""Le bas de l'écran : les touches ou un message, et ce qui cloche dans decisions.csv."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Sequence
from tkinter import ttk

from labyrinthe_outils.commun.messages import phrase
from labyrinthe_outils.commun.porte import Charte, affichable
from labyrinthe_outils.professeur.relecture.aspect import ALERTE, MARGE
from labyrinthe_outils.rendu.habillage import px

LARGEUR = 960


def en_une_ligne(texte: str) -> str:
    return affichable(phrase(texte)).replace("\n", " ")


class Pied(ttk.Frame):
    def __init__(self, parent: tk.Misc) -> None:
        marges = px(parent, 2 * MARGE), px(parent, MARGE // 2)
        super().__init__(parent, style="Papier.TFrame", padding=marges)
        self.message, self.remarque = (
            ttk.Label(self, style="Papier.Note.TLabel", width=1, wraplength=px(self, LARGEUR))
            for _ in range(2)
        )
        self.message.pack(side="bottom", fill="x")

    def dire(self, texte: str, couleur: str = Charte.GRIS) -> None:
        self.message.configure(text=en_une_ligne(texte), foreground=couleur)

    def remarquer(self, remarques: Sequence[str]) -> None:
        self.remarque.pack_forget()
        if remarques:
            suite = f" (et {len(remarques) - 1} de plus dans le rapport)" if remarques[1:] else ""
            self.remarque.configure(text=en_une_ligne(remarques[0] + suite), foreground=ALERTE)
            self.remarque.pack(fill="x", pady=(0, px(self, MARGE // 2)))
