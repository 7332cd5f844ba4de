"""L'image fixe d'un parcours, dessinée par la même scène que dans la fenêtre."""

from __future__ import annotations

from labyrinthe_outils.porte import Charte, Etat, Journal, Scene
from labyrinthe_outils.toiles.memoire import ToileEnMemoire
from labyrinthe_outils.toiles.svg import ToileSvg


def hauteur_utile(etat: Etat, largeur: int, hauteur_max: int) -> int:
    """Un labyrinthe tout en longueur n'a pas besoin de toute la hauteur."""
    brouillon = Scene(ToileEnMemoire(), etat, (largeur, hauteur_max))
    return brouillon.cadrage.hauteur_utile()


def en_svg(journal: Journal, largeur: int, hauteur_max: int, description: str) -> str:
    """La fin du parcours, à insérer dans une page."""
    etat = Etat(journal, len(journal))
    hauteur = hauteur_utile(etat, largeur, hauteur_max)
    toile = ToileSvg(largeur, hauteur, Charte.BLANC)
    Scene(toile, etat, (largeur, hauteur)).dessiner()
    return toile.rendre(description)
