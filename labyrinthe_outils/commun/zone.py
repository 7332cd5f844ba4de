"""Un rectangle de pixels, tel que Pillow les prend."""

from __future__ import annotations

from typing import NamedTuple


class Zone(NamedTuple):
    """Un rectangle de pixels ; la colonne « droite » et la ligne « bas » n'en font pas partie."""

    gauche: int
    haut: int
    droite: int
    bas: int

    @property
    def largeur(self) -> int:
        return self.droite - self.gauche

    @property
    def hauteur(self) -> int:
        return self.bas - self.haut

    def touche(self, autre: Zone) -> bool:
        return (
            self.gauche < autre.droite
            and autre.gauche < self.droite
            and self.haut < autre.bas
            and autre.haut < self.bas
        )

    def intersection(self, autre: Zone) -> Zone:
        return Zone(
            max(self.gauche, autre.gauche),
            max(self.haut, autre.haut),
            min(self.droite, autre.droite),
            min(self.bas, autre.bas),
        )

    def decalee(self, dx: int, dy: int) -> Zone:
        return Zone(self.gauche + dx, self.haut + dy, self.droite + dx, self.bas + dy)

    def elargie(self, dx: int, dy: int) -> Zone:
        return Zone(self.gauche - dx, self.haut - dy, self.droite + dx, self.bas + dy)
