"""La commande « verifier »."""

from __future__ import annotations

from argparse import Namespace

from labyrinthe_outils.commun.codes import FAIT, NON


def verifier(options: Namespace) -> int:
    from labyrinthe_outils.verification.console import verifier_et_raconter

    reussi = verifier_et_raconter(options.exercice, options.script, options.json)
    return FAIT if reussi else NON
