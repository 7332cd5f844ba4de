"""La commande « labyrinthe » : lit les arguments et appelle l'outil demandé."""

from __future__ import annotations

import sys
from argparse import Namespace
from collections.abc import Callable, Sequence

import labyrinthe
from labyrinthe import SYMBOLES, ErreurLabyrinthe, dire
from labyrinthe_outils.arguments import Analyseur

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


def analyseur() -> Analyseur:
    racine = Analyseur(prog="labyrinthe", description="Sans commande, lance la démonstration.")
    racine.set_defaults(outil=demonstration)
    commandes = racine.add_subparsers(title="commandes ", metavar="COMMANDE", prog="labyrinthe")

    def ajouter(outil: Callable[[Namespace], int], aide: str) -> Analyseur:
        commande = commandes.add_parser(outil.__name__, help=aide, description=aide)
        commande.set_defaults(outil=outil)
        return commande

    commande = ajouter(jouer, "dirige le marcheur au clavier")
    commande.add_argument("laby", metavar="LABY", help="un labyrinthe en texte")
    for role in SYMBOLES:
        commande.add_argument(f"--{role}", metavar="SYMBOLES", help="comme dans load()")
    return racine


def principal(arguments: Sequence[str] | None = None) -> int:
    options = analyseur().parse_args(arguments)
    try:
        return int(options.outil(options))
    except ErreurLabyrinthe as erreur:
        dire(f"Erreur : {erreur.args[0]}", sys.stderr)
        return REFUS
    except KeyboardInterrupt:
        return INTERROMPU
