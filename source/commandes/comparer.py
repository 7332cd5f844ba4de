"""Comparer plusieurs fonctions"""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, Callable

from source.base.lieux import lieu_de_l_appel
from source.commandes.decorateur import commande
from source.commandes.labyrinthes import Labyrinthe
from source.seance.concurrents import lancer_la_course

if TYPE_CHECKING:
    from collections.abc import Sequence


@commande
def comparer(
    source: str | os.PathLike[str] | Sequence[Sequence[str | int]] | Labyrinthe,
    *fonctions: Callable[..., object],
) -> None:
    r"""Lance de deux à quatre fonctions dans le même labyrinthe, et les montre côte à côte.

    Une fonction qui prend un argument reçoit le Labyrinthe.

    >>> def tout_droit():
    ...     while not mur_devant():
    ...         avancer()
    >>> def avec_la_carte(laby):
    ...     suivre(laby.plus_court_chemin())
    >>> comparer("D__\n*A*", tout_droit, avec_la_carte)  # sans fenêtre, tout est en texte
    [tout_droit]       [avec_la_carte]
    D..                D._
    *A*                *A*
    tout_droit : 2 pas, 0 virage, sortie non atteinte.
    avec_la_carte : 2 pas, 1 virage, sortie atteinte.
    """
    lancer_la_course(source, fonctions, lieu_de_l_appel())
