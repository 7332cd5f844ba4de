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
from labyrinthe_outils.commun.messages import acces_impossible, dire_l_erreur
from labyrinthe_outils.commun.suggestions import Refus

OUTILS = {
    "demonstration": labyrinthes.demonstration,
    "jouer": labyrinthes.jouer,
    "editer": labyrinthes.editer,
    "verifier": verifier.verifier,
    "nouveau": kit.nouveau,
    "kit": kit.kit,
    "corriger": corriger.corriger,
    "relire": corriger.relire,
    "generer": labyrinthes.generer,
    "imprimer": labyrinthes.imprimer,
    "resoudre": labyrinthes.resoudre,
    "filmer": labyrinthes.filmer,
}


def executer(arguments: Sequence[str] | None, depuis_un_formulaire: bool = False) -> int:
    """Laisse passer les erreurs : la fenêtre du professeur les montre à sa façon."""
    options = analyseur().parse_args(arguments)
    options.depuis_un_formulaire = depuis_un_formulaire
    return OUTILS[options.commande](options)


def principal(arguments: Sequence[str] | None = None) -> int:
    try:
        return executer(arguments)
    except ErreurLabyrinthe as erreur:
        dire_l_erreur(Refus.de(erreur).pour_le_terminal())
    except BrokenPipeError:  # la sortie est lue par une commande comme « head »
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return FAIT
    except OSError as erreur:
        dire_l_erreur(acces_impossible(erreur))
    except KeyboardInterrupt:
        return INTERROMPU
    return REFUS
