"""Le bas d'une page : l'avancement de son travail, puis son résultat ou son erreur."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from tkinter import ttk
from typing import Any, Callable

from labyrinthe_outils.commun.messages import phrase
from labyrinthe_outils.commun.porte import Charte
from labyrinthe_outils.commun.suggestions import en_mots, en_options
from labyrinthe_outils.professeur import taches
from labyrinthe_outils.professeur.champs import Texte, bouton_d_action
from labyrinthe_outils.professeur.travail import Travail
from labyrinthe_outils.rendu.habillage import px

Conclusion = Callable[[Travail], None]  # ce qui suit un succès

HAUTEUR = 84
LIGNES_MAX = 4  # au-delà, le message défile


def sans_suite(travail: Travail) -> None:
    """La conclusion d'un travail dont il n'y a rien à dire."""


class Suivi(ttk.Frame):
    """Suit un seul long travail à la fois, et autant de fenêtres ouvertes qu'on veut."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent, padding=(px(parent, 20), 0), height=px(parent, HAUTEUR))
        self.en_cours: Travail | None = None
        self.annonce = ""
        self.montre_un_refus = False
        self.a_des_remarques = False  # le dernier travail réussi
        self.conclusions: dict[Travail, Conclusion] = {}
        self.columnconfigure(0, weight=1)
        self.rowconfigure(0, weight=1)
        self.grid_propagate(False)
        self.message = Texte(self)
        for evenement in ("<Configure>", "<Expose>"):
            self.message.zone.bind(evenement, lambda _: self.message.ajuster(LIGNES_MAX))
        self.message.grid(row=0, column=0, sticky="ew")
        self.jauge = ttk.Progressbar(self, length=px(self, 300))
        self.boutons = ttk.Frame(self)
        self.boutons.grid(row=0, column=2)

    def dire(self, texte: str, couleur: str = Charte.GRIS) -> None:
        self.montre_un_refus = False
        self.message.ecrire(phrase(texte.strip()), couleur)
        self.message.ajuster(LIGNES_MAX)

    def refuser(self, message: str) -> None:
        """L'action n'a pas même commencé : ce message partira dès que le choix changera."""
        self.dire(message, Charte.ROUGE)
        self.montre_un_refus = True
        if not self.en_cours:
            self.proposer({})

    def proposer(self, actions: Mapping[str, Callable[[], object]]) -> None:
        if self.programmes():
            actions = {**actions, "Arrêter": self.arreter_les_programmes}
        for bouton in self.boutons.winfo_children():
            bouton.destroy()
        self.boutons.configure(width=1)  # sinon, un cadre vidé garde sa largeur
        for libelle, action in actions.items():
            bouton = bouton_d_action(self.boutons, libelle, action)
            bouton.pack(side="left", padx=(px(self, 8), 0))

    def commencer(self, travail: Travail, annonce: str, conclure: Conclusion) -> None:
        """Un long travail, avec sa jauge et de quoi l'annuler."""
        self.en_cours = travail
        self.annonce = annonce
        self.conclusions[travail] = conclure
        self.dire(f"{annonce}…")
        self.proposer({"Annuler": self.annuler})
        self.jauge.configure(mode="indeterminate", maximum=40, value=0)
        self.jauge.grid(row=0, column=1, padx=px(self, 12))

    def accompagner(
        self, travail: Travail, annonce: str, conclure: Conclusion = sans_suite
    ) -> None:
        """Une autre fenêtre, qui vit sa vie : on n'en attend que la fin."""
        self.conclusions[travail] = conclure
        self.dire(annonce)
        self.proposer({})

    def annuler(self) -> None:
        if self.en_cours:
            self.en_cours.annuler()
            self.dire("annulation…")
            self.proposer({})

    def programmes(self) -> list[Travail]:
        """Ceux qui tournent encore : ils n'ont pas forcément une fenêtre que l'on puisse fermer."""
        return [travail for travail in self.conclusions if travail.est_un_programme]

    def arreter_les_programmes(self) -> None:
        for programme in self.programmes():
            programme.tuer()

    def livrer(self, message: str, resultats: Mapping[str, Path]) -> None:
        """Annonce un succès, avec un bouton pour ouvrir chaque résultat."""
        self.dire(message, Charte.BRIQUE if self.a_des_remarques else Charte.VERT)
        self.proposer({nom: partial(self.ouvrir, chemin) for nom, chemin in resultats.items()})

    def ouvrir(self, chemin: Path) -> None:
        self.conclusions[Travail.de_la_tache(taches.ouvrir, chemin)] = sans_suite

    def relever(self) -> None:
        """La fenêtre l'appelle à intervalles réguliers."""
        if self.en_cours and not self.en_cours.est_annule:
            self.montrer_l_avancement(self.en_cours)
        for travail in list(self.conclusions):
            if travail.fin.is_set():
                self.terminer(travail)

    def montrer_l_avancement(self, travail: Travail) -> None:
        if travail.avancement is None:
            self.jauge.step()
        else:
            faits, total = travail.avancement
            self.jauge.configure(mode="determinate", maximum=max(1, total), value=faits)
            self.dire(f"{self.annonce} : {faits} sur {total}…")

    def terminer(self, travail: Travail) -> None:
        conclure = self.conclusions.pop(travail)
        est_long = travail is self.en_cours
        if est_long:
            self.en_cours = None
            self.jauge.grid_remove()
        if est_long or travail.est_un_programme:
            self.proposer({})
        if travail.a_reussi:
            self.a_des_remarques = bool(travail.remarques())
            conclure(travail)
        elif travail.est_annule and travail.est_un_programme:
            self.dire("le programme est arrêté.")
        elif travail.est_annule:
            self.dire("le travail est annulé.")
        else:
            self.montrer_l_echec(travail, partial(self.reessayer, travail, conclure, est_long))

    def montrer_l_echec(self, echec: Travail, reessayer: Callable[[dict[str, Any]], None]) -> None:
        """Chaque lecture que suggère l'erreur a sa ligne, et son bouton."""
        lectures = echec.lectures_suggerees()
        if not lectures:
            self.dire(echec.erreur(), Charte.ROUGE)
            return
        lignes = echec.erreur().splitlines()[:1]  # les lectures tiennent lieu de remède
        boutons = {}
        for numero, mots_cles in enumerate(lectures, 1):
            nom = f"Lecture {numero}" if len(lectures) > 1 else "Essayer ainsi"
            lignes.append(f"{nom} – {en_mots(mots_cles)}")
            boutons[nom] = partial(reessayer, mots_cles)
        self.dire("\n".join(lignes), Charte.ROUGE)
        self.proposer(boutons)

    def reessayer(
        self, echec: Travail, conclure: Conclusion, est_long: bool, mots_cles: dict[str, Any]
    ) -> None:
        assert echec.avec_options
        options = [f"{nom}={valeur}" for nom, valeur in en_options(mots_cles).items()]
        travail = echec.avec_options(*options)
        if est_long:
            self.commencer(travail, self.annonce, conclure)
        else:
            self.accompagner(travail, "nouvel essai, dans une autre fenêtre.", conclure)
