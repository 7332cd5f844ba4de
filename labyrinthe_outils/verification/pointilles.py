"""Contrôle qu'un tracé en pointillés est un chemin direct du départ à une arrivée."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Container, Iterator

from labyrinthe import Labyrinthe
from labyrinthe_outils.commun.porte import Case, grille_de
from labyrinthe_outils.verification.modele import Faute
from labyrinthe_outils.verification.progres import part_du_chemin

EFFORT_MAX = 100_000  # pas de recherche, avant de renoncer à démêler un tracé


def lignes_de(texte: str) -> list[str]:
    """Les lignes de cases, sans celles qui séparent les étages."""
    lignes = [ligne.rstrip().replace("_", " ") for ligne in texte.rstrip().splitlines()]
    return [ligne for ligne in lignes if not re.fullmatch("={3,}", ligne)]


def lire_les_points(laby: Labyrinthe, ecrit: str) -> list[Case]:
    """Les cases marquées d'un point. Lève Faute si autre chose a changé dans le labyrinthe."""
    controler_les_separations(laby, ecrit)
    attendues = lignes_de(laby.texte())
    lignes = lignes_de(ecrit)
    if len(lignes) != len(attendues):
        raise Faute(
            f"il faut {len(attendues)} lignes de cases ; le fichier écrit en a {len(lignes)}.\n"
            'Chaque ligne doit finir par un seul "\\n".'
        )
    points = []
    for rang, (attendue, ligne) in enumerate(zip(attendues, lignes)):
        points += points_d_une_ligne(rang, attendue, ligne)
    return points


def controler_les_separations(laby: Labyrinthe, ecrit: str) -> None:
    separations = [ligne for ligne in ecrit.splitlines() if "=" in ligne]
    if any("." in ligne for ligne in separations):
        raise Faute(
            "le chemin passe sur la ligne « === » qui sépare deux étages.\n"
            "Traitez « = » comme un mur : on ne change d'étage que par un ascenseur."
        )
    if len(separations) != grille_de(laby).nb_etages - 1:
        raise Faute("le fichier écrit n'a pas gardé les lignes « === » entre les étages.")


def points_d_une_ligne(rang: int, attendue: str, ligne: str) -> list[Case]:
    if len(ligne) > len(attendue):
        raise Faute(f"dans le fichier écrit, la ligne de la case ({rang}, 0) est trop longue.")
    ligne = ligne.ljust(len(attendue))
    points = []
    for colonne, (avant, apres) in enumerate(zip(attendue, ligne)):
        case = (rang, colonne)
        if apres == "." and avant not in "*DA":
            points.append(case)
        elif apres != avant:
            raise Faute(
                f"sur la case {case}, « {avant} » est devenu « {apres} ».\n"
                "Mettez des points sur le chemin, sauf sur D et A, et ne changez rien d'autre."
            )
    return points


def cout_du_trace(laby: Labyrinthe, points: list[Case]) -> int:
    """Le coût du meilleur parcours qui passe une fois par chaque point."""
    trace = Trace(laby, points)
    trace.controler_la_continuite()
    trace.controler_les_impasses()
    cout = min(trace.couts_des_parcours(), default=None)
    if cout is None:
        raise Faute("les points ne forment pas un seul chemin direct : il y en a en trop.")
    return cout


def part_tracee(laby: Labyrinthe, points: list[Case]) -> float:
    """La part du chemin que couvre un tracé faux ; les points en trop la diminuent."""
    if not points:
        return 0.0
    grille = grille_de(laby)
    couverte = part_du_chemin(grille, Trace(laby, points).cases_atteintes())
    points_utiles = len(grille.meilleur_chemin()) - 2
    return couverte * min(1.0, points_utiles / len(points))


def cases_a_lettre(laby: Labyrinthe) -> set[Case]:
    """Le départ, les arrivées et les ascenseurs : un chemin y passe sans laisser de point."""
    cases = set()
    for rang, ligne in enumerate(lignes_de(laby.texte())):
        for colonne, symbole in enumerate(ligne):
            if symbole in "DAH":
                cases.add((rang, colonne))
    return cases


