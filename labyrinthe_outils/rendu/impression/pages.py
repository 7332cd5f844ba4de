"""Les labyrinthes quadrillés d'un PDF. Les longueurs sont en pixels, comme dans la scène."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from labyrinthe_outils.commun.porte import Charte, Etat, Grille, Style
from labyrinthe_outils.rendu.feuille import MILLIMETRE, Bloc, Feuille, mettre_en_pages, place_libre
from labyrinthe_outils.rendu.impression.corriges import consigne, etat_de, reponse
from labyrinthe_outils.rendu.impression.scene import (
    CASE_POUR_ECRIRE,
    TERRAINS_LENTS,
    SceneImprimee,
    imprimer_le_symbole,
)

UNITE = 1.3  # les numéros font environ 8 points
CASE_MAX = round(10 * MILLIMETRE)
ETAGES_PAR_PAGE = 12
HAUTEUR_DU_TITRE = 100  # le nom, la consigne et la légende

LEGENDE = {
    "D": "départ",
    "A": "arrivée",
    TERRAINS_LENTS: "coût pour entrer (sinon 1)",
    "^>v<": "sens unique",
    "H": "ascenseur (1 pas par étage)",
    "o": "caillou",
    "C": "clé",
    "P": "porte (passez d'abord sur une clé)",
}


class Figure(NamedTuple):
    """Les étages d'un labyrinthe qui vont sur la même page."""

    nom: str
    grille: Grille
    etages: range
    paysage: bool

    def scene(self, etat: Etat) -> SceneImprimee:
        largeur, hauteur = place_libre(self.paysage)
        place = largeur, hauteur - HAUTEUR_DU_TITRE
        return SceneImprimee(etat, self.etages, place, UNITE, CASE_MAX)

    def cote(self) -> float:
        return self.scene(etat_de(self.grille)).cote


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


def dessiner(
    figure: Figure, scene: SceneImprimee, phrase: str, feuille: Feuille, x: int, y: int
) -> None:
    largeur, _ = place_libre(figure.paysage)
    titre = Style(26, gras=True)
    feuille.texte(x, y + 12, feuille.abreger(figure.nom, titre, largeur), titre, "w")
    if phrase:
        feuille.texte(x, y + 42, phrase, Style(20), "w")
    ecrire_la_legende(feuille, figure.grille, x, y + (72 if phrase else 46), largeur)
    scene.poser(feuille, x + (largeur - scene.cadre().largeur) // 2, y + HAUTEUR_DU_TITRE)


def ecrire_la_legende(feuille: Feuille, grille: Grille, x: float, y: float, largeur: int) -> None:
    """Chaque sorte de symbole est montrée par sa première case. Le tout tient sur une ligne."""
    texte = "".join(grille.lignes)
    exemples = {}
    for symboles, sens in LEGENDE.items():
        places = [texte.index(symbole) for symbole in symboles if symbole in texte]
        if places:
            exemples[sens] = divmod(min(places), grille.nb_colonnes)
    largeurs = {sens: 44 + feuille.mesurer(sens, Style(16)) for sens in exemples}
    echelle = min(1, largeur / sum(largeurs.values()))
    for sens, case in exemples.items():
        imprimer_le_symbole(feuille, grille, case, (x + 11 * echelle, y), 22 * echelle)
        feuille.texte(x + 28 * echelle, y, sens, Style(16 * echelle, Charte.GRIS), "w")
        x += largeurs[sens] * echelle


def en_blocs(figures: Sequence[Figure], corrige: str | None, resolus: bool) -> Iterator[Bloc]:
    etats = {
        grille: etat_de(grille, corrige if resolus else None)
        for grille in {figure.grille for figure in figures}
    }
    for figure in figures:
        scene = figure.scene(etats[figure.grille])
        phrase = reponse(figure.grille) if resolus else consigne(figure.grille, corrige)
        largeur, _ = place_libre(figure.paysage)
        hauteur = HAUTEUR_DU_TITRE + scene.cadre().hauteur
        yield Bloc(largeur, hauteur, figure.paysage, partial(dessiner, figure, scene, phrase))


def en_pdf(figures: Sequence[Figure], corrige: str | None) -> bytes:
    resolus = en_blocs(figures, corrige, resolus=True) if corrige else ()
    return mettre_en_pages(en_blocs(figures, corrige, resolus=False), resolus)
