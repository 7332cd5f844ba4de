"""Extrait un zip rendu par une plateforme, après avoir vérifié qu'il est raisonnable."""

from __future__ import annotations

import errno
import re
import shutil
import zipfile
from contextlib import suppress
from pathlib import Path

from labyrinthe import ErreurFichier
from labyrinthe_outils.commun.fichiers import cause_de
from labyrinthe_outils.correction.noms import Plan

OCTETS_MAX = 500_000_000
FICHIERS_MAX = 50_000
NOM_EN_UTF_8 = 0x800  # le drapeau par lequel un zip annonce le codage d'un nom
CHIFFRE = 0x1  # le drapeau d'un fichier protégé par un mot de passe
CHEMIN_ABSOLU = "([A-Za-z]:)?/"


def nom_reel(entree: zipfile.ZipInfo) -> str:
    """Un zip qui ne dit pas son codage vient d'un Mac (UTF-8) ou de Windows (cp850)."""
    if entree.flag_bits & NOM_EN_UTF_8:
        return entree.filename
    for codage in ("utf-8", "cp850"):
        with suppress(UnicodeError):
            return entree.filename.encode("cp437").decode(codage)  # zipfile a supposé cp437
    return entree.filename


def destination(entree: zipfile.ZipInfo, fichier: Path, plan: Plan) -> Path:
    """Où extraire cette entrée du zip : toujours à l'intérieur du dossier."""
    nom = nom_reel(entree).replace("\\", "/")
    parties = [partie for partie in nom.split("/") if partie not in ("", ".")]
    if ".." in parties or re.match(CHEMIN_ABSOLU, nom):
        raise ErreurFichier(f"{fichier.name} est refusé : « {nom} » sort de son dossier.")
    if est_un_dossier(entree):
        return plan.dossier(parties)
    return plan.fichier(parties or ["sans nom"])


def est_un_dossier(entree: zipfile.ZipInfo) -> bool:
    return entree.filename.endswith(("/", "\\"))


def extraire(archive: zipfile.ZipFile, entree: zipfile.ZipInfo, cible: Path) -> None:
    if est_un_dossier(entree):
        cible.mkdir(parents=True, exist_ok=True)
        return
    cible.parent.mkdir(parents=True, exist_ok=True)
    with archive.open(entree) as source, cible.open("xb") as copie:
        shutil.copyfileobj(source, copie)


def refuser_les_mots_de_passe(entrees: list[zipfile.ZipInfo], fichier: Path) -> None:
    if any(entree.flag_bits & CHIFFRE for entree in entrees):
        raise ErreurFichier(
            f"{fichier.name} est protégé par un mot de passe.\nExtrayez-le vous-même."
        )


def vient_du_systeme(erreur: OSError) -> bool:
    """Un zip abîmé lève aussi des OSError : sans numéro, ou en visant hors du fichier."""
    return erreur.filename is not None or erreur.errno not in (None, errno.EINVAL)


def expliquer(erreur: Exception, fichier: Path, brouillon: Path) -> str:
    if isinstance(erreur, OSError) and vient_du_systeme(erreur):
        cause = cause_de(erreur)
        if erreur.filename == str(fichier) or erreur.errno == errno.EIO:
            return (
                f"impossible de lire {fichier.name} : {cause}.\n"
                "Fermez-le s'il est ouvert, ou copiez-le dans un autre dossier."
            )
        return (
            f"impossible d'extraire {fichier.name} dans {brouillon} : {cause}.\n"
            "Extrayez-le vous-même ailleurs, puis donnez le dossier obtenu."
        )
    if isinstance(erreur, NotImplementedError):
        return (
            f"{fichier.name} est compressé d'une façon que Python ne sait pas lire.\n"
            "Extrayez-le vous-même."
        )
    return (
        f"{fichier.name} est abîmé, ou n'est pas un zip.\n"
        "Téléchargez-le de nouveau, ou extrayez-le vous-même."
    )


class Extraction:
    """Les limites valent pour tous les zips d'une classe à la fois."""

    def __init__(self, brouillon: Path) -> None:
        self.brouillon = brouillon
        self.nb_zips = 0
        self.nb_fichiers = 0
        self.nb_octets = 0

    def ouvrir(self, fichier: Path) -> Path:
        """Extrait le zip dans un nouveau dossier du brouillon, et rend ce dossier."""
        self.nb_zips += 1
        dossier = self.brouillon / str(self.nb_zips)
        try:
            self.tout_extraire(fichier, dossier)
        except ErreurFichier:
            raise
        except Exception as erreur:  # chaque méthode de compression a ses propres erreurs
            raise ErreurFichier(expliquer(erreur, fichier, self.brouillon)) from None
        return dossier

    def tout_extraire(self, fichier: Path, dossier: Path) -> None:
        """Tout est contrôlé avant d'écrire quoi que ce soit."""
        with zipfile.ZipFile(fichier) as archive:
            entrees = archive.infolist()
            refuser_les_mots_de_passe(entrees, fichier)
            plan = Plan(dossier)
            cibles = [destination(entree, fichier, plan) for entree in entrees]
            self.compter(entrees, fichier)
            dossier.mkdir(parents=True, exist_ok=True)
            for entree, cible in zip(entrees, cibles):
                extraire(archive, entree, cible)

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
