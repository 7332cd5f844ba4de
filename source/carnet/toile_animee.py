"""Une toile qui s'écrit en SVG animé

Elle note à quelle image chaque élément apparaît, puis disparaît. L'animation n'est faite que de
CSS : elle joue même là où les scripts sont interdits.
"""

from __future__ import annotations

from itertools import accumulate, groupby
from typing import TYPE_CHECKING

from source.carnet.png import Pixels, en_png, garder_les_changements
from source.carnet.svg import EcritureSvg
from source.dessin.charte import en_octets
from source.dessin.toile import Style, Toile

if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

SVG_D_UN_FILM = EcritureSvg(decimales=1)


def depuis_le_premier(points: Sequence[float]) -> list[float]:
    """Comptée depuis son premier point, une forme s'écrit partout de la même façon."""
    return [valeur - points[rang % 2] for rang, valeur in enumerate(points)]


class Balise:
    """Un élément, visible de l'image « debut » à l'image « bout », exclue."""

    def __init__(self, texte: str, debut: int) -> None:
        self.texte = texte
        self.debut = debut
        self.bout: int | None = None


class ToileAnimee(Toile):
    def __init__(self, largeur: int, hauteur: int) -> None:
        self.largeur = largeur
        self.hauteur = hauteur
        self.durees: list[int] = []  # celle de chaque image déjà prise, en millisecondes
        self.balises: list[Balise] = []
        self.presentes: dict[int, Balise | Pixels] = {}
        self.numeros = 0
        # Ce qui se répète n'est écrit qu'une fois, sous un numéro.
        self.traces: dict[str, int] = {}
        self.polices: dict[str, int] = {}
        # Le sol s'écrit à part : une image entière, puis seulement les pixels qui changent.
        self.sols: list[Balise] = []
        self.sols_pris: dict[tuple[int, ...], list[bytes]] = {}
        self.sol_retouche = False

    def ajouter(self, element: Balise | Pixels) -> int:
        self.numeros += 1
        self.presentes[self.numeros] = element
        return self.numeros

    def baliser(self, texte: str) -> int:
        self.balises.append(Balise(texte, len(self.durees)))
        return self.ajouter(self.balises[-1])

    def tracer(self, trace: str, x: float, y: float) -> int:
        numero = self.traces.setdefault(trace, len(self.traces))
        return self.baliser(f"<use href='#t{numero}' {SVG_D_UN_FILM.place(x, y)}/>")

    def trait(self, points: Sequence[float], couleur: str, epaisseur: float) -> int:
        trace = SVG_D_UN_FILM.trait(depuis_le_premier(points), couleur, epaisseur)
        return self.tracer(trace, points[0], points[1])

    def forme(self, points: Sequence[float], fond: str, bord: str = "", trait: float = 0) -> int:
        trace = SVG_D_UN_FILM.forme(depuis_le_premier(points), fond, bord, trait)
        return self.tracer(trace, points[0], points[1])

    def texte(self, x: float, y: float, texte: str, style: Style, ancre: str = "center") -> int:
        numero = self.polices.setdefault(SVG_D_UN_FILM.police(style, ancre), len(self.polices))
        return self.baliser(SVG_D_UN_FILM.texte(x, y, texte, style.taille, f"class='p{numero}'"))

    def image(self, x: int, y: int, largeur: int, hauteur: int, pixels: bytes) -> int:
        self.sol_retouche = True
        return self.ajouter(Pixels(x, y, largeur, hauteur, bytearray(pixels)))

    def retoucher(self, image: int, zone: tuple[int, int, int, int], couleur: str) -> None:
        pixels = self.presentes[image]
        assert isinstance(pixels, Pixels)
        gauche, haut, droite, bas = zone
        bande = en_octets(couleur) * (min(droite, pixels.largeur) - gauche)
        for y in range(haut, min(bas, pixels.hauteur)):
            debut = 3 * (y * pixels.largeur + gauche)
            pixels.octets[debut : debut + len(bande)] = bande
        self.sol_retouche = True

    def effacer(self, numeros: Sequence[int] | None = None) -> None:
        if numeros is None:
            numeros = list(self.presentes)
        for numero in numeros:
            element = self.presentes.pop(numero)
            if isinstance(element, Balise):
                element.bout = len(self.durees)
            else:
                self.sol_retouche = True

    def mesurer(self, texte: str, style: Style) -> float:
        """Une estimation : c'est le navigateur qui choisira la police."""
        return (0.58 if style.gras else 0.53) * style.taille * len(texte)

    def prendre(self, duree: int) -> None:
        """Ce qui est dessiné devient une image de l'animation, de tant de millisecondes."""
        if self.sol_retouche:
            self.prendre_les_sols()
        self.durees.append(duree)

    def prendre_les_sols(self) -> None:
        sols = [element for element in self.presentes.values() if isinstance(element, Pixels)]
        actuels = {(sol.x, sol.y, sol.largeur, sol.hauteur): sol for sol in sols}
        if actuels.keys() != self.sols_pris.keys():  # le cadrage a changé : on repart de rien
            self.sols_pris = {}
            for balise in self.sols:
                if balise.bout is None:
                    balise.bout = len(self.durees)
        for place, sol in actuels.items():
            lignes = sol.lignes()
            if place in self.sols_pris:
                self.poser_les_changements(sol, self.sols_pris[place], lignes)
            else:
                self.poser_un_sol(sol, 0, lignes)
            self.sols_pris[place] = lignes
        self.sol_retouche = False

    def poser_les_changements(self, sol: Pixels, avant: list[bytes], apres: list[bytes]) -> None:
        changees = [y for y in range(sol.hauteur) if avant[y] != apres[y]]
        if not changees:
            return
        lignes = [bytes(3 * sol.largeur)] * sol.hauteur
        for y in changees:
            if y and (avant[y], apres[y]) == (avant[y - 1], apres[y - 1]):
                lignes[y] = lignes[y - 1]
            else:
                lignes[y] = garder_les_changements(avant[y], apres[y])
        self.poser_un_sol(sol, changees[0], lignes[changees[0] : changees[-1] + 1])

    def poser_un_sol(self, sol: Pixels, haut: int, lignes: list[bytes]) -> None:
        place = f"x='{sol.x}' y='{sol.y + haut}' width='{sol.largeur}' height='{len(lignes)}'"
        self.sols.append(Balise(f"<image {place} href='{en_png(lignes)}'/>", len(self.durees)))

    def groupes(self) -> Iterator[tuple[int, int, str]]:
        """Du dessous au dessus, les éléments voisins qui vivent pendant les mêmes images."""

        def vie(balise: Balise) -> tuple[int, int]:
            return balise.debut, len(self.durees) if balise.bout is None else balise.bout

        for (debut, bout), balises in groupby([*self.sols, *self.balises], vie):
            if debut < bout:
                yield debut, bout, "".join(balise.texte for balise in balises)

    def poids_de_la_fin(self) -> int:
        """En octets, celui du dernier dessin sans son sol : ôter des images n'y change rien."""
        return sum(len(balise.texte) for balise in self.balises if balise.bout is None)

    def en_svg(self, fond: str, description: str) -> str:
        """La classe d'un groupe dit sa première image (a), sa dernière (z) et sa durée (d)."""
        instants = [0, *accumulate(self.durees)]
        total = instants[-1]
        regles = {f".p{numero}{{{police}}}" for police, numero in self.polices.items()}
        traces = "".join(f"<path id='t{numero}' {trace}/>" for trace, numero in self.traces.items())
        contenu = [f"<defs>{traces}</defs>"]
        for debut, bout, texte in self.groupes():
            duree = instants[bout] - instants[debut]
            if duree == total:
                contenu.append(texte)
                continue
            contenu.append(f"<g class='a{debut} z{bout - 1} d{duree}'>{texte}</g>")
            regles.add(f".a{debut}{{animation-delay:{instants[debut]}ms}}")
            regles.add(
                f".d{duree}{{animation-name:d{duree}}}@keyframes d{duree}"
                f"{{0%{{visibility:visible}}{100 * duree / total:.4f}%{{visibility:hidden}}}}"
            )
        derniere = f".z{len(self.durees) - 1}{{visibility:visible}}"
        style = (
            "image{image-rendering:pixelated}text{white-space:pre}"
            f"g{{visibility:hidden;animation:{total}ms step-end infinite}}{''.join(sorted(regles))}"
            f"@media print{{g{{animation:none!important}}{derniere}}}"
        )
        corps = f"<style>{style}</style>{''.join(contenu)}"
        return SVG_D_UN_FILM.dessin(self.largeur, self.hauteur, fond, corps, description)
