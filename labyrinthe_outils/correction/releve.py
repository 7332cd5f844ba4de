"""La fin du rapport : ce qu'est devenu chaque fichier rendu."""

from __future__ import annotations

from collections.abc import Iterator
from html import escape

from labyrinthe_outils.correction.copies import Classe, Eleve
from labyrinthe_outils.correction.pieces import Piece
from labyrinthe_outils.correction.tableau import A_EXAMINER, titre_court

JOINT = "joint au devoir : toutes les copies peuvent le lire"


def sort_de(piece: Piece, eleve: Eleve | None) -> str:
    if piece.ignoree:
        return f"ignoré : {piece.ignoree}"
    assert eleve, f"{piece.chemin} n'est à personne"
    for copie in eleve.copies:
        if copie.retenu and copie.retenu.piece is piece:
            sort = "corrigé" if copie.verdict else A_EXAMINER
            exercice = f" ({titre_court(copie.exercice)})" if len(eleve.copies) > 1 else ""
            return f"{sort} : {eleve.nom}{exercice}"
    if piece.probleme:
        return f"joint à la copie de {eleve.nom}, mais illisible"
    return f"joint à la copie de {eleve.nom}"


def sorts(classe: Classe) -> dict[Piece, str]:
    """Part de l'inventaire, et non des copies : aucune pièce ne peut y manquer."""
    auteurs = {piece: eleve for eleve in classe.eleves for piece in eleve.pieces()}
    joints = {piece for joint in classe.joints for piece in joint.feuilles() if not piece.ignoree}
    return {
        piece: JOINT if piece in joints else sort_de(piece, auteurs.get(piece))
        for piece in classe.pieces
    }


def releve(classe: Classe) -> Iterator[str]:
    yield '<h2>Les fichiers rendus</h2><table class="releve">'
    yield "<thead><tr><th>Fichier<th>Ce qu'il est devenu<tbody>"
    for piece, sort in sorts(classe).items():
        yield f"<tr><td>{escape(piece.chemin)}<td>{escape(sort)}"
    yield "</table>"
