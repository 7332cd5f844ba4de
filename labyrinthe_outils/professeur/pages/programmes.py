"""La page qui projette un programme, ou qui le filme."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from tkinter import ttk

from labyrinthe_outils.commun.dependances import exiger_pillow
from labyrinthe_outils.commun.dossiers import est_livre_avec_le_projet
from labyrinthe_outils.commun.fichiers import lire_script
from labyrinthe_outils.execution.syntaxe import exiger_la_syntaxe
from labyrinthe_outils.professeur.champs import Formulaire, case_a_cocher
from labyrinthe_outils.professeur.page import Page, avec_pillow
from labyrinthe_outils.professeur.programme import Programme
from labyrinthe_outils.professeur.travail import Travail
from labyrinthe_outils.rendu.habillage import px


class Projeter(Page):
    onglet = "Projeter, filmer"
    titre = "Projeter un programme, ou le filmer"
    conseil = (
        "dans la fenêtre du programme, L va ligne par ligne, et ? liste les touches.\n"
        "Un film montre le dernier parcours, avec les variables cochées pendant la projection."
    )

    def construire(self) -> None:
        self.gauche.configure(width=px(self, 260))
        self.programmes = self.liste(self.pupitre.programmes)
        self.code = Programme(self.droite)
        self.code.pack(fill="both", expand=True, pady=(0, px(self, 6)))
        self.formats = {
            "Page web": ".html",
            avec_pillow("Animation GIF"): ".gif",
            avec_pillow("Image PNG de la fin"): ".png",
        }
        self.en_pause = case_a_cocher(self.droite, "Projeter en commençant par une pause")
        formulaire = Formulaire(self.droite)
        self.format = ttk.Combobox(formulaire, values=[*self.formats], state="readonly", width=32)
        self.format.current(0)
        formulaire.placer("Format du film", self.format)
        self.programmes.suivre_le_choix(self.montrer)
        self.programmes.arbre.bind("<Double-Button-1>", lambda _: self.projeter())
        self.bouton("Projeter", self.projeter)
        self.bouton("Filmer…", self.filmer)
        choisir = partial(self.demander_un_fichier, "Votre programme", "Programme Python", ".py")
        self.bouton_d_ajout("Ajouter mon programme…", self.programmes, choisir)

    def montrer(self, script: Path) -> None:
        self.code.montrer("")  # au cas où il serait illisible
        self.code.montrer(lire_script(script))

    def projeter(self) -> None:
        script = self.programmes.choisi()
        exiger_la_syntaxe(lire_script(script), script.name)

        def conclure(travail: Travail) -> None:
            self.suivi.dire(f"{script.name} est terminé.\n{travail.compte_rendu()}")

        annonce = f"{script.name} s'ouvre dans une autre fenêtre."
        travail = Travail.du_programme(script, self.dossier_de_travail(script), self.en_pause.get())
        self.suivi.accompagner(travail, annonce, conclure)

    def dossier_de_travail(self, script: Path) -> Path:
        """Une correction n'écrit pas ses résultats parmi les fichiers du projet."""
        return self.pupitre.brouillon() if est_livre_avec_le_projet(script) else script.parent

    def filmer(self) -> None:
        script = self.programmes.choisi()
        extension = self.formats[self.format.get()]
        if extension != ".html":
            exiger_pillow()
        sortie = self.demander_ou_enregistrer(script.stem + extension)
        if sortie:
            self.produire(sortie, "tournage", "filmer", script)
