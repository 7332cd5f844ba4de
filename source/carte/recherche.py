"""La recherche rapide du meilleur chemin

Cette partie est écrite pour la vitesse avant la clarté : vous pouvez la sauter. La même idée
tient en quinze lignes dans exemples/moins_cher.py.

Il s'agit de l'algorithme de Dijkstra, accéléré de trois façons.

1. Les cases sont rangées bout à bout. Une case n'est qu'un indice, et faire un pas revient à
   ajouter un saut à cet indice. Une direction n'est que son rang dans DIRECTIONS.
2. Seuls les carrefours attendent leur tour, rangés par coût. Dans un couloir, il n'y a rien à
   choisir : on le suit d'une traite.
3. La forme de chaque case, c'est-à-dire ses côtés ouverts, est calculée d'avance pour toute la
   grille. Une table dit ensuite où continue le couloir.

S'il y a des portes, deux copies de la grille se suivent : elles sont des murs dans la première,
et des cases libres dans la seconde. Une clé fait passer de l'une à l'autre.
"""

from __future__ import annotations

from heapq import heappop, heappush
from typing import TYPE_CHECKING, Dict, List, Tuple

from source.carte.symboles import (
    ARRIVEE,
    CAILLOU,
    CAPS,
    CLE,
    COUTS,
    DEPART,
    DIRECTIONS,
    LIBRE,
    MUR,
    OPPOSE,
    PORTE,
    PRATICABLES,
)

if TYPE_CHECKING:
    from collections.abc import Iterator

# La marque d'une case est la direction du pas qui l'a atteinte, ou l'une de celles-ci.
PAR_LA_CLE, ORIGINE, INEXPLOREE = 6, 7, 8

# La forme d'une case est une somme : 1, 2, 4 et 8 si le côté nord, est, sud ou ouest est ouvert,
# et SPECIALE si elle porte un symbole autre qu'un caillou.
SPECIALE = 16
FORMES = range(2 * SPECIALE)
COTES_OUVERTS = [[cote for cote in range(len(CAPS)) if forme & 2**cote] for forme in FORMES]

CARREFOUR, IMPASSE = -1, -2  # les deux façons de finir, pour un couloir


def suite_du_couloir(direction: int, forme: int) -> int:
    """La direction à prendre après être entré dans une case de cette forme."""
    retour = DIRECTIONS.index(OPPOSE[DIRECTIONS[direction]])
    autres = [cote for cote in COTES_OUVERTS[forme] if cote != retour]
    if forme >= SPECIALE or len(autres) > 1:
        return CARREFOUR
    return autres[0] if autres else IMPASSE


SUITES = [
    [suite_du_couloir(direction, forme) for forme in FORMES] for direction in range(len(DIRECTIONS))
]


class Attente(Dict[int, List[Tuple[int, int]]]):
    """Pour chaque coût, les carrefours atteints à ce prix, et la direction qui y mène.

    Dans une grande salle, des centaines de cases ont le même coût : un tas de coûts est bien plus
    léger qu'un tas de cases.
    """

    def __init__(self) -> None:
        self.couts: list[int] = []

    def __missing__(self, cout: int) -> list[tuple[int, int]]:
        heappush(self.couts, cout)
        return self.setdefault(cout, [])

    def servir(self) -> Iterator[tuple[int, int, int]]:
        """Du moins coûteux au plus coûteux, y compris ceux qui arrivent entre-temps."""
        while self.couts:
            cout = heappop(self.couts)
            for carrefour, venue in sorted(self.pop(cout)):
                yield cout, carrefour, venue


