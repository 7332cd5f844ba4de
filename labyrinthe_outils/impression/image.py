"""Les labyrinthes en une seule image, sans en-tête, à insérer dans une diapositive ou un sujet."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.fichiers import PIXELS_MAX
from labyrinthe_outils.impression.corriges import etat_de
from labyrinthe_outils.impression.scene import SceneImprimee
from labyrinthe_outils.porte import Charte, Etat, Grille, Style
from labyrinthe_outils.toiles.memoire import ToileEnMemoire
from labyrinthe_outils.toiles.svg import ToileSvg

if TYPE_CHECKING:
    from PIL import Image

# Les longueurs sont en pixels.
DIAPOSITIVE = (1920, 1080)
CASE_MIN = 28
CASE_MAX = 96
UNITES_PAR_CASE = 32  # les numéros grandissent avec les cases
UNITE_MIN = 1.3
MARGE = 16
HAUTEUR_D_UN_NOM = 84


def mettre_en_scene(etat: Etat) -> SceneImprimee:
    """Tous les étages sur une diapositive, que l'on agrandit si les cases y sont trop petites."""
    etages = range(etat.grille.nb_etages)
    largeur, hauteur = DIAPOSITIVE
    while True:
        cote = SceneImprimee(etat, etages, (largeur, hauteur), UNITE_MIN, CASE_MAX).cote
        if cote >= CASE_MIN:
            unite = max(UNITE_MIN, cote / UNITES_PAR_CASE)
            return SceneImprimee(etat, etages, (largeur, hauteur), unite, CASE_MAX)
        largeur += largeur // 4
        hauteur += hauteur // 4


class Montage:
    """S'il y a plusieurs labyrinthes, ils sont l'un sous l'autre, chacun sous son nom."""

    def __init__(self, grilles: Sequence[tuple[str, Grille]], corrige: str | None) -> None:
        self.noms = [nom for nom, _ in grilles]
        self.scenes = [mettre_en_scene(etat_de(grille, corrige)) for _, grille in grilles]
        self.hauteur_d_un_nom = HAUTEUR_D_UN_NOM if len(grilles) > 1 else 0
        cadres = [scene.cadre() for scene in self.scenes]
        self.largeur = max(cadre.largeur for cadre in cadres) + 2 * MARGE
        self.hauteur = MARGE + sum(
            self.hauteur_d_un_nom + cadre.hauteur + MARGE for cadre in cadres
        )
        if self.largeur * self.hauteur > PIXELS_MAX:
            raise ErreurLabyrinthe("l'image dépasserait 25 millions de pixels.\nÉcrivez un .pdf.")

    def dessiner(self, toile: ToileEnMemoire) -> None:
        style = Style(42, gras=True)
        y = MARGE
        for nom, scene in zip(self.noms, self.scenes):
            if self.hauteur_d_un_nom:
                abrege = toile.abreger(nom, style, self.largeur - 2 * MARGE)
                toile.texte(MARGE, y + self.hauteur_d_un_nom / 2, abrege, style, "w")
            y += self.hauteur_d_un_nom
            scene.poser(toile, MARGE, y)
            y += scene.cadre().hauteur + MARGE

    def en_svg(self) -> str:
        toile = ToileSvg(self.largeur, self.hauteur, Charte.BLANC)
        self.dessiner(toile)
        return toile.rendre(", ".join(self.noms)) + "\n"

    def en_png(self) -> Image.Image:
        from labyrinthe_outils.toiles.pillow import ToilePillow

        toile = ToilePillow(self.largeur, self.hauteur, Charte.BLANC)
        self.dessiner(toile)
        return toile.rendre()
