"""Quand une commande échoue"""

from __future__ import annotations

import sys
from typing import Any, Callable

from source.base.erreurs import ErreurLabyrinthe
from source.base.lieux import lieu_de_l_appel
from source.conseils.erreurs_de_python import preciser_le_refus
from source.fenetre.systeme import DEPUIS_UN_AUTRE_FIL, REFUS_D_UN_AUTRE_FIL
from source.seance.seance import seance


def nom_de_la_commande(fonction: Callable[..., Any]) -> str:
    return fonction.__qualname__.replace(".__init__", "")


def traduire(erreur: Exception, fonction: Callable[..., Any], arguments: tuple[Any, ...]) -> None:
    """Ne fait rien, sauf si Python ou Tk a refusé l'appel : lève alors une erreur en français."""
    est_nee_plus_loin = erreur.__traceback__ and erreur.__traceback__.tb_next
    if isinstance(erreur, TypeError) and not est_nee_plus_loin:
        raise ErreurLabyrinthe(mode_d_emploi(fonction, arguments))
    if isinstance(erreur, RuntimeError) and str(erreur).startswith(REFUS_D_UN_AUTRE_FIL):
        refus = ErreurLabyrinthe(DEPUIS_UN_AUTRE_FIL)
        # Déjà située, elle ne sera pas signalée : la fenêtre ne répond pas à ce fil.
        refus.lieu = lieu_de_l_appel()
        refus.commande = nom_de_la_commande(fonction)
        raise refus


def signaler(erreur: ErreurLabyrinthe, fonction: Callable[..., Any]) -> None:
    """Complète le message, et note l'erreur au journal pour que les vues la montrent."""
    erreur.lieu = lieu_de_l_appel()
    erreur.commande = nom_de_la_commande(fonction)
    preciser_le_refus(erreur, sys._getframe(2))
    if seance.parcours:
        seance.parcours.noter_erreur(str(erreur), erreur.lieu)


def masquer_le_module(erreur: BaseException) -> None:
    """Retire nos lignes de la trace d'erreur (avant Python 3.11, il en reste une)."""
    if erreur.__traceback__:
        erreur.__traceback__.tb_next = None
    erreur.__traceback__ = None
    erreur.__suppress_context__ = True


def mode_d_emploi(fonction: Callable[..., Any], arguments: tuple[Any, ...]) -> str:
    """Ce qu'il faut dire quand une fonction reçoit trop ou trop peu d'arguments."""
    code = fonction.__code__
    attendus = [nom for nom in code.co_varnames[: code.co_argcount] if nom not in ("self", "cls")]
    attendus += [f"{nom}=…" for nom in fonction.__kwdefaults__ or ()]
    nom = nom_de_la_commande(fonction)
    if code.co_varnames[:1] == ("self",) and "." in nom:
        nom = f"laby.{fonction.__name__}"
        if not arguments or not hasattr(arguments[0], "_grille"):
            return (
                "cette méthode s'appelle sur un labyrinthe, et non sur la classe.\n"
                f"Écrivez laby = load(…), puis {nom}({', '.join(attendus)})."
            )
    if attendus:
        return f"les arguments ne conviennent pas.\nÉcrivez {nom}({', '.join(attendus)})."
    message = f"cette commande ne prend pas d'argument.\nÉcrivez {nom}()."
    if nom in ("avancer", "tourner_gauche", "tourner_droite"):
        message += " Pour la répéter, utilisez une boucle for."
    return message
