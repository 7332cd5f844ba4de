"""La vie d'une fenêtre de l'éditeur, du pupitre ou de la relecture, jusqu'à sa fermeture."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from contextlib import suppress

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.commun.fenetres import FENETRES_A_GARDER, fermer_sur_cmd_q
from labyrinthe_outils.commun.messages import acces_impossible


def cause_de_l_echec(erreur: BaseException) -> str:
    if isinstance(erreur, ErreurLabyrinthe):
        return str(erreur.args[0])
    if isinstance(erreur, OSError):
        return acces_impossible(erreur)
    return f"l'action n'a pas abouti ({type(erreur).__name__} : {erreur})."


class Cadre:
    def __init__(self, racine: tk.Tk, titre: str) -> None:
        FENETRES_A_GARDER.append(self)
        self.racine = racine
        self.est_ouvert = True
        self.minuteries: dict[tuple[Callable[[], None], int], str] = {}
        racine.title(f"Labyrinthe – {titre}")
        racine.protocol("WM_DELETE_WINDOW", self.demander_a_fermer)
        fermer_sur_cmd_q(racine)
        racine.report_callback_exception = lambda genre, erreur, trace: self.a_l_incident(erreur)

    def signaler(self, cause: str) -> None:
        """Toute erreur d'une action finit ici : sous pythonw, il n'y a pas de console."""
        raise NotImplementedError

    def demander_a_fermer(self) -> None:
        raise NotImplementedError

    def repeter(self, action: Callable[[], None], millisecondes: int) -> None:
        def battre() -> None:
            self.repeter(action, millisecondes)
            action()

        self.minuteries[action, millisecondes] = self.racine.after(millisecondes, battre)

    def animer(self) -> None:
        """Un Ctrl-C, dans le terminal ou dans IDLE, vaut une demande de fermeture."""
        while self.est_ouvert:
            try:
                self.racine.mainloop()
                return
            except KeyboardInterrupt as interruption:
                with suppress(KeyboardInterrupt):
                    self.a_l_incident(interruption)

    def a_l_incident(self, erreur: BaseException) -> None:
        if not self.est_ouvert:
            return
        if isinstance(erreur, KeyboardInterrupt):
            for rythme, minuterie in list(self.minuteries.items()):  # l'une a pu être interrompue
                self.racine.after_cancel(minuterie)
                self.repeter(*rythme)
            self.demander_a_fermer()
        else:
            self.signaler(cause_de_l_echec(erreur))

    def fermer(self) -> None:
        if self.est_ouvert:
            self.est_ouvert = False
            tcl = self.racine.tk
            for minuterie in tcl.splitlist(tcl.call("after", "info")):
                tcl.call("after", "cancel", minuterie)
            self.racine.destroy()
