"""Le processus que lance la fenêtre du professeur, pour une de ses tâches ou une commande."""

from __future__ import annotations

import _thread
import json
import os
import signal
import sys
import threading

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.commande import executer
from labyrinthe_outils.commun.codes import INTERROMPU, REFUS
from labyrinthe_outils.commun.messages import acces_impossible
from labyrinthe_outils.commun.suggestions import Refus
from labyrinthe_outils.professeur import nouvelles, taches

ENTREE = 0  # le numéro que le système donne à l'entrée de tout processus
# Elles survivent à la fenêtre du professeur : la fermer ne fait pas perdre un dessin en cours.
INDEPENDANTES = (
    *("jouer", "editer", "relire"),
    *("projeter_sur", "mettre_a_jour", "lire_l_enonce", "lire_l_aide_memoire", "ouvrir"),
)


def guetter_l_annulation(entree: int) -> None:
    """Simule un Ctrl-C quand la fenêtre ferme notre entrée, ou quand elle disparaît."""
    os.read(entree, 1)
    if sys.platform == "win32":
        _thread.interrupt_main()
    else:  # un vrai signal interrompt aussi une attente
        signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGINT)


def servir() -> None:
    est_une_commande, nom, *arguments = json.loads(sys.argv[-1])
    entree = os.dup(ENTREE)  # hors d'atteinte d'un programme filmé
    os.dup2(os.open(os.devnull, os.O_RDONLY), ENTREE)
    signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        if nom not in INDEPENDANTES:
            threading.Thread(target=guetter_l_annulation, args=[entree], daemon=True).start()
        if est_une_commande:
            sys.exit(executer([nom, *arguments], depuis_un_formulaire=True))
        sys.exit(getattr(taches, nom)(*arguments))
    except ErreurLabyrinthe as erreur:
        nouvelles.envoyer(refus=Refus.de(erreur))
    except OSError as erreur:
        nouvelles.envoyer(refus=Refus(acces_impossible(erreur)))
    except KeyboardInterrupt:
        sys.exit(INTERROMPU)
    sys.exit(REFUS)
