"""La colonne de gauche : la classe, et ses filtres."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import lru_cache
from tkinter import font, ttk
from zlib import crc32

from labyrinthe_outils.commun.porte import Charte, affichable
from labyrinthe_outils.correction.bilan import CopieRelue
from labyrinthe_outils.correction.relecture import par_echec
from labyrinthe_outils.professeur.champs import placer_avec_un_ascenseur
from labyrinthe_outils.professeur.relecture.aspect import ALERTE, Carte
from labyrinthe_outils.rendu.habillage import police, px

TOUS, A_EXAMINER, PAR_ECHEC = FILTRES = ("Tous", "À examiner", "Par échec")
RETRAIT_D_UN_NOM = 22
LARGEUR_D_UN_ETAT = 90


def etat_de(copie: CopieRelue) -> str:
    if not copie.note_ecrite:
        return "à examiner" if copie.est_a_examiner else copie.resultat
    signe = "! " if copie.alertes else "" if copie.decision.est_vide else "✎ "
    return signe + copie.note_ecrite


def dans_le_desordre(copies: Sequence[CopieRelue]) -> list[CopieRelue]:
    """Sinon, le rang d'une copie dirait de qui elle est."""
    return sorted(copies, key=lambda copie: crc32(ascii(copie.place.nom).encode()))


def couper_au_milieu(nom: str, largeur: int, mesurer: Callable[[str], int]) -> str:
    """C'est la fin de leur nom qui distingue deux homonymes."""
    coupe, gardes = nom, min(len(nom), largeur)
    while gardes and mesurer(coupe) > largeur:
        gardes -= 1
        coupe = f"{nom[: gardes // 2]}…{nom[len(nom) - (gardes + 1) // 2 :]}"
    return coupe


class Classe(Carte):
    """Chaque ligne a pour identifiant le rang de son élève."""

    def __init__(
        self, parent: tk.Misc, choisir: Callable[[int], object], filtrer: Callable[[], object]
    ) -> None:
        super().__init__(parent, marge=8)
        self.filtre = tk.StringVar(self, TOUS)
        self.rangs: list[int] = []  # ceux des lignes, de haut en bas
        self.anonymats: dict[int, str] = {}  # pour chaque rang, si les noms sont masqués
        self.noms: dict[int, str] = {}  # pour chaque rang, en entier
        self.mesurer = lru_cache(maxsize=None)(font.Font(self, police(self)).measure)
        filtres = ttk.Frame(self)
        filtres.pack(fill="x", pady=(0, px(self, 6)))
        for filtre in FILTRES:
            bouton = ttk.Radiobutton(filtres, text=filtre, value=filtre, variable=self.filtre)
            bouton.configure(style="Filtre.Toolbutton", command=filtrer, takefocus=False)
            bouton.pack(side="left", padx=px(self, 2))
        self.arbre = ttk.Treeview(self, show="tree", columns=["etat"], selectmode="browse")
        self.arbre.configure(height=1, takefocus=False)
        self.arbre.column("#0", width=1)
        self.arbre.column("etat", width=px(self, LARGEUR_D_UN_ETAT), anchor="e", stretch=False)
        self.arbre.tag_configure("alerte", foreground=ALERTE)
        self.arbre.tag_configure("absent", foreground=Charte.GRIS)
        self.arbre.tag_configure("titre", foreground=Charte.GRIS, font=police(self, 13, "bold"))
        self.choisir = choisir
        self.arbre.bind("<Button-1>", self.au_clic)
        self.arbre.bind("<Configure>", lambda _: self.ecrire_les_noms())
        placer_avec_un_ascenseur(self.arbre)

    def au_clic(self, clic: tk.Event[ttk.Treeview]) -> str:
        ligne = self.arbre.identify_row(clic.y)
        if ligne.isdigit():
            self.choisir(int(ligne))
        return "break"

    def groupes(self, copies: Sequence[CopieRelue]) -> list[tuple[str, Sequence[CopieRelue]]]:
        """Chacun avec son titre, s'il en a un."""
        if self.filtre.get() == TOUS:
            return [("", copies)]
        if self.filtre.get() == A_EXAMINER:
            a_examiner = [copie for copie in copies if copie.est_a_examiner]
            return [("" if a_examiner else "Aucune", a_examiner)]
        echecs = par_echec(copies)
        groupes: list[tuple[str, Sequence[CopieRelue]]] = [
            (f"Même échec ({len(groupe)})", groupe) for groupe in echecs if len(groupe) > 1
        ]
        isolees = [groupe[0] for groupe in echecs if len(groupe) == 1]
        if isolees:
            groupes.append(("Échecs isolés", isolees))
        return groupes or [("Aucun", [])]

    def remplir(self, copies: Sequence[CopieRelue], sans_noms: bool) -> None:
        """Une copie qui vient d'être examinée garde sa ligne jusqu'à l'appel suivant."""
        self.arbre.delete(*self.arbre.get_children())
        rangs = {copie: rang for rang, copie in enumerate(copies)}
        self.rangs = []
        self.noms = {}
        self.anonymats = {}
        if sans_noms:
            copies = dans_le_desordre(copies)
            self.anonymats = {rangs[copie]: f"Copie {n}" for n, copie in enumerate(copies, 1)}
        for titre, groupe in self.groupes(copies):
            if titre:
                self.arbre.insert("", "end", text=titre, tags=["titre"])
            for copie in groupe:
                self.rangs.append(rangs[copie])
                self.arbre.insert("", "end", str(rangs[copie]))

    def actualiser(self, copies: Sequence[CopieRelue], rang: int) -> None:
        for ligne in self.rangs:
            copie = copies[ligne]
            genre = "alerte" if copie.est_a_examiner else "" if copie.fichier else "absent"
            self.noms[ligne] = self.anonymats.get(ligne) or affichable(copie.place.nom)
            self.arbre.item(str(ligne), values=[etat_de(copie)], tags=[genre])
        self.ecrire_les_noms()
        self.arbre.selection_set([str(rang)] if rang in self.rangs else [])
        if rang in self.rangs:
            self.arbre.see(str(rang))

    def ecrire_les_noms(self) -> None:
        largeur = self.arbre.winfo_width() - px(self, LARGEUR_D_UN_ETAT + RETRAIT_D_UN_NOM)
        for ligne, nom in self.noms.items():
            texte = couper_au_milieu(nom, largeur, self.mesurer) if largeur > 0 else nom
            self.arbre.item(str(ligne), text=texte)

    def voisin(self, rang: int, sens: int) -> int | None:
        """None au bout de la liste."""
        place = self.rangs.index(rang) + sens if rang in self.rangs else 0
        return self.rangs[place] if 0 <= place < len(self.rangs) else None
