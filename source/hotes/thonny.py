"""Brancher la veille sur Thonny"""

from __future__ import annotations

import sys
from typing import Any, Callable

from source.fenetre.fenetre import SOMMEIL
from source.hotes.branchements import intercaler
from source.hotes.veille import veille_actuelle


def completer_le_rapport(rediger: Callable[[], dict[str, Any]]) -> dict[str, Any]:
    """Thonny n'écrit pas une erreur : il en envoie les lignes à son interface."""
    explication = veille_actuelle().expliquer(sys.exc_info()[1])
    rapport = rediger()
    if explication:
        rapport["items"].append((explication + "\n", None, None, None))
    return rapport


def conclure_avant_l_invite(envoyer: Callable[[object], None], message: object) -> None:
    if type(message).__name__ == "ToplevelResponse":
        veille_actuelle().conclure()
    envoyer(message)


class Standardiste:
    """Attend les ordres de Thonny dans un autre fil, pour que celui-ci anime la fenêtre.

    Elle répond ainsi après le programme, pendant un input(), et entre deux pas du débogueur.
    """

    def __init__(self) -> None:
        self.fil: Any = None
        self.ordre: Any = None  # si un Ctrl+C interrompt l'attente, la suivante la reprend

    def attendre(self, lire: Callable[..., object], *arguments: Any, **options: Any) -> object:
        if self.ordre is None and not veille_actuelle().fenetre_ouverte:
            return lire(*arguments, **options)
        from concurrent.futures import ThreadPoolExecutor, wait

        self.fil = self.fil or ThreadPoolExecutor(max_workers=1)
        self.ordre = self.ordre or self.fil.submit(lire, *arguments, **options)
        while not self.ordre.done():
            veille_actuelle().animer()
            wait([self.ordre], timeout=2 * SOMMEIL)
        recu = self.ordre
        self.ordre = None
        return recu.result()


def ignorer_ce_module(est_a_suivre: Callable[[str], object], fichier: str) -> object:
    """Pour le débogueur, avancer() est un seul pas, comme print()."""
    return fichier != sys._getframe().f_code.co_filename and est_a_suivre(fichier)


def garder_une_copie_compilee() -> None:
    """Thonny n'en écrit pas ; or, s'il en trouve une, son débogueur ne réécrit pas ce fichier."""
    from importlib.machinery import SourceFileLoader

    reglage = sys.dont_write_bytecode
    sys.dont_write_bytecode = False
    try:
        SourceFileLoader(__name__, __file__).get_code(__name__)  # l'écrit si elle n'est pas à jour
    finally:
        sys.dont_write_bytecode = reglage


def brancher_thonny() -> None:
    moteur = getattr(sys.stdin, "_backend", None)
    intercaler(moteur, "_prepare_user_exception", completer_le_rapport)
    intercaler(moteur, "send_message", conclure_avant_l_invite)
    intercaler(moteur, "_fetch_next_incoming_message", Standardiste().attendre)
    debogueur = getattr(moteur, "_current_executor", None)
    intercaler(debogueur, "_is_interesting_module_file", ignorer_ce_module)
    if __name__ != "__main__":
        garder_une_copie_compilee()
