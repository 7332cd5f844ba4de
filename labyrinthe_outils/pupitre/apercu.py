"""L'image d'un labyrinthe, dessinée par la même scène que dans la fenêtre des élèves."""

from __future__ import annotations

import io
import os
import tkinter as tk
from contextlib import redirect_stderr
from pathlib import Path

from labyrinthe import ErreurLabyrinthe, Labyrinthe
from labyrinthe_outils.porte import Charte, Etat, Journal, Lieu, Scene, Style, ToileTk, grille_de
from labyrinthe_outils.pupitre.habillage import px

OCTETS_MAX = 100_000  # un plus gros fichier ferait attendre la fenêtre


class Apercu:
    def __init__(self, parent: tk.Misc) -> None:
        self.toile = ToileTk(parent, Charte.PAPIER)
        self.canevas = self.toile.canevas
        self.canevas.configure(width=1, height=1)
        self.canevas.pack(fill="both", expand=True)
        self.canevas.bind("<Configure>", lambda _: self.dessiner())
        self.etat: Etat | None = None

    def montrer(self, fichier: Path | None) -> None:
        """Un fichier illisible n'a pas d'aperçu : l'outil qui l'ouvrira dira pourquoi."""
        self.etat = None
        try:
            if fichier and os.path.getsize(fichier) <= OCTETS_MAX:
                with redirect_stderr(io.StringIO()):
                    grille = grille_de(Labyrinthe.lire(str(fichier)))
                self.etat = Etat(Journal(grille, Lieu("", 0)))
        except (ErreurLabyrinthe, OSError):
            pass
        self.dessiner()

    def dessiner(self) -> None:
        largeur, hauteur = self.canevas.winfo_width(), self.canevas.winfo_height()
        self.toile.effacer()
        if self.etat and min(largeur, hauteur) >= px(self.canevas, 100):
            unite = px(self.canevas, 85) / 100
            place = (largeur - px(self.canevas, 12), hauteur)
            Scene(self.toile, self.etat, place, unite).dessiner_sans_le_marcheur()
        else:
            style = Style(px(self.canevas, 14), Charte.GRIS)
            self.toile.texte(largeur / 2, hauteur / 2, "Pas d'aperçu", style)
