"""Les relevés : les variables à un instant"""

from __future__ import annotations

import re
import sys
from bisect import bisect
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType
from typing import TYPE_CHECKING, Any, NamedTuple

from source.base.cadres import (
    FICHIER_DU_MODULE,
    est_de_l_eleve,
    est_des_outils,
    est_installe,
    etapes_de,
)
from source.base.lieux import Lieu
from source.parcours.journal import Journal
from source.rejeu.etat import Etat
from source.variables.photographe import ATOMES, NOMBRES, Photographe, boite, est_immuable
from source.variables.valeurs import decrire

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from types import CodeType, FrameType

TRAVAIL_PAR_RELEVE = 4000
TRAVAIL_PAR_CADRE = 10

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
    lieu: Lieu | None = None  # la ligne qui vient de s'exécuter, si ce n'est pas une commande

    def variables(self) -> dict[str, Any]:
        """Quand deux portées ont le même nom de variable, la plus proche l'emporte."""
        return {n: v for portee in reversed(self.portees) for n, v in portee.variables.items()}

    def a_les_valeurs_de(self, autre: Releve) -> bool:
        return self.portees == autre.portees


def dernier_releve(journal: Journal, rang: int) -> Releve | None:
    """Celui de ce rang ou, s'il n'a pas été gardé, le précédent."""
    suivant = bisect(journal.releves, (rang + 1,))
    return journal.releves[suivant - 1] if suivant else None


def releve_de(etat: Etat) -> Releve | None:
    """Celui de la ligne ou de l'appel que montre un état ; à défaut, un plus ancien."""
    if etat.lignes and etat.rang in etat.journal.lignes:  # une course n'en a pas en propre
        releve: Releve = etat.journal.lignes[etat.rang][etat.lignes - 1]
        return releve
    return dernier_releve(etat.journal, etat.rang)


def releves_depuis(etat: Etat, sens: int) -> Iterator[Releve]:
    """Celui de cet état, puis les suivants (1) ou les précédents (-1), lignes comprises."""
    journal = etat.journal
    depart = bisect(journal.releves, (etat.rang + 1,)) - 1
    if depart < 0:
        return
    for numero in range(depart, len(journal.releves) if sens > 0 else -1, sens):
        releve = journal.releves[numero]
        groupe = [releve, *journal.lignes.get(releve.rang, ())]
        yield from groupe[etat.lignes :: sens] if numero == depart else groupe[::sens]


class Releveur:
    """Fait les relevés d'un parcours, et dit ce qu'a coûté le dernier."""

    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        self.photographe = Photographe(est_une_classe_de_l_eleve)
        self.mots: dict[str, set[str]] = {}  # ceux de chaque programme
        self.tous_les_noms: tuple[str, ...] = ()  # un fichier et ses globales, au dernier relevé
        self.noms_ecrits: list[str] = []
        self.classes_ignorees: dict[int, type] = {}  # par leur id()
        self.dernier: Releve | None = None
        self.travail = 0

    def relever(self, cadres: list[FrameType], lieu: Lieu | None = None) -> Releve:
        self.photographe.nouvelle_photo()
        fonctions = [cadre for cadre in cadres if cadre.f_code.co_name != PROGRAMME]
        par_nom: dict[str, Portee] = {}
        appels: list[AppelEnCours] = []
        for rang, cadre in enumerate(fonctions):
            nom = cadre.f_code.co_name
            if nom in par_nom and rang >= APPELS_NOMMES:
                continue
            locales = locales_de(cadre)
            if nom not in par_nom:  # d'une fonction récursive, on ne voit que le dernier appel
                par_nom[nom] = Portee(nom, self.figer(locales, locales))
            if rang < APPELS_NOMMES:
                appels.insert(0, figer_l_appel(cadre.f_code, locales))
        globales = self.figer(self.noms_du_programme(cadres[-1]), cadres[-1].f_globals)
        portees = [*par_nom.values(), Portee(PROGRAMME, globales)]
        self.dernier = Releve(len(self.journal), len(fonctions), appels, portees, lieu)
        self.travail = TRAVAIL_PAR_RELEVE + TRAVAIL_PAR_CADRE * len(cadres)
        self.travail += self.photographe.travail
        return self.dernier

    def noms_du_programme(self, cadre: FrameType) -> list[str]:
        """Ceux qu'il écrit : pas ceux de « from math import * », ni ceux de l'éditeur."""
        fichier = cadre.f_code.co_filename
        if fichier not in self.mots:
            self.mots[fichier] = set(re.findall(r"\w+", "".join(Lieu(fichier, 1).programme())))
        tous = fichier, *cadre.f_globals
        if tous != self.tous_les_noms:
            mots = self.mots[fichier]
            self.tous_les_noms = tous
            self.noms_ecrits = [nom for nom in tous[1:] if nom in mots or not mots]
        return self.noms_ecrits

    def figer(self, noms: Iterable[str], variables: dict[str, Any]) -> dict[str, Any]:
        """C'est la boucle la plus parcourue : elle règle elle-même les cas les plus fréquents."""
        figees = {}
        for nom in noms:
            valeur = variables.get(nom)
            classe = id(type(valeur))
            if classe in self.classes_ignorees or nom == "_" or nom[:2] == "__":
                continue
            if classe in NOMBRES:
                figees[nom] = valeur
            elif classe not in ATOMES and est_sans_interet(type(valeur)):
                self.classes_ignorees[classe] = type(valeur)
            else:
                figees[nom] = self.photographe.figer(valeur)
        return figees


