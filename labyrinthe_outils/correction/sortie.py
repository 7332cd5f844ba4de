"""Le dossier des résultats : contrôlé avant la correction, puis remplacé d'un seul coup."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.commun.fichiers import cause_de, ecrire_ensemble, exiger_l_ecriture, preparer
from labyrinthe_outils.correction.noms import Plan

NOTES = "notes.csv"
NOTES_GARDEES = "notes_gardees"
RAPPORT = "rapport.html"
ELEVES = "eleves"
SIGNATURE = b"<!-- labyrinthe corriger -->\n"  # la dernière ligne de nos pages


def est_une_de_nos_pages(fichier: Path) -> bool:
    with suppress(OSError):
        if fichier.suffix == ".html" and fichier.is_file():
            return fichier.read_bytes().endswith(SIGNATURE)
    return False


def empreinte_des_notes(notes: bytes) -> bytes:
    """Le rapport garde l'empreinte des notes écrites avec lui."""
    return f"<!-- {hashlib.sha256(notes).hexdigest()} -->\n".encode()


def lire(fichier: Path) -> bytes | None:
    try:
        return fichier.read_bytes()
    except OSError:
        return None


def notes_retouchees(dossier: Path) -> bool:
    """Vrai s'il y a là des notes, et que rien ne prouve qu'elles sont celles du rapport."""
    if not os.path.exists(dossier / NOTES):
        return False
    return empreinte_des_notes(lire(dossier / NOTES) or b"") not in (lire(dossier / RAPPORT) or b"")


def dossier_sans_retouches(dossier: Path) -> Path:
    """Ce dossier ou, si ses notes ont été modifiées à la main, « dossier (2) », etc."""
    libre = dossier
    numero = 1
    while notes_retouchees(libre):
        numero += 1
        libre = dossier.with_name(f"{dossier.name} ({numero})")
    return libre


def sauvegarde_des_notes(dossier: Path) -> Path:
    """Le premier nom libre : « notes_gardees.csv », « notes_gardees (2).csv », etc."""
    sauvegarde = dossier / f"{NOTES_GARDEES}.csv"
    numero = 1
    while os.path.lexists(sauvegarde):
        numero += 1
        sauvegarde = dossier / f"{NOTES_GARDEES} ({numero}).csv"
    return sauvegarde


class Sortie:
    """Dans « eleves », seules nos propres pages sont remplacées ou effacées."""

    def __init__(self, dossier: Path, forcer: bool) -> None:
        self.dossier = dossier
        self.eleves = dossier / ELEVES
        creer(dossier)
        anciens = [dossier / NOTES, dossier / RAPPORT, *self.anciennes_pages()]
        for fichier in anciens:
            preparer(fichier, forcer)
            exiger_l_ecriture(fichier)
        exiger_l_ecriture(dossier)
        if os.path.lexists(self.eleves):
            creer(self.eleves)
            exiger_l_ecriture(self.eleves)
        self.anciennes_notes = lire(dossier / NOTES)
        if self.anciennes_notes is None and os.path.exists(dossier / NOTES):
            raise ErreurLabyrinthe(
                f"impossible de lire {dossier / NOTES}, et donc d'en garder les notes.\n"
                "Choisissez un autre dossier pour les résultats."
            )

    def anciennes_pages(self) -> list[Path]:
        return [page for page in sorted(self.eleves.glob("*.html")) if est_une_de_nos_pages(page)]

    def ecrire(self, notes: bytes, rapport: str, pages: Sequence[tuple[str, str]]) -> Path | None:
        """Chaque page vient avec le nom de son élève. Dit où sont gardées les anciennes notes."""
        if lire(self.dossier / NOTES) != self.anciennes_notes:
            raise ErreurLabyrinthe(
                f"{self.dossier / NOTES} a été modifié pendant la correction : il est gardé.\n"
                "Recommencez dans un autre dossier."
            )
        creer(self.eleves)
        anciennes = self.anciennes_pages()
        plan = Plan(self.eleves)
        for etranger in set(self.eleves.iterdir()).difference(anciennes):
            plan.fichier([etranger.name])
        fin_du_rapport = empreinte_des_notes(notes) + SIGNATURE
        contenus = {
            self.dossier / NOTES: notes,
            self.dossier / RAPPORT: rapport.encode("utf-8", "replace") + fin_du_rapport,
        }
        for nom, page in pages:
            fichier = plan.fichier([nom.replace("/", "_").replace("\\", "_") + ".html"])
            contenus[fichier] = page.encode("utf-8", "replace") + SIGNATURE
        sauvegarde = None
        if self.anciennes_notes and notes_retouchees(self.dossier):
            sauvegarde = sauvegarde_des_notes(self.dossier)
            contenus = {sauvegarde: self.anciennes_notes, **contenus}
        ecrire_ensemble(contenus, a_effacer=anciennes)
        return sauvegarde


def creer(dossier: Path) -> None:
    try:
        dossier.mkdir(parents=True, exist_ok=True)
    except OSError as erreur:
        raise ErreurLabyrinthe(
            f"impossible de créer le dossier {dossier} ({cause_de(erreur)}).\n"
            "Choisissez un autre dossier pour les résultats."
        ) from None
