"""Retrouve dans une image les murs d'un labyrinthe, son cadre et ses ouvertures."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from typing import List, Tuple

from PIL import Image, ImageChops

from labyrinthe_outils.import_image.masques import PLEIN, VIDE, est_vide, plein_jusqu_a, transposer
from labyrinthe_outils.rendu.toiles.memoire import Zone

Pixel = Tuple[int, int]  # (x, y)
Ouverture = List[Pixel]

PART_D_UN_MUR = 0.45  # de l'encre de la ligne la plus sombre, pour être un mur d'enceinte
EPAISSEUR_MAX_D_UN_CADRE = 30  # en pixels, comme les trois suivantes
FLOU_D_UN_MUR = 3
PORTEE_D_UNE_FLECHE = 6
LARGEUR_MAX_D_UN_DEFAUT = 3
TROUS_MAX = 12  # quelques ouvertures, que leurs lettres coupent en morceaux
COTE_MIN = 3  # un mur, un couloir, un mur
RAPPORT_MAX = 4  # entre une ouverture et ses morceaux, ou entre deux vraies ouvertures


def clarte_de(image: Image.Image) -> Image.Image:
    """Le canal le plus sombre : il fait ressortir même un mur pâle et coloré."""
    rouge, vert, bleu = image.split()
    return ImageChops.darker(ImageChops.darker(rouge, vert), bleu)


def masque_des_murs(clarte: Image.Image) -> Image.Image:
    """Plein sur l'encre."""
    return plein_jusqu_a(clarte, seuil(clarte.histogram()))


def seuil(histogramme: Sequence[int]) -> int:
    """Le niveau qui sépare le mieux le sombre du clair (méthode d'Otsu)."""
    total = sum(histogramme)
    clarte_totale = sum(niveau * nombre for niveau, nombre in enumerate(histogramme))
    sombres = 0
    clarte_des_sombres = 0
    contrastes = []
    for niveau, nombre in enumerate(histogramme):
        sombres += nombre
        clarte_des_sombres += niveau * nombre
        clairs = total - sombres
        ecart = clarte_totale * sombres - clarte_des_sombres * total
        contrastes.append(ecart**2 / max(1, sombres * clairs))
    return contrastes.index(max(contrastes))


def cadre(masque: Image.Image, d_un_seul_tenant: bool = True) -> Zone:
    """La zone du labyrinthe, sans marge, titre, souris ni fromage."""
    encres = encre_par_ligne(masque)
    bande = bande_la_plus_encree(encres) if d_un_seul_tenant else range(masque.height)
    lignes = enceinte(encres, bande)
    rognee = masque.crop((0, lignes.start, masque.width, lignes.stop))
    encres_des_colonnes = encre_par_ligne(transposer(rognee))
    colonnes = enceinte(encres_des_colonnes, range(masque.width))
    return Zone(colonnes.start, lignes.start, colonnes.stop, lignes.stop)


def encre_par_ligne(masque: Image.Image) -> list[int]:
    pixels = masque.tobytes()
    debuts = range(0, len(pixels), masque.width)
    return [pixels.count(PLEIN, debut, debut + masque.width) for debut in debuts]


def bande_la_plus_encree(encres: Sequence[int]) -> list[int]:
    """Des lignes vides découpent l'image en bandes : le labyrinthe est dans la plus chargée."""
    groupes = groupby(range(len(encres)), key=lambda ligne: encres[ligne] > 0)
    bandes = [list(lignes) for _, lignes in groupes]
    return max(bandes, key=lambda bande: sum(encres[ligne] for ligne in bande))


def enceinte(encres: Sequence[int], lignes: Sequence[int]) -> range:
    """Les lignes qui vont du premier au dernier mur, pris au cœur de leur trait s'il est flou."""
    minimum = PART_D_UN_MUR * max(encres[ligne] for ligne in lignes)
    murs = [ligne for ligne in lignes if encres[ligne] >= minimum]
    premier = murs[0]
    dernier = murs[-1]
    while premier < dernier and encres[premier + 1] > encres[premier]:
        premier += 1
    while premier < dernier and encres[dernier - 1] > encres[dernier]:
        dernier -= 1
    return range(premier, dernier + 1)


