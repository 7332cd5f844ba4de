"""Les commandes qui jouent, dessinent, tirent, impriment, résolvent ou filment un labyrinthe."""

from __future__ import annotations

import random
import sys
from argparse import Namespace
from pathlib import Path
from typing import Any

from labyrinthe import ErreurLabyrinthe, Labyrinthe
from labyrinthe_outils.commande.arguments import ROLES, analyseur
from labyrinthe_outils.commun import porte
from labyrinthe_outils.commun.codes import FAIT, NON
from labyrinthe_outils.commun.dependances import exiger_pillow
from labyrinthe_outils.commun.fichiers import preparer
from labyrinthe_outils.commun.images import livrer
from labyrinthe_outils.commun.porte import avertir, dire
from labyrinthe_outils.commun.suggestions import lire_l_option
from labyrinthe_outils.exercice.generation import (
    LABYRINTHES_PAR_FICHE_MAX,
    METHODES,
    NOMBRE_DE_GRAINES,
    composer,
)

LABYRINTHES_PAR_FICHE = 4


def symboles(options: Namespace) -> dict[str, Any]:
    """Les symboles, ou les cases, choisis par --mur, --libre, --depart et --arrivee."""
    choix = {role: getattr(options, role) for role in ROLES}
    return {
        role: lire_l_option(role, valeur) for role, valeur in choix.items() if valeur is not None
    }


def demonstration(options: Namespace) -> int:
    porte.demonstration()
    return FAIT


def jouer(options: Namespace) -> int:
    from labyrinthe_outils.editeur import jeu

    programme = jeu.jouer(options.laby, symboles(options))
    dire(programme.rstrip(), sys.stdout)
    return FAIT


def editer(options: Namespace) -> int:
    from labyrinthe_outils import editeur

    editeur.editer(options.laby, symboles(options))
    return FAIT


def extension_de(sortie: Path | None) -> str:
    """Sans fichier de sortie, c'est du texte qui s'affiche."""
    return ".txt" if sortie is None else sortie.suffix.lower()


def verifier_le_nombre(nombre: int, extension: str) -> None:
    if extension != ".pdf" or not 1 <= nombre <= LABYRINTHES_PAR_FICHE_MAX:
        raise ErreurLabyrinthe(
            f"--nombre va de 1 à {LABYRINTHES_PAR_FICHE_MAX}, et ne sert que pour un .pdf."
        )


def graine_de(options: Namespace) -> int:
    return random.randrange(NOMBRE_DE_GRAINES) if options.graine is None else int(options.graine)


def dire_la_graine(options: Namespace, graine: int) -> None:
    if not options.depuis_un_formulaire:  # qui la montre déjà
        dire(f"Graine : {graine}", sys.stderr)


def tirer_selon(options: Namespace, largeur: int, hauteur: int, graine: int) -> Labyrinthe:
    return composer(
        largeur,
        hauteur,
        graine,
        boucles=options.boucles,
        etages=options.etages,
        lent=options.lent,
        sens_uniques=options.sens_uniques,
        methode=options.methode,
    )


def generer(options: Namespace) -> int:
    extension = extension_de(options.sortie)
    if options.sortie:
        preparer(options.sortie, options.force, [".txt", ".png", ".pdf"])
    if options.nombre is not None:
        verifier_le_nombre(options.nombre, extension)
    if extension != ".txt":
        exiger_pillow()
    graine = graine_de(options)
    generer_et_livrer(options, graine, extension)
    dire_la_graine(options, graine)
    return FAIT


def generer_et_livrer(options: Namespace, graine: int, extension: str) -> None:
    def tirer(graine: int) -> Labyrinthe:
        return tirer_selon(options, options.largeur, options.hauteur, graine)

    if extension == ".pdf":
        from labyrinthe_outils.rendu.fiche import fiche

        nombre = options.nombre or LABYRINTHES_PAR_FICHE
        livrer(fiche(tirer, graine, nombre), options.sortie)
    elif extension == ".png":
        from labyrinthe_outils.rendu.png import en_image

        image = en_image(tirer(graine), personnages=True, solution=False)
        livrer(image, options.sortie)
    else:
        livrer(tirer(graine).texte(), options.sortie)


def refuser_les_options_du_tirage(options: Namespace) -> None:
    """Sans taille, rien n'est tiré : ces options n'auraient aucun effet."""
    sans_option = analyseur().parse_args(["generer", "1", "1"])
    for nom in ("graine", "methode", "boucles", "lent", "sens_uniques", "etages"):
        if getattr(options, nom) != getattr(sans_option, nom):
            raise ErreurLabyrinthe(
                f"--{nom.replace('_', '-')} ne s'applique pas à un fichier.\n"
                "Pour tirer un labyrinthe, donnez sa taille, par exemple 6x4."
            )


def nom_du_tirage(options: Namespace, numero: int, graine: int) -> str:
    """Un numéro pour en parler en classe, puis les réglages que le dessin ne montre pas."""
    recette = [f"graine {graine}"]
    if options.methode != METHODES[0]:
        recette.append(options.methode)
    if options.boucles:
        recette.append("1 boucle" if options.boucles == 1 else f"{options.boucles} boucles")
    return f"Labyrinthe {numero} ({', '.join(recette)})"


def imprimer(options: Namespace) -> int:
    from labyrinthe_outils.commande import sources
    from labyrinthe_outils.rendu.impression.imprimer import imprimer

    labyrinthes: list[tuple[str, Labyrinthe]] = []
    premiere_graine = graine = graine_de(options)
    for source in options.labys:
        taille = sources.taille_de(source)
        if taille is None:
            labyrinthes += sources.lire(Path(source), symboles(options))
        else:
            nom = nom_du_tirage(options, len(labyrinthes) + 1, graine)
            labyrinthes.append((nom, tirer_selon(options, *taille, graine)))
            graine += 1
    rien_n_est_tire = graine == premiere_graine
    if rien_n_est_tire:
        refuser_les_options_du_tirage(options)
    for remarque in imprimer(labyrinthes, options.sortie, options.corrige, options.force):
        avertir(remarque)
    if not rien_n_est_tire:
        dire_la_graine(options, premiere_graine)
    return FAIT


def resoudre(options: Namespace) -> int:
    from labyrinthe_outils.commande.solution import solution_de

    if options.sortie:
        preparer(options.sortie, options.force, [".txt", ".png"])
    en_png = extension_de(options.sortie) == ".png"
    solution = solution_de(options.entree, symboles(options), en_png)
    if solution is None:
        dire(f"Aucun chemin ne mène à la sortie dans {options.entree}.", sys.stderr)
        return NON
    livrer(solution, options.sortie)
    return FAIT


def filmer(options: Namespace) -> int:
    from labyrinthe_outils.rendu.filmer import filmer

    preparer(options.sortie, options.force, [".gif", ".png", ".html"])
    filmer(options.script, options.sortie)
    return FAIT
