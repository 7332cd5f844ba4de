"""Ce que fait dessiner.py, dans un kit : ouvrir l'éditeur dans un processus à part.

Chaque F5 tue le programme précédent, sans rien lui demander. À part, l'éditeur reste ouvert, avec
son dessin, pendant que l'élève essaie son programme.
"""

from __future__ import annotations

import subprocess
import sys
from pathlib import Path

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.commun.dossiers import RACINE
from labyrinthe_outils.commun.messages import dire_l_erreur
from labyrinthe_outils.commun.porte import dire
from labyrinthe_outils.commun.suggestions import Refus, en_mots
from labyrinthe_outils.editeur import document_pour, montrer
from labyrinthe_outils.editeur.document import Document

SANS_CONSOLE = getattr(subprocess, "CREATE_NO_WINDOW", 0)  # sous Windows
AMORCE = """\
import sys
sys.path.insert(0, sys.argv[1])
from labyrinthe_outils.editeur.a_part import dessiner_ici
dessiner_ici(sys.argv[2])
"""


def dessiner_dans_le_kit(fichier: Path) -> None:
    """Attend la fermeture de l'éditeur, pour dire ce qui l'aurait empêché de s'ouvrir."""
    dire("L'éditeur s'ouvre. Il peut rester ouvert quand vous lancez un programme.", sys.stdout)
    try:
        editeur = subprocess.Popen(
            [sys.executable, "-X", "utf8", "-c", AMORCE, str(RACINE), str(fichier)],
            cwd=RACINE,  # loin d'un random.py d'élève
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            start_new_session=True,
            creationflags=SANS_CONSOLE,
        )
    except OSError:  # ce poste interdit de lancer un processus
        dire("Sur ce poste, enregistrez votre dessin avant tout autre F5.", sys.stdout)
        dessiner_ici(str(fichier))
        return
    _, plaintes = editeur.communicate()
    if plaintes:
        dire(plaintes.decode("utf-8", "replace").rstrip(), sys.stderr)


def dessiner_ici(fichier: str) -> None:
    document = document_malgre_tout(Path(fichier))
    document.nom_du_suivant = Path(fichier).name  # c'est lui que l'énoncé fait charger
    try:
        montrer(document)
    except ErreurLabyrinthe as erreur:
        dire_l_erreur(erreur.args[0])


def document_malgre_tout(chemin: Path) -> Document:
    """Un fichier mal écrit ne prive pas l'élève de l'éditeur : au pire, sa grille est vide."""
    try:
        return document_pour(chemin, {})
    except ErreurLabyrinthe as erreur:
        refus = Refus.du_fichier(chemin, erreur)
    if refus.suggestions:
        _, mots_cles = refus.suggestions[0]
        document = Document.lire(chemin, mots_cles)
        lecture = f"Il est ouvert ainsi ({en_mots(mots_cles)})."
        document.avis = f"{refus.message} {lecture}{document.avis}"
    else:
        document = Document()
        document.propose = chemin.with_name(document.propose.name)
        document.avis = refus.message
    return document
