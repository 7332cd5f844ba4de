"""Écrit le petit programme qui rejoue, dans la fenêtre, le script de l'élève sur son échec."""

from __future__ import annotations

from pathlib import Path

from labyrinthe import ErreurFichier
from labyrinthe_outils.commun.fichiers import ecrire
from labyrinthe_outils.verification.lanceurs import preambule

REJEU = "contre_exemple.py"
PROGRAMME = preambule("Lancez ce fichier (F5) : il rejoue votre programme dans contre_exemple.txt.")
PROGRAMME += '''

def rejouer(script: str) -> None:
    import random
    import runpy

    sys.path.insert(0, str(ICI))
    from labyrinthe import Regie, seance

    class RegieDuContreExemple(Regie):
        def lire(self, source, choix, lieu):
            """Quel que soit l'argument de load()."""
            return super().lire(ICI / "contre_exemple.txt", {{}}, lieu)

    seance.recommencer(RegieDuContreExemple())
    random.seed(0)  # les mêmes tirages que dans le vérificateur
    runpy.run_path(str(ICI / script), run_name="__main__")


rejouer({script!r})
'''


def ecrire_le_rejeu(script: Path) -> None:
    if script.name.lower() == REJEU:
        raise ErreurFichier(f"le nom {REJEU} sert à rejouer un échec.\nRenommez votre programme.")
    ecrire(script.with_name(REJEU), PROGRAMME.format(script=script.name))
