"""Le film : quels instants d'un parcours deviennent des images"""

from __future__ import annotations

from bisect import bisect
from typing import TYPE_CHECKING, NamedTuple

from source.base.lieux import Lieu
from source.carnet.toile_animee import ToileAnimee
from source.dessin.charte import Charte
from source.dessin.entete import (
    HAUTEUR_DE_L_ENTETE,
    dessiner_entete,
    ecrire_compteurs,
    ecrire_le_bandeau,
)
from source.dessin.formes import arrondi
from source.dessin.pistes import Decoupe, creer_scene
from source.dessin.scene import Scene
from source.dessin.toile import Style, Toile
from source.parcours.journal import Journal
from source.rejeu.etat import Etat
from source.rejeu.transport import VITESSE_DE_DEPART, actions_par_seconde

if TYPE_CHECKING:
    from collections.abc import Sequence

PRISES_MAX, PRISES_MIN = 300, 4
PRISES_D_UN_ABREGE = 90  # quand il y a trop d'actions pour les montrer une à une
QUESTIONS_MAX = 900  # au-delà, le pas à pas ne s'arrête pas sur les capteurs
PRISES_PAR_ACTION = 4  # au plus, pour que le mouvement soit fluide
POIDS_MAX = 230_000  # en octets ; au-delà, on recommence avec moins d'images
POIDS_DU_MOUVEMENT = 100_000  # lui reste accordé, même si le dernier dessin pèse très lourd
DUREE_MAX, DUREE_D_UNE_PRISE = 20_000, 30  # en millisecondes
POSE_DU_DEBUT, POSE_DE_LA_FIN = 700, 4000
INTERLIGNE_DU_BANDEAU = 21
UNITE_DE_L_ENTETE = 0.875
HAUT_DE_LA_SCENE = round(HAUTEUR_DE_L_ENTETE * UNITE_DE_L_ENTETE)


class Prise(NamedTuple):
    """Une image du film : le parcours, rejoué jusqu'à ce rang."""

    rang: int
    duree: int  # en millisecondes ; 0 pour une question, que seul le pas à pas montre
    part_restante: float = 0


class Film(NamedTuple):
    svg: str
    largeur: int
    prises: list[Prise]
    lieux: list[list[Lieu]]  # à chaque prise, la ligne du programme, ou celle de chaque concurrent
    reponses: list[str]  # de même, celle d'un capteur
    description: str
    poids_permis: int


