"""Les commandes « corriger » et « relire »."""

from __future__ import annotations

import sys
from argparse import Namespace

from labyrinthe_outils.commun.codes import FAIT
from labyrinthe_outils.commun.porte import avertir, dire


def montrer_l_avancement(faites: int, total: int) -> None:
    """Dans un terminal, chaque ligne remplace la précédente."""
    fin_de_ligne = "\r" if faites < total and sys.stderr.isatty() else "\n"
    print(f"Correction : {faites} sur {total}", end=fin_de_ligne, file=sys.stderr, flush=True)


def corriger(options: Namespace) -> int:
    from labyrinthe_outils.correction import correction, retours, sortie, tableau
    from labyrinthe_outils.exercice.cours import choisir

    exercices = choisir(options.exercice)
    dossier = options.sortie
    bilan = correction.corriger(
        exercices, options.copies, dossier, options.force, montrer_l_avancement, options.classe
    )
    for avertissement in tableau.avertissements(bilan):
        avertir(avertissement)
    dire(tableau.en_bref(bilan), sys.stdout)
    dire(f"Voir {dossier / sortie.NOTES} et {dossier / sortie.RAPPORT}", sys.stdout)
    dire(f"Les pages à rendre aux élèves sont dans {dossier / sortie.ELEVES}", sys.stdout)
    dire("Pour changer une note ou écrire un commentaire : labyrinthe relire", sys.stdout)
    if bilan.liste.formulaire:
        etapes = [f"{numero}. {etape}" for numero, etape in enumerate(retours.ETAPES, 1)]
        dire("\n".join(["Pour Moodle :", *etapes, *retours.ce_qui_ne_part_pas(bilan)]), sys.stdout)
    return FAIT


def relire(options: Namespace) -> int:
    from labyrinthe_outils.professeur import relecture

    relecture.ouvrir(options.resultats)
    return FAIT
