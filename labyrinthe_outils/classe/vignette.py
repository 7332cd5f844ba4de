"""Le dessin d'un contre-exemple en SVG : le rapport se passe ainsi de Pillow."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from html import escape

from labyrinthe import ARDOISE, BLANC, BLEU, ENCRE, ORANGE, SOLS, Case

SIGNES = {">": "→", "<": "←", "^": "↑", "v": "↓"}


def elements(lignes: list[str], trace: Sequence[Case], marcheur: bool) -> Iterator[str]:
    rangs = [y for y, ligne in enumerate(lignes) if not ligne.startswith("===")]
    suites = [(y, m) for y in rangs for m in re.finditer(r"\*+", lignes[y])]
    murs = "".join(f"M{m.start()} {y}h{len(m[0])}v1h-{len(m[0])}z" for y, m in suites)
    yield f'<path fill="{ARDOISE}" shape-rendering="crispEdges" d="{murs}"/>'
    symboles = {(m.start(), y): m[0] for y in rangs for m in re.finditer("[^* _]", lignes[y])}
    for (x, y), symbole in symboles.items():
        yield f'<rect x="{x}" y="{y}" width="1" height="1" fill="{SOLS[ord(symbole)]}"/>'
    for x, y in dict.fromkeys((colonne, rangs[ligne]) for ligne, colonne in trace):
        dx, rayon = (0.17, 0.13) if (x, y) in symboles else (0.5, 0.18)
        yield f'<circle cx="{x + dx}" cy="{y + dx}" r="{rayon}" fill="{BLEU}"/>'
    for (x, y), symbole in symboles.items():
        encre, signe = BLANC if symbole == "A" else ENCRE, escape(SIGNES.get(symbole, symbole))
        yield f'<text x="{x + 0.5}" y="{y + 0.75}" fill="{encre}">{signe}</text>'
    for ligne, colonne in trace[-1:] if marcheur else ():
        centre = f'cx="{colonne + 0.5}" cy="{rangs[ligne] + 0.5}"'
        yield f'<circle {centre} r=".42" fill="none" stroke="{ORANGE}" stroke-width=".14"/>'


def vignette(texte: str, trace: Sequence[Case], marcheur: bool) -> str:
    """Les points sont les cases foulées ; un cercle entoure celle où s'arrête le marcheur."""
    lignes = texte.splitlines()
    largeur, hauteur = len(lignes[0]), len(lignes)
    if largeur * hauteur > 20_000:
        return ""
    return (
        f'<svg role="img" aria-label="contre-exemple" viewBox="0 0 {largeur} {hauteur}" '
        f'width="{min(30 * largeur, 440 * largeur // hauteur)}" font-size=".7" font-weight="bold" '
        f'text-anchor="middle">{"".join(elements(lignes, trace, marcheur))}</svg>'
    )
