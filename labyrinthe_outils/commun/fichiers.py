"""Écrit un fichier en entier ou pas du tout, et lit les programmes d'élèves."""

from __future__ import annotations

import errno
import os
import stat
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from importlib.util import decode_source
from pathlib import Path
from typing import BinaryIO

from labyrinthe import ErreurFichier, ErreurLabyrinthe, Labyrinthe

SCRIPT_MAX = 1_000_000  # en octets
PIXELS_MAX = 25_000_000
PANNES = {
    errno.ENOSPC: "le disque est plein",
    errno.EDQUOT: "votre espace sur le disque est plein",
    errno.EFBIG: "le fichier dépasse la taille permise",
    errno.EACCES: "l'accès est refusé",
    errno.EPERM: "l'accès est refusé",
    errno.EROFS: "le disque est en lecture seule",
    errno.ENAMETOOLONG: "le chemin est trop long",
    errno.EEXIST: "un fichier porte déjà ce nom",
    errno.ENOTDIR: "son chemin passe par un fichier",
    errno.EIO: "le disque ne répond pas",
}


def cause_de(erreur: OSError) -> str:
    """En français, pour les pannes courantes."""
    return PANNES.get(erreur.errno or 0) or erreur.strerror or str(erreur)


def exiger_le_fichier(fichier: str | Path) -> None:
    """Avec un chemin absolu, l'erreur ne parle pas du dossier où les outils sont installés."""
    if not os.path.exists(fichier):
        Labyrinthe.lire(os.path.abspath(fichier))  # son erreur propose un nom voisin


def enumerer(choix: Sequence[str]) -> str:
    """Écrit « a, b ou c »."""
    *premiers, dernier = choix
    if not premiers:
        return dernier
    return f"{', '.join(premiers)} ou {dernier}"


def preparer(sortie: Path, forcer: bool, extensions: Sequence[str] = ()) -> None:
    """Refuse tout de suite une sortie impossible, avant de se mettre au travail."""
    if extensions and sortie.suffix.lower() not in extensions:
        raise ErreurLabyrinthe(f"le nom de {sortie} doit finir par {enumerer(extensions)}.")
    if os.path.isdir(sortie):
        raise ErreurLabyrinthe(f"{sortie} est un dossier.\nDonnez un nom de fichier.")
    if os.path.exists(sortie) and not forcer:
        raise ErreurLabyrinthe(f"{sortie} existe déjà.\nAjoutez --force pour le remplacer.")
    if not os.path.isdir(sortie.parent):
        raise ErreurLabyrinthe(f"le dossier {sortie.parent} n'existe pas.\nCréez-le d'abord.")


def brouillon_dans(dossier: Path) -> Path:
    return dossier / f".{os.urandom(4).hex()}.brouillon"


def refus_d_ecrire(sortie: Path, cause: str) -> ErreurLabyrinthe:
    fermer = (
        "Choisissez"
        if os.path.isdir(sortie)
        else "Fermez ce fichier s'il est ouvert, ou choisissez"
    )
    return ErreurLabyrinthe(f"impossible d'écrire {sortie} ({cause}).\n{fermer} un autre dossier.")


def exiger_l_ecriture(sortie: Path) -> None:
    """Refuse un dossier ou un fichier en lecture seule, ou un fichier ouvert dans un tableur."""
    verrou = sortie.parent / f".~lock.{sortie.name}#"
    try:
        if sortie.is_dir():
            essai = brouillon_dans(sortie)
            essai.touch()
            essai.unlink()
        elif sortie.exists():
            if verrou.exists():
                raise refus_d_ecrire(sortie, f"LibreOffice l'a ouvert, d'après {verrou.name}")
            if not sortie.stat().st_mode & stat.S_IWUSR:
                raise refus_d_ecrire(sortie, "il est en lecture seule")
            sortie.open("r+b").close()  # Windows le refuse tant qu'Excel tient le fichier
    except OSError as erreur:
        raise refus_d_ecrire(sortie, cause_de(erreur)) from None


def reprendre_les_droits(ancien: Path, brouillon: Path) -> None:
    """Un fichier partagé le reste quand on le remplace, et un fichier privé aussi."""
    with suppress(OSError):  # il n'y a pas d'ancien fichier, ou ce disque ignore les droits
        etat = ancien.stat()
        # Windows ne saurait plus effacer un brouillon en lecture seule.
        brouillon.chmod(stat.S_IMODE(etat.st_mode) | stat.S_IWUSR)
        if sys.platform != "win32":
            os.chown(brouillon, -1, etat.st_gid)


@contextmanager
def ouvrir_sortie(sortie: Path) -> Iterator[BinaryIO]:
    """Un brouillon, qui ne prend le nom de la sortie qu'une fois complet."""
    brouillon = brouillon_dans(sortie.parent)
    try:
        with brouillon.open("w+b") as fichier:
            yield fichier
        reprendre_les_droits(sortie, brouillon)
        os.replace(brouillon, sortie)
    except OSError as erreur:
        raise refus_d_ecrire(sortie, cause_de(erreur)) from None
    finally:
        with suppress(OSError):
            brouillon.unlink()


def ecrire(sortie: Path, contenu: str | bytes) -> None:
    if isinstance(contenu, str):
        contenu = contenu.encode("utf-8", "replace")
    with ouvrir_sortie(sortie) as fichier:
        fichier.write(contenu)


def ecrire_ensemble(contenus: Mapping[Path, bytes], a_effacer: Sequence[Path] = ()) -> None:
    """Tous les fichiers sont remplacés, ou aucun : les anciens restent de côté jusqu'à la fin."""
    brouillons = {sortie: brouillon_dans(sortie.parent) for sortie in contenus}
    anciens = {s: brouillon_dans(s.parent) for s in [*contenus, *a_effacer] if os.path.lexists(s)}
    poses = []
    try:
        for sortie, contenu in contenus.items():
            brouillons[sortie].write_bytes(contenu)
            reprendre_les_droits(sortie, brouillons[sortie])
        for sortie, abri in anciens.items():
            os.replace(sortie, abri)
        for sortie, brouillon in brouillons.items():
            poses.append(sortie)
            os.replace(brouillon, sortie)
    except BaseException as erreur:  # Ctrl-C compris
        effacer([*poses, *brouillons.values()])
        for ancien, abri in anciens.items():
            with suppress(OSError):
                os.replace(abri, ancien)
        if isinstance(erreur, OSError):
            raise refus_d_ecrire(sortie, cause_de(erreur)) from None
        raise
    effacer(list(anciens.values()))


def effacer(fichiers: Sequence[Path]) -> None:
    for fichier in fichiers:
        with suppress(OSError):
            fichier.unlink()


def lire_script(script: Path) -> str:
    """Le texte d'un programme, tel que Python le lirait."""
    if os.path.isdir(script):
        raise ErreurFichier(f"{script} est un dossier.\nDonnez un fichier .py.")
    if not os.path.isfile(script):
        raise ErreurFichier(f"le programme {script} est introuvable.\nDonnez un fichier .py.")
    if script.stat().st_size > SCRIPT_MAX:
        raise ErreurFichier(f"{script.name} dépasse 1 Mo : ce n'est pas un programme d'élève.")
    try:
        return decode_source(script.read_bytes())
    except (SyntaxError, ValueError, LookupError):
        raise ErreurFichier(
            f"Python ne sait pas lire {script.name}.\nEnregistrez-le en UTF-8, comme le fait IDLE."
        ) from None
