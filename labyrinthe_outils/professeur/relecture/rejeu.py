"""Le contre-exemple d'une copie, rejoué d'après son journal."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from math import ceil
from time import perf_counter
from tkinter import ttk

from labyrinthe import Labyrinthe
from labyrinthe_outils.commun.etats import etat_vierge
from labyrinthe_outils.commun.porte import Charte, Scene, ToileTk, Transport, affichable, grille_de
from labyrinthe_outils.execution.journaux import depuis_json
from labyrinthe_outils.professeur.champs import note
from labyrinthe_outils.professeur.relecture.aspect import Carte
from labyrinthe_outils.rendu.habillage import px
from labyrinthe_outils.rendu.portrait import pointiller
from labyrinthe_outils.verification.verdict import ContreExemple

VITESSE = 42  # environ sept actions par seconde
PLACE_MIN = 100


class VueDuContreExemple(Carte):
    def __init__(self, parent: tk.Misc, montrer_la_ligne: Callable[[int, bool], None]) -> None:
        super().__init__(parent)
        self.montrer_la_ligne = montrer_la_ligne
        self.exemple: ContreExemple | None = None
        self.transport: Transport | None = None
        self.scene: Scene | None = None
        self.deja_peint: object = None
        ttk.Label(self, text="Contre-exemple", style="Rubrique.TLabel").pack(anchor="w")
        self.nom = note(self, "")
        self.commandes = ttk.Frame(self)
        self.toile = ToileTk(self, Charte.BLANC)
        self.toile.canevas.configure(width=1, height=1)
        self.toile.canevas.pack(fill="both", expand=True)
        self.toile.canevas.bind("<Configure>", lambda _: self.cadrer())
        self.bouton("‹", "precedent")
        self.lecture = self.bouton("▶", "lecture", "Petit.Fort.TButton")
        self.bouton("›", "suivant")
        self.frise = ttk.Progressbar(self.commandes, maximum=1, length=1, cursor="hand2")
        self.frise.pack(side="left", fill="x", expand=True, padx=(px(self, 4), 0))
        for geste in ("<Button-1>", "<B1-Motion>"):
            self.frise.bind(geste, lambda souris: self.glisser(souris.x / self.frise.winfo_width()))

    def bouton(self, signe: str, ordre: str, style: str = "Petit.TButton") -> ttk.Button:
        bouton = ttk.Button(self.commandes, text=signe, style=style, takefocus=False)
        bouton.configure(command=lambda: self.piloter(ordre))
        bouton.pack(side="left", padx=(0, px(self, 4)))
        return bouton

    def montrer(self, exemple: ContreExemple | None) -> None:
        self.exemple = exemple
        self.transport = None
        self.commandes.pack_forget()
        self.nom.configure(text=affichable(exemple.nom) if exemple else "")
        if exemple and exemple.journal:
            self.transport = Transport(depuis_json(exemple.journal), VITESSE)
            self.commandes.pack(side="bottom", fill="x", before=self.toile.canevas)
        self.cadrer()

    def cadrer(self) -> None:
        """Un parcours se rejoue ; sinon, on montre les cases marquées, ou l'image de l'essai."""
        self.scene = self.deja_peint = None
        self.toile.effacer()
        place = self.toile.canevas.winfo_width(), self.toile.canevas.winfo_height()
        if not self.exemple or min(place) < PLACE_MIN:
            return
        unite = px(self, 80) / 100
        image = self.exemple.fichiers.get("contre_exemple.png")
        if self.transport:
            self.scene = Scene(self.toile, self.transport.etat, place, unite)
            self.peindre()
        elif self.exemple.texte:
            etat = etat_vierge(grille_de(Labyrinthe(self.exemple.texte)))
            pointiller(Scene(self.toile, etat, place, unite), self.exemple.trace)
        elif image:
            self.poser_l_image(tk.PhotoImage(master=self, data=image), place)

    def poser_l_image(self, image: tk.PhotoImage, place: tuple[int, int]) -> None:
        echelle = min(place[0] / image.width(), place[1] / image.height())
        if echelle >= 1:
            self.image = image.zoom(int(echelle))
        else:
            self.image = image.subsample(ceil(1 / echelle))
        self.toile.canevas.create_image(place[0] // 2, place[1] // 2, image=self.image)

    def peindre(self) -> None:
        transport = self.transport
        if not transport or not self.scene:
            return
        transport.battre(perf_counter())
        if self.scene.etat is not transport.etat:  # il a reculé
            self.cadrer()
            return
        est_arrete = transport.en_pause or transport.au_bout
        image = transport.etat.rang, max(0, transport.part_restante), est_arrete
        if image != self.deja_peint:
            self.deja_peint = image
            self.scene.dessiner(transport.part_restante, transport.en_pause)
            self.frise.configure(value=transport.avancement)
            self.lecture.configure(text="▶" if est_arrete else "II")
            dernier = transport.etat.dernier
            est_du_script = dernier and dernier.lieu.fichier == transport.journal.origine.fichier
            en_cours = dernier and est_du_script and not transport.au_bout
            self.montrer_la_ligne(dernier.lieu.ligne if dernier and en_cours else 0, est_arrete)

    def piloter(self, ordre: str) -> None:
        transport = self.transport
        if transport and not (transport.au_bout and ordre == "suivant"):
            if transport.au_bout and ordre == "lecture":
                transport.reprendre(0)
            else:
                transport.obeir(ordre)

    def glisser(self, part: float) -> None:
        if self.transport:
            self.transport.aller_a_la_part(max(0, min(part, 1)))
