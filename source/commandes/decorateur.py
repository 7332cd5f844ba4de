"""Ce qu'ont en commun toutes les fonctions publiques"""

from __future__ import annotations

import functools
from typing import Any, Callable, TypeVar, cast

from source.base.erreurs import ErreurLabyrinthe
from source.base.lieux import Lieu, lieu_de_l_appel
from source.commandes.arguments import preciser_le_refus
from source.commandes.seance import seance
from source.fenetre.systeme import DEPUIS_UN_AUTRE_FIL, REFUS_D_UN_AUTRE_FIL

Fonction = TypeVar("Fonction", bound=Callable[..., Any])


def commande(fonction: Fonction) -> Fonction:
    """Décore une fonction publique : ses erreurs nomment la ligne de l'élève, et pas les nôtres."""

    @functools.wraps(fonction)
    def executer(*arguments: Any, **options: Any) -> Any:
        try:
            try:
                if arguments or options:
                    return fonction(*arguments, **options)
                return fonction()  # le cas le plus fréquent, et bien plus rapide ainsi
            except TypeError as erreur:
                if erreur.__traceback__ and erreur.__traceback__.tb_next:
                    raise  # l'erreur vient de plus loin que le passage des arguments
            raise ErreurLabyrinthe(mode_d_emploi(fonction, arguments))
        except (ErreurLabyrinthe, KeyboardInterrupt) as erreur:
            if isinstance(erreur, ErreurLabyrinthe) and not erreur.lieu:
                lieu = lieu_de_l_appel(profondeur=2)
                if arguments or options:
                    recus: dict[int | str, Any] = dict(enumerate(arguments))
                    recus.update(options.items())
                    preciser_le_refus(erreur, fonction.__name__, recus, lieu)
                signaler(erreur, fonction, lieu)
            masquer_le_module(erreur)
            raise
        except RecursionError as erreur:
            erreur.__dict__["parcours"] = seance.parcours  # pour savoir si le marcheur progressait
            raise
        except RuntimeError as erreur:
            if not str(erreur).startswith(REFUS_D_UN_AUTRE_FIL):
                raise
        # Sans rien noter au journal, puisque la fenêtre ne répond pas à ce fil.
        refus = ErreurLabyrinthe(DEPUIS_UN_AUTRE_FIL)
        refus.lieu = lieu_de_l_appel(profondeur=2).annoncer(f"{fonction.__name__}()")
        raise refus

    return cast(Fonction, executer)


def signaler(erreur: ErreurLabyrinthe, fonction: Callable[..., Any], lieu: Lieu) -> None:
    """Ajoute le lieu au message, et note l'erreur au journal pour que les vues la montrent."""
    nom = fonction.__qualname__.replace(".__init__", "")
    erreur.lieu = lieu.annoncer(f"{nom}()")
    if seance.parcours:
        seance.parcours.noter_erreur(str(erreur), lieu)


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
    nom = fonction.__qualname__.replace(".__init__", "")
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
