"""Ce qu'ont en commun les pages de la fenêtre du professeur.

Une action qui ne peut pas se faire lève ErreurLabyrinthe : la fenêtre l'affiche en bas de la page.
"""

from __future__ import annotations

import os
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from tkinter import filedialog, messagebox, ttk
from typing import TYPE_CHECKING

from labyrinthe_outils.commun.dependances import exiger_pillow
from labyrinthe_outils.commun.images import EXTENSIONS_D_IMAGES, est_une_image
from labyrinthe_outils.commun.porte import affichable
from labyrinthe_outils.exercice.cours import trouver
from labyrinthe_outils.professeur import taches
from labyrinthe_outils.professeur.apercu import defaut_de
from labyrinthe_outils.professeur.champs import bouton_d_action
from labyrinthe_outils.professeur.listes import Catalogue, Liste, ListeACocher
from labyrinthe_outils.professeur.memoire import dernier_chemin, retenir
from labyrinthe_outils.professeur.suivi import Conclusion, Suivi
from labyrinthe_outils.professeur.travail import Travail
from labyrinthe_outils.rendu.habillage import px

if TYPE_CHECKING:
    from labyrinthe_outils.professeur.fenetre import Pupitre

LARGEUR_DE_LA_LISTE = 310


def avec_pillow(libelle: str) -> str:
    """Le libellé d'un choix qui a besoin de Pillow."""
    return libelle if find_spec("PIL") else f"{libelle} (il manque Pillow)"


def dernier_dossier() -> Path:
    maison = Path(os.path.expanduser("~"))
    dossiers = dernier_chemin("dossier"), maison / "Documents"
    return next((dossier for dossier in dossiers if dossier and os.path.isdir(dossier)), maison)


