"""Une toile qui retient ce qu'on y dessine. Les toiles PDF, SVG et Pillow en dérivent."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple, Union

from labyrinthe_outils.commun.porte import Style, Toile
from labyrinthe_outils.commun.zone import Zone

OCTETS_PAR_PIXEL = 3  # rouge, vert, bleu
PART_AVANT_L_ANCRE = {"w": 0, "center": 0.5, "e": 1}
# Les proportions de Helvetica et d'Arial, pour une police de taille 1.
LARGEUR_D_UN_CHIFFRE = 0.556
DEMI_HAUTEUR_D_UNE_MAJUSCULE = 0.36


def octets_de(couleur: str) -> bytes:
    """Le rouge, le vert et le bleu d'une couleur écrite comme « #ff8000 »."""
    return bytes.fromhex(couleur[1:])


def sommets(points: Sequence[float]) -> list[tuple[float, float]]:
    """Regroupe x0, y0, x1, y1… en couples (x, y)."""
    return list(zip(points[::2], points[1::2]))


class Trait(NamedTuple):
    points: tuple[float, ...]
    couleur: str
    epaisseur: float


class Forme(NamedTuple):
    """Un polygone. Son fond ou son bord peut manquer : c'est alors un texte vide."""

    points: tuple[float, ...]
    fond: str
    bord: str
    epaisseur: float

    def contour(self) -> Trait:
        return Trait(self.points + self.points[:2], self.bord, self.epaisseur)


class Texte(NamedTuple):
    """Une ligne de texte, centrée en hauteur sur y. L'ancre dit lequel de ses points est en x."""

    x: float
    y: float
    texte: str
    style: Style
    ancre: str

    def debut(self, largeur: float) -> float:
        """L'abscisse du premier caractère, si le texte a cette largeur."""
        return self.x - largeur * PART_AVANT_L_ANCRE[self.ancre]

    def ligne_de_base(self) -> float:
        return self.y + DEMI_HAUTEUR_D_UNE_MAJUSCULE * self.style.taille


class ImagePosee(NamedTuple):
    """Des pixels, ligne après ligne, et leur place. Toute zone se repère sur la toile."""

    zone: Zone
    pixels: bytearray

    def tranches(self, zone: Zone) -> list[slice]:
        """Où sont, dans les pixels, les lignes de cette zone ; ce qui déborde est ignoré."""
        if not zone.touche(self.zone):
            return []
        dedans = zone.intersection(self.zone).decalee(-self.zone.gauche, -self.zone.haut)
        tranches = []
        for ligne in range(dedans.haut, dedans.bas):
            debut = OCTETS_PAR_PIXEL * (ligne * self.zone.largeur + dedans.gauche)
            tranches.append(slice(debut, debut + OCTETS_PAR_PIXEL * dedans.largeur))
        return tranches

    def lignes(self, zone: Zone) -> list[bytes]:
        return [bytes(self.pixels[tranche]) for tranche in self.tranches(zone)]

    def remplir(self, zone: Zone, couleur: str) -> None:
        ligne = octets_de(couleur) * zone.intersection(self.zone).largeur
        for tranche in self.tranches(zone):
            self.pixels[tranche] = ligne


Element = Union[Trait, Forme, Texte, ImagePosee]


def decaler(element: Element, dx: int, dy: int) -> Element:
    if isinstance(element, ImagePosee):
        return element._replace(zone=element.zone.decalee(dx, dy))
    if isinstance(element, Texte):
        return element._replace(x=element.x + dx, y=element.y + dy)
    points = [valeur for x, y in sommets(element.points) for valeur in (x + dx, y + dy)]
    return element._replace(points=tuple(points))


class ToileEnMemoire(Toile):
    """Garde, par numéro, les éléments qui n'ont pas été effacés."""

    def __init__(self) -> None:
        self.elements: dict[int, Element] = {}
        self.numeros = count(1)

    def ajouter(self, element: Element) -> int:
        numero = next(self.numeros)
        self.elements[numero] = element
        return numero

    def reporter(self, dessin: ToileEnMemoire, dx: int, dy: int) -> None:
        """Ajoute tout un autre dessin, décalé d'autant."""
        for element in dessin.pile():
            self.ajouter(decaler(element, dx, dy))

    def pile(self) -> list[Element]:
        """Du dessous vers le dessus : les images, comme sous Tk, puis le reste dans l'ordre."""
        elements = self.elements.values()
        images = [element for element in elements if isinstance(element, ImagePosee)]
        autres = [element for element in elements if not isinstance(element, ImagePosee)]
        return [*images, *autres]

    def trait(self, points: Sequence[float], couleur: str, epaisseur: float) -> int:
        return self.ajouter(Trait(tuple(points), couleur, epaisseur))

    def forme(self, points: Sequence[float], fond: str, bord: str = "", trait: float = 0) -> int:
        return self.ajouter(Forme(tuple(points), fond, bord, trait))

    def texte(self, x: float, y: float, texte: str, style: Style, ancre: str = "center") -> int:
        return self.ajouter(Texte(x, y, texte, style, ancre))

    def image(self, x: int, y: int, largeur: int, hauteur: int, pixels: bytes) -> int:
        zone = Zone(x, y, x + largeur, y + hauteur)
        return self.ajouter(ImagePosee(zone, bytearray(pixels)))

    def retoucher(self, image: int, zone: tuple[int, int, int, int], couleur: str) -> None:
        """Repeint une zone, repérée depuis le coin de l'image."""
        element = self.elements.get(image)
        if isinstance(element, ImagePosee):
            sur_la_toile = Zone(*zone).decalee(element.zone.gauche, element.zone.haut)
            self.remplir(element, sur_la_toile, couleur)

    def remplir(self, image: ImagePosee, zone: Zone, couleur: str) -> None:
        image.remplir(zone, couleur)

    def effacer(self, numeros: Sequence[int] | None = None) -> None:
        if numeros is None:
            numeros = list(self.elements)
        for numero in numeros:
            if numero in self.elements:
                self.retirer(numero)

    def retirer(self, numero: int) -> None:
        del self.elements[numero]

    def mesurer(self, texte: str, style: Style) -> float:
        """Exact pour les chiffres de Helvetica, approché pour le reste."""
        return LARGEUR_D_UN_CHIFFRE * style.taille * len(texte)
