"""Le bandeau des messages"""

from __future__ import annotations

from typing import TYPE_CHECKING

from source.dessin.charte import Charte
from source.dessin.entete import ecrire_le_bandeau
from source.dessin.toile import Style
from source.fenetre.toile_tk import affichable, police
from source.rejeu.etat import Etat

if TYPE_CHECKING:
    import tkinter as tk


class Bandeau:
    """L'erreur et les conseils, sous le labyrinthe."""

    def __init__(self, parent: tk.Misc) -> None:
        import tkinter as tk

        self.etiquette = tk.Label(
            parent, anchor="w", justify="left", borderwidth=0, foreground=Charte.ENCRE
        )
        self.hauteur = 0  # elle ne fait que grandir, pour que le labyrinthe ne sautille pas

    def montrer(self, etat: Etat, taille: tuple[int, int], unite: float) -> None:
        texte, fond = ecrire_le_bandeau(etat.journal, etat.rang)
        self.etiquette.configure(text=affichable(texte), background=fond)
        if texte:
            largeur, hauteur = taille
            self.etiquette.configure(
                font=police(Style(17 * unite)),
                padx=20 * unite,
                pady=10 * unite,
                wraplength=largeur - 40 * unite,
            )
            voulue = min(self.etiquette.winfo_reqheight(), hauteur // 3)
            self.hauteur = max(self.hauteur, voulue)
