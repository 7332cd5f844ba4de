"""Ce que devient chaque fichier rendu, s'il n'est pas de ceux qui font une note."""

from __future__ import annotations

from labyrinthe_outils.correction.copies import Classe, Eleve
from labyrinthe_outils.correction.pieces import Piece

JOINT = "joint au devoir : toutes les copies peuvent le lire"


def sort_de(piece: Piece, eleve: Eleve | None) -> str:
    if piece.ignoree:
        return f"ignoré : {piece.ignoree}"
    assert eleve, f"{piece.chemin} n'est à personne"
    return f"joint à la copie de {eleve.nom}" + (", mais illisible" if piece.probleme else "")


def sorts(classe: Classe) -> dict[Piece, str]:
    """Part de l'inventaire, et non des copies : aucune pièce ne peut y manquer."""
    auteurs = {piece: eleve for eleve in classe.eleves for piece in eleve.pieces()}
    joints = {piece for joint in classe.joints for piece in joint.feuilles() if not piece.ignoree}
    return {
        piece: JOINT if piece in joints else sort_de(piece, auteurs.get(piece))
        for piece in classe.pieces
    }
