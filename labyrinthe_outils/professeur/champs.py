"""Les morceaux d'un formulaire."""

from __future__ import annotations

import os
import re
import tkinter as tk
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from tkinter import ttk

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.commun.porte import Charte, affichable
from labyrinthe_outils.rendu.habillage import police, px

CHOIX_MODIFIE = "<<ChoixModifie>>"  # le refus affiché en bas de la page ne vaut peut-être plus


def rubrique(parent: tk.Misc, titre: str) -> None:
    au_dessus = 14 if parent.winfo_children() else 0
    etiquette = ttk.Label(parent, text=titre, style="Rubrique.TLabel")
    etiquette.pack(anchor="w", pady=(px(parent, au_dessus), px(parent, 4)))


def note(parent: tk.Misc, texte: str, retrait: int = 0) -> ttk.Label:
    """Une explication en gris, qui va à la ligne selon la place."""
    etiquette = ttk.Label(parent, text=texte, style="Note.TLabel", wraplength=px(parent, 300))
    etiquette.pack(fill="x", padx=(px(parent, retrait), 0), pady=(0, px(parent, 4)))
    etiquette.bind("<Configure>", lambda taille: etiquette.configure(wraplength=taille.width - 8))
    return etiquette


def bouton_d_action(
    parent: tk.Misc, libelle: str, action: Callable[[], object], style: str = "TButton"
) -> ttk.Button:
    """Un double clic ne lance l'action qu'une fois."""
    bouton = ttk.Button(parent, text=libelle, command=action, style=style)
    bouton.bind("<Double-Button-1>", lambda _: "break")
    return bouton


def case_a_cocher(parent: tk.Misc, libelle: str) -> tk.BooleanVar:
    valeur = tk.BooleanVar(parent, False)
    ttk.Checkbutton(parent, text=libelle, variable=valeur).pack(anchor="w", pady=px(parent, 3))
    return valeur


def choix(parent: tk.Misc, options: Mapping[str, tuple[str, str]]) -> tk.StringVar:
    """Chaque valeur vient avec son libellé et son explication. La première est choisie."""
    valeur = tk.StringVar(parent, next(iter(options)))
    for option, (libelle, explication) in options.items():
        bouton = ttk.Radiobutton(parent, text=libelle, value=option, variable=valeur)
        bouton.pack(anchor="w", pady=px(parent, 2))
        if explication:
            note(parent, explication, retrait=27)
    return valeur


def placer_avec_un_ascenseur(contenu: tk.Text | ttk.Treeview) -> None:
    ascenseur = ttk.Scrollbar(contenu.master, command=contenu.yview, takefocus=False)
    contenu["yscrollcommand"] = ascenseur.set
    ascenseur.pack(side="right", fill="y")
    contenu.pack(fill="both", expand=True)


class Texte(ttk.Frame):
    """Un texte qu'on peut faire défiler et copier, mais pas modifier."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent)
        self.zone = tk.Text(
            self, width=1, height=1, wrap="word", state="disabled", font=police(self)
        )
        self.zone.configure(background=Charte.BLANC, borderwidth=0, highlightthickness=0)
        placer_avec_un_ascenseur(self.zone)

    def ecrire(self, texte: str, couleur: str = Charte.ENCRE) -> None:
        self.zone.configure(state="normal", foreground=couleur)
        self.zone.replace("1.0", "end", affichable(texte))
        self.zone.configure(state="disabled")

    def ajuster(self, lignes_max: int) -> None:
        """Prend juste la hauteur de son texte."""
        if self.zone.winfo_ismapped():
            lignes = self.tk.call(self.zone, "count", "-update", "-displaylines", "1.0", "end")
            self.zone.configure(height=min(lignes_max, int(lignes)))

    def lire(self) -> str:
        return self.zone.get("1.0", "end").strip()


class ChampDeChemin(ttk.Entry):
    """On y colle un chemin, ou on le choisit par l'un des boutons placés à sa droite."""

    def __init__(self, parent: tk.Misc, dialogues: Mapping[str, Callable[[], object]]) -> None:
        rangee = ttk.Frame(parent)
        rangee.pack(fill="x", pady=(0, px(parent, 6)))
        super().__init__(rangee, width=1)
        self.pack(side="left", fill="x", expand=True)
        for libelle, dialogue in dialogues.items():
            bouton = ttk.Button(rangee, text=libelle, command=partial(self.choisir, dialogue))
            bouton.pack(side="left", padx=(px(parent, 8), 0))

    def choisir(self, dialogue: Callable[[], object]) -> None:
        chemin = dialogue()
        if chemin:
            self.delete(0, "end")
            self.insert(0, str(chemin))
            self.xview_moveto(1)
            self.event_generate(CHOIX_MODIFIE)

    def chemin(self) -> Path | None:
        saisie = self.get().strip().strip('"')  # Windows copie un chemin entre guillemets
        return Path(os.path.abspath(os.path.expanduser(saisie))) if saisie else None


class ChampDeNombre(ttk.Spinbox):
    def __init__(self, parent: tk.Misc, nom: str, valeur: int, bornes: tuple[int, int]) -> None:
        super().__init__(parent, from_=bornes[0], to=bornes[1], width=5)
        self.nom = nom
        self.bornes = bornes
        self.saisie = tk.StringVar(self, str(valeur))
        self.configure(textvariable=self.saisie)

    def nombre(self) -> int:
        saisie = self.get().strip()
        minimum, maximum = self.bornes
        if not re.fullmatch(r"[0-9]{1,9}", saisie) or not minimum <= int(saisie) <= maximum:
            raise ErreurLabyrinthe(
                f"« {self.nom} » attend un nombre entier de {minimum} à {maximum}."
            )
        return int(saisie)


class Formulaire(ttk.Frame):
    """Des champs les uns sous les autres, chacun à droite de son nom."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent)
        self.pack(anchor="w", pady=(0, px(parent, 8)))

    def placer(self, nom: str, champ: ttk.Entry) -> None:
        ligne = self.grid_size()[1]
        ttk.Label(self, text=nom).grid(row=ligne, sticky="w", padx=(0, px(self, 14)))
        champ.grid(row=ligne, column=1, sticky="ew", pady=px(self, 3))

    def nombre(self, nom: str, valeur: int, bornes: tuple[int, int]) -> ChampDeNombre:
        champ = ChampDeNombre(self, nom, valeur, bornes)
        self.placer(nom, champ)
        return champ
