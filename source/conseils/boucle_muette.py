"""Une boucle qui tourne sans appeler de commande

Dans « while True: pass », ce module ne reprend jamais la main. Un second fil d'exécution regarde
donc où en est le programme, quelques fois par seconde. Il ne fait que parler, sans rien arrêter.
"""

from __future__ import annotations

import _thread
import ast
import gc
import os
import re
import sys
from contextlib import contextmanager, suppress
from time import monotonic, process_time, sleep
from typing import TYPE_CHECKING

from source.base.lieux import Lieu
from source.base.messages import avertir
from source.conseils.syntaxe import analyser_le_programme, ligne_de
from source.parcours.parcours import Parcours

if TYPE_CHECKING:
    from collections.abc import Iterator
    from types import CodeType, FrameType

# En secondes.
ENTRE_DEUX_COUPS_D_OEIL = 0.1
CALCUL_SUSPECT = 3
ABSENCE_PERMISE = 3  # plus longtemps hors de ses lignes, le programme attendait
PART_DE_CALCUL_MIN = 0.05  # un programme qui attend n'occupe presque pas le processeur
ATTENTES_VOULUES = r"\b(input|sleep|mainloop|join|wait\w*|breakpoint)\("
ARRET_DU_FIL = 2  # en secondes, au plus
GUETTEURS_EN_ROUTE: set[Guetteur] = set()


def pile_d_appels(cadre: FrameType | None) -> list[FrameType]:
    """Ce cadre, puis ceux qui l'ont appelé."""
    cadres = []
    while cadre:
        cadres.append(cadre)
        cadre = cadre.f_back
    return cadres


def programme_principal() -> CodeType | None:
    """Le code du fichier qu'on a lancé, s'il est en train de s'exécuter."""
    for cadre in pile_d_appels(sys._getframe()):
        if cadre.f_code.co_name == "<module>" and cadre.f_globals.get("__name__") == "__main__":
            return None if cadre.f_code.co_filename.startswith("<") else cadre.f_code
    return None


@contextmanager
def sans_ramasse_miettes() -> Iterator[None]:
    """Il libérerait depuis ce fil-ci des objets de Tk, qui ne le supporte pas."""
    etait_actif = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if etait_actif:
            gc.enable()


class Guetteur:
    """Suit un programme jusqu'à sa fin, ou jusqu'à ce qu'il l'ait vu s'enfermer dans un while.

    Il ne garde aucun cadre : ses variables resteraient en vie, et un fichier que l'élève a oublié
    de fermer ne serait jamais écrit.
    """

    def __init__(self, programme: CodeType) -> None:
        self.programme: CodeType | None = programme
        self.fichier = programme.co_filename
        self.fil = _thread.get_ident()
        self.parcours: Parcours | None = None
        self.nb_parcours = 0
        self.recommencer()
        self.numero_du_guetteur = 0  # celui que le système donne à son fil
        GUETTEURS_EN_ROUTE.add(self)
        try:
            _thread.start_new_thread(self.guetter, ())
        except RuntimeError:  # dans un navigateur, Python n'a qu'un fil
            GUETTEURS_EN_ROUTE.discard(self)

    def suivre(self, parcours: Parcours | None) -> None:
        self.parcours = parcours
        self.nb_parcours += 1

    def recommencer(self) -> None:
        self.avancement = self.avancement_actuel()
        self.debut = monotonic()
        self.debut_du_calcul = process_time()
        self.derniere_vue = self.debut
        # Les lignes où l'on a vu chaque appel resté en cours, en partant du programme principal.
        self.lignes_vues: list[set[int]] = []

    def avancement_actuel(self) -> object:
        parcours = self.parcours
        appels = len(parcours.journal) if parcours else 0
        return self.nb_parcours, appels

    def guetter(self) -> None:
        with suppress(Exception):  # ce fil ne doit jamais déranger le programme
            if hasattr(_thread, "get_native_id"):
                self.numero_du_guetteur = _thread.get_native_id()
            while self.programme:
                sleep(ENTRE_DEUX_COUPS_D_OEIL)
                with sans_ramasse_miettes():
                    self.jeter_un_oeil(pile_d_appels(sys._current_frames().get(self.fil)))
        GUETTEURS_EN_ROUTE.discard(self)

    def arreter(self) -> None:
        """Attend que son fil ait disparu, même aux yeux de Linux."""
        self.programme = None
        echeance = monotonic() + ARRET_DU_FIL
        while monotonic() < echeance:
            sleep(ENTRE_DEUX_COUPS_D_OEIL / 10)
            subsiste = os.path.exists(f"/proc/self/task/{self.numero_du_guetteur}")
            if self not in GUETTEURS_EN_ROUTE and not subsiste:
                return

    def jeter_un_oeil(self, cadres: list[FrameType]) -> None:
        if not any(cadre.f_code is self.programme for cadre in cadres):
            self.programme = None
            return
        if cadres[0].f_code.co_filename != self.fichier:
            return  # une commande ou la fenêtre a la main
        if any(cadre.f_trace for cadre in cadres):
            return  # un débogueur suit le programme
        a_attendu = monotonic() - self.derniere_vue > ABSENCE_PERMISE
        if a_attendu or self.avancement != self.avancement_actuel():
            self.recommencer()
        self.derniere_vue = monotonic()
        self.noter_les_lignes(cadres)
        calcul = process_time() - self.debut_du_calcul
        if calcul >= CALCUL_SUSPECT:
            if calcul >= PART_DE_CALCUL_MIN * (monotonic() - self.debut):
                self.chercher_la_boucle()
            self.recommencer()

    def noter_les_lignes(self, cadres: list[FrameType]) -> None:
        du_programme = [cadre for cadre in cadres if cadre.f_code.co_filename == self.fichier]
        lignes = [{cadre.f_lineno} for cadre in reversed(du_programme)]
        vues = self.lignes_vues or lignes
        self.lignes_vues = [anciennes | ligne for anciennes, ligne in zip(vues, lignes)]

    def chercher_la_boucle(self) -> None:
        programme = Lieu(self.fichier, 1).programme()
        arbre = analyser_le_programme("".join(programme))
        boucles = [noeud for noeud in ast.walk(arbre) if isinstance(noeud, ast.While)]
        for vues in reversed(self.lignes_vues):
            lignes = set(filter(None, vues))  # certaines instructions n'ont pas de ligne
            if any(re.search(ATTENTES_VOULUES, programme[ligne - 1]) for ligne in lignes):
                return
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


def arreter_les_guetteurs() -> None:
    """os.fork() veut un programme à un seul fil. Le guet reprend au prochain load()."""
    for guetteur in list(GUETTEURS_EN_ROUTE):
        guetteur.arreter()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=arreter_les_guetteurs)
