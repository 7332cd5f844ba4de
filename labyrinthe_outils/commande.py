"""La commande « labyrinthe » : appelle l'outil demandé et rend son code de sortie."""

from __future__ import annotations

import ast
import os
import random
import re
import shlex
import sys
from argparse import Namespace
from collections.abc import Sequence
from typing import Any

import labyrinthe
from labyrinthe import SYMBOLES, ErreurLabyrinthe, Labyrinthe, avertir, dire
from labyrinthe_outils import solutions
from labyrinthe_outils.arguments import analyseur
from labyrinthe_outils.dependances import exiger_pillow
from labyrinthe_outils.fichiers import preparer
from labyrinthe_outils.generation import composer

FAIT, NON, REFUS, INTERROMPU = 0, 1, 2, 130


def symboles(options: Namespace) -> dict[str, str]:
    return {role: getattr(options, role) for role in SYMBOLES if getattr(options, role) is not None}


def demonstration(options: Namespace) -> int:
    labyrinthe.demonstration()
    return FAIT


def jouer(options: Namespace) -> int:
    from labyrinthe_outils import jeu

    dire(jeu.jouer(options.laby, symboles(options)).rstrip(), sys.stdout)
    return FAIT


def verifier(options: Namespace) -> int:
    from labyrinthe_outils.verification.compte_rendu import verifier_et_raconter

    return FAIT if verifier_et_raconter(options.exercice, options.script) else NON


def kit(options: Namespace) -> int:
    from labyrinthe_outils.kit import choisir, fabriquer

    exercices = choisir(options.exercices)
    preparer(options.sortie, options.force, [".zip"])
    fabriquer(exercices, options.sortie)
    dire(f"Le kit est prêt : {options.sortie}", sys.stdout)
    return FAIT


def corriger(options: Namespace) -> int:
    from labyrinthe_outils.classe import correction
    from labyrinthe_outils.verification.exercices import trouver

    def progresser(faites: int, total: int) -> None:
        retour = "\r" if faites < total and sys.stderr.isatty() else "\n"
        print(f"Correction : {faites} sur {total}", end=retour, file=sys.stderr, flush=True)

    exercice, sortie = trouver(options.exercice), options.sortie
    copies = correction.corriger(exercice, options.copies, sortie, options.force, progresser)
    for copie in (copie for copie in copies if copie.probleme):
        avertir(f"{copie.eleve} : {copie.probleme}")
    dire(correction.bilan(copies), sys.stdout)
    dire(f"Voir {sortie / correction.NOTES} et {sortie / correction.RAPPORT}", sys.stdout)
    return FAIT


def generer(options: Namespace) -> int:
    sortie, extension = options.sortie, options.sortie.suffix.lower() if options.sortie else ".txt"
    if sortie:
        preparer(sortie, options.force, [".txt", ".png", ".pdf"])
    if options.nombre is not None and (extension != ".pdf" or not 1 <= options.nombre <= 100):
        raise ErreurLabyrinthe("--nombre va de 1 à 100, et ne sert que pour un .pdf.")
    if extension != ".txt":
        exiger_pillow()
    graine = random.randrange(100_000) if options.graine is None else options.graine
    reglages = {nom: getattr(options, nom) for nom in ("boucles", "etages", "lent", "sens_uniques")}

    def tirer(graine: int) -> Labyrinthe:
        return composer(options.largeur, options.hauteur, graine, **reglages)

    if extension == ".pdf":
        from labyrinthe_outils.images.fiche import fiche

        solutions.livrer(fiche(tirer, graine, options.nombre or 4), sortie)
    elif extension == ".png":
        from labyrinthe_outils.images.planche import en_image

        solutions.livrer(en_image(tirer(graine), personnages=True, solution=False), sortie)
    else:
        solutions.livrer(tirer(graine).texte(), sortie)
    dire(f"Graine : {graine}", sys.stderr)
    return FAIT


def resoudre(options: Namespace) -> int:
    if options.sortie:
        preparer(options.sortie, options.force, [".txt", ".png"])
    if solutions.resoudre(options.entree, options.sortie, symboles(options)):
        return FAIT
    dire(f"Aucun chemin ne mène à la sortie dans {options.entree}.", sys.stderr)
    return NON


def filmer(options: Namespace) -> int:
    preparer(options.sortie, options.force, [".gif", ".png"])
    exiger_pillow()
    from labyrinthe_outils.images import film

    film.filmer(options.script, options.sortie)
    return FAIT


def en_options(message: str) -> str:
    """Dans un terminal, l'appel à load() que suggère une erreur devient une liste d'options."""

    def traduire(suggestion: re.Match[str]) -> str:
        appel: Any = ast.parse(suggestion[1], mode="eval").body
        choix = [(mot.arg, ast.literal_eval(mot.value)) for mot in appel.keywords]
        return "essayez " + " ".join(f"--{role}={shlex.quote(s)}" for role, s in choix) + "."

    return re.sub(r"essayez (load\(.*\))\.$", traduire, message)


def principal(arguments: Sequence[str] | None = None) -> int:
    options = analyseur().parse_args(arguments)
    outils = (demonstration, jouer, verifier, kit, corriger, generer, resoudre, filmer)
    try:
        return next(o for o in outils if o.__name__ == options.commande)(options)
    except ErreurLabyrinthe as erreur:
        dire(f"Erreur : {en_options(erreur.args[0])}", sys.stderr)
    except BrokenPipeError:  # la sortie est lue par une commande comme « head »
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return FAIT
    except OSError as erreur:
        dire(f"Erreur : impossible d'accéder à {erreur.filename} ({erreur.strerror}).", sys.stderr)
    except KeyboardInterrupt:
        return INTERROMPU
    return REFUS
