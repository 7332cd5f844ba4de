"""L'archive du vérificateur, la même pour les scripts, les carnets et la page web."""

from __future__ import annotations

import io
import json
import stat
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import BinaryIO, NamedTuple

import labyrinthe
from labyrinthe_outils.distribution import feuillets, inventaire
from labyrinthe_outils.distribution.controle import controler
from labyrinthe_outils.execution.processus import Processus
from labyrinthe_outils.exercice.chargeur import PAQUET, SECTIONS, fichier_des_reglages
from labyrinthe_outils.exercice.cours import DU_COURS, DU_PROFESSEUR
from labyrinthe_outils.exercice.depart import programme_de_depart
from labyrinthe_outils.exercice.ini import lire_les_sections, lire_un_document
from labyrinthe_outils.exercice.modele import ATTENDUS, REGLAGES, SUIVANT, Exercice
from labyrinthe_outils.verification.fonction_vide import preparer
from labyrinthe_outils.verification.retouche import SANS_INDICES

PAQUETS = ("commun", "execution", "exercice", "verification")
DATE_FIXE = (2026, 1, 1, 0, 0, 0)  # les mêmes exercices donnent ainsi le même zip
FICHIER_LISIBLE_PAR_TOUS = (stat.S_IFREG | 0o644) << 16  # les droits Unix, tels qu'un zip les note


class Fichier(NamedTuple):
    nom: str
    octets: bytes


def compresser(fichiers: Iterable[Fichier], sortie: BinaryIO) -> None:
    with zipfile.ZipFile(sortie, "w") as archive:
        for fichier in fichiers:
            entree = zipfile.ZipInfo(fichier.nom, DATE_FIXE)
            entree.external_attr = FICHIER_LISIBLE_PAR_TOUS
            archive.writestr(entree, fichier.octets, zipfile.ZIP_DEFLATED)


def module() -> Fichier:
    return Fichier("labyrinthe.py", Path(labyrinthe.__file__).read_bytes())


def outils(sources: Iterable[Path]) -> list[Fichier]:
    """Des fichiers de labyrinthe_outils, à leur place dans l'archive."""
    return [
        Fichier(f"labyrinthe_outils/{source.relative_to(PAQUET).as_posix()}", source.read_bytes())
        for source in sorted(sources)
    ]


def fournis(exercice: Exercice, avec_indices: bool) -> Iterator[Fichier]:
    """Les labyrinthes, qui passent en UTF-8 pour qu'un simple open() les lise, et les images."""
    for fichier in exercice.labyrinthes_fournis():
        yield Fichier(fichier.name, lire_un_document(fichier).encode())
    for fichier in inventaire.images(exercice, avec_indices):
        yield Fichier(fichier.name, fichier.read_bytes())


def fichier_de_depart(exercice: Exercice) -> Fichier:
    """Celui du professeur part tel quel."""
    fichier = feuillets.fichier_de_depart(exercice)
    octets = fichier.read_bytes() if fichier else programme_de_depart(exercice).encode()
    return Fichier(exercice.script, octets)


def reglages_a_distribuer(fichier: Path, labyrinthes: list[Path]) -> bytes:
    """Sans les commentaires du professeur, ni le nom d'un fichier qui reste chez lui."""
    lignes = []
    for nom, section in lire_les_sections(fichier, SECTIONS).items():
        valeurs = {cle: section.texte(cle) for cle in section.lignes}
        ignores = [f.name for f in labyrinthes if f.name in section.liste("ignorer")]
        valeurs["ignorer"] = ", ".join(ignores)
        lignes += [f"[{nom}]", *(f"{cle} = {valeur}" for cle, valeur in valeurs.items() if valeur)]
    return "\n".join(lignes).encode()


def pour_le_verificateur(exercice: Exercice, avec_indices: bool = False) -> list[Fichier]:
    """Les réglages, le départ, les labyrinthes, et les réponses du corrigé : jamais son code.

    L'exercice d'un professeur est d'abord contrôlé ; ceux du cours le sont par les tests.
    """
    fichiers = [fichier_de_depart(exercice)]
    if not avec_indices:
        fichiers.append(Fichier(SANS_INDICES, b""))
    if exercice.suit_le_corrige or not exercice.numero:
        plan = preparer(exercice, Processus)
        if not exercice.numero:
            controler(plan)
        if plan.attendus:
            fichiers.append(Fichier(ATTENDUS, json.dumps(plan.attendus).encode()))
    fichiers.append(Fichier(SUIVANT, exercice.suivant.encode()))
    reglages = fichier_des_reglages(exercice.dossier)
    if reglages:
        octets = reglages_a_distribuer(reglages, exercice.labyrinthes_fournis())
        fichiers.append(Fichier(REGLAGES, octets))
    return [*fichiers, *fournis(exercice, avec_indices)]


def dossier_dans_l_archive(exercice: Exercice) -> str:
    return f"{DU_COURS if exercice.numero else DU_PROFESSEUR}/{exercice.dossier.name}"


def archive_du_verificateur(
    exercices: Iterable[Exercice], avec_indices: bool, en_plus: Iterable[Fichier] = ()
) -> bytes:
    """Un zip des outils qui vérifient, et du dossier de chaque exercice."""
    sources = [source for nom in PAQUETS for source in (PAQUET / nom).rglob("*.py")]
    fichiers = [*outils([PAQUET / "__init__.py", *sources]), *en_plus]
    for exercice in exercices:
        for nom, octets in pour_le_verificateur(exercice, avec_indices):
            fichiers.append(Fichier(f"{dossier_dans_l_archive(exercice)}/{nom}", octets))
    archive = io.BytesIO()
    compresser(fichiers, archive)
    return archive.getvalue()
