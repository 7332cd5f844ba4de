"""L'image d'un labyrinthe, et le texte qu'on y joint pour pouvoir la relire."""

from __future__ import annotations

from PIL import Image, PngImagePlugin

from labyrinthe import ErreurLabyrinthe, Labyrinthe
from labyrinthe_outils.commun.fichiers import PIXELS_MAX
from labyrinthe_outils.commun.png_a_texte import (
    CLE_DU_DESSIN,
    CLE_DU_TEXTE,
    RESOLU,
    RESOLU_SANS_PERSONNAGES,
    cote_d_une_case,
)
from labyrinthe_outils.commun.porte import Charte
from labyrinthe_outils.rendu.planche import Planche, a_des_symboles
from labyrinthe_outils.rendu.toiles.pillow import ToilePillow


def en_image(laby: Labyrinthe, personnages: bool, solution: bool) -> Image.Image:
    avec_texte = solution or a_des_symboles(laby)  # on ne saurait pas tout relire dans les pixels
    cote = cote_d_une_case(laby, avec_texte)
    planche = Planche(laby, cote, cote, personnages)
    if planche.largeur * planche.hauteur > PIXELS_MAX:
        raise ErreurLabyrinthe("l'image dépasserait 25 millions de pixels.\nÉcrivez un .txt.")
    toile = ToilePillow(planche.largeur, planche.hauteur, Charte.BLANC)
    planche.dessiner(toile, solution)
    image = toile.rendre()
    if avec_texte:
        annexe = PngImagePlugin.PngInfo()
        annexe.add_text(CLE_DU_TEXTE, laby.texte(), zip=True)
        if solution:
            annexe.add_text(CLE_DU_DESSIN, RESOLU if personnages else RESOLU_SANS_PERSONNAGES)
        image.info["pnginfo"] = annexe
    return image
