"""Met en page une fiche : des labyrinthes différents, puis leur corrigé."""

from __future__ import annotations

import re
from collections.abc import Callable

from labyrinthe import GRIS, ErreurLabyrinthe, Labyrinthe, Style
from labyrinthe_outils.images.pdf import HAUTEUR, LARGEUR, Page, relier
from labyrinthe_outils.images.planche import Planche, a_des_symboles

MARGE, HAUT, LEGENDE = 40, 112, 20
MUR, COULOIR = 4, 26
MILLIMETRE = 72 / 25.4
CONFORTABLE, MINIMUM = 5 * MILLIMETRE, 1.5 * MILLIMETRE  # d'un mur au suivant
DISPOSITIONS = ((2, 2), (1, 2), (2, 1), (1, 1))  # colonnes et rangées d'une page
REGLES = {
    b"[2-9]": "Une case coûte son chiffre, ou 1 sans chiffre : payez le moins possible.",
    b"[<>^v]": "On ne remonte pas une flèche.",
    b"H": "Un ascenseur mène au même endroit, à l'étage voisin.",
}


def planche_de(laby: Labyrinthe) -> Planche:
    """Des murs fins épargnent l'encre, mais il faut des cases carrées pour compter les pas."""
    if a_des_symboles(laby):
        return Planche(laby, (MUR + COULOIR) // 2, (MUR + COULOIR) // 2)
    return Planche(laby, MUR, COULOIR)


def reponse(laby: Labyrinthe, graine: int) -> str:
    """Le coût compte toutes les cases du dessin, dont D et les deux ouvertures."""
    cout = laby._grille.cout(laby._meilleur_chemin()) + 3
    return f" (graine {graine}{f', coût {cout}' if laby._grille.terrain_lent else ''})"


def place(colonnes: int, rangees: int) -> tuple[float, float]:
    return (LARGEUR - 2 * MARGE) / colonnes, (HAUTEUR - HAUT - MARGE) / rangees


def echelle(planche: Planche, disposition: tuple[int, int]) -> float:
    largeur, hauteur = place(*disposition)
    return min(largeur / planche.taille[0], (hauteur - LEGENDE - 8) / planche.taille[1], 1.2)


def disposer(planche: Planche) -> tuple[int, int]:
    """Le plus de labyrinthes par page, tant qu'un crayon y passe à l'aise."""
    pas = {d: echelle(planche, d) * (MUR + COULOIR) for d in DISPOSITIONS}
    if pas[1, 1] < MINIMUM:
        raise ErreurLabyrinthe(
            "ce labyrinthe serait illisible sur une page A4.\nRéduisez-le, ou écrivez un .png."
        )
    confortable = CONFORTABLE * (2 if a_des_symboles(planche.laby) else 1)
    return next((d for d in DISPOSITIONS if pas[d] >= confortable), (1, 1))


def tirer(composer: Callable[[int], Labyrinthe], graine: int, nombre: int) -> dict[int, Planche]:
    """Par graine, des labyrinthes tous différents ; le premier est celui de la graine donnée."""
    graines: dict[Labyrinthe, int] = {}
    for candidate in range(graine, graine + 50 * nombre):
        laby = composer(candidate)
        disposer(planche_de(laby))
        graines.setdefault(laby, candidate)
        if len(graines) == nombre:
            return {g: planche_de(laby) for laby, g in graines.items()}
    raise ErreurLabyrinthe(
        f"on ne trouve pas {nombre} labyrinthes différents de cette taille.\n"
        "Agrandissez-les, ou réduisez --nombre."
    )


def nouvelle_page(planche: Planche, corrige: bool) -> Page:
    page = Page()
    page.texte(MARGE, 50, "Corrigé" if corrige else "Labyrinthes", Style(22, gras=True), "w")
    if not corrige:
        page.texte(330, 52, "Nom :", Style(11), "w")
        page.trait((366, 57, LARGEUR - MARGE, 57), GRIS, 0.5)
    regles = [regle for motif, regle in REGLES.items() if re.search(motif, planche.grille.cases)]
    consignes = ["Guidez la souris jusqu'au fromage.", *regles]
    page.texte(MARGE, 76, " ".join(consignes[:2]), Style(10, GRIS), "w")
    page.texte(MARGE, 90, " ".join(consignes[2:]), Style(10, GRIS), "w")
    return page


def fiche(composer: Callable[[int], Labyrinthe], graine: int, nombre: int) -> bytes:
    planches = tirer(composer, graine, nombre)
    colonnes, rangees = disposition = disposer(planches[graine])
    (largeur, hauteur), pages = place(*disposition), []
    for corrige in (False, True):
        for k, (sa_graine, planche) in enumerate(planches.items()):
            if k % (colonnes * rangees) == 0:
                pages.append(nouvelle_page(planche, corrige))
            x, y = MARGE + k % colonnes * largeur, HAUT + k // colonnes % rangees * hauteur
            zoom = echelle(planche, disposition)
            x += (largeur - zoom * planche.taille[0]) / 2
            legende = f"Labyrinthe {k + 1}" + (reponse(planche.laby, sa_graine) if corrige else "")
            pages[-1].texte(x + zoom * planche.retrait, y + 8, legende, Style(11, gras=True), "w")
            with pages[-1].repere(x, y + LEGENDE, zoom):
                planche.dessiner(pages[-1], corrige)
    return relier(pages)
