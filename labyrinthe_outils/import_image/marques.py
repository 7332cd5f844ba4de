"""Trouve les deux marques de couleur qui sont les bouts d'un labyrinthe fermé."""

from __future__ import annotations

from functools import reduce
from itertools import islice
from typing import NamedTuple

from PIL import Image, ImageChops, ImageOps, ImageStat

from labyrinthe_outils.import_image.gabarit import Gabarit
from labyrinthe_outils.import_image.lettres import COULOIR_MIN, murs_droits_dans
from labyrinthe_outils.import_image.masques import VIDE, aire, plein_si, taches
from labyrinthe_outils.import_image.murs import Pixel, clarte_de
from labyrinthe_outils.import_image.vraisemblance import part_de_l_enceinte
from labyrinthe_outils.rendu.toiles.memoire import Zone

VIVACITE_MIN = 50  # l'écart entre le canal le plus clair et le plus sombre
ECART_DE_TEINTE = 16  # sur un cercle de 256 teintes, comme les deux suivantes
TEINTE_ROUGE = 0
TEINTE_VERTE = 85
PART_D_UN_FOND = 0.3  # du papier ou de l'encre : une teinte si répandue n'est pas une marque
TACHES_MAX = 200
RAPPORT_DES_AIRES_MAX = 12  # entre deux marques ; plus petite, une tache est un défaut


class Marque(NamedTuple):
    zone: Zone
    pixels: Image.Image  # le masque de sa couleur, à la taille de la zone
    teinte: int

    @property
    def centre(self) -> Pixel:
        zone = self.zone
        return zone.gauche + zone.largeur // 2, zone.haut + zone.hauteur // 2

    @property
    def contour_max(self) -> int:
        """L'épaisseur, en pixels, que peut avoir son bord flou ou le trait qui la cerne."""
        return 2 + min(self.pixels.size) // 6

    def effacer(self, murs: Image.Image) -> None:
        murs.paste(VIDE, self.zone, self.pixels)

    def effacer_le_contour(self, murs: Image.Image, gabarit: Gabarit) -> None:
        """Ôte ce qui reste d'elle : son bord flou, le trait qui la cerne, sa lettre."""
        taille = min(self.pixels.size)
        couloir = max(gabarit.couloir, taille)  # un contour fait paraître le couloir plus étroit
        for marge in range(1, self.contour_max + 1):
            zone = self.zone.elargie(marge, marge)
            if part_de_l_enceinte(murs.crop(zone)) == 0:  # aucun mur n'entre dans cette zone
                murs.paste(VIDE, zone)
                return
        if couloir >= COULOIR_MIN:
            murs.paste(murs_droits_dans(zone, murs, gabarit._replace(couloir=couloir)), zone)


def trouver_les_marques(image: Image.Image, encre: Image.Image) -> list[Marque]:
    """Les taches de couleur, le départ en premier : la verte, ou celle qui n'est pas rouge."""
    return sorted(sans_les_miettes(taches_de_couleur(image, encre)), key=le_depart_d_abord)


def taches_de_couleur(image: Image.Image, encre: Image.Image) -> list[Marque]:
    """Celles qui n'ont la teinte ni des murs ni du papier ; aucune s'il y en a partout."""
    colores = pixels_colores(image)
    teintes = image.convert("HSV").getchannel("H")
    for fond in (encre, ImageOps.invert(encre)):
        colores = sans_la_teinte_du_fond(colores, teintes, fond)
    zones = list(islice(taches(colores), TACHES_MAX))
    if len(zones) == TACHES_MAX:
        return []
    marques = []
    for zone in zones:
        pixels = colores.crop(zone)
        teinte = ImageStat.Stat(teintes.crop(zone), pixels).median[0]
        marques.append(Marque(zone, pixels, teinte))
    return marques


def sans_les_miettes(marques: list[Marque]) -> list[Marque]:
    plus_grande = max((aire(marque.pixels) for marque in marques), default=0)
    return [
        marque for marque in marques if aire(marque.pixels) * RAPPORT_DES_AIRES_MAX > plus_grande
    ]


def pixels_colores(image: Image.Image) -> Image.Image:
    plus_clair = reduce(ImageChops.lighter, image.split())
    vivacite = ImageChops.subtract(plus_clair, clarte_de(image))
    return plein_si(vivacite, lambda niveau: niveau >= VIVACITE_MIN)


def sans_la_teinte_du_fond(
    colores: Image.Image, teintes: Image.Image, fond: Image.Image
) -> Image.Image:
    """Des murs ou un papier colorés s'étendent d'un bout à l'autre de l'image."""
    effectifs = teintes.histogram(ImageChops.darker(colores, fond))
    dominante = effectifs.index(max(effectifs))
    proches = plein_si(teintes, lambda teinte: ecart(teinte, dominante) <= ECART_DE_TEINTE)
    teints = ImageChops.darker(proches, colores)
    if aire(ImageChops.darker(teints, fond)) < PART_D_UN_FOND * aire(fond):
        return colores
    if not any(tache.largeur > fond.width / 2 for tache in islice(taches(teints), TACHES_MAX)):
        return colores
    return ImageChops.subtract(colores, proches)


def ecart(teinte: int, autre: int) -> int:
    return min((teinte - autre) % 256, (autre - teinte) % 256)


def le_depart_d_abord(marque: Marque) -> tuple[bool, bool, int, int]:
    rouge = ecart(marque.teinte, TEINTE_ROUGE) <= ECART_DE_TEINTE
    verte = ecart(marque.teinte, TEINTE_VERTE) <= 2 * ECART_DE_TEINTE
    return rouge, not verte, marque.zone.haut, marque.zone.gauche
