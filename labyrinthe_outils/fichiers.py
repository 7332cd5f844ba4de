"""Écrit un fichier en entier ou pas du tout, et lit les programmes d'élèves."""

from __future__ import annotations

import os
import re
import uuid
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from importlib.util import decode_source
from pathlib import Path
from typing import BinaryIO

from labyrinthe import ErreurFichier, ErreurLabyrinthe
from labyrinthe_outils.porte import lire_texte, trouver_fichier

SCRIPT_MAX = 1_000_000  # en octets
PIXELS_MAX = 25_000_000
MARQUE_DE_CODAGE = "\ufeff"  # invisible, en tête de certains fichiers


def exiger_le_fichier(fichier: str | Path) -> None:
    """Avec un chemin absolu, l'erreur ne parle pas du dossier où les outils sont installés."""
    trouver_fichier(os.path.abspath(fichier))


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


@contextmanager
def ouvrir_sortie(sortie: Path) -> Iterator[BinaryIO]:
    """Un brouillon, qui ne prend le nom de la sortie qu'une fois complet."""
    brouillon = sortie.with_name(f".{uuid.uuid4().hex[:8]}.brouillon")
    try:
        with brouillon.open("w+b") as fichier:
            yield fichier
        os.replace(brouillon, sortie)
    except OSError as erreur:
        raise ErreurLabyrinthe(
            f"impossible d'écrire {sortie} ({erreur.strerror}).\n"
            "Fermez ce fichier s'il est ouvert, ou choisissez un autre dossier."
        ) from None
    finally:
        with suppress(OSError):
            brouillon.unlink()


def ecrire(sortie: Path, contenu: str | bytes) -> None:
    if isinstance(contenu, str):
        contenu = contenu.encode("utf-8", "replace")
    with ouvrir_sortie(sortie) as fichier:
        fichier.write(contenu)


def lire_script(script: Path) -> str:
    """Le texte d'un programme, même enregistré en cp1252 ou en UTF-16."""
    if os.path.isdir(script):
        raise ErreurFichier(f"{script} est un dossier.\nDonnez un fichier .py.")
    if not os.path.isfile(script):
        raise ErreurFichier(f"le programme {script} est introuvable.\nDonnez un fichier .py.")
    if script.stat().st_size > SCRIPT_MAX:
        raise ErreurFichier(f"{script.name} dépasse 1 Mo : ce n'est pas un programme d'élève.")
    source = lire_comme_python(script)
    if source is None:
        source = lire_en_devinant_le_codage(script)
    return source


def lire_comme_python(script: Path) -> str | None:
    """En UTF-8, ou dans le codage que le programme déclare ; None si ce n'est pas le bon."""
    try:
        source = decode_source(script.read_bytes())
    except (OSError, SyntaxError, ValueError, LookupError):
        return None
    if "\0" in source:  # sans doute de l'UTF-16
        return None
    return source


def lire_en_devinant_le_codage(script: Path) -> str:
    try:
        texte = lire_texte(str(script))
    except ErreurFichier:
        raise ErreurFichier(
            f"{script.name} n'est pas un programme lisible.\nEnregistrez-le depuis IDLE."
        ) from None
    return re.sub("\r\n?", "\n", texte.lstrip(MARQUE_DE_CODAGE))
