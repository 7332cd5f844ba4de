"""Fabrique le zip à distribuer : chaque dossier d'exercice y fonctionne seul."""

from __future__ import annotations

import json
import stat
import zipfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import BinaryIO, NamedTuple

import labyrinthe
from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.commun.fichiers import ouvrir_sortie
from labyrinthe_outils.distribution import feuillets, inventaire
from labyrinthe_outils.distribution.controle import controler
from labyrinthe_outils.execution.processus import Processus
from labyrinthe_outils.exercice.chargeur import PAQUET, SECTIONS, fichier_des_reglages
from labyrinthe_outils.exercice.cours import CACHETTE
from labyrinthe_outils.exercice.depart import programme_de_depart
from labyrinthe_outils.exercice.ini import lire_les_sections, lire_un_document
from labyrinthe_outils.exercice.modele import ATTENDUS, REGLAGES, Exercice
from labyrinthe_outils.verification.fonction_vide import preparer
from labyrinthe_outils.verification.lanceurs import (
    DESSINER,
    LANCEUR_DE_L_EDITEUR,
    LANCEUR_DU_VERIFICATEUR,
    VERIFIER,
)

PAQUETS = ("commun", "execution", "exercice", "verification")
RENDU_DE_L_EDITEUR = ("__init__", "habillage", "solutions", "vignettes")
DOSSIER_DES_OUTILS = "_verificateur/labyrinthe_outils"
DATE_FIXE = (2026, 1, 1, 0, 0, 0)  # les mêmes exercices donnent ainsi le même zip
FICHIER_LISIBLE_PAR_TOUS = (stat.S_IFREG | 0o644) << 16  # les droits Unix, tels qu'un zip les note


class Fichier(NamedTuple):
    nom: str
    octets: bytes


def fournis(exercice: Exercice, avec_indices: bool) -> Iterator[Fichier]:
    """Les labyrinthes, qui passent en UTF-8 pour qu'un simple open() les lise, et les images."""
    for fichier in exercice.labyrinthes_fournis():
        yield Fichier(fichier.name, lire_un_document(fichier).encode())
    for fichier in inventaire.images(exercice, avec_indices):
        yield Fichier(fichier.name, fichier.read_bytes())


def sources_du_verificateur() -> list[Path]:
    sources = [PAQUET / "__init__.py"]
    for nom in PAQUETS:
        sources += sorted((PAQUET / nom).rglob("*.py"))
    return sources


def fichier_de_depart(exercice: Exercice) -> Fichier:
    """Celui du professeur part tel quel."""
    fichier = feuillets.fichier_de_depart(exercice)
    octets = fichier.read_bytes() if fichier else programme_de_depart(exercice).encode()
    return Fichier(exercice.script, octets)


def sujet(exercice: Exercice, avec_indices: bool) -> Iterator[Fichier]:
    yield Fichier("enonce.html", feuillets.enonce(exercice, avec_indices).page())
    yield fichier_de_depart(exercice)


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
    if exercice.suit_le_corrige or not exercice.numero:
        plan = preparer(exercice, Processus)
        if not exercice.numero:
            controler(plan)
        if plan.attendus:
            fichiers.append(Fichier(ATTENDUS, json.dumps(plan.attendus).encode()))
    reglages = fichier_des_reglages(exercice.dossier)
    if reglages:
        octets = reglages_a_distribuer(reglages, exercice.labyrinthes_fournis())
        fichiers.append(Fichier(REGLAGES, octets))
    return [*fichiers, *fournis(exercice, avec_indices)]


def contenu(exercice: Exercice, avec_indices: bool) -> Iterator[Fichier]:
    """Le module et les labyrinthes sont en double : pour l'élève, et pour le vérificateur.

    L'éditeur accompagne tout énoncé qui en parle.
    """
    parent = f"{DOSSIER_DES_OUTILS}/exercices" if exercice.numero else CACHETTE
    cachette = f"{parent}/{exercice.dossier.name}"
    for fichier in pour_le_verificateur(exercice, avec_indices):
        yield Fichier(f"{cachette}/{fichier.nom}", fichier.octets)
    module = Path(labyrinthe.__file__).read_bytes()
    lanceur = VERIFIER.format(exercice=cachette, script=exercice.script)
    enonce, depart = sujet(exercice, avec_indices)
    sources = sources_du_verificateur()
    if LANCEUR_DE_L_EDITEUR.encode() in enonce.octets and depart.nom != LANCEUR_DE_L_EDITEUR:
        yield Fichier(LANCEUR_DE_L_EDITEUR, DESSINER.encode())
        sources += [PAQUET / "rendu" / f"{nom}.py" for nom in RENDU_DE_L_EDITEUR]
        sources += sorted((PAQUET / "editeur").glob("*.py"))
    yield enonce
    yield depart
    yield from fournis(exercice, avec_indices)
    yield Fichier("aide_memoire.html", feuillets.page_de_l_aide_memoire(exercice))
    yield Fichier(LANCEUR_DU_VERIFICATEUR, lanceur.encode())
    yield Fichier("labyrinthe.py", module)
    yield Fichier("_verificateur/labyrinthe.py", module)
    for source in sources:
        nom = source.relative_to(PAQUET).as_posix()
        yield Fichier(f"{DOSSIER_DES_OUTILS}/{nom}", source.read_bytes())


def refuser_les_homonymes(exercices: Sequence[Exercice]) -> None:
    deja_vus: dict[str, Path] = {}
    for exercice in exercices:
        premier = deja_vus.setdefault(exercice.dossier.name.lower(), exercice.dossier)
        if premier != exercice.dossier:
            raise ErreurLabyrinthe(
                f"{premier} et {exercice.dossier} auraient le même nom dans le kit.\n"
                "Renommez votre dossier."
            )


def compresser(fichiers: Iterable[Fichier], sortie: BinaryIO) -> None:
    with zipfile.ZipFile(sortie, "w") as archive:
        for fichier in fichiers:
            entree = zipfile.ZipInfo(fichier.nom, DATE_FIXE)
            entree.external_attr = FICHIER_LISIBLE_PAR_TOUS
            archive.writestr(entree, fichier.octets, zipfile.ZIP_DEFLATED)


def fabriquer(
    exercices: Sequence[Exercice],
    sortie: Path,
    avec_indices: bool = True,
    garnir: Callable[[Exercice, bool], Iterator[Fichier]] = contenu,
) -> None:
    """Écrit le kit, puis en rend compte. « garnir » donne les fichiers de chaque exercice."""
    refuser_les_homonymes(exercices)
    fichiers = [
        Fichier(f"{exercice.dossier.name}/{fichier.nom}", fichier.octets)
        for exercice in exercices
        for fichier in garnir(exercice, avec_indices)
    ]
    with ouvrir_sortie(sortie) as brouillon:
        compresser(fichiers, brouillon)
    for exercice in sorted(exercices, key=lambda e: e.numero or 0):  # ceux du professeur d'abord
        inventaire.rendre_compte(exercice, avec_indices)
