"""La commande « labyrinthe » : appelle l'outil demandé et rend son code de sortie.

Chaque outil n'est importé qu'au moment de servir : les autres se passent ainsi de Pillow ou de Tk.
"""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.commande import corriger, kit, labyrinthes, verifier
from labyrinthe_outils.commande.arguments import analyseur
from labyrinthe_outils.commun.codes import FAIT, INTERROMPU, REFUS
from labyrinthe_outils.commun.fichiers import cause_de
from labyrinthe_outils.commun.messages import dire_l_erreur
from labyrinthe_outils.commun.suggestions import en_options

OUTILS = {
    "demonstration": labyrinthes.demonstration,
    "jouer": labyrinthes.jouer,
    "editer": labyrinthes.editer,
    "verifier": verifier.verifier,
    "nouveau": kit.nouveau,
    "kit": kit.kit,
    "corriger": corriger.corriger,
    "generer": labyrinthes.generer,
    "imprimer": labyrinthes.imprimer,
    "resoudre": labyrinthes.resoudre,
    "filmer": labyrinthes.filmer,
}


def acces_impossible(erreur: OSError) -> str:
    """Ce que l'on dit d'une panne qu'aucun outil n'a expliquée."""
    cause = "il est introuvable" if isinstance(erreur, FileNotFoundError) else cause_de(erreur)
    return f"impossible d'accéder à {erreur.filename or 'un fichier'} ({cause})."


def principal(arguments: Sequence[str] | None = None) -> int:
    options = analyseur().parse_args(arguments)
    try:
        return OUTILS[options.commande](options)
    except ErreurLabyrinthe as erreur:
        dire_l_erreur(en_options(erreur.args[0]))
    except BrokenPipeError:  # la sortie est lue par une commande comme « head »
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return FAIT
    except OSError as erreur:
        dire_l_erreur(acces_impossible(erreur))
    except KeyboardInterrupt:
        return INTERROMPU
    return REFUS
