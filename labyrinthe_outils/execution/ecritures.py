"""Un programme que l'on vérifie n'écrit et n'efface que dans son dossier.

Cela protège d'un accident, pas d'un programme malveillant.
"""

from __future__ import annotations

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any

from labyrinthe_outils.commun.porte import pile_d_appels
from labyrinthe_outils.execution.releve import remplacer

POUR_ECRIRE = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC
# Ce que Python annonce avant de toucher à un fichier, et combien d'arguments sont des chemins.
ANNONCES = {
    **dict.fromkeys(["open", "os.remove", "os.mkdir", "os.rmdir", "os.truncate", "os.chmod"], 1),
    **dict.fromkeys(["shutil.rmtree", "sqlite3.connect"], 1),
    **dict.fromkeys(["os.rename", "os.link", "os.symlink", "shutil.move"], 2),
}
COPIES = ("shutil.copyfile", "_winapi.CopyFile2")  # leur second argument seul est écrit
ECOUTEES = {*ANNONCES, *COPIES}

# Selon le dossier d'un programme, ceux où il peut écrire. On ne l'en retire pas à la fin de son
# essai : un fil qu'il a lancé peut lui survivre.
permis: dict[str, list[Path]] = {}


class EcritureRefusee(PermissionError):
    """Son argument est le chemin refusé."""


def controler(annonce: str, arguments: tuple[Any, ...]) -> None:
    """Python appelle cette fonction trois fois par commande : elle en fait le moins possible."""
    if annonce in ECOUTEES:
        controler_l_ecriture(annonce, arguments)


def dossiers_permis() -> list[Path]:
    """Ceux du programme qui est en train d'écrire ; aucun, si c'est nous."""
    for cadre in pile_d_appels(sys._getframe()):
        for dossier in permis:
            if cadre.f_code.co_filename.startswith(dossier):
                return permis[dossier]
    return []


def controler_l_ecriture(annonce: str, arguments: tuple[Any, ...]) -> None:
    if annonce == "open" and not arguments[2] & POUR_ECRIRE:
        return
    chemins = arguments[1:2] if annonce in COPIES else arguments[: ANNONCES[annonce]]
    dossiers = dossiers_permis()
    for chemin in chemins:
        if dossiers and not isinstance(chemin, int) and os.fsdecode(chemin) != os.devnull:
            cible = Path(os.path.realpath(os.fsdecode(chemin)))
            if not any(dossier in (cible, *cible.parents) for dossier in dossiers):
                raise EcritureRefusee(os.fsdecode(chemin))


@lru_cache(maxsize=None)  # on ne peut pas se désabonner
def s_abonner_aux_annonces() -> bool:
    """Faux pour Python 3.7, qui n'annonce rien."""
    if hasattr(sys, "addaudithook"):
        sys.addaudithook(controler)
    return hasattr(sys, "addaudithook")


@contextmanager
def limiter_les_ecritures(dossier: Path, temporaire: Path) -> Iterator[None]:
    """Les variables d'environnement changées ici sont à rétablir par l'appelant."""
    if not s_abonner_aux_annonces():
        os.environ.update(HOME=str(temporaire), USERPROFILE=str(temporaire))
    permis[os.path.join(dossier, "")] = [dossier, temporaire]
    with remplacer(tempfile, "tempdir", str(temporaire)):
        yield
