"""Les concurrents de comparer()"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Callable

from source.base.erreurs import ErreurLabyrinthe
from source.base.lieux import Lieu
from source.base.messages import citer
from source.carte.grille import Grille
from source.commandes.labyrinthes import Labyrinthe, grille_de, labyrinthe_de
from source.conseils.erreurs_de_python import expliquer_l_erreur, message_de_python
from source.lecture.alphabet import Choix
from source.parcours.parcours import Parcours
from source.rejeu.course import Concurrent, Course
from source.seance.regie import Regie
from source.seance.seance import seance
from source.variables.lignes import cesser_de_suivre_les_lignes

if TYPE_CHECKING:
    from collections.abc import Sequence


class Coulisses(Regie):
    """La régie des concurrents : ils courent hors de la vue, et la course les montre ensuite."""

    def __init__(self, regie: Regie) -> None:
        super().__init__()
        self.regie = regie

    def lire(self, source: Any, choix: Choix, lieu: Lieu) -> Grille:
        return self.regie.lire(source, choix, lieu)

    def limite(self, demandee: int | None) -> int | None:
        return self.regie.limite(demandee)

    def accueillir(self, parcours: Parcours, vitesse: float) -> None:
        self.regie.observer_les_variables(parcours)


def verifier_les_fonctions(fonctions: Sequence[object]) -> None:
    exemple = 'comparer("mon_laby.txt", main_droite, main_gauche)'
    if not 2 <= len(fonctions) <= 4:
        raise ErreurLabyrinthe(
            f"il faut de deux à quatre fonctions, et non {len(fonctions)}.\n"
            f"Écrivez par exemple {exemple}."
        )
    for fonction in fonctions:
        if not callable(fonction):
            raise ErreurLabyrinthe(
                f"{citer(fonction)} n'est pas une fonction.\n"
                f"Donnez son nom, sans parenthèses ni guillemets : {exemple}."
            )


def prend_un_argument(fonction: Callable[..., object]) -> bool:
    from inspect import signature  # ce module est long à importer

    try:
        signature(fonction).bind("le labyrinthe")
    except (TypeError, ValueError):
        return False
    return True


def faire_courir(fonction: Callable[..., object], grille: Grille, lieu: Lieu) -> Concurrent:
    """Une erreur n'arrête que ce concurrent : elle reste dans son journal."""
    seance.charger(grille, {}, lieu)
    arguments = [labyrinthe_de(grille)] if prend_un_argument(fonction) else []
    message = ""
    try:
        fonction(*arguments)
    except SystemExit:
        pass
    except Exception as erreur:
        parcours = seance.en_cours()
        explication = expliquer_l_erreur(erreur)
        if explication is None:  # c'est une des nôtres, qui dit déjà où elle est née
            message = str(erreur)
        else:
            message = f"{explication}\n{message_de_python(erreur)}"
            parcours.noter_erreur(message, explication.lieu or lieu)
    nom = getattr(fonction, "__name__", type(fonction).__name__)
    return Concurrent(nom, seance.en_cours().journal, message)


def lancer_la_course(
    source: object, fonctions: Sequence[Callable[..., object]], lieu: Lieu
) -> None:
    verifier_les_fonctions(fonctions)
    regie = seance.regie
    grille = regie.lire(grille_de(source) if isinstance(source, Labyrinthe) else source, {}, lieu)
    seance.regie = Coulisses(regie)
    try:
        concurrents = [faire_courir(fonction, grille, lieu) for fonction in fonctions]
    finally:
        seance.regie = regie
        cesser_de_suivre_les_lignes()
    course = Course(grille, lieu, concurrents)
    seance.commencer(course)
    course.courir()
