"""Ce que la fenêtre retient d'une fois sur l'autre, avec les autres préférences : des chemins."""

from __future__ import annotations

from pathlib import Path

from labyrinthe_outils.commun.porte import Preferences

CHEMINS_RETENUS = 30  # par liste


def chemins_retenus(nom: str) -> list[Path]:
    """Du plus ancien au plus récent. Ils peuvent être sur une clé qui n'est pas branchée."""
    textes = Preferences().lire(f"professeur.{nom}", [])
    return [Path(texte) for texte in textes if isinstance(texte, str)]


def dernier_chemin(nom: str) -> Path | None:
    return next(reversed(chemins_retenus(nom)), None)


def retenir(nom: str, chemin: Path | None) -> None:
    """None fait tout oublier sous ce nom."""
    chemins = [*(c for c in chemins_retenus(nom) if c != chemin), chemin] if chemin else []
    Preferences().retenir(f"professeur.{nom}", [str(c) for c in chemins[-CHEMINS_RETENUS:]])
