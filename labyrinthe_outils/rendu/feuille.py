"""Range des blocs sur des feuilles A4 : celles des élèves puis, à part, celles du corrigé.

Les longueurs sont en pixels, comme dans la scène. Il y en a deux par point.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from labyrinthe_outils.commun.porte import Charte, Style
from labyrinthe_outils.rendu.toiles import pdf
from labyrinthe_outils.rendu.toiles.memoire import ToileEnMemoire

PIXELS_PAR_POINT = 2
MILLIMETRE = PIXELS_PAR_POINT * 72 / 25.4
MARGE = round(12 * MILLIMETRE)
HAUTEUR_DE_L_ENTETE = 56
HAUTEUR_D_UNE_CONSIGNE = 30
ENTRE_DEUX_RANGEES = 36


class Bloc(NamedTuple):
    """Un labyrinthe et ses textes. « dessiner » reçoit la feuille, et le coin en haut à gauche."""

    largeur: int
    hauteur: int
    paysage: bool
    dessiner: Callable[[Feuille, int, int], None]


def place_libre(paysage: bool, consignes: Sequence[str] = ()) -> tuple[int, int]:
    """La largeur et la hauteur que se partagent les blocs d'une feuille."""
    page = pdf.Page(paysage)
    entete = HAUTEUR_DE_L_ENTETE + HAUTEUR_D_UNE_CONSIGNE * len(consignes)
    largeur, hauteur = int(page.largeur * PIXELS_PAR_POINT), int(page.hauteur * PIXELS_PAR_POINT)
    return largeur - 2 * MARGE, hauteur - 2 * MARGE - entete


class Feuille(ToileEnMemoire):
    """Une page, qui se remplit de gauche à droite, puis de haut en bas."""

    def __init__(self, paysage: bool, titre: str, a_signer: bool, consignes: Sequence[str]) -> None:
        super().__init__()
        self.paysage = paysage
        self.page = pdf.Page(paysage)
        self.placer(self, 0, 0, 1)
        largeur, hauteur = place_libre(paysage, consignes)
        self.droite = MARGE + largeur
        if titre:
            self.texte(MARGE, MARGE + 16, titre, Style(36, gras=True), "w")
        if a_signer:
            self.texte(self.droite - 470, MARGE + 16, "Nom :", Style(22), "w")
            self.trait((self.droite - 400, MARGE + 26, self.droite, MARGE + 26), Charte.GRIS, 1)
        self.x = MARGE  # le coin du prochain bloc
        self.y = MARGE + HAUTEUR_DE_L_ENTETE
        for consigne in consignes:
            self.texte(MARGE, self.y, consigne, Style(20, Charte.GRIS), "w")
            self.y += HAUTEUR_D_UNE_CONSIGNE
        self.bas = self.y + hauteur

    def placer(self, dessin: ToileEnMemoire, x: float, y: float, echelle: float) -> None:
        """Met un dessin à l'échelle, son origine en (x, y)."""
        point = PIXELS_PAR_POINT
        self.page.placer(dessin, x / point, y / point, echelle / point)

    def peut_recevoir(self, bloc: Bloc) -> bool:
        return bloc.paysage == self.paysage and self.y + bloc.hauteur <= self.bas

    def recevoir(self, bloc: Bloc) -> None:
        """Les blocs d'une même rangée ont la même taille."""
        bloc.dessiner(self, self.x, self.y)
        self.x += bloc.largeur
        if self.x + bloc.largeur > self.droite:
            self.x = MARGE
            self.y += bloc.hauteur + ENTRE_DEUX_RANGEES


def remplir(
    blocs: Iterable[Bloc], titre: str, a_signer: bool, consignes: Sequence[str]
) -> Iterator[pdf.Page]:
    feuille = None
    for bloc in blocs:
        if feuille and not feuille.peut_recevoir(bloc):
            yield feuille.page
            feuille = None
        feuille = feuille or Feuille(bloc.paysage, titre, a_signer, consignes)
        feuille.recevoir(bloc)
    if feuille:
        yield feuille.page


def mettre_en_pages(
    sujet: Iterable[Bloc], corrige: Iterable[Bloc], titre: str = "", consignes: Sequence[str] = ()
) -> bytes:
    """Le PDF. Les consignes sont répétées en haut de chaque page."""
    pour_les_eleves = remplir(sujet, titre, True, consignes)
    return pdf.relier(chain(pour_les_eleves, remplir(corrige, "Corrigé", False, consignes)))
