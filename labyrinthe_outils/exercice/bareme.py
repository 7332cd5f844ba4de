"""Les points de chaque critère : ceux du barème de l'exercice, ou la règle ordinaire."""

from __future__ import annotations

import re
from collections.abc import Sequence

from labyrinthe_outils.exercice.ini import Section
from labyrinthe_outils.exercice.modele import (
    FOURNIS,
    HASARD,
    IMPOSSIBLE,
    METHODE,
    POINTS_D_UN_BONUS,
    STRUCTURE,
    Critere,
)

NOTE_MAX = 20
POIDS = re.compile(r"[0-9]{1,6}([.,][0-9]+)?")
# On réussit par cœur les labyrinthes fournis, et d'un seul « return False » ceux qui sont fermés.
POINTS_FIXES = {FOURNIS: 2, IMPOSSIBLE: 2, STRUCTURE: 8, METHODE: 0}


def peser(criteres: Sequence[Critere], bareme: Section | None = None) -> tuple[Critere, ...]:
    """Un critère que le barème ne cite pas ne rapporte rien."""
    if bareme and bareme.lignes:
        bareme.limiter_a([critere.cle for critere in criteres])
        points = lire_le_bareme(bareme)
    else:
        points = regle_ordinaire(criteres)
    return tuple(critere._replace(points=points.get(critere.cle, 0)) for critere in criteres)


def lire_le_bareme(bareme: Section) -> dict[str, float]:
    poids = {}
    for cle, ligne in bareme.lignes.items():
        if not POIDS.fullmatch(ligne.valeur):
            raise ligne.erreur(
                f"« {ligne.valeur} » n'est pas un nombre de points.\nÉcrivez par exemple 8 ou 2,5."
            )
        poids[cle] = float(ligne.valeur.replace(",", "."))
    total = sum(poids.values())
    if not total:
        raise bareme.titre.erreur("ce barème ne donne aucun point.")
    return {cle: NOTE_MAX * poids[cle] / total for cle in poids}


def regle_ordinaire(criteres: Sequence[Critere]) -> dict[str, float]:
    """Après les points fixes, les bonus se partagent les leurs, et les critères exigés le reste."""
    cles = [critere.cle for critere in criteres]
    points: dict[str, float] = {cle: POINTS_FIXES[cle] for cle in cles if cle in POINTS_FIXES}
    if HASARD not in cles:
        points.pop(FOURNIS, None)
    bonus = [c.cle for c in criteres if not c.exige and c.cle not in points]
    points.update({cle: POINTS_D_UN_BONUS / len(bonus) for cle in bonus})
    exiges = [cle for cle in cles if cle not in points]
    reste = NOTE_MAX - sum(points.values())
    points.update({cle: reste / len(exiges) for cle in exiges})
    return points
