"""Les boucles sans fin"""

from __future__ import annotations

from source.parcours.evenements import QUESTIONS
from source.parcours.journal import Journal

TOURS_POUR_CONCLURE = 4
APPELS_POUR_CONCLURE = 100
PASSAGES_EXAMINES = 200
QUESTIONS_POUR_CONCLURE = 10_000


def ne_fait_que_questionner(journal: Journal) -> bool:
    """Tant que le marcheur ne fait rien, ses capteurs répondent toujours de même."""
    total = len(journal)
    debut = max(0, total - QUESTIONS_POUR_CONCLURE)
    return journal.compter(QUESTIONS, debut, total) == QUESTIONS_POUR_CONCLURE


def tourne_en_rond(journal: Journal) -> bool:
    """Vrai si les derniers appels répètent plusieurs fois exactement le même trajet.

    Un appel qui change un tas en note la hauteur : tant qu'elle varie, rien ne se répète.
    """
    total = len(journal)
    if total == 0:
        return False
    # Un tour a pu commencer à chacun des passages récents sur la case où est le marcheur.
    debut = total - total // TOURS_POUR_CONCLURE - 1
    passages = journal.rangs_ou("case", journal[-1].case, debut)[:-1]
    for rang in reversed(passages[-PASSAGES_EXAMINES:]):
        periode = total - 1 - rang
        if se_repete(journal, periode):
            un_tour = journal.actions_entre(total - periode, total)
            return any(action.commande != "colorier" for action in un_tour)
    return False


def se_repete(journal: Journal, periode: int) -> bool:
    """Vrai si chacun des derniers appels est le même qu'une période plus tôt."""
    total = len(journal)
    debut = total - max((TOURS_POUR_CONCLURE - 1) * periode, APPELS_POUR_CONCLURE)
    if debut < periode:
        return False
    # Les tout derniers appels suffisent presque toujours à répondre non.
    recents = total - APPELS_POUR_CONCLURE
    return journal.se_repete(periode, recents) and journal.se_repete(periode, debut)
