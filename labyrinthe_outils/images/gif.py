"""Écrit un GIF image par image, en ne gardant que ce qui change : la mémoire reste petite."""

from __future__ import annotations

import io
import struct
from collections.abc import Sequence
from typing import BinaryIO

from PIL import Image, ImageChops

TRANSPARENT = 255
EN_BOUCLE = b"!\xff\x0bNETSCAPE2.0\x03\x01\0\0\0"


class Gif:
    def __init__(
        self, fichier: BinaryIO, taille: tuple[int, int], couleurs: Sequence[bytes]
    ) -> None:
        self.fichier, self.palette = fichier, b"".join(couleurs[:TRANSPARENT])
        self.nuancier = Image.new("P", (1, 1))
        self.nuancier.putpalette(self.palette)
        self.precedente = Image.new("L", taille, TRANSPARENT)
        entete = b"GIF89a" + struct.pack("<HHBBB", *taille, 0xF7, 0, 0)
        fichier.write(entete + self.palette.ljust(768, b"\0") + EN_BOUCLE)

    def ajouter(self, image: Image.Image, centiemes: int) -> None:
        reduite = image.quantize(palette=self.nuancier, dither=Image.Dither.NONE)
        indices = Image.frombytes("L", image.size, reduite.tobytes())
        ecart = ImageChops.difference(indices, self.precedente)
        zone = ecart.getbbox() or (0, 0, 1, 1)
        morceau = indices.crop(zone)
        morceau.paste(TRANSPARENT, mask=ecart.crop(zone).point([255] + [0] * 255))
        self.precedente = indices
        self.fichier.write(b"!\xf9\x04\x05" + struct.pack("<HBB", centiemes, TRANSPARENT, 0))
        self.fichier.write(b"," + struct.pack("<HHHHB", *zone[:2], *morceau.size, 0))
        self.fichier.write(compresser(morceau))

    def terminer(self) -> None:
        self.fichier.write(b";")


def compresser(indices: Image.Image) -> bytes:
    """Les pixels compressés, pris dans un GIF d'une seule image qu'écrit Pillow."""
    tampon = io.BytesIO()
    indices.save(tampon, "GIF", optimize=False, interlace=False)
    octets = tampon.getvalue()
    apres_la_palette = 13 + 3 * (2 << (octets[10] & 7))
    return octets[octets.index(b",", apres_la_palette) + 10 : -1]
