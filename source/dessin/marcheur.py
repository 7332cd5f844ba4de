"""Le dessin du marcheur"""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from source.carte.symboles import NORD, OPPOSE, SUD
from source.dessin.cadrage import Cadrage
from source.dessin.charte import Charte
from source.dessin.formes import (
    FORME_DU_MARCHEUR,
    QUARTS_DE_TOUR,
    Point,
    arrondi,
    carre,
    decaler,
    disque,
    placer,
)
from source.dessin.objets import dessiner_une_cle
from source.dessin.toile import Style, Toile
from source.parcours.evenements import Evenement
from source.rejeu.etat import Etat

if TYPE_CHECKING:
    from collections.abc import Iterator


def epaisseur_de_la_route(cadrage: Cadrage) -> float:
    return max(0.26 * cadrage.taille, 3)


def est_en_chemin(dernier: Evenement | None, part_restante: float) -> bool:
    """Vrai si le marcheur est entre deux cases d'un même étage."""
    return (
        part_restante > 0
        and dernier is not None
        and dernier.est_un_pas
        and dernier.commande == "avancer"
    )


class Figurine:
    """Dessine le marcheur et ce qu'il regarde. Chaque méthode rend les numéros de ses éléments."""

    def __init__(self, toile: Toile, etat: Etat, cadrage: Cadrage, unite: float) -> None:
        self.toile = toile
        self.etat = etat
        self.cadrage = cadrage
        self.unite = unite

    def centre(self) -> Point:
        centre = self.cadrage.centre(self.etat.case)
        assert centre, "la scène ne dessine le marcheur que s'il est dans le cadre"
        return centre

    def taille(self) -> float:
        return max(self.cadrage.taille, 24 * self.unite)

    def marcheur(self, part_restante: float) -> Iterator[int]:
        """« part_restante » est ce qui n'est pas encore joué de la dernière action."""
        dernier = self.etat.dernier
        commande = dernier.commande if dernier else ""
        centre = self.centre()
        taille = self.taille()
        quarts: float = QUARTS_DE_TOUR[self.etat.cap]
        if est_en_chemin(dernier, part_restante):
            if self.cadrage.detaille:
                centre = decaler(centre, self.etat.cap, -part_restante * self.cadrage.taille)
                yield self.bout_de_route(centre)
        elif dernier and dernier.est_un_choc:
            if commande == "avancer":
                rebond = 0.25 * self.cadrage.taille * math.sin(math.pi * part_restante)
                centre = decaler(centre, self.etat.cap, rebond)
        elif commande == "tourner_gauche":
            quarts += part_restante
        elif commande == "tourner_droite":
            quarts -= part_restante
        elif commande in ("monter", "descendre"):
            taille *= 1 - 0.8 * part_restante
        pointe = placer(FORME_DU_MARCHEUR, centre, taille, quarts)
        yield self.toile.forme(pointe, Charte.BLANC, Charte.BLANC, taille / 7)
        yield self.toile.forme(pointe, Charte.ORANGE, Charte.BRUN, taille / 20)
        if self.etat.a_une_cle:
            yield from self.cle_en_main(centre, taille)

    def cle_en_main(self, marcheur: Point, taille: float) -> Iterator[int]:
        """Dans un médaillon : on ne la prend pas pour une clé à terre."""
        rayon = max(0.27 * taille, 11 * self.unite)
        centre = marcheur[0] + 1.2 * rayon, marcheur[1] - 1.4 * rayon
        yield self.toile.forme(disque(centre, rayon), Charte.BLANC, Charte.BRUN, taille / 30)
        yield from dessiner_une_cle(self.toile, centre, 1.8 * rayon)

    def bout_de_route(self, marcheur: Point) -> int:
        """Pendant un pas, la route s'allonge derrière le marcheur, ou raccourcit devant lui."""
        etat = self.etat
        attache = self.centre()
        if etat.route[etat.case] == etat.cap:
            attache = decaler(attache, OPPOSE[etat.cap], self.cadrage.taille)
        epaisseur = epaisseur_de_la_route(self.cadrage)
        return self.toile.trait((*attache, *marcheur), Charte.BLEU, epaisseur)

    def choc(self, evenement: Evenement) -> Iterator[int]:
        """Barre d'une croix le mur heurté, ou encadre la case qui n'a pas d'ascenseur."""
        taille = max(self.cadrage.taille, 14)
        if evenement.commande != "avancer":
            yield self.cadre(self.centre(), taille, Charte.ROUGE)
            return
        mur = decaler(self.centre(), evenement.cap, taille)
        yield self.toile.forme(
            carre(mur, 0.48 * taille), Charte.ROUGE_VIF, Charte.BLANC, taille / 20
        )
        for quarts in (-0.5, 0.5):
            barre = placer((-0.3, 0, 0.3, 0), mur, taille, quarts)
            yield self.toile.trait(barre, Charte.BLANC, taille / 8)

    def reponse(self, question: Evenement) -> Iterator[int]:
        """Encadre la case qu'un capteur a regardée, et écrit sa réponse à côté."""
        taille = max(self.cadrage.taille, 14)
        regardee = self.centre()
        cote = NORD
        if question.regarde_a_cote:
            regardee = decaler(regardee, question.direction, taille)
            if question.direction == SUD:
                cote = SUD  # sinon, la bulle cacherait le marcheur
        yield self.cadre(regardee, taille, Charte.ORANGE)
        place = decaler(regardee, cote, taille / 2 + 15 * self.unite)
        yield from self.bulle(repr(question.reponse), place)

    def cadre(self, centre: Point, taille: float, couleur: str) -> int:
        return self.toile.forme(carre(centre, 0.46 * taille), "", couleur, max(2, taille / 12))

    def bulle(self, texte: str, centre: Point) -> Iterator[int]:
        style = Style(15 * self.unite, gras=True)
        demi_largeur = self.toile.mesurer(texte, style) / 2 + 7 * self.unite
        demi_hauteur = 12 * self.unite
        x = max(demi_largeur, min(centre[0], self.cadrage.largeur - demi_largeur))
        y = max(demi_hauteur, min(centre[1], self.cadrage.hauteur - demi_hauteur))
        contour = arrondi(
            x - demi_largeur, y - demi_hauteur, x + demi_largeur, y + demi_hauteur, demi_hauteur / 2
        )
        yield self.toile.forme(contour, Charte.JAUNE_PALE, Charte.BRUN, 1)
        yield self.toile.texte(x, y, texte, style)
