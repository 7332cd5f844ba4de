"""La scène"""

from __future__ import annotations

from itertools import islice
from typing import TYPE_CHECKING, Any, NamedTuple

from source.carte.symboles import ARRIVEE, CAILLOU, CLE, DEPART, LIBRE, MUR, OPPOSE, PORTE, Case
from source.dessin.cadrage import CASE_MAX, Cadrage, Volet
from source.dessin.cases import dessiner_symbole
from source.dessin.charte import Charte
from source.dessin.formes import Point, carre, decaler, disque
from source.dessin.marcheur import Figurine, epaisseur_de_la_route, est_en_chemin
from source.dessin.marques import (
    CORPS_LISIBLE,
    Marque,
    corps_d_un_texte,
    dessiner_les_marques,
    teinte_de,
)
from source.dessin.objets import dessiner_les_objets, dessiner_une_porte
from source.dessin.sol import SOLS_DANS_LA_BRUME, Sol
from source.dessin.surimpression import Surimpression
from source.dessin.toile import Style, Toile
from source.parcours.monde import Objets
from source.rejeu.etat import Brouillard, Etat
from source.variables.calques import VALEURS

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Sequence

ARRIVEES_REPEREES = 20


class DessinDeCase(NamedTuple):
    """Ce qui est dessiné dans une case."""

    route: list[str]  # les côtés que traverse la route
    quittes: list[str]  # les autres côtés franchis
    marques: list[Marque]
    fond: str  # il décide de l'encre des marques
    objets: Objets | None
    ouverture: float  # celle d'une porte, de 0 à 1


