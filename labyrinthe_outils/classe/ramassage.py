"""Retrouve qui a rendu quoi. Un script absent ou douteux est signalé, jamais deviné.

Un « rendu » est ce qu'un élève a déposé : un script, un dossier, un zip, ou tout autre fichier.
"""

from __future__ import annotations

import os
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from labyrinthe import ErreurFichier, Labyrinthe
from labyrinthe_outils.classe.archive import Deballage
from labyrinthe_outils.classe.copies import Copie, nom_de_l_eleve, nom_lisible, ordre_alphabetique
from labyrinthe_outils.fichiers import SCRIPT_MAX
from labyrinthe_outils.verification.exercices import COURS
from labyrinthe_outils.verification.modele import Exercice

PARASITES = re.compile(r"\..*|__MACOSX|__pycache__|_verificateur|Thumbs\.db|desktop\.ini|venv")
SCRIPTS_DU_KIT = re.compile(r"(labyrinthe|verifier)( ?\(\d+\)| - copie| copy)?\.py", re.IGNORECASE)
SIGNATURE_DU_MODULE = b"class ErreurLabyrinthe(Exception):"
RESULTATS = ("notes.csv", "rapport.html", "enonce.html", "aide_memoire.html")
DOSSIERS_DU_COURS = {exercice.dossier.name for exercice in COURS}
PROFONDEUR_MAX = 5  # dossiers ou zips emboîtés dans un rendu
NOMS_CITES_MAX = 6


def contenu(dossier: Path) -> list[Path]:
    """Ce que contient le dossier, sans les fichiers du système ni les scripts du kit."""
    elements = []
    for element in sorted(dossier.iterdir()):
        if not PARASITES.fullmatch(element.name) and not SCRIPTS_DU_KIT.fullmatch(element.name):
            elements.append(element)
    return elements


def est_un_fichier(element: Path, extension: str) -> bool:
    return element.suffix.lower() == extension and element.is_file()


def est_le_module(element: Path) -> bool:
    """Vrai pour une copie de labyrinthe.py, même renommée par la plateforme."""
    with suppress(OSError):
        if est_un_fichier(element, ".py") and element.stat().st_size < SCRIPT_MAX:
            return SIGNATURE_DU_MODULE in element.read_bytes()
    return False


def est_un_labyrinthe(fichier: Path) -> bool:
    try:
        Labyrinthe.lire(fichier)
    except ErreurFichier:
        return False
    return True


def sans_les_modules_joints(rendus: list[Path]) -> list[Path]:
    """Écarte le module qu'un élève a joint à son travail. S'il n'a rendu que lui, il reste."""
    travaux = {rendu for rendu in rendus if not est_le_module(rendu)}
    auteurs = {nom_de_l_eleve(rendu) for rendu in travaux}
    return [rendu for rendu in rendus if rendu in travaux or nom_de_l_eleve(rendu) not in auteurs]


def distinguer_les_homonymes(copies: list[Copie], rendus: list[Path]) -> None:
    """Deux copies de même nom prennent chacune le nom complet de leur rendu."""
    effectifs = Counter(copie.eleve for copie in copies)
    for copie, rendu in zip(copies, rendus):
        if effectifs[copie.eleve] > 1:
            copie.eleve = nom_lisible(rendu.name)


def decrire(rendu: Path) -> str:
    if not rendu.is_dir():
        return nom_lisible(rendu.name)
    noms = sorted(os.listdir(rendu))
    if not noms:
        return "un dossier vide"
    return nom_lisible(", ".join(noms[:NOMS_CITES_MAX]))


