"""Déballe un zip rendu par une plateforme, après avoir vérifié qu'il est raisonnable."""

from __future__ import annotations

import re
import shutil
import zipfile
import zlib
from contextlib import suppress
from pathlib import Path

from labyrinthe import ErreurFichier

OCTETS_MAX = 500_000_000
FICHIERS_MAX = 50_000
NOM_EN_UTF_8 = 0x800  # le drapeau par lequel un zip annonce le codage d'un nom
CHEMIN_ABSOLU = "/|[A-Za-z]:"
INTERDITS_SOUS_WINDOWS = r'[\0-\x1f:*?"|]'
ERREURS_DE_LECTURE = (zipfile.BadZipFile, zlib.error, OSError, EOFError, RuntimeError, ValueError)


def nom_reel(entree: zipfile.ZipInfo) -> str:
    """Un zip qui ne dit pas son codage vient d'un Mac (UTF-8) ou de Windows (cp850)."""
    if entree.flag_bits & NOM_EN_UTF_8:
        return entree.filename
    for codage in ("utf-8", "cp850"):
        with suppress(UnicodeError):
            return entree.filename.encode("cp437").decode(codage)  # zipfile a supposé cp437
    return entree.filename


def destination(entree: zipfile.ZipInfo, fichier: Path, dossier: Path) -> Path:
    """Où extraire cette entrée du zip : toujours à l'intérieur du dossier."""
    nom = nom_reel(entree).replace("\\", "/")
    parties = nom.split("/")
    if ".." in parties or re.match(CHEMIN_ABSOLU, nom):
        raise ErreurFichier(f"{fichier.name} est refusé : « {nom} » sort de son dossier.")
    cible = dossier
    for partie in parties:
        cible = cible / re.sub(INTERDITS_SOUS_WINDOWS, "_", partie)
    return cible


def extraire(archive: zipfile.ZipFile, entree: zipfile.ZipInfo, cible: Path) -> None:
    if entree.filename.endswith(("/", "\\")):
        cible.mkdir(parents=True, exist_ok=True)
        return
    cible.parent.mkdir(parents=True, exist_ok=True)
    while cible.exists():  # deux entrées de même nom : aucune n'écrase l'autre
        cible = cible.with_name(f"{cible.stem} (bis){cible.suffix}")
    with archive.open(entree) as source, cible.open("wb") as copie:
        shutil.copyfileobj(source, copie)


class Deballage:
    """Les limites valent pour tous les zips d'une classe à la fois."""

    def __init__(self, brouillon: Path) -> None:
        self.brouillon = brouillon
        self.nb_zips = 0
        self.nb_fichiers = 0
        self.nb_octets = 0

    def deballer(self, fichier: Path) -> Path:
        """Extrait le zip dans un nouveau dossier du brouillon, et rend ce dossier."""
        self.nb_zips += 1
        dossier = self.brouillon / str(self.nb_zips)
        try:
            with zipfile.ZipFile(fichier) as archive:
                # Tout est contrôlé avant d'écrire quoi que ce soit.
                entrees = archive.infolist()
                cibles = [destination(entree, fichier, dossier) for entree in entrees]
                self.compter(entrees, fichier)
                dossier.mkdir(parents=True, exist_ok=True)
                for entree, cible in zip(entrees, cibles):
                    extraire(archive, entree, cible)
        except ERREURS_DE_LECTURE:
            raise ErreurFichier(
                f"{fichier.name} est abîmé, protégé par un mot de passe, ou n'est pas un zip.\n"
                "Téléchargez-le de nouveau, ou extrayez-le vous-même."
            ) from None
        return dossier

    def compter(self, entrees: list[zipfile.ZipInfo], fichier: Path) -> None:
        """Un zip refusé n'est pas compté : les suivants gardent leur chance."""
        nb_octets = self.nb_octets + sum(entree.file_size for entree in entrees)
        nb_fichiers = self.nb_fichiers + len(entrees)
        if nb_octets > OCTETS_MAX or nb_fichiers > FICHIERS_MAX:
            raise ErreurFichier(
                f"{fichier.name} est refusé : une fois extrait, on dépasserait 500 Mo ou "
                "50 000 fichiers."
            )
        self.nb_octets = nb_octets
        self.nb_fichiers = nb_fichiers
