"""Les relevés : les variables à chaque appel

Un relevé coûte d'autant plus que les variables sont grandes. Pour qu'un long programme ne
ralentisse pas de plus en plus, l'observateur a un budget de travail. Une fois à découvert, il
saute des appels, et chaque appel ou chaque seconde d'attente lui rend un peu de crédit.
"""

from __future__ import annotations

import re
import sys
from bisect import bisect
from itertools import dropwhile
from time import perf_counter
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType
from typing import TYPE_CHECKING, Any, NamedTuple

from source.base.cadres import (
    FICHIER_DU_MODULE,
    est_de_l_eleve,
    est_installe,
    etapes_de,
    pile_d_appels,
)
from source.base.lieux import Lieu
from source.parcours.evenements import Evenement
from source.parcours.journal import Journal
from source.parcours.parcours import TOUT_DE_SUITE, Vue
from source.variables.photographe import ATOMES, Photographe, est_immuable
from source.variables.valeurs import Boite, decrire

if TYPE_CHECKING:
    from types import CodeType, FrameType

CREDIT_DE_DEPART = 25_000_000
CREDIT_PAR_APPEL = 10
CREDIT_PAR_SECONDE = 300_000
TRAVAIL_PAR_RELEVE = 4000
TRAVAIL_PAR_CADRE = 10
PAUSE_A_DECOUVERT = 0.001  # en secondes, avant de refaire ses comptes

APPELS_NOMMES = 5  # les derniers de la pile ; les autres sont seulement comptés
SANS_INTERET = (ModuleType, FunctionType, BuiltinFunctionType, MethodType, type)
MODULES_SANS_INTERET = (__name__, "__future__", "typing")
PROGRAMME = "<module>"  # le nom que Python donne à la portée du programme
DRAPEAU_DES_FONCTIONS = 1  # CO_OPTIMIZED
COMPREHENSIONS = ("<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>")


class Portee(NamedTuple):
    """Les variables d'une fonction en cours, ou celles du programme."""

    nom: str
    variables: dict[str, Any]


class AppelEnCours(NamedTuple):
    fonction: str
    arguments: list[Any]  # un argument simple est gardé ; d'un autre, il ne reste que le nom

    def __str__(self) -> str:
        """Par exemple « explorer((3, 4), vues) »."""
        return f"{self.fonction}({', '.join(map(decrire, self.arguments))})"


class Releve(NamedTuple):
    rang: int  # le nombre d'événements au journal
    profondeur: int  # le nombre de fonctions en cours
    appels: list[AppelEnCours]  # les plus récentes de ces fonctions
    portees: list[Portee]  # de la fonction qui s'exécute jusqu'au programme

    def variables(self) -> dict[str, Any]:
        """Quand deux portées ont le même nom de variable, la plus proche l'emporte."""
        return {n: v for portee in reversed(self.portees) for n, v in portee.variables.items()}


def dernier_releve(journal: Journal, rang: int) -> Releve | None:
    """Celui de ce rang ou, s'il n'a pas été gardé, le précédent."""
    suivant = bisect(journal.releves, (rang + 1,))
    return journal.releves[suivant - 1] if suivant else None


