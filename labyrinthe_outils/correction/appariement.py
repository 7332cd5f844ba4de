"""Trouve la copie de chaque élève de la liste. Dans le doute, elle garde une place à part."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple, TypeVar

from labyrinthe_outils.correction.liste import Inscrit
from labyrinthe_outils.correction.noms import nom_libre, sans_accents, separer_le_numero
from labyrinthe_outils.correction.resultats import Auteur

RESSEMBLANCE_MIN = 0.75  # de 0 à 1, pour qu'un nom soit proposé au professeur
ECRITURES_SIMPLES = str.maketrans({"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "'": "", "’": ""})

Element = TypeVar("Element")


class Place(NamedTuple):
    """Une ligne du tableau des notes. Deux places n'ont jamais le même nom."""

    nom: str
    inscrit: Inscrit | None = None
    auteur: Auteur | None = None
    proches: Sequence[str] = ()  # pour un auteur hors de la liste, les inscrits qu'il peut être

    @property
    def est_en_groupe(self) -> bool:
        if not self.inscrit or not self.inscrit.groupe or not self.auteur:
            return False
        return cle_du_nom(self.inscrit.groupe) == cle_du_nom(self.auteur.nom_rendu)


def mots_du_nom(nom: str) -> list[str]:
    return re.findall(r"[^\W_]+", sans_accents(nom).translate(ECRITURES_SIMPLES))


@lru_cache(maxsize=None)
def cle_du_nom(nom: str) -> str:
    """La même quels que soient la casse, les accents et l'ordre des mots."""
    return " ".join(sorted(mots_du_nom(nom))) or nom


def cle_de_l_auteur(auteur: Auteur) -> str:
    """Ses homonymes ont la même."""
    return cle_du_nom(separer_le_numero(auteur.nom_rendu)[0])


def uniques(
    elements: Iterable[Element], cle: Callable[[Element], Hashable]
) -> dict[Hashable, Element]:
    """Ceux qui sont seuls à avoir leur clé."""
    par_cle = defaultdict(list)
    for element in elements:
        par_cle[cle(element)].append(element)
    return {valeur: liste[0] for valeur, liste in par_cle.items() if len(liste) == 1}


def auteurs_certains(inscrits: Sequence[Inscrit], auteurs: Sequence[Auteur]) -> list[Auteur | None]:
    """Celui de chaque inscrit : d'après son groupe ou son numéro dans Moodle, ou bien son nom."""
    par_numero = uniques(auteurs, lambda auteur: (auteur.numero_moodle, cle_de_l_auteur(auteur)))
    de_moodle = [
        par_numero.get((i.numero_moodle, cle_du_nom(i.nom))) if i.numero_moodle else None
        for i in inscrits
    ]
    if any(de_moodle):  # c'est le formulaire de ce devoir : un autre numéro est un autre élève
        auteurs = [auteur for auteur in auteurs if not auteur.numero_moodle]
    par_nom = uniques(auteurs, cle_de_l_auteur)
    par_groupe = uniques(auteurs, lambda auteur: cle_du_nom(auteur.nom_rendu))
    precises = [a for a in auteurs if cle_du_nom(a.nom) != cle_de_l_auteur(a)]
    par_nom.update(uniques(precises, lambda auteur: cle_du_nom(auteur.nom)))
    sans_homonyme = uniques(inscrits, lambda inscrit: cle_du_nom(inscrit.nom))
    trouves = []
    for inscrit, auteur in zip(inscrits, de_moodle):
        if not auteur and inscrit.groupe:
            auteur = par_groupe.get(cle_du_nom(inscrit.groupe))
        if not auteur and cle_du_nom(inscrit.nom) in sans_homonyme:
            auteur = par_nom.get(cle_du_nom(inscrit.nom))
        trouves.append(auteur)
    return trouves


def noms_proches(auteur: Auteur, places: Sequence[Place]) -> list[str]:
    """Parmi ceux qui n'ont pas de copie : un nom plus complet, moins complet, ou presque égal."""
    cle = cle_de_l_auteur(auteur)
    libres = {p.nom: cle_du_nom(p.inscrit.nom) for p in places if p.inscrit and not p.auteur}
    voisines = get_close_matches(cle, list(libres.values()), cutoff=RESSEMBLANCE_MIN)
    mots = set(cle.split())
    return [
        nom
        for nom, autre in libres.items()
        if autre in voisines or mots <= set(autre.split()) or mots >= set(autre.split())
    ]


def apparier(inscrits: Sequence[Inscrit], auteurs: Sequence[Auteur]) -> list[Place]:
    """Les inscrits dans leur ordre, puis les autres auteurs."""
    effectifs = Counter(inscrit.nom.casefold() for inscrit in inscrits)
    pris: set[str] = set()
    places = []
    for inscrit, auteur in zip(inscrits, auteurs_certains(inscrits, auteurs)):
        nom = inscrit.nom
        if inscrit.numero_moodle and effectifs[nom.casefold()] > 1:
            nom += f" (n° {inscrit.numero_moodle})"
        places.append(Place(nom_libre(nom, pris), inscrit, auteur))
    places_prises = {place.auteur.nom for place in places if place.auteur}
    for auteur in auteurs:
        if auteur.nom not in places_prises:
            nom = auteur.nom + (" (hors liste)" if auteur.nom.casefold() in pris else "")
            proches = noms_proches(auteur, places[: len(inscrits)])
            places.append(Place(nom_libre(nom, pris), None, auteur, proches))
    return places
