"""Corrige toutes les copies en parallèle, puis écrit les notes et le rapport."""

from __future__ import annotations

import os
import tempfile
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.classe.copies import Copie
from labyrinthe_outils.classe.notes import tableau
from labyrinthe_outils.classe.ramassage import Ramassage
from labyrinthe_outils.classe.rapport import rapport
from labyrinthe_outils.fichiers import lire_script, ouvrir_sortie, preparer
from labyrinthe_outils.verification.batterie import Batterie
from labyrinthe_outils.verification.modele import Exercice
from labyrinthe_outils.verification.verificateur import verifier

NOTES = "notes.csv"
RAPPORT = "rapport.html"


def corriger_une_copie(batterie: Batterie, copie: Copie) -> None:
    """Quoi qu'il arrive à cette copie, les autres sont corrigées."""
    if copie.script is None:
        return
    try:
        copie.source = lire_script(copie.script)
        copie.verdict = verifier(batterie, copie.script, copie.a_son_dossier)
    except ErreurLabyrinthe as erreur:
        copie.probleme = erreur.args[0]
    except Exception as erreur:
        copie.probleme = f"la vérification n'a pas abouti ({type(erreur).__name__} : {erreur})."


def nombre_de_coeurs() -> int | None:
    """Ceux que ce processus a le droit d'employer, quand le système sait le dire."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count()


def corriger_les_copies(
    batterie: Batterie, copies: Sequence[Copie], progresser: Callable[[int, int], None]
) -> None:
    """Appelle progresser(copies faites, total) au début, puis après chaque copie."""
    with ThreadPoolExecutor(nombre_de_coeurs()) as correcteurs:
        travaux = [correcteurs.submit(corriger_une_copie, batterie, copie) for copie in copies]
        try:
            progresser(0, len(copies))
            for faites, _ in enumerate(as_completed(travaux), 1):
                progresser(faites, len(copies))
        finally:  # après une interruption, les copies en attente sont abandonnées
            for travail in travaux:
                travail.cancel()


def preparer_le_dossier(sortie: Path, forcer: bool) -> None:
    try:
        sortie.mkdir(parents=True, exist_ok=True)
    except OSError:
        raise ErreurLabyrinthe(f"impossible de créer le dossier {sortie}.") from None
    for nom in (NOTES, RAPPORT):
        preparer(sortie / nom, forcer)


def corriger(
    exercice: Exercice,
    source: Path,
    sortie: Path,
    forcer: bool,
    progresser: Callable[[int, int], None],
) -> list[Copie]:
    batterie = Batterie(exercice)
    with tempfile.TemporaryDirectory(prefix="labyrinthe_") as brouillon:
        copies = Ramassage(exercice, Path(brouillon), sortie).ramasser(source)
        preparer_le_dossier(sortie, forcer)
        corriger_les_copies(batterie, copies, progresser)
    with ouvrir_sortie(sortie / RAPPORT) as page, ouvrir_sortie(sortie / NOTES) as notes:
        page.write(rapport(exercice, copies).encode("utf-8", "replace"))
        notes.write(tableau(exercice, copies))
    return copies


def bilan(copies: Sequence[Copie]) -> str:
    verdicts = [copie.verdict for copie in copies if copie.verdict]
    reussies = sum(1 for verdict in verdicts if verdict.reussi)
    a_examiner = len(copies) - len(verdicts)
    return f"Copies : {len(copies)}. Réussies : {reussies}. À examiner : {a_examiner}."
