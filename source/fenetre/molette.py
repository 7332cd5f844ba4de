"""La molette et le pavé tactile"""

from __future__ import annotations

import struct
from contextlib import suppress
from typing import TYPE_CHECKING, Any, Callable

if TYPE_CHECKING:
    import tkinter as tk

PIXELS_PAR_CRAN = 30
BIT_DE_MAJUSCULE = 1


def ecouter_la_molette(zone: tk.Misc, defiler: Callable[[int, int], object]) -> None:
    """Appelle defiler(crans vers le bas, crans vers la droite) ; un nombre négatif fait reculer."""
    import tkinter as tk

    bas = droite = 0  # les pixels parcourus sur le pavé, qui ne font pas encore un cran

    def a_la_molette(molette: tk.Event[Any]) -> None:
        sens = -1 if molette.num == 4 or molette.delta > 0 else 1
        if int(molette.state) & BIT_DE_MAJUSCULE:
            defiler(0, sens)
        else:
            defiler(sens, 0)

    def au_pave(geste: tk.Event[Any]) -> None:
        """Tk range deux déplacements de 16 bits dans un seul nombre."""
        nonlocal bas, droite
        dx, dy = struct.unpack(">hh", struct.pack(">I", geste.delta % 2**32))
        bas -= dy
        droite -= dx
        lignes, colonnes = int(bas / PIXELS_PAR_CRAN), int(droite / PIXELS_PAR_CRAN)
        bas -= lignes * PIXELS_PAR_CRAN
        droite -= colonnes * PIXELS_PAR_CRAN
        if lignes or colonnes:
            defiler(lignes, colonnes)

    for molette in ("<MouseWheel>", "<Button-4>", "<Button-5>"):  # selon le système
        zone.bind(molette, a_la_molette)
    with suppress(tk.TclError):  # avant Tk 9, le pavé passe pour une molette
        zone.bind("<TouchpadScroll>", au_pave)
