"""La toile de la fenêtre, version Pillow : mêmes dessins, sans écran."""

from __future__ import annotations

import functools
import math
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from PIL import Image, ImageDraw, ImageFont

from labyrinthe_outils.commun.porte import Style
from labyrinthe_outils.commun.zone import Zone
from labyrinthe_outils.rendu.toiles.memoire import (
    Element,
    Forme,
    ImagePosee,
    Texte,
    ToileEnMemoire,
    Trait,
    sommets,
)

COTE_D_UNE_TUILE = 512  # une grande toile est peinte par morceaux, pour épargner la mémoire


class Famille(NamedTuple):
    normale: str
    grasse: str


POLICES = (
    Famille("DejaVuSans.ttf", "DejaVuSans-Bold.ttf"),
    Famille("segoeui.ttf", "segoeuib.ttf"),
    Famille("Arial.ttf", "Arial Bold.ttf"),
    Famille("LiberationSans-Regular.ttf", "LiberationSans-Bold.ttf"),
    Famille("NotoSans-Regular.ttf", "NotoSans-Bold.ttf"),
)


@functools.lru_cache(maxsize=None)
def police(taille: int, gras: bool) -> Any:
    """La première police installée, ou à défaut celle de Pillow."""
    taille = max(1, taille)
    for famille in POLICES:
        with suppress(OSError, ImportError):
            return ImageFont.truetype(famille.grasse if gras else famille.normale, taille)
    with suppress(TypeError):  # avant Pillow 10.1, la police de secours n'a qu'une taille
        return ImageFont.load_default(taille)
    return ImageFont.load_default()


def lisible(texte: str, fonte: Any) -> str:
    """La police de secours de Pillow ne connaît pas les accents."""
    vient_d_un_fichier = isinstance(getattr(fonte, "path", None), str)
    if vient_d_un_fichier:
        return texte
    accents_detaches = unicodedata.normalize("NFKD", texte.replace("·", "-"))
    return accents_detaches.encode("ascii", "ignore").decode()


def mesurer(texte: str, style: Style, finesse: int) -> float:
    fonte = police(round(style.taille * finesse), style.gras)
    return float(fonte.getlength(lisible(texte, fonte)) / finesse)


def entourer(points: Sequence[float], marge: float) -> Zone:
    """La plus petite zone qui contient les points, avec une marge."""
    abscisses = points[::2]
    ordonnees = points[1::2]
    return Zone(
        math.floor(min(abscisses) - marge),
        math.floor(min(ordonnees) - marge),
        math.ceil(max(abscisses) + marge),
        math.ceil(max(ordonnees) + marge),
    )


def reunir(zones: Sequence[Zone]) -> Zone:
    return Zone(
        min(zone.gauche for zone in zones),
        min(zone.haut for zone in zones),
        max(zone.droite for zone in zones),
        max(zone.bas for zone in zones),
    )


def decouper_en_tuiles(zone: Zone) -> list[Zone]:
    tuiles = []
    for y in range(zone.haut, zone.bas, COTE_D_UNE_TUILE):
        for x in range(zone.gauche, zone.droite, COTE_D_UNE_TUILE):
            tuile = Zone(x, y, x + COTE_D_UNE_TUILE, y + COTE_D_UNE_TUILE)
            tuiles.append(tuile.intersection(zone))
    return tuiles


