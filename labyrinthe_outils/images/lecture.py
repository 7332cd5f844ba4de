"""Retrouve dans une image les murs d'un labyrinthe, son cadre et ses ouvertures."""

from __future__ import annotations

import re
import warnings
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

from PIL import Image, ImageChops, ImageOps

from labyrinthe import ErreurFichier
from labyrinthe_outils.fichiers import PIXELS_MAX

PART_D_UN_MUR = (
    0.45  # un mur d'enceinte a au moins cette part de l'encre de la ligne la plus sombre
)


def ouvrir_image(fichier: Path) -> Image.Image:
    """L'image en RGB, redressée, et posée sur un fond si elle est transparente."""
    trop_grande = ErreurFichier(f"{fichier} dépasse 25 millions de pixels.\nRéduisez l'image.")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            with Image.open(fichier) as image:
                if image.width * image.height > PIXELS_MAX:
                    raise trop_grande
                return en_couleurs(ImageOps.exif_transpose(image) or image)
    except Image.DecompressionBombError:
        raise trop_grande from None
    except ErreurFichier:
        raise
    except Exception:  # selon le format, Pillow lève des erreurs de toute sorte
        raise ErreurFichier(
            f"{fichier} est abîmé, ou n'est pas une image.\nEnregistrez-le de nouveau, en PNG."
        ) from None


def en_couleurs(image: Image.Image) -> Image.Image:
    if image.mode[0] in "IF":  # plus de 256 niveaux de gris
        image = image.convert("F")
        maximum = image.getextrema()[1]
        assert not isinstance(maximum, tuple)
        image = image.point(lambda niveau: niveau * (255 / (maximum or 1)))
    if image.mode not in ("RGBA", "LA", "PA") and "transparency" not in image.info:
        return image.convert("RGB")
    image = image.convert("RGBA")
    for fond in ("white", "black"):  # sur fond noir si tout ce qui est opaque est blanc
        posee = Image.new("RGB", image.size, fond)
        posee.paste(image, mask=image)
        if ImageOps.invert(posee).getbbox():
            break
    return posee


def seuil(histogramme: Sequence[int]) -> int:
    """Le niveau qui sépare le mieux le sombre du clair (méthode d'Otsu)."""
    total, somme = sum(histogramme), sum(k * n for k, n in enumerate(histogramme))
    ecarts, sombres, cumul = [], 0, 0
    for niveau, nombre in enumerate(histogramme):
        sombres, cumul = sombres + nombre, cumul + niveau * nombre
        ecarts.append((somme * sombres - cumul * total) ** 2 / (sombres * (total - sombres) or 1))
    return ecarts.index(max(ecarts))


def masque_des_murs(image: Image.Image) -> Image.Image:
    """255 sur l'encre. Le canal le plus sombre fait ressortir même un mur pâle et coloré."""
    rouge, vert, bleu = image.split()
    clarte = ImageChops.darker(ImageChops.darker(rouge, vert), bleu)
    limite = seuil(clarte.histogram())
    return clarte.point([255 * (niveau <= limite) for niveau in range(256)])


def encre_par_ligne(masque: Image.Image) -> list[int]:
    octets, largeur = masque.tobytes(), masque.width
    return [octets.count(255, debut, debut + largeur) for debut in range(0, len(octets), largeur)]


def enceinte(encres: list[int]) -> tuple[int, int]:
    """Le premier et le dernier mur (exclu), au cœur de leur trait s'il est flou."""
    minimum = PART_D_UN_MUR * max(encres)
    murs = [k for k, encre in enumerate(encres) if encre >= minimum]
    premier, dernier = murs[0], murs[-1]
    while premier < dernier and encres[premier + 1] > encres[premier]:
        premier += 1
    while premier < dernier and encres[dernier - 1] > encres[dernier]:
        dernier -= 1
    return premier, dernier + 1


def cadre(masque: Image.Image) -> tuple[int, int, int, int]:
    """La boîte du labyrinthe, sans marge, titre, souris ni fromage."""
    encres = encre_par_ligne(masque)
    bandes = [list(rangs) for _, rangs in groupby(range(len(encres)), lambda k: encres[k] > 0)]
    bande = max(bandes, key=lambda rangs: sum(encres[k] for k in rangs))
    haut, bas = (bande[0] + k for k in enceinte(encres[bande[0] : bande[-1] + 1]))
    colonnes = masque.crop((0, haut, masque.width, bas)).transpose(Image.Transpose.TRANSPOSE)
    gauche, droite = enceinte(encre_par_ligne(colonnes))
    return gauche, haut, droite, bas


def sans_le_cadre_de_page(masque: Image.Image) -> Image.Image:
    """Efface un cadre fermé, s'il est séparé du labyrinthe par une marge vide."""
    gauche, haut, droite, bas = cadre(masque)
    for retrait in range(1, min(30, (droite - gauche) // 4, (bas - haut) // 4)):
        zone = gauche + retrait, haut + retrait, droite - retrait, bas - retrait
        dedans = masque.crop(zone)
        encre = dedans.getbbox()
        if encre and min(*encre[:2], dedans.width - encre[2], dedans.height - encre[3]) > 0:
            page = Image.new("L", masque.size)
            page.paste(dedans, zone)
            return page
    return masque


def murs_sans_fleches(masque: Image.Image, boite: tuple[int, int, int, int]) -> Image.Image:
    """Une flèche venue de l'extérieur coupe une ouverture en deux : on vide la première case."""
    murs, dehors = masque.crop(boite), masque.copy()
    dehors.paste(0, (boite[0] - 3, boite[1] - 3, boite[2] + 3, boite[3] + 3))
    trous = ouvertures(murs)
    for avant, apres in zip(trous, trous[1:]) if len(trous) > 2 else ():
        (x0, y0), (x1, y1) = sorted((avant[0], apres[-1]))
        large = max(x1 - x0, y1 - y0)
        if (x0 == x1 or y0 == y1) and large < 4 * (len(avant) + len(apres)):
            dx, dy = (x0 == x1), (y0 == y1)
            x, y = boite[:2]
            if dehors.crop(
                (x + x0 - 6 * dx, y + y0 - 6 * dy, x + x1 + 6 * dx, y + y1 + 6 * dy)
            ).getbbox():
                murs.paste(
                    0, (x0 - large * dx, y0 - large * dy, x1 + large * dx + 1, y1 + large * dy + 1)
                )
    return murs


def ouvertures(murs: Image.Image) -> list[list[tuple[int, int]]]:
    """Les suites de pixels (x, y) libres sur le pourtour ; les toutes petites sont du bruit."""
    droite, bas = murs.width - 1, murs.height - 1
    tour = [(x, 0) for x in range(droite)] + [(droite, y) for y in range(bas)]
    tour += [(x, bas) for x in range(droite, 0, -1)] + [(0, y) for y in range(bas, 0, -1)]
    octets = murs.tobytes()
    pixels = bytes(octets[y * murs.width + x] for x, y in tour)
    depart = max(0, pixels.find(255))  # partir d'un mur ne coupe aucune ouverture en deux
    tour, pixels = tour[depart:] + tour[:depart], pixels[depart:] + pixels[:depart]
    trous = [tour[trou.start() : trou.end()] for trou in re.finditer(b"\0+", pixels)]
    large = max(map(len, trous), default=0)
    return [trou for trou in trous if len(trou) > min(large / 4, 3) or large <= 4]
