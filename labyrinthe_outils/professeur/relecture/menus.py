"""Les menus de l'écran : changer d'exercice, faire compter un fichier, ou le donner."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING

from labyrinthe_outils.commun.porte import Charte, affichable
from labyrinthe_outils.correction.tableau import nom_et_note
from labyrinthe_outils.professeur.relecture.dialogues import demander_l_eleve
from labyrinthe_outils.rendu.habillage import police

if TYPE_CHECKING:
    from labyrinthe_outils.professeur.relecture.ecran import Ecran


def proposer(sous: tk.Misc, actions: Mapping[str, Callable[[], object]]) -> None:
    menu = tk.Menu(sous.winfo_toplevel(), tearoff=False, font=police(sous), background=Charte.BLANC)
    menu.configure(activebackground=Charte.BLEU_PALE, activeborderwidth=0, relief="solid")
    for libelle, action in actions.items():
        menu.add_command(label=affichable(libelle), command=action)
    menu.after_idle(menu.activate, 0)
    menu.tk_popup(sous.winfo_rootx(), sous.winfo_rooty() + sous.winfo_height())


def proposer_les_sujets(ecran: Ecran) -> None:
    def choisir(rang: int) -> None:
        ecran.modifier(partial(setattr, ecran, "sujet", rang))

    sujets = enumerate(ecran.relecture.bilan.sujets)
    proposer(ecran.entete.sujet, {s.intitule: partial(choisir, rang) for rang, s in sujets})


def proposer_les_fichiers(ecran: Ecran) -> None:
    copie, relecture = ecran.copies[ecran.rang], ecran.relecture
    if not copie.fichier or ecran.sans_noms:
        return

    def choisir(chemin: str) -> None:
        ecran.modifier(lambda: relecture.choisir(copie, chemin))

    def donner(nom: str) -> None:
        ecran.modifier(lambda: relecture.donner(copie, nom), nom)

    actions: dict[str, Callable[[], object]] = {}
    if len(copie.fichiers) > 1 or copie.probleme != copie.fichier.doute:
        for rang, fichier in enumerate(copie.fichiers, 1):
            libelle = f"{rang}. Faire compter {nom_et_note(fichier)}"
            actions[libelle] = partial(choisir, fichier.chemin)
    if copie.decision.fichier:
        actions["Annuler le choix de ce fichier"] = partial(choisir, "")
    actions["Donner ce fichier à un autre élève…"] = partial(
        demander_l_eleve, ecran.racine, relecture.bilan, copie, donner
    )
    proposer(ecran.vue.fichier, actions)
