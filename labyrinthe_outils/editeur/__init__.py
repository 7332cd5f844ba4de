"""L'éditeur de labyrinthes.

Le plan, le dessin, le bilan, le document et la scène ne connaissent pas Tk. La fenêtre les réunit,
avec sa table à dessin, ses panneaux et ses dialogues.
"""

from __future__ import annotations

import os
from pathlib import Path

from labyrinthe_outils.commun.porte import creer_racine
from labyrinthe_outils.editeur.document import Document
from labyrinthe_outils.editeur.jeu import exiger_une_fenetre


def editer(chemin: Path | None = None, symboles: dict[str, str] | None = None) -> None:
    """Ouvre l'éditeur, et attend sa fermeture. Un .txt qui n'existe pas encore sera créé."""
    montrer(Document() if chemin is None else document_pour(chemin, symboles or {}))


def document_pour(chemin: Path, symboles: dict[str, str]) -> Document:
    est_un_texte = chemin.suffix.lower() == ".txt"
    if est_un_texte and os.path.isdir(chemin.parent) and not os.path.exists(chemin):
        return Document(chemin)
    return Document.lire(chemin, symboles)


def montrer(document: Document) -> None:
    exiger_une_fenetre("l'éditeur")
    racine = creer_racine()  # d'abord : si tkinter manque, elle le dit en français
    from labyrinthe_outils.editeur.fenetre import Editeur

    Editeur(racine, document).animer()
