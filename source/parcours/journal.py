"""Le journal"""

from __future__ import annotations

from itertools import compress
from typing import TYPE_CHECKING, Any

from source.base.lieux import Lieu
from source.carte.grille import Grille
from source.parcours.evenements import ACTIONS, Conseil, Evenement, faire_un_evenement

if TYPE_CHECKING:
    from collections.abc import Iterator

NB_CHAMPS = len(Evenement._fields)


class Journal:
    """Tous les événements d'un parcours, dans l'ordre. Il se lit comme une liste.

    Un million d'objets pèseraient lourd. Le journal range donc tous les champs à la suite, dans
    une seule liste, et refait un Evenement quand on le lui demande.
    """

    def __init__(self, grille: Grille, origine: Lieu) -> None:
        self.grille = grille
        self.origine = origine  # l'appel à load()
        self.conseils = [Conseil(0, avis) for avis in grille.avis]
        self.vitesses: dict[int, float] = {}  # celles de speed(), selon le rang où elles changent
        self.releves: list[Any] = []  # les variables du programme, si une vue les observe
        self.lignes: dict[int, list[Any]] = {}  # de même, après chaque ligne qui suit un rang
        self._champs: list[Any] = []
        self.ajouter = self._champs.extend  # reçoit un Evenement, ou le tuple de ses champs

    def conseiller(self, texte: str, rang: int) -> None:
        self.conseils.append(Conseil(rang, texte))

    def parcours_montres(self) -> list[Journal]:
        """Ce journal lui-même ; pour une course, ceux des concurrents."""
        return [self]

    def lignes_apres(self, rang: int) -> int:
        """Le nombre de lignes relevées entre ce rang et l'événement suivant."""
        return len(self.lignes.get(rang, ()))

    def lieu_a(self, rang: int, lignes: int = 0) -> Lieu:
        """La ligne du programme qui vient de s'exécuter, tant de lignes après ce rang."""
        if lignes:
            lieu: Lieu = self.lignes[rang][lignes - 1].lieu
            return lieu
        return self[rang - 1].lieu if rang else self.origine

    def lieux_a(self, rang: int, lignes: int = 0) -> list[Lieu]:
        """Cette ligne ; pour une course, celle de chaque concurrent."""
        return [self.lieu_a(rang, lignes)]

    def __len__(self) -> int:
        return len(self._champs) // NB_CHAMPS

    def __getitem__(self, rang: int) -> Evenement:
        debut = range(0, len(self._champs), NB_CHAMPS)[rang]
        return faire_un_evenement(self._champs[debut : debut + NB_CHAMPS])

    def __iter__(self) -> Iterator[Evenement]:
        return self.entre(0, len(self))

    def _colonne(self, champ: str, debut: int, bout: int) -> list[Any]:
        """Les valeurs d'un seul champ, d'un rang à l'autre."""
        premiere = debut * NB_CHAMPS + Evenement._fields.index(champ)
        return self._champs[premiere : bout * NB_CHAMPS : NB_CHAMPS]

    def _lignes(self, debut: int, bout: int) -> Iterator[tuple[Any, ...]]:
        return zip(*(self._colonne(champ, debut, bout) for champ in Evenement._fields))

    def entre(self, debut: int, bout: int) -> Iterator[Evenement]:
        """Les événements du rang « debut » au rang « bout », exclu."""
        return map(faire_un_evenement, self._lignes(debut, bout))

    def parmi(self, commandes: set[str], debut: int, bout: int) -> Iterator[Evenement]:
        """Les mêmes, sans perdre de temps sur ceux des autres commandes."""
        a_garder = map(commandes.__contains__, self._colonne("commande", debut, bout))
        return map(faire_un_evenement, compress(self._lignes(debut, bout), a_garder))

    def actions_entre(self, debut: int, bout: int) -> Iterator[Evenement]:
        return self.parmi(ACTIONS, debut, bout)

    def compter(self, commandes: set[str], debut: int, bout: int) -> int:
        """Le nombre d'appels de ces commandes, entre ces deux rangs."""
        return sum(map(commandes.__contains__, self._colonne("commande", debut, bout)))

    def premier_passage(self, lieux: set[Lieu], debut: int, bout: int) -> int | None:
        """Le rang du premier appel, entre ces deux rangs, qui vient d'un de ces lieux."""
        rangs = enumerate(self._colonne("lieu", debut, bout), debut)
        return next((rang for rang, lieu in rangs if lieu in lieux), None)

    def rangs_ou(self, champ: str, valeur: object, debut: int = 0) -> list[int]:
        """Les rangs des événements dont un champ a cette valeur."""
        valeurs = self._colonne(champ, debut, len(self))
        return [rang for rang, autre in enumerate(valeurs, debut) if autre == valeur]

    def se_repete(self, periode: int, debut: int) -> bool:
        """Vrai si, de ce rang à la fin, chaque appel est le même qu'une période plus tôt.

        Peu importe de quelle ligne du programme il vient.
        """
        bout = len(self)
        return all(
            self._colonne(champ, debut, bout)
            == self._colonne(champ, debut - periode, bout - periode)
            for champ in Evenement._fields
            if champ != "lieu"
        )

    def rangs_des_actions(self, debut: int) -> list[int]:
        commandes = self._colonne("commande", debut, len(self))
        return [rang for rang, commande in enumerate(commandes, debut) if commande in ACTIONS]

    def prochaine_action(self, debut: int) -> int | None:
        """Le rang de la première action à partir de ce rang, s'il y en a une."""
        commande = Evenement._fields.index("commande")
        for rang in range(debut, len(self)):
            if self._champs[rang * NB_CHAMPS + commande] in ACTIONS:
                return rang
        return None
