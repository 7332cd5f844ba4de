"""Les hôtes : ce qui exécute le programme"""

from __future__ import annotations

import sys
from typing import Callable, NamedTuple


class Fermeture(SystemExit):
    """Arrête le programme sans bruit quand on ferme la fenêtre."""


class FenetreFermee(KeyboardInterrupt):
    """Le même arrêt, pour une console Python qu'un SystemExit ferait quitter."""

    def __str__(self) -> str:
        return "la fenêtre a été fermée"


class Hote(NamedTuple):
    nom: str
    est_la: Callable[[], bool]
    fin_attend: bool  # sinon, fin() rend la main, car l'hôte tient la fenêtre en vie
    tient_la_fenetre: bool  # sinon, c'est à nous de la tenir quand le programme s'achève
    arret: type[BaseException]  # ce que lève une commande après la fermeture


def est_une_console() -> bool:
    return hasattr(sys, "ps1") or bool(sys.flags.interactive)


# Le premier hôte reconnu l'emporte ; un hôte inconnu est traité comme un terminal.
HOTES = (
    Hote(
        "IDLE",
        lambda: "idlelib.run" in sys.modules,
        fin_attend=False,
        tient_la_fenetre=True,
        arret=Fermeture,
    ),
    Hote(
        "Thonny",
        lambda: "thonny" in sys.modules,
        fin_attend=True,  # Thonny oublie parfois la fenêtre après un second F5
        tient_la_fenetre=True,
        arret=Fermeture,
    ),
    Hote("console", est_une_console, fin_attend=False, tient_la_fenetre=True, arret=FenetreFermee),
    Hote("terminal", lambda: True, fin_attend=True, tient_la_fenetre=False, arret=Fermeture),
)


def hote_actuel() -> Hote:
    return next(hote for hote in HOTES if hote.est_la())
