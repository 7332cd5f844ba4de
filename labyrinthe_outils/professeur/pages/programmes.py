"""Les pages qui projettent et qui filment un programme."""

from __future__ import annotations

import keyword
import re
from functools import partial
from pathlib import Path

from labyrinthe_outils.commun.dependances import exiger_pillow
from labyrinthe_outils.commun.fichiers import lire_script
from labyrinthe_outils.commun.porte import Charte
from labyrinthe_outils.execution.syntaxe import exiger_la_syntaxe
from labyrinthe_outils.professeur.champs import Texte, choix, note, rubrique
from labyrinthe_outils.professeur.page import Page, avec_pillow
from labyrinthe_outils.professeur.travail import Travail
from labyrinthe_outils.rendu.habillage import police, px

CARACTERES_MONTRES = 10_000
MOTIFS = {  # la dernière couleur l'emporte
    Charte.BRIQUE: rf"\b({'|'.join(keyword.kwlist)})\b",
    Charte.VERT: r'"[^"]*"',
    Charte.GRIS: r"(^|\s)# .*",
}


class PageDeProgrammes(Page):
    def construire(self) -> None:
        self.programmes = self.liste(self.pupitre.programmes)
        self.completer()
        choisir = partial(self.demander_un_fichier, "Votre programme", "Programme Python", ".py")
        self.bouton_d_ajout("Ajouter mon programme…", self.programmes, choisir)

    def completer(self) -> None:
        raise NotImplementedError


class Projeter(PageDeProgrammes):
    onglet = "Projeter"
    titre = "Projeter un programme"
    conseil = "dans la fenêtre du programme, F11 passe en plein écran, et ? liste les touches."

    def completer(self) -> None:
        self.gauche.configure(width=px(self, 230))
        self.code = Texte(self.droite)
        self.code.zone.configure(font=police(self, 14, famille=Charte.POLICE_FIXE))
        self.code.pack(fill="both", expand=True)
        self.programmes.suivre_le_choix(self.montrer)
        self.programmes.arbre.bind("<Double-Button-1>", lambda _: self.projeter())
        self.bouton("Projeter", self.projeter)

    def montrer(self, script: Path) -> None:
        self.code.ecrire("")
        self.code.ecrire(lire_script(script)[:CARACTERES_MONTRES])
        zone = self.code.zone
        for couleur, motif in MOTIFS.items():
            zone.tag_configure(couleur, foreground=couleur)
            for numero, ligne in enumerate(zone.get("1.0", "end").split("\n"), 1):
                for mot in re.finditer(motif, ligne):
                    zone.tag_add(couleur, f"{numero}.{mot.start()}", f"{numero}.{mot.end()}")

    def projeter(self) -> None:
        script = self.programmes.choisi()
        exiger_la_syntaxe(lire_script(script), script.name)

        def conclure(travail: Travail) -> None:
            lignes = [f"{script.name} est terminé.", travail.remarques(), travail.sortie()]
            self.suivi.dire("\n".join(filter(None, lignes)))

        annonce = f"{script.name} s'ouvre dans une autre fenêtre."
        self.suivi.accompagner(Travail.du_programme(script), annonce, conclure)


class Filmer(PageDeProgrammes):
    onglet = "Filmer"
    titre = "Filmer un programme"
    conseil = "le programme tourne sans fenêtre, et son dernier parcours est enregistré."

    def completer(self) -> None:
        self.gauche.configure(width=px(self, 230))
        rubrique(self.droite, "Format")
        formats = {
            ".html": ("Page web", "Lecture, pause et retour en arrière, dans un navigateur."),
            ".gif": (avec_pillow("Animation GIF"), "Pour un diaporama ou un site."),
            ".png": (avec_pillow("Image PNG"), "La fin du parcours, pour un document."),
        }
        self.extension = choix(self.droite, formats)
        rubrique(self.droite, "Variables")
        note(
            self.droite,
            "Pour voir une file ou une pile dans le film, projetez d'abord le programme, "
            "et cochez-y cette variable.",
        )
        self.programmes.suivre_le_choix(lambda script: None)
        self.bouton("Filmer…", self.filmer)

    def filmer(self) -> None:
        script = self.programmes.choisi()
        if self.extension.get() != ".html":
            exiger_pillow()
        sortie = self.demander_ou_enregistrer(script.stem + self.extension.get())
        if sortie:
            self.produire(sortie, "tournage", "filmer", script)
