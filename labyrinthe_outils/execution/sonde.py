"""La sonde : ce qu'appelle un programme à chaque tour de boucle, et à chaque appel."""

from __future__ import annotations

import math
import sys
import time
from collections.abc import Callable, Collection, Sequence
from itertools import islice
from time import monotonic
from types import CodeType, FrameType
from typing import Any, ClassVar, NoReturn

from labyrinthe_outils.commun.porte import pile_d_appels, seance
from labyrinthe_outils.execution.compte_de_pas import CompteDePas
from labyrinthe_outils.execution.conditions import PATIENCE
from labyrinthe_outils.execution.garde_fous import TropLent, TropLong
from labyrinthe_outils.execution.releve import Doublures

PASSAGES_ENTRE_DEUX_CONTROLES = 50
LENTEUR_DE_LA_SONDE = 1.5  # le délai d'un programme est allongé d'autant
LENTEUR_DU_NAVIGATEUR = 3
PART_RECENTE = 1 / 3  # une boucle « tourne encore » si elle a tourné dans cette part des passages
LONGUEUR_MAX = 100_000  # celle d'une valeur mesurée, en éléments ou en bits
EXPOSANT_MAX = 2000
CYCLE_MAX = 12  # le nombre d'appels entre une fonction récursive et elle-même


def temps_de_calcul() -> float:
    """Celui du seul programme, si possible. Un navigateur ne le mesure pas toujours."""
    if sys.platform == "emscripten":
        return monotonic() / LENTEUR_DU_NAVIGATEUR
    return getattr(time, "thread_time", time.process_time)()


def a_fini_sur_une_arrivee() -> bool:
    if seance.parcours is None or not seance.parcours.journal:
        return False
    journal = seance.parcours.journal
    return journal[-1].commande == "fin" and journal[-1].case in journal.grille.arrivees()


class Sonde:
    """Arrête le programme à sa limite, et note au relevé les constructions qu'il exécute."""

    # Une page web en profite pour écouter ses boutons : elle n'a pas d'autre fil pour le faire.
    a_chaque_controle: ClassVar[Callable[[], None] | None] = None

    def __init__(self, doublures: Doublures, interdits: Collection[str]) -> None:
        self.doublures = doublures
        self.conditions = doublures.conditions
        self.interdits = interdits
        self.passages = 0
        self.passages_d_avant = 0  # ceux d'avant le dernier armer()
        self.erreurs_pardonnees = (Exception,) if doublures.conditions.indulgent else ()
        self.compte_de_pas = CompteDePas(doublures.conditions.pas)
        self.armer(math.inf)

    def armer(self, secondes: float, constructions: Collection[str] = ()) -> None:
        """Remet les limites à neuf, et dit quelles constructions guetter à partir d'ici."""
        self.passages_d_avant += self.passages
        self.passages = 0
        self.prochain_controle = 0
        self.passages_en_route = 0  # ceux d'avant la sortie du marcheur
        self.fin_du_calcul = temps_de_calcul() + LENTEUR_DE_LA_SONDE * secondes
        self.fin_de_l_attente = monotonic() + PATIENCE * secondes
        self.dernier_tour: dict[int, int] = {}  # pour chaque while, selon sa ligne
        self.a_guetter = set(constructions) - self.doublures.releve.constructions
        self.commandes_au_dernier_tour: dict[tuple[CodeType, int], int] = {}

    def passer(self, construction: str, ligne: int) -> bool:
        self.passages += 1
        self.dernier_tour[ligne] = self.passages
        if self.passages >= self.prochain_controle:
            self.controler()
            if self.a_guetter:
                self.guetter(construction, sys._getframe(1))
        return True

    def controler(self) -> None:
        """La limite atteinte, chaque passage lève l'arrêt : un « except: » n'en avale qu'un."""
        if Sonde.a_chaque_controle:
            Sonde.a_chaque_controle()
        if self.passages > self.conditions.passages or temps_de_calcul() > self.fin_du_calcul:
            raise TropLong
        if monotonic() > self.fin_de_l_attente:
            raise TropLent
        self.compte_de_pas.controler()
        if not a_fini_sur_une_arrivee():
            self.passages_en_route = self.passages
        elif self.passages - self.passages_en_route > self.conditions.passages_apres_la_sortie:
            raise SystemExit  # cette boucle ne sert qu'à garder la fenêtre ouverte
        if not self.a_guetter:
            self.prochain_controle = self.passages + PASSAGES_ENTRE_DEUX_CONTROLES

    def mesurer(self, valeur: Any) -> Any:
        """Rend la valeur. Si elle est démesurée, tous les passages permis sont épuisés."""
        if type(valeur) is int:
            longueur = valeur.bit_length()
        else:
            longueur = len(valeur) if type(valeur) in (str, list, tuple) else 0
        if longueur > LONGUEUR_MAX:
            self.epuiser()
        return valeur

    def mesurer_l_exposant(self, exposant: Any) -> Any:
        if type(exposant) is int and exposant > EXPOSANT_MAX:
            self.epuiser()
        return exposant

    def epuiser(self) -> NoReturn:
        self.passages += int(self.conditions.passages)
        raise TropLong

    def boucle_sans_fin(self, en_cours: Sequence[int]) -> int:
        """Parmi ces while, du plus extérieur au plus intérieur, le premier qui tourne encore."""
        seuil = (1 - PART_RECENTE) * self.passages
        return next((ligne for ligne in en_cours if self.dernier_tour.get(ligne, 0) > seuil), 0)

    # Les constructions

    def guetter(self, construction: str, cadre: FrameType) -> None:
        vues = set()
        if construction in ("fonction", "classe"):
            vues = {"fonction", construction}
            appelants = islice(pile_d_appels(cadre), 1, 1 + CYCLE_MAX)
            if any(appelant.f_code is cadre.f_code for appelant in appelants):
                vues.add("recursion")
        elif construction in self.a_guetter and self.se_repete(cadre):
            vues = {construction}
        self.doublures.releve.constructions |= vues
        self.a_guetter -= vues

    def se_repete(self, cadre: FrameType) -> bool:
        """Vrai au deuxième tour d'une boucle ; s'il le faut, une commande doit les séparer."""
        boucle = cadre.f_code, cadre.f_lasti
        avant = self.commandes_au_dernier_tour.get(boucle)
        commandes = seance.parcours.appels if seance.parcours else 0
        self.commandes_au_dernier_tour[boucle] = commandes
        if self.conditions.boucles_avec_commandes and commandes == avant:
            return False
        return avant is not None

    # Les appels interdits

    def appeler(self, fonction: Any) -> Any:
        """Reçoit ce que le programme va appeler, et le lui rend, sous doublure s'il le faut."""
        if callable(fonction) and str(getattr(fonction, "__name__", "")) in self.interdits:
            return self.doublures.doubler_la_fonction(fonction)
        return fonction

    def confier(self, argument: Any) -> Any:
        """De même pour un argument, sauf un type : isinstance() n'accepterait pas sa doublure."""
        return argument if isinstance(argument, type) else self.appeler(argument)
