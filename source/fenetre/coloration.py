"""La coloration d'un programme"""

from __future__ import annotations

import re
from keyword import iskeyword
from typing import TYPE_CHECKING

from source.dessin.charte import Charte

if TYPE_CHECKING:
    from collections.abc import Iterator

ENCRES_DU_CODE = {
    "mot_cle": "#9a3412",
    "appel": "#1d4ed8",
    "texte": Charte.VERT,
    "nombre": Charte.VIOLET,
    "commentaire": Charte.GRIS,
}
MOTIFS_DU_CODE = {
    "commentaire": r"#[^\n]*",
    "texte": (  # entre guillemets simples, il finit avec sa ligne, qui a pu être abrégée
        r"""(?:\b[rbfRBF]{1,2})?(?:(?P<triple>"{3}|'{3})(?:\\.|[^\\])*?(?P=triple)"""
        r"""|(?P<simple>["'])(?:\\.|[^\\\n])*?(?:(?P=simple)|(?=\n)))"""
    ),
    "nombre": r"\d[\w.]*",
    "nom": r"\w+",
}


def colorer(programme: str) -> Iterator[tuple[str, int, int]]:
    """Le genre de chaque morceau à colorer, son début et sa fin."""
    motif = "|".join(f"(?P<{genre}>{motif})" for genre, motif in MOTIFS_DU_CODE.items())
    for morceau in re.finditer(motif, programme, re.DOTALL):
        genre = morceau.lastgroup or ""
        if genre == "nom" and iskeyword(morceau.group()):
            genre = "mot_cle"
        elif genre == "nom" and programme.startswith("(", morceau.end()):
            genre = "appel"
        if genre in ENCRES_DU_CODE:
            yield genre, morceau.start(), morceau.end()


def lignes_colorees(lignes: list[str]) -> Iterator[list[tuple[str, str]]]:
    """Pour chaque ligne, ses morceaux de texte et leur genre."""
    programme = "\n".join(lignes)
    morceaux: list[tuple[str, str]] = []
    position = 0
    for genre, debut, bout in colorer(programme):
        morceaux += (programme[position:debut], ""), (programme[debut:bout], genre)
        position = bout
    morceaux.append((programme[position:], ""))
    ligne: list[tuple[str, str]] = []
    for texte, genre in morceaux:
        *finies, entamee = texte.split("\n")
        for fin_de_ligne in finies:
            yield [*ligne, (fin_de_ligne, genre)]
            ligne = []
        ligne.append((entamee, genre))
    if lignes:
        yield ligne
