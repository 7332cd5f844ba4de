"""La note proposée : ce que vaut chaque critère, et quelle part en revient à un script."""

from __future__ import annotations

import math
from statistics import mean

from labyrinthe_outils.verification.modele import METHODE, STRUCTURE, Exercice, Verdict

NOTE_MAX = 20
POINTS_DE_BONUS = 4
POINTS_DE_STRUCTURE = 8
VALEUR_D_UN_ESSAI_MANQUE = 0.75  # au mieux, quand il s'en faut de presque rien


def poids(exercice: Exercice) -> dict[str, float]:
    """Les points de chaque critère : ceux du barème de l'exercice, ou la règle ordinaire."""
    total = sum(critere.poids for critere in exercice.criteres)
    if total:
        return {critere.cle: NOTE_MAX * critere.poids / total for critere in exercice.criteres}
    points: dict[str, float] = {}
    if exercice.constructions:
        points[STRUCTURE] = POINTS_DE_STRUCTURE
    bonus = [critere.cle for critere in exercice.bonus if critere.cle != STRUCTURE]
    points.update({cle: POINTS_DE_BONUS / len(bonus) for cle in bonus})
    exiges = [critere.cle for critere in exercice.exiges if critere.cle != STRUCTURE]
    reste = NOTE_MAX - sum(points.values())
    points.update({cle: reste / len(exiges) for cle in exiges})
    return points


def criteres_de_fond(exercice: Exercice) -> list[str]:
    """Ceux qui disent si le problème est résolu ; les autres jugent la manière."""
    cles = exercice.genre.etapes(exercice) or exercice.genre.series(exercice)
    return [critere.cle for critere in exercice.criteres if critere.cle in cles]


def part_obtenue(verdict: Verdict, cle: str) -> float:
    """De 0 à 1. Sans le détail des essais, c'est tout ou rien."""
    if verdict.remplis.get(cle):
        return 1
    scores = verdict.scores.get(cle)
    if not scores:
        return 0
    return mean(1 if score.reussi else VALEUR_D_UN_ESSAI_MANQUE * score.progres for score in scores)


def part_du_fond(verdict: Verdict, cle: str, depart: Verdict | None) -> float:
    """Ce que le programme de départ obtient déjà n'est pas un progrès."""
    part = part_obtenue(verdict, cle)
    offerte = part_obtenue(depart, cle) if depart else 0
    if part == 1:
        return 1
    if part <= offerte:
        return 0
    return (part - offerte) / (1 - offerte)


def au_demi_point(points: float) -> float:
    """À mi-chemin, arrondit toujours vers le haut, ce que round() ne fait pas."""
    return math.floor(2 * points + 0.5) / 2


def points_obtenus(verdict: Verdict, depart: Verdict | None = None) -> dict[str, float]:
    """« depart » est le verdict du programme de départ. La manière compte au prorata du fond."""
    exercice = verdict.exercice
    bareme = poids(exercice)
    if verdict.remplis.get(METHODE) is False:
        return dict.fromkeys(bareme, 0)
    parts = {cle: part_du_fond(verdict, cle, depart) for cle in criteres_de_fond(exercice)}
    avancement = mean(parts.values())
    parts[METHODE] = avancement
    return {
        cle: points * parts.get(cle, avancement * part_obtenue(verdict, cle))
        for cle, points in bareme.items()
    }


def note(verdict: Verdict, depart: Verdict | None = None) -> float:
    total = sum(points_obtenus(verdict, depart).values())
    bareme = poids(verdict.exercice)
    if any(points and not verdict.remplis.get(cle) for cle, points in bareme.items()):
        total = min(total, NOTE_MAX - 0.5)  # l'arrondi ne donne pas 20 à qui manque un critère
    return au_demi_point(total)
