"""Ce qu'un processus enfant fait savoir à la fenêtre : son avancement, ou son refus.

Une nouvelle est une ligne de JSON, qu'une marque distingue du reste de sa sortie d'erreur.
"""

from __future__ import annotations

import json
import sys
from typing import Any

from labyrinthe_outils.commun.porte import dire

MARQUE = "\x1e"  # le « séparateur d'enregistrements » de l'ASCII


def envoyer(**nouvelle: object) -> None:
    dire(MARQUE + json.dumps(nouvelle), sys.stderr)


def envoyer_l_avancement(faits: int, total: int) -> None:
    envoyer(avancement=(faits, total))


def separer(ligne: str) -> tuple[str, dict[str, Any]]:
    """Le texte ordinaire d'une ligne reçue, et sa nouvelle, si elle en porte une."""
    texte, marque, nouvelle = ligne.rpartition(MARQUE)
    try:
        return (texte, dict(json.loads(nouvelle))) if marque else (ligne, {})
    except (TypeError, ValueError):  # un programme d'élève peut écrire n'importe quoi
        return ligne, {}
