"""L'image d'un labyrinthe, dessinée par la même scène que dans la fenêtre des élèves."""

from __future__ import annotations

import io
import os
import tkinter as tk
from contextlib import redirect_stderr, suppress
from pathlib import Path

from labyrinthe import ErreurLabyrinthe, Labyrinthe
from labyrinthe_outils.commun.etats import etat_vierge
from labyrinthe_outils.commun.porte import (
    Charte,
    Etat,
    Scene,
    Style,
    ToileTk,
    grille_de,
)
from labyrinthe_outils.commun.suggestions import sans_le_dossier
from labyrinthe_outils.rendu.habillage import px

OCTETS_MAX = 100_000  # un plus gros fichier ferait attendre la fenêtre


def etat_de_depart(fichier: Path) -> Etat | None:
    if os.path.getsize(fichier) > OCTETS_MAX:
        return None
    with redirect_stderr(io.StringIO()):
        return etat_vierge(grille_de(Labyrinthe.lire(str(fichier))))


def defaut_de(fichier: Path) -> str:
    """Ce qui empêche de lire ce labyrinthe tel quel ; sinon, un texte vide."""
    try:
        etat_de_depart(fichier)
    except ErreurLabyrinthe as erreur:
        return f"Attention : {sans_le_dossier(erreur.cause, fichier)}"
    return ""


class Apercu:
    def __init__(self, parent: tk.Misc) -> None:
        self.toile = ToileTk(parent, Charte.PAPIER)
        self.canevas = self.toile.canevas
        self.canevas.configure(width=1, height=1)
        self.canevas.pack(fill="both", expand=True)
        self.canevas.bind("<Configure>", lambda _: self.dessiner())
        self.etat: Etat | None = None

    def montrer(self, fichier: Path | None) -> None:
        self.etat = None
        with suppress(ErreurLabyrinthe, OSError):
            if fichier:
                self.etat = etat_de_depart(fichier)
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
