"""Les commandes « nouveau » et « kit »."""

from __future__ import annotations

import sys
from argparse import Namespace

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.commun.codes import FAIT
from labyrinthe_outils.commun.fichiers import preparer
from labyrinthe_outils.commun.porte import dire


def nouveau(options: Namespace) -> int:
    from labyrinthe_outils.distribution.nouveau import creer

    creer(options.dossier, options.genre, options.force)
    dire(f"L'exercice est prêt : {options.dossier}", sys.stdout)
    dire("Modifiez ses fichiers, en commençant par exercice.ini.", sys.stdout)
    return FAIT


def kit(options: Namespace) -> int:
    from labyrinthe_outils.distribution.carnets import fabrique
    from labyrinthe_outils.distribution.kit import contenu, fabriquer
    from labyrinthe_outils.distribution.page import fabrique as page
    from labyrinthe_outils.exercice.cours import COURS, choisir

    exercices = COURS if options.exercices is None else choisir(options.exercices)
    preparer(options.sortie, options.force, [".zip"] if options.carnets else [".zip", ".html"])
    avec_indices = not options.sans_indices
    if options.sortie.suffix.lower() == ".html":
        page.fabriquer(exercices, options.sortie, avec_indices, options.paquets)
    elif options.paquets:
        raise ErreurLabyrinthe("--paquets ne sert qu'à une page web, dont le nom finit par .html.")
    else:
        garnir = fabrique.contenu if options.carnets else contenu
        fabriquer(exercices, options.sortie, avec_indices, garnir)
    dire(f"Le kit est prêt : {options.sortie}", sys.stdout)
    return FAIT
