"""Le bandeau des messages"""

from __future__ import annotations

from typing import TYPE_CHECKING

from source.dessin.charte import Charte
from source.dessin.toile import Style
from source.fenetre.toile_tk import affichable, police
from source.parcours.etat import Etat

if TYPE_CHECKING:
    import tkinter as tk

LONGUEUR_D_UN_MESSAGE = 400


class Bandeau:
    """L'erreur et les conseils, sous le labyrinthe."""

    def __init__(self, parent: tk.Misc) -> None:
        import tkinter as tk

        self.etiquette = tk.Label(
            parent, anchor="w", justify="left", borderwidth=0, foreground=Charte.ENCRE
        )
        self.hauteur = 0  # elle ne fait que grandir, pour que le labyrinthe ne sautille pas

    def montrer(self, etat: Etat, taille: tuple[int, int], unite: float) -> None:
        erreur = etat.dernier.erreur if etat.dernier else ""
        conseils = [
            f"Attention : {conseil.texte}"
            for conseil in etat.journal.conseils
            if conseil.rang <= etat.rang
        ]
        if erreur:
            messages = [
                erreur.replace("ligne", "Ligne", 1) if erreur.startswith("ligne") else erreur,
                *conseils[-1:],
            ]
            fond = Charte.ROUGE_PALE
        else:
            messages = conseils[-3:]
            fond = Charte.JAUNE_PALE if conseils else Charte.PAPIER
        texte = "\n".join(message[:LONGUEUR_D_UN_MESSAGE] for message in messages)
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
