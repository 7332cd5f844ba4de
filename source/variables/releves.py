"""Les relevés : les variables à chaque appel

Un relevé coûte d'autant plus que les variables sont grandes. Pour qu'un long programme ne
ralentisse pas de plus en plus, l'observateur a un budget de travail. Une fois à découvert, il
saute des appels, et chaque appel ou chaque seconde d'attente lui rend un peu de crédit.
"""

from __future__ import annotations

import os
import re
import sys
from bisect import bisect
from time import perf_counter
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType
from typing import TYPE_CHECKING, Any, NamedTuple

from source.parcours.evenements import Evenement
from source.parcours.journal import Journal
from source.parcours.parcours import Vue
from source.variables.photographe import Photographe, est_immuable
from source.variables.valeurs import decrire

if TYPE_CHECKING:
    from types import FrameType

CREDIT_DE_DEPART = 25_000_000
CREDIT_PAR_APPEL = 40
CREDIT_PAR_SECONDE = 2_000_000
TRAVAIL_PAR_RELEVE = 5000
TRAVAIL_PAR_CADRE = 10

APPELS_NOMMES = 5  # les derniers de la pile ; les autres sont seulement comptés
SANS_INTERET = (ModuleType, FunctionType, BuiltinFunctionType, MethodType, type)
COMPREHENSIONS = ("<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>")


class Portee(NamedTuple):
    """Les variables d'une fonction en cours, ou celles du programme."""

    nom: str
    variables: dict[str, Any]


class Releve(NamedTuple):
    rang: int  # le nombre d'événements au journal
    profondeur: int  # le nombre de fonctions en cours
    appels: list[str]  # les plus récentes, comme « explorer((3, 4)) »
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
        self.dossier = os.path.dirname(journal.origine.fichier)
        self.photographe = Photographe(self.est_une_classe_de_l_eleve)
        self.fichiers_de_l_eleve = {journal.origine.fichier: True}
        self.mots = set(re.findall(r"\w+", "".join(journal.origine.programme())))
        self.credit = CREDIT_DE_DEPART
        self.debut = perf_counter()
        self.relever(self.cadres_en_cours())

    def montrer(self, evenement: Evenement) -> None:
        self.credit += CREDIT_PAR_APPEL
        if evenement.commande == "erreur":
            self.relever(self.cadres_de_l_erreur())
        elif self.credit > CREDIT_PAR_SECONDE * (self.debut - perf_counter()):
            self.relever(self.cadres_en_cours())
        elif evenement.commande == "fin":
            self.relever(self.cadres_en_cours())

    # Ce qui appartient à l'élève

    def est_un_fichier_de_l_eleve(self, fichier: str) -> bool:
        """Son programme, ce qu'il tape dans une console, et les modules posés à côté."""
        if fichier not in self.fichiers_de_l_eleve:
            dossier, nom = os.path.split(fichier)
            a_cote = dossier == self.dossier and nom != "labyrinthe.py"
            tape = fichier.startswith(("<stdin", "<pyshell", "<python-input"))
            self.fichiers_de_l_eleve[fichier] = tape or (a_cote and not nom.startswith("<"))
        return self.fichiers_de_l_eleve[fichier]

    def est_une_classe_de_l_eleve(self, classe: type) -> bool:
        module = sys.modules.get(classe.__module__)
        if module is None or classe.__module__ == "__main__":
            return True
        return self.est_un_fichier_de_l_eleve(vars(module).get("__file__") or "<intégré>")

    def est_un_cadre_de_l_eleve(self, cadre: FrameType) -> bool:
        code = cadre.f_code
        return (
            self.est_un_fichier_de_l_eleve(code.co_filename) and code.co_name not in COMPREHENSIONS
        )

    def cadres_en_cours(self) -> list[FrameType]:
        """Les fonctions de l'élève qui s'exécutent, de la plus récente au programme lui-même."""
        cadres = []
        cadre: FrameType | None = sys._getframe()
        while cadre:
            if self.est_un_cadre_de_l_eleve(cadre):
                cadres.append(cadre)
                if cadre.f_code.co_name == "<module>":
                    break
            cadre = cadre.f_back
        return cadres

    def cadres_de_l_erreur(self) -> list[FrameType]:
        """Les fonctions qu'une erreur a interrompues ne sont plus que dans sa trace."""
        cadres = self.cadres_en_cours()
        erreur = sys.exc_info()[1] or getattr(sys, "last_value", None)
        trace = erreur.__traceback__ if erreur else None
        while trace:
            if self.est_un_cadre_de_l_eleve(trace.tb_frame) and trace.tb_frame not in cadres:
                cadres.insert(0, trace.tb_frame)
            trace = trace.tb_next
        return cadres

    # Le relevé

    def relever(self, cadres: list[FrameType]) -> None:
        if not cadres:
            return
        self.photographe.nouvelle_photo()
        fonctions = [cadre for cadre in cadres if cadre.f_code.co_name != "<module>"]
        portees: dict[str, Portee] = {}
        for cadre in fonctions:
            nom = cadre.f_code.co_name
            if nom not in portees:  # d'une fonction récursive, on ne voit que le dernier appel
                portees[nom] = Portee(nom, self.figer(cadre.f_locals))
        globales = cadres[-1].f_globals
        if self.mots:  # écarte ce qu'apporte « from math import * », ou l'éditeur
            globales = {nom: valeur for nom, valeur in globales.items() if nom in self.mots}
        programme = Portee("programme", self.figer(globales))
        appels = [decrire_l_appel(cadre) for cadre in reversed(fonctions[:APPELS_NOMMES])]
        self.journal.releves.append(
            Releve(len(self.journal), len(fonctions), appels, [*portees.values(), programme])
        )
        self.credit -= TRAVAIL_PAR_RELEVE + TRAVAIL_PAR_CADRE * len(cadres)
        self.credit -= self.photographe.travail

    def figer(self, variables: dict[str, Any]) -> dict[str, Any]:
        return {
            nom: self.photographe.figer(valeur)
            for nom, valeur in list(variables.items())
            if merite_d_etre_montree(nom, valeur)
        }


def merite_d_etre_montree(nom: str, valeur: object) -> bool:
    classe = type(valeur)
    if nom == "_" or nom.startswith("__") or issubclass(classe, SANS_INTERET):
        return False
    return classe.__module__ not in (__name__, "__future__", "typing")


def decrire_l_appel(cadre: FrameType) -> str:
    """Un argument simple est écrit par sa valeur, un autre par son nom."""
    code = cadre.f_code
    variables = cadre.f_locals
    arguments = []
    for nom in code.co_varnames[: code.co_argcount]:
        est_simple = nom in variables and est_immuable(variables[nom])
        arguments.append(decrire(variables[nom]) if est_simple else nom)
    return f"{code.co_name}({', '.join(arguments)})"
