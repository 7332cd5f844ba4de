"""Déballe un zip rendu par une plateforme, après avoir vérifié qu'il est raisonnable."""

from __future__ import annotations

import re
import shutil
import zipfile
import zlib
from contextlib import suppress
from pathlib import Path

from labyrinthe import ErreurFichier

OCTETS_MAX, FICHIERS_MAX = 500_000_000, 50_000


def nom_reel(entree: zipfile.ZipInfo) -> str:
    """Un zip qui ne dit pas son codage vient d'un Mac (UTF-8) ou de Windows (cp850)."""
    if entree.flag_bits & 0x800:
        return entree.filename
    with suppress(UnicodeError):
        return entree.filename.encode("cp437").decode("utf-8")
    with suppress(UnicodeError):
        return entree.filename.encode("cp437").decode("cp850")
    return entree.filename


class Deballage:
    """Les limites valent pour tous les zips d'une classe à la fois."""

    def __init__(self) -> None:
        self.octets = self.fichiers = 0

    def deballer(self, fichier: Path, cible: Path) -> None:
        try:
            with zipfile.ZipFile(fichier) as archive:
                entrees = [(e, self.controler(e, fichier)) for e in archive.infolist()]
                self.compter(archive, fichier)
                cible.mkdir(parents=True, exist_ok=True)
                for entree, parties in entrees:
                    self.extraire(archive, entree, cible.joinpath(*parties))
        except (zipfile.BadZipFile, zlib.error, OSError, EOFError, RuntimeError, ValueError):
            raise ErreurFichier(
                f"{fichier.name} est abîmé, protégé par un mot de passe, ou n'est pas un zip.\n"
                "Téléchargez-le de nouveau, ou extrayez-le vous-même."
            ) from None

    def controler(self, entree: zipfile.ZipInfo, fichier: Path) -> list[str]:
        nom = nom_reel(entree).replace("\\", "/")
        if ".." in nom.split("/") or re.match("/|[A-Za-z]:", nom):
            raise ErreurFichier(f"{fichier.name} est refusé : « {nom} » sort de son dossier.")
        return [re.sub(r'[\0-\x1f:*?"|]', "_", partie) for partie in nom.split("/")]

    def compter(self, archive: zipfile.ZipFile, fichier: Path) -> None:
        octets = self.octets + sum(entree.file_size for entree in archive.infolist())
        fichiers = self.fichiers + len(archive.infolist())
        if octets > OCTETS_MAX or fichiers > FICHIERS_MAX:
            raise ErreurFichier(
                f"{fichier.name} est refusé : une fois extrait, on dépasserait 500 Mo ou "
                "50 000 fichiers."
            )
        self.octets, self.fichiers = octets, fichiers

    def extraire(self, archive: zipfile.ZipFile, entree: zipfile.ZipInfo, cible: Path) -> None:
        if entree.filename.endswith(("/", "\\")):
            cible.mkdir(parents=True, exist_ok=True)
            return
        cible.parent.mkdir(parents=True, exist_ok=True)
        while cible.exists():  # deux entrées de même nom : aucune n'écrase l'autre
            cible = cible.with_name(f"{cible.stem} (bis){cible.suffix}")
        with archive.open(entree) as source, cible.open("wb") as copie:
            shutil.copyfileobj(source, copie)