def est_une_classe_de_l_eleve(classe: type) -> bool:
    module = sys.modules.get(classe.__module__)
    if module is None or classe.__module__ == "__main__":
        return True
    fichier = vars(module).get("__file__")
    return bool(fichier) and not est_installe(str(fichier)) and classe.__module__ != __name__


def est_a_relever(cadre: FrameType) -> bool:
    est_a_elle = est_de_l_eleve(cadre) and not est_des_outils(cadre)
    return est_a_elle and cadre.f_code.co_name not in COMPREHENSIONS


def est_une_fonction(cadre: FrameType) -> bool:
    return bool(cadre.f_code.co_flags & DRAPEAU_DES_FONCTIONS)


def cadres_en_cours(depuis: FrameType | None) -> list[FrameType]:
    """Les fonctions de l'élève qui s'exécutent, de la plus récente au programme lui-même."""
    cadres = []
    cadre = depuis
    while cadre:  # sans pile_d_appels() : le suivi des lignes serait prévenu de chacun de ses pas
        code = cadre.f_code
        if code.co_filename != FICHIER_DU_MODULE and est_a_relever(cadre):
            cadres.append(cadre)
            if code.co_name == PROGRAMME:
                break
        cadre = cadre.f_back
    return cadres


def cadres_de_l_erreur() -> list[FrameType]:
    """Les fonctions qu'une erreur a interrompues ne sont plus que dans sa trace."""
    erreur = sys.exc_info()[1] or getattr(sys, "last_value", None)
    traverses = [etape.tb_frame for etape in etapes_de(erreur)] if erreur else []
    en_cours = cadres_en_cours(sys._getframe())
    return list(dict.fromkeys([*filter(est_a_relever, reversed(traverses)), *en_cours]))


def locales_de(cadre: FrameType) -> dict[str, Any]:
    """Avant Python 3.13, f_locals est une copie qui garderait les valeurs en vie : on la vide."""
    copie = cadre.f_locals
    locales = dict(copie)
    if type(copie) is dict and est_une_fonction(cadre):
        for nom in cadre.f_code.co_varnames:
            copie.pop(nom, None)
    return locales


def est_sans_interet(classe: type) -> bool:
    return issubclass(classe, SANS_INTERET) or classe.__module__ in MODULES_SANS_INTERET


def figer_l_appel(code: CodeType, locales: dict[str, Any]) -> AppelEnCours:
    arguments = []
    for nom in code.co_varnames[: code.co_argcount]:
        est_simple = nom in locales and est_immuable(locales[nom])
        arguments.append(locales[nom] if est_simple else boite(nom))
    return AppelEnCours(code.co_name, arguments)
