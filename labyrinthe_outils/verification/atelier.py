"""Le dossier jetable où tourne un script : les originaux ne sont jamais touchés."""

from __future__ import annotations

import importlib
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from labyrinthe import ErreurFichier
from labyrinthe_outils.fichiers import lire_script

VOISINS_MAX, TAILLE_MAX = 100, 1_000_000
ECARTES = ("labyrinthe.py", "verifier.py", "enonce.html", "README.md", "attendu.png")


def petits_fichiers(dossier: Path, profondeur: int = 1) -> Iterator[Path]:
    with suppress(OSError):
        contenu = [f for f in sorted(dossier.iterdir()) if f.name not in ECARTES]
        contenu = [f for f in contenu if not f.name.startswith((".", "__")) and not f.is_symlink()]
        fichiers = [f for f in contenu if f.is_file() and f.stat().st_size <= TAILLE_MAX]
        yield from sorted(fichiers, key=lambda fichier: fichier.suffix != ".py")
        for sous_dossier in contenu if profondeur else ():
            if sous_dossier.name not in ("_verificateur", "labyrinthe") and sous_dossier.is_dir():
                yield from petits_fichiers(sous_dossier, profondeur - 1)


def garnir(modele: Path, exercice: Path, script: Path, voisins: bool) -> None:
    """Copie les fichiers de l'exercice, puis ceux de l'élève, en UTF-8 pour ses modules."""
    modele.mkdir()
    copies = [(exercice, f) for f in petits_fichiers(exercice, 0) if f.suffix != ".py"]
    siens = islice(petits_fichiers(script.parent), VOISINS_MAX) if voisins else [script]
    for origine, fichier in copies + [(script.parent, f) for f in siens]:
        cible = modele / fichier.relative_to(origine)
        with suppress(OSError, ErreurFichier):
            cible.parent.mkdir(exist_ok=True)
            if fichier.suffix == ".py":
                cible.write_bytes(lire_script(fichier).encode())
            else:
                shutil.copyfile(fichier, cible)


class Atelier:
    """Dans le processus enfant : remet le dossier de travail à neuf avant chaque essai."""

    def __init__(self, racine: Path) -> None:
        self.racine, self.dossier = racine, racine / "travail"
        self.empreinte: object = None

    def relever(self) -> object:
        fichiers = sorted(self.dossier.rglob("*"))
        return [(f, f.lstat().st_size, f.lstat().st_mtime_ns) for f in fichiers]

    def ranger(self) -> None:
        if self.empreinte != self.relever():
            os.chdir(self.racine)
            shutil.rmtree(self.dossier, ignore_errors=True)
            for fichier in (self.racine / "modele", *sorted((self.racine / "modele").rglob("*"))):
                cible = self.dossier / fichier.relative_to(self.racine / "modele")
                cible.mkdir(exist_ok=True) if fichier.is_dir() else shutil.copy2(fichier, cible)
            self.empreinte = self.relever()
            importlib.invalidate_caches()
        os.chdir(self.dossier)
        siens = {fichier.stem for fichier in self.dossier.iterdir()}
        for nom in [nom for nom in sys.modules if nom.partition(".")[0] in siens]:
            if str(getattr(sys.modules[nom], "__file__", "")).startswith(str(self.dossier)):
                del sys.modules[nom]
