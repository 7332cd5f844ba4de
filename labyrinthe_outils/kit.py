"""Fabrique le zip à distribuer : chaque dossier d'exercice y fonctionne seul."""

from __future__ import annotations

import re
import zipfile
from collections.abc import Iterator, Sequence
from pathlib import Path

import labyrinthe
from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.fichiers import ouvrir_sortie
from labyrinthe_outils.page import page_de_markdown
from labyrinthe_outils.verification.exercices import COURS, PAQUET
from labyrinthe_outils.verification.modele import Exercice

OUTILS = ("__init__.py", "dependances.py", "fichiers.py", "generation.py")
PAQUETS = ("execution", "verification")
LANCEUR = '''\
"""Enregistrez {script}, puis lancez ce fichier (F5) pour le faire vérifier."""

import sys
from pathlib import Path

ICI = Path(sys._getframe().f_code.co_filename).resolve().parent
if not (ICI / "_verificateur").is_dir():
    print("Il manque le dossier _verificateur. Avez-vous extrait tout le zip ?")
else:
    sys.path.insert(0, str(ICI / "_verificateur"))
    from labyrinthe_outils.verification.compte_rendu import verifier_le_kit

    verifier_le_kit("{numero}", ICI / "{script}")
'''


def choisir(selection: str) -> list[Exercice]:
    """Lit une liste comme « 1-5,10 »."""
    numeros: set[int] = set()
    for morceau in selection.replace(" ", "").split(","):
        bornes = re.fullmatch(r"(\d{1,2})(?:-(\d{1,2}))?", morceau)
        premier, dernier = (int(bornes[1]), int(bornes[2] or bornes[1])) if bornes else (0, 0)
        if not 1 <= premier <= dernier <= len(COURS):
            raise ErreurLabyrinthe(
                f"« {morceau} » ne désigne pas des exercices.\n"
                f"Donnez des numéros de 1 à {len(COURS)}, par exemple 4, 1-5 ou 1-3,10."
            )
        numeros.update(range(premier, dernier + 1))
    return [COURS[numero - 1] for numero in sorted(numeros)]


def contenu(exercice: Exercice) -> Iterator[tuple[str, bytes]]:
    module, outils = Path(labyrinthe.__file__).read_bytes(), "_verificateur/labyrinthe_outils"
    yield "enonce.html", page_de_markdown(exercice.dossier / "README.md").encode()
    yield exercice.script, (exercice.dossier / exercice.script).read_bytes()
    lanceur = LANCEUR.format(numero=COURS.index(exercice) + 1, script=exercice.script)
    yield "verifier.py", lanceur.encode()
    yield "labyrinthe.py", module
    yield "_verificateur/labyrinthe.py", module
    for fichier in sorted(exercice.dossier.iterdir()):
        if fichier.suffix in (".txt", ".png") and not fichier.name.startswith(
            ("attendu", "contre")
        ):
            yield fichier.name, fichier.read_bytes()
            yield f"{outils}/exercices/{exercice.dossier.name}/{fichier.name}", fichier.read_bytes()
    sources = [PAQUET / nom for nom in OUTILS]
    sources += [source for nom in PAQUETS for source in sorted((PAQUET / nom).glob("*.py"))]
    for source in sources:
        yield f"{outils}/{source.relative_to(PAQUET).as_posix()}", source.read_bytes()


def fabriquer(exercices: Sequence[Exercice], sortie: Path) -> None:
    with ouvrir_sortie(sortie) as fichier, zipfile.ZipFile(fichier, "w") as archive:
        for exercice in exercices:
            for nom, octets in contenu(exercice):
                entree = zipfile.ZipInfo(f"{exercice.dossier.name}/{nom}", (2026, 1, 1, 0, 0, 0))
                entree.external_attr = 0o100644 << 16
                archive.writestr(entree, octets, zipfile.ZIP_DEFLATED)
