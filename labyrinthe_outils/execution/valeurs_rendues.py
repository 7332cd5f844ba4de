"""Recopie ce que rend une fonction en valeurs ordinaires, tant que son programme tourne encore.

On peut ensuite les comparer et les afficher sans exécuter aucune méthode écrite par l'élève.
"""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import Any

SIMPLES = (type(None), bool, int, float, str)
CONVERSIONS: dict[type, Callable[[Any], object]] = {int: int, float: float, str: str.__str__}
CONTENANTS = (tuple, list, set, frozenset)
PROFONDEUR_MAX = 50  # plus bas, on ne compare ni n'affiche rien


class Objet:
    """Ce que l'on retient d'une valeur de tout autre type."""

    def __init__(self, valeur: object) -> None:
        self.classe = type(valeur).__name__
        self.texte = f"<objet {self.classe}>"
        self.est_vrai = True
        with suppress(Exception):
            texte = repr(valeur)
            if not texte.startswith("<"):  # sinon, il cite une adresse, qui change à chaque fois
                self.texte = texte
            self.est_vrai = bool(valeur)

    def __repr__(self) -> str:
        return self.texte

    def __bool__(self) -> bool:
        return self.est_vrai


def recopier(valeur: object) -> Any:
    """Une sous-classe redevient son type ordinaire : un Counter, par exemple, un dictionnaire."""
    copies: dict[int, object] = {}
    originaux = []  # tant qu'on les garde, aucun autre objet ne reçoit leur id

    def copie_de(original: object, profondeur: int) -> object:
        if type(original) in SIMPLES or profondeur > PROFONDEUR_MAX:
            return original
        if id(original) not in copies:
            originaux.append(original)
            copies[id(original)] = original  # pour une liste qui se contient elle-même
            copies[id(original)] = refaire(original, lambda x: copie_de(x, profondeur + 1))
        return copies[id(original)]

    return copie_de(valeur, 0)


def refaire(valeur: Any, copie_de: Callable[[object], object]) -> object:
    if isinstance(valeur, dict):
        return {copie_de(cle): copie_de(element) for cle, element in valeur.items()}
    for contenant in CONTENANTS:
        if isinstance(valeur, contenant):
            return contenant(map(copie_de, valeur))
    for ordinaire, convertir in CONVERSIONS.items():
        if isinstance(valeur, ordinaire):
            return convertir(valeur)
    return Objet(valeur)
