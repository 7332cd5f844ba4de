"""Dit en français ce qui a arrêté un script."""

from __future__ import annotations

from typing import NamedTuple

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.commun.porte import expliquer_l_erreur, message_de_python
from labyrinthe_outils.execution.ecritures import EcritureRefusee
from labyrinthe_outils.execution.garde_fous import Mort, Saisie, TropBavard, TropLent, TropLong


class Explication(NamedTuple):
    constat: str
    conseil: str = ""

    def __str__(self) -> str:
        return f"{self.constat}\n{self.conseil}".rstrip()


ARRETS = {
    TropLong: Explication(
        "le programme calcule trop longtemps.",
        "Cherchez une boucle sans fin, ou une case traitée plusieurs fois. Pour retenir beaucoup "
        "de cases, un dictionnaire ou un ensemble va plus vite qu'une liste.",
    ),
    TropLent: Explication(
        "le temps a manqué.", "Le programme attend quelque chose, ou l'ordinateur est trop occupé."
    ),
    TropBavard: Explication(
        "le programme affiche beaucoup trop de texte.",
        "Ôtez le print() de la boucle, et voyez si elle finit.",
    ),
    Saisie: Explication(
        "le programme appelle input() sans fin, mais personne n'est là pour répondre.",
        "Retirez-le.",
    ),
    Mort: Explication(
        "Python s'est arrêté brutalement pendant le programme.",
        "Cherchez une récursion sans fin, ou une liste qui remplit la mémoire.",
    ),
    SystemExit: Explication("le programme s'arrête avec exit() avant d'avoir fini."),
}


def expliquer(erreur: BaseException) -> Explication:
    """Les erreurs de Python sont expliquées par le module, comme quand l'élève fait F5."""
    if type(erreur) in ARRETS:
        return ARRETS[type(erreur)]
    if isinstance(erreur, EcritureRefusee):
        return Explication(
            f"le programme veut modifier {erreur.args[0]}, qui est hors de son dossier.",
            "Pendant la vérification, n'écrivez qu'à côté du programme.",
        )
    if isinstance(erreur, ErreurLabyrinthe) and erreur.cause:
        return Explication(erreur.cause, erreur.remede)
    en_francais = expliquer_l_erreur(erreur) if isinstance(erreur, Exception) else None
    if en_francais:
        en_anglais = f"Python dit : {message_de_python(erreur)}"
        return Explication(en_francais.cause, f"{en_francais.remede}\n{en_anglais}".lstrip())
    return Explication(f"le programme s'arrête sur {type(erreur).__name__}.")
