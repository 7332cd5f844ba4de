"""Le poste de lecture : ce que font le clavier et la souris"""

from __future__ import annotations

from time import perf_counter
from typing import TYPE_CHECKING, Any

from source.dessin.charte import Charte
from source.fenetre.systeme import retenir_code_masque
from source.fenetre.tableau import Tableau
from source.fenetre.toile_tk import affichable
from source.fenetre.touches import TOUCHES_D_AIDE, TOUCHES_DU_MENU, Touche, ordre_de_la_touche
from source.parcours.journal import Journal
from source.parcours.transport import Transport

if TYPE_CHECKING:
    import tkinter as tk
    from collections.abc import Sequence


class Poste:
    """Un tableau, le transport qu'il montre, et les ordres qui les pilotent."""

    def __init__(self, racine: tk.Tk, touches: Sequence[Touche]) -> None:
        self.racine = racine
        toutes = (*touches, *TOUCHES_DU_MENU, *TOUCHES_D_AIDE)
        self.tableau = Tableau(racine, toutes, self.agir, self.glisser)
        racine.geometry("{}x{}".format(*self.tableau.taille))
        racine.minsize(560, 380)
        racine.configure(background=Charte.PAPIER)
        racine.bind("<Key>", self.a_la_frappe)
        racine.bind("<Configure>", self.au_redimensionnement)

    def charger(self, journal: Journal, vitesse: float, deja_joue: bool = False) -> None:
        """Montre un nouveau parcours, depuis son début ou là où il en est."""
        if deja_joue:
            self.transport = Transport(journal, vitesse, pose=0)
            self.transport.aller(len(journal))
        else:
            self.transport = Transport(journal, vitesse)
        self.titrer(journal.grille.nom)
        self.relire_le_programme()

    def titrer(self, sujet: str) -> None:
        self.racine.title(affichable(f"Labyrinthe – {sujet}") if sujet else "Labyrinthe")

    def relire_le_programme(self) -> None:
        self.tableau.panneau.programmes.clear()
        self.tableau.deja_peint.pop("code", None)

    def est_terminee(self) -> bool:
        """Vrai quand il n'y a plus rien à montrer."""
        return self.transport.au_bout

    def peindre(self) -> None:
        transport = self.transport
        transport.battre(perf_counter())
        if self.est_terminee():
            transport.demandes = 0
        en_marche = not transport.en_pause and not self.est_terminee()
        self.tableau.peindre(transport, en_marche)

    # Le clavier et la souris

    def au_redimensionnement(self, evenement: tk.Event[Any]) -> None:
        if evenement.widget is self.racine and min(evenement.width, evenement.height) > 50:
            self.tableau.taille = evenement.width, evenement.height

    def a_la_frappe(self, frappe: tk.Event[Any]) -> None:
        ordre = ordre_de_la_touche(frappe, self.tableau.touches)
        if ordre:
            self.agir(ordre)

    def agir(self, ordre: str) -> None:
        """Exécute l'ordre d'une touche, d'un bouton ou d'une ligne du menu."""
        tableau = self.tableau
        liste_ouverte = tableau.liste_ouverte
        tableau.liste_ouverte = ""
        if ordre in ("aide", "menu"):
            if ordre != liste_ouverte:
                tableau.liste_ouverte = ordre
        elif ordre == "echap":
            if not liste_ouverte:
                self.regler("plein", False)
        elif any(touche.ordre == ordre for touche in TOUCHES_DU_MENU):
            self.regler(ordre, ordre not in tableau.reglages)
        else:
            self.piloter(ordre)

    def regler(self, reglage: str, actif: bool, retenir: bool = True) -> None:
        if actif:
            self.tableau.reglages.add(reglage)
        else:
            self.tableau.reglages.discard(reglage)
        if reglage == "plein":
            self.racine.attributes("-fullscreen", actif)
        elif reglage == "code" and retenir:
            retenir_code_masque(not actif)

    def piloter(self, ordre: str) -> None:
        transport = self.transport
        if ordre == "lecture" and self.est_terminee():
            transport.reprendre(0)
        elif ordre == "lecture":
            transport.basculer()
        elif ordre == "suivant":
            transport.avancer_d_un_appel()
        elif ordre == "precedent":
            transport.reculer_d_un_appel()
        elif ordre == "debut":
            transport.aller_en_pause(0)
        elif ordre == "bout":
            transport.aller(len(transport.journal))
        elif ordre == "accelerer":
            transport.regler_vitesse(transport.vitesse + 10)
        elif ordre == "ralentir":
            transport.regler_vitesse(transport.vitesse - 10)

    def glisser(self, curseur: str, part: float) -> None:
        self.tableau.liste_ouverte = ""
        if curseur == "frise":
            self.transport.aller_en_pause(round(part * len(self.transport.journal)))
        else:
            self.transport.regler_vitesse(round(1 + 99 * part))
