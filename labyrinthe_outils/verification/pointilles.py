"""Contrôle qu'un tracé en pointillés est un chemin direct du départ à une arrivée."""

from __future__ import annotations

import re
from collections.abc import Iterator

from labyrinthe import Case, Labyrinthe
from labyrinthe_outils.verification.modele import Faute

EFFORT_MAX = 100_000


def lignes_de(texte: str) -> list[str]:
    lignes = (ligne.rstrip().replace("_", " ") for ligne in texte.rstrip().splitlines())
    return [ligne for ligne in lignes if not re.fullmatch("={3,}", ligne)]


def lire_les_points(laby: Labyrinthe, ecrit: str) -> list[Case]:
    attendues, lignes, points = lignes_de(laby.texte()), lignes_de(ecrit), []
    if len(lignes) != len(attendues):
        raise Faute(
            f"il faut {len(attendues)} lignes de cases ; le fichier écrit en a {len(lignes)}.\n"
            'Chaque ligne doit finir par un seul "\\n".'
        )
    if len(re.findall("^===", ecrit, re.MULTILINE)) != laby._grille.nb_etages - 1:
        raise Faute("le fichier écrit n'a pas gardé les lignes « === » entre les étages.")
    for i, (attendue, ligne) in enumerate(zip(attendues, lignes)):
        if len(ligne) > len(attendue):
            raise Faute(f"dans le fichier écrit, la ligne de la case ({i}, 0) est trop longue.")
        for j, (avant, apres) in enumerate(zip(attendue, ligne.ljust(len(attendue)))):
            if apres == "." and avant not in "*DA":
                points.append((i, j))
            elif apres != avant:
                raise Faute(
                    f"sur la case {(i, j)}, « {avant} » est devenu « {apres} ».\n"
                    "Mettez des points sur le chemin, sauf sur D et A, et ne changez rien d'autre."
                )
    return points


def cout_du_trace(laby: Labyrinthe, points: list[Case]) -> int:
    """Le coût du meilleur parcours qui passe une fois par chaque point."""
    lignes = enumerate(lignes_de(laby.texte()))
    lettres = {(i, j) for i, ligne in lignes for j, symbole in enumerate(ligne) if symbole in "DAH"}
    permises = lettres.union(points)
    suites = {case: [v for v in laby.voisins(case) if v in permises] for case in permises}
    controler_la_continuite(laby, suites)
    contacts: dict[Case, set[Case]] = {case: set(suites[case]) for case in permises}
    for case in permises:
        for voisine in suites[case]:
            contacts[voisine].add(case)
    for point in points:
        if len(contacts[point]) < 2:
            raise Faute(
                f"le point de la case {point} est dans une impasse.\n"
                "Ne marquez que le chemin direct : remontez de l'arrivée jusqu'au départ."
            )
    cout = min(parcours(laby, set(points), suites, contacts), default=None)
    if cout is None:
        raise Faute("les points ne forment pas un seul chemin direct : il y en a en trop.")
    return cout


def controler_la_continuite(laby: Labyrinthe, suites: dict[Case, list[Case]]) -> None:
    atteintes, vues = [laby.depart], {laby.depart}
    for case in atteintes:
        atteintes += [voisine for voisine in suites[case] if voisine not in vues]
        vues.update(suites[case])
    if vues.isdisjoint(laby.arrivees):
        for i, j in reversed(atteintes):
            for voisine in ((i - 1, j), (i, j + 1), (i + 1, j), (i, j - 1)):
                if voisine in suites and voisine not in vues:
                    raise Faute(f"le pas de la case {(i, j)} à {voisine} va contre un sens unique.")
        raise Faute(f"le chemin de points s'interrompt après la case {atteintes[-1]}.")


def parcours(
    laby: Labyrinthe,
    points: set[Case],
    suites: dict[Case, list[Case]],
    contacts: dict[Case, set[Case]],
) -> Iterator[int]:
    """Les coûts des façons d'enfiler tous les points ; un tracé peut se frôler lui-même."""
    chemin = {laby.depart: iter(suites[laby.depart])}
    pile = [laby.depart]
    for _ in range(EFFORT_MAX):
        if not pile:
            return
        case = next(chemin[pile[-1]], None)
        if case is None:
            del chemin[pile.pop()]
        elif case not in chemin:
            delaisses = (contacts[pile[-1]] & points) - {case}
            if all(p in chemin or sum(c not in chemin for c in contacts[p]) > 1 for p in delaisses):
                chemin[case] = iter(suites[case])
                pile.append(case)
                if case in laby.arrivees and points.issubset(chemin):
                    yield sum(map(laby.cout, pile[1:]))
    yield sum(map(laby.cout, points)) + 1  # trop enchevêtré pour trancher : le doute profite
