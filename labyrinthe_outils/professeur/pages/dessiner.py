"""La page qui ouvre un labyrinthe dans l'éditeur, ou dans le jeu au clavier."""

from __future__ import annotations

import os
from functools import partial
from pathlib import Path

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.commun.dossiers import est_livre_avec_le_projet
from labyrinthe_outils.commun.fichiers import ecrire
from labyrinthe_outils.professeur.apercu import Apercu
from labyrinthe_outils.professeur.page import Page
from labyrinthe_outils.professeur.travail import Travail
from labyrinthe_outils.rendu.habillage import px


class Dessiner(Page):
    onglet = "Dessiner, jouer"
    titre = "Dessiner un labyrinthe, ou y jouer"
    conseil = (
        "dans le jeu, un élève dirige le marcheur au clavier, et le programme s'écrit à mesure."
    )

    def construire(self) -> None:
        self.gauche.configure(width=px(self, 230))
        self.labyrinthes = self.liste(self.pupitre.labyrinthes)
        self.attendus: set[Path] = set()  # les dessins qui ne sont pas encore enregistrés
        self.apercu = Apercu(self.droite)
        self.labyrinthes.suivre_le_choix(self.apercu.montrer)
        self.bouton("Nouveau dessin…", self.commencer)
        self.bouton("Modifier", self.modifier)
        self.bouton("Jouer au clavier", self.jouer)
        self.bouton_de_mon_labyrinthe(self.labyrinthes)

    def demander_un_nom_libre(self, nom: str, titre: str) -> Path | None:
        fichier = self.demander_un_nom(nom, titre)
        if fichier and os.path.lexists(fichier):
            raise ErreurLabyrinthe(f"{fichier} existe déjà.\nChoisissez un autre nom.")
        return fichier

    def commencer(self) -> None:
        fichier = self.demander_un_nom_libre("mon_dessin.txt", "Le nom de votre dessin")
        if fichier:
            self.attendus.add(fichier)
            self.editer(fichier)

    def modifier(self) -> None:
        """Les programmes du cours comptent sur ses labyrinthes : on n'en modifie que des copies."""
        fichier = self.labyrinthes.choisi()
        if not est_livre_avec_le_projet(fichier):
            self.editer(fichier)
            return
        titre = "Cet exemple reste intact : le nom de votre copie"
        copie = self.demander_un_nom_libre(f"{fichier.stem}_copie.txt", titre)
        if copie:
            ecrire(copie, fichier.read_bytes())
            self.ajouter(self.labyrinthes, copie)
            self.editer(copie)

    def relever(self) -> None:
        """Un dessin entre dans les listes dès son premier enregistrement."""
        for fichier in list(filter(os.path.exists, self.attendus)):
            self.attendus.remove(fichier)
            self.labyrinthes.catalogue.ajouter(fichier)
            self.labyrinthes.choisir(fichier)
        super().relever()

    def editer(self, fichier: Path) -> None:
        def conclure(travail: Travail) -> None:
            self.apercu.montrer(self.labyrinthes.choisi())
            self.suivi.dire(
                "l'éditeur est fermé.\n"
                "Pour un dessin enregistré sous un autre nom : « Ajouter mon labyrinthe… »."
            )

        travail = Travail.de_la_commande("editer", fichier)
        self.suivi.accompagner(travail, "l'éditeur s'ouvre dans une autre fenêtre.", conclure)

    def jouer(self) -> None:
        """Lancé dans le dossier du labyrinthe, le jeu écrit un load() qui tient sur l'écran."""
        fichier = self.labyrinthes.choisi()

        def conclure(travail: Travail) -> None:
            self.suivi.dire(
                f"la partie est finie. Son programme se range à côté de {fichier.name}."
            )
            self.suivi.proposer({"Copier le programme": partial(self.copier, travail.sortie())})

        travail = Travail.de_la_commande("jouer", "--", fichier.name, dossier=fichier.parent)
        self.suivi.accompagner(travail, "le jeu s'ouvre dans une autre fenêtre.", conclure)

    def copier(self, programme: str) -> None:
        self.clipboard_clear()
        self.clipboard_append(programme + "\n")
        self.suivi.dire("le programme est copié : collez-le dans votre éditeur.")
