"""Les labyrinthes en une seule image, sans en-tête, à insérer dans une diapositive ou un sujet."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.commun.fichiers import PIXELS_MAX
from labyrinthe_outils.commun.porte import Charte, Etat, Grille, Style
from labyrinthe_outils.rendu.impression.corriges import etat_de
from labyrinthe_outils.rendu.impression.scene import SceneImprimee
from labyrinthe_outils.rendu.toiles.memoire import ToileEnMemoire
from labyrinthe_outils.rendu.toiles.svg import ToileSvg

if TYPE_CHECKING:
    from PIL import Image

# Les longueurs sont en pixels.
DIAPOSITIVE = (1920, 1080)
CASE_MIN = 28
CASE_MAX = 96
UNITES_PAR_CASE = 32  # les numéros grandissent avec les cases
UNITE_MIN = 1.3
MARGE = 16
ECART = 64  # entre deux labyrinthes d'une rangée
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
    """S'il y a plusieurs labyrinthes, ils sont en rangées, chacun sous son nom."""

    def __init__(self, grilles: Sequence[tuple[str, Grille]], corrige: str | None) -> None:
        self.noms = [nom for nom, _ in grilles]
        self.scenes = [mettre_en_scene(etat_de(grille, corrige)) for _, grille in grilles]
        self.hauteur_d_un_nom = HAUTEUR_D_UN_NOM if len(grilles) > 1 else 0
        cadres = [scene.cadre() for scene in self.scenes]
        self.largeur_d_un_dessin = max(cadre.largeur for cadre in cadres)
        self.hauteurs = [self.hauteur_d_un_nom + cadre.hauteur + MARGE for cadre in cadres]
        self.colonnes = min(range(1, len(grilles) + 1), key=self.reduction)
        self.largeur, self.hauteur = self.dimensions(self.colonnes)
        if self.largeur * self.hauteur > PIXELS_MAX:
            conseil = "Prenez un labyrinthe plus petit."
            if sum(grille.nb_etages for _, grille in grilles) > 1:
                conseil = "Écrivez un .pdf, qui répartit les dessins sur plusieurs pages."
            raise ErreurLabyrinthe(f"l'image dépasserait 25 millions de pixels.\n{conseil}")

    def rangees(self, colonnes: int) -> list[int]:
        """La hauteur de chacune."""
        debuts = range(0, len(self.hauteurs), colonnes)
        return [max(self.hauteurs[debut : debut + colonnes]) for debut in debuts]

    def dimensions(self, colonnes: int) -> tuple[int, int]:
        largeur = colonnes * (self.largeur_d_un_dessin + ECART) - ECART
        return largeur + 2 * MARGE, MARGE + sum(self.rangees(colonnes))

    def reduction(self, colonnes: int) -> float:
        """Ce par quoi il faudrait diviser l'image pour qu'elle tienne sur une diapositive."""
        largeur, hauteur = self.dimensions(colonnes)
        return max(largeur / DIAPOSITIVE[0], hauteur / DIAPOSITIVE[1])

    def dessiner(self, toile: ToileEnMemoire) -> None:
        style = Style(42, gras=True)
        rangees = self.rangees(self.colonnes)
        for rang, (nom, scene) in enumerate(zip(self.noms, self.scenes)):
            rangee, colonne = divmod(rang, self.colonnes)
            x = MARGE + colonne * (self.largeur_d_un_dessin + ECART)
            y = MARGE + sum(rangees[:rangee])
            if self.hauteur_d_un_nom:
                abrege = toile.abreger(nom, style, self.largeur_d_un_dessin)
                toile.texte(x, y + self.hauteur_d_un_nom / 2, abrege, style, "w")
            scene.poser(toile, x, y + self.hauteur_d_un_nom)

    def en_svg(self) -> str:
        toile = ToileSvg(self.largeur, self.hauteur, Charte.BLANC)
        self.dessiner(toile)
        return toile.rendre(", ".join(self.noms)) + "\n"

    def en_png(self) -> Image.Image:
        from labyrinthe_outils.rendu.toiles.pillow import ToilePillow

        toile = ToilePillow(self.largeur, self.hauteur, Charte.BLANC)
        self.dessiner(toile)
        return toile.rendre()
