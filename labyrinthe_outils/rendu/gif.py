"""Écrit un GIF image par image, en ne gardant que ce qui change : la mémoire reste petite."""

from __future__ import annotations

import io
import struct
from collections.abc import Sequence
from typing import BinaryIO

from PIL import Image, ImageChops

from labyrinthe_outils.commun.zone import Zone
from labyrinthe_outils.rendu.toiles.memoire import OCTETS_PAR_PIXEL

NOMBRE_DE_COULEURS = 256
TRANSPARENT = 255  # la dernière couleur de la palette laisse voir l'image précédente
UN_SEUL_PIXEL = (0, 0, 1, 1)
SANS_ECART = [255] + [0] * 255  # fait le masque des pixels nuls

# Les blocs d'un fichier GIF. Pour struct, « H » est un nombre sur deux octets, et « B » sur un.
SIGNATURE = b"GIF89a"
ECRAN = struct.Struct("<HHBxx")  # largeur, hauteur, options
PALETTE_DE_256_COULEURS = 0xF7
EN_BOUCLE = b"!\xff\x0bNETSCAPE2.0\x03\x01\0\0\0"
DEBUT_DES_REGLAGES = b"!\xf9\x04"
REGLAGES = struct.Struct("<BHBx")  # options, durée, couleur transparente
PAR_DESSUS_AVEC_TRANSPARENCE = 0x05
DEBUT_D_IMAGE = b","
CADRE = struct.Struct("<HHHHx")  # gauche, haut, largeur, hauteur
FIN_DU_FICHIER = b";"
BITS_DE_LA_TAILLE_DE_PALETTE = 0b111


class Gif:
    def __init__(
        self, fichier: BinaryIO, taille: tuple[int, int], couleurs: Sequence[bytes]
    ) -> None:
        palette = b"".join(couleurs[:TRANSPARENT])
        self.fichier = fichier
        self.nuancier = Image.new("P", (1, 1))
        self.nuancier.putpalette(palette)
        self.precedente = Image.new("L", taille, TRANSPARENT)
        fichier.write(SIGNATURE + ECRAN.pack(*taille, PALETTE_DE_256_COULEURS))
        fichier.write(palette.ljust(OCTETS_PAR_PIXEL * NOMBRE_DE_COULEURS, b"\0"))
        fichier.write(EN_BOUCLE)

    def ajouter(self, image: Image.Image, centiemes: int) -> None:
        """Ajoute une image, qui restera affichée tant de centièmes de seconde."""
        indices = self.indices(image)
        ecart = ImageChops.difference(indices, self.precedente)
        changee = Zone(*(ecart.getbbox() or UN_SEUL_PIXEL))
        morceau = indices.crop(changee)
        inchanges = ecart.crop(changee).point(SANS_ECART)
        morceau.paste(TRANSPARENT, mask=inchanges)
        self.ecrire(morceau, changee, centiemes)
        self.precedente = indices

    def indices(self, image: Image.Image) -> Image.Image:
        """Pour chaque pixel, le rang dans la palette de la couleur la plus proche."""
        reduite = image.quantize(palette=self.nuancier, dither=Image.Dither.NONE)
        return Image.frombytes("L", image.size, reduite.tobytes())

    def ecrire(self, morceau: Image.Image, zone: Zone, centiemes: int) -> None:
        reglages = REGLAGES.pack(PAR_DESSUS_AVEC_TRANSPARENCE, centiemes, TRANSPARENT)
        cadre = CADRE.pack(zone.gauche, zone.haut, zone.largeur, zone.hauteur)
        self.fichier.write(DEBUT_DES_REGLAGES + reglages)
        self.fichier.write(DEBUT_D_IMAGE + cadre + compresser(morceau))

    def terminer(self) -> None:
        self.fichier.write(FIN_DU_FICHIER)


def compresser(indices: Image.Image) -> bytes:
    """Les pixels compressés, pris dans un GIF d'une seule image qu'écrit Pillow."""
    tampon = io.BytesIO()
    indices.save(tampon, "GIF", optimize=False, interlace=False)
    octets = tampon.getvalue()
    _, _, options = ECRAN.unpack_from(octets, len(SIGNATURE))
    couleurs = 2 ** (1 + (options & BITS_DE_LA_TAILLE_DE_PALETTE))
    fin_de_la_palette = len(SIGNATURE) + ECRAN.size + OCTETS_PAR_PIXEL * couleurs
    debut = octets.index(DEBUT_D_IMAGE, fin_de_la_palette) + len(DEBUT_D_IMAGE) + CADRE.size
    return octets[debut : -len(FIN_DU_FICHIER)]
