"""Le tournage : quels instants d'un parcours deviennent des images"""

from __future__ import annotations

from bisect import bisect
from typing import TYPE_CHECKING, NamedTuple

from source.base.lieux import Lieu
from source.carnet.pellicule import Pellicule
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
from source.parcours.etat import Etat
from source.parcours.journal import Journal
from source.parcours.transport import VITESSE_DE_DEPART, actions_par_seconde

if TYPE_CHECKING:
    from collections.abc import Sequence

PRISES_MAX, PRISES_MIN = 90, 4
PRISES_PAR_ACTION = 4  # au plus, pour que le mouvement soit fluide
POIDS_MAX = 230_000  # en octets ; au-delà, on recommence avec moins d'images
DUREE_MAX, DUREE_D_UNE_PRISE = 20_000, 30  # en millisecondes
POSE_DU_DEBUT, POSE_DE_LA_FIN = 700, 4000
INTERLIGNE_DU_BANDEAU = 21
UNITE_DE_L_ENTETE = 0.875
HAUT_DE_LA_SCENE = round(HAUTEUR_DE_L_ENTETE * UNITE_DE_L_ENTETE)


class Prise(NamedTuple):
    rang: int
    duree: int  # en millisecondes
    part_restante: float = 0


class Film(NamedTuple):
    svg: str
    largeur: int
    prises: list[Prise]
    lieux: list[Lieu]  # la ligne du programme, à chaque prise
    description: str


class Tournage:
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
        self.hauteur = creer_scene(Pellicule(*place), Etat(journal), place).hauteur_utile()

    def duree_d_une_action(self, rang: int) -> float:
        changement = bisect(self.rangs_des_vitesses, rang - 1) - 1
        return 1000 / actions_par_seconde(self.vitesses[self.rangs_des_vitesses[changement]])

    def choisir_les_prises(self, maximum: int) -> list[Prise]:
        """Une action lente a plusieurs prises ; dans un long parcours, une prise en saute."""
        total = len(self.actions)
        nombre = min(total, maximum)
        gardees = [numero * total // nombre for numero in range(1, nombre + 1)]
        durees = [
            (jouees - avant) * self.duree_d_une_action(self.actions[jouees - 1])
            for avant, jouees in zip([0, *gardees], gardees)
        ]
        acceleration = max(1, sum(durees) / DUREE_MAX)
        prises = [Prise(self.depuis, POSE_DU_DEBUT)] if total else []
        for jouees, duree in zip(gardees, durees):
            duree /= acceleration
            etapes = max(
                1, min(PRISES_PAR_ACTION, maximum // total, int(duree / DUREE_D_UNE_PRISE))
            )
            for restantes in reversed(range(etapes)):
                rang = self.actions[jouees - 1]
                prises.append(Prise(rang, max(1, round(duree / etapes)), restantes / etapes))
        return [*prises, Prise(len(self.journal), POSE_DE_LA_FIN)]

    def filmer(self, maximum: int) -> Film:
        """Le film a au plus tant de prises ; moins s'il pèse trop lourd."""
        while True:
            film = self.tourner(self.choisir_les_prises(maximum))
            maximum = min(maximum, len(film.prises))
            if len(film.svg) <= POIDS_MAX or maximum <= PRISES_MIN:
                return film
            maximum = max(PRISES_MIN, int(0.8 * maximum * POIDS_MAX / len(film.svg)))

    def tourner(self, prises: list[Prise]) -> Film:
        from textwrap import wrap

        etat = Etat(self.journal, self.depuis)
        messages, fond = ecrire_le_bandeau(self.journal, len(self.journal))
        signes = self.largeur // 8
        lignes = [ligne for texte in messages.splitlines() for ligne in wrap(texte, signes)]
        bas = HAUT_DE_LA_SCENE + self.hauteur
        bandeau = INTERLIGNE_DU_BANDEAU * (len(lignes) + 1) if lignes else 0
        pellicule = Pellicule(self.largeur, bas + bandeau)
        pellicule.forme(arrondi(0, 0, self.largeur, HAUT_DE_LA_SCENE, 0), Charte.BLANC)
        entete = Decoupe(pellicule, 0, 0)
        decoupe = Decoupe(pellicule, 0, HAUT_DE_LA_SCENE)
        scene = creer_scene(decoupe, etat, (self.largeur, self.hauteur))
        lieux = []
        for numero, prise in enumerate(prises, 1):
            if numero == 1 or prise.rang != etat.rang:
                etat.rejouer(prise.rang)
                dessiner_entete(entete, etat, self.largeur, UNITE_DE_L_ENTETE)
            scene.dessiner(prise.part_restante, False, self.variables)
            if numero == len(prises) and lignes:
                dessiner_le_bandeau(Decoupe(pellicule, 0, bas), lignes, self.largeur, fond)
            pellicule.prendre(prise.duree)
            lieux.append(etat.dernier.lieu if etat.dernier else self.journal.origine)
        description = "Parcours dans un labyrinthe"
        if ecrire_compteurs(etat):
            description += f" : {', '.join(etat.mesures())}"
        return Film(pellicule.en_svg(Charte.PAPIER), self.largeur, prises, lieux, description)


def dessiner_le_bandeau(toile: Toile, lignes: list[str], largeur: int, fond: str) -> None:
    toile.forme(arrondi(0, 0, largeur, INTERLIGNE_DU_BANDEAU * (len(lignes) + 1), 0), fond)
    for rang, ligne in enumerate(lignes, 1):
        toile.texte(18, INTERLIGNE_DU_BANDEAU * rang, ligne, Style(15), "w")


def photographier(journal: Journal, place: tuple[int, int] = (640, 400)) -> str:
    """Le labyrinthe seul, en SVG fixe."""
    etat = Etat(journal)
    hauteur = creer_scene(Pellicule(*place), etat, place).hauteur_utile()
    pellicule = Pellicule(place[0], hauteur)
    Scene(pellicule, etat, (place[0], hauteur)).dessiner_sans_le_marcheur()
    pellicule.prendre(POSE_DE_LA_FIN)
    return pellicule.en_svg(Charte.PAPIER)
