"""La toile de la page : elle note ses traits, que toile.js dessinera."""

from __future__ import annotations

from binascii import b2a_base64
from collections.abc import Sequence
from functools import lru_cache
from itertools import count

from labyrinthe_outils.commun.porte import Style, Toile
from labyrinthe_outils.distribution.page.moteur.liaison import Liaison

MESURES_RETENUES = 4096


class ToileDeLaPage(Toile):
    def __init__(self, liaison: Liaison) -> None:
        self.largeur_de = lru_cache(MESURES_RETENUES)(liaison.mesurer)
        self.numeros = count(1)
        self.traits: list[tuple[object, ...]] = []

    def relever(self) -> list[tuple[object, ...]]:
        """Ceux qui ont été faits depuis la dernière fois."""
        traits, self.traits = self.traits, []
        return traits

    def creer(self, genre: str, *champs: object) -> int:
        numero = next(self.numeros)
        self.traits.append((genre, numero, *champs))
        return numero

    def trait(self, points: Sequence[float], couleur: str, epaisseur: float) -> int:
        return self.creer("trait", list(points), couleur, epaisseur)

    def forme(self, points: Sequence[float], fond: str, bord: str = "", trait: float = 0) -> int:
        return self.creer("forme", list(points), fond, bord, trait)

    def texte(self, x: float, y: float, texte: str, style: Style, ancre: str = "center") -> int:
        return self.creer("texte", x, y, texte, ancre, style.taille, style.couleur, style.gras)

    def image(self, x: int, y: int, largeur: int, hauteur: int, pixels: bytes) -> int:
        return self.creer("image", x, y, largeur, hauteur, b2a_base64(pixels).decode())

    def retoucher(self, image: int, zone: tuple[int, int, int, int], couleur: str) -> None:
        self.traits.append(("retoucher", image, zone, couleur))

    def effacer(self, numeros: Sequence[int] | None = None) -> None:
        self.traits.append(("vider",) if numeros is None else ("effacer", list(numeros)))

    def mesurer(self, texte: str, style: Style) -> float:
        return self.largeur_de(texte, style.taille, style.gras)
