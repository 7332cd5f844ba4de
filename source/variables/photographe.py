"""Le photographe : il fige les valeurs

Regarder ne doit rien changer. On n'appelle donc aucune méthode de l'élève : une liste est lue
avec les méthodes de list, même si sa classe les redéfinit, et un itérateur n'est jamais ouvert.
"""

from __future__ import annotations

from collections import OrderedDict, deque
from contextlib import suppress
from functools import lru_cache
from itertools import chain
from operator import is_
from types import GetSetDescriptorType, MemberDescriptorType
from typing import TYPE_CHECKING, Any, Callable

from source.variables.maillons import objets_enchaines, valeurs_emboitees
from source.variables.valeurs import (
    CHAINE,
    DICTIONNAIRE,
    ENSEMBLE,
    OBJET,
    SUITE,
    TUPLE,
    Boite,
    Contenant,
    Paquets,
)

if TYPE_CHECKING:
    from collections.abc import Iterable

# Par leur id(), car chercher une classe de l'élève dans un ensemble pourrait appeler son code.
ATOMES = set(map(id, (type(None), bool, int, float, complex, str, bytes, range)))
NOMBRES = ATOMES - {id(str)}  # un texte, lui, se paie selon sa longueur
GENRES: dict[Any, str] = {
    list: SUITE,
    deque: SUITE,
    tuple: TUPLE,
    set: ENSEMBLE,
    frozenset: ENSEMBLE,
}
PROFONDEUR_MAX = 5  # elle suffit aussi à sortir d'une structure qui se contient elle-même
TAILLE_D_UN_PAQUET = 64
CONTENANTS_PAR_VARIABLE = 3000  # d'une variable qui en a davantage, on ne garde que le début

# Le travail se compte en éléments relus. Le reste coûte plus cher, en temps et en mémoire.
TRAVAIL_PAR_COPIE = 6
TRAVAIL_PAR_CONTENANT = 300
TRAVAIL_PAR_OBJET = 400  # en plus, pour trouver les attributs d'un objet de l'élève


def est_immuable(valeur: Any, profondeur: int = PROFONDEUR_MAX) -> bool:
    if type(valeur) is tuple and profondeur and len(valeur) <= TAILLE_D_UN_PAQUET:
        return all(id(type(x)) in ATOMES or est_immuable(x, profondeur - 1) for x in valeur)
    return id(type(valeur)) in ATOMES


def sont_des_atomes(valeurs: Iterable[Any]) -> bool:
    return ATOMES.issuperset(map(id, map(type, valeurs)))


def sont_des_nombres_ou_des_couples(paquet: tuple[Any, ...]) -> bool:
    """Presque tous les paquets : on les garde tels quels, sans examiner chaque élément."""
    classes = set(map(id, map(type, paquet)))
    if classes == {id(tuple)} and max(map(len, paquet)) <= TAILLE_D_UN_PAQUET:
        return sont_des_atomes(chain.from_iterable(paquet))
    return classes <= NOMBRES


