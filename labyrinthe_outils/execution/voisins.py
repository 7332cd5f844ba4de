"""Les petits fichiers qui entourent un script : il les retrouvera dans son dossier jetable."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from labyrinthe_outils.commun.deballage import ARCHIVE

VOISINS_MAX = 100
OCTETS_MAX = 1_000_000
A_NOUS = ("labyrinthe.py", "labyrinthe", "_verificateur", ARCHIVE, "verificateur.py", "verifier.py")
PAGES = (".html", ".md", ".ipynb")


def est_ecarte(element: Path) -> bool:
    est_cache = element.name.startswith((".", "__")) and element.name != "__init__.py"
    return est_cache or element.name in A_NOUS or element.suffix in PAGES or element.is_symlink()


def petits_fichiers(dossier: Path, profondeur: int) -> Iterator[Path]:
    """Les modules Python viennent d'abord : si l'on ne peut pas tout prendre, ils en seront."""
    with suppress(OSError):
        contenu = [element for element in sorted(dossier.iterdir()) if not est_ecarte(element)]
        fichiers = [e for e in contenu if e.is_file() and e.stat().st_size <= OCTETS_MAX]
        yield from sorted(fichiers, key=lambda fichier: fichier.suffix != ".py")
        for element in contenu:
            if profondeur > 0 and element.is_dir():
                yield from petits_fichiers(element, profondeur - 1)


def fichiers_de(dossier: Path, profondeur: int = 1) -> dict[str, bytes]:
    """Leur contenu, selon leur chemin dans ce dossier. Un fichier illisible est omis."""
    fichiers = {}
    for fichier in islice(petits_fichiers(dossier, profondeur), VOISINS_MAX):
        with suppress(OSError):
            fichiers[fichier.relative_to(dossier).as_posix()] = fichier.read_bytes()
    return fichiers
