"""Retrouve qui a rendu quoi. Un script absent ou douteux est signalé, jamais deviné."""

from __future__ import annotations

import os
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from labyrinthe import ErreurFichier, Labyrinthe
from labyrinthe_outils.classe.archive import Deballage
from labyrinthe_outils.fichiers import SCRIPT_MAX
from labyrinthe_outils.verification.exercices import COURS
from labyrinthe_outils.verification.modele import Exercice, Verdict

PARASITES = r"\..*|__MACOSX|__pycache__|_verificateur|Thumbs\.db|desktop\.ini|venv"
FOURNIS = r"(labyrinthe|verifier)( ?\(\d+\)| - copie| copy)?\.py"
RESULTATS = ("notes.csv", "rapport.html", "enonce.html")
SUFFIXE_DE_MOODLE = r"_\d+_assignsubmission_\w*?(_|$).*"
DOSSIERS_DU_COURS = {exercice.dossier.name for exercice in COURS}


@dataclass
class Copie:
    eleve: str
    script: Path | None = None
    probleme: str = ""
    a_son_dossier: bool = False
    source: str = ""
    verdict: Verdict | None = None


def contenu(dossier: Path) -> list[Path]:
    visibles = (f for f in dossier.iterdir() if not re.fullmatch(PARASITES, f.name))
    return sorted(f for f in visibles if not re.fullmatch(FOURNIS, f.name, re.IGNORECASE))


def est(fichier: Path, extension: str) -> bool:
    return fichier.suffix.lower() == extension and fichier.is_file()


def nom_lisible(nom: str) -> str:
    octets = os.fsencode(nom)
    if re.search("[\udc80-\udcff]", nom):  # un nom que le système n'a pas su décoder
        nom = octets.decode("utf-8" if b"\xc3" in octets else "cp1252", "replace")
    return unicodedata.normalize("NFC", nom)


def nom_de_l_eleve(rendu: Path) -> str:
    return re.sub(SUFFIXE_DE_MOODLE, "", nom_lisible(rendu.name if rendu.is_dir() else rendu.stem))


def est_le_module(fichier: Path) -> bool:
    """Vrai pour une copie de labyrinthe.py, même renommée par la plateforme."""
    with suppress(OSError):
        if est(fichier, ".py") and fichier.stat().st_size < SCRIPT_MAX:
            return b"class ErreurLabyrinthe(Exception):" in fichier.read_bytes()
    return False


def ordre_alphabetique(copie: Copie) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", copie.eleve)).casefold()


class Ramassage:
    def __init__(self, exercice: Exercice, brouillon: Path, sortie: Path) -> None:
        self.exercice, self.brouillon, self.sortie = exercice, brouillon, sortie.resolve()
        self.deballage, self.deballes = Deballage(), 0

    def ramasser(self, source: Path) -> list[Copie]:
        if not os.path.exists(source):
            raise ErreurFichier(f"{source} est introuvable.\nDonnez un dossier ou un zip.")
        if est(source, ".py"):
            raise ErreurFichier(
                f"{source} est un script.\nDonnez le dossier de toute la classe ou, pour une "
                "seule copie, utilisez « labyrinthe verifier »."
            )
        dossier = source if source.is_dir() else self.deballer(source)
        rendus = self.rendus(dossier)
        while len(rendus) == 1 and self.enveloppe_la_classe(rendus[0]):
            rendus = self.rendus(rendus[0])
        noms = {nom_de_l_eleve(rendu) for rendu in rendus if not est_le_module(rendu)}
        rendus = [r for r in rendus if not (est_le_module(r) and nom_de_l_eleve(r) in noms)]
        copies = [self.copie(rendu) for rendu in rendus]
        if not copies:
            raise ErreurFichier(
                f"{source} ne contient aucune copie.\nIl faut un script ou un dossier par élève."
            )
        homonymes = Counter(copie.eleve for copie in copies)
        for copie, rendu in zip(copies, rendus):
            copie.eleve = nom_lisible(rendu.name) if homonymes[copie.eleve] > 1 else copie.eleve
        return sorted(copies, key=ordre_alphabetique)

    def rendus(self, dossier: Path) -> list[Path]:
        """Tout ce qui peut être la copie de quelqu'un, même dans un format inattendu."""
        rendus = [f for f in contenu(dossier) if f.resolve() != self.sortie]
        rendus = [f for f in rendus if not (f / "notes.csv").is_file()]
        return [f for f in rendus if not self.est_une_donnee(f)]

    def est_une_donnee(self, fichier: Path) -> bool:
        """Vrai pour un labyrinthe, un fichier de l'exercice ou un de nos résultats."""
        if est(fichier, ".txt"):
            with suppress(ErreurFichier):
                return bool(Labyrinthe.lire(fichier))
        fourni = est(fichier, ".png") and (self.exercice.dossier / fichier.name).exists()
        return fourni or fichier.name in RESULTATS

    def enveloppe_la_classe(self, dossier: Path) -> bool:
        """Un dossier seul est celui de la classe, sauf s'il a l'air d'être celui d'un élève."""
        if not dossier.is_dir() or dossier.is_symlink():
            return False
        noms = {rendu.name for rendu in self.rendus(dossier)}
        if len(noms) == 1 and not (dossier / next(iter(noms))).is_dir():
            return False
        return bool(noms) and noms.isdisjoint({self.exercice.script, *DOSSIERS_DU_COURS})

    def deballer(self, fichier: Path) -> Path:
        self.deballes += 1
        self.deballage.deballer(fichier, self.brouillon / str(self.deballes))
        return self.brouillon / str(self.deballes)

    def copie(self, rendu: Path) -> Copie:
        copie = Copie(nom_de_l_eleve(rendu), a_son_dossier=not est(rendu, ".py"))
        try:
            copie.script = self.choisir(list(self.scripts(rendu, 5)), rendu)
        except ErreurFichier as erreur:
            copie.probleme = erreur.args[0]
        except OSError:
            copie.probleme = "ce dossier est illisible."
        return copie

    def scripts(self, rendu: Path, profondeur: int) -> Iterator[Path]:
        if est(rendu, ".py") and not est_le_module(rendu):
            yield rendu
        elif profondeur and (rendu.is_dir() or est(rendu, ".zip")):
            du_cours = self.exercice in COURS
            autres = DOSSIERS_DU_COURS - {self.exercice.dossier.name} if du_cours else set()
            for element in contenu(rendu if rendu.is_dir() else self.deballer(rendu)):
                if element.name not in autres:
                    yield from self.scripts(element, profondeur - 1)

    def choisir(self, scripts: list[Path], rendu: Path) -> Path:
        attendu = self.exercice.script
        bien_nommes = [script for script in scripts if script.name.lower() == attendu]
        doublons = [s for s in scripts if s.name.lower().startswith(attendu[:-3])]
        candidats = doublons if bien_nommes else scripts
        if not candidats:
            trouves = sorted(os.listdir(rendu))[:6] if rendu.is_dir() else [rendu.name]
            noms = nom_lisible(", ".join(trouves)) or "un dossier vide"
            raise ErreurFichier(f"aucun script .py à corriger dans ce qui a été rendu : {noms}.")
        if len(candidats) > 1:
            noms = ", ".join(nom_lisible(f"{s.parent.name}/{s.name}") for s in candidats[:6])
            raise ErreurFichier(f"plusieurs scripts possibles : {noms}. Il en faut un seul.")
        return candidats[0]
