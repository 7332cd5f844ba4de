"""Une toile qui s'écrit en SVG, à insérer tel quel dans une page HTML."""

from __future__ import annotations

from labyrinthe_outils.commun.porte import EcritureSvg
from labyrinthe_outils.commun.zone import Zone
from labyrinthe_outils.rendu.toiles.memoire import (
    Element,
    Forme,
    ImagePosee,
    ToileEnMemoire,
    Trait,
)
from labyrinthe_outils.rendu.toiles.vectoriel import aplats

SVG = EcritureSvg(decimales=2)


class ToileSvg(ToileEnMemoire):
    def __init__(self, largeur: int, hauteur: int, fond: str) -> None:
        super().__init__()
        self.largeur = largeur
        self.hauteur = hauteur
        self.fond = fond

    def rendre(self, description: str) -> str:
        """La balise <svg> ; la description est lue à qui ne voit pas le dessin."""
        contenu = "".join(self.balise(element) for element in self.pile())
        return SVG.dessin(self.largeur, self.hauteur, self.fond, contenu, description)

    def balise(self, element: Element) -> str:
        if isinstance(element, ImagePosee):
            return balise_de_l_image(element, self.fond)
        if isinstance(element, Trait):
            return f"<path {SVG.trait(element.points, element.couleur, element.epaisseur)}/>"
        if isinstance(element, Forme):
            forme = SVG.forme(element.points, element.fond, element.bord, element.epaisseur)
            return f"<path {forme}/>"
        police = f"style='{SVG.police(element.style, element.ancre)}'"
        return SVG.texte(element.x, element.y, element.texte, element.style.taille, police)


def balise_de_l_image(image: ImagePosee, fond: str) -> str:
    """Sans « crispEdges », le lissage laisserait un fil clair entre deux rectangles."""
    balises = []
    for couleur, zones in aplats(image, fond).items():
        rectangles = "".join(rectangle(zone) for zone in zones)
        balises.append(f'<path fill="{couleur}" d="{rectangles}"/>')
    return f'<g shape-rendering="crispEdges">{"".join(balises)}</g>'


def rectangle(zone: Zone) -> str:
    return f"M{zone.gauche} {zone.haut}H{zone.droite}V{zone.bas}H{zone.gauche}z"
