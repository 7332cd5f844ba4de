"""La retouche : une seule petite modification, après laquelle un script réussit tous ses essais."""

from labyrinthe_outils.verification.retouche.recherche import SANS_INDICES, chercher_la_retouche

__all__ = ["SANS_INDICES", "chercher_la_retouche"]
