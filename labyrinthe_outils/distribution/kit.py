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
from labyrinthe_outils.commun.fichiers import lire_comme_python, lire_script, ouvrir_sortie
from labyrinthe_outils.distribution import feuillets
from labyrinthe_outils.distribution.controle import controler
from labyrinthe_outils.verification.batterie import Batterie
from labyrinthe_outils.verification.chargeur import PAQUET, fichier_des_reglages
from labyrinthe_outils.verification.exercices import CACHETTE
from labyrinthe_outils.verification.ini import lire_un_document
from labyrinthe_outils.verification.lanceurs import (
    DESSINER,
    LANCEUR_DE_L_EDITEUR,
    LANCEUR_DU_VERIFICATEUR,
    VERIFIER,
)
from labyrinthe_outils.verification.modele import ATTENDUS, PREFIXES_ECARTES, REGLAGES, Exercice

PAQUETS = ("commun", "execution", "exercice", "verification")
DOSSIER_DES_OUTILS = "_verificateur/labyrinthe_outils"
# Le début du nom d'une image qui illustre l'énoncé, ou qui donnerait la réponse.
IMAGES_RESERVEES = ("attendu", "corrig", "correction", "solution", "reponse", "réponse")
DATE_FIXE = (2026, 1, 1, 0, 0, 0)  # les mêmes exercices donnent ainsi le même zip
FICHIER_LISIBLE_PAR_TOUS = (stat.S_IFREG | 0o644) << 16  # les droits Unix, tels qu'un zip les note
# Pour un simple dossier de labyrinthes, qui n'a ni énoncé ni programme de départ.
ENONCE_ORDINAIRE = """\
# {titre}

Complétez `{script}` pour que le marcheur sorte de chaque labyrinthe de ce dossier, avec ses seuls
capteurs. Les commandes sont dans `aide_memoire.html`.

Pour faire vérifier votre travail, enregistrez-le, puis ouvrez `verifier.py` et appuyez sur F5.
"""
DEPART_ORDINAIRE = """\
from labyrinthe import *

speed(50)
load({labyrinthe})

# À vous : faites sortir le marcheur.


fin()
"""


class Fichier(NamedTuple):
    nom: str
    octets: bytes


def fournis(dossier: Path) -> Iterator[Fichier]:
    """Les images, et les labyrinthes, qui passent en UTF-8 pour qu'un simple open() les lise."""
    for fichier in sorted(dossier.iterdir()):
        extension = fichier.suffix.lower()
        if fichier.name.startswith(PREFIXES_ECARTES):
            continue
        if extension == ".txt":
            yield Fichier(fichier.name, lire_un_document(fichier).encode())
        elif extension == ".png" and not fichier.name.lower().startswith(IMAGES_RESERVEES):
            yield Fichier(fichier.name, fichier.read_bytes())


def sources_du_verificateur() -> list[Path]:
    sources = [PAQUET / "__init__.py"]
    for nom in PAQUETS:
        sources += sorted((PAQUET / nom).rglob("*.py"))
    return sources


def programme_de_depart(fichier: Path) -> bytes:
    """Tel quel, sauf si Python ne saurait pas lire son codage."""
    if lire_comme_python(fichier) is None:
        return lire_script(fichier).encode()
    return fichier.read_bytes()


def sujet(exercice: Exercice, avec_indices: bool) -> Iterator[Fichier]:
    """L'énoncé et le programme de départ."""
    if exercice.corrige:
        enonce = feuillets.page_de_l_enonce(exercice.dossier, avec_indices)
        depart = programme_de_depart(exercice.dossier / exercice.script)
    else:
        enonce = feuillets.en_page(
            ENONCE_ORDINAIRE.format(titre=exercice.titre, script=exercice.script)
        )
        premier = json.dumps(exercice.labyrinthes()[0].name, ensure_ascii=False)
        depart = DEPART_ORDINAIRE.format(labyrinthe=premier).encode()
    yield Fichier("enonce.html", enonce)
    yield Fichier(exercice.script, depart)


def pour_le_verificateur(exercice: Exercice) -> list[Fichier]:
    """Les réglages, les labyrinthes et, s'il en faut, les réponses du corrigé : jamais son code.

    L'exercice d'un professeur est d'abord contrôlé ; ceux du cours le sont par les tests.
    """
    fichiers = list(fournis(exercice.dossier))
    reglages = fichier_des_reglages(exercice.dossier)
    if reglages:
        fichiers.append(Fichier(REGLAGES, lire_un_document(reglages).encode()))
    if exercice.numero and not exercice.genre.suit_le_corrige:
        return fichiers
    batterie = Batterie(exercice)
    if exercice.corrige and not exercice.numero:
        controler(batterie)
    if batterie.attendus:
        fichiers.append(Fichier(ATTENDUS, json.dumps(batterie.attendus).encode()))
    return fichiers


def contenu(exercice: Exercice, avec_indices: bool) -> Iterator[Fichier]:
    """Le module et les labyrinthes sont en double : pour l'élève, et pour le vérificateur.

    L'éditeur accompagne tout énoncé qui en parle.
    """
    parent = f"{DOSSIER_DES_OUTILS}/exercices" if exercice.numero else CACHETTE
    cachette = f"{parent}/{exercice.dossier.name}"
    for fichier in pour_le_verificateur(exercice):
        yield Fichier(f"{cachette}/{fichier.nom}", fichier.octets)
    module = Path(labyrinthe.__file__).read_bytes()
    lanceur = VERIFIER.format(exercice=cachette, script=exercice.script)
    enonce, depart = sujet(exercice, avec_indices)
    sources = sources_du_verificateur()
    if LANCEUR_DE_L_EDITEUR.encode() in enonce.octets and depart.nom != LANCEUR_DE_L_EDITEUR:
        yield Fichier(LANCEUR_DE_L_EDITEUR, DESSINER.encode())
        sources += [PAQUET / nom for nom in ("rendu/__init__.py", "rendu/solutions.py")]
        sources += sorted((PAQUET / "editeur").glob("*.py"))
    yield enonce
    yield depart
    yield from fournis(exercice.dossier)
    yield Fichier("aide_memoire.html", feuillets.page_de_l_aide_memoire())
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
    """« garnir » donne les fichiers du dossier de chaque exercice."""
    refuser_les_homonymes(exercices)
    fichiers = [
        Fichier(f"{exercice.dossier.name}/{fichier.nom}", fichier.octets)
        for exercice in exercices
        for fichier in garnir(exercice, avec_indices)
    ]
    with ouvrir_sortie(sortie) as brouillon:
        compresser(fichiers, brouillon)
