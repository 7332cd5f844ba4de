"""Des pages A4 en PDF vectoriel.

Une page de PDF est une suite d'ordres, écrits après leurs arguments : « 10 20 m » pose le crayon
en (10, 20), « 30 20 l » le déplace, « S » trace ce parcours et « f » le remplit.
"""

from __future__ import annotations

import unicodedata
import zlib
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import NamedTuple

from labyrinthe_outils.rendu.toiles.memoire import (
    Forme,
    ImagePosee,
    Texte,
    ToileEnMemoire,
    Trait,
    octets_de,
    sommets,
)
from labyrinthe_outils.rendu.toiles.vectoriel import aplats

LARGEUR = 595.28  # en points : il y en a 72 dans un pouce
HAUTEUR = 841.89
COULEUR_DU_PAPIER = "#ffffff"
DECIMALES = 4

BOUTS_ET_ANGLES_RONDS = "1 J 1 j"
RETENIR_LE_REPERE = "q"
RETABLIR_LE_REPERE = "Q"

POLICE_NORMALE = "Helvetica"  # tout lecteur de PDF possède ces deux polices
POLICE_GRASSE = "Helvetica-Bold"
CODAGE = "cp1252"  # que le PDF appelle WinAnsiEncoding

ENTETE = b"%PDF-1.4\n%\xe2\xe3\xcf\xd3\n"  # les quatre derniers octets annoncent du binaire
ENTREE_ZERO = b"0000000000 65535 f \n"  # toute table des objets commence ainsi
NUMERO_DU_CATALOGUE = 1
NUMERO_DU_SOMMAIRE = 2
NUMERO_DE_LA_PREMIERE_PAGE = 3
OBJETS_PAR_PAGE = 2  # sa description, puis ses ordres


class Placement(NamedTuple):
    dessin: ToileEnMemoire
    x: float
    y: float
    echelle: float


class Page(ToileEnMemoire):
    """Une page A4, dont l'origine est en haut à gauche."""

    def __init__(self, paysage: bool = False) -> None:
        super().__init__()
        self.largeur = HAUTEUR if paysage else LARGEUR
        self.hauteur = LARGEUR if paysage else HAUTEUR
        self.placements: list[Placement] = []

    def placer(self, dessin: ToileEnMemoire, x: float, y: float, echelle: float) -> None:
        """Met un dessin à l'échelle, son origine en (x, y), sous les éléments de la page."""
        self.placements.append(Placement(dessin, x, y, echelle))

    def effacer(self, numeros: Sequence[int] | None = None) -> None:
        super().effacer(numeros)
        if numeros is None:
            self.placements.clear()

    def ordres(self) -> Iterator[str]:
        yield f"1 0 0 -1 0 {self.hauteur} cm"  # retourne le repère : l'origine passe en haut
        yield BOUTS_ET_ANGLES_RONDS
        for dessin, x, y, echelle in self.placements:
            yield RETENIR_LE_REPERE
            yield f"{nombres(echelle, 0, 0, echelle, x, y)} cm"
            yield from ordres_du_dessin(dessin)
            yield RETABLIR_LE_REPERE
        yield from ordres_du_dessin(self)


def ordres_du_dessin(dessin: ToileEnMemoire) -> Iterator[str]:
    for element in dessin.pile():
        if isinstance(element, ImagePosee):
            yield from ordres_de_l_image(element)
        elif isinstance(element, Trait):
            yield from ordres_du_trait(element)
        elif isinstance(element, Forme):
            yield from ordres_de_la_forme(element)
        else:
            yield from ordres_du_texte(element, dessin.mesurer(element.texte, element.style))


def ordres_de_l_image(image: ImagePosee) -> Iterator[str]:
    for couleur, zones in aplats(image, COULEUR_DU_PAPIER).items():
        yield couleur_de_remplissage(couleur)
        for zone in zones:
            yield f"{zone.gauche} {zone.haut} {zone.largeur} {zone.hauteur} re"
        yield "f"


def ordres_du_trait(trait: Trait) -> Iterator[str]:
    yield couleur_du_crayon(trait.couleur)
    yield f"{trait.epaisseur:.2f} w"
    yield f"{ligne_brisee(trait.points)} S"


def ordres_de_la_forme(forme: Forme) -> Iterator[str]:
    if forme.fond:
        yield couleur_de_remplissage(forme.fond)
        yield f"{ligne_brisee(forme.points)} f"
    if forme.bord:
        yield from ordres_du_trait(forme.contour())


