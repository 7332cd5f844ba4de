"""Fabrique le zip à distribuer : chaque dossier d'exercice y fonctionne seul."""

from __future__ import annotations

import re
import stat
import zipfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import labyrinthe
from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.enonce import page_de_markdown
from labyrinthe_outils.fichiers import ouvrir_sortie
from labyrinthe_outils.verification.exercices import COURS, PAQUET
from labyrinthe_outils.verification.modele import Exercice

OUTILS = ("__init__.py", "dependances.py", "fichiers.py", "generation.py", "porte.py")
PAQUETS = ("execution", "verification")
DOSSIER_DES_OUTILS = "_verificateur/labyrinthe_outils"
EXTENSIONS_FOURNIES = (".txt", ".png")
PREFIXES_NON_FOURNIS = ("attendu", "contre")  # l'image de l'énoncé, et les contre-exemples
DATE_FIXE = (2026, 1, 1, 0, 0, 0)  # les mêmes exercices donnent ainsi le même zip
FICHIER_LISIBLE_PAR_TOUS = (stat.S_IFREG | 0o644) << 16  # les droits Unix, tels qu'un zip les note
LANCEUR = '''\
"""Enregistrez {script}, puis lancez ce fichier (F5) pour le faire vérifier."""

import sys
from pathlib import Path

ICI = Path(sys._getframe().f_code.co_filename).resolve().parent
if not (ICI / "_verificateur").is_dir():
    print("Il manque le dossier _verificateur. Avez-vous extrait tout le zip ?")
    if ".zip" in str(ICI) and sys.stdin is sys.__stdin__ and sys.stdout.isatty():
        input("Appuyez sur Entrée pour fermer cette fenêtre.")  # double clic dans le zip
else:
    sys.path.insert(0, str(ICI / "_verificateur"))
    from labyrinthe_outils.verification.compte_rendu import verifier_le_kit
    from labyrinthe_outils.verification.double_clic import retenir_la_console

    retenir_la_console()
    verifier_le_kit("{numero}", ICI / "{script}")
'''


class Fichier(NamedTuple):
    nom: str
    octets: bytes


def choisir(selection: str) -> list[Exercice]:
    """Lit une liste comme « 1-5,10 »."""
    numeros: set[int] = set()
    for morceau in selection.replace(" ", "").split(","):
        numeros.update(lire_les_numeros(morceau))
    return [COURS[numero - 1] for numero in sorted(numeros)]


def lire_les_numeros(morceau: str) -> range:
    """Lit « 4 » ou « 1-5 »."""
    bornes = re.fullmatch(r"(?P<premier>\d{1,2})(-(?P<dernier>\d{1,2}))?", morceau)
    if bornes:
        premier = int(bornes["premier"])
        dernier = int(bornes["dernier"] or premier)
        if 1 <= premier <= dernier <= len(COURS):
            return range(premier, dernier + 1)
    raise ErreurLabyrinthe(
        f"« {morceau} » ne désigne pas des exercices.\n"
        f"Donnez des numéros de 1 à {len(COURS)}, par exemple 4, 1-5 ou 1-3,10."
    )


def est_fourni(fichier: Path) -> bool:
    if fichier.name.startswith(PREFIXES_NON_FOURNIS):
        return False
    return fichier.suffix in EXTENSIONS_FOURNIES


def sources_du_verificateur() -> list[Path]:
    sources = [PAQUET / nom for nom in OUTILS]
    for nom in PAQUETS:
        sources += sorted((PAQUET / nom).rglob("*.py"))
    return sources


def contenu(exercice: Exercice) -> Iterator[Fichier]:
    """Le module et les labyrinthes sont en double : pour l'élève, et pour le vérificateur."""
    dossier = exercice.dossier
    module = Path(labyrinthe.__file__).read_bytes()
    lanceur = LANCEUR.format(numero=COURS.index(exercice) + 1, script=exercice.script)
    yield Fichier("enonce.html", page_de_markdown(dossier / "README.md").encode())
    yield Fichier(exercice.script, (dossier / exercice.script).read_bytes())
    yield Fichier("verifier.py", lanceur.encode())
    yield Fichier("labyrinthe.py", module)
    yield Fichier("_verificateur/labyrinthe.py", module)
    for fourni in filter(est_fourni, sorted(dossier.iterdir())):
        octets = fourni.read_bytes()
        yield Fichier(fourni.name, octets)
        yield Fichier(f"{DOSSIER_DES_OUTILS}/exercices/{dossier.name}/{fourni.name}", octets)
    for source in sources_du_verificateur():
        nom = source.relative_to(PAQUET).as_posix()
        yield Fichier(f"{DOSSIER_DES_OUTILS}/{nom}", source.read_bytes())


def fabriquer(exercices: Sequence[Exercice], sortie: Path) -> None:
    with ouvrir_sortie(sortie) as brouillon, zipfile.ZipFile(brouillon, "w") as archive:
        for exercice in exercices:
            for fichier in contenu(exercice):
                entree = zipfile.ZipInfo(f"{exercice.dossier.name}/{fichier.nom}", DATE_FIXE)
                entree.external_attr = FICHIER_LISIBLE_PAR_TOUS
                archive.writestr(entree, fichier.octets, zipfile.ZIP_DEFLATED)
