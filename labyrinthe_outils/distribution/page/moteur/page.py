"""La page, vue de Python : ses ordres, et la seule boucle d'attente."""

from __future__ import annotations

import sys
from collections.abc import Callable
from time import perf_counter

from labyrinthe_outils.commun.porte import sans_suivre_les_lignes
from labyrinthe_outils.distribution.page.moteur import travail
from labyrinthe_outils.distribution.page.moteur.console import ConsoleDeLaPage
from labyrinthe_outils.distribution.page.moteur.lecteur import Lecteur
from labyrinthe_outils.distribution.page.moteur.liaison import Liaison, Message

ENTRE_DEUX_IMAGES = 1 / 40  # en secondes : avec les retards des minuteries, il en reste plus de 30
APPELS_POUR_PEINDRE = 100  # le programme peut être au bord d'une RecursionError


class Interruption(KeyboardInterrupt):
    """On a cliqué sur « Arrêter »."""


class Page:
    def __init__(self, liaison: Liaison) -> None:
        self.liaison = liaison
        self.lecteur = Lecteur(liaison)
        self.console = ConsoleDeLaPage(liaison)
        self.tache: Message | None = None  # la page n'en donne qu'une à la fois
        self.doit_s_arreter = False
        self.saisies: list[str] = []
        self.prochaine_image = 0.0

    def lire_les_messages(self) -> None:
        for message in self.liaison.relever():
            genre = message["genre"]
            if genre == "tache":
                self.tache = message
                self.doit_s_arreter = False
            elif genre == "arreter":
                self.doit_s_arreter = True
            elif genre == "saisie":
                self.saisies.append(message["texte"])
            elif genre == "reglages":
                self.lecteur.regler(message["reglages"])
            elif genre == "lecteur":
                self.lecteur.obeir(message["ordre"], message.get("valeur"))
            elif genre == "question":
                self.liaison.envoyer(
                    "reponse", numero=message["numero"], **travail.repondre(message)
                )

    def rafraichir(self) -> None:
        """Le programme reçoit toujours au moins autant de temps qu'en a pris le dessin."""
        debut = perf_counter()
        self.lire_les_messages()
        self.lecteur.peindre()
        self.console.vider()
        fin = perf_counter()
        self.prochaine_image = max(debut + ENTRE_DEUX_IMAGES, fin + (fin - debut))

    def ceder(self, secondes: float) -> None:
        """Laisse arriver les messages, peint s'il en est l'heure, et s'arrête si on le demande."""
        limite = sys.getrecursionlimit()
        sys.setrecursionlimit(limite + APPELS_POUR_PEINDRE)
        try:
            with sans_suivre_les_lignes():
                self.liaison.patienter(secondes)
                self.lire_les_messages()
                if perf_counter() >= self.prochaine_image:
                    self.rafraichir()
        finally:
            sys.setrecursionlimit(limite)
        if self.doit_s_arreter:
            raise Interruption

    def rester_a_l_ecoute(self) -> None:
        """À appeler souvent pendant un calcul. Après « Arrêter », chaque appel lève l'arrêt."""
        if self.doit_s_arreter or perf_counter() >= self.prochaine_image:
            self.ceder(0)

    def attendre(self, reste: Callable[[], float]) -> None:
        """« reste » estime les secondes qu'il faut encore attendre."""
        self.rester_a_l_ecoute()
        while self.liaison.sait_attendre:
            secondes = reste()
            if secondes <= 0:
                return
            self.ceder(min(secondes, self.prochaine_image - perf_counter()))
