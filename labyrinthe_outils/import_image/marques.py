"""Trouve les marques de couleur, et les ôte des murs."""

from __future__ import annotations

from functools import reduce
from itertools import islice
from typing import NamedTuple

from PIL import Image, ImageChops, ImageOps, ImageStat

from labyrinthe_outils.commun.zone import Zone
from labyrinthe_outils.import_image.encre import clarte_de
from labyrinthe_outils.import_image.gabarit import FLOU, Gabarit, mesurer
from labyrinthe_outils.import_image.masques import (
    VIDE,
    Pixel,
    aire,
    cotes,
    est_vide,
    etendue,
    part_pleine,
    plein_si,
    taches,
    zone_pleine,
)

VIVACITE_MIN = 50  # l'écart entre le canal le plus clair et le plus sombre
ECART_DE_TEINTE_MAX = 16  # sur un cercle de 256 teintes, comme les deux suivantes
TEINTE_ROUGE = 0
TEINTE_VERTE = 85
PART_D_UN_FOND = 0.5  # du papier ou de l'encre : une teinte si répandue n'est pas une marque
TACHES_MAX = 200
RAPPORT_DES_AIRES_MAX = 12  # entre deux marques ; plus petite, une tache est un défaut
ALLONGEMENT_MAX = 2.5  # au-delà, une tache est un trait
PART_PLEINE = 0.25  # du rectangle qui la contient ; en deçà, elle est faite de traits
PART_D_UN_BOUCHON = 0.75  # de la largeur du couloir


class Marque(NamedTuple):
    zone: Zone
    pixels: Image.Image  # le masque de sa couleur, à la taille de la zone
    teinte: int

    @property
    def centre(self) -> Pixel:
        zone = self.zone
        return zone.gauche + zone.largeur // 2, zone.haut + zone.hauteur // 2

    @property
    def part_coloree(self) -> float:
        return part_pleine(self.pixels, etendue(self.pixels))

    def bouche(self, couloir: int) -> bool:
        return max(self.pixels.size) >= PART_D_UN_BOUCHON * couloir


def trouver_les_marques(image: Image.Image, encre: Image.Image) -> list[Marque]:
    """Les taches qui n'ont la teinte ni des murs ni du papier, le départ en premier."""
    if image.getcolors(2):
        return []
    vivacite = ImageChops.subtract(reduce(ImageChops.lighter, image.split()), clarte_de(image))
    colores = plein_si(vivacite, lambda niveau: niveau >= VIVACITE_MIN)
    if est_vide(colores):
        return []
    teintes = image.convert("HSV").getchannel("H")
    enceinte = encre.copy()  # de grosses marques peuvent avoir plus d'encre que tous les murs
    enceinte.paste(VIDE, etendue(encre).elargie(-1, -1))
    for fond in (encre, ImageOps.invert(encre), enceinte):
        colores = sans_la_teinte_du_fond(colores, teintes, fond)
    vivacite = ImageChops.darker(vivacite, colores)
    marques = [delimiter(zone, vivacite, teintes) for zone in islice(taches(colores), TACHES_MAX)]
    aire_min = max((aire(marque.pixels) for marque in marques), default=0) / RAPPORT_DES_AIRES_MAX
    marques = [marque for marque in marques if aire(marque.pixels) > aire_min]
    return sorted(filter(est_compacte, marques), key=le_depart_d_abord)


def delimiter(tache: Zone, vivacite: Image.Image, teintes: Image.Image) -> Marque:
    """Dans un JPEG, la couleur déborde sur les murs : la marque finit où elle a pâli de moitié."""
    niveaux = vivacite.crop(tache)
    moitie = ImageStat.Stat(niveaux, niveaux).median[0] / 2
    pixels = plein_si(niveaux, lambda niveau: niveau >= moitie)
    teinte = ImageStat.Stat(teintes.crop(tache), pixels).median[0]
    zone = zone_pleine(pixels)
    return Marque(zone.decalee(tache.gauche, tache.haut), pixels.crop(zone), teinte)


