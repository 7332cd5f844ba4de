"""Les pistes d'une course : une scène par concurrent"""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from source.base.lieux import Lieu
from source.dessin.cadrage import Cadrage
from source.dessin.charte import Charte
from source.dessin.formes import arrondi
from source.dessin.scene import Scene
from source.dessin.toile import Style, Toile
from source.parcours.journal import Journal
from source.rejeu.course import Concurrent, JournalDeCourse
from source.rejeu.etat import Etat

if TYPE_CHECKING:
    from collections.abc import Sequence

HAUTEUR_D_UN_DOSSARD = 86  # en unités : le nom d'un concurrent, ses compteurs, sa ligne


class Decoupe(Toile):
    """Une partie d'une toile, avec sa propre origine. Elle n'efface que ses éléments."""

    def __init__(self, toile: Toile, gauche: int, haut: int) -> None:
        self.toile = toile
        self.gauche = gauche
        self.haut = haut
        self.numeros: set[int] = set()

    def deplacer(self, points: Sequence[float]) -> list[float]:
        origine = self.gauche, self.haut
        return [valeur + origine[rang % 2] for rang, valeur in enumerate(points)]

    def retenir(self, numero: int) -> int:
        self.numeros.add(numero)
        return numero

    def trait(self, points: Sequence[float], couleur: str, epaisseur: float) -> int:
        return self.retenir(self.toile.trait(self.deplacer(points), couleur, epaisseur))

    def forme(self, points: Sequence[float], fond: str, bord: str = "", trait: float = 0) -> int:
        return self.retenir(self.toile.forme(self.deplacer(points), fond, bord, trait))

    def texte(self, x: float, y: float, texte: str, style: Style, ancre: str = "center") -> int:
        return self.retenir(self.toile.texte(x + self.gauche, y + self.haut, texte, style, ancre))

    def image(self, x: int, y: int, largeur: int, hauteur: int, pixels: bytes) -> int:
        numero = self.toile.image(x + self.gauche, y + self.haut, largeur, hauteur, pixels)
        return self.retenir(numero)

    def retoucher(self, image: int, zone: tuple[int, int, int, int], couleur: str) -> None:
        self.toile.retoucher(image, zone, couleur)

    def effacer(self, numeros: Sequence[int] | None = None) -> None:
        numeros = list(self.numeros) if numeros is None else numeros
        self.toile.effacer(numeros)
        self.numeros.difference_update(numeros)

    def mesurer(self, texte: str, style: Style) -> float:
        return self.toile.mesurer(texte, style)


class Piste:
    """Un concurrent : son dossard, et sa scène en dessous."""

    def __init__(self, concurrent: Concurrent, dossard: Decoupe, scene: Scene) -> None:
        self.concurrent = concurrent
        self.dossard = dossard
        self.scene = scene
        self.ecrit: object = None
        self.programmes: dict[str, list[str]] = {}  # les lignes de chaque fichier déjà lu

    def dessiner(
        self, course: Etat, part_restante: float, variables: Sequence[str], suivie: bool
    ) -> None:
        etat = self.scene.etat
        a_fini = course.rang >= self.concurrent.duree
        etat.rejouer(*self.concurrent.instant_a(*course.instant))
        self.scene.dessiner(0 if a_fini else part_restante, False, variables)
        if self.ecrit != (etat.instant, a_fini, suivie):
            self.ecrit = etat.instant, a_fini, suivie
            self.ecrire_le_dossard(a_fini, suivie)
            if etat.instant > (0, 0):
                self.ecrire_la_ligne(etat.lieu, a_fini)

    def ecrire_la_ligne(self, lieu: Lieu, a_fini: bool) -> None:
        """Celle que sa fonction vient d'exécuter, si l'on peut la lire."""
        if lieu.fichier not in self.programmes:
            self.programmes[lieu.fichier] = lieu.programme()
        code = "".join(self.programmes[lieu.fichier][lieu.ligne - 1 : lieu.ligne]).strip()
        if not code:
            return
        toile, unite, largeur = self.dossard, self.scene.unite, self.scene.place[0]
        fond = Charte.ROUGE_PALE if self.concurrent.erreur else Charte.GRIS_PALE
        demi = min(largeur / 2 - 8 * unite, 220 * unite)
        gauche, droite = largeur / 2 - demi, largeur / 2 + demi
        cartouche = arrondi(gauche, 61 * unite, droite, 85 * unite, 5 * unite)
        toile.forme(cartouche, fond if a_fini else Charte.JAUNE_PALE)
        style = Style(15 * unite)
        texte = toile.abreger(f"{lieu.ligne}   {code}", style, 2 * demi - 16 * unite)
        toile.texte(gauche + 8 * unite, 73 * unite, texte, style, "w")

    def ecrire_le_dossard(self, a_fini: bool, suivie: bool) -> None:
        toile = self.dossard
        etat = self.scene.etat
        unite = self.scene.unite
        milieu = self.scene.place[0] / 2
        place = self.scene.place[0] - 16 * unite
        titre = self.concurrent.nom
        encre = Charte.ENCRE
        if a_fini and self.concurrent.erreur:
            titre += " : erreur"
            encre = Charte.ROUGE
        elif etat.est_sorti:
            titre += " : sortie atteinte"
            encre = Charte.VERT
        elif a_fini:
            titre += " : terminé"
        toile.effacer()
        style = Style(19 * unite, encre, gras=True)
        titre = toile.abreger(titre, style, place)
        toile.texte(milieu, 22 * unite, titre, style)
        if suivie:
            demi = toile.mesurer(titre, style) / 2
            toile.trait((milieu - demi, 35 * unite, milieu + demi, 35 * unite), Charte.BLEU, 2)
        style = Style(16 * unite, Charte.GRIS)
        toile.texte(
            milieu, 48 * unite, toile.abreger(" · ".join(etat.mesures()), style, place), style
        )


