"""Le tableau des commandes, et les événements"""

from __future__ import annotations

from enum import Enum
from functools import partial
from typing import NamedTuple, Optional, Tuple

from source.base.lieux import Lieu
from source.base.messages import entre_guillemets
from source.carte.symboles import A_DROITE, A_GAUCHE, BAS, CAPS, HAUT, Case

Champs = Tuple[str, Lieu, Case, str, object, Optional[Case], str]  # ceux d'un Evenement

# Une visée donne, pour chaque cap du marcheur, la direction qui intéresse une commande.
DEVANT = {cap: cap for cap in CAPS}
AU_DESSUS = {cap: HAUT for cap in CAPS}
EN_DESSOUS = {cap: BAS for cap in CAPS}


class Genre(Enum):
    PAS = "déplace le marcheur, s'il peut passer"
    VIRAGE = "le fait tourner"
    MARQUE = "change une case, qui est la cible de l'événement"
    OBJET = "prend ou pose un objet dans sa case, qui est la cible de l'événement"
    CAPTEUR_DE_MUR = "répond True s'il ne peut pas passer"
    QUESTION = "répond autre chose"
    TEMPS = "fait avancer les concurrents d'une course"


class Commande(NamedTuple):
    genre: Genre
    visee: dict[str, str] | None = None
    dure: bool = False  # elle prend du temps à l'écran : c'est une action


COMMANDES = {
    "avancer": Commande(Genre.PAS, DEVANT, dure=True),
    "monter": Commande(Genre.PAS, AU_DESSUS, dure=True),
    "descendre": Commande(Genre.PAS, EN_DESSOUS, dure=True),
    "tourner_gauche": Commande(Genre.VIRAGE, A_GAUCHE, dure=True),
    "tourner_droite": Commande(Genre.VIRAGE, A_DROITE, dure=True),
    "colorier": Commande(Genre.MARQUE, dure=True),
    "etiqueter": Commande(Genre.MARQUE),
    "ramasser": Commande(Genre.OBJET, dure=True),
    "deposer": Commande(Genre.OBJET, dure=True),
    "mur_devant": Commande(Genre.CAPTEUR_DE_MUR, DEVANT),
    "mur_a_gauche": Commande(Genre.CAPTEUR_DE_MUR, A_GAUCHE),
    "mur_a_droite": Commande(Genre.CAPTEUR_DE_MUR, A_DROITE),
    "peut_monter": Commande(Genre.QUESTION, AU_DESSUS),
    "peut_descendre": Commande(Genre.QUESTION, EN_DESSOUS),
    "porte_devant": Commande(Genre.QUESTION, DEVANT),
    "cailloux_ici": Commande(Genre.QUESTION),
    "cle_ici": Commande(Genre.QUESTION),
    "est_A": Commande(Genre.QUESTION),
    "position": Commande(Genre.QUESTION),
    "orientation": Commande(Genre.QUESTION),
    "comparer": Commande(Genre.TEMPS, dure=True),
}


def commandes_du_genre(*genres: Genre) -> set[str]:
    return {nom for nom in COMMANDES if COMMANDES[nom].genre in genres}


# Tout ce qui suit se déduit du tableau.
PAS = commandes_du_genre(Genre.PAS)
VIRAGES = commandes_du_genre(Genre.VIRAGE)
MANIPULATIONS = commandes_du_genre(Genre.OBJET)
TRACES = commandes_du_genre(Genre.PAS, Genre.MARQUE, Genre.OBJET)  # elles changent une case
CAPTEURS_DE_MUR = commandes_du_genre(Genre.CAPTEUR_DE_MUR)
QUESTIONS = commandes_du_genre(Genre.CAPTEUR_DE_MUR, Genre.QUESTION)
EFFETS = set(COMMANDES) - QUESTIONS  # tout ce qui change le dessin
ACTIONS = {nom for nom in COMMANDES if COMMANDES[nom].dure}
VISEES = {nom: COMMANDES[nom].visee or {} for nom in COMMANDES}


class Evenement(NamedTuple):
    """Un appel du programme, ou l'erreur qui l'arrête.

    Un pas qui porte un message est un choc : le marcheur est resté sur sa case. Le texte de
    ramasser() et de deposer() est le nombre de cailloux qui restent là, ou C pour une clé prise.
    """

    commande: str  # son nom, comme "avancer" ou "mur_devant", ou bien "erreur"
    lieu: Lieu
    case: Case  # celle du marcheur, après l'appel
    cap: str  # de même
    reponse: object = None  # ce qu'a répondu un capteur
    cible: Case | None = None  # la case qui change
    texte: str = ""  # sa couleur, son étiquette, ou le message d'une erreur ou d'un choc

    @property
    def est_une_action(self) -> bool:
        return self.commande in ACTIONS

    @property
    def est_une_question(self) -> bool:
        return self.commande in QUESTIONS

    @property
    def est_un_pas(self) -> bool:
        """Vrai si le marcheur a changé de case."""
        return self.commande in PAS and not self.texte

    @property
    def est_un_choc(self) -> bool:
        """Vrai si le marcheur a tenté un pas impossible."""
        return self.commande in PAS and bool(self.texte)

    @property
    def erreur(self) -> str:
        """Le message à montrer, si l'appel a échoué."""
        return self.texte if self.commande in PAS or self.commande == "erreur" else ""

    @property
    def regarde_a_cote(self) -> bool:
        """Vrai pour un capteur qui examine une case voisine, au même étage."""
        return self.est_une_question and VISEES[self.commande].get(self.cap) in CAPS

    @property
    def direction(self) -> str:
        """La direction d'un pas, ou celle où regarde un capteur."""
        return VISEES[self.commande][self.cap]

    def appel(self) -> str:
        """L'appel tel qu'on l'écrirait, avec ses arguments."""
        if self.cible is None or self.commande in MANIPULATIONS:
            return f"{self.commande}()"
        argument = entre_guillemets(self.texte) if self.texte else "None"
        return f"{self.commande}({self.cible}, {argument})"


faire_un_evenement = partial(tuple.__new__, Evenement)  # comme Evenement(*champs), en plus rapide


class Conseil(NamedTuple):
    """Une remarque sur le programme, qui ne l'arrête pas."""

    rang: int  # le nombre d'événements qui la précèdent
    texte: str
