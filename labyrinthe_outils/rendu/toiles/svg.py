"""Une toile qui s'écrit en SVG, à insérer tel quel dans une page HTML."""

from __future__ import annotations

import re
from html import escape
from itertools import groupby

from labyrinthe_outils.rendu.toiles.memoire import (
    Element,
    Forme,
    ImagePosee,
    Texte,
    ToileEnMemoire,
    Trait,
    Zone,
    sommets,
)
from labyrinthe_outils.rendu.toiles.vectoriel import aplats, arrondir

DECIMALES = 2
ANCRES = {"w": "start", "center": "middle", "e": "end"}
INTERDITS_EN_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
REGLAGES_COMMUNS = (
    'xmlns="http://www.w3.org/2000/svg" xml:space="preserve" fill="none" '
    'stroke-linecap="round" stroke-linejoin="round" font-family="Helvetica,Arial,sans-serif"'
)


class ToileSvg(ToileEnMemoire):
    def __init__(self, largeur: int, hauteur: int, fond: str) -> None:
        super().__init__()
        self.largeur = largeur
        self.hauteur = hauteur
        self.fond = fond

    def rendre(self, description: str) -> str:
        """La balise <svg> ; la description est lue à qui ne voit pas le dessin."""
        taille = f'width="{self.largeur}" height="{self.hauteur}"'
        contenu = "".join(self.balise(element) for element in self.pile())
        return (
            f'<svg role="img" aria-label="{echapper(description)}" '
            f'viewBox="0 0 {self.largeur} {self.hauteur}" {taille} {REGLAGES_COMMUNS}>'
            f'<rect {taille} fill="{self.fond}"/>{contenu}</svg>'
        )

    def balise(self, element: Element) -> str:
        if isinstance(element, ImagePosee):
            return balise_de_l_image(element, self.fond)
        if isinstance(element, Trait):
            return balise_du_trait(element)
        if isinstance(element, Forme):
            return balise_de_la_forme(element)
        return balise_du_texte(element)


def balise_de_l_image(image: ImagePosee, fond: str) -> str:
    """Sans « crispEdges », le lissage laisserait un fil clair entre deux rectangles."""
    balises = []
    for couleur, zones in aplats(image, fond).items():
        rectangles = "".join(rectangle(zone) for zone in zones)
        balises.append(f'<path fill="{couleur}" d="{rectangles}"/>')
    return f'<g shape-rendering="crispEdges">{"".join(balises)}</g>'


def rectangle(zone: Zone) -> str:
    return f"M{zone.gauche} {zone.haut}H{zone.droite}V{zone.bas}H{zone.gauche}z"


def balise_du_trait(trait: Trait) -> str:
    points = " ".join(couples(trait.points))
    return f'<polyline points="{points}" {crayon(trait.couleur, trait.epaisseur)}/>'


def balise_de_la_forme(forme: Forme) -> str:
    sans_repetition = [couple for couple, _ in groupby(couples(forme.points))]
    attributs = [f'points="{" ".join(sans_repetition)}"']
    if forme.fond:
        attributs.append(f'fill="{forme.fond}"')
    if forme.bord:
        attributs.append(crayon(forme.bord, forme.epaisseur))
    return f"<polygon {' '.join(attributs)}/>"


def balise_du_texte(texte: Texte) -> str:
    attributs = [
        f'x="{nombre(texte.x)}"',
        f'y="{nombre(texte.ligne_de_base())}"',
        f'text-anchor="{ANCRES[texte.ancre]}"',
        f'font-size="{nombre(texte.style.taille)}"',
        f'fill="{texte.style.couleur}"',
    ]
    if texte.style.gras:
        attributs.append('font-weight="bold"')
    return f"<text {' '.join(attributs)}>{echapper(texte.texte)}</text>"


def crayon(couleur: str, epaisseur: float) -> str:
    return f'stroke="{couleur}" stroke-width="{nombre(epaisseur)}"'


def couples(points: tuple[float, ...]) -> list[str]:
    return [f"{nombre(x)},{nombre(y)}" for x, y in sommets(points)]


def nombre(valeur: float) -> str:
    return arrondir(valeur, DECIMALES)


def echapper(texte: str) -> str:
    return escape(INTERDITS_EN_XML.sub("?", texte))
