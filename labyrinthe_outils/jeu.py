"""Le jeu au clavier : chaque touche écrit une ligne de programme, puis l'exécute."""

from __future__ import annotations

import linecache
import os
from collections import deque
from contextlib import suppress
from typing import TYPE_CHECKING, Any

import labyrinthe
from labyrinthe import ErreurLabyrinthe, ErreurMur, Fermeture, Labyrinthe, Touche
from labyrinthe_outils.fichiers import exiger_le_fichier

if TYPE_CHECKING:
    import tkinter as tk

FICHIER = "ma_partie.py"
TOUCHES_DU_JEU = (
    Touche("Up", "↑", "Avancer", "avancer()"),
    Touche("Left", "←", "Tourner à gauche", "tourner_gauche()"),
    Touche("Right", "→", "Tourner à droite", "tourner_droite()"),
    Touche("m M Prior", "M", "Monter", "monter()"),
    Touche("d D Next", "D", "Descendre", "descendre()"),
    Touche("BackSpace", "Retour arrière", "Annuler", "annuler"),
    Touche("", "Ctrl+C", "Copier le programme", "copier"),
)
GARDEES = ("code", "brouillard", "proche", "plein", "aide", "echap")


class Partie:
    def __init__(self, laby: Labyrinthe, appel: str) -> None:
        self.laby = laby
        self.debut = ["from labyrinthe import *", "", appel]
        self.lignes: list[str] = []
        self.ordres: deque[str] = deque()
        self.publier()
        self.recommencer()
        if labyrinthe.seance.fenetre is None:
            raise ErreurLabyrinthe("le jeu a besoin d'une fenêtre.")
        self.fenetre = labyrinthe.seance.fenetre
        vue = self.fenetre.vue
        vue.liste.touches = TOUCHES_DU_JEU + tuple(
            touche for touche in labyrinthe.TOUCHES if touche.action in GARDEES
        )
        vue.liste.agir = self.ordonner
        vue.options.update(code=True, aide=True)
        self.fenetre.racine.bind("<Key>", self.touche)

    def programme(self) -> str:
        return "\n".join([*self.debut, *self.lignes, "fin()\n"])

    def publier(self) -> None:
        """Le panneau lit le programme dans linecache, comme pour un vrai fichier."""
        linecache.cache[FICHIER] = (0, None, self.programme().splitlines(True), FICHIER)
        if labyrinthe.seance.fenetre:
            labyrinthe.seance.fenetre.vue.panneau.fichiers.clear()

    def executer(self, instruction: str, ligne: int) -> None:
        code = compile("\n" * (ligne - 1) + instruction, FICHIER, "exec")
        exec(code, {**vars(labyrinthe), "laby": self.laby})

    def recommencer(self) -> None:
        """Recharge le labyrinthe et rejoue d'un trait les lignes déjà écrites."""
        labyrinthe.speed(100)
        self.executer("\n".join(["load(laby)", *self.lignes]), len(self.debut))
        labyrinthe.speed(50)
        if labyrinthe.seance.fenetre:
            labyrinthe.seance.fenetre.transport.depart = 0

    def touche(self, evenement: tk.Event[Any]) -> None:
        if evenement.keysym in ("c", "C") and int(evenement.state) & 4:
            self.ordonner("copier", 0)
            return
        for touche in self.fenetre.vue.liste.touches:
            if evenement.keysym in touche.codes.split():
                self.ordonner(touche.action, 0)

    def ordonner(self, action: str, part: float) -> None:
        """Un ordre du jeu attend son tour : on ne joue pas au milieu d'un événement."""
        self.fenetre.agir(action, part)
        if action not in GARDEES:
            self.ordres.append(action)

    def obeir(self, ordre: str) -> None:
        if ordre == "copier":
            self.fenetre.racine.clipboard_clear()
            self.fenetre.racine.clipboard_append(self.programme())
            self.fenetre.racine.title("Labyrinthe – programme copié")
        elif ordre == "annuler":
            del self.lignes[-1:]
            self.publier()
            self.recommencer()
        else:
            self.ajouter(ordre)

    def ajouter(self, instruction: str) -> None:
        self.lignes.append(instruction)
        self.publier()
        try:
            self.executer(instruction, len(self.debut) + len(self.lignes))
        except ErreurMur:  # mise en commentaire, la ligne n'arrêtera pas le programme copié
            self.lignes[-1] = f"# {instruction} : impossible"
            self.publier()
            self.fenetre.vue.deja.pop("code", None)

    def jouer(self) -> None:
        with suppress(Fermeture):
            while self.fenetre.ouverte:
                self.fenetre.au_repos = True
                self.fenetre.attendre(lambda: bool(self.ordres))
                if self.fenetre.ouverte:
                    self.obeir(self.ordres.popleft())


def jouer(fichier: str, symboles: dict[str, str]) -> str:
    """Ouvre le jeu, et rend le programme écrit quand on ferme la fenêtre."""
    exiger_le_fichier(fichier)
    laby = Labyrinthe.lire(fichier, **symboles)
    arguments = [labyrinthe.entre_guillemets(fichier.replace(os.sep, "/"))]
    arguments += [f"{role}={labyrinthe.entre_guillemets(s)}" for role, s in symboles.items()]
    partie = Partie(laby, f"load({', '.join(arguments)})")
    try:
        partie.jouer()
    finally:
        partie.fenetre.fermer()
    return partie.programme()
