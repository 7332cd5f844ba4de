"""Brancher la veille sur un hôte

Aucun hôte ne dit de la même façon qu'un programme s'achève. Chaque fonction « brancher » s'insère
dans le sien ; si une autre version de l'hôte n'a pas ce qu'elle cherche, elle le laisse tel quel.
"""

from __future__ import annotations

import atexit
import builtins
import functools
import sys
from typing import TYPE_CHECKING, Any, Callable

from source.base.cadres import appel_en_cours
from source.carnet.sortie_limitee import SortieLimitee
from source.fenetre.fenetre import ENTRE_DEUX_IMAGES
from source.hotes.veille import veille_actuelle
from source.variables.lignes import ne_rien_suivre

if TYPE_CHECKING:
    from types import FrameType, TracebackType


def intercaler(objet: object, nom: str, relais: Callable[..., Any]) -> None:
    """Désormais, objet.nom(…) appelle relais(la fonction d'origine, …)."""
    if hasattr(objet, nom):
        setattr(objet, nom, functools.partial(relais, getattr(objet, nom)))


def afficher_puis_expliquer(afficher: Callable[..., None], *arguments: Any, **options: Any) -> None:
    """Le relais de la fonction par laquelle un hôte affiche l'erreur qu'il vient d'attraper."""
    veille_actuelle().signaler(sys.exc_info()[1], lambda: afficher(*arguments, **options))


def relayer_excepthook(
    afficher: Callable[..., None], genre: type, erreur: BaseException, trace: TracebackType | None
) -> None:
    veille_actuelle().signaler(erreur, lambda: afficher(genre, erreur, erreur.__traceback__))


def conclure_d_abord(suite: Callable[[], None]) -> None:
    if sys.exc_info()[1] is None:  # sinon, l'hôte est en train d'afficher une erreur
        veille_actuelle().conclure()
    suite()


def brancher_le_terminal() -> None:
    intercaler(sys, "excepthook", relayer_excepthook)
    atexit.register(lambda: veille_actuelle().conclure_et_retenir())


def brancher_la_console() -> None:
    intercaler(sys, "excepthook", relayer_excepthook)
    intercaler(sys, "__interactivehook__", conclure_d_abord)  # « python -i », après le script


def brancher_idle() -> None:
    """IDLE 3.7 ignore sys.excepthook, et les suivants affichent mal ce qui passe par lui."""
    executeur = sys.modules["idlelib.run"]
    intercaler(executeur, "print_exception", afficher_puis_expliquer)
    intercaler(executeur, "flush_stdout", conclure_d_abord)  # appelée après chaque exécution


def brancher_pyzo() -> None:
    interprete = vars(sys)["_pyzoInterpreter"]

    def obeir_puis_animer(obeir: Callable[[], None]) -> None:
        """Pyzo passe ici dix fois par seconde, même arrêté dans son débogueur."""
        obeir()
        if not getattr(interprete, "_dbFrames", None):
            veille_actuelle().conclure()
        veille_actuelle().animer()

    intercaler(interprete, "showtraceback", afficher_puis_expliquer)
    intercaler(interprete, "_process_commands", obeir_puis_animer)


# IPython, dans un terminal ou comme noyau de Spyder et de Jupyter


def console_ipython() -> Any:
    """None hors d'IPython, et sous « ipython programme.py », qui ne rend pas la main."""
    obtenir = getattr(sys.modules.get("IPython"), "get_ipython", None)
    console = obtenir() if obtenir else None
    return console if console and getattr(console.parent, "interact", True) else None


def noyau_accapare() -> bool:
    """Vrai si une boucle graphique autre que Tk (« %matplotlib qt ») occupe le noyau."""
    noyau = getattr(console_ipython(), "kernel", None)
    boucle = getattr(noyau, "eventloop", None)
    return boucle is not None and "tk" not in boucle.__name__.split("_")


class Animateur:
    """Anime la fenêtre dans la boucle asyncio où IPython attend la ligne suivante."""

    def __init__(self) -> None:
        self.rendez_vous: Any = None

    def relancer(self, *_: object) -> None:
        import asyncio

        if self.rendez_vous:
            self.rendez_vous.cancel()
        if veille_actuelle().fenetre_ouverte:
            self.rendez_vous = asyncio.get_event_loop().call_later(ENTRE_DEUX_IMAGES, self.battre)

    def battre(self) -> None:
        self.relancer()
        veille_actuelle().animer()


def apres_une_cellule(resultat: object = None) -> None:
    if noyau_accapare():
        veille_actuelle().conclure_et_retenir()
    else:
        veille_actuelle().conclure()


def brancher_ipython() -> None:
    console = console_ipython()
    intercaler(console, "showtraceback", afficher_puis_expliquer)
    console.events.register("post_run_cell", apres_une_cellule)
    if hasattr(console, "kernel"):
        console.events.register("post_run_cell", Animateur().relancer)
    elif getattr(console, "pt_app", None):  # dans un terminal, chaque invite a sa propre boucle
        console.pt_app.app.on_reset += Animateur().relancer


# Les carnets


def limiter_la_sortie() -> SortieLimitee:
    sortie = SortieLimitee(sys.stdout)
    sys.stdout = sortie
    return sortie


def brancher_jupyter() -> None:
    sortie = limiter_la_sortie()
    console_ipython().events.register("post_run_cell", lambda *_: sortie.achever_la_cellule())
    brancher_ipython()


def brancher_basthon() -> None:
    """Chaque cellule finit par une méthode de sa console : pour son résultat, ou son erreur."""
    basthon = sys.modules["basthon"]
    vars(builtins).setdefault("display", basthon.display)  # comme dans Jupyter
    console = getattr(getattr(basthon, "__kernel__", None), "_console", None)
    if not hasattr(console, "roll_out_history"):
        return
    sortie = limiter_la_sortie()

    def conclure() -> None:
        sortie.achever_la_cellule()
        veille_actuelle().conclure()

    def conclure_puis_ranger(ranger: Callable[[object], None], resultat: object) -> None:
        conclure()
        ranger(resultat)

    def rediger_en_francais(rediger: Callable[[BaseException], str], erreur: BaseException) -> str:
        explication = veille_actuelle().expliquer(erreur)
        conclure()
        return rediger(erreur) + explication

    intercaler(console, "roll_out_history", conclure_puis_ranger)
    intercaler(console, "formattraceback", rediger_en_francais)
    intercaler(console, "formatsyntaxerror", rediger_en_francais)


# PyScripter, l'éditeur d'EduPython


def lanceur_de_pyscripter() -> FrameType | None:
    """L'appel par lequel PyScripter exécute le programme, hors de son débogueur."""
    return appel_en_cours("run_nodebug")


def guetter_le_lanceur(cadre: FrameType, evenement: str, detail: Any) -> Any:
    if evenement == "exception" and detail[2].tb_next:  # elle vient du programme
        sys.last_value = detail[1]
    elif evenement == "return":
        sys.settrace(None)
        veille_actuelle().hotes_branches.discard("EduPython")  # chaque exécution a son lanceur
        veille_actuelle().conclure_et_retenir()
    return guetter_le_lanceur


def brancher_pyscripter() -> None:
    """Il n'appelle ni sys.excepthook ni atexit : on suit son lanceur, comme un débogueur."""
    lanceur = lanceur_de_pyscripter()
    if lanceur and sys.gettrace() is None:
        lanceur.f_trace = guetter_le_lanceur
        sys.settrace(ne_rien_suivre)  # sans cela, Python ne prévient personne
