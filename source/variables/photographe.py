"""Le photographe : il fige les valeurs

Regarder ne doit rien changer. On n'appelle donc aucune méthode de l'élève : une liste est lue
avec les méthodes de list, même si sa classe les redéfinit, et un itérateur n'est jamais ouvert.
"""

from __future__ import annotations

from collections import OrderedDict, deque
from contextlib import suppress
from operator import is_
from types import GetSetDescriptorType, MemberDescriptorType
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

# Par leur id(), car chercher une classe de l'élève dans un ensemble pourrait appeler son code.
ATOMES = set(map(id, (type(None), bool, int, float, complex, str, bytes, range)))
GENRES: dict[Any, str] = {
    list: SUITE,
    deque: SUITE,
    tuple: TUPLE,
    set: ENSEMBLE,
    frozenset: ENSEMBLE,
}
PROFONDEUR_MAX = 4  # elle suffit aussi à sortir d'une structure qui se contient elle-même
TAILLE_D_UN_PAQUET = 64

# Le travail se compte en éléments relus. Le reste coûte plus cher, en temps et en mémoire.
TRAVAIL_PAR_COPIE = 6
TRAVAIL_PAR_CONTENANT = 100
TRAVAIL_PAR_OBJET = 400  # en plus, pour trouver les attributs d'un objet de l'élève


def est_immuable(valeur: Any, profondeur: int = PROFONDEUR_MAX) -> bool:
    if type(valeur) is tuple and profondeur and len(valeur) <= TAILLE_D_UN_PAQUET:
        return all(id(type(x)) in ATOMES or est_immuable(x, profondeur - 1) for x in valeur)
    return id(type(valeur)) in ATOMES


def attributs_de(objet: object) -> dict[str, Any]:
    """Ce qui est rangé dans l'objet, sans passer par ses propriétés ni par __getattr__."""
    attributs = {}
    for classe in type(objet).__mro__:
        membres = vars(classe)
        if type(membres.get("__dict__")) is GetSetDescriptorType:
            attributs.update(membres["__dict__"].__get__(objet))
        if "__slots__" in membres:
            for nom, membre in membres.items():
                if type(membre) is MemberDescriptorType:
                    with suppress(AttributeError):  # cet attribut n'a pas encore de valeur
                        attributs[nom] = membre.__get__(objet)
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
            if type(valeur) is str:
                self.travail += len(valeur)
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
            self.travail += TRAVAIL_PAR_CONTENANT + len(valeurs) + len(cles)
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
            table: Any = OrderedDict if issubclass(classe, OrderedDict) else dict
            return DICTIONNAIRE, tuple(table.values(valeur)), tuple(table.keys(valeur))
        if classe.__module__ == "queue" and "queue" in attributs_de(valeur):
            return self.ouvrir(attributs_de(valeur)["queue"])
        if self.est_de_l_eleve(classe):
            self.travail += TRAVAIL_PAR_OBJET
            attributs = attributs_de(valeur)
            return OBJET, tuple(attributs.values()), tuple(attributs)
        return None

    def empaqueter(self, elements: tuple[Any, ...], anciens: Paquets, profondeur: int) -> Paquets:
        paquets = []
        for rang, debut in enumerate(range(0, len(elements), TAILLE_D_UN_PAQUET)):
            ancien = anciens[rang] if rang < len(anciens) else ()
            paquet = elements[debut : debut + TAILLE_D_UN_PAQUET]
            if sont_identiques(paquet, ancien):
                paquets.append(ancien)
            else:
                paquets.append(self.figer_un_paquet(paquet, ancien, profondeur))
        return tuple(paquets)

    def figer_un_paquet(
        self, paquet: tuple[Any, ...], ancien: tuple[Any, ...], profondeur: int
    ) -> tuple[Any, ...]:
        self.travail += TRAVAIL_PAR_COPIE * len(paquet)
        deja_figes = set(map(id, ancien))
        figes = tuple([x if id(x) in deja_figes else self.figer(x, profondeur) for x in paquet])
        return ancien if sont_identiques(figes, ancien) else figes


def sont_identiques(uns: tuple[Any, ...], autres: tuple[Any, ...]) -> bool:
    """Compare avec « is » : « == » appellerait les méthodes de l'élève."""
    return len(uns) == len(autres) and all(map(is_, uns, autres))


def sont_les_memes(un: Contenant, autre: Contenant) -> bool:
    return (
        un.classe == autre.classe
        and sont_identiques(un.paquets_de_valeurs, autre.paquets_de_valeurs)
        and sont_identiques(un.paquets_de_cles, autre.paquets_de_cles)
    )
