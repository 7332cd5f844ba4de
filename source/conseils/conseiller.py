"""Le conseiller"""

from __future__ import annotations

from typing import Callable

from source.base.cadres import fichier_appelant
from source.base.lieux import Lieu
from source.base.messages import avertir
from source.conseils.etourderies import examiner
from source.conseils.sans_issue import GardeDeLIssue
from source.parcours.parcours import Parcours


class Conseiller:
    """Donne ses conseils à chaque nouveau parcours ; un programme n'est examiné qu'une fois."""

    def __init__(self) -> None:
        self.programmes_examines: set[str] = set()
        self.importateur = fichier_appelant()

    def accueillir(self, parcours: Parcours) -> None:
        self.relire(parcours.journal.origine, parcours.conseiller)
        GardeDeLIssue(parcours).commencer()

    def conclure(self, parcours: Parcours | None) -> None:
        """Le programme s'achève sans erreur, peut-être sans avoir appelé load() ni fin()."""
        if parcours is None:
            self.relire(Lieu(self.importateur, 1), avertir)

    def relire(self, origine: Lieu, conseiller: Callable[[str], None]) -> None:
        programme = "".join(origine.programme())
        if programme not in self.programmes_examines:
            self.programmes_examines.add(programme)
            for conseil in examiner(programme):
                conseiller(conseil)
