"""Le haut de l'écran : l'exercice, les chiffres de la classe, et les boutons."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Mapping, Sequence
from tkinter import ttk

from labyrinthe_outils.commun.porte import affichable, compter
from labyrinthe_outils.correction.bilan import CopieRelue, moyenne
from labyrinthe_outils.correction.tableur import decimal
from labyrinthe_outils.professeur.champs import bouton_d_action
from labyrinthe_outils.rendu.habillage import police, px


class Entete(ttk.Frame):
    def __init__(
        self,
        parent: tk.Misc,
        actions: Mapping[str, Callable[[], object]],
        proposer_les_sujets: Callable[[], object],
        masquer: Callable[[], object],
    ) -> None:
        super().__init__(parent, padding=(px(parent, 16), px(parent, 7)))
        self.boutons = {nom: bouton_d_action(self, nom, action) for nom, action in actions.items()}
        for bouton in self.boutons.values():
            bouton.pack(side="right", padx=(px(self, 6), 0))
            bouton.lower()  # la touche de tabulation les parcourt ainsi de gauche à droite
        self.sans_noms = tk.BooleanVar(self)
        self.masque = ttk.Checkbutton(self, text="Sans noms", variable=self.sans_noms)
        self.masque.configure(command=masquer, takefocus=False)
        self.masque.pack(side="right", padx=px(self, 8))
        self.sujet = ttk.Button(self, style="Titre.Lien.TButton", command=proposer_les_sujets)
        self.sujet.pack(anchor="w")
        self.chiffres = ttk.Label(self, style="Note.TLabel")
        self.chiffres.pack(side="left")
        self.a_examiner = ttk.Label(self, style="Alerte.TLabel", font=police(self, 13, "bold"))
        self.a_examiner.pack(side="left")

    def montrer(self, copies: Sequence[CopieRelue], parmi_d_autres: bool) -> None:
        titre = affichable(copies[0].sujet.intitule) + (" ▾" if parmi_d_autres else "")
        self.sujet.configure(text=titre, state="normal" if parmi_d_autres else "disabled")
        rendues = sum(copie.fichier is not None for copie in copies)
        a_examiner = sum(copie.est_a_examiner for copie in copies)
        chiffres = compter(rendues, "copie")
        if rendues < len(copies):
            chiffres += f", {compter(len(copies) - rendues, 'non rendue')}"
        chiffres += f" · moyenne {decimal(moyenne(copies), 1) or '–'}"
        self.chiffres.configure(text=chiffres + (" · " if a_examiner else ""))
        self.a_examiner.configure(text=f"{a_examiner} à examiner" if a_examiner else "")
