"""La scène"""

from __future__ import annotations

from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from source.carte.symboles import ARRIVEE, LIBRE, MUR, OPPOSE, Case
from source.dessin.cadrage import Cadrage, Volet
from source.dessin.charte import Charte
from source.dessin.formes import Point, decaler, dessiner_symbole, disque
from source.dessin.marcheur import Figurine, epaisseur_de_la_route, est_en_chemin
from source.dessin.sol import SOLS_DANS_LA_BRUME, Sol
from source.dessin.toile import Style, Toile
from source.parcours.etat import Brouillard, Etat

if TYPE_CHECKING:
    from collections.abc import Iterator

ARRIVEES_REPEREES = 20


class DessinDeCase(NamedTuple):
    """Ce qui est dessiné dans une case."""

    route: list[str]  # les côtés que traverse la route
    quittes: list[str]  # les autres côtés franchis
    numeros: list[int]


class Scene:
    """Dessine un état sur une toile, puis seulement ce qui a changé depuis la dernière fois."""

    def __init__(
        self,
        toile: Toile,
        etat: Etat,
        place: tuple[int, int],
        unite: float = 1,
        proche: bool = False,
        brouillard: bool = False,
    ) -> None:
        self.toile = toile
        self.etat = etat
        self.grille = etat.grille
        self.place = place
        self.unite = unite
        self.proche = proche
        self.brouillard = Brouillard(etat.journal) if brouillard else None
        self.cadrer()

    def cadrer(self) -> None:
        """Choisit ce que l'on voit, et repart d'une toile vide."""
        etat = self.etat
        self.cadrage = Cadrage(self.grille, etat.case, self.place, self.unite, self.proche)
        sols = SOLS_DANS_LA_BRUME if self.brouillard else Charte.SOLS
        self.sol = Sol(self.toile, self.cadrage, sols)
        self.figurine = Figurine(self.toile, etat, self.cadrage, self.unite)
        self.dessins: dict[Case, DessinDeCase] = {}
        self.mobiles: list[int] = []  # ce qui est redessiné à chaque image, par-dessus le reste
        self.retouches_vues = len(etat.retouches)
        self.a_redessiner = etat.foulees.union(etat.couleurs)
        if self.brouillard:
            self.a_redessiner.update(self.brouillard.connues)
        if self.cadrage.detaille:
            self.a_redessiner.update(self.cadrage.chercher(f"[^{MUR}{LIBRE}]"))
        self.bornes: list[Case] = []  # le départ et les arrivées, s'ils sont durs à voir
        if self.cadrage.taille < 15 * self.unite or not self.cadrage.detaille:
            arrivees = islice(self.cadrage.chercher(ARRIVEE), ARRIVEES_REPEREES)
            self.bornes = [self.grille.depart, *arrivees]
        self.toile.effacer()
        for etage, volet in self.cadrage.volets.items():
            self.numeroter(etage, volet)

    def numeroter(self, etage: int, volet: Volet) -> None:
        """Écrit le titre d'un étage, et les numéros de ses lignes et de ses colonnes."""
        colonnes, lignes = volet
        unite = self.unite
        if self.grille.nb_etages > 1:
            titre = Style(15 * unite, gras=True)
            y = lignes.origine - 31 * unite
            self.toile.texte(colonnes.origine, y, f"Étage {etage}", titre, "w")
        if not self.cadrage.detaille or lignes.numeros[-1] >= 1000:
            return
        chiffres = len(str(max(colonnes.numeros[-1], lignes.numeros[-1])))
        tous_tiennent = self.cadrage.taille >= max(14, 10.5 * chiffres) * unite
        style = Style(12 * unite, Charte.GRIS)
        for colonne in colonnes.numeros:
            if tous_tiennent or colonne % 5 == 0:
                y = lignes.origine - 10 * unite
                self.toile.texte(colonnes.milieu(colonne), y, str(colonne), style)
        for ligne in lignes.numeros:
            if tous_tiennent or ligne % 5 == 0:
                x = colonnes.origine - 4 * unite
                self.toile.texte(x, lignes.milieu(ligne), str(ligne), style, "e")

    def dessiner(self, reste: float = 0, en_pause: bool = False) -> None:
        """Met la toile à jour ; « reste » est la part de la dernière action encore à jouer."""
        if not self.cadrage.convient(self.etat.case):
            self.cadrer()
        reste = max(0, reste)
        cases = self.cases_changees()
        cotes_caches = self.cotes_du_pas_en_cours(reste)
        self.a_redessiner.update(cotes_caches)  # il faudra les montrer à l'image suivante
        self.sol.peindre({case: self.couleur_du_sol(case) for case in cases})
        if self.cadrage.detaille:
            for case in sorted(cases.union(cotes_caches)):
                self.dessiner_case(case, cotes_caches.get(case))
        self.toile.effacer(self.mobiles)
        self.mobiles = [*self.reperes(), *self.figurine.marcheur(reste)]
        dernier = self.etat.dernier
        if dernier and dernier.est_un_choc:
            self.mobiles += self.figurine.choc(dernier)
        elif dernier and dernier.est_une_question and en_pause:
            self.mobiles += self.figurine.reponse(dernier)

    def cases_changees(self) -> set[Case]:
        cases = self.a_redessiner
        cases.update(self.etat.retouches[self.retouches_vues :])
        if self.brouillard:
            cases.update(self.brouillard.lever(self.etat.rang))
        self.retouches_vues = len(self.etat.retouches)
        self.a_redessiner = set()
        return cases

    def cotes_du_pas_en_cours(self, reste: float) -> dict[Case, str]:
        """La trace d'un pas ne doit pas devancer le marcheur : on la cache des deux côtés."""
        etat = self.etat
        if not est_en_chemin(etat.dernier, reste):
            return {}
        retour = OPPOSE[etat.cap]
        return {etat.case: retour, self.grille.voisine(etat.case, retour): etat.cap}

    def est_connue(self, case: Case) -> bool:
        return self.brouillard is None or case in self.brouillard.connues

    def couleur_du_sol(self, case: Case) -> str:
        """Quand les cases sont trop petites pour un trait, la trace est une couleur de fond."""
        etat = self.etat
        if not self.cadrage.detaille and case in etat.foulees:
            return Charte.BLEU if case in etat.route else Charte.GRIS_CLAIR
        if etat.couleurs.get(case):
            return etat.couleurs[case]
        return Charte.SOLS[self.grille.symbole(case)] if self.est_connue(case) else Charte.BRUME

    def dessiner_case(self, case: Case, cote_cache: str | None) -> None:
        route, quittes = self.etat.trace(case)
        for cotes in (route, quittes):
            if cote_cache in cotes:
                cotes.remove(cote_cache)
        ancien = self.dessins.get(case)
        if ancien and ancien.route == route and ancien.quittes == quittes:
            return
        centre = self.cadrage.centre(case)
        if centre is None or not self.est_connue(case):
            return
        if ancien and ancien.numeros:
            self.toile.effacer(ancien.numeros)
        epaisseur = epaisseur_de_la_route(self.cadrage)
        numeros = []
        if quittes:
            numeros.append(self.relier(centre, quittes, Charte.GRIS_CLAIR, 0.4 * epaisseur))
        if route:
            numeros.append(self.relier(centre, route, Charte.BLEU, epaisseur))
        numeros += dessiner_symbole(self.toile, self.grille, case, centre, self.cadrage.taille)
        self.dessins[case] = DessinDeCase(route, quittes, numeros)

    def relier(self, centre: Point, cotes: list[str], couleur: str, epaisseur: float) -> int:
        """Un trait du centre d'une case à chacun de ces côtés."""
        points: list[float] = []
        for cote in cotes:
            points += centre + decaler(centre, cote, self.cadrage.taille / 2)
        return self.toile.trait(points, couleur, epaisseur)

    def reperes(self) -> Iterator[int]:
        """Sur de petites cases, le départ et les arrivées sont entourés, ou même grossis."""
        for case in self.bornes:
            centre = self.cadrage.centre(case)
            if centre is None or not self.est_connue(case):
                continue
            if self.cadrage.detaille:
                encre = Charte.BLEU if case == self.grille.depart else Charte.VERT_VIF
                yield self.toile.forme(disque(centre, 15 * self.unite), "", encre, 3 * self.unite)
            else:
                yield from dessiner_symbole(self.toile, self.grille, case, centre, 18 * self.unite)
