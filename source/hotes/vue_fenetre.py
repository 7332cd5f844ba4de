"""La fenêtre comme vue d'un parcours"""

from __future__ import annotations

import os
from time import perf_counter
from typing import TYPE_CHECKING

from source.base.cadres import appel_en_cours
from source.base.erreurs import ErreurLabyrinthe
from source.base.lieux import Lieu
from source.fenetre.fenetre import Vie
from source.fenetre.fenetre_d_exercice import FenetreDExercice
from source.fenetre.placement import Placement
from source.hotes.hotes import hote_actuel
from source.hotes.veille import Fermeture, veille_actuelle
from source.parcours.evenements import Evenement
from source.parcours.parcours import TOUT_DE_SUITE, Parcours, Vue
from source.variables.lignes import sans_suivre_les_lignes

if TYPE_CHECKING:
    from types import CodeType

ARRETS_IGNORES = 1000  # au-delà, c'est qu'un « except: » avale chaque arrêt


def programme_en_cours() -> CodeType | None:
    """Le script, ou la ligne tapée dans la console, qui s'exécute en ce moment."""
    cadre = appel_en_cours("<module>")
    return cadre.f_code if cadre else None


class VueFenetre(FenetreDExercice, Vue):
    """Lie la vie de la fenêtre à celle du programme, quel que soit l'hôte."""

    def __init__(self) -> None:
        super().__init__()
        self.hote = hote_actuel()
        avec_un_editeur = self.hote.nom not in ("terminal", "console")
        self.placement = Placement(self.racine, self.preferences, avec_un_editeur)
        self.tableau.taille = self.placement.place.largeur, self.placement.place.hauteur

    def regarder(self, parcours: Parcours, vitesse: float, en_pause: bool = False) -> None:
        self.parcours = parcours
        parcours.vues.append(self)
        with sans_suivre_les_lignes():
            self.charger(parcours.journal, vitesse)
        self.transport.en_pause |= en_pause

    def montrer(self, evenement: Evenement) -> None:
        if self.vie is Vie.EN_COURS and self.transport.est_instantane(evenement):
            if perf_counter() < self.prochaine_image:
                return  # la prochaine image le montrera
        if evenement.commande == "erreur" and self.vie is not Vie.EN_COURS:
            self.transport.aller(len(self.parcours.journal))  # le programme est déjà arrêté
            return
        self.faire_attendre()

    def montrer_la_ligne(self) -> None:
        if self.vie is Vie.EN_COURS and self.transport.attend_les_lignes:
            self.faire_attendre()

    def faire_attendre(self) -> None:
        if self.ouverte:
            with sans_suivre_les_lignes():
                self.rattraper()
        if not self.ouverte:
            self.arreter_le_programme()

    def prochain_regard(self) -> float:
        if self.vie is Vie.EN_COURS and self.transport.va_a_toute_vitesse:
            return self.prochaine_image
        return TOUT_DE_SUITE

    def patienter(self) -> None:
        if self.vie is Vie.EN_COURS and perf_counter() >= self.prochaine_image:
            self.rafraichir()
        if self.vie is Vie.INTERROMPUE and self.programme_arrete is programme_en_cours():
            self.arreter_le_programme()

    def conseiller(self, texte: str) -> None:
        if self.ouverte:
            self.rafraichir()

    def regler_vitesse(self, vitesse: float) -> None:
        self.transport.battre(perf_counter())  # ce qui précède garde l'ancienne vitesse
        self.transport.regler_vitesse(vitesse)

    def finir(self, lieu: Lieu) -> None:
        if self.ouverte:
            self.rafraichir()
        tapee_dans_un_editeur = lieu.dans_la_console and self.hote.nom != "terminal"
        if self.hote.fin_attend and not tapee_dans_un_editeur:
            with sans_suivre_les_lignes():
                self.retenir()

    def fermer(self) -> None:
        self.programme_arrete = programme_en_cours()
        self.arrets_demandes = 0
        self.placement.conclure()
        super().fermer()

    def arreter_le_programme(self) -> None:
        """La fenêtre est fermée : le programme s'arrête, une commande tapée ensuite échoue."""
        if self.programme_arrete is not programme_en_cours():
            self.vie = Vie.FERMEE
        if self.vie is Vie.FERMEE:
            raise ErreurLabyrinthe("la fenêtre a été fermée.\nAppelez de nouveau load().")
        if self.vie is Vie.INTERROMPUE:
            self.arrets_demandes += 1
            if self.arrets_demandes > ARRETS_IGNORES and self.hote.arret is Fermeture:
                os._exit(0)
            raise self.hote.arret

    def veiller(self) -> None:
        super().veiller()
        if self.vie is Vie.AU_REPOS:  # un sys.excepthook de l'élève a pu remplacer le nôtre
            veille_actuelle().guetter()
