"""Résout l'image d'un labyrinthe, en essayant l'une après l'autre les façons de la lire."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

from PIL import Image, ImageOps

from labyrinthe import ErreurFichier
from labyrinthe_outils.images import peinture
from labyrinthe_outils.images.axe import Exploration, explorer
from labyrinthe_outils.images.murs import sans_le_cadre_de_page
from labyrinthe_outils.images.quadrillage import grille_reguliere
from labyrinthe_outils.images.releve import Page, Releve


class Solution(NamedTuple):
    releve: Releve
    exploration: Exploration

    def peindre(self, image: Image.Image) -> None:
        peinture.peindre(image, self.releve, self.exploration)

    def texte(self) -> str:
        """Une grille régulière ; à défaut, une case par pixel, sans les répétitions."""
        chemin = self.exploration.chemin
        largeur = min(map(len, self.releve.portes), default=self.releve.gabarit.couloir)
        if largeur == 1:
            return self.exploration.grille.ecrire(chemin)
        bouts = [marque.centre for marque in self.releve.marques]
        bouts = bouts or [(x, y) for y, x in (chemin[0], chemin[-1])]
        grille = grille_reguliere(self.releve.murs, *bouts)
        if grille and grille.meilleur_chemin():
            return grille.ecrire(grille.meilleur_chemin())
        lignes = self.exploration.grille.ecrire(chemin).splitlines()
        colonnes = transposer(sans_repetition(lignes))
        return "\n".join(transposer(sans_repetition(colonnes))) + "\n"


def sans_repetition(lignes: Sequence[str]) -> list[str]:
    return [ligne for ligne, _ in groupby(lignes)]


def transposer(lignes: Sequence[str]) -> list[str]:
    return ["".join(colonne) for colonne in zip(*lignes)]


def resoudre(image: Image.Image, nom: str) -> Solution | None:
    """None s'il n'y a pas de chemin. Une image déjà résolue est lue sans sa peinture."""
    for nette in peinture.sans_peinture(image):
        with suppress(ErreurFichier):
            solution = resoudre_la_page(Page(nette, nom))
            if solution and peinture.est_deja_peinte(image, *solution):
                return solution
    return resoudre_la_page(Page(image, nom))


def resoudre_la_page(page: Page) -> Solution | None:
    """D'une ouverture à l'autre ; à défaut, d'une marque à l'autre, de part en part, en négatif."""
    refus = None
    try:
        solution = resoudre_par_les_portes(page)
        if solution:
            return solution
    except ErreurFichier as erreur:
        refus = erreur
    releve = page.entre_les_marques()
    if releve:
        return solution_de(releve)
    releve = page.de_part_en_part()
    solution = solution_de(releve) if releve else None
    if solution or refus is None:
        return solution
    with suppress(ErreurFichier):
        solution = solution_de(page.entre_les_portes(ImageOps.invert(page.encre)))
        if solution:
            return solution
    raise refus


def resoudre_par_les_portes(page: Page) -> Solution | None:
    """Faute de deux ouvertures, réessaie sans le cadre de la page."""
    try:
        return solution_de(page.entre_les_portes(page.encre))
    except ErreurFichier:
        with suppress(ErreurFichier):
            solution = solution_de(page.entre_les_portes(sans_le_cadre_de_page(page.encre)))
            if solution:
                return solution
        raise


def solution_de(releve: Releve) -> Solution | None:
    exploration = explorer(releve)
    return Solution(releve, exploration) if exploration else None