class Scene:
    """Dessine un état sur une toile, puis seulement ce qui a changé depuis la dernière fois."""

    # Une scène dérivée, comme celle du papier, peut imposer ses étages et borner ses cases.
    etages: Sequence[int] = ()
    case_max: float = CASE_MAX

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
        self.cadrage = Cadrage(
            self.grille,
            self.foyer(),
            self.place,
            self.unite,
            self.proche,
            self.etages,
            self.case_max,
        )
        sols = SOLS_DANS_LA_BRUME if self.brouillard else Charte.SOLS
        self.sol = Sol(self.toile, self.cadrage, sols)
        self.figurine = Figurine(self.toile, etat, self.cadrage, self.unite)
        self.surimpression = Surimpression(etat, self.cadrage)
        self.aspects: dict[Case, object] = {}
        self.dessins: dict[Case, DessinDeCase] = {}
        self.numeros: dict[Case, list[int]] = {}
        self.traits: dict[tuple[Any, ...], list[float]] = {}  # les points déjà calculés
        self.mobiles: list[int] = []  # ce qui est redessiné à chaque image, par-dessus le reste
        self.retouches_vues = len(etat.retouches)
        self.a_redessiner = {*etat.foulees, *etat.couleurs, *etat.etiquettes}
        self.a_redessiner.update(etat.cailloux, etat.cles, self.grille.cases_de(PORTE))
        self.ouverture = 0.0  # celle des portes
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

    def foyer(self) -> Case:
        """La case à garder en vue."""
        return self.etat.foyer

    def changer_de_grille(self, etat: Etat, changees: Iterable[Case]) -> None:
        """Pour une scène sans parcours : le labyrinthe n'a changé que dans ces cases."""
        self.etat = etat
        self.grille = etat.grille
        self.cadrage.grille = etat.grille
        for case in changees:
            self.dessins.pop(case, None)
            self.a_redessiner.add(case)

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

    def hauteur_utile(self) -> int:
        return self.cadrage.hauteur_utile()

    def dessiner(
        self, part_restante: float = 0, en_pause: bool = False, variables: Sequence[str] = ()
    ) -> None:
        """Met la toile à jour, avec les variables qui portent ces noms.

        « part_restante » est ce qui n'est pas encore joué de la dernière action.
        """
        part_restante = max(0, part_restante)
        if self.etat.lignes:  # le dernier appel est passé : ni mouvement, ni réponse à montrer
            part_restante, en_pause = 0, False
        self.dessiner_sans_le_marcheur(part_restante, variables)
        self.mobiles += self.marcheur(part_restante, en_pause)

    def dessiner_sans_le_marcheur(
        self, part_restante: float = 0, variables: Sequence[str] = ()
    ) -> None:
        if not self.cadrage.convient(self.foyer()):
            self.cadrer()
        self.ouvrir_les_portes(part_restante)
        cases = self.cases_changees() | self.surimpression.mettre_a_jour(variables)
        cotes_caches = self.cotes_du_pas_en_cours(part_restante)
        self.a_redessiner.update(cotes_caches)  # il faudra les montrer à l'image suivante
        self.sol.peindre({case: self.couleur_du_sol(case) for case in cases})
        if self.cadrage.detaille:
            for case in sorted(cases.union(cotes_caches)):
                self.dessiner_case(case, cotes_caches.get(case))
        self.toile.effacer(self.mobiles)
        self.mobiles = [*self.reperes(), *self.surimpression.dessiner_le_dessus(self.toile)]

    def ouvrir_les_portes(self, part_restante: float) -> None:
        """Elles pivotent toutes pendant que le marcheur ramasse sa première clé."""
        etat = self.etat
        if not etat.a_une_cle:
            return
        dernier = etat.dernier
        prend_une_cle = dernier and dernier.commande == "ramasser" and dernier.texte == CLE
        est_la_premiere = len(self.grille.cases_de(CLE)) - len(etat.cles) == 1
        ouverture = 1 - part_restante if prend_une_cle and est_la_premiere else 1
        if ouverture != self.ouverture:
            self.ouverture = ouverture
            self.a_redessiner.update(self.grille.cases_de(PORTE))

    def marcheur(self, part_restante: float, en_pause: bool) -> Iterator[int]:
        """Tant qu'il n'a pas bougé, il s'efface devant ce qui est écrit dans sa case."""
        etat = self.etat
        dernier = etat.dernier
        centre = self.cadrage.centre(etat.case)
        if centre is None:
            return
        if etat.a_bouge or not self.porte_un_texte(self.marques(etat.case)):
            yield from self.figurine.marcheur(part_restante)
        objets = etat.objets(etat.case)
        if objets:  # par-dessus le marcheur, qui les cacherait
            taille = self.figurine.taille()
            yield from dessiner_les_objets(self.toile, objets, centre, taille, dans_les_coins=True)
        if dernier and dernier.est_un_choc:
            yield from self.figurine.choc(dernier)
        elif dernier and dernier.est_une_question and en_pause:
            yield from self.figurine.reponse(dernier)

    def marques(self, case: Case) -> list[Marque]:
        """Celles des variables, puis l'étiquette si elle ne dit pas la même chose."""
        marques = self.surimpression.marques_de_la_case(case)
        etiquette = self.etat.etiquettes.get(case)
        if etiquette and not any(marque.detail == etiquette for marque in marques):
            marques.append(Marque(VALEURS, Charte.ENCRE, etiquette))
        return marques

    def porte_un_texte(self, marques: list[Marque]) -> bool:
        return any(
            marque.genre == VALEURS
            and marque.detail
            and corps_d_un_texte(marque.detail, self.cadrage.taille) >= CORPS_LISIBLE
            for marque in marques
        )

    def cases_changees(self) -> set[Case]:
        cases = self.a_redessiner
        retouchees = set(self.etat.retouches[self.retouches_vues :])
        if self.cadrage.detaille:  # sinon, repeindre une case coûte moins que de l'examiner
            retouchees = set(filter(self.a_change, retouchees))
        cases.update(retouchees)
        if self.brouillard:
            decouvertes = self.brouillard.lever(self.etat.rang)
            for case in decouvertes:
                self.dessins.pop(case, None)  # son symbole apparaît
            cases.update(decouvertes)
        self.retouches_vues = len(self.etat.retouches)
        self.a_redessiner = set()
        return cases

    def a_change(self, case: Case) -> bool:
        """Un marcheur qui tourne en rond repasse sur bien des cases sans rien y changer."""
        ancien = self.aspects.get(case)
        nouveau = self.aspects[case] = self.etat.aspect(case)
        return nouveau != ancien

    def cotes_du_pas_en_cours(self, part_restante: float) -> dict[Case, str]:
        """La trace d'un pas ne doit pas devancer le marcheur : on la cache des deux côtés."""
        etat = self.etat
        if not est_en_chemin(etat.dernier, part_restante):
            return {}
        retour = OPPOSE[etat.cap]
        return {etat.case: retour, self.grille.voisine(etat.case, retour): etat.cap}

    def est_connue(self, case: Case) -> bool:
        return self.brouillard is None or case in self.brouillard.connues

    def couleur_du_sol(self, case: Case) -> str:
        """Quand les cases sont trop petites pour un trait, tout devient une couleur de fond."""
        etat = self.etat
        if not self.cadrage.detaille:
            if case in etat.foulees:
                return Charte.BLEU if case in etat.route else Charte.GRIS_CLAIR
            marques = self.surimpression.marques_de_la_case(case)
            if marques:
                return teinte_de(marques[-1])
        if case in etat.couleurs:
            return Charte.code(etat.couleurs[case])
        return self.couleur_de_la_case(case) if self.est_connue(case) else Charte.BRUME

    def couleur_de_la_case(self, case: Case) -> str:
        """Sans trace ni marque. Un objet trop petit pour être dessiné lui donne la sienne."""
        symbole = self.grille.symbole(case)
        if not self.cadrage.detaille:
            if case in self.etat.cles:
                return Charte.OR
            if case in self.etat.cailloux:
                return Charte.BRUME
            if symbole == PORTE and not self.etat.a_une_cle:
                return Charte.BRIQUE
        return Charte.SOLS[symbole]

    def fond_des_marques(self, case: Case) -> str:
        """Même coloriés, le départ et les arrivées gardent leur couleur."""
        symbole = self.grille.symbole(case)
        return Charte.SOLS[symbole] if symbole in (DEPART, ARRIVEE) else self.couleur_du_sol(case)

    def dessiner_case(self, case: Case, cote_cache: str | None) -> None:
        route, quittes = self.etat.trace(case)
        if cote_cache:
            route = [cote for cote in route if cote != cote_cache]
            quittes = [cote for cote in quittes if cote != cote_cache]
        marques = self.marques(case)
        fond = self.fond_des_marques(case) if marques else ""
        symbole = self.grille.symbole(case)
        est_sous_le_marcheur = self.etat.rang and case == self.etat.case
        objets = None if est_sous_le_marcheur else self.etat.objets(case)
        ouverture = self.ouverture if symbole == PORTE else 0
        dessin = DessinDeCase(route, quittes, marques, fond, objets, ouverture)
        if self.dessins.get(case) == dessin:
            return
        centre = self.cadrage.centre(case)
        if centre is None:
            return
        if self.numeros.get(case):
            self.toile.effacer(self.numeros[case])
        epaisseur = epaisseur_de_la_route(self.cadrage)
        numeros = []
        if quittes:
            numeros.append(self.relier(centre, quittes, Charte.GRIS_CLAIR, 0.4 * epaisseur))
        if route:
            numeros.append(self.relier(centre, route, Charte.BLEU, epaisseur))
        taille = self.cadrage.taille
        a_un_symbole = symbole not in (LIBRE, CAILLOU, CLE)
        a_un_texte = bool(marques) and self.porte_un_texte(marques)
        if a_un_texte:  # il prend la place du symbole
            if symbole in (DEPART, ARRIVEE):
                numeros.append(self.toile.forme(carre(centre, taille / 2, rondeur=0), fond))
            elif route or quittes:
                numeros.append(self.toile.forme(disque(centre, 0.36 * taille), fond))
            if symbole == PORTE and self.est_connue(case):
                coin = centre[0] - 0.32 * taille, centre[1] - 0.3 * taille
                numeros += dessiner_une_porte(self.toile, coin, 0.38 * taille, ouverture)
        elif symbole == PORTE and self.est_connue(case):
            numeros += dessiner_une_porte(self.toile, centre, taille, ouverture)
        elif a_un_symbole and self.est_connue(case):
            numeros += dessiner_symbole(self.toile, self.grille, case, centre, taille)
        if objets and self.est_connue(case):
            centre_pris = a_un_symbole or a_un_texte
            numeros += dessiner_les_objets(self.toile, objets, centre, taille, centre_pris)
        if marques:
            numeros += dessiner_les_marques(
                self.toile, marques, case, centre, taille, fond, a_un_symbole or bool(objets)
            )
        self.dessins[case] = dessin
        self.numeros[case] = numeros

    def relier(self, centre: Point, cotes: list[str], couleur: str, epaisseur: float) -> int:
        """Un trait du centre d'une case à chacun de ces côtés."""
        cle = (centre, *cotes)
        if cle not in self.traits:
            self.traits[cle] = []
            for cote in cotes:
                self.traits[cle] += centre + decaler(centre, cote, self.cadrage.taille / 2)
        return self.toile.trait(self.traits[cle], couleur, epaisseur)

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
