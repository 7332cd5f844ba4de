"""La veille : ce qui se passe quand le programme s'arrête"""

from __future__ import annotations

import _thread
import sys
from contextlib import suppress
from typing import Callable, cast

from source.base.messages import avertir, dire
from source.conseils.conseiller import Conseiller
from source.conseils.erreurs_de_python import (
    abreger_la_trace,
    expliquer_l_erreur,
    noter_l_erreur_de_python,
)
from source.fenetre.fenetre import Fenetre, Vie
from source.fenetre.systeme import DEPUIS_UN_AUTRE_FIL
from source.parcours.parcours import Parcours

# Spyder recharge ce module à chaque exécution : ce qui doit lui survivre est rangé dans sys.
CLE_DE_LA_VEILLE = "_veille_du_labyrinthe"


class Fermeture(SystemExit):
    """Arrête le programme sans bruit quand on ferme la fenêtre."""


class FenetreFermee(KeyboardInterrupt):
    """Le même arrêt, pour une console Python qu'un SystemExit ferait quitter."""

    def __str__(self) -> str:
        return "la fenêtre a été fermée"


def derniere_erreur() -> BaseException | None:
    """Presque tous les hôtes rangent ici l'erreur qui a arrêté le programme."""
    return getattr(sys, "last_value", None)


class Veille:
    """L'hôte la prévient d'une erreur ou de la fin du programme, et lui fait animer la fenêtre."""

    def __init__(self, conseiller: Conseiller, sans_fenetre: Callable[[str], None]) -> None:
        """« sans_fenetre » est appelée si le programme s'achève sans en avoir ouvert."""
        self.sans_fenetre = sans_fenetre
        self.conseiller = conseiller
        self.parcours: Parcours | None = None
        self.fenetre: Fenetre | None = None
        self.fil_de_la_fenetre = _thread.get_ident()
        self.hotes_branches: set[str] = set()
        self.a_conclu = False
        self.erreurs_vues = [derniere_erreur()]
        # Jamais libérées : Tk arrête Python si le ramasse-miettes le fait depuis un autre fil.
        self.anciennes_fenetres: list[Fenetre] = []

    def prendre_la_releve(self, hote: str, brancher: Callable[[], None]) -> None:
        """Devient la veille actuelle. L'hôte reste branché d'une veille à la suivante."""
        precedente = vars(sys).get(CLE_DE_LA_VEILLE, self)
        vars(sys)[CLE_DE_LA_VEILLE] = self
        if precedente is not self:
            precedente.quitter_la_fenetre()
            self.anciennes_fenetres = precedente.anciennes_fenetres
            self.hotes_branches = precedente.hotes_branches
        if hote not in self.hotes_branches:
            self.hotes_branches.add(hote)
            brancher()

    def suivre(self, parcours: Parcours, fenetre: Fenetre | None) -> None:
        if fenetre is not self.fenetre:
            self.quitter_la_fenetre()
            self.fil_de_la_fenetre = _thread.get_ident()
        self.parcours = parcours
        self.fenetre = fenetre
        self.a_conclu = False

    # La fin du programme

    def expliquer(self, erreur: BaseException | None) -> str:
        """Montre l'erreur dans la fenêtre, abrège sa trace, et rend le texte qui doit la suivre."""
        if erreur is None or any(erreur is vue for vue in self.erreurs_vues):
            return ""
        self.erreurs_vues = [erreur, derniere_erreur()]
        self.a_conclu = True
        self.reposer_la_fenetre()
        explication = None
        with suppress(Exception):  # quoi qu'il arrive, l'hôte doit afficher l'erreur de Python
            explication = expliquer_l_erreur(erreur)
            if self.parcours and isinstance(erreur, Exception):
                noter_l_erreur_de_python(self.parcours, erreur)
            abreger_la_trace(erreur)  # en dernier : l'explication a besoin de la trace entière
        return str(explication) if explication else ""

    def signaler(self, erreur: BaseException | None, afficher: Callable[[], object] | None) -> None:
        """Laisse l'hôte afficher l'erreur, si ce n'est déjà fait, puis écrit son explication."""
        explication = self.expliquer(erreur)
        if afficher and not isinstance(erreur, FenetreFermee):
            afficher()
        if explication:
            dire(explication, sys.stderr)
        if self.fenetre is None and not isinstance(self.erreurs_vues[0], KeyboardInterrupt):
            self.sans_fenetre(explication)

    def guetter(self) -> None:
        """Explique après coup une erreur que l'hôte a affichée sans nous prévenir."""
        self.signaler(derniere_erreur(), afficher=None)

    def conclure(self) -> None:
        """Le programme, ou la ligne tapée dans la console, s'est achevé, bien ou mal."""
        self.guetter()
        self.reposer_la_fenetre()
        interrompu = self.fenetre is not None and self.fenetre.vie is Vie.INTERROMPUE
        if not self.a_conclu and not interrompu:
            self.a_conclu = True
            if self.fenetre and self.fenetre.ouverte and not self.fenetre_ouverte:
                avertir(DEPUIS_UN_AUTRE_FIL)
                return
            self.conseiller.conclure(self.parcours)
        if self.parcours and not interrompu:
            for vue in self.parcours.vues:
                vue.conclure()

    # La fenêtre

    @property
    def fenetre_ouverte(self) -> Fenetre | None:
        """None aussi quand un autre fil l'a ouverte : elle ne nous obéirait pas."""
        if self.fil_de_la_fenetre != _thread.get_ident():
            return None
        return self.fenetre if self.fenetre and self.fenetre.ouverte else None

    def reposer_la_fenetre(self) -> None:
        if self.fenetre_ouverte:
            self.fenetre_ouverte.se_reposer()

    def animer(self) -> None:
        """Une image de plus, pendant que l'hôte attend."""
        if self.fenetre_ouverte and not self.fenetre_ouverte.dans_update:
            self.fenetre_ouverte.rafraichir()

    def conclure_et_retenir(self) -> None:
        """Pour un hôte qui laisserait mourir la fenêtre : on attend qu'elle soit fermée."""
        with suppress(KeyboardInterrupt):
            self.conclure()
            if self.fenetre_ouverte and not isinstance(self.erreurs_vues[0], KeyboardInterrupt):
                self.fenetre_ouverte.retenir()

    def quitter_la_fenetre(self) -> None:
        if self.fenetre_ouverte:
            self.fenetre_ouverte.se_reposer()
            self.fenetre_ouverte.fermer()
        if self.fenetre:
            self.anciennes_fenetres.append(self.fenetre)
        self.fenetre = None


def veille_actuelle() -> Veille:
    return cast(Veille, vars(sys)[CLE_DE_LA_VEILLE])
