"""Choisit les cellules principales : celles de la marche, ou celles des fonctions à juger."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import List

from labyrinthe_outils.distribution.carnets.blocs import Bloc
from labyrinthe_outils.distribution.carnets.cellules import Cellule
from labyrinthe_outils.distribution.carnets.historique import Historique

DEPLACEMENTS = {"avancer", "tourner_gauche", "tourner_droite", "monter", "descendre", "suivre"}
POUR_REGARDER = {"load", "aleatoire", "speed", "fin", "print"}

Marche = List[Cellule]  # une cellule qui appelle load(), puis celles qui ont agi depuis


def marches_de(cellules: Sequence[Cellule], historique: Historique) -> list[Marche]:
    """Dans une marche, une cellule réexécutée ne compte qu'une fois, comme sur l'écran."""
    marches: list[Marche] = []
    for cellule in cellules:
        if "load" in historique.appeles_par(cellule):
            marches.append([cellule])
        elif marches and cellule.agit and cellule.numero not in [c.numero for c in marches[-1]]:
            marches[-1].append(cellule)
    return marches


def ne_fait_que_regarder(marche: Marche) -> bool:
    """Vrai pour un load() seul, qui sert à voir un labyrinthe."""
    blocs = [bloc for cellule in marche for bloc in cellule.blocs]
    lus = {nom for bloc in blocs for nom in bloc.lus_aussitot}
    variables = {nom for bloc in blocs if not bloc.est_une_definition for nom in bloc.ecrits}
    return lus - variables <= POUR_REGARDER


def charge_un_de(marche: Marche, labyrinthes: Sequence[str]) -> bool:
    return any(nom in marche[0].texte for nom in labyrinthes)


def choisir_la_marche(marches: Sequence[Marche], labyrinthes: Sequence[str]) -> Marche:
    """La dernière qui agit ; mais celle de l'exercice passe avant, si on la sait à l'écran."""
    actives = [marche for marche in marches if not ne_fait_que_regarder(marche)]
    de_l_exercice = [m for m in actives if m[0].est_a_l_ecran and charge_un_de(m, labyrinthes)]
    return (de_l_exercice or actives or marches)[-1]


def avec_les_fonctions_corrigees(
    cellules: Sequence[Cellule], marche: Marche, historique: Historique
) -> Sequence[Cellule]:
    """Si l'élève a corrigé une fonction sans relancer sa marche, ses fonctions passent avant."""
    debut = cellules.index(marche[0])
    recentes = [c for c in cellules[debut:] if c.fonctions and c not in marche]
    appelees = historique.appeles_par(marche[0]) - marche[0].fonctions
    if all(cellule.fonctions.isdisjoint(appelees) for cellule in recentes):
        return cellules
    return [*cellules[:debut], *recentes, *(c for c in cellules[debut:] if c not in recentes)]


def cellules_des_fonctions(cellules: Sequence[Cellule], noms: Sequence[str]) -> list[Cellule]:
    """Celles qui définissent un de ces noms, et dont aucune fonction n'a été réécrite depuis."""
    principales: list[Cellule] = []
    reecrites: set[str] = set()
    for cellule in reversed(cellules):
        if cellule.fonctions.intersection(noms) and cellule.fonctions.isdisjoint(reecrites):
            principales.insert(0, cellule)
        reecrites |= cellule.fonctions
    return principales


def essais_de_l_eleve(
    cellules: Sequence[Cellule], historique: Historique, noms_juges: Sequence[str]
) -> Iterator[Bloc]:
    """Ce qu'il ne faut pas rejouer : un ancien parcours, ou un appel d'une fonction à juger."""
    a_eviter = DEPLACEMENTS.union(noms_juges)
    for cellule in cellules:
        est_une_marche = not noms_juges and "load" in historique.appeles_par(cellule)
        for bloc in cellule.blocs:
            if not bloc.est_une_definition:
                if est_une_marche or a_eviter & historique.appeles[bloc]:
                    yield bloc
