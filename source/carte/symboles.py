"""Les directions et les symboles"""

from typing import Tuple

Case = Tuple[int, int]  # (ligne, colonne) ; les lignes se suivent d'un étage à l'autre

NORD, EST, SUD, OUEST, HAUT, BAS = "nord", "est", "sud", "ouest", "haut", "bas"
CAPS = (NORD, EST, SUD, OUEST)  # les directions dans lesquelles le marcheur peut regarder
DIRECTIONS = (*CAPS, HAUT, BAS)
A_GAUCHE = {NORD: OUEST, EST: NORD, SUD: EST, OUEST: SUD}
A_DROITE = {NORD: EST, EST: SUD, SUD: OUEST, OUEST: NORD}
OPPOSE = {NORD: SUD, EST: OUEST, SUD: NORD, OUEST: EST, HAUT: BAS, BAS: HAUT}

MUR, LIBRE, DEPART, ARRIVEE, ASCENSEUR = "*", " ", "D", "A", "H"
FLECHES = {"^": NORD, ">": EST, "v": SUD, "<": OUEST}
CHIFFRES = "23456789"  # le terrain lent
CAILLOU, CLE, PORTE = "o", "C", "P"
OBJETS = (CAILLOU, CLE, PORTE)
SYMBOLES = (MUR, LIBRE, DEPART, ARRIVEE, ASCENSEUR, *FLECHES, *CHIFFRES, *OBJETS)


def permet(symbole: str, direction: str) -> bool:
    """Vrai si un pas dans cette direction peut partir d'une telle case, ou y arriver."""
    if direction in (HAUT, BAS):
        return symbole == ASCENSEUR
    if symbole in FLECHES:
        return direction != OPPOSE[FLECHES[symbole]]
    return symbole != MUR


# Pour chaque direction, les symboles qui la permettent.
PRATICABLES = {
    direction: {symbole for symbole in SYMBOLES if permet(symbole, direction)}
    for direction in DIRECTIONS
}
PRATICABLES_SANS_CLE = {direction: PRATICABLES[direction] - {PORTE} for direction in DIRECTIONS}

# Pour chaque symbole, ce qu'il en coûte d'entrer dans la case.
COUTS = {symbole: int(symbole) if symbole in CHIFFRES else 1 for symbole in SYMBOLES}
