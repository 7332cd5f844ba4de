"""Le vérificateur d'un exercice, et ses labyrinthes. Joignez ce fichier au carnet, tel quel."""

from __future__ import annotations

import atexit
import base64
import io
import shutil
import sys
import tempfile
import zipfile
from functools import lru_cache
from importlib import import_module
from pathlib import Path

# Le kit remplit ces deux lignes : un zip en base 64, et le dossier de l'exercice dans ce zip.
EXERCICE = ""
ARCHIVE = ""


@lru_cache(maxsize=1)
def deballer() -> Path:
    dossier = Path(tempfile.mkdtemp(prefix="labyrinthe_")).resolve()
    atexit.register(shutil.rmtree, dossier, ignore_errors=True)
    with zipfile.ZipFile(io.BytesIO(base64.b64decode(ARCHIVE))) as archive:
        archive.extractall(dossier)
    return dossier


def pieces_jointes_conviennent(exercice: str) -> bool:
    """Sinon, dit ce qui ne va pas."""
    if exercice != Path(EXERCICE).name:
        print(
            f"Erreur : ce verificateur.py est celui de {Path(EXERCICE).name}.\n"
            f"Joignez au carnet celui de {exercice}, puis redémarrez le noyau.",
            file=sys.stderr,
        )
        return False
    try:
        import_module("labyrinthe")  # avant les outils, sans quoi il n'expliquerait pas les erreurs
    except ModuleNotFoundError:
        print("Erreur : il manque labyrinthe.py.\nJoignez-le au carnet.", file=sys.stderr)
        return False
    return True


def ouvrir_les_outils() -> None:
    if str(deballer()) not in sys.path:
        sys.path.insert(0, str(deballer()))
    from labyrinthe_outils.distribution.carnets.reponse import noter_les_identifiants

    noter_les_identifiants()


def preparer(exercice: str) -> None:
    """Pose les labyrinthes à côté du carnet, sans remplacer ceux qui y sont déjà."""
    if not pieces_jointes_conviennent(exercice):
        return
    ouvrir_les_outils()
    fichiers = sorted((deballer() / EXERCICE).iterdir())
    fournis = [fichier for fichier in fichiers if fichier.suffix.lower() in (".txt", ".png")]
    try:
        for fichier in fournis:
            if not Path(fichier.name).exists():
                shutil.copyfile(fichier, fichier.name)
    except OSError as erreur:
        print(
            f"Erreur : impossible d'écrire {erreur.filename} ({erreur.strerror}).\n"
            "Placez le carnet dans un dossier à vous.",
            file=sys.stderr,
        )
    else:
        print("Fichiers prêts :", ", ".join(fichier.name for fichier in fournis))


def verifier(exercice: str) -> None:
    """Vérifie la cellule de réponse, telle qu'elle a été exécutée en dernier."""
    if not pieces_jointes_conviennent(exercice):
        return
    ouvrir_les_outils()
    from labyrinthe_outils.distribution.carnets.verification import verifier_le_carnet

    verifier_le_carnet(deballer() / EXERCICE)
