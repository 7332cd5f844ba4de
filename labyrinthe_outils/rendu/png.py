"""L'image d'un labyrinthe, et le texte qu'on y joint pour pouvoir la relire."""

from __future__ import annotations

from contextlib import suppress

from PIL import Image, PngImagePlugin

from labyrinthe import ErreurLabyrinthe, Labyrinthe
from labyrinthe_outils.commun.fichiers import PIXELS_MAX
from labyrinthe_outils.commun.porte import Charte
from labyrinthe_outils.import_image.masques import plein_jusqu_a
from labyrinthe_outils.rendu.planche import Planche, a_des_symboles
from labyrinthe_outils.rendu.toiles.pillow import ToilePillow

CLE_DU_TEXTE = "labyrinthe"
CLE_DU_DESSIN = "labyrinthe, dessin"  # absente d'une image non résolue
RESOLU = "résolu"
RESOLU_SANS_PERSONNAGES = "résolu, sans personnages"
COTE_SOUHAITE = 1600  # en pixels, comme les trois suivantes
CASE_MAX = 24
CASE_MIN = 2
CASE_MIN_DETAILLEE = 16  # pour qu'un symbole ou un chemin s'y lise


def cote_d_une_case(laby: Labyrinthe, solution: bool) -> int:
    cote = min(CASE_MAX, COTE_SOUHAITE // max(laby.nb_lignes, laby.nb_colonnes))
    if solution or a_des_symboles(laby):
        return max(CASE_MIN_DETAILLEE, cote)
    return max(CASE_MIN, cote)


def en_image(laby: Labyrinthe, personnages: bool, solution: bool) -> Image.Image:
    cote = cote_d_une_case(laby, solution)
    planche = Planche(laby, cote, cote, personnages)
    if planche.largeur * planche.hauteur > PIXELS_MAX:
        raise ErreurLabyrinthe("l'image dépasserait 25 millions de pixels.\nÉcrivez un .txt.")
    toile = ToilePillow(planche.largeur, planche.hauteur, Charte.BLANC)
    planche.dessiner(toile, solution)
    image = toile.rendre()
    if solution or a_des_symboles(laby):  # on ne saurait pas tout relire dans les pixels
        annexe = PngImagePlugin.PngInfo()
        annexe.add_text(CLE_DU_TEXTE, laby.texte(), zip=True)
        if solution:
            annexe.add_text(CLE_DU_DESSIN, RESOLU if personnages else RESOLU_SANS_PERSONNAGES)
        image.info["pnginfo"] = annexe
    return image


def a_des_personnages(image: Image.Image) -> bool:
    """Pour une image qu'a écrite en_image(), et qui porte son texte."""
    return image.info.get(CLE_DU_DESSIN) != RESOLU_SANS_PERSONNAGES


def labyrinthe_joint(image: Image.Image) -> Labyrinthe | None:
    """Le texte qu'en_image() a joint à l'image, si elle n'a pas été retouchée depuis."""
    with suppress(KeyError, IndexError, ErreurLabyrinthe):
        laby = Labyrinthe(image.info[CLE_DU_TEXTE])
        originale = en_image(laby, a_des_personnages(image), CLE_DU_DESSIN in image.info)
        if pixels_noirs(originale) == pixels_noirs(image):
            return laby
    return None


def pixels_noirs(image: Image.Image) -> bytes:
    return plein_jusqu_a(image.convert("L"), 0).tobytes()
