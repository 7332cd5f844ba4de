"""Traduit en HTML le Markdown des énoncés, tel que docs/exercices.md le décrit."""

from __future__ import annotations

from pathlib import Path

from labyrinthe_outils.distribution.enonce.indices import oter_les_indices
from labyrinthe_outils.distribution.enonce.lecture import lire_les_blocs
from labyrinthe_outils.distribution.enonce.modele import Enonce


def traduire(texte: str, fichier: Path, avec_indices: bool = True) -> Enonce:
    """Le fichier d'où vient le texte sert à trouver les images, et à situer les remarques."""
    enonce = Enonce(fichier)
    blocs = lire_les_blocs(texte, enonce)
    if not avec_indices:
        oter_les_indices(blocs, enonce)
    enonce.html = blocs.html(enonce)
    return enonce


def html_de_markdown(texte: str, fichier: Path) -> str:
    return traduire(texte, fichier).html