class FabriqueDeFilm:
    """Filme un journal à partir d'un rang."""

    def __init__(
        self, journal: Journal, depuis: int, place: tuple[int, int], variables: Sequence[str]
    ) -> None:
        self.journal = journal
        self.depuis = depuis
        self.largeur = place[0]
        self.variables = variables
        self.vitesses = {0: VITESSE_DE_DEPART, **journal.vitesses}
        self.rangs_des_vitesses = sorted(self.vitesses)
        self.actions = [rang + 1 for rang in journal.rangs_des_actions(depuis)]
        self.hauteur = creer_scene(ToileAnimee(*place), Etat(journal), place).hauteur_utile()

    def duree_d_une_action(self, rang: int) -> float:
        changement = bisect(self.rangs_des_vitesses, rang - 1) - 1
        return 1000 / actions_par_seconde(self.vitesses[self.rangs_des_vitesses[changement]])

    def echantillonner(self, maximum: int) -> list[tuple[int, float]]:
        """Les rangs à montrer, et le temps que le script met à passer de l'un à l'autre."""
        total = len(self.actions)
        nombre = total if total <= maximum else min(maximum, PRISES_D_UN_ABREGE)
        instants = []
        deja_jouees = 0
        for numero in range(1, nombre + 1):
            jouees = numero * total // nombre
            rang = self.actions[jouees - 1]
            instants.append((rang, (jouees - deja_jouees) * self.duree_d_une_action(rang)))
            deja_jouees = jouees
        return instants

    def decomposer(self, rang: int, duree: float, maximum: int) -> list[Prise]:
        """Une action lente a plusieurs prises, s'il en reste."""
        disponibles = min(maximum, PRISES_D_UN_ABREGE) // len(self.actions)
        nombre = max(1, min(PRISES_PAR_ACTION, disponibles, int(duree / DUREE_D_UNE_PRISE)))
        duree_d_une_prise = max(1, round(duree / nombre))
        return [Prise(rang, duree_d_une_prise, reste / nombre) for reste in reversed(range(nombre))]

    def questions(self) -> list[Prise]:
        evenements = self.journal.entre(self.depuis, len(self.journal))
        prises = []
        for rang, evenement in enumerate(evenements, self.depuis + 1):
            if evenement.est_une_question:
                prises.append(Prise(rang, 0))
                if len(prises) > QUESTIONS_MAX:
                    return []
        return prises

    def choisir_les_prises(self, maximum: int) -> list[Prise]:
        instants = self.echantillonner(maximum)
        acceleration = max(1, sum(duree for _, duree in instants) / DUREE_MAX)
        prises = [Prise(self.depuis, POSE_DU_DEBUT)] if instants else []
        for rang, duree in instants:
            prises += self.decomposer(rang, duree / acceleration, maximum)
        if 0 < len(instants) == len(self.actions):
            prises = sorted(prises + self.questions(), key=lambda prise: prise.rang)
        return [*prises, Prise(len(self.journal), POSE_DE_LA_FIN)]

    def filmer(self, maximum: int) -> Film:
        """Le film a au plus tant de dessins ; moins s'il pèse trop lourd."""
        while True:
            film = self.dessiner(self.choisir_les_prises(maximum))
            maximum = min(maximum, sum(prise.duree > 0 for prise in film.prises))
            if len(film.svg) <= film.poids_permis or maximum <= PRISES_MIN:
                return film
            maximum = max(PRISES_MIN, int(0.8 * maximum * film.poids_permis / len(film.svg)))

    def dessiner(self, prises: list[Prise]) -> Film:
        from textwrap import wrap

        etat = Etat(self.journal, self.depuis)
        messages, fond = ecrire_le_bandeau(self.journal, len(self.journal))
        signes = self.largeur // 8
        lignes = [ligne for texte in messages.splitlines() for ligne in wrap(texte, signes)]
        bas = HAUT_DE_LA_SCENE + self.hauteur
        bandeau = INTERLIGNE_DU_BANDEAU * (len(lignes) + 1) if lignes else 0
        toile = ToileAnimee(self.largeur, bas + bandeau)
        toile.forme(arrondi(0, 0, self.largeur, HAUT_DE_LA_SCENE, 0), Charte.BLANC)
        entete = Decoupe(toile, 0, 0)
        decoupe = Decoupe(toile, 0, HAUT_DE_LA_SCENE)
        scene = creer_scene(decoupe, etat, (self.largeur, self.hauteur))
        for numero, prise in enumerate(prises, 1):
            if prise.duree:
                if numero == 1 or prise.rang != etat.rang:
                    etat.rejouer(prise.rang)
                    dessiner_entete(entete, etat, self.largeur, UNITE_DE_L_ENTETE)
                scene.dessiner(prise.part_restante, False, self.variables)
            if numero == len(prises) and lignes:
                dessiner_le_bandeau(Decoupe(toile, 0, bas), lignes, self.largeur, fond)
            toile.prendre(prise.duree)
        description = "Parcours dans un labyrinthe"
        if ecrire_compteurs(etat):
            description += f" : {', '.join(etat.mesures())}"
        return Film(
            svg=toile.en_svg(Charte.PAPIER, description),
            largeur=self.largeur,
            prises=prises,
            lieux=[self.journal.lieux_a(prise.rang) for prise in prises],
            reponses=[self.reponse_de(prise) for prise in prises],
            description=description,
            poids_permis=max(POIDS_MAX, toile.poids_de_la_fin() + POIDS_DU_MOUVEMENT),
        )

    def reponse_de(self, prise: Prise) -> str:
        if prise.duree:
            return ""
        question = self.journal[prise.rang - 1]
        return f"{question.appel()} → {question.reponse!r}"


def dessiner_le_bandeau(toile: Toile, lignes: list[str], largeur: int, fond: str) -> None:
    toile.forme(arrondi(0, 0, largeur, INTERLIGNE_DU_BANDEAU * (len(lignes) + 1), 0), fond)
    for rang, ligne in enumerate(lignes, 1):
        toile.texte(18, INTERLIGNE_DU_BANDEAU * rang, ligne, Style(15), "w")


def svg_du_labyrinthe(journal: Journal, place: tuple[int, int] = (640, 400)) -> str:
    """Le labyrinthe seul, en SVG fixe."""
    etat = Etat(journal)
    hauteur = creer_scene(ToileAnimee(*place), etat, place).hauteur_utile()
    toile = ToileAnimee(place[0], hauteur)
    Scene(toile, etat, (place[0], hauteur)).dessiner_sans_le_marcheur()
    toile.prendre(POSE_DE_LA_FIN)
    return toile.en_svg(Charte.PAPIER, "Labyrinthe")
