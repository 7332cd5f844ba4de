"""La page qui écrit un petit exercice, à modifier."""

from __future__ import annotations

import re
from functools import partial
from pathlib import Path
from tkinter import ttk

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.professeur.champs import ChampDeChemin, choix, note, rubrique
from labyrinthe_outils.professeur.page import Page
from labyrinthe_outils.professeur.travail import Travail

GENRES = {
    "marche": ("Faire sortir le marcheur", "Avec ses capteurs, sans lire la carte."),
    "chemin": ("Trouver un chemin", "Lire un labyrinthe, et écrire sa solution dans un fichier."),
    "fonction": ("Écrire une fonction", "Elle doit rendre les mêmes valeurs que votre corrigé."),
}
FICHIERS = (
    "exercice.ini : le titre et le barème\n"
    "README.md : l'énoncé\n"
    "corrige.py : votre réponse\n"
    "un programme de départ et un labyrinthe"
)
NOM_DE_DOSSIER = re.compile(r'[^\\/:*?"<>|\x00-\x1f]*[^\\/:*?"<>|\x00-\x1f.]')


class Creer(Page):
    onglet = "Créer un exercice"
    titre = "Créer un exercice"
    conseil = "vous recevez un petit exercice qui fonctionne déjà : il reste à en faire le vôtre."

    def construire(self) -> None:
        rubrique(self.gauche, "Le travail de l'élève")
        self.genre = choix(self.gauche, GENRES)
        rubrique(self.gauche, "Les fichiers à modifier ensuite")
        note(self.gauche, FICHIERS)
        rubrique(self.droite, "Nom du dossier")
        self.nom = ttk.Entry(self.droite)
        self.nom.insert(0, "mon_exercice")
        self.nom.pack(fill="x")
        rubrique(self.droite, "Où le ranger")
        choisir = partial(self.demander_un_dossier, "Où ranger l'exercice")
        self.rangement = ChampDeChemin(self.droite, {"Choisir un dossier…": choisir})
        self.bouton("Créer l'exercice", self.creer)

    def dossier(self) -> Path:
        nom = self.nom.get().strip()
        if not NOM_DE_DOSSIER.fullmatch(nom):
            raise ErreurLabyrinthe(
                'donnez un nom de dossier, sans \\ / : * ? " < > | ni point à la fin.'
            )
        rangement = self.rangement.chemin()
        if rangement is None:
            raise ErreurLabyrinthe("choisissez d'abord où ranger l'exercice.")
        return rangement / nom

    def creer(self) -> None:
        dossier = self.dossier()
        if not self.peut_remplacer(dossier, "y remplacer les fichiers de l'exercice"):
            return

        def conclure(travail: Travail) -> None:
            self.pupitre.exercices.ajouter(dossier)
            message = f"{travail.sortie()}\nIl est maintenant au bas de la liste des exercices."
            self.suivi.livrer(message, {"Ouvrir le dossier": dossier})

        arguments = ["nouveau", dossier, "--genre", self.genre.get(), "--force"]
        self.travailler(Travail.de_la_commande(*arguments), "création", conclure)
