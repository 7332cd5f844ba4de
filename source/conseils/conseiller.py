"""Le conseiller"""

from __future__ import annotations

from source.conseils.etourderies import examiner
from source.conseils.sans_issue import GardeDeLIssue
from source.parcours.parcours import Parcours


class Conseiller:
    """Donne ses conseils à chaque nouveau parcours ; un programme n'est examiné qu'une fois."""

    def __init__(self) -> None:
        self.programmes_examines: set[str] = set()

    def accueillir(self, parcours: Parcours) -> None:
        programme = "".join(parcours.journal.origine.programme())
        if programme not in self.programmes_examines:
            self.programmes_examines.add(programme)
            for conseil in examiner(programme):
                parcours.conseiller(conseil)
        GardeDeLIssue(parcours).commencer()
