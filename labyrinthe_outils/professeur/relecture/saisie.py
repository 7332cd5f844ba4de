"""La note et le commentaire que tape le professeur."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from labyrinthe_outils.commun.porte import Charte, affichable
from labyrinthe_outils.correction.bilan import CopieRelue
from labyrinthe_outils.correction.tableur import decimal
from labyrinthe_outils.exercice.bareme import NOTE_MAX
from labyrinthe_outils.professeur.relecture.aspect import Carte
from labyrinthe_outils.rendu.habillage import police, px


class Saisie(Carte):
    """Tant qu'on n'y touche pas, la note reste celle que propose la correction."""

    def __init__(self, parent: tk.Misc, valider: Callable[[], object]) -> None:
        super().__init__(parent)
        rangee = ttk.Frame(self)
        rangee.pack(fill="x")
        ttk.Label(rangee, text="Note", style="Gras.TLabel").pack(side="left")
        self.note_tapee = tk.StringVar(self)
        self.note_tapee.trace_add("write", lambda *_: setattr(self, "note_est_touchee", True))
        self.note = ttk.Entry(rangee, width=5, textvariable=self.note_tapee)
        self.note.configure(font=police(self, 14, "bold"))
        self.note.pack(side="left", padx=px(self, 8))
        ttk.Label(rangee, text=f"/ {NOTE_MAX}").pack(side="left")
        suivante = ttk.Button(rangee, text="Suivante ↵", style="Fort.TButton", command=valider)
        suivante.configure(takefocus=False)
        suivante.pack(side="right")
        self.proposee = ttk.Label(rangee, style="Note.TLabel")
        self.proposee.pack(side="left", padx=px(self, 8))
        ttk.Label(self, text="Commentaire pour l'élève", style="Note.TLabel").pack(
            anchor="w", pady=(px(self, 6), px(self, 2))
        )
        self.commentaire = tk.Text(self, width=1, height=2, wrap="word", font=police(self))
        self.commentaire.configure(borderwidth=0, highlightthickness=1, undo=True)
        self.commentaire.configure(highlightbackground=Charte.BRUME, highlightcolor=Charte.BLEU)
        self.commentaire.configure(background=Charte.BLANC, padx=px(self, 6), pady=px(self, 4))
        self.commentaire.pack(fill="x")
        self.pour_toutes = tk.BooleanVar(self)
        self.case = ttk.Checkbutton(self, variable=self.pour_toutes)
        for champ in (self.note, self.commentaire, self.case):
            for touche in ("<Return>", "<KP_Enter>"):
                champ.bind(touche, lambda _: (valider(), "break")[1])
        self.commentaire.bind("<Shift-Return>", lambda _: None)  # Tk va alors à la ligne
        self.commentaire.bind("<Tab>", lambda _: self.passer_a(self.commentaire.tk_focusNext()))
        self.commentaire.bind("<<PrevWindow>>", lambda _: self.passer_a(self.note))

    def passer_a(self, champ: tk.Misc | None) -> str:
        if champ:
            champ.focus_set()
        self.note.selection_range(0, "end")
        return "break"

    def montrer(self, copie: CopieRelue) -> None:
        self.decision = copie.decision
        self.note_tapee.set(affichable(copie.decision.note) or decimal(copie.note_proposee))
        self.note_est_touchee = False
        self.commentaire.replace("1.0", "end", affichable(copie.decision.commentaire))
        self.commentaire.edit_reset()
        self.commentaire.edit_modified(False)
        self.pour_toutes.set(False)
        proposee = decimal(copie.note_proposee)
        self.proposee.configure(text=f"proposée : {proposee}" if proposee else "")
        self.passer_a(self.note)

    def proposer_pour(self, nb_autres: int) -> None:
        self.case.configure(text=f"Même décision pour ces {nb_autres + 1} copies")
        if nb_autres:
            self.case.pack(anchor="w", pady=(px(self, 8), 0))
        else:
            self.case.pack_forget()

    def lire(self) -> tuple[str, str]:
        """La note et le commentaire à enregistrer."""
        note, commentaire = self.decision.note, self.decision.commentaire
        if self.note_est_touchee:
            note = self.note.get().strip()
        if self.commentaire.edit_modified():
            commentaire = self.commentaire.get("1.0", "end").strip()
        return note, commentaire
