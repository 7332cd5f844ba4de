"""Les événements"""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

from source.base.lieux import Lieu
from source.base.messages import entre_guillemets
from source.carte.symboles import A_DROITE, A_GAUCHE, BAS, CAPS, HAUT, Case

PAS = {"avancer", "monter", "descendre"}
VIRAGES = {"tourner_gauche", "tourner_droite"}
ACTIONS = {*PAS, *VIRAGES, "colorier", "comparer"}  # le reste ne prend pas de temps
TRACES = {*PAS, "colorier", "etiqueter"}  # ce qui change l'aspect d'une case
EFFETS = {*ACTIONS, *TRACES}  # tout ce qui change le dessin
CAPTEURS_DE_MUR = {"mur_devant", "mur_a_gauche", "mur_a_droite"}
QUESTIONS = {*CAPTEURS_DE_MUR, "peut_monter", "peut_descendre", "est_A", "position", "orientation"}

DEVANT = {cap: cap for cap in CAPS}
AU_DESSUS = {cap: HAUT for cap in CAPS}
EN_DESSOUS = {cap: BAS for cap in CAPS}

# VISEES[commande][cap] est la direction que vise une commande, selon le cap du marcheur.
VISEES = {
    "avancer": DEVANT,
    "mur_devant": DEVANT,
    "tourner_gauche": A_GAUCHE,
    "mur_a_gauche": A_GAUCHE,
    "tourner_droite": A_DROITE,
    "mur_a_droite": A_DROITE,
    "monter": AU_DESSUS,
    "peut_monter": AU_DESSUS,
    "descendre": EN_DESSOUS,
    "peut_descendre": EN_DESSOUS,
}


class Evenement(NamedTuple):
    """Un appel du programme, ou l'erreur qui l'arrête.

    Un pas qui porte un message est un choc : le marcheur est resté sur sa case.
    """

    commande: str  # son nom, comme "avancer" ou "mur_devant", ou bien "erreur"
    lieu: Lieu
    case: Case  # celle du marcheur, après l'appel
    cap: str  # de même
    reponse: object = None  # ce qu'a répondu un capteur
    cible: Case | None = None  # la case coloriée ou étiquetée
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
    def est_un_virage(self) -> bool:
        return self.commande in VIRAGES

    @property
    def est_un_choc(self) -> bool:
        """Vrai si le marcheur a tenté un pas impossible."""
        return self.commande in PAS and bool(self.texte)

    @property
    def erreur(self) -> str:
        """Le message à montrer, si l'appel a échoué."""
        return self.texte if self.commande in PAS or self.commande == "erreur" else ""

    @property
    def direction(self) -> str:
        """La direction d'un pas, ou celle où regarde un capteur."""
        return VISEES[self.commande][self.cap]

    def appel(self) -> str:
        """L'appel tel qu'on l'écrirait, avec ses arguments."""
        if self.cible is None:
            return f"{self.commande}()"
        argument = entre_guillemets(self.texte) if self.texte else "None"
        return f"{self.commande}({self.cible}, {argument})"


faire_un_evenement = partial(tuple.__new__, Evenement)  # comme Evenement(*champs), en plus rapide


class Conseil(NamedTuple):
    """Une remarque sur le programme, qui ne l'arrête pas."""

    rang: int  # le nombre d'événements qui la précèdent
    texte: str