def cases_autour(case: Case) -> list[Case]:
    ligne, colonne = case
    return [(ligne - 1, colonne), (ligne, colonne + 1), (ligne + 1, colonne), (ligne, colonne - 1)]


class Trace:
    """Le labyrinthe réduit aux cases du tracé.

    Les suites d'une case sont celles où l'on peut aller en un pas. Ses contacts comptent aussi
    celles d'où l'on peut venir : ce ne sont pas les mêmes, à cause des sens uniques.
    """

    def __init__(self, laby: Labyrinthe, points: list[Case]) -> None:
        self.laby = laby
        self.points = set(points)
        cases = self.points | cases_a_lettre(laby)
        self.suites: dict[Case, list[Case]] = {case: [] for case in cases}
        self.contacts: dict[Case, set[Case]] = {case: set() for case in cases}
        for case in cases:
            for voisine in laby.voisins(case):
                if voisine in cases:
                    self.suites[case].append(voisine)
                    self.contacts[case].add(voisine)
                    self.contacts[voisine].add(case)

    def cases_atteintes(self) -> list[Case]:
        """Celles où mène le tracé, de la plus proche du départ à la plus lointaine."""
        atteintes = []
        vues = {self.laby.depart}
        file = deque([self.laby.depart])
        while file:
            case = file.popleft()
            atteintes.append(case)
            for suite in self.suites[case]:
                if suite not in vues:
                    vues.add(suite)
                    file.append(suite)
        return atteintes

    def controler_la_continuite(self) -> None:
        atteintes = self.cases_atteintes()
        if not set(atteintes).isdisjoint(self.laby.arrivees):
            return
        hors_d_atteinte = set(self.suites).difference(atteintes)
        grille = grille_de(self.laby)
        for case in reversed(atteintes):
            for voisine in cases_autour(case):
                if voisine in hors_d_atteinte and grille.etage(voisine) == grille.etage(case):
                    raise Faute(f"le pas de la case {case} à {voisine} va contre un sens unique.")
        bout = atteintes[-1]
        faute = f"le chemin de points s'interrompt après la case {bout}."
        if grille.symbole(bout) == "H":
            faute += (
                "\nUn H ne mène qu'au H de la même case, à l'étage voisin. L'étage -1 n'existe pas."
            )
        elif not all(map(grille.contient, cases_autour(bout))):
            faute += "\nElle est au bord : en Python, l'indice -1 mène au bord opposé."
        raise Faute(faute)

    def controler_les_impasses(self) -> None:
        for point in sorted(self.points):
            if len(self.contacts[point]) < 2:
                raise Faute(
                    f"le point de la case {point} est dans une impasse.\n"
                    "Ne marquez que le chemin direct : remontez de l'arrivée jusqu'au départ."
                )

    def couts_des_parcours(self) -> Iterator[int]:
        """Les coûts des façons d'enfiler tous les points, cherchées en profondeur.

        Il peut y en avoir plusieurs, car un tracé peut se frôler lui-même.
        """
        depart = self.laby.depart
        chemin = [depart]
        a_essayer = {depart: list(self.suites[depart])}  # pour chaque case du chemin
        for _ in range(EFFORT_MAX):
            if not chemin:
                return
            ici = chemin[-1]
            if not a_essayer[ici]:
                chemin.pop()
                del a_essayer[ici]
                continue
            suite = a_essayer[ici].pop(0)
            if suite in a_essayer or self.abandonne_un_point(ici, suite, foulees=a_essayer):
                continue
            chemin.append(suite)
            a_essayer[suite] = list(self.suites[suite])
            if suite in self.laby.arrivees and self.points.issubset(chemin):
                yield sum(self.laby.cout(case) for case in chemin[1:])
        # Trop enchevêtré pour trancher : le doute profite à l'élève. Le dernier pas coûte 1.
        yield sum(self.laby.cout(point) for point in self.points) + 1

    def abandonne_un_point(self, ici: Case, suite: Case, foulees: Container[Case]) -> bool:
        """Vrai si ce pas laisse de côté un point où l'on ne pourra plus entrer puis ressortir."""
        for point in self.contacts[ici]:
            if point in self.points and point != suite and point not in foulees:
                acces = [case for case in self.contacts[point] if case not in foulees]
                if len(acces) < 2:
                    return True
        return False