class Ramassage:
    def __init__(self, exercice: Exercice, brouillon: Path, sortie: Path) -> None:
        self.exercice = exercice
        self.deballage = Deballage(brouillon)
        self.sortie = sortie.resolve()

    def ramasser(self, source: Path) -> list[Copie]:
        """Les copies que contient le dossier ou le zip d'une classe, par ordre alphabétique."""
        if not os.path.exists(source):
            raise ErreurFichier(f"{source} est introuvable.\nDonnez un dossier ou un zip.")
        if est_un_fichier(source, ".py"):
            raise ErreurFichier(
                f"{source} est un script.\nDonnez le dossier de toute la classe ou, pour une "
                "seule copie, utilisez « labyrinthe verifier »."
            )
        rendus = self.rendus(self.ouvrir(source))
        while len(rendus) == 1 and self.enveloppe_la_classe(rendus[0]):
            rendus = self.rendus(rendus[0])
        rendus = sans_les_modules_joints(rendus)
        if not rendus:
            raise ErreurFichier(
                f"{source} ne contient aucune copie.\nIl faut un script ou un dossier par élève."
            )
        copies = [self.copie(rendu) for rendu in rendus]
        distinguer_les_homonymes(copies, rendus)
        return sorted(copies, key=ordre_alphabetique)

    def ouvrir(self, dossier_ou_zip: Path) -> Path:
        if dossier_ou_zip.is_dir():
            return dossier_ou_zip
        return self.deballage.deballer(dossier_ou_zip)

    def rendus(self, dossier: Path) -> list[Path]:
        """Tout ce qui peut être la copie de quelqu'un, même dans un format inattendu."""
        rendus = []
        for element in contenu(dossier):
            if not self.est_un_resultat(element) and not self.est_une_donnee(element):
                rendus.append(element)
        return rendus

    def est_un_resultat(self, element: Path) -> bool:
        """Vrai pour ce qu'écrivent nos outils, cette fois-ci ou une précédente."""
        if element.resolve() == self.sortie:
            return True
        return (element / "notes.csv").is_file() or element.name in RESULTATS

    def est_une_donnee(self, element: Path) -> bool:
        """Vrai pour un labyrinthe, ou une image de l'exercice."""
        if est_un_fichier(element, ".txt"):
            return est_un_labyrinthe(element)
        return est_un_fichier(element, ".png") and (self.exercice.dossier / element.name).exists()

    def enveloppe_la_classe(self, dossier: Path) -> bool:
        """Un dossier seul est celui de la classe, sauf s'il a l'air d'être celui d'un élève."""
        if not dossier.is_dir() or dossier.is_symlink():
            return False
        rendus = self.rendus(dossier)
        if not rendus:
            return False
        if len(rendus) == 1 and not rendus[0].is_dir():
            return False
        noms_chez_un_eleve = {self.exercice.script, self.exercice.dossier.name, *DOSSIERS_DU_COURS}
        return not any(rendu.name in noms_chez_un_eleve for rendu in rendus)

    def copie(self, rendu: Path) -> Copie:
        copie = Copie(nom_de_l_eleve(rendu), a_son_dossier=not est_un_fichier(rendu, ".py"))
        try:
            copie.script = self.choisir_le_script(rendu)
        except ErreurFichier as erreur:
            copie.probleme = erreur.args[0]
        except OSError:
            copie.probleme = "ce dossier est illisible."
        return copie

    def choisir_le_script(self, rendu: Path) -> Path:
        scripts = self.preferer_le_nom_attendu(list(self.scripts(rendu, PROFONDEUR_MAX)))
        if not scripts:
            raise ErreurFichier(
                f"aucun script .py à corriger dans ce qui a été rendu : {decrire(rendu)}."
            )
        if len(scripts) > 1:
            noms = [nom_lisible(f"{script.parent.name}/{script.name}") for script in scripts]
            liste = ", ".join(noms[:NOMS_CITES_MAX])
            raise ErreurFichier(f"plusieurs scripts possibles : {liste}. Il en faut un seul.")
        return scripts[0]

    def preferer_le_nom_attendu(self, scripts: list[Path]) -> list[Path]:
        """Un script bien nommé écarte les autres, sauf ses doubles : « sortir_laby (1).py »."""
        attendu = Path(self.exercice.script)
        if not any(script.name.lower() == attendu.name.lower() for script in scripts):
            return scripts
        return [
            script for script in scripts if script.name.lower().startswith(attendu.stem.lower())
        ]

    def scripts(self, rendu: Path, profondeur: int) -> Iterator[Path]:
        if est_un_fichier(rendu, ".py") and not est_le_module(rendu):
            yield rendu
        elif profondeur > 0 and (rendu.is_dir() or est_un_fichier(rendu, ".zip")):
            for element in contenu(self.ouvrir(rendu)):
                if not self.est_un_autre_exercice(element):
                    yield from self.scripts(element, profondeur - 1)

    def est_un_autre_exercice(self, element: Path) -> bool:
        """Un élève peut rendre tout son kit, ou faire l'exercice d'un professeur n'importe où."""
        le_sien = element.with_name(self.exercice.dossier.name)
        if element == le_sien:
            return False
        if le_sien.is_dir() and (element / "_verificateur").is_dir():
            return True
        return element.name in DOSSIERS_DU_COURS and (self.exercice in COURS or le_sien.is_dir())
