"""Les maillons : une pile ou une file chaînée se lit comme une suite, si longue soit-elle"""

from __future__ import annotations

from typing import Any, Callable

MAILLONS_MAX = 5000


def valeurs_emboitees(couple: Any) -> list[Any]:
    """a, b et c pour (a, (b, (c, None))) ; rien, si ces couples ne finissent pas par du vide."""
    classe = type(couple)
    valeurs: list[Any] = []
    while type(couple) is classe and len(couple) == 2 and len(valeurs) < MAILLONS_MAX:
        valeur, couple = couple
        valeurs.append(valeur)
    finit_bien = couple is None or (type(couple) is classe and not couple)
    return valeurs if finit_bien and len(valeurs) > 1 else []


def objets_enchaines(
    premier: object, attributs_de: Callable[[object], dict[str, Any]]
) -> list[Any]:
    """Les objets d'une même classe qui se suivent par un même attribut ; rien pour un arbre."""
    classe = type(premier)

    def liens_de(objet: object) -> dict[str, object]:
        return {nom: autre for nom, autre in attributs_de(objet).items() if type(autre) is classe}

    for lien in liens_de(premier):
        chaine: dict[int, object] = {}
        atteints: set[int] = set()
        maillon: object = premier
        while maillon is not None and id(maillon) not in chaine and len(chaine) < MAILLONS_MAX:
            chaine[id(maillon)] = maillon
            liens = liens_de(maillon)
            atteints.update(map(id, liens.values()))
            maillon = liens.get(lien)
        if len(chaine) > 1 and atteints <= chaine.keys():
            return list(chaine.values())
    return []
