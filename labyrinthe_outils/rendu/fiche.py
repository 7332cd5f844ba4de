"""La fiche de la souris : des labyrinthes différents, puis leur corrigé."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from labyrinthe import ErreurLabyrinthe, Labyrinthe
from labyrinthe_outils.commun.porte import Style
from labyrinthe_outils.rendu.feuille import (
    ENTRE_DEUX_RANGEES,
    MILLIMETRE,
    Bloc,
    Feuille,
    mettre_en_pages,
    place_libre,
)
from labyrinthe_outils.rendu.planche import (
    ASCENSEUR,
    FLECHES,
    TERRAINS_LENTS,
    Planche,
    a_des_symboles,
)
from labyrinthe_outils.rendu.toiles.memoire import ToileEnMemoire

# Les longueurs sont en pixels, comme sur une feuille.
HAUTEUR_DE_LA_LEGENDE = 52
MUR = 4
COULOIR = 26
ECHELLE_MAX = 2.4
PAS_CONFORTABLE = 5 * MILLIMETRE  # d'un mur au suivant
PAS_MIN = 1.5 * MILLIMETRE

TIRAGES_PAR_LABYRINTHE = 50
COUT_DE_D_ET_DES_OUVERTURES = 3
REGLES = {
    TERRAINS_LENTS: "Une case coûte son chiffre, ou 1 sans chiffre : payez le moins possible.",
    FLECHES: "On ne remonte pas une flèche.",
    ASCENSEUR: "Un ascenseur mène au même endroit, à l'étage voisin.",
}


class Tirage(NamedTuple):
    numero: int
    graine: int
    planche: Planche


class Disposition(NamedTuple):
    """Le découpage d'une page en emplacements égaux, un par labyrinthe."""

    colonnes: int
    rangees: int

    def emplacement(self, planche: Planche) -> tuple[int, int]:
        largeur, hauteur = place_libre(False, consignes_de(planche.laby))
        hauteur -= ENTRE_DEUX_RANGEES * (self.rangees - 1)
        return largeur // self.colonnes, hauteur // self.rangees

    def echelle(self, planche: Planche) -> float:
        largeur, hauteur = self.emplacement(planche)
        hauteur -= HAUTEUR_DE_LA_LEGENDE
        return min(largeur / planche.largeur, hauteur / planche.hauteur, ECHELLE_MAX)

    def pas(self, planche: Planche) -> float:
        return self.echelle(planche) * (MUR + COULOIR)


PLEINE_PAGE = Disposition(1, 1)
DISPOSITIONS_SERREES = (Disposition(2, 2), Disposition(1, 2), Disposition(2, 1))


def planche_de(laby: Labyrinthe) -> Planche:
    """Des murs fins épargnent l'encre, mais il faut des cases carrées pour compter les pas."""
    if a_des_symboles(laby):
        cote = (MUR + COULOIR) // 2
        return Planche(laby, cote, cote)
    return Planche(laby, MUR, COULOIR)


def exiger_lisible(planche: Planche) -> None:
    if PLEINE_PAGE.pas(planche) < PAS_MIN:
        raise ErreurLabyrinthe(
            "ce labyrinthe serait illisible sur une page A4.\nRéduisez-le, ou écrivez un .png."
        )


def disposer(planche: Planche) -> Disposition:
    """Le plus de labyrinthes par page, tant qu'un crayon y passe à l'aise."""
    pas_voulu = PAS_CONFORTABLE
    if a_des_symboles(planche.laby):
        pas_voulu *= 2  # les murs y prennent la moitié de la place
    for disposition in DISPOSITIONS_SERREES:
        if disposition.pas(planche) >= pas_voulu:
            return disposition
    return PLEINE_PAGE


def tirer(composer: Callable[[int], Labyrinthe], premiere_graine: int, nombre: int) -> list[Tirage]:
    """Des labyrinthes tous différents ; le premier est celui de la graine donnée."""
    tirages: dict[Labyrinthe, Tirage] = {}
    for graine in range(premiere_graine, premiere_graine + TIRAGES_PAR_LABYRINTHE * nombre):
        laby = composer(graine)
        if laby not in tirages:
            planche = planche_de(laby)
            exiger_lisible(planche)
            tirages[laby] = Tirage(len(tirages) + 1, graine, planche)
        if len(tirages) == nombre:
            return list(tirages.values())
    raise ErreurLabyrinthe(
        f"on ne trouve pas {nombre} labyrinthes différents de cette taille.\n"
        "Agrandissez-les, ou réduisez --nombre."
    )


def cout_sur_le_papier(laby: Labyrinthe) -> int:
    """Sur le dessin, le chemin passe aussi par D et par les deux ouvertures."""
    chemin = laby.plus_court_chemin() or []
    return sum(laby.cout(case) for case in chemin[1:]) + COUT_DE_D_ET_DES_OUVERTURES


def legende(tirage: Tirage, corrige: bool) -> str:
    nom = f"Labyrinthe {tirage.numero}"
    laby = tirage.planche.laby
    if not corrige:
        return nom
    if a_des_symboles(laby, TERRAINS_LENTS):
        return f"{nom} (graine {tirage.graine}, coût {cout_sur_le_papier(laby)})"
    return f"{nom} (graine {tirage.graine})"


def consignes_de(laby: Labyrinthe) -> list[str]:
    """Sur deux lignes."""
    regles = [regle for symboles, regle in REGLES.items() if a_des_symboles(laby, symboles)]
    return [" ".join(["Guidez la souris jusqu'au fromage.", *regles[:1]]), " ".join(regles[1:])]


def dessiner(
    tirage: Tirage, disposition: Disposition, corrige: bool, feuille: Feuille, x: float, y: int
) -> None:
    planche = tirage.planche
    echelle = disposition.echelle(planche)
    largeur, _ = disposition.emplacement(planche)
    x += (largeur - echelle * planche.largeur) / 2
    mur_de_gauche = x + echelle * planche.marge_de_cote
    feuille.texte(mur_de_gauche, y + 28, legende(tirage, corrige), Style(22, gras=True), "w")
    dessin = ToileEnMemoire()
    planche.dessiner(dessin, solution=corrige)
    feuille.placer(dessin, x, y + HAUTEUR_DE_LA_LEGENDE, echelle)


def fiche(composer: Callable[[int], Labyrinthe], graine: int, nombre: int) -> bytes:
    """Le PDF de tant de labyrinthes, que « composer » fabrique à partir d'une graine."""
    tirages = tirer(composer, graine, nombre)
    premiere = tirages[0].planche
    disposition = disposer(premiere)
    largeur, hauteur = disposition.emplacement(premiere)

    def blocs(corrige: bool) -> list[Bloc]:
        dessins = [partial(dessiner, tirage, disposition, corrige) for tirage in tirages]
        return [Bloc(largeur, hauteur, False, dessin) for dessin in dessins]

    return mettre_en_pages(blocs(False), blocs(True), "Labyrinthes", consignes_de(premiere.laby))