class Recherche:
    """Explore les cases depuis D jusqu'au A le moins coûteux, s'il y en a un."""

    def __init__(self, cases: str, sauts: dict[str, int]) -> None:
        self.taille = len(cases)  # celle d'une copie
        self.a_des_portes = PORTE in cases
        if self.a_des_portes:
            cases = cases.replace(PORTE, MUR) + cases.replace(PORTE, LIBRE).replace(CLE, LIBRE)
        self.cases = cases
        self.sauts = [sauts[direction] for direction in DIRECTIONS] + [self.taille]
        self.praticables = [PRATICABLES[direction] for direction in DIRECTIONS]
        self.marques = bytearray([INEXPLOREE]) * len(cases)
        self.arrivee = self.explorer()

    def calculer_les_formes(self) -> bytes:
        """Un octet par case. Vue comme un seul très grand entier, la grille se décale d'un coup."""
        octets = self.cases.encode()
        est_ouverte = bytes(chr(code) != MUR for code in range(256))
        est_speciale = bytes(chr(code) not in (MUR, LIBRE, CAILLOU) for code in range(256))
        ouvertes = int.from_bytes(octets.translate(est_ouverte), "little")
        formes = SPECIALE * int.from_bytes(octets.translate(est_speciale), "little")
        for cote, saut in enumerate(self.sauts[: len(CAPS)]):
            voisines = ouvertes >> 8 * saut if saut > 0 else ouvertes << 8 * -saut
            formes += 2**cote * voisines
        return formes.to_bytes(len(octets), "little")

    def issues(self, indice: int) -> list[int]:
        """Les directions permises depuis une case qui porte un symbole."""
        return [
            direction
            for direction, praticables in enumerate(self.praticables)
            if self.cases[indice] in praticables
            and self.cases[indice + self.sauts[direction]] in praticables
        ]

    def explorer(self) -> int | None:
        """Marque les cases atteintes, et rend l'indice de l'arrivée."""
        cases = self.cases
        sauts = self.sauts
        marques = self.marques
        praticables = self.praticables
        formes = self.calculer_les_formes()
        attente = Attente()
        attente[0].append((cases.index(DEPART), ORIGINE))
        for cout, carrefour, venue in attente.servir():
            if marques[carrefour] != INEXPLOREE:
                continue
            marques[carrefour] = venue
            if cases[carrefour] == ARRIVEE:
                return carrefour
            forme = formes[carrefour]
            if forme < SPECIALE:
                issues = COTES_OUVERTS[forme]
            elif self.a_des_portes and cases[carrefour] == CLE:
                attente[cout].append((carrefour + self.taille, PAR_LA_CLE))
                continue
            else:
                issues = self.issues(carrefour)
            for direction in issues:
                ici = carrefour + sauts[direction]
                if marques[ici] != INEXPLOREE:
                    continue
                total = cout
                suite = SUITES[direction][formes[ici]]
                while suite >= 0:  # le couloir continue
                    marques[ici] = direction
                    direction = suite
                    ici += sauts[direction]
                    total += 1
                    suite = SUITES[direction][formes[ici]]
                if suite == IMPASSE:
                    marques[ici] = direction
                elif cases[ici] in praticables[direction]:
                    attente[total + COUTS[cases[ici]]].append((ici, direction))
        return None

    def chemin(self) -> list[int]:
        """Les indices de D à A, retrouvés en remontant les marques ; vide sans arrivée."""
        if self.arrivee is None:
            return []
        indice = self.arrivee
        chemin = [indice]
        while self.marques[indice] != ORIGINE:
            indice -= self.sauts[self.marques[indice]]
            chemin.append(indice)
        if self.a_des_portes:  # la clé y est deux fois : une par copie
            chemin = [i % self.taille for i in chemin if self.marques[i] != PAR_LA_CLE]
        return chemin[::-1]

    def atteintes(self) -> bytes:
        """Un octet par indice : 255 si la recherche est passée par là, sinon 0."""
        table = bytes(0 if marque == INEXPLOREE else 255 for marque in range(256))
        atteintes = bytes(self.marques.translate(table))
        if self.a_des_portes:
            return bytes(map(max, atteintes[: self.taille], atteintes[self.taille :]))
        return atteintes
