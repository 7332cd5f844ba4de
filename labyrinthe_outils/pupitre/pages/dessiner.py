"""La page qui ouvre un labyrinthe dans l'éditeur, ou dans le jeu au clavier."""

from __future__ import annotations

from functools import partial

from labyrinthe_outils.pupitre import taches
from labyrinthe_outils.pupitre.apercu import Apercu
from labyrinthe_outils.pupitre.habillage import px
from labyrinthe_outils.pupitre.page import Page
from labyrinthe_outils.pupitre.travail import Travail


class Dessiner(Page):
    onglet = "Dessiner, jouer"
    titre = "Dessiner un labyrinthe, ou y jouer"
    conseil = (
        "dans le jeu, un élève dirige le marcheur au clavier, et le programme s'écrit à mesure."
    )

    def construire(self) -> None:
        self.gauche.configure(width=px(self, 230))
        self.labyrinthes = self.liste(self.pupitre.labyrinthes)
        self.apercu = Apercu(self.droite)
        self.labyrinthes.suivre_le_choix(self.apercu.montrer)
        self.bouton("Nouveau dessin", self.editer)
        self.bouton("Modifier", lambda: self.editer(str(self.labyrinthes.choisi())))
        self.bouton("Jouer au clavier", self.jouer)
        self.bouton_de_mon_labyrinthe(self.labyrinthes)

    def editer(self, *fichier: str) -> None:
        def conclure(travail: Travail) -> None:
            self.apercu.montrer(self.labyrinthes.choisi())
            self.suivi.dire("l'éditeur est fermé.")

        travail = Travail.de_la_tache(taches.commande_a_fenetre, "editer", *fichier)
        self.suivi.accompagner(travail, "l'éditeur s'ouvre dans une autre fenêtre.", conclure)

    def jouer(self) -> None:
        """Lancé dans le dossier du labyrinthe, le jeu écrit un load() qui tient sur l'écran."""
        fichier = self.labyrinthes.choisi()

        def conclure(travail: Travail) -> None:
            self.suivi.dire(
                f"la partie est finie. Son programme se range à côté de {fichier.name}."
            )
            self.suivi.proposer({"Copier le programme": partial(self.copier, travail.sortie())})

        travail = Travail.de_la_tache(
            taches.commande_a_fenetre, "jouer", "--", fichier.name, dossier=fichier.parent
        )
        self.suivi.accompagner(travail, "le jeu s'ouvre dans une autre fenêtre.", conclure)

    def copier(self, programme: str) -> None:
        self.clipboard_clear()
        self.clipboard_append(programme + "\n")
        self.suivi.dire("le programme est copié : collez-le dans votre éditeur.")
