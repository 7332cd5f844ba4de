"""Les trois fichiers d'un exercice en carnet : le carnet, le module, et le vérificateur."""

from __future__ import annotations

import base64
from collections.abc import Iterator

from labyrinthe_outils.distribution.archive import (
    Fichier,
    archive_du_verificateur,
    dossier_dans_l_archive,
    module,
    outils,
)
from labyrinthe_outils.distribution.carnets.redaction import rediger
from labyrinthe_outils.exercice.chargeur import PAQUET
from labyrinthe_outils.exercice.depart import programme_de_depart
from labyrinthe_outils.exercice.modele import Exercice

ICI = PAQUET / "distribution" / "carnets"
POUR_LE_PROFESSEUR = ("modele_du_verificateur", "fabrique", "redaction")  # le reste est embarqué


def verificateur(exercice: Exercice, avec_indices: bool) -> bytes:
    """Un seul module, qui porte l'archive du vérificateur."""
    embarques = [f for f in ICI.glob("*.py") if f.stem not in POUR_LE_PROFESSEUR]
    en_plus = outils([*embarques, ICI.parent / "__init__.py"])
    archive = archive_du_verificateur([exercice], avec_indices, en_plus)
    en_base_64 = base64.encodebytes(archive).decode()
    dossier = dossier_dans_l_archive(exercice)
    modele = (ICI / "modele_du_verificateur.py").read_text(encoding="utf-8")
    vides = 'EXERCICE = ""\nARCHIVE = ""'
    return modele.replace(vides, f'EXERCICE = {dossier!r}\nARCHIVE = """\n{en_base_64}"""').encode()


def contenu(exercice: Exercice, avec_indices: bool) -> Iterator[Fichier]:
    carnet = rediger(exercice, programme_de_depart(exercice), avec_indices)
    yield Fichier(f"{exercice.dossier.name}.ipynb", carnet)
    yield module()
    yield Fichier("verificateur.py", verificateur(exercice, avec_indices))
