"""Une toile qui écrit des pages A4 en PDF vectoriel."""

from __future__ import annotations

import re
import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import groupby

from labyrinthe import Style, Toile, rvb

LARGEUR, HAUTEUR = 595.28, 841.89  # en points
POLICE = "<</Type/Font/Subtype/Type1/BaseFont/Helvetica{}/Encoding/WinAnsiEncoding>>"
POLICES = f"<</Font<</F0{POLICE.format('')}/F1{POLICE.format('-Bold')}>>>>"


def nombres(*valeurs: float) -> str:
    return " ".join(f"{valeur:.4f}".rstrip("0").rstrip(".") for valeur in valeurs)


def teinte(couleur: bytes) -> str:
    return nombres(*(canal / 255 for canal in couleur))


def ligne_brisee(points: Sequence[float]) -> str:
    sommets = [nombres(x, y) for x, y in zip(points[::2], points[1::2])]
    return f"{sommets[0]} m " + "".join(f"{sommet} l " for sommet in sommets[1:])


class Page(Toile):
    """L'origine est en haut à gauche. Ce qui est écrit sur une page ne s'efface pas."""

    def __init__(self) -> None:
        self.ordres = [f"1 0 0 -1 0 {HAUTEUR} cm 1 J 1 j"]

    def ecrire(self, ordre: str) -> int:
        self.ordres.append(ordre)
        return len(self.ordres)

    @contextmanager
    def repere(self, x: float, y: float, echelle: float) -> Iterator[None]:
        self.ecrire(f"q {nombres(echelle, 0, 0, echelle, x, y)} cm")
        yield
        self.ecrire("Q")

    def trait(self, points: Sequence[float], couleur: str, epaisseur: float) -> int:
        return self.ecrire(f"{teinte(rvb(couleur))} RG {epaisseur:.2f} w {ligne_brisee(points)}S")

    def forme(self, points: Sequence[float], fond: str, bord: str = "", trait: float = 0) -> int:
        if fond:
            self.ecrire(f"{teinte(rvb(fond))} rg {ligne_brisee(points)}f")
        return self.trait([*points, *points[:2]], bord, trait) if bord else len(self.ordres)

    def texte(self, x: float, y: float, texte: str, style: Style, ancre: str = "center") -> int:
        x -= self.mesurer(texte, style) * {"w": 0, "center": 0.5, "e": 1}[ancre]
        return self.ecrire(
            f"BT {teinte(rvb(style.couleur))} rg /F{int(style.gras)} {style.taille:.2f} Tf "
            f"{nombres(1, 0, 0, -1, x, y + 0.36 * style.taille)} Tm "
            f"<{texte.encode('cp1252', 'replace').hex()}> Tj ET"
        )

    def image(self, x: int, y: int, largeur: int, hauteur: int, pixels: bytes) -> int:
        """Chaque aplat devient un rectangle, net à toutes les échelles."""
        aplats = defaultdict(list)
        lignes = (pixels[3 * largeur * k : 3 * largeur * (k + 1)] for k in range(hauteur))
        for ligne, pareilles in groupby(lignes):
            epaisseur = len(list(pareilles))
            for suite in re.finditer(rb"(...)\1*", ligne, re.DOTALL):
                zone = x + suite.start() // 3, y, len(suite.group()) // 3, epaisseur
                aplats[suite.group(1)].append(f"{nombres(*zone)} re ")
            y += epaisseur
        aplats.pop(b"\xff\xff\xff", None)
        return self.ecrire("".join(f"{teinte(c)} rg {''.join(r)}f " for c, r in aplats.items()))

    def retoucher(self, image: int, zone: tuple[int, int, int, int], couleur: str) -> None:
        raise TypeError("une page ne se retouche pas")

    def effacer(self, numeros: Sequence[int] | None = None) -> None:
        raise TypeError("une page ne s'efface pas")

    def mesurer(self, texte: str, style: Style) -> float:
        """Exact pour les chiffres de Helvetica, approché pour le reste."""
        return 0.556 * style.taille * len(texte)


def relier(pages: Sequence[Page]) -> bytes:
    enfants = " ".join(f"{3 + 2 * k} 0 R" for k in range(len(pages)))
    objets = [b"<</Type/Catalog/Pages 2 0 R>>"]
    objets.append(f"<</Type/Pages/Kids[{enfants}]/Count {len(pages)}>>".encode())
    for page in pages:
        flux = zlib.compress("\n".join(page.ordres).encode())
        cadre = f"/MediaBox[0 0 {LARGEUR} {HAUTEUR}]/Resources{POLICES}"
        objets.append(f"<</Type/Page/Parent 2 0 R{cadre}/Contents {len(objets) + 2} 0 R>>".encode())
        objets.append(
            b"<</Filter/FlateDecode/Length %d>>\nstream\n%s\nendstream" % (len(flux), flux)
        )
    corps, table = b"%PDF-1.4\n%\xe2\xe3\xcf\xd3\n", b"0000000000 65535 f \n"
    for numero, objet in enumerate(objets, 1):
        table += b"%010d 00000 n \n" % len(corps)
        corps += b"%d 0 obj\n%s\nendobj\n" % (numero, objet)
    total = len(objets) + 1
    queue = b"trailer\n<</Size %d/Root 1 0 R>>\nstartxref\n%d\n%%%%EOF\n" % (total, len(corps))
    return corps + b"xref\n0 %d\n" % total + table + queue
