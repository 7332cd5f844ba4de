"""La fenêtre, et l'attente"""

from __future__ import annotations

from contextlib import suppress
from enum import Enum
from time import perf_counter, sleep
from typing import TYPE_CHECKING, Callable

from source.fenetre.poste import Poste
from source.fenetre.systeme import creer_racine, laisser_tkinter_a_l_eleve, mainloop_est_orpheline
from source.fenetre.touches import TOUCHES_DE_LECTURE, Touche
from source.parcours.journal import Journal

if TYPE_CHECKING:
    from collections.abc import Sequence

# En secondes. À toute vitesse, des images plus rares laissent plus de temps au programme.
ENTRE_DEUX_IMAGES = 1 / 30
PERIODE_A_TOUTE_VITESSE = 1 / 17
PERIODE_D_UN_GEANT = 1 / 5  # un labyrinthe géant est repeint en entier à chaque image
SOMMEIL = 0.008

CASES_D_UN_GEANT = 250_000


class Vie(Enum):
    """Où en est la fenêtre."""

    EN_COURS = "le programme s'exécute"
    AU_REPOS = "le programme est fini ; on peut revoir son parcours"
    RETENUE = "fin() attend qu'on la ferme"
    INTERROMPUE = "fermée pendant le programme, qui doit s'arrêter"
    CONGEDIEE = "fermée pendant fin() : le programme continue sans elle"
    FERMEE = "fermée : il faut un nouveau load()"


APRES_FERMETURE = {
    Vie.EN_COURS: Vie.INTERROMPUE,
    Vie.AU_REPOS: Vie.FERMEE,
    Vie.RETENUE: Vie.CONGEDIEE,
}


class Fenetre(Poste):
    """Fait vivre un poste de lecture, et retient le programme tant que l'image est en retard."""

    def __init__(self, touches: Sequence[Sequence[str]] = TOUCHES_DE_LECTURE) -> None:
        """Chaque touche est donnée par ses codes, son nom, son effet et son ordre."""
        super().__init__(creer_racine(), [Touche(*champs) for champs in touches])
        laisser_tkinter_a_l_eleve(self.racine)
        self.vie = Vie.EN_COURS
        self.prochaine_image = 0.0
        self.dans_update = False
        self.incident: BaseException | None = None
        self.racine.protocol("WM_DELETE_WINDOW", self.fermer)
        self.racine.report_callback_exception = self.retenir_l_incident
        self.racine.tk.createcommand("bgerror", self.repecher_l_incident)
        self.minuterie = self.racine.after(20, self.veiller)

    @property
    def ouverte(self) -> bool:
        return self.vie in APRES_FERMETURE

    def charger(self, journal: Journal, vitesse: float, deja_joue: bool = False) -> None:
        self.vie = Vie.EN_COURS
        super().charger(journal, vitesse, deja_joue)
        self.rafraichir()

    def fermer(self) -> None:
        import tkinter as tk

        self.vie = APRES_FERMETURE.get(self.vie, self.vie)
        with suppress(tk.TclError):  # la fenêtre est peut-être déjà détruite
            self.racine.after_cancel(self.minuterie)
            self.racine.destroy()

    def retenir_l_incident(self, genre: object, erreur: BaseException, trace: object) -> None:
        """Tk avalerait un Ctrl+C reçu pendant un événement : rafraichir() le relancera."""
        self.incident = erreur
        with suppress(Exception):  # c'est peut-être veiller() qui vient d'être interrompue
            self.racine.after_cancel(self.minuterie)
            self.minuterie = self.racine.after(15, self.veiller)

    def repecher_l_incident(self, *message_de_tcl: str) -> None:
        """Reçu tout au début d'un événement, un Ctrl+C échappe même à retenir_l_incident().

        tkinter le met alors de côté, et ne le rend qu'à mainloop(). Avec un tel seuil de
        fenêtres, celle-ci revient aussitôt. Une erreur de Tcl lui-même est ignorée, comme le fait
        tkinter.
        """
        try:
            self.racine.tk.mainloop(1_000_000)
        except BaseException as erreur:
            self.retenir_l_incident(type(erreur), erreur, None)

    def est_terminee(self) -> bool:
        """Vrai quand il n'y a plus rien à montrer, ni à attendre du programme."""
        return self.vie is not Vie.EN_COURS and self.transport.au_bout

    def rafraichir(self) -> None:
        """Peint, traite les événements, puis fixe l'heure de l'image suivante."""
        import tkinter as tk

        debut = perf_counter()
        self.transport.battre(debut)
        debut_du_dessin = perf_counter()  # rejouer les appels ne compte pas dans le prix de l'image
        deja_dans_update = self.dans_update  # un bouton de l'élève peut appeler une commande
        self.dans_update = True
        try:
            self.peindre()
            self.racine.update()
        except tk.TclError:
            self.fermer()
        except KeyboardInterrupt:
            self.transport.refaire_l_etat()
            raise
        finally:
            self.dans_update = deja_dans_update
        self.prevoir_l_image_suivante(debut, perf_counter() - debut_du_dessin)
        if self.incident:
            incident = self.incident
            self.incident = None
            raise incident

    def prevoir_l_image_suivante(self, debut: float, duree_du_dessin: float) -> None:
        """Le programme reçoit toujours au moins autant de temps qu'en a pris le dessin."""
        maintenant = perf_counter()
        grille = self.transport.journal.grille
        if not self.transport.va_a_toute_vitesse:
            heure = maintenant + ENTRE_DEUX_IMAGES
        elif grille.nb_lignes * grille.nb_colonnes < CASES_D_UN_GEANT:
            heure = debut + PERIODE_A_TOUTE_VITESSE
        else:
            heure = debut + PERIODE_D_UN_GEANT
        self.prochaine_image = max(heure, maintenant + duree_du_dessin)

    def veiller(self) -> None:
        """Si un autre fait tourner Tk, le programme est fini, ou attend dans mainloop()."""
        self.minuterie = self.racine.after(15, self.veiller)
        if not self.dans_update:
            self.incident = None
            self.se_reposer()
            self.peindre()
            if mainloop_est_orpheline():
                self.racine.quit()

    def se_reposer(self) -> None:
        self.vie = Vie.AU_REPOS

    def attendre(self, condition: Callable[[], bool]) -> None:
        """La seule boucle d'attente : contrairement à mainloop(), elle répond à Ctrl+C."""
        while self.ouverte and not condition():
            fin_de_l_action = self.transport.part_restante / self.transport.cadence
            sleep(fin_de_l_action if 0 < fin_de_l_action < SOMMEIL else SOMMEIL)
            self.rafraichir()

    def rattraper(self) -> None:
        """Ne rend la main au programme qu'une fois son dernier appel montré."""
        transport = self.transport
        if self.vie is Vie.AU_REPOS:  # une commande tapée après coup reprend le parcours
            self.vie = Vie.EN_COURS
            transport.reprendre(len(transport.journal) - 1)
            self.rafraichir()
        elif perf_counter() >= self.prochaine_image:
            self.rafraichir()
        else:
            transport.battre(perf_counter())
        self.attendre(lambda: transport.au_bout)

    def retenir(self) -> None:
        """Attend qu'on ferme la fenêtre."""
        if self.ouverte:
            self.vie = Vie.RETENUE
            self.attendre(lambda: False)