def sans_le_cadre_de_page(masque: Image.Image) -> Image.Image:
    """Efface un cadre fermé, s'il est séparé du labyrinthe par une marge vide."""
    exterieur = cadre(masque)
    retrait_max = min(EPAISSEUR_MAX_D_UN_CADRE, exterieur.largeur // 4, exterieur.hauteur // 4)
    for retrait in range(1, retrait_max):
        interieur = exterieur.elargie(-retrait, -retrait)
        contenu = masque.crop(interieur)
        if a_une_marge_vide(contenu):
            page = Image.new("L", masque.size, VIDE)
            page.paste(contenu, interieur)
            return page
    return masque


def a_une_marge_vide(masque: Image.Image) -> bool:
    """Vrai s'il y a de l'encre, et qu'elle ne touche aucun bord."""
    boite = masque.getbbox()
    if boite is None:
        return False
    encre = Zone(*boite)
    marges = (encre.gauche, encre.haut, masque.width - encre.droite, masque.height - encre.bas)
    return min(marges) > 0


def effacer_les_fleches(murs: Image.Image, masque: Image.Image, boite: Zone) -> None:
    """Une flèche venue du dehors coupe une ouverture en deux. Le masque couvre toute la page."""
    trous = ouvertures(murs)
    if len(trous) <= 2:
        return
    dehors = masque.copy()
    dehors.paste(VIDE, boite.elargie(FLOU_D_UN_MUR, FLOU_D_UN_MUR))
    for avant, apres in zip(trous, trous[1:]):
        porte = reunir(avant, apres)
        if porte is None:
            continue
        abords = de_part_et_d_autre(porte, PORTEE_D_UNE_FLECHE).decalee(boite.gauche, boite.haut)
        if not est_vide(dehors.crop(abords)):
            vider_la_premiere_case(murs, porte)


def reunir(avant: Ouverture, apres: Ouverture) -> Zone | None:
    """Le segment qui couvre deux trous, s'ils sont proches et dans le même mur."""
    debut, fin = sorted((avant[0], apres[-1]))
    segment = Zone(*debut, *fin)
    dans_le_meme_mur = segment.largeur == 0 or segment.hauteur == 0
    if dans_le_meme_mur and longueur(segment) < RAPPORT_MAX * (len(avant) + len(apres)):
        return segment
    return None


def longueur(segment: Zone) -> int:
    return max(segment.largeur, segment.hauteur)


def de_part_et_d_autre(segment: Zone, distance: int) -> Zone:
    """La zone qui s'étend de part et d'autre d'un segment horizontal ou vertical."""
    if segment.largeur == 0:
        return segment.elargie(distance, 0)
    return segment.elargie(0, distance)


def vider_la_premiere_case(murs: Image.Image, porte: Zone) -> None:
    case = de_part_et_d_autre(porte, longueur(porte))
    murs.paste(VIDE, (case.gauche, case.haut, case.droite + 1, case.bas + 1))


def ouvertures(murs: Image.Image) -> list[Ouverture]:
    """Les suites de pixels libres sur le pourtour."""
    if min(murs.size) < COTE_MIN:
        return []
    pixels = murs.tobytes()

    def est_un_mur(pixel: Pixel) -> bool:
        x, y = pixel
        return pixels[y * murs.width + x] == PLEIN

    tour = pourtour(murs)
    depart = next((rang for rang, pixel in enumerate(tour) if est_un_mur(pixel)), 0)
    tour = tour[depart:] + tour[:depart]  # partir d'un mur ne coupe aucune ouverture en deux
    trous = [list(suite) for mur, suite in groupby(tour, key=est_un_mur) if not mur]
    return sans_les_defauts(trous)


def zone_de(ouverture: Ouverture) -> Zone:
    abscisses, ordonnees = zip(*ouverture)
    return Zone(min(abscisses), min(ordonnees), max(abscisses) + 1, max(ordonnees) + 1)


def pourtour(image: Image.Image) -> list[Pixel]:
    """Les pixels du bord, dans le sens des aiguilles d'une montre."""
    droite = image.width - 1
    bas = image.height - 1
    tour = [(x, 0) for x in range(droite)]
    tour += [(droite, y) for y in range(bas)]
    tour += [(x, bas) for x in range(droite, 0, -1)]
    tour += [(0, y) for y in range(bas, 0, -1)]
    return tour


def sans_les_defauts(trous: list[Ouverture]) -> list[Ouverture]:
    """Un trou minuscule, et bien plus étroit que le plus large, est un défaut de l'image."""
    plus_large = max(map(len, trous), default=0)
    if plus_large <= RAPPORT_MAX:
        return trous
    limite = min(plus_large / RAPPORT_MAX, LARGEUR_MAX_D_UN_DEFAUT)
    return [trou for trou in trous if len(trou) > limite]
