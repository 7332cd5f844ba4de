"""Voit quelles constructions mènent vraiment le marcheur : il ne suffit pas de les écrire."""

from __future__ import annotations

import ast
from collections import Counter
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from labyrinthe_outils.commun.porte import Evenement
from labyrinthe_outils.execution.boucles import lignes_de
from labyrinthe_outils.execution.programme import Programme
from labyrinthe_outils.execution.temoins import Temoin, cadres_en_cours
from labyrinthe_outils.verification.emprunts import avec_ses_modules

BOUCLES = {"for": ast.For, "while": ast.While}
OBSERVABLES = (*BOUCLES, "fonction")
# Au-delà, regarder prendrait sur le temps accordé au programme.
APPELS_REGARDES = 2000
CADRES_REGARDES = 30


class Etape(NamedTuple):
    """Une fonction en cours, ou le programme principal."""

    fichier: str
    ligne: int
    instruction: int  # une ligne peut en avoir plusieurs
    fonction: str


@lru_cache(maxsize=1)  # le même programme passe tous les essais
def lignes_des_boucles(programme: Programme) -> dict[str, set[tuple[Path, int]]]:
    arbres = avec_ses_modules(programme.source, Path(programme.fichier))
    lignes: dict[str, set[tuple[Path, int]]] = {cle: set() for cle in BOUCLES}
    for fichier, arbre in arbres.items():
        for noeud in ast.walk(arbre):
            for cle, boucle in BOUCLES.items():
                if isinstance(noeud, boucle):
                    lignes[cle].update((fichier, ligne) for ligne in lignes_de(noeud))
    return lignes


class Emploi(Temoin):
    """Une fonction sert si elle appelle une commande ; une boucle, si elle répète un mouvement."""

    def __init__(self, programme: Programme) -> None:
        self.programme = programme
        self.dossier = str(Path(programme.fichier).parent)
        self.appels = 0
        self.fonction_vue = False
        self.mouvements: Counter[tuple[Etape, ...]] = Counter()

    def montrer(self, evenement: Evenement) -> None:
        self.appels += 1
        if self.appels > APPELS_REGARDES or evenement.commande == "fin":
            return
        pile = tuple(
            Etape(cadre.f_code.co_filename, cadre.f_lineno, cadre.f_lasti, cadre.f_code.co_name)
            for cadre in islice(cadres_en_cours(), CADRES_REGARDES)
            if cadre.f_code.co_filename.startswith(self.dossier)
        )
        if any(etape.fonction.isidentifier() for etape in pile):  # ni <module>, ni <lambda>
            self.fonction_vue = True
        if evenement.est_un_pas or evenement.est_un_virage:
            self.mouvements[pile] += 1

    def constructions(self) -> list[str]:
        repetees = {
            (Path(etape.fichier), etape.ligne)
            for pile, fois in self.mouvements.items()
            if fois > 1
            for etape in pile
        }
        boucles = lignes_des_boucles(self.programme)
        vues = [cle for cle, lignes in boucles.items() if lignes & repetees]
        return [*vues, "fonction"] if self.fonction_vue else vues
