"""Le plan : les cases d'un labyrinthe en cours de dessin, qui n'a peut-être encore ni D ni A."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from labyrinthe import Labyrinthe
from labyrinthe_outils.commun.porte import Case, grille_de

MUR, LIBRE, DEPART, ARRIVEE, ASCENSEUR = "*", " ", "D", "A", "H"
CAILLOU, CLE, PORTE = "o", "C", "P"
OBJETS = CAILLOU + CLE + PORTE
FLECHES = "<^v>"
CHIFFRES = "23456789"


@dataclass(frozen=True)
class Plan:
    """Un plan ne change pas : chaque retouche en rend un autre, qui partage ses lignes intactes."""

    lignes: tuple[str, ...]  # celles de tous les étages, à la suite
    hauteur: int  # le nombre de lignes d'un étage

    @staticmethod
    def vierge(hauteur: int, largeur: int) -> Plan:
        """Une salle vide, entourée de murs."""
        bord = MUR * largeur
        milieu = (MUR + LIBRE * (largeur - 2) + MUR)[:largeur]
        lignes = (bord if n in (0, hauteur - 1) else milieu for n in range(hauteur))
        return Plan(tuple(lignes), hauteur)

    @staticmethod
    def du_labyrinthe(laby: Labyrinthe) -> Plan:
        grille = grille_de(laby)
        return Plan(tuple(grille.lignes), grille.hauteur)

    @staticmethod
    def des_etages(etages: Sequence[Sequence[str]]) -> Plan:
        return Plan(tuple(ligne for etage in etages for ligne in etage), len(etages[0]))

    @property
    def largeur(self) -> int:
        return len(self.lignes[0])

    @property
    def nb_etages(self) -> int:
        return len(self.lignes) // self.hauteur

    @property
    def dimensions(self) -> tuple[int, int, int]:
        return self.nb_etages, self.hauteur, self.largeur

    def etages(self) -> list[Sequence[str]]:
        debuts = range(0, len(self.lignes), self.hauteur)
        return [self.lignes[debut : debut + self.hauteur] for debut in debuts]

    def etage(self, case: Case) -> int:
        return case[0] // self.hauteur

    def contient(self, case: Case) -> bool:
        ligne, colonne = case
        return 0 <= ligne < len(self.lignes) and 0 <= colonne < self.largeur

    def symbole(self, case: Case) -> str:
        ligne, colonne = case
        return self.lignes[ligne][colonne]

    def porte(self, symbole: str) -> bool:
        return any(symbole in ligne for ligne in self.lignes)

    def chercher(self, symbole: str) -> Iterator[Case]:
        motif = re.compile(re.escape(symbole))
        for numero, ligne in enumerate(self.lignes):
            for trouve in motif.finditer(ligne):
                yield numero, trouve.start()

    def paliers(self, case: Case) -> list[Case]:
        """La même case à l'étage du dessus, puis à celui du dessous, s'ils existent."""
        ligne, colonne = case
        voisines = (ligne + self.hauteur, colonne), (ligne - self.hauteur, colonne)
        return [voisine for voisine in voisines if self.contient(voisine)]

    def est_desservie(self, case: Case) -> bool:
        """Vrai si un ascenseur attend juste au-dessus ou juste au-dessous."""
        return any(self.symbole(palier) == ASCENSEUR for palier in self.paliers(case))

    def differences(self, autre: Plan) -> list[Case]:
        """Les cases par lesquelles diffèrent deux plans de mêmes dimensions."""
        return [
            (numero, colonne)
            for numero, (une, seconde) in enumerate(zip(self.lignes, autre.lignes))
            if une != seconde
            for colonne in range(self.largeur)
            if une[colonne] != seconde[colonne]
        ]

    def peindre(self, cases: Iterable[Case], symbole: str) -> Plan:
        lignes = list(self.lignes)
        for ligne, colonne in cases:
            lignes[ligne] = lignes[ligne][:colonne] + symbole + lignes[ligne][colonne + 1 :]
        return Plan(tuple(lignes), self.hauteur)

    def poser(self, case: Case, symbole: str) -> Plan:
        """Le départ quitte son ancienne case ; un ascenseur reçoit son autre bout."""
        if symbole == DEPART:
            return self.peindre(self.chercher(DEPART), LIBRE).peindre([case], DEPART)
        cases = [case]
        if symbole == ASCENSEUR and not self.est_desservie(case):
            libres = [p for p in self.paliers(case) if self.symbole(p) not in (DEPART, ARRIVEE)]
            cases += libres[:1]
        return self.peindre(cases, symbole)

    def ajouter_un_etage(self) -> Plan:
        """Les ascenseurs du dernier étage qui ne menaient nulle part montent au nouveau."""
        plan = Plan(self.lignes + Plan.vierge(self.hauteur, self.largeur).lignes, self.hauteur)
        for case in self.chercher(ASCENSEUR):
            if self.etage(case) == self.nb_etages - 1:
                plan = plan.poser(case, ASCENSEUR)
        return plan

    def retirer_l_etage(self, numero: int) -> Plan:
        etages = self.etages()
        del etages[numero]
        return Plan.des_etages(etages)

    def redimensionner(self, hauteur: int, largeur: int) -> Plan:
        """Le coin en haut à gauche reste en place."""
        etages = []
        for lignes in self.etages():
            colonnes = transposer(ajuster(lignes, hauteur))
            etages.append(transposer(ajuster(colonnes, largeur)))
        return Plan.des_etages(etages)


def transposer(lignes: Sequence[str]) -> list[str]:
    return ["".join(colonne) for colonne in zip(*lignes)]


def ajuster(lignes: Sequence[str], nombre: int) -> list[str]:
    """Ôte ou ajoute des lignes à la fin. Un mur d'enceinte se déplace, et reste donc fermé."""
    *interieur, derniere = lignes
    largeur = len(derniere)
    est_une_enceinte = bool(interieur) and 2 * derniere.count(MUR) > largeur
    if not est_une_enceinte:
        return [*lignes, *[LIBRE * largeur] * nombre][:nombre]
    neuve = [LIBRE] * largeur
    for cote in (0, -1):
        if derniere[cote] == MUR:
            neuve[cote] = MUR
    interieur += ["".join(neuve)] * nombre
    return [*interieur[: nombre - 1], derniere]