def sans_la_teinte_du_fond(
    colores: Image.Image, teintes: Image.Image, fond: Image.Image
) -> Image.Image:
    effectifs = teintes.histogram(ImageChops.darker(colores, fond))
    dominante = effectifs.index(max(effectifs))
    proches = plein_si(
        teintes, lambda teinte: ecart_de_teinte(teinte, dominante) <= ECART_DE_TEINTE_MAX
    )
    teints = ImageChops.darker(ImageChops.darker(proches, colores), fond)
    if aire(teints) <= PART_D_UN_FOND * aire(fond):
        return colores
    return ImageChops.subtract(colores, proches)


def ecart_de_teinte(teinte: int, autre: int) -> int:
    return min((teinte - autre) % 256, (autre - teinte) % 256)


def est_compacte(marque: Marque) -> bool:
    petit, grand = sorted(marque.pixels.size)
    return grand <= ALLONGEMENT_MAX * petit and marque.part_coloree >= PART_PLEINE


def le_depart_d_abord(marque: Marque) -> tuple[bool, bool, int, int]:
    rouge = ecart_de_teinte(marque.teinte, TEINTE_ROUGE) <= ECART_DE_TEINTE_MAX
    verte = ecart_de_teinte(marque.teinte, TEINTE_VERTE) <= 2 * ECART_DE_TEINTE_MAX
    return rouge, not verte, marque.zone.haut, marque.zone.gauche


def mesurer_sans(marques: list[Marque], murs: Image.Image) -> Gabarit:
    """Les marques font paraître les couloirs plus étroits."""
    degages = murs.copy()
    for marque in marques:
        degages.paste(VIDE, marque.zone, marque.pixels)
    return mesurer(degages)


def effacer_les_marques(murs: Image.Image, marques: list[Marque], gabarit: Gabarit) -> list[Marque]:
    """Renvoie celles qui sont effacées. Hors d'une paire, un bouchon est un mur de couleur."""
    effacees = []
    for marque in marques:
        trop_grande = max(marque.pixels.size) > gabarit.couloir + max(FLOU, gabarit.mur // 2)
        if not trop_grande and (len(marques) == 2 or not marque.bouche(gabarit.couloir)):
            zone = place_a_l_ecart(marque, murs) or place_contre_un_mur(marque, murs, gabarit)
            if zone:
                murs.paste(VIDE, zone)
                effacees.append(marque)
    return effacees


def place_a_l_ecart(marque: Marque, murs: Image.Image) -> Zone | None:
    """La zone qu'elle occupe avec le trait qui la cerne, si elle ne touche aucun mur."""
    for contour in range(FLOU + 1 + min(marque.pixels.size) // 6):
        zone = marque.zone.elargie(contour, contour)
        if not any(part_pleine(murs, cote) for cote in cotes(zone)):
            return zone
    return None


def place_contre_un_mur(marque: Marque, murs: Image.Image, gabarit: Gabarit) -> Zone | None:
    """La zone qu'elle occupe avec son bord flou ; None si elle peut cacher un mur.

    Un mur qui longe cette zone en borde tout un côté ; un mur qui y entre, une partie seulement.
    Elle peut empiéter sur un mur épais, et couvrir l'enceinte, où elle est dans une ouverture.
    """
    zone = marque.zone
    dedans = etendue(murs).elargie(-gabarit.mur, -gabarit.mur)
    retrait = min(gabarit.mur // 2, min(marque.pixels.size) // 4)
    for _ in range(FLOU + 1):
        if not zone.elargie(-retrait, -retrait).touche(dedans):
            return zone
        gauche, haut, droite, bas = cotes(zone.intersection(dedans))
        bords = [cote.elargie(0, -retrait) for cote in (gauche, droite)]
        bords += [cote.elargie(-retrait, 0) for cote in (haut, bas)]
        parts = [part_pleine(murs, bord) if bord.touche(dedans) else 1 for bord in bords]
        a_gauche, a_droite, en_haut, en_bas = en_partie_mures = [0 < part < 1 for part in parts]
        if not any(en_partie_mures):
            entre_deux_murs = all(parts[:2]) or all(parts[2:])
            return None if entre_deux_murs and not marque.bouche(gabarit.couloir) else zone
        zone = Zone(
            zone.gauche - a_gauche, zone.haut - en_haut, zone.droite + a_droite, zone.bas + en_bas
        )
    return None
