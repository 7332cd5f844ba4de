"""L'écran de relecture. Il montre correction/relecture.py, et lui passe les ordres."""

from pathlib import Path

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.commun.porte import avertir, creer_racine
from labyrinthe_outils.correction.publication import mettre_a_jour
from labyrinthe_outils.correction.relecture import Relecture


def ouvrir(dossier: Path) -> None:
    relecture = Relecture(dossier.resolve())
    try:
        racine = creer_racine()
    except ErreurLabyrinthe as erreur:
        bilan = mettre_a_jour(dossier)
        for remarque in bilan.remarques:
            avertir(remarque)
        if bilan.notes_gardees:
            avertir(f"les notes modifiées à la main sont dans {bilan.notes_gardees}")
        raise ErreurLabyrinthe(
            f"{erreur.args[0]}\nLes notes et les pages suivent toutefois decisions.csv, "
            "que vous pouvez remplir dans un tableur."
        ) from None
    from labyrinthe_outils.professeur.relecture.ecran import Ecran  # tkinter est bien là

    Ecran(racine, relecture).animer()
