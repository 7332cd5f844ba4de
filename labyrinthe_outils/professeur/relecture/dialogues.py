"""Les deux boîtes de l'écran : donner un fichier à un autre élève, et rendre dans Moodle."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence
from tkinter import ttk

from labyrinthe_outils.commun.porte import Charte, affichable
from labyrinthe_outils.correction import retours
from labyrinthe_outils.correction.bilan import Bilan, CopieRelue
from labyrinthe_outils.rendu.habillage import px

LARGEUR = 520
SANS_FORMULAIRE = (
    retours.PREPARATION,
    "Dans la page des travaux remis, téléchargez le formulaire d'évaluation.",
    "Choisissez-le ici : les copies ne seront pas corrigées de nouveau.",
)


class Boite(tk.Toplevel):
    """Entrée vaut son bouton, et Échap la ferme."""

    def __init__(
        self, parent: tk.Tk, titre: str, libelle: str, action: Callable[[], object]
    ) -> None:
        super().__init__(parent, background=Charte.BLANC, padx=px(parent, 20), pady=px(parent, 16))
        self.action = action
        self.title(titre)
        self.transient(parent)
        self.resizable(False, False)
        x = parent.winfo_rootx() + (parent.winfo_width() - px(self, LARGEUR + 40)) // 2
        self.geometry(f"+{x}+{parent.winfo_rooty() + px(self, 110)}")
        ttk.Label(self, text=titre, style="Titre.TLabel").pack(anchor="w", pady=(0, px(self, 6)))
        rangee = ttk.Frame(self)
        rangee.pack(side="bottom", fill="x", pady=(px(self, 16), 0))
        bouton = ttk.Button(rangee, text=libelle, style="Fort.TButton", command=self.valider)
        bouton.pack(side="right", padx=(px(self, 8), 0))
        ttk.Button(rangee, text="Fermer", command=self.destroy).pack(side="right")
        self.bind("<Return>", lambda _: self.valider())
        self.bind("<Escape>", lambda _: self.destroy())
        self.bind("<Visibility>", lambda _: self.grab_set())
        self.focus_set()

    def valider(self) -> None:
        self.destroy()
        self.action()

    def ecrire(self, texte: str, style: str = "TLabel", puce: str = "") -> None:
        rangee = ttk.Frame(self)
        rangee.pack(fill="x", pady=px(self, 5))
        if puce:
            ttk.Label(rangee, text=puce, style="Gras.TLabel", width=2).pack(side="left", anchor="n")
        largeur = px(self, LARGEUR)
        ttk.Label(rangee, text=affichable(texte), style=style, wraplength=largeur).pack(anchor="w")

    def numeroter(self, etapes: Sequence[str]) -> None:
        for numero, etape in enumerate(etapes, 1):
            self.ecrire(etape.replace("« ", "«\xa0").replace(" »", "\xa0»"), puce=f"{numero}.")


def demander_l_eleve(
    parent: tk.Tk, bilan: Bilan, copie: CopieRelue, donner: Callable[[str], object]
) -> None:
    """Ceux qui n'ont rien rendu viennent d'abord. Sans liste, on peut taper un nouveau nom."""
    assert copie.fichier
    autres = [c for c in bilan.copies if c.sujet is copie.sujet and c.place.nom != copie.place.nom]
    autres.sort(key=lambda c: (c.place.nom not in copie.place.proches, c.fichier is not None))
    noms = {affichable(autre.place.nom): autre.place.nom for autre in autres}
    nom = tk.StringVar(parent, next(iter(noms)) if copie.place.proches else "")
    boite = Boite(
        parent, "Donner ce fichier", "Donner", lambda: donner(noms.get(nom.get(), nom.get()))
    )
    boite.ecrire(f"De quel élève est {copie.fichier.chemin} ?")
    choix = ttk.Combobox(boite, textvariable=nom, values=list(noms), width=44, height=14)
    choix.pack(fill="x")
    choix.selection_range(0, "end")
    choix.focus_set()


def demander_le_formulaire(parent: tk.Tk, choisir: Callable[[], object]) -> None:
    boite = Boite(parent, "Rendre dans Moodle", "Choisir le formulaire…", choisir)
    boite.ecrire("Moodle ne reprend les notes que dans son propre formulaire.")
    boite.numeroter(SANS_FORMULAIRE)


def guider_vers_moodle(parent: tk.Tk, bilan: Bilan, ouvrir: Callable[[], object]) -> None:
    boite = Boite(parent, "Rendre dans Moodle", "Ouvrir le dossier", ouvrir)
    boite.ecrire(f"{retours.FORMULAIRE} et {retours.RETOURS} sont prêts, avec les résultats.")
    boite.numeroter(retours.ETAPES)
    reserves = "\n".join(retours.ce_qui_ne_part_pas(bilan))
    if reserves:
        boite.ecrire(reserves, "Alerte.TLabel")
