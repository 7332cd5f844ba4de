"""Fait un seul programme des cellules exécutées, sans leurs anciennes versions ni leurs essais.

Les cellules principales sont prises en entier. Des autres ne vient que la dernière définition de
chaque nom dont le programme a besoin.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from labyrinthe_outils.carnets.cellules import Bloc, Cellule

LIGNE_CITEE = re.compile(
    r"(?<=[Ll]igne )(\d+) du programme|(?:(?<=plus bas, à la ligne )|(?<=malgré la ligne ))(\d+)"
)


class Ligne(NamedTuple):
    cellule: Cellule
    numero: int  # dans cette cellule

    @property
    def texte(self) -> str:
        return self.cellule.lignes[self.numero - 1]


class Montage:
    """Un programme, et l'origine de chacune de ses lignes."""

    def __init__(self, lignes: Sequence[Ligne]) -> None:
        self.lignes = lignes
        self.source = "".join(f"{ligne.texte}\n" for ligne in lignes)
        self.numeros = sorted({ligne.cellule.numero for ligne in lignes})

    def origine(self, numero: int) -> Ligne:
        """Python place parfois une faute de syntaxe après la dernière ligne."""
        return self.lignes[max(1, min(numero, len(self.lignes))) - 1]

    def resituer(self, message: str) -> str:
        """Change chaque « ligne 12 du programme » en « ligne 3 de la cellule [5] »."""

        def dans_sa_cellule(citation: re.Match[str]) -> str:
            ligne = self.origine(int(citation[1] or citation[2]))
            return f"{ligne.numero} de la cellule [{ligne.cellule.numero}]"

        return LIGNE_CITEE.sub(dans_sa_cellule, message)


class Monteur:
    """Range les blocs, chacun après ceux dont il a besoin."""

    def __init__(self, cellules: Sequence[Cellule], noms_juges: Sequence[str]) -> None:
        self.noms_juges = noms_juges
        self.est_une_marche = not noms_juges
        if self.est_une_marche:
            self.principales = cellules_de_la_marche(cellules)
        else:
            self.principales = cellules_des_fonctions(cellules, noms_juges)
        self.createurs = {nom: cellule for cellule in cellules for nom in cellule.crees}
        self.vus: set[Bloc] = set()
        self.blocs: list[Bloc] = []

    def ajouter(self, bloc: Bloc) -> None:
        if bloc in self.vus:
            return
        self.vus.add(bloc)
        if bloc.cellule not in self.principales:
            self.definir(bloc.lus)
        self.blocs.append(bloc)

    def definir(self, noms: Iterable[str]) -> None:
        for nom in dict.fromkeys(noms):
            createur = self.createurs.get(nom)
            for bloc in createur.blocs if createur else []:
                if bloc not in self.vus and self.peut_deplacer(bloc) and bloc.fabrique(nom):
                    self.ajouter(bloc)

    def peut_deplacer(self, bloc: Bloc) -> bool:
        """Une cellule principale garde son ordre, et un ancien parcours n'est pas rejoué."""
        if bloc.est_une_definition:
            return True
        if bloc.cellule in self.principales:
            return False
        return not (self.est_une_marche and appelle_load(bloc.cellule))

    def monter(self) -> Montage:
        for cellule in self.principales:
            lus = [nom for bloc in cellule.blocs for nom in bloc.lus]
            self.definir(nom for nom in lus if nom not in cellule.crees)
            for bloc in cellule.blocs:
                self.ajouter(bloc)
        self.definir(self.noms_juges)
        self.blocs.sort(key=lambda bloc: "__future__" not in bloc.code.co_names)  # en tête
        return Montage(
            [
                Ligne(bloc.cellule, bloc.debut + rang)
                for bloc in self.blocs
                for rang in range(len(bloc.lignes))
            ]
        )


def appelle_load(cellule: Cellule) -> bool:
    return any("load" in (*bloc.lus, *bloc.code.co_names) for bloc in cellule.blocs)


def agit(cellule: Cellule) -> bool:
    """Faux pour une cellule de définitions et de constantes."""
    return any(bloc.lus and not bloc.est_une_definition for bloc in cellule.blocs)


def cellules_de_la_marche(cellules: Sequence[Cellule]) -> list[Cellule]:
    """La dernière qui appelle load(), et celles qui ont agi depuis."""
    debut = len(cellules) - 1
    for rang, cellule in enumerate(cellules):
        if appelle_load(cellule):
            debut = rang
    return [cellules[debut], *filter(agit, cellules[debut + 1 :])]


def cellules_des_fonctions(cellules: Sequence[Cellule], noms: Sequence[str]) -> list[Cellule]:
    """Celles qui définissent un de ces noms, et dont aucune fonction n'a été réécrite depuis."""
    principales: list[Cellule] = []
    reecrites: set[str] = set()
    for cellule in reversed(cellules):
        if cellule.fonctions.intersection(noms) and cellule.fonctions.isdisjoint(reecrites):
            principales.insert(0, cellule)
        reecrites |= cellule.fonctions
    return principales or [cellules[-1]]


def monter(cellules: Sequence[Cellule], noms_juges: Sequence[str]) -> Montage:
    """Sans fonction à juger, c'est une marche. Une faute de syntaxe toute fraîche passe avant."""
    derniere = cellules[-1]
    if derniere.est_fautive:
        return Montage([Ligne(derniere, rang + 1) for rang in range(len(derniere.lignes))])
    return Monteur(cellules, noms_juges).monter()
