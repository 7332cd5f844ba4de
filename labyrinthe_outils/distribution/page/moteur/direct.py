"""« Exécuter » : le programme tourne en direct, et attend que la page ait montré chaque appel."""

from __future__ import annotations

import builtins
import math
import sys
import time
import traceback
from pathlib import Path
from time import perf_counter

from labyrinthe_outils.commun.messages import phrase
from labyrinthe_outils.commun.porte import (
    Evenement,
    Parcours,
    Regie,
    Transport,
    Vue,
    VueConsole,
    seance,
)
from labyrinthe_outils.distribution.page.moteur.console import Flux
from labyrinthe_outils.distribution.page.moteur.lecteur import PARCOURS, Film
from labyrinthe_outils.distribution.page.moteur.liaison import Message
from labyrinthe_outils.distribution.page.moteur.page import Interruption, Page
from labyrinthe_outils.execution.conditions import Conditions
from labyrinthe_outils.execution.explications import Explication
from labyrinthe_outils.execution.inertes import modules_inertes
from labyrinthe_outils.execution.programme import Programme, oter_la_sonde
from labyrinthe_outils.execution.syntaxe import erreur_de_syntaxe
from labyrinthe_outils.verification.fautes_de_syntaxe import faute_de_syntaxe


class SaisieAttendue(Interruption):
    """Ce navigateur ne sait pas attendre : la page relancera le programme, avec sa réponse."""


class VueDeLaPage(Vue):
    def __init__(self, page: Page, transport: Transport) -> None:
        self.page = page
        self.transport = transport

    def retard(self) -> float:
        transport = self.transport
        transport.battre(perf_counter())
        if transport.au_bout:
            return 0
        return (
            transport.part_restante / transport.cadence if transport.part_restante > 0 else math.inf
        )

    def montrer(self, evenement: Evenement) -> None:
        if self.transport.est_instantane(evenement):
            self.page.rester_a_l_ecoute()
        else:
            self.page.attendre(self.retard)

    def montrer_la_ligne(self) -> None:
        if self.transport.attend_les_lignes:
            self.page.attendre(self.retard)

    def regler_vitesse(self, vitesse: float) -> None:
        self.transport.battre(perf_counter())  # ce qui précède garde l'ancienne vitesse
        self.transport.regler_vitesse(vitesse)


class RegieDeLaPage(Regie):
    def __init__(self, page: Page, programme: str, en_pause: bool) -> None:
        super().__init__()
        self.page = page
        self.programme = programme
        self.depart_en_pause = en_pause
        self.conseiller.importateur = programme

    def veut_les_variables(self) -> bool:
        return True

    def accueillir(self, parcours: Parcours, vitesse: float) -> None:
        transport = Transport(parcours.journal, vitesse)
        transport.en_pause, self.depart_en_pause = self.depart_en_pause, False
        self.veille.suivre(parcours, None)
        parcours.vues.append(VueConsole(parcours.journal, avec_le_labyrinthe=False))
        self.observer_les_variables(parcours)
        parcours.vues.append(VueDeLaPage(self.page, transport))
        film = Film(parcours.grille.nom or "Labyrinthe", transport, self.programme)
        self.page.lecteur.charger(PARCOURS, film)
        self.page.prochaine_image = 0
        self.page.rester_a_l_ecoute()
        self.conseiller.accueillir(parcours)


class Direct:
    """Une exécution. Comme pour un essai, Python est rendu intact à la fin."""

    def __init__(self, page: Page, script: Path, tache: Message) -> None:
        self.page = page
        self.fichier = str(script)
        self.source: str = tache["fichiers"][script.name]
        self.tache = tache
        page.saisies = list(tache["saisies"])

    def lancer(self) -> None:
        erreur = erreur_de_syntaxe(self.source, self.fichier)
        if erreur:
            faute = faute_de_syntaxe(self.source, erreur)
            self.signaler(faute.ligne, Explication(faute.constat, faute.conseil))
            return
        self.page.lecteur.en_direct = True
        try:
            self.executer(Programme(self.source, self.fichier))
        except SaisieAttendue:
            pass
        except Interruption as arret:
            etapes = traceback.walk_tb(arret.__traceback__)
            lignes = [ligne for cadre, ligne in etapes if cadre.f_code.co_filename == self.fichier]
            ou = f" à la ligne {lignes[-1]}" if lignes else ""
            self.page.console.ecrire(f"Programme arrêté{ou}.\n", "note")
        finally:
            self.page.lecteur.en_direct = False

    def executer(self, programme: Programme) -> None:
        with programme.executer("__main__", Conditions(graine=self.tache["graine"])) as execution:
            regie = self.brancher()
            try:
                exec(programme.code, execution.variables)
            except SystemExit as sortie:
                if isinstance(sortie.code, str):
                    print(sortie.code, file=sys.stderr)
            except Exception as erreur:
                oter_la_sonde(erreur)
                regie.veille.expliquer(erreur)
                raise
            regie.conseiller.conclure(seance.parcours)
        incident = execution.resultat.incident
        if incident:
            self.signaler(incident.ligne, incident.explication)

    def brancher(self) -> Regie:
        """Rend au programme l'écran, le clavier et le temps, dont un essai est privé."""
        sys.stdout = Flux(self.page.console, "sortie")
        sys.stderr = Flux(self.page.console, "erreur")
        vars(builtins).update(input=self.saisir)
        vars(time).update(sleep=self.dormir)
        for nom in modules_inertes():  # mieux vaut une erreur qu'une fenêtre qui ne vient pas
            del sys.modules[nom]
        regie = RegieDeLaPage(self.page, self.fichier, self.tache["enPause"])
        seance.recommencer(regie)
        seance.vitesse = self.page.lecteur.vitesse
        return regie

    def saisir(self, invite: object = "") -> str:
        page = self.page
        page.console.ecrire(str(invite), "sortie")
        if not page.saisies:
            page.console.vider()
            page.liaison.envoyer(
                "saisie", invite=str(invite), relancer=not page.liaison.sait_attendre
            )
            page.attendre(lambda: 0 if page.saisies else math.inf)
        if not page.saisies:
            page.doit_s_arreter = True
            raise SaisieAttendue
        page.console.ecrire(f"{page.saisies[0]}\n", "saisie")
        return page.saisies.pop(0)

    def dormir(self, secondes: float) -> None:
        reveil = perf_counter() + secondes
        self.page.attendre(lambda: reveil - perf_counter())

    def signaler(self, ligne: int, explication: Explication) -> None:
        self.page.liaison.envoyer(
            "erreur",
            titre=f"Erreur à la ligne {ligne}" if ligne else "Erreur",
            ligne=ligne,
            constat=phrase(explication.constat),
            conseil=explication.conseil,
        )
