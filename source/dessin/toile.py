"""La toile"""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, NamedTuple

from source.dessin.charte import Charte

if TYPE_CHECKING:
    from collections.abc import Sequence


class Style(NamedTuple):
    """L'aspect d'un texte ; la taille est en pixels."""

    taille: float
    couleur: str = Charte.ENCRE
    gras: bool = False


class Toile(ABC):
    """Ce sur quoi l'on dessine : une fenêtre, une image, une page.

    Chaque élément reçoit un numéro, qui sert à l'effacer. Les points s'écrivent à la suite :
    x0, y0, x1, y1… Une couleur vide ne peint rien.
    """

    @abstractmethod
    def trait(self, points: Sequence[float], couleur: str, epaisseur: float) -> int:
        """Une ligne brisée, aux bouts ronds."""

    @abstractmethod
    def forme(self, points: Sequence[float], fond: str, bord: str = "", trait: float = 0) -> int:
        """Un polygone ; « trait » est l'épaisseur de son bord."""

    @abstractmethod
    def texte(self, x: float, y: float, texte: str, style: Style, ancre: str = "center") -> int:
        """Une ligne de texte, dont (x, y) est la gauche ("w"), le milieu ou la droite ("e")."""

    @abstractmethod
    def image(self, x: int, y: int, largeur: int, hauteur: int, pixels: bytes) -> int:
        """Une image de trois octets par pixel, glissée sous tous les autres éléments."""

    @abstractmethod
    def retoucher(self, image: int, zone: tuple[int, int, int, int], couleur: str) -> None:
        """Repeint un rectangle (gauche, haut, droite, bas) d'une image."""

    @abstractmethod
    def effacer(self, numeros: Sequence[int] | None = None) -> None:
        """Efface ces éléments, ou tous."""

    @abstractmethod
    def mesurer(self, texte: str, style: Style) -> float:
        """La largeur qu'aurait ce texte."""

    def abreger(self, texte: str, style: Style, largeur: float) -> str:
        """Le texte, coupé au besoin pour tenir dans cette largeur."""
        texte = texte[:120]
        mesure = self.mesurer(texte, style)
        while len(texte) > 1 and mesure > largeur:
            gardes = min(int(len(texte) * max(0, largeur) / mesure), len(texte) - 2)
            texte = texte[:gardes] + "…"
            mesure = self.mesurer(texte, style)
        return texte
