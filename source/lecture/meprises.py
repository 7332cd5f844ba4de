"""Les textes qu'aucun mot-clé ne rendrait lisibles

En donnant un rôle à chacun de leurs signes, on obtiendrait un labyrinthe, mais pas le bon.
"""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from source.lecture.extraits import extraire_la_liste

if TYPE_CHECKING:
    from collections.abc import Sequence

NUMERO_DECISIF = 4  # de 0 à 3, ce peut être : libre, mur, départ, arrivée


def expliquer_la_meprise(texte: str, lignes: Sequence[str], rangees: Sequence[str]) -> str:
    """La suite d'une phrase dont le texte est le sujet ; vide s'il n'a rien de tel."""
    if extraire_la_liste(texte):
        return (
            "ressemble à une liste Python, mais elle est mal formée ou trop longue.\n"
            "Vérifiez ses crochets et ses virgules, ou copiez-la dans le programme pour la "
            "donner à load()."
        )
    if lignes_numerotees(lignes) or colonnes_numerotees(rangees):
        return "a des numéros de lignes ou de colonnes.\nSupprimez-les : ce ne sont pas des cases."
    if est_en_tirets_bas("\n".join(lignes)):
        return (
            "est un dessin fait de _ et de |, où un même caractère est une case et un mur.\n"
            "Redessinez-le avec un * par mur, ou avec des traits +--+ et |."
        )
    return ""


def lignes_numerotees(lignes: Sequence[str]) -> bool:
    """La première ligne peut être celle des noms de colonnes."""
    debuts = [re.match(r'[\s"]*(\d{1,7})(?!\d)', ligne) for ligne in lignes]
    numeros = [int(debut[1]) if debut else -1 for debut in debuts]
    return se_suivent(numeros) or se_suivent(numeros[1:])


def se_suivent(numeros: list[int]) -> bool:
    """À partir de 0 ou de 1 ; après 9, on n'écrit parfois que les unités."""
    if NUMERO_DECISIF not in numeros or numeros[0] not in (0, 1):
        return False
    return all(numero in (rang, rang % 10) for rang, numero in enumerate(numeros, numeros[0]))


def colonnes_numerotees(rangees: Sequence[str]) -> bool:
    return bool(rangees) and rangees[0].lstrip(" 0").startswith("1234")


def est_en_tirets_bas(dessin: str) -> bool:
    """Vrai pour « |_| | » : les murs couchés y sont des _, et jamais une suite de |."""
    return "|" in dessin and "_" in dessin and not re.search(r"\|\||[-*#█]", dessin)
