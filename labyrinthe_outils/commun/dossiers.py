"""Les dossiers livrés avec le projet, dont on ne modifie que des copies."""

from pathlib import Path

RACINE = Path(__file__).resolve().parents[2]
LIVRES = {RACINE / nom for nom in ("exemples", "exercices", "corrections", "labyrinthe_outils")}


def est_livre_avec_le_projet(fichier: Path) -> bool:
    return not LIVRES.isdisjoint(fichier.resolve().parents)
