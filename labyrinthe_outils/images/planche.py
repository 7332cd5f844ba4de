"""Dessine un labyrinthe à résoudre au crayon, sur une image ou une page de PDF."""

from __future__ import annotations

import math
import re
from contextlib import suppress

from PIL import Image, PngImagePlugin

from labyrinthe import (
    BLANC,
    LIBRE,
    MUR,
    SOLS,
    ErreurLabyrinthe,
    Labyrinthe,
    Style,
    Toile,
    dessiner_symbole,
    rvb,
)  # fmt: skip
from labyrinthe_outils.fichiers import PIXELS_MAX
from labyrinthe_outils.images.personnages import Croquis, fromage, souris
from labyrinthe_outils.images.toile import ToilePillow


def a_des_symboles(laby: Labyrinthe) -> bool:
    return re.search(b"[^* DA]", laby._grille.cases) is not None


class Planche:
    """Avec les personnages, D et A deviennent des ouvertures dans les murs du haut et du bas."""

    def __init__(self, laby: Labyrinthe, mur: int, couloir: int, personnages: bool = True) -> None:
        self.laby, self.grille, self.personnages = laby, laby._grille, personnages
        self.mur, self.couloir, self.marge = mur, couloir, max(12, couloir)
        self.largeur, self.hauteur = self.bord(self.grille.largeur), self.bord(self.grille.hauteur)
        self.figure = min(max(3 * couloir, self.largeur // 12, 48), 160) if personnages else 0
        self.titre = 2 * max(12, couloir) if self.grille.nb_etages > 1 else 0
        self.haut = max(self.figure + 6, self.titre, self.marge)
        carre = math.sqrt(self.grille.nb_etages * self.hauteur / self.largeur)
        self.par_rangee = max(1, min(self.grille.nb_etages, round(carre)))
        self.retrait = max(self.marge, self.figure // 2)
        x, y = self.coin(self.par_rangee - 1)[0], self.coin(self.grille.nb_etages - 1)[1]
        self.taille = x + self.largeur + self.retrait, y + self.hauteur + self.haut

    def bord(self, case: int) -> int:
        return case // 2 * (self.mur + self.couloir) + case % 2 * self.mur

    def coin(self, etage: int) -> tuple[int, int]:
        rangee, colonne = divmod(etage, self.par_rangee)
        x = self.retrait + colonne * (self.largeur + self.marge)
        return x, self.haut + rangee * (self.hauteur + self.titre + self.marge)

    def centre(self, case: int) -> tuple[float, float]:
        ligne, colonne = self.grille.case(case)
        etage, ligne = divmod(ligne, self.grille.hauteur)
        x, y = self.coin(etage)
        x2, y2 = (self.bord(k) + self.bord(k + 1) for k in (colonne, ligne))
        return x + x2 / 2, y + y2 / 2

    def portes(self) -> list[int]:
        grille = self.grille
        return [grille.depart - grille.rangee, grille.cases.index(b"A") + grille.rangee]

    def dessiner(self, toile: Toile, solution: bool) -> None:
        cases = bytearray(self.grille.cases)
        for porte in self.portes() if self.personnages else ():
            cases[porte] = LIBRE
        for etage in range(self.grille.nb_etages):
            x, y = self.coin(etage)
            toile.image(x, y, self.largeur, self.hauteur, self.pixels(cases, etage))
            if self.grille.terrain_lent:
                self.quadriller(toile, x, y)
            if self.titre:
                style = Style(0.36 * self.titre, gras=True)
                toile.texte(x + self.largeur, y - self.titre / 3, f"Étage {etage}", style, "e")
        if solution:
            self.tracer(toile)
        taille = (self.mur + self.couloir) / 2
        for case in re.finditer(b"[^* DA]" if self.personnages else b"[^* ]", cases):
            list(
                dessiner_symbole(
                    toile, self.grille, case.start(), *self.centre(case.start()), taille
                )
            )
        if self.personnages:
            ((x1, y1), (x2, y2)), cote = map(self.centre, self.portes()), self.figure
            souris(Croquis(toile, x1 - cote / 2, y1 - self.mur / 2 - cote - 3, cote))
            fromage(Croquis(toile, x2 - cote / 2, y2 + self.mur / 2, cote))

    def pixels(self, cases: bytearray, etage: int) -> bytes:
        sols = {**SOLS, MUR: "#000000", **dict.fromkeys(b"DAH<>^v", BLANC)}
        teintes = [rvb(sols.get(symbole, BLANC)) for symbole in range(256)]
        epaisseurs, bandes = (self.mur, self.couloir), []
        morceaux = [[teinte * epaisseur for teinte in teintes] for epaisseur in epaisseurs]
        for rang in range(self.grille.hauteur):
            debut = etage * self.grille.niveau + (rang + 1) * self.grille.rangee
            ligne = enumerate(cases[debut : debut + self.grille.largeur])
            bandes.append(b"".join([morceaux[k % 2][s] for k, s in ligne]) * epaisseurs[rang % 2])
        return b"".join(bandes)

    def quadriller(self, toile: Toile, x: int, y: int) -> None:
        """Sépare les cases, pour qu'on puisse additionner leurs coûts."""
        for dx in map(self.bord, range(1, self.grille.largeur)):
            toile.trait((x + dx, y + 1, x + dx, y + self.hauteur - 1), "#999999", self.mur / 30)
        for dy in map(self.bord, range(1, self.grille.hauteur)):
            toile.trait((x + 1, y + dy, x + self.largeur - 1, y + dy), "#999999", self.mur / 30)

    def tracer(self, toile: Toile) -> None:
        chemin = self.laby._meilleur_chemin()
        if self.personnages:
            chemin = [self.portes()[0], *chemin, self.portes()[1]]
        for avant, apres in zip(chemin, chemin[1:]):
            if abs(apres - avant) != self.grille.niveau:
                toile.trait((*self.centre(avant), *self.centre(apres)), "#ff0000", self.couloir / 3)


def en_image(laby: Labyrinthe, personnages: bool, solution: bool) -> Image.Image:
    detaillee = solution or a_des_symboles(laby)
    case = max(16 if detaillee else 2, min(24, 1600 // max(laby.nb_lignes, laby.nb_colonnes)))
    planche = Planche(laby, case, case, personnages)
    if planche.taille[0] * planche.taille[1] > PIXELS_MAX:
        raise ErreurLabyrinthe("l'image dépasserait 25 millions de pixels.\nÉcrivez un .txt.")
    toile = ToilePillow(*planche.taille, BLANC)
    planche.dessiner(toile, solution)
    image = toile.rendre()
    if a_des_symboles(laby) and not solution:  # on ne saurait pas les relire dans les pixels
        image.info["pnginfo"] = PngImagePlugin.PngInfo()
        image.info["pnginfo"].add_text("labyrinthe", laby.texte(), zip=True)
    return image


def labyrinthe_joint(image: Image.Image) -> Labyrinthe | None:
    """Le texte qu'en_image() a joint à l'image, si elle n'a pas été retouchée depuis."""
    with suppress(KeyError, IndexError, ErreurLabyrinthe):
        laby = Labyrinthe(image.info["labyrinthe"])
        if murs(en_image(laby, personnages=True, solution=False)) == murs(image):
            return laby
    return None


def murs(image: Image.Image) -> bytes:
    return image.convert("L").point([0] + [255] * 255).tobytes()
