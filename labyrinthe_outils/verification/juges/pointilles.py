"""Contrôle qu'un tracé en pointillés est un chemin direct du départ à une arrivée."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Container, Iterator
from typing import Tuple

from labyrinthe import Labyrinthe
from labyrinthe_outils.commun.porte import Case, Grille, grille_de
from labyrinthe_outils.exercice.generation import cases_autour
from labyrinthe_outils.verification.fautes import Echec

EFFORT_MAX = 100_000  # pas de recherche, avant de renoncer à démêler un tracé
LETTRES = "DAHoCP"  # un chemin peut y passer sans laisser de point

Etape = Tuple[Case, bool]  # une case, et si l'on a déjà une clé


def lignes_de(texte: str) -> list[str]:
    """Les lignes de cases, sans celles qui séparent les étages."""
    lignes = [ligne.rstrip().replace("_", " ") for ligne in texte.rstrip().splitlines()]
    return [ligne for ligne in lignes if not re.fullmatch("={3,}", ligne)]


def lire_les_points(laby: Labyrinthe, ecrit: str) -> list[Case]:
    """Les cases marquées d'un point. Lève Echec si autre chose a changé dans le labyrinthe."""
    controler_les_separations(laby, ecrit)
    attendues = lignes_de(grille_de(laby).ecrire())
    lignes = lignes_de(ecrit)
    if len(lignes) != len(attendues):
        raise Echec("nombre_de_lignes", attendu=len(attendues), obtenu=len(lignes))
    points = []
    for rang, (attendue, ligne) in enumerate(zip(attendues, lignes)):
        points += points_d_une_ligne(rang, attendue, ligne)
    return points


def controler_les_separations(laby: Labyrinthe, ecrit: str) -> None:
    separations = [ligne for ligne in ecrit.splitlines() if "=" in ligne]
    if any("." in ligne for ligne in separations):
        raise Echec("point_entre_deux_etages")
    if len(separations) != grille_de(laby).nb_etages - 1:
        raise Echec("etages_confondus")


def points_d_une_ligne(rang: int, attendue: str, ligne: str) -> list[Case]:
    if len(ligne) > len(attendue):
        raise Echec("ligne_trop_longue", case=(rang, 0))
    ligne = ligne.ljust(len(attendue))
    points = []
    for colonne, (avant, apres) in enumerate(zip(attendue, ligne)):
        case = (rang, colonne)
        if apres == "." and avant not in "*DA":
            points.append(case)
        elif apres != avant:
            raise Echec("symbole_change", case=case, avant=avant, apres=apres)
    return points


def cout_du_trace(laby: Labyrinthe, points: list[Case]) -> int:
    """Le coût du meilleur parcours qui passe par tous les points.

    Il ne repasse sur une case que s'il a pris une clé entre-temps.
    """
    trace = Trace(laby, points)
    trace.controler_la_continuite()
    trace.controler_les_impasses()
    meilleur = trace.meilleur_chemin()
    minimum = sum(map(laby.cout, meilleur[1:]))
    if trace.points.issubset(meilleur):
        return minimum
    cout = min(trace.couts_des_parcours(), default=None)
    if cout is None:
        raise Echec("points_en_trop")
    return max(cout, minimum)


def cases_a_lettre(laby: Labyrinthe) -> set[Case]:
    return {case for lettre in LETTRES for case in grille_de(laby).cases_de(lettre)}


class Trace:
    """Le labyrinthe réduit aux cases du tracé.

    Les suites d'une case sont celles où l'on peut aller en un pas. Ses contacts comptent aussi
    celles d'où l'on peut venir : ce ne sont pas les mêmes, à cause des sens uniques.
    """

    def __init__(self, laby: Labyrinthe, points: list[Case]) -> None:
        self.laby = laby
        self.points = set(points)
        self.portes = set(laby.portes)
        self.cles = set(laby.cles if self.portes else ())  # sans porte, elles ne changent rien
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
                    raise Echec("contresens", case=case, voisine=voisine)
        bout = atteintes[-1]
        if grille.symbole(bout) == "H":
            raise Echec("coupe_a_l_ascenseur", case=bout)
        est_au_bord = not all(map(grille.contient, cases_autour(bout)))
        raise Echec("coupe_au_bord" if est_au_bord else "coupe", case=bout)

    def controler_les_impasses(self) -> None:
        for point in sorted(self.points - self.cles):
            if len(self.contacts[point]) < 2:
                raise Echec("impasse", case=point)

    def meilleur_chemin(self) -> list[Case]:
        """Sans quitter le tracé. Celui-ci est continu : seule une porte peut le couper."""
        grille = grille_de(self.laby)
        cases = [["*"] * grille.nb_colonnes for _ in grille.lignes]
        for ligne, colonne in self.suites:
            cases[ligne][colonne] = grille.symbole((ligne, colonne))
        lignes = ["".join(ligne) for ligne in cases]
        debuts = range(0, grille.nb_lignes, grille.hauteur)
        chemin = Grille([lignes[n : n + grille.hauteur] for n in debuts]).meilleur_chemin()
        if not chemin:
            porte = next(case for case in self.cases_atteintes() if case in self.portes)
            raise Echec("porte_sans_cle", case=porte)
        return chemin

    def etapes_suivantes(self, etape: Etape) -> list[Etape]:
        case, a_une_cle = etape
        return [
            (suite, a_une_cle or suite in self.cles)
            for suite in self.suites[case]
            if a_une_cle or suite not in self.portes
        ]

    def couts_des_parcours(self) -> Iterator[int]:
        """Les coûts des façons d'enfiler tous les points, cherchées en profondeur.

        Il peut y en avoir plusieurs, car un tracé peut se frôler lui-même.
        """
        depart = self.laby.depart, False
        chemin = [depart]
        a_essayer = {depart: self.etapes_suivantes(depart)}  # pour chaque étape du chemin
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
            a_essayer[suite] = self.etapes_suivantes(suite)
            if suite[0] in self.laby.arrivees:
                cases = [case for case, _ in chemin]
                if self.points.issubset(cases):
                    yield sum(map(self.laby.cout, cases[1:]))
        # Trop enchevêtré pour trancher : le doute profite à l'élève. Le dernier pas coûte 1.
        yield sum(self.laby.cout(point) for point in self.points) + 1

    def abandonne_un_point(self, ici: Etape, suite: Etape, foulees: Container[Etape]) -> bool:
        """Vrai si ce pas laisse de côté un point où l'on ne pourra plus entrer puis ressortir."""
        if self.cles:  # on pourra revenir sur ses pas
            return False
        for point in self.contacts[ici[0]]:
            if point in self.points and point != suite[0] and (point, False) not in foulees:
                acces = [case for case in self.contacts[point] if (case, False) not in foulees]
                if len(acces) < 2:
                    return True
        return False
