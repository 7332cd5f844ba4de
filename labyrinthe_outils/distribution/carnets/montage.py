"""Fait un seul programme des cellules exécutées, sans leurs anciennes versions ni leurs essais.

Les cellules principales sont prises en entier. Des autres ne vient que ce dont le programme a
besoin, dans l'ordre où le carnet l'a exécuté.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from labyrinthe_outils.distribution.carnets import choix
from labyrinthe_outils.distribution.carnets.cellules import Cellule
from labyrinthe_outils.distribution.carnets.historique import Historique

LIGNE_CITEE = re.compile(
    r"(?<=[Ll]igne )(\d+) du programme"
    r"|(?:(?<=À la ligne )|(?<=plus bas, à la ligne )|(?<=malgré la ligne ))(\d+)"
)
DEPUIS_LOAD = (
    "la cellule [{}] appelle load() ; celles qui ont agi depuis sont rejouées à sa suite.\n"
    "Après une correction, réexécutez votre programme depuis son load()."
)
AUTRE_MARCHE = (
    "la cellule [{}] appelle aussi load(), et n'est pas vérifiée.\n"
    "Si c'est un brouillon, ôtez-la avant de rendre ce carnet."
)
FAUTIVE = "la cellule [{}] a une faute de syntaxe, et n'est pas vérifiée.\nCorrigez-la, ou ôtez-la."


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
        self.remarques: list[str] = []
        self.en_cas_d_echec: list[str] = []  # d'autres remarques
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


def assembler(
    cellules: Sequence[Cellule], principales: Sequence[Cellule], noms_juges: Sequence[str] = ()
) -> Montage:
    historique = Historique(cellules)
    autres = [cellule for cellule in cellules if cellule not in principales]
    retenus = historique.necessaires(
        [bloc for cellule in principales for bloc in cellule.blocs],
        noms_juges,
        ecartes=set(choix.essais_de_l_eleve(autres, historique, noms_juges)),
    )
    tete: list[Ligne] = []
    suite: list[Ligne] = []
    for cellule in cellules:
        for bloc in cellule.blocs:
            if bloc in retenus:
                lignes = tete if bloc.va_en_tete else suite
                lignes += [Ligne(cellule, numero) for numero in bloc.lignes]
    return Montage(tete + suite)


def monter_la_marche(cellules: Sequence[Cellule], labyrinthes: Sequence[str]) -> Montage:
    historique = Historique(cellules)
    marches = choix.marches_de(cellules, historique)
    if not marches:  # load() est peut-être dans un module
        return assembler(cellules, cellules[-1:])
    marche = choix.choisir_la_marche(marches, labyrinthes)
    montage = assembler(choix.avec_les_fonctions_corrigees(cellules, marche, historique), marche)
    debut = marche[0].numero
    actives = [autre for autre in marches if not choix.ne_fait_que_regarder(autre)]
    autres = {autre[0].numero for autre in actives if autre[0].est_a_l_ecran} - {debut}
    montage.remarques += [AUTRE_MARCHE.format(numero) for numero in sorted(autres)]
    if len(marche) > 1 or (len(marches) > 1 and not choix.charge_un_de(marche, labyrinthes)):
        montage.en_cas_d_echec.append(DEPUIS_LOAD.format(debut))
    return montage


def fautes_non_corrigees(cellules: Sequence[Cellule]) -> Iterator[Cellule]:
    for rang, cellule in enumerate(cellules):
        if cellule.est_fautive and not any(map(cellule.ressemble_a, cellules[rang + 1 :])):
            yield cellule


def en_entier(cellule: Cellule) -> Montage:
    return Montage([Ligne(cellule, rang + 1) for rang in range(len(cellule.lignes))])


def monter(
    cellules: Sequence[Cellule], noms_juges: Sequence[str], labyrinthes: Sequence[str] = ()
) -> Montage:
    """Sans fonction à juger, c'est une marche ; « labyrinthes » nomme ceux de l'exercice.

    Une faute de syntaxe passe avant, si on la sait à l'écran, si elle est toute fraîche, ou si elle
    semble être dans une cellule du programme.
    """
    for cellule in cellules:
        if cellule.est_fautive and cellule.est_a_l_ecran:
            return en_entier(cellule)
    if noms_juges:
        principales = choix.cellules_des_fonctions(cellules, noms_juges)
        montage = assembler(cellules, principales, noms_juges)
    else:
        montage = monter_la_marche(cellules, labyrinthes)
    if cellules[-1].est_fautive or not montage.lignes:
        return en_entier(cellules[-1])
    retenues = {ligne.cellule for ligne in montage.lignes}
    premiere = min(map(cellules.index, retenues))
    for fautive in fautes_non_corrigees(cellules[premiere:]):
        if any(map(fautive.ressemble_a, retenues)):
            return en_entier(fautive)
        montage.remarques.append(FAUTIVE.format(fautive.numero))
    return montage
