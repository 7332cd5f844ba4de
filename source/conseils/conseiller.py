"""Le conseiller"""

from __future__ import annotations

import sys
from typing import Callable

from source.base.cadres import fichier_appelant, pile_d_appels
from source.base.lieux import Lieu
from source.base.messages import avertir
from source.conseils.boucle_muette import Guetteur
from source.conseils.erreurs_de_python import expliquer_l_erreur, message_de_python
from source.conseils.etourderies import Relecture, rediger_les_conseils
from source.conseils.immobilite import GardeDeLImmobilite
from source.conseils.sans_issue import GardeDeLIssue
from source.parcours.parcours import Parcours


class Conseiller:
    """Donne ses conseils à chaque nouveau parcours ; un programme n'est examiné qu'une fois."""

    def __init__(self) -> None:
        self.programmes_examines: set[str] = set()
        self.importateur = fichier_appelant()
        self.immobilite = GardeDeLImmobilite([])
        self.guetteur: Guetteur | None = None
        self.guetter(None)

    def accueillir(self, parcours: Parcours) -> None:
        self.relire(parcours.journal.origine, parcours.conseiller)
        self.immobilite.suivre(parcours)
        GardeDeLIssue(parcours).commencer()
        self.guetter(parcours)

    def conclure(self, parcours: Parcours | None) -> None:
        """Le programme s'achève sans erreur, peut-être sans avoir appelé load() ni fin()."""
        if parcours:
            self.immobilite.parler()
            return
        self.relire(Lieu(self.importateur, 1), avertir)
        while self.immobilite.conseils:
            avertir(self.immobilite.conseils.pop(0))

    def expliquer(self, erreur: Exception) -> str:
        """Pour les outils, qui ne montrent pas de trace : le français, puis ce que dit Python."""
        explication = expliquer_l_erreur(erreur)
        if explication is None:
            return str(erreur)
        return f"{explication.texte}\nPython dit : {message_de_python(erreur)}"

    def examiner(self, programme: str) -> list[str]:
        """Pour les outils aussi : les conseils sur un programme, dans l'ordre de ses lignes."""
        return Relecture(programme).conseils()

    def relire(self, origine: Lieu, conseiller: Callable[[str], None]) -> None:
        programme = "".join(origine.programme())
        if programme not in self.programmes_examines:
            self.programmes_examines.add(programme)
            relecture = Relecture(programme)
            for conseil in relecture.conseils(origine.fichier):
                conseiller(conseil)
            oublis = rediger_les_conseils(origine.fichier, *relecture.fonctions_jamais_appelees())
            self.immobilite = GardeDeLImmobilite(oublis)

    def guetter(self, parcours: Parcours | None) -> None:
        """Seul le fichier qu'on a lancé est guetté : ni une console, ni un module importé."""
        fichier = fichier_appelant()
        for cadre in pile_d_appels(sys._getframe(1)):
            code = cadre.f_code
            if code.co_name == "<module>" and cadre.f_globals.get("__name__") == "__main__":
                est_nouveau = self.guetteur is None or self.guetteur.programme is not code
                if est_nouveau and code.co_filename == fichier and not fichier.startswith("<"):
                    self.guetteur = Guetteur(code)
                break
        if self.guetteur:
            self.guetteur.suivre(parcours)
