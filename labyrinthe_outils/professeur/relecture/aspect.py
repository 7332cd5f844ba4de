"""Les morceaux communs aux parties de l'écran : leurs cartes, leurs boutons, leurs textes."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Iterable
from math import hypot
from tkinter import ttk

from labyrinthe_outils.commun.porte import Charte, affichable
from labyrinthe_outils.professeur.champs import Texte
from labyrinthe_outils.rendu.habillage import Habillage, police, px
from labyrinthe_outils.rendu.vignettes import peindre

ALERTE = "#9a3412"
MARGE = 8  # entre deux cartes


def habiller(racine: tk.Tk) -> Habillage:
    habillage = Habillage(racine)
    blanc, style = Charte.BLANC, habillage.style
    habillage.arrondir(
        "Filtre.Toolbutton",
        habillage.pastille(Charte.GRIS_PALE, blanc),
        ("selected", habillage.pastille(Charte.BLEU_PALE, blanc)),
        ("active", habillage.pastille(Charte.GRIS_DOUX, blanc)),
    )
    style.configure("Filtre.Toolbutton", padding=(px(racine, 7), 0), font=police(racine, 13))
    style.map("Filtre.Toolbutton", background=[])
    style.configure("Alerte.TLabel", foreground=ALERTE, font=police(racine, 14, "bold"))
    style.configure("Gras.TLabel", font=police(racine, 14, "bold"))
    style.configure("Papier.Note.TLabel", background=Charte.PAPIER)
    style.configure("Titre.Lien.TButton", font=police(racine, 16, "bold"), anchor="w")
    style.map("Titre.Lien.TButton", foreground=[("disabled", Charte.ENCRE)])
    for nom in ("Petit.TButton", "Petit.Fort.TButton"):
        style.configure(nom, padding=0)
    return habillage


class Carte(ttk.Frame):
    """Un rectangle blanc sur le papier. Quatre petites images arrondissent ses coins."""

    def __init__(self, parent: tk.Misc, marge: int = 12) -> None:
        super().__init__(parent, padding=px(parent, marge))
        coins = {"nw": (0, 0), "ne": (1, 0), "sw": (0, 1), "se": (1, 1)}
        self.coins = {ancre: self.coin(*position) for ancre, position in coins.items()}
        for ancre, (x, y) in coins.items():
            coin = tk.Label(self, image=self.coins[ancre], borderwidth=0, highlightthickness=0)
            coin.place({"anchor": ancre}, relx=x, rely=y, bordermode="outside")

    def coin(self, a_droite: int, en_bas: int) -> tk.PhotoImage:
        rayon = px(self, 8)

        def disque(x: float, y: float) -> float:
            return hypot(x - rayon * (1 - a_droite), y - rayon * (1 - en_bas)) - rayon

        couches = (lambda x, y: -1, Charte.PAPIER), (disque, Charte.BLANC)
        return peindre(self, rayon, rayon, Charte.PAPIER, *couches)


class Paragraphes(Texte):
    """Un texte dont chaque morceau a son genre."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent)
        zone = self.zone
        zone.configure(takefocus=False, spacing1=px(self, 5), font=police(self, 13))
        zone.tag_configure("gras", font=police(self, 13, "bold"))
        zone.tag_configure("alerte", font=police(self, 13, "bold"), foreground=ALERTE)
        zone.tag_configure("discret", foreground=Charte.GRIS)
        zone.tag_configure("oui", foreground=Charte.VERT)
        zone.tag_configure("non", foreground=Charte.ROUGE)
        zone.tag_configure("retrait", lmargin2=px(self, 16))
        zone.tag_configure("detail", lmargin1=px(self, 16), spacing1=0, font=police(self, 12))
        zone.tag_configure("retouche", background="#dcfce7", spacing1=2, spacing3=2)
        zone.tag_configure("code", font=police(self, 13, famille=Charte.POLICE_FIXE))

    def composer(self, morceaux: Iterable[tuple[str, str]]) -> None:
        self.ecrire("")
        self.zone.configure(state="normal")
        for texte, genres in morceaux:
            self.zone.insert("end", affichable(texte), genres)
        if self.zone.get("end-2c") == "\n":
            self.zone.delete("end-2c")
        self.zone.configure(state="disabled")
