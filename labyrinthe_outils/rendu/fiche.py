"""Met en page une fiche : des labyrinthes différents, puis leur corrigé."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from labyrinthe import ErreurLabyrinthe, Labyrinthe
from labyrinthe_outils.commun.porte import Charte, Style
from labyrinthe_outils.rendu.planche import (
    ASCENSEUR,
    FLECHES,
    TERRAINS_LENTS,
    Planche,
    a_des_symboles,
)
from labyrinthe_outils.rendu.toiles.memoire import ToileEnMemoire
from labyrinthe_outils.rendu.toiles.pdf import HAUTEUR, LARGEUR, Page, relier

# Les longueurs sont en points.
MILLIMETRE = 72 / 25.4
MARGE = 40
HAUTEUR_DE_L_ENTETE = 112
HAUTEUR_DE_LA_LEGENDE = 20
INTERLIGNE = 8
MUR = 4
COULOIR = 26
ECHELLE_MAX = 1.2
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

    @property
    def largeur(self) -> float:
        return (LARGEUR - 2 * MARGE) / self.colonnes

    @property
    def hauteur(self) -> float:
        return (HAUTEUR - HAUTEUR_DE_L_ENTETE - MARGE) / self.rangees

    def coin(self, emplacement: int) -> tuple[float, float]:
        rangee, colonne = divmod(emplacement, self.colonnes)
        return MARGE + colonne * self.largeur, HAUTEUR_DE_L_ENTETE + rangee * self.hauteur

    def echelle(self, planche: Planche) -> float:
        hauteur_libre = self.hauteur - HAUTEUR_DE_LA_LEGENDE - INTERLIGNE
        return min(self.largeur / planche.largeur, hauteur_libre / planche.hauteur, ECHELLE_MAX)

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


def ecrire_le_titre(page: Page, corrige: bool) -> None:
    style = Style(22, gras=True)
    if corrige:
        page.texte(MARGE, 50, "Corrigé", style, "w")
    else:
        page.texte(MARGE, 50, "Labyrinthes", style, "w")
        page.texte(330, 52, "Nom :", Style(11), "w")
        page.trait((366, 57, LARGEUR - MARGE, 57), Charte.GRIS, 0.5)


def ecrire_les_consignes(page: Page, laby: Labyrinthe) -> None:
    consignes = ["Guidez la souris jusqu'au fromage."]
    for symboles, regle in REGLES.items():
        if a_des_symboles(laby, symboles):
            consignes.append(regle)
    style = Style(10, Charte.GRIS)
    page.texte(MARGE, 76, " ".join(consignes[:2]), style, "w")
    page.texte(MARGE, 90, " ".join(consignes[2:]), style, "w")


def mettre_en_page(tirages: Sequence[Tirage], disposition: Disposition, corrige: bool) -> Page:
    page = Page()
    ecrire_le_titre(page, corrige)
    ecrire_les_consignes(page, tirages[0].planche.laby)
    for emplacement, tirage in enumerate(tirages):
        planche = tirage.planche
        echelle = disposition.echelle(planche)
        x, y = disposition.coin(emplacement)
        x += (disposition.largeur - echelle * planche.largeur) / 2
        mur_de_gauche = x + echelle * planche.marge_de_cote
        style = Style(11, gras=True)
        page.texte(mur_de_gauche, y + INTERLIGNE, legende(tirage, corrige), style, "w")
        dessin = ToileEnMemoire()
        planche.dessiner(dessin, solution=corrige)
        page.placer(dessin, x, y + HAUTEUR_DE_LA_LEGENDE, echelle)
    return page


def fiche(composer: Callable[[int], Labyrinthe], graine: int, nombre: int) -> bytes:
    """Le PDF de tant de labyrinthes, que « composer » fabrique à partir d'une graine."""
    tirages = tirer(composer, graine, nombre)
    disposition = disposer(tirages[0].planche)
    par_page = disposition.colonnes * disposition.rangees
    pages = []
    for corrige in (False, True):
        for debut in range(0, nombre, par_page):
            pages.append(mettre_en_page(tirages[debut : debut + par_page], disposition, corrige))
    return relier(pages)
