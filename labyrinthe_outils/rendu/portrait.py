"""L'image fixe d'un parcours, dessinée par la même scène que dans la fenêtre."""

from __future__ import annotations

from collections.abc import Iterable

from labyrinthe_outils.commun.etats import etat_vierge
from labyrinthe_outils.commun.porte import Case, Charte, Etat, Grille, Journal, Scene, creer_scene
from labyrinthe_outils.rendu.toiles.memoire import ToileEnMemoire
from labyrinthe_outils.rendu.toiles.svg import ToileSvg


def hauteur_utile(etat: Etat, largeur: int, hauteur_max: int) -> int:
    """Un labyrinthe tout en longueur n'a pas besoin de toute la hauteur."""
    return creer_scene(ToileEnMemoire(), etat, (largeur, hauteur_max)).hauteur_utile()


def en_svg(journal: Journal, largeur: int, hauteur_max: int, description: str) -> str:
    """La fin du parcours, à insérer dans une page."""
    etat = Etat(journal, len(journal))
    toile = ToileSvg(largeur, hauteur_utile(etat, largeur, hauteur_max), Charte.BLANC)
    creer_scene(toile, etat, (toile.largeur, toile.hauteur)).dessiner()
    return toile.rendre(description)


def pointilles_en_svg(
    grille: Grille, points: Iterable[Case], largeur: int, hauteur_max: int, description: str
) -> str:
    """Le labyrinthe sans marcheur, avec un point rouge sur chacune de ces cases."""
    etat = etat_vierge(grille)
    toile = ToileSvg(largeur, hauteur_utile(etat, largeur, hauteur_max), Charte.BLANC)
    pointiller(Scene(toile, etat, (toile.largeur, toile.hauteur)), points)
    return toile.rendre(description)


def pointiller(scene: Scene, points: Iterable[Case]) -> None:
    scene.dessiner_sans_le_marcheur()
    taille = scene.cadrage.taille
    for case in points:
        centre = scene.cadrage.centre(case)
        if centre is None:
            continue
        x, y = centre
        diametre = max(2, 0.36 * taille)
        if scene.grille.symbole(case) != " ":  # le point se range dans un coin, pour ne rien cacher
            x -= 0.32 * taille
            y -= 0.32 * taille
            diametre *= 0.75
        scene.toile.trait((x, y, x, y), Charte.ROUGE_VIF, diametre)