class Page(ttk.Frame):
    """Un titre, deux colonnes, une rangée de boutons ; et dessous, le suivi de son travail."""

    onglet = ""
    titre = ""
    conseil = ""  # affiché en bas, tant qu'il n'y a rien d'autre à dire

    def __init__(self, pupitre: Pupitre) -> None:
        super().__init__(pupitre.racine, padding=px(pupitre.racine, 18))
        self.pupitre = pupitre
        self.suivi = Suivi(pupitre.racine)
        self.suivi.dire(self.conseil)
        self.boutons: list[ttk.Button] = []
        ttk.Label(self, text=self.titre, style="Titre.TLabel").grid(columnspan=2, sticky="w")
        self.gauche = ttk.Frame(self, width=px(self, LARGEUR_DE_LA_LISTE))
        self.droite = ttk.Frame(self)
        self.gauche.grid(row=1, column=0, sticky="nsew", pady=px(self, 12), padx=(0, px(self, 20)))
        self.droite.grid(row=1, column=1, sticky="nsew", pady=px(self, 12))
        self.gauche.pack_propagate(False)
        self.droite.pack_propagate(False)
        self.rangee = ttk.Frame(self)
        self.rangee.grid(row=2, columnspan=2, sticky="ew")
        self.rowconfigure(1, weight=1)
        self.columnconfigure(1, weight=1)
        self.construire()

    def construire(self) -> None:
        """Remplit les deux colonnes, et pose les boutons."""
        raise NotImplementedError

    def liste(self, catalogue: Catalogue) -> Liste:
        liste = Liste(self.gauche, catalogue)
        liste.pack(fill="both", expand=True)
        liste.remplir()
        return liste

    def liste_a_cocher(self, catalogue: Catalogue) -> ListeACocher:
        liste = ListeACocher(self.gauche, catalogue, self.pupitre.habillage.cases)
        liste.pack(fill="both", expand=True)
        liste.remplir()
        return liste

    def bouton(self, libelle: str, action: Callable[[], object]) -> None:
        """Les boutons se rangent de droite à gauche ; le premier est l'action principale."""
        style = "TButton" if self.boutons else "Fort.TButton"
        bouton = bouton_d_action(self.rangee, libelle, action, style)
        bouton.pack(side="right", padx=(px(self, 8), 0))
        bouton.lower()  # la touche de tabulation les parcourt ainsi de gauche à droite
        self.boutons.append(bouton)

    def bouton_a_gauche(self, libelle: str, action: Callable[[], object]) -> None:
        bouton = bouton_d_action(self.rangee, libelle, action)
        bouton.pack(side="left", padx=(0, px(self, 8)))
        bouton.lower()
        self.boutons.append(bouton)

    def bouton_d_ajout(
        self, libelle: str, liste: Liste, choisir: Callable[[], Path | None]
    ) -> None:
        def ajouter() -> None:
            chemin = choisir()
            if chemin:
                self.ajouter(liste, chemin)

        self.bouton_a_gauche(libelle, ajouter)

    def ajouter(self, liste: Liste, chemin: Path, remarque: str = "") -> None:
        liste.catalogue.ajouter(chemin)
        liste.choisir(chemin)
        self.suivi.dire(f"« {liste.catalogue.noms[chemin]} » est dans la liste.\n{remarque}")
        self.suivi.proposer({})

    def bouton_de_mon_exercice(self, liste: Liste) -> None:
        def choisir() -> Path | None:
            dossier = self.demander_un_dossier("Le dossier de votre exercice")
            return trouver(str(dossier)).dossier if dossier else None

        self.bouton_d_ajout("Ajouter mon exercice…", liste, choisir)

    def bouton_de_mon_labyrinthe(self, liste: Liste) -> None:
        def ajouter() -> None:
            titre = "Votre labyrinthe, en texte ou en image"
            fichier = self.demander_un_fichier(titre, "Labyrinthe", ".txt", *EXTENSIONS_D_IMAGES)
            if fichier and est_une_image(fichier):
                self.importer(fichier, liste)
            elif fichier:
                self.ajouter(liste, fichier, defaut_de(fichier))

        self.bouton_a_gauche("Ajouter mon labyrinthe…", ajouter)

    def importer(self, image: Path, liste: Liste) -> None:
        """C'est le texte tiré de l'image qui entrera dans la liste."""
        exiger_pillow()
        titre = "Enregistrer le texte tiré de l'image"
        texte = self.demander_ou_enregistrer(f"{image.stem}.txt", titre)
        if texte is None:
            return

        def conclure(travail: Travail) -> None:
            remarque = f"Ce texte est tiré de {image.name} : comparez-les.\n{travail.remarques()}"
            self.ajouter(liste, texte, remarque)

        travail = Travail.de_la_tache(taches.transcrire, image, texte)
        self.travailler(travail, "lecture de l'image", conclure)

    def relever(self) -> None:
        self.suivi.relever()
        etat = "disabled" if self.suivi.en_cours else "!disabled"
        for bouton in self.boutons:
            if not bouton.instate([etat]):
                bouton.state([etat])

    def oublier_le_refus(self) -> None:
        if self.suivi.montre_un_refus:
            self.suivi.dire(self.conseil)

    def travailler(self, travail: Travail, annonce: str, conclure: Conclusion) -> None:
        self.suivi.commencer(travail, annonce, conclure)
        self.relever()

    def produire(self, sortie: Path, annonce: str, *arguments: object) -> None:
        """Lance la commande qui écrit ce fichier, puis propose de l'ouvrir."""

        def conclure(travail: Travail) -> None:
            resultats = {"Ouvrir": sortie, "Ouvrir le dossier": sortie.parent}
            self.suivi.livrer(f"c'est prêt : {sortie}\n{travail.remarques()}", resultats)

        travail = Travail.de_la_commande(*arguments, "-o", sortie, "--force")
        self.travailler(travail, annonce, conclure)

    def demander(
        self, dialogue: Callable[..., object], titre: str, **options: object
    ) -> Path | None:
        """Chaque boîte s'ouvre là où l'on a quitté la précédente."""
        reponse = dialogue(parent=self, title=titre, initialdir=dernier_dossier(), **options)
        if not reponse:  # une boîte annulée rend un texte vide, ou un tuple vide
            return None
        chemin = Path(os.path.abspath(str(reponse)))
        retenir("dossier", chemin.parent)
        return chemin

    def demander_un_dossier(self, titre: str) -> Path | None:
        return self.demander(filedialog.askdirectory, titre)

    def demander_un_fichier(self, titre: str, genre: str, *extensions: str) -> Path | None:
        majuscules = [extension.upper() for extension in extensions]  # Linux les distingue
        formats = [(genre, " ".join([*extensions, *majuscules])), ("Tous les fichiers", "*")]
        return self.demander(filedialog.askopenfilename, titre, filetypes=formats)

    def demander_un_nom(self, nom: str, titre: str) -> Path | None:
        """Le fichier choisi a l'extension du nom proposé."""
        extension = Path(nom).suffix
        sortie = self.demander(
            filedialog.asksaveasfilename,
            titre,
            initialfile=nom,
            filetypes=[(f"Fichier {extension[1:].upper()}", extension)],
            confirmoverwrite=False,
        )
        if sortie and sortie.suffix.lower() != extension:
            sortie = sortie.with_name(sortie.name + extension)
        return sortie

    def demander_ou_enregistrer(self, nom: str, titre: str = "Enregistrer sous") -> Path | None:
        """Un fichier que l'on a le droit de remplacer."""
        sortie = self.demander_un_nom(nom, titre)
        return sortie if sortie and self.peut_remplacer(sortie) else None

    def peut_remplacer(self, chemin: Path, quoi: str = "le remplacer") -> bool:
        if not os.path.lexists(chemin):
            return True
        question = affichable(f"{chemin} existe déjà.\n\nVoulez-vous {quoi} ?")
        return messagebox.askyesno("Remplacer ?", question, parent=self, default="no")