def ranger_les_pistes(
    journal: Journal, place: tuple[int, int], unite: float
) -> tuple[int, Cadrage]:
    """Le nombre de pistes par rangée qui donne les plus grandes cases, et le cadrage de chacune."""
    nombre = len(journal.parcours_montres())
    dossard = round(HAUTEUR_D_UN_DOSSARD * unite)
    cadrages = {}
    for par_rangee in range(nombre, 0, -1):
        rangees = math.ceil(nombre / par_rangee)
        piste = place[0] // par_rangee, max(40, place[1] // rangees - dossard)
        cadrages[par_rangee] = Cadrage(journal.grille, journal.grille.depart, piste, unite, False)
    return max(cadrages.items(), key=lambda choix: choix[1].taille)


class Pistes:
    """Se dessine comme une Scene, à partir de l'état d'une course."""

    def __init__(
        self,
        toile: Toile,
        etat: Etat,
        place: tuple[int, int],
        unite: float,
        proche: bool,
        brouillard: bool,
    ) -> None:
        assert isinstance(etat.journal, JournalDeCourse)
        concurrents = etat.journal.concurrents
        self.etat = etat
        self.suivie: int | None = None  # la piste dont on montre le programme
        self.pistes: list[Piste] = []
        dossard = round(HAUTEUR_D_UN_DOSSARD * unite)
        par_rangee, cadrage = ranger_les_pistes(etat.journal, place, unite)
        piste = cadrage.largeur, cadrage.hauteur if proche else cadrage.hauteur_utile()
        self.hauteur = math.ceil(len(concurrents) / par_rangee) * (dossard + piste[1])
        toile.effacer()
        for rang, concurrent in enumerate(concurrents):
            rangee, colonne = divmod(rang, par_rangee)
            x = colonne * piste[0]
            y = (place[1] - self.hauteur) // 2 + rangee * (dossard + piste[1])
            decoupe = Decoupe(toile, x, y + dossard)
            scene = Scene(decoupe, Etat(concurrent.journal), piste, unite, proche, brouillard)
            self.pistes.append(Piste(concurrent, Decoupe(toile, x, y), scene))

    def dessiner(
        self, part_restante: float = 0, en_pause: bool = False, variables: Sequence[str] = ()
    ) -> None:
        dernier = self.etat.dernier
        if dernier is None or dernier.commande != "comparer" or self.etat.lignes:
            part_restante = 0
        for rang, piste in enumerate(self.pistes):
            piste.dessiner(self.etat, part_restante, variables, suivie=rang == self.suivie)

    def etats(self) -> list[Etat]:
        """Celui de chaque concurrent, au dernier dessin."""
        return [piste.scene.etat for piste in self.pistes]

    def hauteur_utile(self) -> int:
        return self.hauteur

    def piste_en(self, x: int, y: int) -> int:
        """Le rang de la piste qui est sous ce point."""
        rangs = [
            rang
            for rang, piste in enumerate(self.pistes)
            if piste.dossard.gauche <= x and piste.dossard.haut <= y
        ]
        return max(rangs, default=0)


def creer_scene(
    toile: Toile,
    etat: Etat,
    place: tuple[int, int],
    unite: float = 1,
    proche: bool = False,
    brouillard: bool = False,
) -> Scene | Pistes:
    """Ce qui dessine cet état, qu'il soit celui d'un marcheur ou d'une course."""
    genre = Pistes if isinstance(etat.journal, JournalDeCourse) else Scene
    return genre(toile, etat, place, unite, proche, brouillard)
