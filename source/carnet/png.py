"""Une image PNG"""

from __future__ import annotations

from typing import NamedTuple

NOIR_EN_PRESQUE_NOIR = bytes([1, *range(1, 256)])  # le vrai noir est réservé à la transparence
ZERO_OU_TOUT = bytes([0] + [255] * 255)


class Pixels(NamedTuple):
    """Une image de trois octets par pixel, et sa place."""

    x: int
    y: int
    largeur: int
    hauteur: int
    octets: bytearray

    def lignes(self) -> list[bytes]:
        longueur = 3 * self.largeur
        octets = bytes(self.octets).translate(NOIR_EN_PRESQUE_NOIR)
        return [octets[debut : debut + longueur] for debut in range(0, len(octets), longueur)]


def garder_les_changements(avant: bytes, apres: bytes) -> bytes:
    """Les pixels d'après, transparents là où rien n'a changé.

    Vues comme de très grands entiers, deux lignes se comparent d'un seul coup.
    """
    ecarts = int.from_bytes(avant, "big") ^ int.from_bytes(apres, "big")
    par_pixel = (ecarts | ecarts >> 8 | ecarts >> 16).to_bytes(len(apres), "big")[2::3]
    masque = bytearray(len(apres))
    masque[0::3] = masque[1::3] = masque[2::3] = par_pixel.translate(ZERO_OU_TOUT)
    gardes = int.from_bytes(apres, "big") & int.from_bytes(masque, "big")
    return gardes.to_bytes(len(apres), "big")


def en_png(lignes: list[bytes]) -> str:
    """L'adresse « data: » d'un PNG où le noir est transparent."""
    import base64
    import zlib

    def bloc(genre: bytes, contenu: bytes) -> bytes:
        controle = zlib.crc32(genre + contenu)
        return len(contenu).to_bytes(4, "big") + genre + contenu + controle.to_bytes(4, "big")

    taille = (len(lignes[0]) // 3).to_bytes(4, "big") + len(lignes).to_bytes(4, "big")
    trois_canaux_de_8_bits = bytes([8, 2, 0, 0, 0])
    sans_filtre = b"\0"
    png = (
        b"\x89PNG\r\n\x1a\n"
        + bloc(b"IHDR", taille + trois_canaux_de_8_bits)
        + bloc(b"tRNS", bytes(6))
        + bloc(b"IDAT", zlib.compress(sans_filtre + sans_filtre.join(lignes)))
        + bloc(b"IEND", b"")
    )
    return "data:image/png;base64," + base64.b64encode(png).decode()
