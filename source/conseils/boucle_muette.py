"""Une boucle qui tourne sans appeler de commande

Dans « while True: pass », ce module ne reprend jamais la main, et la fenêtre se fige. Un second
fil d'exécution regarde donc où en est le programme. Il ne fait que parler, sans rien arrêter.
"""

from __future__ import annotations

import _thread
import ast
import gc
import sys
from contextlib import suppress
from time import process_time, sleep
from typing import TYPE_CHECKING

from source.base.cadres import pile_d_appels
from source.base.lieux import Lieu
from source.base.messages import avertir
from source.conseils.syntaxe import analyser_le_programme, ligne_de
from source.parcours.parcours import Parcours

if TYPE_CHECKING:
    from types import CodeType

ENTRE_DEUX_COUPS_D_OEIL = 0.1  # en secondes
CALCUL_SUSPECT = 3  # en secondes de processeur : input() et sleep() n'en prennent pas


class Guetteur:
    """Suit un programme jusqu'à sa fin, ou jusqu'à ce qu'il l'ait vu s'enfermer dans un while.

    Il ne garde aucun cadre : ses variables resteraient en vie, et un fichier que l'élève a oublié
    de fermer ne serait jamais écrit.
    """

    def __init__(self, programme: CodeType) -> None:
        self.programme: CodeType | None = programme
        self.fichier = programme.co_filename
        self.fil = _thread.get_ident()
        self.suivre(None)
        with suppress(RuntimeError):  # dans un navigateur, Python n'a qu'un fil
            _thread.start_new_thread(self.guetter, ())

    def suivre(self, parcours: Parcours | None) -> None:
        """Repart de zéro : le programme vient d'agir."""
        self.parcours = parcours
        self.appels = parcours.appels if parcours else 0
        self.debut = process_time()
        self.lignes_vues: list[set[int]] = []  # pour chaque appel resté en cours

    def guetter(self) -> None:
        while self.programme:
            sleep(ENTRE_DEUX_COUPS_D_OEIL)
            ramassait = gc.isenabled()
            gc.disable()  # il libérerait depuis ce fil-ci des objets de Tk, qui ne le supporte pas
            with suppress(Exception):  # ce fil ne doit jamais déranger le programme
                self.jeter_un_oeil()
            if ramassait:
                gc.enable()

    def jeter_un_oeil(self) -> None:
        cadres = list(pile_d_appels(sys._current_frames().get(self.fil)))
        if not any(cadre.f_code is self.programme for cadre in cadres):
            self.programme = None
            return
        a_la_main = cadres[0].f_code.co_filename == self.fichier
        if not a_la_main or any(cadre.f_trace for cadre in cadres):  # la fenêtre, un débogueur…
            return
        if self.parcours and self.parcours.appels != self.appels:
            self.suivre(self.parcours)
        lignes = [{c.f_lineno} for c in reversed(cadres) if c.f_code.co_filename == self.fichier]
        self.lignes_vues = [a | b for a, b in zip(self.lignes_vues or lignes, lignes)]
        if process_time() - self.debut >= CALCUL_SUSPECT:
            self.chercher_la_boucle()
            self.suivre(self.parcours)

    def chercher_la_boucle(self) -> None:
        arbre = analyser_le_programme("".join(Lieu(self.fichier, 1).programme()))
        boucles = [noeud for noeud in ast.walk(arbre) if isinstance(noeud, ast.While)]
        for vues in reversed(self.lignes_vues):
            lignes = set(filter(None, vues))  # certaines instructions n'ont pas de ligne
            for boucle in reversed(boucles):  # les plus intérieures d'abord
                if lignes and lignes <= set(map(ligne_de, ast.walk(boucle))):
                    self.prevenir(boucle.lineno)
                    return

    def prevenir(self, ligne: int) -> None:
        conseil = Lieu(self.fichier, ligne).situer(
            "cette boucle while tourne depuis plusieurs secondes sans faire agir le marcheur. Si "
            "ce n'est pas voulu, arrêtez-la avec Ctrl+C, et vérifiez que sa condition peut changer."
        )
        avertir(conseil)
        if self.parcours:  # sans passer par les vues : Tk n'obéit qu'au fil du programme
            self.parcours.journal.conseiller(conseil, len(self.parcours.journal))
        self.programme = None
