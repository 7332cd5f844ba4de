"""Ce que l'on impose à un programme, le temps d'une exécution."""

from __future__ import annotations

import math
from typing import NamedTuple

from labyrinthe import Labyrinthe

DELAI_ORDINAIRE = 2  # secondes de calcul
PATIENCE = 5  # sur une machine chargée, le temps réel peut dépasser d'autant le temps de calcul


class Conditions(NamedTuple):
    secondes: float = DELAI_ORDINAIRE
    passages: float = math.inf  # le nombre de tours de boucle et d'appels permis
    passages_apres_la_sortie: float = math.inf  # ceux qui suivent un fin() sur une arrivée
    commandes: int | None = None  # le nombre de commandes permis à chaque parcours
    pas: float = math.inf  # de même pour ses pas
    laby: Labyrinthe | None = None  # celui que chargera load(), hors d'une fonction jugée
    graine: int = 0
    avec_variables: bool = False  # les journaux gardent les variables du programme
    # Ce que le relevé doit guetter :
    membres: tuple[str, ...] = ()  # ceux de Labyrinthe
    constructions: tuple[str, ...] = ()
    boucles_avec_commandes: bool = False  # une boucle ne compte que si elle en répète
    leurres: frozenset[str] = frozenset()  # les emprunts auxquels on donne une fausse réponse
    indulgent: bool = False  # une erreur dans une ligne qui ne fait que montrer n'arrête rien
