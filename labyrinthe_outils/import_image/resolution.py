"""Résout l'image d'un labyrinthe, en essayant l'une après l'autre les façons de la lire."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby
from statistics import median_low
from typing import NamedTuple

from PIL import Image, ImageOps

from labyrinthe import ErreurFichier
from labyrinthe_outils.import_image import peinture
from labyrinthe_outils.import_image.axe import Exploration, explorer
from labyrinthe_outils.import_image.cases import grille_des_cases
from labyrinthe_outils.import_image.masques import epaissir, plein_si
from labyrinthe_outils.import_image.murs import FLOU_D_UN_MUR, Pixel, sans_le_cadre_de_page
from labyrinthe_outils.import_image.negatif import (
    est_sombre,
    est_un_negatif_sans_marge,
    sans_le_fond_d_ecran,
)
from labyrinthe_outils.import_image.quadrillage import grille_reguliere, lectures_fideles
from labyrinthe_outils.import_image.releve import Page, Releve
from labyrinthe_outils.import_image.vraisemblance import est_un_quadrillage

PALEUR_MIN = 50  # l'écart entre le papier et un trait pâle, sur 256 niveaux


class Solution(NamedTuple):
    releve: Releve
    exploration: Exploration
    quadrillee: bool = False
    trait_pale: Pixel | None = None  # l'endroit où le chemin en traverse un

    def bouts(self) -> list[Pixel]:
        chemin = self.exploration.chemin
        centres = [marque.centre for marque in self.releve.marques]
        return centres or [(x, y) for y, x in (chemin[0], chemin[-1])]

    def peindre(self, image: Image.Image) -> None:
        peinture.peindre(image, self.releve, self.exploration)

    def texte(self) -> str:
        """Une grille régulière ; à défaut, une case par pixel, sans les répétitions."""
        chemin = self.exploration.chemin
        if self.releve.passage == 1:
            return self.exploration.grille.ecrire(chemin)
        quadriller = grille_des_cases if self.quadrillee else grille_reguliere
        grille = quadriller(self.releve.murs, *self.bouts())
        if grille and grille.meilleur_chemin():
            return grille.ecrire(grille.meilleur_chemin())
        lignes = self.exploration.grille.ecrire(chemin).splitlines()
        colonnes = en_colonnes(sans_repetition(lignes))
        return "\n".join(en_colonnes(sans_repetition(colonnes))) + "\n"


def sans_repetition(lignes: Sequence[str]) -> list[str]:
    return [ligne for ligne, _ in groupby(lignes)]


def en_colonnes(lignes: Sequence[str]) -> list[str]:
    return ["".join(colonne) for colonne in zip(*lignes)]


def resoudre(image: Image.Image, nom: str) -> Solution | None:
    """None s'il n'y a pas de chemin. Une image déjà résolue est lue sans sa peinture."""
    for nette in peinture.sans_peinture(image):
        with suppress(ErreurFichier):
            solution = resoudre_sans_peinture(nette, nom)
            if solution and peinture.est_deja_peinte(image, solution.releve, solution.exploration):
                return solution
    return resoudre_sans_peinture(image, nom)


def resoudre_sans_peinture(image: Image.Image, nom: str) -> Solution | None:
    page = Page(image, nom)
    solution = resoudre_la_page(page)
    return avec_les_traits_pales(page, solution) if solution else None


def resoudre_la_page(page: Page) -> Solution | None:
    """La solution du premier relevé qui en a une."""
    for releve in releves(page):
        exploration = explorer(releve)
        if exploration:
            return Solution(releve, exploration, page.quadrillee)
    return None


def releves(page: Page) -> Iterator[Releve]:
    """D'une ouverture à l'autre ; à défaut, d'une marque à l'autre, de part en part, en négatif.

    Si aucune de ces lectures n'est sûre, finit par l'erreur de la première.
    """
    if est_un_negatif_sans_marge(page.encre, page.couleurs):  # ses murs passeraient pour des portes
        releve = page.entre_les_marques()
        if releve:
            yield releve
            return
    refus = None
    try:
        ouvert = page.entre_les_portes(page.encre)
        if not ouvert.a_ses_portes_bouchees() or not page.entre_les_marques():
            yield ouvert
    except ErreurFichier as erreur:
        refus = erreur
        with suppress(ErreurFichier):
            yield page.entre_les_portes(sans_le_cadre_de_page(page.encre))
            refus = None
    releve = (page.en_negatif_avec_un_decor() if refus else None) or page.entre_les_marques()
    if releve:
        yield releve
        return
    releve = page.de_part_en_part(page.encre)
    if releve:
        yield releve
    if refus:
        feuille = sans_le_fond_d_ecran(page.encre)
        if feuille:
            with suppress(ErreurFichier):
                yield page.entre_les_portes(feuille)
                return
        yield from releves_en_negatif(page, refus)


def releves_en_negatif(page: Page, refus: ErreurFichier) -> Iterator[Releve]:
    negatif = ImageOps.invert(page.encre)
    sombre = est_sombre(page.encre)
    releve = page.de_part_en_part(negatif) if sombre else None
    with suppress(ErreurFichier):
        yield page.entre_les_portes(negatif)
        if sombre and not releve:
            return
    if not releve:
        raise refus
    yield releve


def avec_les_traits_pales(page: Page, solution: Solution) -> Solution | None:
    """Les traits pâles que le chemin traverse sont des murs, s'ils complètent un labyrinthe."""
    releve = solution.releve
    if page.clarte.getcolors(2):
        return solution
    clartes = page.clarte.crop(releve.cadre).tobytes()
    dessins = epaissir(releve.dessins, FLOU_D_UN_MUR).tobytes()
    largeur = releve.cadre.largeur
    rangs = [y * largeur + x for y, x in solution.exploration.chemin]
    tons = {rang: clartes[rang] for rang in rangs if not dessins[rang]}
    papier = median_low(tons.values()) if tons else 0
    pales = [rang for rang, ton in tons.items() if abs(ton - papier) >= PALEUR_MIN]
    if not pales:
        return solution
    clarte = plein_si(page.clarte, lambda ton: abs(ton - papier) < PALEUR_MIN)
    foncee = Page(page.image, page.nom, clarte)
    with suppress(ErreurFichier):
        complet = next(releves(foncee))
        if any(lectures_fideles(complet.murs)) and not est_un_quadrillage(complet.murs):
            return resoudre_la_page(foncee)
    y, x = divmod(pales[0], largeur)
    return solution._replace(trait_pale=(x, y))
