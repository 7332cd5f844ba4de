"""Les trois fichiers d'un exercice en carnet : le carnet, le module, et le vérificateur."""

from __future__ import annotations

import base64
import io
from collections.abc import Iterator
from pathlib import Path

import labyrinthe
from labyrinthe_outils.distribution import kit
from labyrinthe_outils.distribution.carnets.redaction import rediger
from labyrinthe_outils.distribution.kit import Fichier
from labyrinthe_outils.exercice.chargeur import PAQUET
from labyrinthe_outils.exercice.depart import programme_de_depart
from labyrinthe_outils.exercice.modele import Exercice

ICI = PAQUET / "distribution" / "carnets"
POUR_LE_PROFESSEUR = ("modele_du_verificateur", "fabrique", "redaction")  # le reste est embarqué


def verificateur(exercice: Exercice, donnees: list[Fichier]) -> bytes:
    """Un seul module, qui porte dans un zip les outils et le dossier de l'exercice."""
    parent = "labyrinthe_outils/exercices" if exercice.numero else "exercice"
    dossier = f"{parent}/{exercice.dossier.name}"
    fichiers = [Fichier(f"{dossier}/{nom}", octets) for nom, octets in donnees]
    embarques = [f for f in sorted(ICI.glob("*.py")) if f.stem not in POUR_LE_PROFESSEUR]
    embarques.append(ICI.parent / "__init__.py")
    for source in kit.sources_du_verificateur() + embarques:
        nom = source.relative_to(PAQUET).as_posix()
        fichiers.append(Fichier(f"labyrinthe_outils/{nom}", source.read_bytes()))
    archive = io.BytesIO()
    kit.compresser(fichiers, archive)
    en_base_64 = base64.encodebytes(archive.getvalue()).decode()
    modele = (ICI / "modele_du_verificateur.py").read_text(encoding="utf-8")
    vides = 'EXERCICE = ""\nARCHIVE = ""'
    return modele.replace(vides, f'EXERCICE = {dossier!r}\nARCHIVE = """\n{en_base_64}"""').encode()


def contenu(exercice: Exercice, avec_indices: bool) -> Iterator[Fichier]:
    donnees = kit.pour_le_verificateur(exercice, avec_indices)
    carnet = rediger(exercice, programme_de_depart(exercice), avec_indices)
    yield Fichier(f"{exercice.dossier.name}.ipynb", carnet)
    yield Fichier("labyrinthe.py", Path(labyrinthe.__file__).read_bytes())
    yield Fichier("verificateur.py", verificateur(exercice, donnees))
