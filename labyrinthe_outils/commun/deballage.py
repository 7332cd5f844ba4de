"""Déballe l'archive d'un kit dans le dossier temporaire, où elle resservira.

Python sait importer depuis un zip, mais il recompile alors tout, dans chaque processus.
Ce fichier est aussi à la racine de l'archive, d'où les lanceurs l'importent : il se suffit.
"""

from __future__ import annotations

import atexit
import hashlib
import os
import shutil
import stat
import sys
import tempfile
import time
import zipfile
import zlib
from contextlib import suppress
from pathlib import Path

ARCHIVE = "_verificateur.zip"
GARDE = 7 * 24 * 3600  # en secondes, pour une copie qui ne sert plus


class ArchiveAbimee(Exception):
    pass


def abreger(octets: bytes) -> str:
    return hashlib.sha256(octets).hexdigest()[:16]


def dossier_a_soi() -> Path:
    """Plusieurs comptes peuvent partager le dossier temporaire : un autre a pu y prendre ce nom."""
    compte = abreger(os.fsencode(os.path.expanduser("~")))
    dossier = Path(tempfile.gettempdir(), f"labyrinthe-kits-{compte}")
    with suppress(FileExistsError):
        dossier.mkdir(mode=0o700)
    etat = dossier.lstat()
    est_a_soi = sys.platform == "win32" or etat.st_uid == os.getuid()
    if not (est_a_soi and stat.S_ISDIR(etat.st_mode)):
        dossier = Path(tempfile.mkdtemp(prefix="labyrinthe_"))
        atexit.register(shutil.rmtree, dossier, ignore_errors=True)
    return dossier.resolve()


def effacer_les_vieilles_copies(dossier: Path) -> None:
    for copie in dossier.iterdir():
        if time.time() - copie.stat().st_mtime > GARDE:
            shutil.rmtree(copie, ignore_errors=True)


def deballer(archive: Path) -> Path:
    """Seuls sont écrits les fichiers qui manquent, ou qui ont changé."""
    dossier = dossier_a_soi() / abreger(archive.read_bytes())
    dossier.mkdir(exist_ok=True)
    try:
        with zipfile.ZipFile(archive) as contenu:
            for entree in contenu.infolist():
                fichier = dossier / entree.filename
                if not fichier.is_file() or zlib.crc32(fichier.read_bytes()) != entree.CRC:
                    contenu.extract(entree, dossier)
    except (zipfile.BadZipFile, zlib.error):
        raise ArchiveAbimee(f"{archive} est abîmé.\nExtrayez de nouveau le kit.") from None
    os.utime(dossier)
    effacer_les_vieilles_copies(dossier.parent)
    return dossier


def ouvrir_les_outils(archive: Path) -> bool:
    """Les rend importables ; sinon, dit pourquoi."""
    sys.dont_write_bytecode = False  # sous Thonny aussi, ils ne seront compilés qu'une fois
    try:
        sys.path.insert(0, str(deballer(archive)))
    except ArchiveAbimee as erreur:
        print(f"Erreur : {erreur}", file=sys.stderr)
        return False
    except OSError:
        print("Erreur : le dossier temporaire est plein, ou protégé.", file=sys.stderr)
        return False
    return True
