"""Le bout par où sortent les éléments : c'est ce qui distingue une file d'une pile

Une même liste peut servir aux deux. On regarde donc ce que le programme en a retiré, un peu avant
et un peu après l'instant montré.
"""

from __future__ import annotations

from itertools import islice
from typing import TYPE_CHECKING, Any

from source.rejeu.etat import Etat
from source.variables.releves import releves_depuis
from source.variables.valeurs import CHAINE, OBJET, SUITE, Contenant

if TYPE_CHECKING:
    from collections.abc import Iterator

PREMIER, DERNIER, AILLEURS = "premier", "dernier", "ailleurs"
RELEVES_EXAMINES = 150  # dans chaque sens
RETRAITS_EXAMINES = 3  # de même


def suite_de(valeur: Any) -> Contenant | None:
    """La liste elle-même, ou la plus longue de celles que contient un objet."""
    if not isinstance(valeur, Contenant):
        return None
    if valeur.genre == OBJET:
        suites = filter(None, map(suite_de, valeur.valeurs()))
        return max(suites, key=lambda suite: suite.taille, default=None)
    return valeur if valeur.genre in (SUITE, CHAINE) else None


def bout_retire(avant: Contenant, apres: Contenant) -> str:
    """Vide si l'on n'a pas retiré un seul élément, ou si ce peut être par l'un ou l'autre bout."""
    if apres.taille != avant.taille - 1:
        return ""
    anciens, restants = list(avant.valeurs()), list(apres.valeurs())
    if restants == anciens[:-1]:
        return "" if restants == anciens[1:] else DERNIER
    if restants == anciens[1:]:
        return PREMIER
    if not all(restant in anciens for restant in restants[:2] + restants[-2:]):
        return ""  # c'est une autre liste, sous le même nom
    return AILLEURS if anciens[0] in restants else PREMIER  # un tas se range après chaque retrait


def retraits(etat: Etat, nom: str, sens: int) -> Iterator[str]:
    """Ceux qui suivent cet état (1) ou le précèdent (-1), tant que la variable existe."""
    voisine = None
    for releve in islice(releves_depuis(etat, sens), RELEVES_EXAMINES):
        portee = next((portee for portee in releve.portees if nom in portee.variables), None)
        if portee is None:
            return
        suite = suite_de(portee.variables[nom])
        if suite and voisine:
            yield bout_retire(voisine, suite) if sens > 0 else bout_retire(suite, voisine)
        voisine = suite


def bout_de_sortie(etat: Etat, nom: str, valeur: Any) -> str:
    """PREMIER, DERNIER, AILLEURS si cela dépend, ou vide si l'on n'en sait encore rien."""
    suite = suite_de(valeur)
    if suite is None:
        return ""
    bouts: set[str] = set()
    for sens in (1, -1):
        bouts.update(islice(filter(None, retraits(etat, nom, sens)), RETRAITS_EXAMINES))
    if not bouts:
        return PREMIER if suite.genre == CHAINE else ""  # on n'en atteint que le premier maillon
    return bouts.pop() if len(bouts) == 1 else AILLEURS
