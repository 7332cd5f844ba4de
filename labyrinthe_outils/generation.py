"""Compose des labyrinthes riches à partir de ceux d'aleatoire()."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import TypeVar

from labyrinthe import Case, ErreurLabyrinthe, Labyrinthe, aleatoire, exiger_entier, verifier_taille

Element = TypeVar("Element")
FLECHE_DU_PAS = {(-1, 0): "^", (0, 1): ">", (1, 0): "v", (0, -1): "<"}


class Plan:
    """Un labyrinthe qu'on peut modifier. Une graine donne le même plan sur tout Python."""

    def __init__(
        self, largeur: int, hauteur: int, graine: int | str, boucles: int = 0, etages: int = 1
    ) -> None:
        self.hasard = Random(f"plan {graine}").random
        self.hauteur, self.etages = 2 * hauteur + 1, etages
        self.lignes: list[list[str]] = []
        for etage in range(etages):
            sa_graine = f"{graine}/{etage}" if etage else graine
            texte = aleatoire(largeur, hauteur, graine=sa_graine, boucles=boucles).texte()
            self.lignes += map(list, texte.replace("D", " ").replace("A", " ").splitlines())

    def __getitem__(self, case: Case) -> str:
        return self.lignes[case[0]][case[1]]

    def __setitem__(self, case: Case, symbole: str) -> None:
        self.lignes[case[0]][case[1]] = symbole

    def entier(self, n: int) -> int:
        return int(self.hasard() * n)

    def choisir(self, elements: Sequence[Element]) -> Element:
        return elements[self.entier(len(elements))]

    def libres(self, etage: int | None = None) -> list[Case]:
        rangs = range(len(self.lignes))
        if etage is not None:
            rangs = rangs[etage * self.hauteur : (etage + 1) * self.hauteur]
        return [(i, j) for i in rangs for j, s in enumerate(self.lignes[i]) if s == " "]

    def semer(self, symboles: str) -> None:
        """Pose chaque symbole sur une case libre, s'il en reste."""
        libres = self.libres()
        for symbole in symboles[: len(libres)]:
            self[libres.pop(self.entier(len(libres)))] = symbole

    def relier_les_etages(self, ascenseurs: int) -> None:
        for etage in range(self.etages - 1):
            places = [
                (i, j) for i, j in self.libres(etage + 1) if self[i - self.hauteur, j] in " H"
            ]
            for _ in range(ascenseurs if places else 0):
                i, j = self.choisir(places)
                self[i, j] = self[i - self.hauteur, j] = "H"

    def ralentir(self, part: float) -> None:
        """Étale des flaques de terrain lent, plus profondes en leur milieu."""
        libres = self.libres()
        for _ in range(max(1, round(part * len(libres) / 3)) if libres else 0):
            (i, j), cout = self.choisir(libres), 3 + self.entier(7)
            if self[i, j] == " ":
                self[i, j] = str(cout)
                for di, dj in FLECHE_DU_PAS:
                    if self[i + di, j + dj] == " ":
                        self[i + di, j + dj] = str(max(2, cout // 2))

    def flecher(self, part: float) -> None:
        """Pose des sens uniques dans des couloirs, sans couper le meilleur chemin."""
        chemin = self.labyrinthe().plus_court_chemin() or []
        suivantes, libres = dict(zip(chemin, chemin[1:])), self.libres()
        couloirs = [(i, j) for i, j in libres if (i % self.hauteur + j) % 2]
        for _ in range(max(1, round(part * len(libres))) if couloirs else 0):
            i, j = self.choisir(couloirs)
            if (i, j) in suivantes:
                self[i, j] = FLECHE_DU_PAS[suivantes[i, j][0] - i, suivantes[i, j][1] - j]
            else:
                self[i, j] = self.choisir("^v" if j % 2 else "<>")

    def texte(self) -> str:
        lignes = ["".join(ligne) + "\n" for ligne in self.lignes]
        debuts = range(0, len(lignes), self.hauteur)
        coupure = "=" * len(self.lignes[0]) + "\n"
        return coupure.join("".join(lignes[debut : debut + self.hauteur]) for debut in debuts)

    def labyrinthe(self) -> Labyrinthe:
        return Labyrinthe(self.texte())


def composer(
    largeur: int, hauteur: int, graine: int, *,
    boucles: int = 0, etages: int = 1, lent: bool = False, sens_uniques: bool = False,
) -> Labyrinthe:  # fmt: skip
    """Un labyrinthe qui a toujours une solution ; sans option, celui d'aleatoire()."""
    exiger_entier(etages, "le nombre d'étages", 1)
    if etages == 1 and not lent and not sens_uniques:
        return aleatoire(largeur, hauteur, graine=graine, boucles=boucles)
    if min(largeur, hauteur) > 0:
        lignes = etages * (2 * hauteur + 1)
        verifier_taille(lignes, 2 * largeur + 1, "ce labyrinthe", ErreurLabyrinthe)
    plan = Plan(largeur, hauteur, graine, boucles, etages)
    plan[1, 1], plan[-2, -2] = "D", "A"
    plan.relier_les_etages(1 + (boucles > 0))
    if sens_uniques:
        plan.flecher(0.06)
    if lent:
        plan.ralentir(0.2)
    return plan.labyrinthe()
