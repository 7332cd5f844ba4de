"""Ce qui sort de l'écran : le rapport, la colonne pour Pronote, les fichiers pour Moodle."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from tkinter import filedialog
from typing import TYPE_CHECKING

from labyrinthe_outils.commun.porte import Charte, compter
from labyrinthe_outils.professeur import taches
from labyrinthe_outils.professeur.page import dernier_dossier
from labyrinthe_outils.professeur.relecture import dialogues
from labyrinthe_outils.professeur.relecture.aspect import ALERTE
from labyrinthe_outils.professeur.relecture.menus import proposer
from labyrinthe_outils.professeur.travail import Travail

if TYPE_CHECKING:
    from labyrinthe_outils.professeur.relecture.ecran import Ecran


def proposer_de_copier(ecran: Ecran) -> None:
    if len(ecran.relecture.bilan.sujets) == 1:
        copier(ecran, 0)
        return
    actions = {
        "Celles de cet exercice": partial(copier, ecran, ecran.sujet),
        "Les moyennes": partial(copier, ecran, None),
    }
    proposer(ecran.entete.boutons["Copier les notes"], actions)


def copier(ecran: Ecran, sujet: int | None) -> None:
    ecran.aller(ecran.rang)
    notes = ecran.relecture.colonne(sujet)
    ecran.racine.clipboard_clear()
    ecran.racine.clipboard_append("".join(f"{note}\n" for note in notes))
    message = f"copié : {compter(len(notes), 'ligne')}, dont {notes.count('')} sans note"
    if ecran.relecture.bilan.liste.inscrits:
        ecran.pied.dire(f"{message}, dans l'ordre de la liste de la classe.", Charte.VERT)
    else:
        ecran.pied.dire(f"{message}. Sans liste de la classe, les absents manquent.", ALERTE)


def ouvrir_a_jour(ecran: Ecran, chemin: Path) -> None:
    def ouvrir() -> None:
        ecran.pied.dire(f"ouverture de {chemin}")
        Travail.de_la_tache(taches.ouvrir, chemin)

    ecran.aller(ecran.rang)
    ecran.quand_tout_est_a_jour(ouvrir)


def rendre_dans_moodle(ecran: Ecran) -> None:
    def guider() -> None:
        ecran.actualiser()
        ouvrir = partial(ouvrir_a_jour, ecran, ecran.relecture.dossier)
        dialogues.guider_vers_moodle(ecran.racine, ecran.relecture.bilan, ouvrir)

    ecran.aller(ecran.rang)
    if ecran.relecture.bilan.liste.formulaire:
        ecran.quand_tout_est_a_jour(guider)
    else:
        dialogues.demander_le_formulaire(ecran.racine, partial(choisir_le_formulaire, ecran))


def choisir_le_formulaire(ecran: Ecran) -> None:
    chemin = filedialog.askopenfilename(
        parent=ecran.racine, title="Le formulaire de Moodle", initialdir=dernier_dossier()
    )
    if chemin:
        ecran.modifier(partial(ecran.relecture.prendre_le_formulaire, Path(chemin)))
        rendre_dans_moodle(ecran)
