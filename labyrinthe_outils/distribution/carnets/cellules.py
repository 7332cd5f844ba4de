"""Retrouve les cellules qu'un carnet a exécutées, et les découpe en blocs."""

from __future__ import annotations

import ast
import linecache
import re
from collections.abc import Iterator
from difflib import SequenceMatcher

from labyrinthe_outils.distribution.carnets.blocs import Bloc
from labyrinthe_outils.distribution.carnets.nettoyage import code_de_l_eleve, instructions_de
from labyrinthe_outils.distribution.carnets.suivi import Suivi, console_ipython
from labyrinthe_outils.execution.programme import faute_de_syntaxe

NOM_DANS_BASTHON = re.compile(r"<basthon-input-(?P<numero>\d+)")
RESSEMBLANCE_D_UNE_RETOUCHE = 0.7  # la part des mots que deux versions d'une cellule ont en commun


def premiere_ligne(instruction: ast.stmt) -> int:
    decorateurs = getattr(instruction, "decorator_list", [])
    return min(noeud.lineno for noeud in [instruction, *decorateurs])


class Cellule:
    """Une exécution d'une cellule. Son numéro est celui que le carnet affiche entre crochets."""

    def __init__(self, numero: int, texte: str, est_a_l_ecran: bool = False) -> None:
        self.numero = numero
        self.est_a_l_ecran = est_a_l_ecran  # faux aussi quand l'hôte ne permet pas de le savoir
        self.texte = texte
        self.lignes = texte.split("\n")
        self.est_fautive = bool(faute_de_syntaxe(texte, "<cellule>"))
        self.blocs = [] if self.est_fautive else list(self.decouper())
        self.fonctions = {nom for bloc in self.blocs for nom in bloc.fonctions}

    def decouper(self) -> Iterator[Bloc]:
        """Python 3.7 ne dit pas où finit une instruction : on coupe là où commence la suivante."""
        coupures = [premiere_ligne(instruction) for instruction in instructions_de(self.texte)[1:]]
        debut = 1
        for coupure in [*coupures, len(self.lignes) + 1]:
            texte = "\n".join(self.lignes[debut - 1 : coupure - 1])
            if instructions_de(texte):  # sinon, la coupure tombe au milieu d'une instruction
                yield Bloc(texte, range(debut, coupure))
                debut = coupure

    @property
    def agit(self) -> bool:
        """Faux pour une cellule de définitions et de constantes."""
        return any(bloc.agit for bloc in self.blocs)

    def ressemble_a(self, autre: Cellule) -> bool:
        """Vrai si l'une a tout l'air d'une retouche de l'autre."""
        mots, autres_mots = (re.findall(r"\w+", cellule.texte) for cellule in (self, autre))
        comparaison = SequenceMatcher(None, mots, autres_mots, autojunk=False)
        return comparaison.ratio() >= RESSEMBLANCE_D_UNE_RETOUCHE


def textes_executes() -> dict[int, str]:
    """IPython tient un historique ; Basthon laisse ses cellules dans linecache."""
    console = console_ipython()
    if console:
        return dict(enumerate(console.history_manager.input_hist_raw))
    textes = {}
    for nom in list(linecache.cache):
        cellule = NOM_DANS_BASTHON.match(nom)
        if cellule:
            lignes = [ligne.rstrip("\r\n") for ligne in linecache.getlines(nom)]
            textes[int(cellule["numero"])] = "\n".join(lignes)
    return textes


def lire_les_cellules(textes: dict[int, str], suivi: Suivi) -> list[Cellule]:
    """De la plus ancienne à la plus récente, sauf celles qui ne contiennent rien de l'élève.

    Une cellule exécutée plusieurs fois y figure autant de fois, mais dans sa dernière version.
    """
    codes = dict(zip(textes, code_de_l_eleve(textes.values())))
    derniers = {suivi.cellules.get(numero): numero for numero in codes}
    cellules = []
    for numero, code in codes.items():
        identifiant = suivi.cellules.get(numero)
        if identifiant is None:
            cellules.append(Cellule(numero, code))
        elif identifiant not in suivi.supprimees:
            dernier = derniers[identifiant]
            cellules.append(Cellule(dernier, codes[dernier], est_a_l_ecran=True))
    return [cellule for cellule in cellules if cellule.blocs or cellule.est_fautive]
