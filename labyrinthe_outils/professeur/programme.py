"""Un programme à l'écran, numéroté et coloré comme dans la fenêtre des élèves."""

from __future__ import annotations

import tkinter as tk

from labyrinthe_outils.commun.porte import ENCRES_DU_CODE, Charte, affichable, lignes_colorees
from labyrinthe_outils.professeur.champs import Texte
from labyrinthe_outils.rendu.habillage import police, px

LIGNES_MAX = 1000
CARACTERES_PAR_LIGNE_MAX = 500
FAUTIVE, EN_COURS = "fautive", "en_cours"
FONDS = {FAUTIVE: Charte.ROUGE_PALE, EN_COURS: Charte.JAUNE_PALE}


class Programme(Texte):
    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent)
        zone = self.zone
        zone.configure(font=police(self, 14, famille=Charte.POLICE_FIXE), takefocus=False)
        zone.configure(spacing1=px(self, 2), spacing3=px(self, 2))
        zone.tag_configure("numero", foreground=Charte.GRIS_CLAIR)
        zone.tag_configure("retrait", lmargin2=px(self, 66))
        for genre, encre in ENCRES_DU_CODE.items():
            zone.tag_configure(genre, foreground=encre)
        for genre, fond in FONDS.items():
            zone.tag_configure(genre, background=fond)
        zone.tag_raise("sel")

    def montrer(self, source: str) -> None:
        toutes = affichable(source).expandtabs(4).rstrip().split("\n") if source else []
        lignes = [ligne[:CARACTERES_PAR_LIGNE_MAX] for ligne in toutes[:LIGNES_MAX]]
        self.ecrire("")
        self.zone.configure(state="normal")
        for numero, morceaux in enumerate(lignes_colorees(lignes), 1):
            textes_et_genres = [partie for morceau in morceaux for partie in morceau]
            self.zone.insert("end", f"{numero:3} ", "numero", *textes_et_genres, "\n")
        if len(toutes) > LIGNES_MAX:
            self.zone.insert("end", f"… et {len(toutes) - LIGNES_MAX} autres lignes", "numero")
        self.zone.tag_add("retrait", "1.0", "end")
        self.zone.configure(state="disabled")

    def surligner(self, genre: str, *lignes: int) -> None:
        """Ces lignes, et aucune autre, auront ce genre de fond. La ligne 0 n'existe pas."""
        self.zone.tag_remove(genre, "1.0", "end")
        for ligne in filter(None, lignes):
            self.zone.tag_add(genre, f"{ligne}.0", f"{ligne + 1}.0")
