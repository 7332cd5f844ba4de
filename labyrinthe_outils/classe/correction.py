"""Corrige toutes les copies en parallèle, puis écrit les notes et le rapport."""

from __future__ import annotations

import os
import tempfile
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.classe.copies import Copie, Ramassage
from labyrinthe_outils.classe.notes import tableau
from labyrinthe_outils.classe.rapport import rapport
from labyrinthe_outils.fichiers import lire_script, ouvrir_sortie, preparer
from labyrinthe_outils.verification.essais import Essais
from labyrinthe_outils.verification.modele import Exercice
from labyrinthe_outils.verification.verificateur import verifier

NOTES, RAPPORT = "notes.csv", "rapport.html"


def corriger_une_copie(essais: Essais, copie: Copie) -> None:
    """Quoi qu'il arrive à cette copie, les autres sont corrigées."""
    try:
        if copie.script:
            copie.source = lire_script(copie.script)
            copie.verdict = verifier(essais, copie.script, copie.a_son_dossier)
    except ErreurLabyrinthe as erreur:
        copie.probleme = erreur.args[0]
    except Exception as erreur:
        copie.probleme = f"la vérification n'a pas abouti ({type(erreur).__name__} : {erreur})."


def corriger_les_copies(
    essais: Essais, copies: Sequence[Copie], progresser: Callable[[int, int], None]
) -> None:
    coeurs = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    with ThreadPoolExecutor(coeurs) as correcteurs:
        travaux = [correcteurs.submit(corriger_une_copie, essais, copie) for copie in copies]
        try:
            progresser(0, len(copies))
            for faites, _ in enumerate(as_completed(travaux), 1):
                progresser(faites, len(copies))
        finally:  # après une interruption, les copies en attente sont abandonnées
            for travail in travaux:
                travail.cancel()


def corriger(
    exercice: Exercice, source: Path, sortie: Path, forcer: bool,
    progresser: Callable[[int, int], None],
) -> list[Copie]:  # fmt: skip
    essais = Essais(exercice)
    with tempfile.TemporaryDirectory(prefix="labyrinthe_") as brouillon:
        copies = Ramassage(exercice, Path(brouillon), sortie).ramasser(source)
        try:
            sortie.mkdir(parents=True, exist_ok=True)
        except OSError:
            raise ErreurLabyrinthe(f"impossible de créer le dossier {sortie}.") from None
        for nom in (NOTES, RAPPORT):
            preparer(sortie / nom, forcer)
        corriger_les_copies(essais, copies, progresser)
    with ouvrir_sortie(sortie / RAPPORT) as page, ouvrir_sortie(sortie / NOTES) as notes:
        page.write(rapport(exercice, copies).encode("utf-8", "replace"))
        notes.write(tableau(exercice, copies))
    return copies


def bilan(copies: Sequence[Copie]) -> str:
    reussies = sum(copie.verdict.reussi for copie in copies if copie.verdict)
    douteuses = sum(copie.verdict is None for copie in copies)
    return f"Copies : {len(copies)}. Réussies : {reussies}. À examiner : {douteuses}."
