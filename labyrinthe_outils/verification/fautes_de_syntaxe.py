"""La ligne et la cause d'une faute de syntaxe, que confirme une modification qui la répare.

Python ne montre que l'endroit où il renonce, et cet endroit change avec sa version.
"""

from __future__ import annotations

import math
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from labyrinthe_outils.commun.porte import RETOUCHES_DE_SYNTAXE, message_de_python
from labyrinthe_outils.execution.syntaxe import erreur_de_syntaxe
from labyrinthe_outils.verification.fautes import Echec, Faute, faute_de
from labyrinthe_outils.verification.lignes_de_code import (
    PAIRES,
    Ligne,
    Modification,
    autres_retraits,
    lignes_de_code,
)

LIGNES_SUSPECTES = 10  # celle que montre Python, et celles qui la précèdent
REPARATIONS_MAX = 300
FIN_D_UN_MOT = r"(?<=\S)(?=[\s,:)\]}]|$)"


class Reparation(NamedTuple):
    modification: Modification
    constat: str
    conseil: str = ""


def mots_mal_ecrits(ligne: Ligne) -> Iterator[Reparation]:
    for motif, modele, remede in RETOUCHES_DE_SYNTAXE:
        partout = ligne.recrire(re.sub(motif, modele, ligne.code))
        for modification in (*ligne.substituer(motif, modele), partout):
            yield Reparation(modification, "Python ne comprend pas cette ligne.", remede)


def inserer(ligne: Ligne, signe: str) -> Iterator[Modification]:
    """Après chaque mot, en partant de la fin."""
    return reversed(list(ligne.substituer(FIN_D_UN_MOT, signe)))


def guillemets_depareilles(ligne: Ligne) -> Iterator[Reparation]:
    """Le masque ne laisse voir que les guillemets qui ne sont pas refermés."""
    for apostrophe in re.finditer(
        r"(?<=\w\w)'(?=\w\w)|(?<=\b[cdjlmnstCDJLMNST])'(?=\w)", ligne.code
    ):
        yield Reparation(
            ligne.remplacer(*apostrophe.span(), "\\'"),
            "une apostrophe termine le texte trop tôt.",
            'Mettez ce texte entre guillemets doubles : "l\'arrivée".',
        )
    for guillemet in ligne.chercher("[\"']"):
        constat = "il manque un guillemet au début ou à la fin d'un texte."
        debuts = ligne.substituer(r"(?<=[\s(\[,=])(?=\w)", guillemet[0])
        autre = ligne.remplacer(*guillemet.span(), "'" if guillemet[0] == '"' else '"')
        for modification in (autre, *inserer(ligne, guillemet[0]), *debuts):
            yield Reparation(modification, constat)


def parentheses_depareillees(ligne: Ligne) -> Iterator[Reparation]:
    for ouvrant, fermant in PAIRES.items():
        ouverts = ligne.masque.count(ouvrant) - ligne.masque.count(fermant)
        if ouverts > 0:
            autres = "|".join(re.escape(signe) for signe in PAIRES.values() if signe != fermant)
            for modification in (*inserer(ligne, fermant), *ligne.substituer(autres, fermant)):
                constat = f"le signe {ouvrant} n'est jamais refermé."
                yield Reparation(modification, constat, f"Il manque un {fermant}.")
        elif ouverts < 0:
            for modification in ligne.substituer(re.escape(fermant), ""):
                yield Reparation(modification, f"le signe {fermant} ne referme rien.")


def virgules_oubliees(ligne: Ligne) -> Iterator[Reparation]:
    if ligne.masque.endswith((")", "]", "}", ":", ",")):
        for modification in ligne.substituer(r"(?<=[\w\0)\]]) +(?=[\w\0])", ", "):
            yield Reparation(
                modification, "il manque une virgule, ou un signe, entre deux valeurs."
            )


def retraits_faux(ligne: Ligne, lignes: list[Ligne]) -> Iterator[Reparation]:
    melange = {" ", "\t"} <= {signe for autre in lignes for signe in autre.retrait}
    for modification in autres_retraits(ligne, lignes):
        retrait = modification.texte[: -len(ligne.code + ligne.commentaire)]
        if melange and set(retrait) != set(ligne.retrait) and retrait and ligne.retrait:
            constat = "l'indentation mêle des tabulations et des espaces."
            yield Reparation(modification, constat, "N'employez que des espaces.")
        else:
            yield Reparation(modification, "")  # Python le dit déjà, et à la bonne ligne


def reparations(source: str, erreur: Exception) -> Iterator[Reparation]:
    """Celles que l'on peut tenter, en remontant depuis la ligne que montre Python."""
    lignes = lignes_de_code(source)
    suspectes = [ligne for ligne in lignes if ligne.numero <= ligne_de(erreur)]
    for ligne in suspectes[::-1][:LIGNES_SUSPECTES]:
        yield from mots_mal_ecrits(ligne)
        yield from guillemets_depareilles(ligne)
        yield from parentheses_depareillees(ligne)
        yield from virgules_oubliees(ligne)
        yield from retraits_faux(ligne, lignes)


def ligne_de(erreur: Exception | None) -> float:
    return math.inf if erreur is None else getattr(erreur, "lineno", 0) or 0


def meilleure_reparation(source: str, erreur: Exception) -> Reparation | None:
    """La première qui fait accepter le script ; sinon, qui mène Python jusqu'à une autre faute."""
    partielle = None
    for reparation in islice(reparations(source, erreur), REPARATIONS_MAX):
        suivante = erreur_de_syntaxe(reparation.modification.appliquer(source), "script")
        if suivante is None:
            return reparation
        if partielle is None and ligne_de(suivante) > ligne_de(erreur):
            partielle = reparation
    return partielle


def faute_de_syntaxe(source: str, erreur: Exception) -> Faute:
    """Sans réparation qui la confirme, la cause est le message de Python, traduit."""
    if "\0" in source:  # Python ne dit pas toujours où
        ligne = source.count("\n", 0, source.index("\0")) + 1
        reparation: Reparation | None = Reparation(
            Modification(ligne, ""), "cette ligne contient un caractère invisible.", "Retapez-la."
        )
    else:
        reparation = meilleure_reparation(source, erreur)
    if reparation is None or not reparation.constat:
        return faute_de(erreur, "syntaxe")
    return Echec(
        "syntaxe",
        reparation.modification.numero,
        exception=type(erreur).__name__,
        constat=reparation.constat,
        conseil=f"{reparation.conseil}\nPython dit : {message_de_python(erreur)}",
    ).faute
