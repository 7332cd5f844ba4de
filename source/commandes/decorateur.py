"""Ce qu'ont en commun toutes les commandes"""

from __future__ import annotations

import functools
from typing import Any, Callable, TypeVar, cast

from source.base.erreurs import ErreurLabyrinthe
from source.seance.refus import masquer_le_module, signaler, traduire
from source.seance.seance import seance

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
            except (TypeError, RuntimeError) as erreur:
                traduire(erreur, fonction, arguments)
                raise
        except ErreurLabyrinthe as erreur:
            if not erreur.lieu:
                signaler(erreur, fonction)
            masquer_le_module(erreur)
            raise
        except KeyboardInterrupt as erreur:
            masquer_le_module(erreur)
            raise
        except RecursionError as erreur:
            erreur.__dict__["parcours"] = seance.parcours  # pour savoir si le marcheur progressait
            raise

    return cast(Fonction, executer)
