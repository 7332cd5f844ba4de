"""Ce que le système impose à l'enfant : peu de mémoire, et aucun processus qui lui survive.

Sous Linux et macOS, l'enfant est lancé à la tête d'un groupe de processus, qu'on arrête d'un seul
coup. Sous Windows, il entre de lui-même dans un « job », qui disparaît avec lui.
"""

from __future__ import annotations

import atexit
import os
import signal
import subprocess
import sys
from contextlib import suppress

MEGAOCTET = 1024 * 1024
MEMOIRE_MAX = 1024 * MEGAOCTET
FICHIER_MAX = 50 * MEGAOCTET


def limiter_les_ressources() -> None:
    """L'enfant l'appelle avant le script. Si le système refuse, on vérifie sans cette limite."""
    if sys.platform == "win32":
        with suppress(ImportError, OSError):
            from labyrinthe_outils.execution.job_windows import entrer_dans_un_job

            entrer_dans_un_job(MEMOIRE_MAX)
    else:
        import resource

        atexit.register(tuer_mon_groupe)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_FSIZE, (FICHIER_MAX, FICHIER_MAX))
            resource.setrlimit(resource.RLIMIT_AS, (MEMOIRE_MAX, MEMOIRE_MAX))


def tuer_avec_sa_descendance(enfant: subprocess.Popen[bytes]) -> None:
    """L'enfant doit avoir été lancé avec start_new_session=True."""
    tuer_le_groupe(enfant.pid)
    enfant.kill()


def tuer_mon_groupe() -> None:
    """Sert quand le parent a disparu sans arrêter l'enfant, comme lorsqu'IDLE redémarre."""
    tuer_le_groupe(os.getpid())


def tuer_le_groupe(numero_du_chef: int) -> None:
    if sys.platform != "win32":
        with suppress(OSError):  # le groupe est déjà vide
            os.killpg(numero_du_chef, signal.SIGKILL)
