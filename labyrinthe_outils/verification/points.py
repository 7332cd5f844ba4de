"""Ce que les essais d'un verdict rapportent, critère par critère."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence

from labyrinthe_outils.exercice.bareme import NOTE_MAX
from labyrinthe_outils.exercice.modele import STRUCTURE
from labyrinthe_outils.verification.verdict import EssaiJuge, Verdict

DEMI_POINT = 0.5


def part_des_reussis(essais: Sequence[EssaiJuge], reussis: int) -> float:
    """Une réponse écrite d'avance réussit tous les essais qui l'attendent : un seul compte."""
    par_serie: dict[str, Counter[str]] = {}
    for essai in essais:
        par_serie.setdefault(essai.serie, Counter())[essai.reponse] += 1
    offerts = sum(max(reponses.values()) - 1 for reponses in par_serie.values())
    return max(0, reussis - offerts) / (len(essais) - offerts) if essais else 0


def part_du_critere(verdict: Verdict, cle: str) -> float:
    """De 0 à 1. Une construction ne vaut que par les essais qu'elle aide à réussir."""
    if verdict.tient_a_la_chance(cle):
        return 0
    vises = [essai for essai in verdict.essais if cle in essai.vises]
    part = part_des_reussis(vises, sum(cle in essai.reussis for essai in vises))
    if cle == STRUCTURE:
        autres = [essai for essai in verdict.essais if essai.serie != STRUCTURE]
        part *= part_des_reussis(autres, sum(essai.serie in essai.reussis for essai in autres))
    return part


def points_obtenus(verdict: Verdict) -> dict[str, float]:
    return {c.cle: c.points * part_du_critere(verdict, c.cle) for c in verdict.criteres}


def au_demi_point(points: float) -> float:
    """À mi-chemin, arrondit toujours vers le haut, ce que round() ne fait pas."""
    return math.floor(points / DEMI_POINT + 0.5) * DEMI_POINT


def note_des_essais(verdict: Verdict) -> float:
    """L'arrondi ne donne pas 20 à qui manque un critère."""
    total = sum(points_obtenus(verdict).values())
    if any(critere.points and not verdict.rempli(critere.cle) for critere in verdict.criteres):
        total = min(total, NOTE_MAX - DEMI_POINT)
    return au_demi_point(total)