@lru_cache(maxsize=None)
def boite(etiquette: str) -> Boite:
    """Toujours la même, pour que ce qui la contient paraisse inchangé."""
    return Boite(etiquette)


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
        self.precedents: dict[tuple[int, ...], Contenant] = {}  # par id(), et par façon de copier
        self.actuels: dict[tuple[int, ...], Contenant] = {}
        self.maillons: set[int] = set()  # ceux de la variable en cours, par leur id()
        self.travail = 0
        self.ouverts = 0  # les contenants de la variable en cours

    def nouvelle_photo(self) -> None:
        self.precedents = self.actuels
        self.actuels = {}
        self.travail = 0

    def figer(self, valeur: Any) -> Any:
        """La copie d'une variable."""
        cle = id(valeur), 0, True
        ancien = self.precedents.get(cle)
        if ancien and est_inchange(valeur, ancien):
            self.travail += TRAVAIL_PAR_COPIE + ancien.taille * (2 if ancien.paquets_de_cles else 1)
            self.actuels[cle] = ancien
            return ancien
        self.ouverts = 0
        self.maillons.clear()
        return self.copier(valeur, 0, derouler=True)

    def copier(self, valeur: Any, profondeur: int, derouler: bool = False) -> Any:
        """On déroule les maillons d'une variable ou d'un attribut, pas ceux d'un élément."""
        if id(type(valeur)) in ATOMES:
            self.travail += len(valeur) if type(valeur) is str else 0
            return valeur
        maillons = self.maillons_de(valeur) if derouler else []
        if not maillons and est_immuable(valeur):
            return valeur
        if profondeur == PROFONDEUR_MAX or self.ouverts > CONTENANTS_PAR_VARIABLE:
            return boite("…")
        cle = id(valeur), profondeur, derouler
        if cle not in self.actuels:
            contenu = (CHAINE, tuple(maillons), ()) if maillons else self.ouvrir(valeur)
            if contenu is None:
                return boite(f"<{type(valeur).__name__}>")
            genre, valeurs, cles = contenu
            ancien = self.precedents.get(cle) or Contenant("", "", 0, ())
            self.ouverts += 1
            self.travail += TRAVAIL_PAR_CONTENANT + len(valeurs) + len(cles)
            suite = profondeur + 1, derouler and genre == OBJET
            nouveau = Contenant(
                genre,
                type(valeur).__name__,
                len(valeurs),
                self.empaqueter(valeurs, ancien.paquets_de_valeurs, *suite),
                self.empaqueter(cles, ancien.paquets_de_cles, *suite),
            )
            self.actuels[cle] = ancien if sont_les_memes(ancien, nouveau) else nouveau
        return self.actuels[cle]

    def maillons_de(self, valeur: Any) -> list[Any]:
        classe = type(valeur)
        if classe is tuple or classe is list:
            maillons = valeurs_emboitees(valeur)
        elif classe is not dict and classe is not set and self.est_de_l_eleve(classe):
            maillons = objets_enchaines(valeur, attributs_de)
        else:
            return []
        self.maillons.update(map(id, maillons))
        return maillons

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
            if id(valeur) in self.maillons:  # sa place dans la chaîne dit déjà qui le suit
                attributs = {nom: v for nom, v in attributs.items() if type(v) is not classe}
            return OBJET, tuple(attributs.values()), tuple(attributs)
        return None

    def empaqueter(
        self, elements: tuple[Any, ...], anciens: Paquets, profondeur: int, derouler: bool
    ) -> Paquets:
        """S'arrête dès qu'on voit qu'à ce train, il y aurait trop de contenants à ouvrir."""
        paquets = []
        debuts = range(0, len(elements), TAILLE_D_UN_PAQUET)
        for rang, debut in enumerate(debuts):
            ancien = anciens[rang] if rang < len(anciens) else ()
            paquet = elements[debut : debut + TAILLE_D_UN_PAQUET]
            if sont_identiques(paquet, ancien):
                paquets.append(ancien)
                continue
            deja_ouverts = self.ouverts
            paquets.append(self.figer_un_paquet(paquet, ancien, profondeur, derouler))
            a_venir = (self.ouverts - deja_ouverts) * (len(debuts) - rang - 1)
            if self.ouverts + a_venir > CONTENANTS_PAR_VARIABLE:
                break
        return tuple(paquets)

    def figer_un_paquet(
        self, paquet: tuple[Any, ...], ancien: tuple[Any, ...], profondeur: int, derouler: bool
    ) -> tuple[Any, ...]:
        self.travail += TRAVAIL_PAR_COPIE * len(paquet)
        if not derouler and sont_des_nombres_ou_des_couples(paquet):
            return paquet
        deja_figes = set(map(id, ancien))
        figes = tuple(
            [x if id(x) in deja_figes else self.copier(x, profondeur, derouler) for x in paquet]
        )
        return ancien if sont_identiques(figes, ancien) else figes


def est_inchange(valeur: Any, copie: Contenant) -> bool:
    """Vite vu, pour une liste, un ensemble ou un dictionnaire dont les éléments sont immuables."""
    classe = type(valeur)
    if classe is not list and classe is not set and classe is not dict:
        return False
    if len(valeur) != copie.taille or classe.__name__ != copie.classe or copie.genre == CHAINE:
        return False
    if classe is dict:
        return all(map(is_, chain(valeur, valeur.values()), chain(copie.cles(), copie.valeurs())))
    return all(map(is_, valeur, copie.valeurs()))


def sont_identiques(uns: tuple[Any, ...], autres: tuple[Any, ...]) -> bool:
    """Compare avec « is » : « == » appellerait les méthodes de l'élève."""
    return len(uns) == len(autres) and all(map(is_, uns, autres))


def sont_les_memes(un: Contenant, autre: Contenant) -> bool:
    return (
        (un.genre, un.classe, un.taille) == (autre.genre, autre.classe, autre.taille)
        and sont_identiques(un.paquets_de_valeurs, autre.paquets_de_valeurs)
        and sont_identiques(un.paquets_de_cles, autre.paquets_de_cles)
    )
