"""De fausses réponses, pour savoir si le résultat d'un programme dépend de ce qu'il emprunte.

Afficher la carte, ou comparer son chemin à plus_court_chemin(), n'est pas tricher. Un leurre garde
donc le type de la vraie réponse : un programme qui ne fait que la montrer finit de même.
"""

from __future__ import annotations

import copy
from collections import deque
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from labyrinthe import Labyrinthe
from labyrinthe_outils.commun.porte import COMMANDES_SANS_RESULTAT, grille_de

CONTENANTS = (list, dict, set, deque)


@lru_cache(maxsize=1)
def fausse_carte(laby: Labyrinthe) -> Labyrinthe:
    """Une salle vide, plus haute d'une ligne, avec la sortie ailleurs."""
    salle = [["_"] * laby.nb_colonnes for _ in range(laby.nb_lignes + 1)]
    ligne, colonne = laby.depart
    salle[ligne][colonne] = "D"
    salle[-1][0] = "A"
    return Labyrinthe("\n".join(map("".join, salle)))


def pour_un_membre(vraie: Any, laby: Labyrinthe, *arguments: Any, **options: Any) -> Any:
    if vraie.__name__ == "plus_court_chemin":  # un chemin qu'on peut suivre, mais qui tourne court
        return [laby.depart, *grille_de(laby).voisines(laby.depart)[-1:]]
    return vraie(fausse_carte(laby), *arguments, **options)


def pour_une_fonction(
    vraie: Callable[..., Any], arguments: Sequence[Any], options: dict[str, Any], ecart: int
) -> Any:
    """Elle n'a plus d'effet : une commande est omise, et liste.sort() ne trie qu'une copie."""
    if vraie.__name__ in COMMANDES_SANS_RESULTAT:
        return None
    proprietaire = getattr(vraie, "__self__", None)
    if isinstance(proprietaire, CONTENANTS):
        vraie = getattr(copy.copy(proprietaire), vraie.__name__)
    copies = [copy.copy(a) if isinstance(a, CONTENANTS) else a for a in arguments]
    return fausser(vraie(*copies, **options), ecart)


def fausser(reponse: Any, ecart: int) -> Any:
    """Ce qu'on ne sait pas fausser devient None.

    L'écart doit changer d'un appel à l'autre : des positions toutes décalées de même suffiraient
    encore à reconnaître une case déjà visitée.
    """
    if isinstance(reponse, bool):
        return not reponse
    if isinstance(reponse, (int, float)):
        return reponse + ecart
    if isinstance(reponse, str):
        return f"{ecart}{reponse}"
    if isinstance(reponse, tuple):
        return tuple(fausser(element, ecart) for element in reponse)
    if isinstance(reponse, list):
        return reponse[::-1] + reponse[:1]
    return None
