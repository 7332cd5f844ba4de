"""La page qui ouvre un énoncé dans le navigateur."""

from __future__ import annotations

from pathlib import Path
from tkinter import ttk

from labyrinthe_outils.commun.porte import affichable
from labyrinthe_outils.exercice.cours import trouver
from labyrinthe_outils.professeur import taches
from labyrinthe_outils.professeur.apercu import Apercu
from labyrinthe_outils.professeur.champs import case_a_cocher
from labyrinthe_outils.professeur.page import Page
from labyrinthe_outils.professeur.travail import Travail
from labyrinthe_outils.rendu.habillage import px


class Enonces(Page):
    onglet = "Lire un énoncé"
    titre = "Lire un énoncé"
    conseil = "l'énoncé s'ouvre dans le navigateur, tel que les élèves le liront."

    def construire(self) -> None:
        self.exercices = self.liste(self.pupitre.exercices)
        self.legende = ttk.Label(self.droite, style="Rubrique.TLabel")
        self.legende.pack(anchor="w", pady=(0, px(self, 8)))
        self.apercu = Apercu(self.droite)
        options = ttk.Frame(self.droite)
        options.pack(fill="x", pady=(px(self, 8), 0))
        self.sans_indices = case_a_cocher(options, "Sans les indices")
        self.exercices.suivre_le_choix(self.montrer)
        self.exercices.arbre.bind("<Double-Button-1>", lambda _: self.lire())
        self.bouton("Lire l'énoncé", self.lire)
        self.bouton("Lire l'aide-mémoire", self.lire_l_aide_memoire)
        self.bouton_de_mon_exercice(self.exercices)

    def montrer(self, dossier: Path) -> None:
        exercice = trouver(str(dossier))
        legende = f"{exercice.niveau or 'Votre exercice'} · {exercice.script}"
        self.legende.configure(text=affichable(legende))
        self.apercu.montrer(next(iter(exercice.labyrinthes()), None))

    def lire(self) -> None:
        dossier = self.exercices.choisi()
        avec_indices = not self.sans_indices.get()
        page = self.pupitre.brouillon() / "enonce.html"
        travail = Travail.de_la_tache(taches.lire_l_enonce, dossier, avec_indices, page)
        self.suivi.accompagner(travail, "l'énoncé s'ouvre dans le navigateur.", self.conclure)

    def conclure(self, travail: Travail) -> None:
        if travail.compte_rendu():
            self.suivi.livrer(f"l'énoncé est ouvert.\n{travail.compte_rendu()}", {})

    def lire_l_aide_memoire(self) -> None:
        page = self.pupitre.brouillon() / "aide_memoire.html"
        travail = Travail.de_la_tache(taches.lire_l_aide_memoire, page)
        self.suivi.accompagner(travail, "l'aide-mémoire s'ouvre dans le navigateur.")
