"""Projette une correction qui n'appelle pas load() : elle lit elle-même son fichier.

On ouvre son labyrinthe pour elle. On y suit alors ses lignes, et l'on y dessine ses variables.
"""

from __future__ import annotations

import ast
from pathlib import Path

from labyrinthe import Labyrinthe, load
from labyrinthe_outils.commun.fichiers import lire_script
from labyrinthe_outils.commun.porte import grille_de, seance
from labyrinthe_outils.exercice.cours import COURS


def labyrinthe_a_ouvrir(script: Path) -> Path | None:
    """Celui qu'elle nomme. À plusieurs étages, ses numéros de ligne ne seraient pas les nôtres."""
    source = lire_script(script)
    if "from labyrinthe import" in source:
        return None
    fichiers = (
        f for exercice in COURS if exercice.corrige == script for f in exercice.labyrinthes()
    )
    nommes = (fichier for fichier in fichiers if f'"{fichier.name}"' in source)
    return next((f for f in nommes if grille_de(Labyrinthe.lire(f)).nb_etages == 1), None)


def passer_par_ligne() -> None:
    """Sans aucune commande, il n'y aurait rien d'autre à voir."""
    if seance.regie.fenetre:
        seance.regie.fenetre.regler("lignes", True, retenir=False)


def executer_sur(script: Path, labyrinthe: Path) -> None:
    """Les deux appels ajoutés comptent pour sa première ligne : les numéros ne changent pas."""
    arbre = ast.parse(lire_script(script))
    arbre.body[:0] = ast.parse(f"__load__({str(labyrinthe)!r}); __par_ligne__()").body
    espace = {
        "__name__": "__main__",
        "__file__": str(script),
        "__load__": load,
        "__par_ligne__": passer_par_ligne,
    }
    exec(compile(arbre, str(script), "exec", dont_inherit=True), espace)
