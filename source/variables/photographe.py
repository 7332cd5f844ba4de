"""Le photographe : il fige les valeurs

Regarder ne doit rien changer. On n'appelle donc aucune méthode de l'élève : une liste est lue
avec les méthodes de list, même si sa classe les redéfinit, et un itérateur n'est jamais ouvert.
"""

from __future__ import annotations

from collections import deque
from contextlib import suppress
from operator import is_
from types import MemberDescriptorType
from typing import Any, Callable

from source.variables.valeurs import (
    DICTIONNAIRE,
    ENSEMBLE,
    OBJET,
    SUITE,
    TUPLE,
    Boite,
    Contenant,
    Paquets,
)

ATOMES = {type(None), bool, int, float, complex, str, bytes, range}
GENRES: dict[Any, str] = {
    list: SUITE,
    deque: SUITE,
    tuple: TUPLE,
    set: ENSEMBLE,
    frozenset: ENSEMBLE,
}
PROFONDEUR_MAX = 4  # elle suffit aussi à sortir d'une structure qui se contient elle-même
TAILLE_D_UN_PAQUET = 32

# Le travail se compte en éléments relus. Le reste coûte plus cher, en temps et en mémoire.
TRAVAIL_PAR_COPIE = 10
TRAVAIL_PAR_CONTENANT = 100


def est_immuable(valeur: Any, profondeur: int = PROFONDEUR_MAX) -> bool:
    if type(valeur) is tuple and profondeur and len(valeur) <= TAILLE_D_UN_PAQUET:
        return all(type(x) in ATOMES or est_immuable(x, profondeur - 1) for x in valeur)
    return type(valeur) in ATOMES


def attributs_de(objet: object) -> dict[str, Any]:
    """Ce qui est rangé dans l'objet, sans passer par ses propriétés ni par __getattr__."""
    attributs = {}
    for classe in type(objet).__mro__:
        for nom, membre in vars(classe).items():
            if type(membre) is MemberDescriptorType:  # un attribut déclaré dans __slots__
                with suppress(AttributeError):
                    attributs[nom] = membre.__get__(objet)
    with suppress(AttributeError):
        attributs.update(object.__getattribute__(objet, "__dict__"))
    return attributs


class Photographe:
    """Fige des valeurs, en reprenant de la photo précédente tout ce qui n'a pas changé."""

    def __init__(self, est_de_l_eleve: Callable[[type], bool]) -> None:
        self.est_de_l_eleve = est_de_l_eleve
        self.precedents: dict[tuple[int, int], Contenant] = {}  # par id() et par profondeur
        self.actuels: dict[tuple[int, int], Contenant] = {}
        self.travail = 0

    def nouvelle_photo(self) -> None:
        self.precedents = self.actuels
        self.actuels = {}
        self.travail = 0

    def figer(self, valeur: Any, profondeur: int = 0) -> Any:
        if est_immuable(valeur):
            return valeur
        if profondeur == PROFONDEUR_MAX:
            return Boite("…")
        cle = id(valeur), profondeur
        if cle not in self.actuels:
            contenu = self.ouvrir(valeur)
            if contenu is None:
                return Boite(f"<{type(valeur).__name__}>")
            genre, valeurs, cles = contenu
            ancien = self.precedents.get(cle) or Contenant("", "", 0, ())
            self.travail += TRAVAIL_PAR_CONTENANT + len(valeurs)
            nouveau = Contenant(
                genre,
                type(valeur).__name__,
                len(valeurs),
                self.empaqueter(valeurs, ancien.paquets_de_valeurs, profondeur + 1),
                self.empaqueter(cles, ancien.paquets_de_cles, profondeur + 1),
            )
            self.actuels[cle] = ancien if sont_les_memes(ancien, nouveau) else nouveau
        return self.actuels[cle]

    def ouvrir(self, valeur: Any) -> tuple[str, tuple[Any, ...], tuple[Any, ...]] | None:
        """Le genre d'un contenant, ses valeurs et ses clés ; None s'il ne faut pas l'ouvrir."""
        classe = type(valeur)
        for base, genre in GENRES.items():
            if issubclass(classe, base):
                return genre, tuple(base.__iter__(valeur)), ()
        if issubclass(classe, dict):
            return DICTIONNAIRE, tuple(dict.values(valeur)), tuple(dict.keys(valeur))
        if classe.__module__ == "queue" and "queue" in attributs_de(valeur):
            return self.ouvrir(attributs_de(valeur)["queue"])
        if self.est_de_l_eleve(classe):
            attributs = attributs_de(valeur)
            return OBJET, tuple(attributs.values()), tuple(attributs)
        return None

    def empaqueter(self, elements: tuple[Any, ...], anciens: Paquets, profondeur: int) -> Paquets:
        paquets = []
        for rang, debut in enumerate(range(0, len(elements), TAILLE_D_UN_PAQUET)):
            ancien = anciens[rang] if rang < len(anciens) else ()
            paquet = elements[debut : debut + TAILLE_D_UN_PAQUET]
            if not sont_identiques(paquet, ancien):
                self.travail += TRAVAIL_PAR_COPIE * len(paquet)
                deja_figes = set(map(id, ancien))
                paquet = tuple(
                    [x if id(x) in deja_figes else self.figer(x, profondeur) for x in paquet]
                )
                if not sont_identiques(paquet, ancien):
                    paquets.append(paquet)
                    continue
            paquets.append(ancien)
        return tuple(paquets)


def sont_identiques(uns: tuple[Any, ...], autres: tuple[Any, ...]) -> bool:
    """Compare avec « is » : « == » appellerait les méthodes de l'élève."""
    return len(uns) == len(autres) and all(map(is_, uns, autres))


def sont_les_memes(un: Contenant, autre: Contenant) -> bool:
    return (
        un.classe == autre.classe
        and sont_identiques(un.paquets_de_valeurs, autre.paquets_de_valeurs)
        and sont_identiques(un.paquets_de_cles, autre.paquets_de_cles)
    )