class Pinceau:
    """Peint une tuile « finesse » fois plus grande : réduite, elle aura des bords lisses."""

    def __init__(self, dessous: Image.Image, tuile: Zone, finesse: int) -> None:
        taille = (tuile.largeur * finesse, tuile.hauteur * finesse)
        self.agrandie = dessous.resize(taille, Image.Resampling.NEAREST)
        self.crayon = ImageDraw.Draw(self.agrandie)
        self.tuile = tuile
        self.finesse = finesse

    def reduire(self) -> Image.Image:
        return self.agrandie.reduce(self.finesse)

    def pixel(self, x: float, y: float) -> tuple[int, int]:
        """Où tombe un point de la toile, dans la tuile agrandie."""
        return (
            int(x * self.finesse) - self.tuile.gauche * self.finesse,
            int(y * self.finesse) - self.tuile.haut * self.finesse,
        )

    def pixels(self, points: Sequence[float]) -> list[tuple[int, int]]:
        return [self.pixel(x, y) for x, y in sommets(points)]

    def peindre(self, element: Trait | Forme | Texte) -> None:
        if isinstance(element, Trait):
            self.trait(element)
        elif isinstance(element, Forme):
            self.forme(element)
        else:
            self.texte(element)

    def trait(self, trait: Trait) -> None:
        """Un disque sur chaque sommet arrondit les bouts et les angles."""
        pixels = self.pixels(trait.points)
        rayon = round(trait.epaisseur * self.finesse / 2)
        self.crayon.line(pixels, trait.couleur, 2 * rayon + 1)
        if rayon > 0:
            for x, y in set(pixels):
                self.crayon.ellipse((x - rayon, y - rayon, x + rayon, y + rayon), trait.couleur)

    def forme(self, forme: Forme) -> None:
        if forme.fond:
            self.crayon.polygon(self.pixels(forme.points), forme.fond)
        if forme.bord:
            self.trait(forme.contour())

    def texte(self, texte: Texte) -> None:
        style = texte.style
        fonte = police(round(style.taille * self.finesse), style.gras)
        largeur = mesurer(texte.texte, style, self.finesse)
        x, y = self.pixel(texte.debut(largeur), texte.y)
        majuscule = Zone(*fonte.getbbox("H"))
        y -= (majuscule.haut + majuscule.bas) // 2
        self.crayon.text((x, y), lisible(texte.texte, fonte), style.couleur, fonte)


class ToilePillow(ToileEnMemoire):
    """D'un rendu au suivant, ne repeint que la zone qui a changé."""

    def __init__(self, largeur: int, hauteur: int, fond: str, finesse: int = 3) -> None:
        super().__init__()
        self.fond = fond
        self.finesse = finesse
        self.rendu = Image.new("RGB", (largeur, hauteur), fond)
        self.emprises: dict[int, Zone] = {}
        self.a_repeindre: list[Zone] = []

    def ajouter(self, element: Element) -> int:
        numero = super().ajouter(element)
        self.emprises[numero] = self.emprise(element)
        self.a_repeindre.append(self.emprises[numero])
        return numero

    def remplir(self, image: ImagePosee, zone: Zone, couleur: str) -> None:
        super().remplir(image, zone, couleur)
        self.a_repeindre.append(zone)

    def retirer(self, numero: int) -> None:
        super().retirer(numero)
        self.a_repeindre.append(self.emprises.pop(numero))

    def mesurer(self, texte: str, style: Style) -> float:
        return mesurer(texte, style, self.finesse)

    def emprise(self, element: Element) -> Zone:
        """Une zone hors de laquelle l'élément ne change aucun pixel."""
        if isinstance(element, ImagePosee):
            return element.zone
        if isinstance(element, Texte):
            largeur = self.mesurer(element.texte, element.style)
            debut = element.debut(largeur)
            return entourer((debut, element.y, debut + largeur, element.y), element.style.taille)
        return entourer(element.points, element.epaisseur / 2 + 1)

    def rendre(self) -> Image.Image:
        """L'image de la toile. C'est toujours la même : copiez-la pour la garder."""
        if self.a_repeindre:
            toute_la_toile = Zone(0, 0, *self.rendu.size)
            changee = reunir(self.a_repeindre).intersection(toute_la_toile)
            for tuile in decouper_en_tuiles(changee):
                self.rendu.paste(self.peindre(tuile), tuile)
            self.a_repeindre = []
        return self.rendu

    def peindre(self, tuile: Zone) -> Image.Image:
        dessous = Image.new("RGB", (tuile.largeur, tuile.hauteur), self.fond)
        dessus = []
        for element in self.elements_dans(tuile):
            if isinstance(element, ImagePosee):
                coller(element, dessous, tuile)
            else:
                dessus.append(element)
        if not dessus:
            return dessous
        pinceau = Pinceau(dessous, tuile, self.finesse)
        for element in dessus:
            pinceau.peindre(element)
        return pinceau.reduire()

    def elements_dans(self, tuile: Zone) -> list[Element]:
        numeros = [numero for numero, emprise in self.emprises.items() if emprise.touche(tuile)]
        return [self.elements[numero] for numero in numeros]


def coller(image: ImagePosee, dessous: Image.Image, tuile: Zone) -> None:
    """Copie la part de l'image qui tombe dans la tuile."""
    visible = image.zone.intersection(tuile)
    pixels = b"".join(image.lignes(visible))
    morceau = Image.frombytes("RGB", (visible.largeur, visible.hauteur), pixels)
    dessous.paste(morceau, visible.decalee(-tuile.gauche, -tuile.haut))
