"""Les erreurs de Python"""

from __future__ import annotations

from typing import NamedTuple

from source.base.cadres import est_de_l_eleve, est_du_module, etapes_de
from source.base.erreurs import ErreurLabyrinthe
from source.base.lieux import Lieu
from source.parcours.parcours import Parcours

ETAPES_D_UNE_RECURSION = 4  # celles qu'on garde dans la trace : les suivantes se répètent
# Un cas particulier vient avant son cas général : le premier genre qui convient l'emporte.
SENS_GENERAL: dict[type[BaseException], str] = {
    IndentationError: "l'indentation est incorrecte. Alignez les lignes d'un même bloc.",
    SyntaxError: "cette ligne est mal écrite. Vérifiez les « : », parenthèses et guillemets.",
    RecursionError: "trop d'appels récursifs. Vérifiez le cas d'arrêt, ou utilisez une pile.",
    UnboundLocalError: "une variable est lue avant d'avoir reçu une valeur dans cette fonction.",
    NameError: "un nom est inconnu. Vérifiez son orthographe, et les lignes import.",
    Exception: "une erreur arrête le programme.",
}


class Explication(NamedTuple):
    lieu: Lieu | None  # la dernière ligne de l'élève que l'erreur a traversée, s'il y en a une
    texte: str  # une ou deux phrases, sans le lieu

    def __str__(self) -> str:
        """Le message entier, tel qu'on l'écrit dans la console."""
        return self.lieu.situer(self.texte) if self.lieu else self.texte


def expliquer_l_erreur(erreur: BaseException) -> Explication | None:
    """None pour nos erreurs, qui s'expliquent seules, et pour un arrêt voulu."""
    if isinstance(erreur, ErreurLabyrinthe) or not isinstance(erreur, Exception):
        return None
    lieu = None
    for etape in etapes_de(erreur):
        if est_de_l_eleve(etape.tb_frame):
            lieu = Lieu(etape.tb_frame.f_code.co_filename, etape.tb_lineno)
    sens = next(sens for genre, sens in SENS_GENERAL.items() if isinstance(erreur, genre))
    return Explication(lieu, sens)


def abreger_la_trace(erreur: BaseException) -> None:
    """Retire de erreur.__traceback__ nos lignes, et les répétitions d'une récursion."""
    etapes = [etape for etape in etapes_de(erreur) if not est_du_module(etape.tb_frame)]
    if isinstance(erreur, RecursionError):
        etapes = etapes[:ETAPES_D_UNE_RECURSION]
    for etape, suivante in zip(etapes, [*etapes[1:], None]):
        etape.tb_next = suivante
    erreur.__traceback__ = etapes[0] if etapes else None


def noter_l_erreur_de_python(parcours: Parcours, erreur: Exception) -> None:
    """Note l'erreur au journal, pour que les vues la montrent : le français, puis Python."""
    explication = expliquer_l_erreur(erreur)
    if explication and explication.lieu:
        message = f"{explication}\n{type(erreur).__name__}: {erreur}"
        parcours.noter_erreur(message, explication.lieu)