def ordres_du_texte(texte: Texte, largeur: float) -> Iterator[str]:
    """Le texte est écrit en hexadécimal : aucun de ses caractères ne passe pour un ordre."""
    police = POLICE_GRASSE if texte.style.gras else POLICE_NORMALE
    position = nombres(texte.debut(largeur), texte.ligne_de_base())
    caracteres = transcrire(texte.texte).encode(CODAGE).hex()
    yield couleur_de_remplissage(texte.style.couleur)
    yield f"BT /{police} {texte.style.taille:.2f} Tf"
    yield f"1 0 0 -1 {position} Tm"  # remet les lettres à l'endroit, dans le repère retourné
    yield f"<{caracteres}> Tj ET"


def transcrire(texte: str) -> str:
    """Hors de l'alphabet des polices, une lettre perd son accent, ou devient un « ? »."""

    def lettre(caractere: str) -> bytes:
        sans_accent = unicodedata.normalize("NFKD", caractere)
        return caractere.encode(CODAGE, "ignore") or sans_accent.encode(CODAGE, "ignore") or b"?"

    return b"".join(map(lettre, texte)).decode(CODAGE)


def ligne_brisee(points: Sequence[float]) -> str:
    premier, *suivants = sommets(points)
    ordres = [f"{nombres(*premier)} m"]
    ordres += [f"{nombres(*sommet)} l" for sommet in suivants]
    return " ".join(ordres)


def couleur_de_remplissage(couleur: str) -> str:
    return f"{teinte(couleur)} rg"


def couleur_du_crayon(couleur: str) -> str:
    return f"{teinte(couleur)} RG"


def teinte(couleur: str) -> str:
    return nombres(*(canal / 255 for canal in octets_de(couleur)))


def nombres(*valeurs: float) -> str:
    return " ".join(f"{valeur:.{DECIMALES}f}".rstrip("0").rstrip(".") for valeur in valeurs)


def relier(pages: Iterable[Page]) -> bytes:
    """Le fichier PDF : des objets numérotés à partir de 1, qui renvoient les uns aux autres."""
    numeros = []
    objets = []
    for numero, page in zip(count(NUMERO_DE_LA_PREMIERE_PAGE, OBJETS_PAR_PAGE), pages):
        numeros.append(numero)
        objets.append(decrire_la_page(page, numero_des_ordres=numero + 1))
        objets.append(compresser("\n".join(page.ordres())))
    renvois = " ".join(renvoi(numero) for numero in numeros)
    catalogue = f"<</Type/Catalog/Pages {renvoi(NUMERO_DU_SOMMAIRE)}>>"
    sommaire = f"<</Type/Pages/Kids[{renvois}]/Count {len(numeros)}>>"
    return assembler([catalogue.encode(), sommaire.encode(), *objets])


def renvoi(numero: int) -> str:
    return f"{numero} 0 R"


def decrire_la_page(page: Page, numero_des_ordres: int) -> bytes:
    polices = "".join(
        f"/{nom}<</Type/Font/Subtype/Type1/BaseFont/{nom}/Encoding/WinAnsiEncoding>>"
        for nom in (POLICE_NORMALE, POLICE_GRASSE)
    )
    description = (
        f"<</Type/Page/Parent {renvoi(NUMERO_DU_SOMMAIRE)}"
        f"/MediaBox[0 0 {page.largeur} {page.hauteur}]"
        f"/Resources<</Font<<{polices}>>>>"
        f"/Contents {renvoi(numero_des_ordres)}>>"
    )
    return description.encode()


def compresser(ordres: str) -> bytes:
    flux = zlib.compress(ordres.encode())
    return b"<</Filter/FlateDecode/Length %d>>\nstream\n%s\nendstream" % (len(flux), flux)


def assembler(objets: Sequence[bytes]) -> bytes:
    """Les objets, puis la table qui dit à quel octet commence chacun."""
    corps = ENTETE
    entrees = [ENTREE_ZERO]
    for numero, objet in enumerate(objets, 1):
        entrees.append(b"%010d 00000 n \n" % len(corps))
        corps += b"%d 0 obj\n%s\nendobj\n" % (numero, objet)
    table = b"xref\n0 %d\n" % len(entrees) + b"".join(entrees)
    fin = (
        f"trailer\n<</Size {len(entrees)}/Root {renvoi(NUMERO_DU_CATALOGUE)}>>\n"
        f"startxref\n{len(corps)}\n%%EOF\n"
    )
    return corps + table + fin.encode()
