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


def est_en_place(entree: zipfile.ZipInfo, dossier: Path) -> bool:
    fichier = dossier / entree.filename
    return fichier.is_file() and zlib.crc32(fichier.read_bytes()) == entree.CRC


def extraire(contenu: zipfile.ZipFile, entrees: list[zipfile.ZipInfo], dossier: Path) -> None:
    """Deux vérifications peuvent déballer en même temps : chaque fichier paraît d'un seul coup."""
    with tempfile.TemporaryDirectory(dir=dossier) as a_part:
        for entree in entrees:
            extrait = Path(contenu.extract(entree, a_part))
            fichier = dossier / extrait.relative_to(a_part)
            fichier.parent.mkdir(parents=True, exist_ok=True)
            try:
                extrait.replace(fichier)
            except OSError:  # Windows ne remplace pas le fichier que l'autre est en train de lire
                if not est_en_place(entree, dossier):
                    raise


def deballer(archive: Path) -> Path:
    """Seuls sont écrits les fichiers qui manquent, ou qui ont changé."""
    dossier = dossier_a_soi() / abreger(archive.read_bytes())
    dossier.mkdir(exist_ok=True)
    try:
        with zipfile.ZipFile(archive) as contenu:
            entrees = [entree for entree in contenu.infolist() if not entree.is_dir()]
            manquantes = [entree for entree in entrees if not est_en_place(entree, dossier)]
            if manquantes:
                extraire(contenu, manquantes, dossier)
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
