"""Un marcheur qui n'a pas bougé"""

from __future__ import annotations

from source.parcours.evenements import Evenement
from source.parcours.parcours import JAMAIS, TOUT_DE_SUITE, Parcours, Vue


class GardeDeLImmobilite(Vue):
    """Garde des conseils pour la fin du programme, et les oublie si le marcheur agit."""

    def __init__(self, conseils: list[str]) -> None:
        self.conseils = conseils
        self.parcours: Parcours | None = None

    def suivre(self, parcours: Parcours) -> None:
        self.parcours = parcours
        if self.conseils:  # sinon, inutile de ralentir chaque commande
            parcours.vues.insert(0, self)

    def montrer(self, evenement: Evenement) -> None:
        if self.conseils and evenement.est_une_action:
            self.conseils = []
        elif evenement.commande == "fin":
            self.parler()

    def prochain_regard(self) -> float:
        return TOUT_DE_SUITE if self.conseils else JAMAIS

    def parler(self) -> None:
        while self.parcours and self.conseils:
            self.parcours.conseiller(self.conseils.pop(0))
