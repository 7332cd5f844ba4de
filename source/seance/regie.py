"""La régie : ce qui se passe autour de load()"""

from __future__ import annotations

import os
import re
import sys
from typing import Any

from source.base.erreurs import ErreurLabyrinthe
from source.base.lieux import Lieu
from source.base.messages import avertir
from source.carnet.vue_carnet import VueCarnet
from source.carte.grille import Grille
from source.conseils.conseiller import Conseiller
from source.fenetre.verificateur import script_d_un_exercice
from source.hotes.hotes import hote_actuel
from source.hotes.veille import Veille
from source.hotes.vue_fenetre import VueFenetre
from source.lecture.alphabet import Choix
from source.lecture.sources import lire_fichier, lire_grille
from source.parcours.parcours import Parcours
from source.rejeu.console import VueConsole
from source.rejeu.course import Course
from source.variables.observateur import Observateur


def est_le_texte_d_un_labyrinthe(source: object) -> bool:
    r"""Un nom de fichier n'a qu'une ligne, sauf un chemin mal écrit comme "C:\nsi\laby.txt"."""
    if not isinstance(source, str) or not re.search("[\r\n]", source):
        return False
    return not re.fullmatch(r"[^*#]*\w\.txt", source)


def vue_demandee() -> str:
    """Celle de l'hôte, sauf si la variable d'environnement en impose une."""
    imposee = os.environ.get("LABYRINTHE_AFFICHAGE", "").strip().lower().replace("ê", "e")
    return imposee if imposee in ("fenetre", "carnet", "texte") else hote_actuel().vue


class Regie:
    """Lit les labyrinthes et donne ses vues à chaque parcours.

    Les outils du professeur ont leur propre régie, qui impose le labyrinthe et n'affiche rien.
    """

    def __init__(self) -> None:
        self.fenetre: VueFenetre | None = None
        self.fenetre_impossible = False
        self.depart_en_pause = os.environ.get("LABYRINTHE_DEPART") == "pause"  # au premier load()
        self.conseiller = Conseiller()
        self.veille = Veille(self.conseiller, self.proposer_de_verifier)
        self.script = ""  # celui de l'exercice en cours, dans un kit

    def veiller(self) -> None:
        """À partir d'ici, une erreur est expliquée, et la fenêtre survit au programme."""
        hote = hote_actuel()
        self.veille.prendre_la_releve(hote.nom, hote.brancher)
        self.script = script_d_un_exercice() or self.script

    def proposer_de_verifier(self, explication: str) -> None:
        """Un exercice a sa fenêtre même sans load(), s'il y a quelqu'un pour la refermer."""
        if self.script and sys.stdout and sys.stdout.isatty():
            self.veille.fenetre = fenetre = self.ouvrir_la_fenetre()
            if fenetre:
                fenetre.ouvrir_sans_parcours(explication)

    def lire(self, source: Any, choix: Choix, lieu: Lieu) -> Grille:
        """La grille que désigne l'argument de load()."""
        if isinstance(source, Grille):
            return source
        if isinstance(source, (list, tuple)) or est_le_texte_d_un_labyrinthe(source):
            return lire_grille(source, choix)
        return lire_fichier(source, choix, lieu.fichier)

    def limite(self, demandee: int | None) -> int | None:
        """Le nombre d'appels accordé à un programme qui demande celui-ci."""
        return demandee

    def accueillir(self, parcours: Parcours, vitesse: float) -> None:
        """D'abord l'image, puis les conseils."""
        self.veiller()
        fenetre = self.ouvrir_la_fenetre()
        self.veille.suivre(parcours, fenetre)
        en_carnet = vue_demandee() == "carnet"
        en_texte = fenetre is None and not en_carnet
        parcours.vues.append(VueConsole(parcours.journal, avec_le_labyrinthe=en_texte))
        if en_carnet:
            parcours.vues.append(VueCarnet(parcours.journal))
        if fenetre:
            self.observer_les_variables(parcours)
            fenetre.regarder(parcours, vitesse, self.depart_en_pause)
            self.depart_en_pause = False
        self.conseiller.accueillir(parcours)

    def veut_une_fenetre(self) -> bool:
        return vue_demandee() == "fenetre" and not self.fenetre_impossible

    def veut_les_variables(self) -> bool:
        """Sans fenêtre, personne ne les verrait."""
        return self.veut_une_fenetre()

    def observer_les_variables(self, parcours: Parcours) -> None:
        """Une course ne montre que celles de ses concurrents."""
        if self.veut_les_variables() and not isinstance(parcours, Course):
            parcours.vues.append(Observateur(parcours))

    def ouvrir_la_fenetre(self) -> VueFenetre | None:
        if not self.veut_une_fenetre():
            return None
        if self.fenetre and self.fenetre.ouverte:
            self.fenetre.rafraichir()  # une demande de fermeture attend peut-être
        if self.fenetre and self.fenetre.ouverte:
            return self.fenetre
        try:
            self.fenetre = VueFenetre()
            if self.script:
                self.fenetre.accompagner(self.script)
        except ErreurLabyrinthe as erreur:
            self.fenetre = None
            self.fenetre_impossible = True
            avertir(f"{erreur} D'ici là, fin() affiche le parcours en texte.")
        return self.fenetre
