"""La fenêtre du professeur : les commandes « kit » et « corriger », sans terminal."""

from __future__ import annotations

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.porte import creer_racine
from labyrinthe_outils.pupitre.carte import habiller
from labyrinthe_outils.pupitre.corriger import Corriger
from labyrinthe_outils.pupitre.distribuer import Distribuer


class Pupitre:
    def __init__(self) -> None:
        self.racine = creer_racine()
        self.racine.title("Labyrinthe – professeur")
        self.racine.configure(pady=6)
        habiller(self.racine)
        self.distribuer = Distribuer(self.racine)
        self.corriger = Corriger(self.racine)
        self.racine.protocol("WM_DELETE_WINDOW", self.fermer)

    def fermer(self) -> None:
        self.corriger.abandonner()
        self.racine.destroy()


def ouvrir() -> None:
    try:
        pupitre = Pupitre()
    except ErreurLabyrinthe as erreur:
        autrement = "Les mêmes outils existent dans un terminal : python -m labyrinthe_outils -h"
        raise SystemExit(f"Erreur : {erreur}\n{autrement}") from None
    pupitre.racine.mainloop()
