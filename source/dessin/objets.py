"""Les cailloux, les clés et les portes"""

from __future__ import annotations

from typing import TYPE_CHECKING

from source.dessin.charte import Charte
from source.dessin.formes import Point, disque, placer
from source.dessin.toile import Style, Toile
from source.parcours.monde import Objets

if TYPE_CHECKING:
    from collections.abc import Iterator

# Chaque contour tient dans un carré de côté 1, centré sur (0, 0).
FORME_DE_CAILLOU = (
    *(-0.48, 0.12, -0.42, -0.14, -0.24, -0.34, 0.04, -0.42, 0.3, -0.32),
    *(0.46, -0.08, 0.48, 0.16, 0.34, 0.34, 0.02, 0.4, -0.32, 0.34),
)
FORME_DE_CLE = (
    *(-0.05, 0.06, -0.12, 0.17, -0.24, 0.22, -0.38, 0.17, -0.46, 0.06),  # le bas de l'anneau
    *(-0.46, -0.06, -0.38, -0.17, -0.24, -0.22, -0.12, -0.17, -0.05, -0.06),  # son haut
    *(0.46, -0.06, 0.46, 0.24, 0.34, 0.24, 0.34, 0.06),  # la tige, et une dent
    *(0.26, 0.06, 0.26, 0.2, 0.14, 0.2, 0.14, 0.06),  # l'autre
)
FORME_DU_CHAMBRANLE = (-0.38, 0.44, -0.38, -0.44, 0.38, -0.44, 0.38, 0.44)
FORME_DE_SERRURE = (
    *(-0.1, 0.22, -0.04, 0, -0.11, -0.07, -0.09, -0.17, 0, -0.21),
    *(0.09, -0.17, 0.11, -0.07, 0.04, 0, 0.1, 0.22),
)
PART_D_UN_COIN = 0.68  # la taille d'un objet, quand le milieu de sa case est pris
TAS_LISIBLE = 18  # en pixels : un tas déborde plutôt que de taire son nombre


def dessiner_un_tas(toile: Toile, centre: Point, taille: float, nombre: int) -> Iterator[int]:
    largeur = 0.52 * taille if nombre == 1 else max(0.84 * taille, TAS_LISIBLE)
    contour = placer(FORME_DE_CAILLOU, centre, largeur)
    yield toile.forme(contour, Charte.GRIS, Charte.BLANC, taille / 24)
    if nombre > 1:
        corps = largeur * min(0.68, 1.15 / len(str(nombre)))
        yield toile.texte(*centre, str(nombre), Style(corps, Charte.BLANC, gras=True))


def dessiner_une_cle(toile: Toile, centre: Point, taille: float) -> Iterator[int]:
    trait = taille / 22
    yield toile.forme(placer(FORME_DE_CLE, centre, taille, -0.5), Charte.OR, Charte.BRUN, trait)
    x, y = placer((-0.26, 0), centre, taille, -0.5)
    yield toile.forme(disque((x, y), 0.08 * taille), Charte.BRUN)


def dessiner_une_porte(
    toile: Toile, centre: Point, taille: float, ouverture: float = 0
) -> Iterator[int]:
    """Son battant pivote autour du bord gauche, de 0 (fermée) à 1 (ouverte)."""
    trait = taille / 16
    yield toile.trait(placer(FORME_DU_CHAMBRANLE, centre, taille), Charte.BRUN, trait)
    bord = 0.38 - 0.56 * ouverture
    haut = 0.44 - 0.12 * ouverture
    battant = placer((-0.38, 0.44, -0.38, -0.44, bord, -haut, bord, haut), centre, taille)
    yield toile.forme(battant, Charte.BOIS, Charte.BRUN, 1.3 * trait)
    if ouverture == 0:
        yield toile.forme(placer(FORME_DE_SERRURE, centre, 1.2 * taille), Charte.ENCRE)


def dessiner_les_objets(
    toile: Toile, objets: Objets, centre: Point, taille: float, dans_les_coins: bool
) -> Iterator[int]:
    """La clé et les cailloux d'une case. À deux, ils prennent chacun un coin."""
    gauche = droite = centre
    if dans_les_coins or (objets.cle and objets.cailloux):
        x, y = centre
        gauche = x - 0.26 * taille, y + 0.26 * taille
        droite = x + 0.28 * taille, y + 0.3 * taille
        taille *= PART_D_UN_COIN
    if objets.cle:
        yield from dessiner_une_cle(toile, gauche, taille)
    if objets.cailloux:
        yield from dessiner_un_tas(toile, droite, taille, objets.cailloux)