class Observateur(Vue):
    """Ajoute au journal un relevé des variables, à chaque appel si son budget le permet."""

    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        self.photographe = Photographe(est_une_classe_de_l_eleve)
        self.mots: dict[str, set[str]] = {}  # ceux de chaque programme
        self.classes_ignorees: dict[int, type] = {}  # par leur id()
        self.credit = CREDIT_DE_DEPART
        self.debut = perf_counter()
        fichier = journal.origine.fichier  # une régie a pu s'intercaler entre lui et nous
        self.relever(list(dropwhile(lambda c: c.f_code.co_filename != fichier, cadres_en_cours())))

    def montrer(self, evenement: Evenement) -> None:
        commande = evenement.commande
        if commande == "erreur":
            self.relever(cadres_de_l_erreur())
        elif commande == "fin" or self.a_du_credit():
            self.relever(cadres_en_cours())

    def a_du_credit(self) -> bool:
        secondes = perf_counter() - self.debut
        gagne = CREDIT_PAR_APPEL * len(self.journal) + CREDIT_PAR_SECONDE * secondes
        return self.credit + gagne > 0

    def prochain_regard(self) -> float:
        return TOUT_DE_SUITE if self.a_du_credit() else perf_counter() + PAUSE_A_DECOUVERT

    def relever(self, cadres: list[FrameType]) -> None:
        if not cadres:
            return
        self.photographe.nouvelle_photo()
        fonctions = [cadre for cadre in cadres if cadre.f_code.co_name != PROGRAMME]
        portees: dict[str, Portee] = {}
        appels: list[AppelEnCours] = []
        for rang, cadre in enumerate(fonctions):
            nom = cadre.f_code.co_name
            if nom in portees and rang >= APPELS_NOMMES:
                continue
            locales = locales_de(cadre)
            if nom not in portees:  # d'une fonction récursive, on ne voit que le dernier appel
                portees[nom] = Portee(nom, self.figer(locales))
            if rang < APPELS_NOMMES:
                appels.insert(0, figer_l_appel(cadre.f_code, locales))
        programme = Portee(PROGRAMME, self.figer(self.globales_de(cadres[-1])))
        self.journal.releves.append(
            Releve(len(self.journal), len(fonctions), appels, [*portees.values(), programme])
        )
        self.credit -= TRAVAIL_PAR_RELEVE + TRAVAIL_PAR_CADRE * len(cadres)
        self.credit -= self.photographe.travail

    def globales_de(self, cadre: FrameType) -> dict[str, Any]:
        """Celles que le programme nomme : pas celles de « from math import * », ni de l'éditeur."""
        fichier = cadre.f_code.co_filename
        if fichier not in self.mots:
            self.mots[fichier] = set(re.findall(r"\w+", "".join(Lieu(fichier, 1).programme())))
        mots = self.mots[fichier]
        return {
            nom: valeur
            for nom, valeur in list(cadre.f_globals.items())
            if (nom in mots or not mots) and id(type(valeur)) not in self.classes_ignorees
        }

    def figer(self, variables: dict[str, Any]) -> dict[str, Any]:
        figees = {}
        for nom, valeur in variables.items():
            classe = type(valeur)
            if id(classe) not in ATOMES and est_sans_interet(classe):
                self.classes_ignorees[id(classe)] = classe
            elif nom != "_" and not nom.startswith("__"):
                figees[nom] = self.photographe.figer(valeur)
        return figees


def est_une_classe_de_l_eleve(classe: type) -> bool:
    module = sys.modules.get(classe.__module__)
    if module is None or classe.__module__ == "__main__":
        return True
    fichier = vars(module).get("__file__")
    return bool(fichier) and not est_installe(str(fichier)) and classe.__module__ != __name__


def est_a_relever(cadre: FrameType) -> bool:
    return est_de_l_eleve(cadre) and cadre.f_code.co_name not in COMPREHENSIONS


def cadres_en_cours() -> list[FrameType]:
    """Les fonctions de l'élève qui s'exécutent, de la plus récente au programme lui-même."""
    cadres = []
    for cadre in pile_d_appels(sys._getframe(1)):
        if cadre.f_code.co_filename != FICHIER_DU_MODULE and est_a_relever(cadre):
            cadres.append(cadre)
            if cadre.f_code.co_name == PROGRAMME:
                break
    return cadres


def cadres_de_l_erreur() -> list[FrameType]:
    """Les fonctions qu'une erreur a interrompues ne sont plus que dans sa trace."""
    erreur = sys.exc_info()[1] or getattr(sys, "last_value", None)
    traverses = [etape.tb_frame for etape in etapes_de(erreur)] if erreur else []
    return list(dict.fromkeys([*filter(est_a_relever, reversed(traverses)), *cadres_en_cours()]))


def locales_de(cadre: FrameType) -> dict[str, Any]:
    """Avant Python 3.13, f_locals est une copie qui garderait les valeurs en vie : on la vide."""
    copie = cadre.f_locals
    locales = dict(copie)
    if type(copie) is dict and cadre.f_code.co_flags & DRAPEAU_DES_FONCTIONS:
        for nom in cadre.f_code.co_varnames:
            copie.pop(nom, None)
    return locales


def est_sans_interet(classe: type) -> bool:
    return issubclass(classe, SANS_INTERET) or classe.__module__ in MODULES_SANS_INTERET


def figer_l_appel(code: CodeType, locales: dict[str, Any]) -> AppelEnCours:
    arguments = []
    for nom in code.co_varnames[: code.co_argcount]:
        est_simple = nom in locales and est_immuable(locales[nom])
        arguments.append(locales[nom] if est_simple else Boite(nom))
    return AppelEnCours(code.co_name, arguments)
