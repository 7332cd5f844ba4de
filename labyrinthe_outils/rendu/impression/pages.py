"""Range les labyrinthes sur des pages A4. Les longueurs sont en pixels, comme dans la scène."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from labyrinthe_outils.commun.porte import Charte, Etat, Grille, Style
from labyrinthe_outils.rendu.impression.corriges import consigne, etat_de, reponse
from labyrinthe_outils.rendu.impression.scene import (
    CASE_POUR_ECRIRE,
    MILLIMETRE,
    PIXELS_PAR_POINT,
    TERRAINS_LENTS,
    SceneImprimee,
    imprimer_le_symbole,
)
from labyrinthe_outils.rendu.toiles import pdf
from labyrinthe_outils.rendu.toiles.memoire import ToileEnMemoire

UNITE = 1.3  # les numéros font environ 8 points
CASE_MAX = round(10 * MILLIMETRE)
ETAGES_PAR_PAGE = 12
MARGE = round(12 * MILLIMETRE)
HAUTEUR_DE_L_ENTETE = 56
HAUTEUR_DU_TITRE = 100  # le nom, la consigne et la légende
ENTRE_DEUX_FIGURES = 36

LEGENDE = {
    "D": "départ",
    "A": "arrivée",
    TERRAINS_LENTS: "coût pour entrer (sinon 1)",
    "^>v<": "sens unique",
    "H": "ascenseur (1 pas par étage)",
}


class Figure(NamedTuple):
    """Les étages d'un labyrinthe qui vont sur la même page."""

    nom: str
    grille: Grille
    etages: range
    paysage: bool

    def scene(self, etat: Etat) -> SceneImprimee:
        largeur, hauteur = format_de_la_page(self.paysage)
        place = largeur - 2 * MARGE, hauteur - 2 * MARGE - HAUTEUR_DE_L_ENTETE - HAUTEUR_DU_TITRE
        return SceneImprimee(etat, self.etages, place, UNITE, CASE_MAX)

    def cote(self) -> float:
        return self.scene(etat_de(self.grille)).cote


def format_de_la_page(paysage: bool) -> tuple[int, int]:
    page = pdf.Page(paysage)
    return int(page.largeur * PIXELS_PAR_POINT), int(page.hauteur * PIXELS_PAR_POINT)


def decouper(nom: str, grille: Grille) -> list[Figure]:
    """Le moins de pages où l'on puisse écrire dans les cases ; à défaut, les plus grandes cases."""
    essais = [
        Figure(nom, grille, range(par_page), paysage)
        for par_page in range(min(grille.nb_etages, ETAGES_PAR_PAGE), 0, -1)
        for paysage in (False, True)
    ]
    choix = max(essais, key=lambda essai: min(essai.cote(), CASE_POUR_ECRIRE))
    etages = range(grille.nb_etages)
    par_page = len(choix.etages)
    return [choix._replace(etages=etages[debut : debut + par_page]) for debut in etages[::par_page]]


class Feuille(ToileEnMemoire):
    """Une page, qui se remplit de haut en bas."""

    def __init__(self, paysage: bool, est_un_corrige: bool) -> None:
        super().__init__()
        self.paysage = paysage
        self.largeur, self.hauteur = format_de_la_page(paysage)
        self.y = MARGE + HAUTEUR_DE_L_ENTETE
        if est_un_corrige:
            self.texte(MARGE, MARGE + 16, "Corrigé", Style(36, gras=True), "w")
        else:
            droite = self.largeur - MARGE
            self.texte(droite - 470, MARGE + 16, "Nom :", Style(22), "w")
            self.trait((droite - 400, MARGE + 26, droite, MARGE + 26), Charte.GRIS, 1)

    def peut_recevoir(self, figure: Figure, scene: SceneImprimee) -> bool:
        bas = self.y + HAUTEUR_DU_TITRE + scene.cadre().hauteur
        return figure.paysage == self.paysage and bas <= self.hauteur - MARGE

    def recevoir(self, figure: Figure, scene: SceneImprimee, phrase: str) -> None:
        titre = Style(26, gras=True)
        nom = self.abreger(figure.nom, titre, self.largeur - 2 * MARGE)
        self.texte(MARGE, self.y + 12, nom, titre, "w")
        if phrase:
            self.texte(MARGE, self.y + 42, phrase, Style(20), "w")
        self.ecrire_la_legende(figure.grille, self.y + (72 if phrase else 46))
        cadre = scene.cadre()
        scene.poser(self, (self.largeur - cadre.largeur) // 2, self.y + HAUTEUR_DU_TITRE)
        self.y += HAUTEUR_DU_TITRE + cadre.hauteur + ENTRE_DEUX_FIGURES

    def ecrire_la_legende(self, grille: Grille, y: float) -> None:
        """Chaque sorte de symbole est montrée par sa première case."""
        style = Style(16, Charte.GRIS)
        texte = "".join(grille.lignes)
        x: float = MARGE
        for symboles, sens in LEGENDE.items():
            places = [texte.index(symbole) for symbole in symboles if symbole in texte]
            if places:
                case = divmod(min(places), grille.nb_colonnes)
                imprimer_le_symbole(self, grille, case, (x + 11, y), 22)
                self.texte(x + 28, y, sens, style, "w")
                x += 44 + self.mesurer(sens, style)

    def page(self) -> pdf.Page:
        page = pdf.Page(self.paysage)
        page.placer(self, 0, 0, 1 / PIXELS_PAR_POINT)
        return page


def remplir(
    figures: Sequence[Figure], corrige: str | None, est_un_corrige: bool
) -> Iterator[Feuille]:
    etats = {
        grille: etat_de(grille, corrige if est_un_corrige else None)
        for grille in {figure.grille for figure in figures}
    }
    feuille = Feuille(figures[0].paysage, est_un_corrige)
    for rang, figure in enumerate(figures):
        scene = figure.scene(etats[figure.grille])
        if rang > 0 and not feuille.peut_recevoir(figure, scene):
            yield feuille
            feuille = Feuille(figure.paysage, est_un_corrige)
        phrase = reponse(figure.grille) if est_un_corrige else consigne(figure.grille, corrige)
        feuille.recevoir(figure, scene, phrase)
    yield feuille


def en_pdf(figures: Sequence[Figure], corrige: str | None) -> bytes:
    """Les pages des élèves puis, à part, celles du corrigé."""
    feuilles = remplir(figures, corrige, est_un_corrige=False)
    if corrige:
        feuilles = chain(feuilles, remplir(figures, corrige, est_un_corrige=True))
    return pdf.relier(feuille.page() for feuille in feuilles)
