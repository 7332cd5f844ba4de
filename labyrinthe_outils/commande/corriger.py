"""La commande « corriger »."""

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
    from labyrinthe_outils.correction import correction, sortie, tableau
    from labyrinthe_outils.exercice.cours import choisir

    exercices = choisir(options.exercice)
    dossier = options.sortie
    classe = correction.corriger(
        exercices, options.copies, dossier, options.force, montrer_l_avancement
    )
    for copie in classe.copies:
        if copie.probleme:
            exercice = f" ({tableau.titre_court(copie.exercice)})" if len(exercices) > 1 else ""
            avertir(f"{copie.eleve.nom}{exercice} : {copie.probleme}")
    dire(correction.bilan(classe), sys.stdout)
    dire(f"Voir {dossier / sortie.NOTES} et {dossier / sortie.RAPPORT}", sys.stdout)
    dire(f"Les pages à rendre aux élèves sont dans {dossier / sortie.ELEVES}", sys.stdout)
    return FAIT
