"""Le dossier jetable où tourne un script : les originaux ne sont jamais touchés.

Le vérificateur y garnit une fois le dossier « modele ». Avant chaque essai, le processus enfant
remet le dossier « travail » à l'image de ce modèle.
"""

from __future__ import annotations

import importlib
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from labyrinthe import ErreurFichier
from labyrinthe_outils.commun.fichiers import lire_script
from labyrinthe_outils.verification.modele import ATTENDUS, REGLAGES

VOISINS_MAX = 100
OCTETS_MAX = 1_000_000
FICHIERS_ECARTES = (
    "labyrinthe.py",
    "verifier.py",
    "enonce.html",
    "aide_memoire.html",
    "README.md",
    "attendu.png",
    REGLAGES,
    ATTENDUS,
)
DOSSIERS_ECARTES = ("_verificateur", "labyrinthe")


def est_ecarte(element: Path) -> bool:
    est_cache = element.name.startswith((".", "__")) and element.name != "__init__.py"
    return est_cache or element.name in FICHIERS_ECARTES or element.is_symlink()


def est_un_petit_fichier(element: Path) -> bool:
    return element.is_file() and element.stat().st_size <= OCTETS_MAX


def petits_fichiers(dossier: Path, profondeur: int) -> Iterator[Path]:
    """Les modules Python viennent d'abord : si l'on ne peut pas tout copier, ils en seront."""
    with suppress(OSError):
        contenu = [element for element in sorted(dossier.iterdir()) if not est_ecarte(element)]
        fichiers = [element for element in contenu if est_un_petit_fichier(element)]
        yield from (fichier for fichier in fichiers if fichier.suffix == ".py")
        yield from (fichier for fichier in fichiers if fichier.suffix != ".py")
        if profondeur > 0:
            for element in contenu:
                if element.name not in DOSSIERS_ECARTES and element.is_dir():
                    yield from petits_fichiers(element, profondeur - 1)


def copier(fichier: Path, cible: Path) -> None:
    """Un module est réécrit en UTF-8, pour que Python l'importe. Un fichier illisible est omis."""
    with suppress(OSError, ErreurFichier):
        cible.parent.mkdir(exist_ok=True)
        if fichier.suffix == ".py":
            cible.write_bytes(lire_script(fichier).encode())
        else:
            shutil.copyfile(fichier, cible)


def garnir(racine: Path, exercice: Path, script: Path, voisins: bool) -> None:
    """Copie dans le modèle les fichiers de l'exercice, puis ceux de l'élève, qui l'emportent."""
    modele = racine / "modele"
    modele.mkdir()
    if voisins:
        de_l_eleve = list(islice(petits_fichiers(script.parent, profondeur=1), VOISINS_MAX))
    else:
        de_l_eleve = [script]
    for fichier in petits_fichiers(exercice, profondeur=0):
        if fichier.suffix != ".py":
            copier(fichier, modele / fichier.name)
    for fichier in de_l_eleve:
        copier(fichier, modele / fichier.relative_to(script.parent))


class Empreinte(NamedTuple):
    """De quoi voir qu'un fichier a changé, sans le relire."""

    fichier: str
    octets: int
    date: int


def empreintes(dossier: str | Path) -> set[Empreinte]:
    """Celles de tout son contenu. Ceci sert à chaque essai, et pathlib serait trop lent."""
    trouvees = set()
    with suppress(OSError), os.scandir(dossier) as elements:
        for element in elements:
            etat = os.lstat(element.path)  # sous Windows, element.stat() peut être en retard
            trouvees.add(Empreinte(element.path, etat.st_size, etat.st_mtime_ns))
            if element.is_dir(follow_symlinks=False):
                trouvees |= empreintes(element.path)
    return trouvees


class Atelier:
    """Dans le processus enfant : remet le dossier de travail à neuf avant chaque essai."""

    def __init__(self, racine: Path) -> None:
        self.racine = racine
        self.modele = racine / "modele"
        self.dossier = racine / "travail"
        self.empreintes_a_neuf: set[Empreinte] | None = None
        self.modules_etrangers: set[str] = set()  # on sait qu'ils ne sont pas à l'élève

    def ranger(self) -> None:
        if not self.dossier.is_dir() or empreintes(self.dossier) != self.empreintes_a_neuf:
            self.recopier_le_modele()
        os.chdir(self.dossier)
        self.oublier_les_modules_de_l_eleve()

    def recopier_le_modele(self) -> None:
        os.chdir(self.racine)  # Windows refuse d'effacer le dossier courant
        shutil.rmtree(self.dossier, ignore_errors=True)
        self.dossier.mkdir(exist_ok=True)
        for element in sorted(self.modele.rglob("*")):
            cible = self.dossier / element.relative_to(self.modele)
            if element.is_dir():
                cible.mkdir(exist_ok=True)
            else:
                shutil.copy2(element, cible)
        self.empreintes_a_neuf = empreintes(self.dossier)
        importlib.invalidate_caches()

    def oublier_les_modules_de_l_eleve(self) -> None:
        """Le prochain import les relira : leurs variables ne passent pas d'un essai à l'autre."""
        for nom in sys.modules.keys() - self.modules_etrangers:
            if self.est_a_l_eleve(nom):
                del sys.modules[nom]
            else:
                self.modules_etrangers.add(nom)

    def est_a_l_eleve(self, module: str) -> bool:
        """Un dossier sans __init__.py n'a pas de fichier, mais il retient ses modules."""
        variables = getattr(sys.modules[module], "__dict__", {})
        fichier = variables.get("__file__")
        if fichier is None and "__path__" in variables:
            return self.dossier.joinpath(*module.split(".")).is_dir()
        return str(fichier).startswith(str(self.dossier))
