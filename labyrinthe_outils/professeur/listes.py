"""Les programmes, les exercices et les labyrinthes que proposent les pages."""

from __future__ import annotations

import os
import tkinter as tk
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from tkinter import ttk

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.commun.porte import Charte, affichable
from labyrinthe_outils.professeur.champs import CHOIX_MODIFIE, placer_avec_un_ascenseur
from labyrinthe_outils.professeur.memoire import chemins_retenus, retenir
from labyrinthe_outils.rendu.habillage import px


class Catalogue:
    """Plusieurs pages montrent le même : ce qu'on ajoute dans l'une apparaît dans les autres."""

    def __init__(self, nom: str, nommer: Callable[[Path], str], chemins: Iterable[Path]) -> None:
        """« nommer » lève ErreurLabyrinthe si le chemin ne convient pas."""
        self.nom = nom  # celui sous lequel ses ajouts sont retenus
        self.nommer = nommer
        self.noms = {chemin: nommer(chemin) for chemin in chemins}
        for chemin in filter(os.path.exists, chemins_retenus(nom)):
            with suppress(ErreurLabyrinthe, OSError):
                self.noms[chemin] = nommer(chemin)
        self.listes: list[Liste] = []

    def ajouter(self, chemin: Path) -> None:
        self.noms[chemin] = self.nommer(chemin)
        retenir(self.nom, chemin)
        for liste in self.listes:
            liste.remplir()


class Liste(ttk.Frame):
    """Une liste où l'on choisit un seul élément."""

    def __init__(self, parent: tk.Misc, catalogue: Catalogue) -> None:
        super().__init__(parent)
        self.catalogue = catalogue
        cadre = tk.Frame(self, background=Charte.BLANC, highlightthickness=1)
        cadre.configure(highlightbackground=Charte.GRIS_DOUX, highlightcolor=Charte.BLEU)
        cadre.pack(fill="both", expand=True)
        self.arbre = ttk.Treeview(cadre, show="tree", selectmode="browse", height=1)
        self.arbre.column("#0", width=1)
        placer_avec_un_ascenseur(self.arbre)
        catalogue.listes.append(self)

    def remplir(self) -> None:
        """Chaque ligne a pour identifiant son rang dans le catalogue."""
        for rang, nom in enumerate(self.catalogue.noms.values()):
            if not self.arbre.exists(str(rang)):
                self.arbre.insert("", "end", str(rang))
            self.arbre.item(str(rang), text=affichable(nom))
        if self.catalogue.noms and not self.arbre.focus():
            self.arbre.focus("0")  # sinon, les flèches du clavier ne font rien

    def ajouter_une_colonne(self, textes: Mapping[Path, str], largeur: int) -> None:
        """À droite des noms qui sont déjà dans la liste."""
        self.arbre.configure(columns=["precision"])
        self.arbre.column("precision", width=px(self, largeur), stretch=False)
        for chemin, texte in textes.items():
            self.arbre.set(self.ligne_de(chemin), "precision", texte)

    def ligne_de(self, chemin: Path) -> str:
        return str(list(self.catalogue.noms).index(chemin))

    def chemin_de(self, ligne: str) -> Path:
        return list(self.catalogue.noms)[int(ligne)]

    def choisir(self, chemin: Path) -> None:
        ligne = self.ligne_de(chemin)
        self.arbre.selection_set(ligne)
        self.arbre.focus(ligne)
        self.arbre.see(ligne)

    def choisi(self) -> Path:
        if not self.arbre.selection():
            raise ErreurLabyrinthe("choisissez d'abord une ligne de la liste.")
        return self.chemin_de(self.arbre.selection()[0])

    def suivre_le_choix(self, montrer: Callable[[Path], None]) -> None:
        """Appelle « montrer » à chaque nouveau choix, à commencer par le premier élément."""
        self.arbre.bind("<<TreeviewSelect>>", lambda _: montrer(self.choisi()))
        if self.catalogue.noms:
            self.choisir(self.chemin_de("0"))


class ListeACocher(Liste):
    def __init__(
        self, parent: tk.Misc, catalogue: Catalogue, cases: Mapping[bool, tk.PhotoImage]
    ) -> None:
        super().__init__(parent, catalogue)
        self.cases = cases
        self.coches: set[Path] = set()
        self.arbre.bind("<Button-1>", lambda clic: self.basculer(self.arbre.identify_row(clic.y)))
        self.arbre.bind("<space>", lambda _: self.basculer(self.arbre.focus()))
        self.compte = ttk.Label(self, style="Note.TLabel")
        self.compte.pack(side="left", pady=(px(self, 4), 0))
        self.tout = ttk.Button(
            self, style="Lien.TButton", cursor="hand2", command=self.tout_basculer
        )
        self.tout.pack(side="right", pady=(px(self, 4), 0))

    def remplir(self) -> None:
        super().remplir()
        for rang, chemin in enumerate(self.catalogue.noms):
            self.arbre.item(str(rang), image=self.cases[chemin in self.coches])
        self.compte.configure(text=f"{len(self.coches)} sur {len(self.catalogue.noms)}")
        self.tout.configure(text="Tout décocher" if self.coches else "Tout cocher")

    def cocher(self, chemins: Iterable[Path]) -> None:
        """Ceux-là, et aucun autre."""
        self.coches = set(chemins)
        self.remplir()
        self.event_generate(CHOIX_MODIFIE)

    def tout_basculer(self) -> None:
        self.cocher([] if self.coches else self.catalogue.noms)

    def basculer(self, ligne: str) -> None:
        if ligne:
            self.cocher(self.coches ^ {self.chemin_de(ligne)})

    def choisir(self, chemin: Path) -> None:
        super().choisir(chemin)
        self.cocher(self.coches | {chemin})

    def choisis(self) -> list[Path]:
        if not self.coches:
            raise ErreurLabyrinthe("cochez au moins une ligne de la liste.")
        return [chemin for chemin in self.catalogue.noms if chemin in self.coches]
