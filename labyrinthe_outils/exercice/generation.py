"""Compose des labyrinthes riches à partir de ceux d'aleatoire()."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import TypeVar

from labyrinthe import ErreurLabyrinthe, Labyrinthe, aleatoire
from labyrinthe_outils.commun.porte import Case, Grille

Element = TypeVar("Element")
METHODES = ("profondeur", "prim", "kruskal", "wilson", "division")  # celles d'aleatoire()
NOMBRE_DE_GRAINES = 100_000  # parmi lesquelles on en propose une
ETAGES_MAX = 12  # dans un formulaire
LABYRINTHES_PAR_FICHE_MAX = 100
FLECHE_DU_PAS = {(-1, 0): "^", (0, 1): ">", (1, 0): "v", (0, -1): "<"}
PART_DES_SENS_UNIQUES = 0.06
PART_DU_TERRAIN_LENT = 0.2
CASES_PAR_FLAQUE = 3
COUTS_D_UNE_FLAQUE = range(3, 10)
COUT_MIN_DU_BORD = 2


def cases_autour(case: Case) -> list[Case]:
    ligne, colonne = case
    return [(ligne - 1, colonne), (ligne, colonne + 1), (ligne + 1, colonne), (ligne, colonne - 1)]


class Plan:
    """Un labyrinthe qu'on peut modifier. Une graine donne le même plan sur tout Python."""

    def __init__(
        self,
        largeur: int,
        hauteur: int,
        graine: int | str,
        boucles: int = 0,
        etages: int = 1,
        methode: str = "profondeur",
    ) -> None:
        self.hasard = Random(f"plan {graine}").random
        self.hauteur = 2 * hauteur + 1  # les lignes d'un étage
        self.etages = etages
        self.lignes: list[list[str]] = []
        for etage in range(etages):
            sa_graine = f"{graine}/{etage}" if etage else graine
            laby = aleatoire(largeur, hauteur, graine=sa_graine, boucles=boucles, methode=methode)
            sans_depart_ni_arrivee = laby.texte().replace("D", " ").replace("A", " ")
            self.lignes += [list(ligne) for ligne in sans_depart_ni_arrivee.splitlines()]

    def __getitem__(self, case: Case) -> str:
        ligne, colonne = case
        return self.lignes[ligne][colonne]

    def __setitem__(self, case: Case, symbole: str) -> None:
        ligne, colonne = case
        self.lignes[ligne][colonne] = symbole

    def entier(self, n: int) -> int:
        """Un entier de 0 à n - 1. Seul random() tire la même suite d'un Python à l'autre."""
        return int(self.hasard() * n)

    def choisir(self, elements: Sequence[Element]) -> Element:
        return elements[self.entier(len(elements))]

    def lignes_de_l_etage(self, etage: int) -> range:
        return range(etage * self.hauteur, (etage + 1) * self.hauteur)

    def libres(self, etage: int | None = None) -> list[Case]:
        """Les cases libres d'un étage, ou de tout le plan."""
        lignes = range(len(self.lignes)) if etage is None else self.lignes_de_l_etage(etage)
        cases = []
        for ligne in lignes:
            for colonne, symbole in enumerate(self.lignes[ligne]):
                if symbole == " ":
                    cases.append((ligne, colonne))
        return cases

    def trouver(self, symbole: str) -> Case:
        ligne = next(rang for rang, symboles in enumerate(self.lignes) if symbole in symboles)
        return ligne, self.lignes[ligne].index(symbole)

    def semer(self, symboles: str) -> None:
        """Pose chaque symbole sur une case libre, s'il en reste."""
        libres = self.libres()
        for symbole in symboles[: len(libres)]:
            case = libres.pop(self.entier(len(libres)))
            self[case] = symbole

    def dessous(self, case: Case) -> Case:
        ligne, colonne = case
        return ligne - self.hauteur, colonne

    def relier_les_etages(self, ascenseurs: int) -> None:
        for etage in range(1, self.etages):
            places = [case for case in self.libres(etage) if self[self.dessous(case)] in " H"]
            if not places:
                continue
            for _ in range(ascenseurs):
                case = self.choisir(places)
                self[case] = "H"
                self[self.dessous(case)] = "H"

    def ralentir(self, part: float) -> None:
        """Étale des flaques de terrain lent sur cette part des cases libres, à peu près."""
        libres = self.libres()
        if not libres:
            return
        flaques = max(1, round(part * len(libres) / CASES_PAR_FLAQUE))
        for _ in range(flaques):
            milieu = self.choisir(libres)
            cout = self.choisir(COUTS_D_UNE_FLAQUE)
            if self[milieu] == " ":
                self.poser_une_flaque(milieu, cout)

    def poser_une_flaque(self, milieu: Case, cout: int) -> None:
        """Une flaque est plus profonde en son milieu."""
        self[milieu] = str(cout)
        ligne, colonne = milieu
        for vers_le_bas, vers_la_droite in FLECHE_DU_PAS:
            voisine = (ligne + vers_le_bas, colonne + vers_la_droite)
            if self[voisine] == " ":
                self[voisine] = str(max(COUT_MIN_DU_BORD, cout // 2))

    def flecher(self, part: float) -> None:
        """Pose des sens uniques dans des couloirs, sans couper le meilleur chemin."""
        chemin = self.labyrinthe().plus_court_chemin() or []
        suivantes = dict(zip(chemin, chemin[1:]))
        libres = self.libres()
        passages = [case for case in libres if self.est_entre_deux_cellules(case)]
        if not passages:
            return
        for _ in range(max(1, round(part * len(libres)))):
            case = self.choisir(passages)
            if case in suivantes:
                self[case] = fleche_vers(case, suivantes[case])
            else:
                self[case] = self.choisir(fleches_possibles(case))

    def est_entre_deux_cellules(self, case: Case) -> bool:
        """Dans un étage, la ligne et la colonne d'une cellule sont toutes deux impaires."""
        ligne, colonne = case
        ligne_dans_l_etage = ligne % self.hauteur
        return ligne_dans_l_etage % 2 != colonne % 2

    def texte(self) -> str:
        textes = []
        for etage in range(self.etages):
            lignes = ["".join(self.lignes[ligne]) for ligne in self.lignes_de_l_etage(etage)]
            textes.append("\n".join(lignes) + "\n")
        coupure = "=" * len(self.lignes[0]) + "\n"
        return coupure.join(textes)

    def labyrinthe(self) -> Labyrinthe:
        return Labyrinthe(self.texte())


def fleche_vers(case: Case, voisine: Case) -> str:
    ligne, colonne = case
    ligne_voisine, colonne_voisine = voisine
    return FLECHE_DU_PAS[ligne_voisine - ligne, colonne_voisine - colonne]


def fleches_possibles(passage: Case) -> str:
    """Dans une colonne de cellules, un passage est vertical."""
    _, colonne = passage
    return "^v" if colonne % 2 == 1 else "<>"


def composer(
    largeur: int,
    hauteur: int,
    graine: int,
    *,
    boucles: int = 0,
    etages: int = 1,
    lent: bool = False,
    sens_uniques: bool = False,
    methode: str = "profondeur",
) -> Labyrinthe:
    """Un labyrinthe qui a toujours une solution ; sans option, celui d'aleatoire()."""
    if etages < 1:
        raise ErreurLabyrinthe(
            f"le nombre d'étages doit être un nombre entier, au moins 1, et non {etages}."
        )
    if etages == 1 and not lent and not sens_uniques:
        return aleatoire(largeur, hauteur, graine=graine, boucles=boucles, methode=methode)
    if largeur > 0 and hauteur > 0:  # sinon, c'est aleatoire() qui refuse
        lignes = etages * (2 * hauteur + 1)
        Grille.verifier_taille(lignes, 2 * largeur + 1, "ce labyrinthe", ErreurLabyrinthe)
    plan = Plan(largeur, hauteur, graine, boucles, etages, methode)
    plan[1, 1] = "D"
    plan[-2, -2] = "A"
    plan.relier_les_etages(ascenseurs=2 if boucles > 0 else 1)
    if sens_uniques:
        plan.flecher(PART_DES_SENS_UNIQUES)
    if lent:
        plan.ralentir(PART_DU_TERRAIN_LENT)
    return plan.labyrinthe()
