"""Sur un fond sombre, distingue un labyrinthe aux murs clairs d'une feuille blanche."""

from __future__ import annotations

from PIL import Image, ImageOps

from labyrinthe_outils.import_image.gabarit import mesurer
from labyrinthe_outils.import_image.masques import aire
from labyrinthe_outils.import_image.murs import a_une_marge_vide, cadre
from labyrinthe_outils.import_image.vraisemblance import part_de_l_enceinte
from labyrinthe_outils.rendu.toiles.memoire import Zone

PART_D_ENCRE_MAX = 0.6  # d'un labyrinthe noir sur blanc, s'il n'a pas d'enceinte


def est_en_negatif(encre: Image.Image, couleurs: Image.Image) -> bool:
    """Vrai si c'est le clair qui forme l'enceinte. Les couleurs sont le masque des marques."""
    if est_un_negatif_sans_marge(encre, couleurs):
        return True
    negatif = ImageOps.invert(encre)
    if aire(encre) < aire(negatif):
        return False
    sombre = encre.crop(cadre(encre))
    clair = negatif.crop(cadre(negatif))
    if not est_ferme(clair):
        return False
    if est_ferme(sombre):  # de deux enceintes, celle du dehors est la marge
        return clair.width < sombre.width
    return est_sombre(encre)


def est_un_negatif_sans_marge(encre: Image.Image, couleurs: Image.Image) -> bool:
    """Le tour clair est un mur, et non une marge, si les marques tombent dans des salles.

    Dans un labyrinthe noir sur blanc, elles tomberaient sur l'alignement de ces murs clairs.
    """
    etendue = couleurs.getbbox()
    if etendue is None:
        return False
    negatif = ImageOps.invert(encre)
    if not est_ferme(negatif):
        return False
    mur, couloir, *_ = mesurer(negatif)
    if encre.getbbox() != Zone(0, 0, *encre.size).elargie(-mur, -mur):
        return False
    if aire(couleurs) > 2 * couloir**2:  # ce sont des murs colorés, et non deux marques
        return False
    marques = Zone(*etendue)
    bords = (marques.gauche, marques.haut, marques.droite - 1, marques.bas - 1)
    return all(bord % (mur + couloir) >= mur for bord in bords)


def sans_le_fond_d_ecran(encre: Image.Image) -> Image.Image | None:
    """Efface le sombre qui borde une feuille claire, si sa marge est trop large pour un mur."""
    feuille = cadre(ImageOps.invert(encre))
    contenu = encre.crop(feuille)
    if contenu.size == encre.size or not a_une_marge_vide(contenu):
        return None
    dessin = cadre(contenu)
    gabarit = mesurer(contenu.crop(dessin))
    if min(dessin.gauche, dessin.haut) <= gabarit.couloir + gabarit.mur:
        return None
    page = Image.new("L", encre.size)
    page.paste(contenu, feuille)
    return page


def est_sombre(encre: Image.Image) -> bool:
    return aire(encre) > PART_D_ENCRE_MAX * encre.width * encre.height


def est_ferme(murs: Image.Image) -> bool:
    return part_de_l_enceinte(murs) == 1
