"""Permet d'écrire « python -m labyrinthe_outils » sans rien installer."""

import sys

from labyrinthe_outils.commande import principal

sys.exit(principal())
