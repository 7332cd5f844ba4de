"""La place de la fenêtre sur l'écran"""

from __future__ import annotations

import re
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from source.fenetre.disposition import Zone
from source.fenetre.preferences import Preferences
from source.fenetre.systeme import finesse_de_l_ecran, taille_de_depart

if TYPE_CHECKING:
    import tkinter as tk

# En pixels d'un écran ordinaire.
LARGEUR_D_UN_EDITEUR = 680  # il s'ouvre à gauche
LARGEUR_A_COTE_MIN = 660
BORD_DE_L_ECRAN = 12
PRISE = 120  # ce qu'il faut voir d'une fenêtre pour pouvoir la déplacer

DELAI_AVANT_DE_RETENIR = 250  # en millisecondes, après son dernier mouvement
GEOMETRIE = r"(\d+)x(\d+)\+(-?\d+)\+(-?\d+)"  # comme l'écrit Tk


def place_par_defaut(racine: tk.Tk, avec_un_editeur: bool) -> Zone:
    """À droite de l'éditeur si l'écran est assez large ; sinon, au milieu."""
    largeur, hauteur = taille_de_depart(racine)
    ecran, finesse = racine.winfo_screenwidth(), finesse_de_l_ecran(racine)
    libre = round(ecran - (LARGEUR_D_UN_EDITEUR + BORD_DE_L_ECRAN) * finesse)
    if avec_un_editeur and libre >= LARGEUR_A_COTE_MIN * finesse:
        largeur = min(largeur, libre)
        x = ecran - largeur - round(BORD_DE_L_ECRAN * finesse)
    else:
        x = (ecran - largeur) // 2
    return Zone(x, (racine.winfo_screenheight() - hauteur) // 5, largeur, hauteur)


def place_retenue(geometrie: str, bureau: Zone) -> Zone | None:
    """None si elle est hors du bureau, qui réunit les écrans d'aujourd'hui."""
    nombres = re.fullmatch(GEOMETRIE, geometrie)
    if not nombres:
        return None
    largeur, hauteur, x, y = map(int, nombres.groups())
    tient = PRISE <= largeur <= bureau.largeur and PRISE <= hauteur <= bureau.hauteur
    en_vue = PRISE - largeur <= x - bureau.x <= bureau.largeur - PRISE
    a_son_titre = -BORD_DE_L_ECRAN <= y - bureau.y <= bureau.hauteur - PRISE
    return Zone(x, y, largeur, hauteur) if tient and en_vue and a_son_titre else None


class Placement:
    """Remet la fenêtre où on l'a laissée. F5 la tue sans prévenir : on note chaque mouvement."""

    def __init__(self, racine: tk.Tk, preferences: Preferences, avec_un_editeur: bool) -> None:
        self.racine = racine
        self.preferences = preferences
        bureau = Zone(
            racine.winfo_vrootx(),
            racine.winfo_vrooty(),
            racine.winfo_vrootwidth(),
            racine.winfo_vrootheight(),
        )
        retenue = place_retenue(preferences.lire("place", ""), bureau)
        self.place = retenue or place_par_defaut(racine, avec_un_editeur)
        self.geometrie = f"{self.place.largeur}x{self.place.hauteur}+{self.place.x}+{self.place.y}"
        self.minuterie = ""
        racine.geometry(self.geometrie)
        racine.bind("<Configure>", self.au_mouvement, add=True)

    def au_mouvement(self, evenement: tk.Event[Any]) -> None:
        if evenement.widget is self.racine:
            self.annuler()
            self.minuterie = self.racine.after(DELAI_AVANT_DE_RETENIR, self.retenir)

    def annuler(self) -> None:
        if self.minuterie:
            self.racine.after_cancel(self.minuterie)
        self.minuterie = ""

    def conclure(self) -> None:
        """Juste avant de fermer la fenêtre, qui est peut-être déjà détruite."""
        import tkinter as tk

        with suppress(tk.TclError):
            if self.minuterie:
                self.retenir()

    def retenir(self) -> None:
        """Sauf si elle n'a pas bougé, ou si elle occupe tout l'écran."""
        self.annuler()
        racine = self.racine
        est_ordinaire = racine.state() == "normal" and not racine.attributes("-fullscreen")
        if est_ordinaire and racine.geometry() != self.geometrie:
            self.geometrie = racine.geometry()
            self.preferences.retenir("place", self.geometrie)
