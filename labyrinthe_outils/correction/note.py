"""La note proposée pour un verdict."""

from __future__ import annotations

from labyrinthe_outils.verification.fautes import Faute
from labyrinthe_outils.verification.points import au_demi_point, note_des_essais
from labyrinthe_outils.verification.verdict import Verdict

PART_D_UNE_RETOUCHE = 0.75


def note_de_la_retouche(verdict: Verdict) -> float:
    return au_demi_point(PART_D_UNE_RETOUCHE * verdict.retouche.note) if verdict.retouche else 0


def note_proposee(verdict: Verdict) -> float | None:
    """None pour une copie qui ne gagne rien : c'est au professeur de l'examiner."""
    if verdict.est_le_depart or verdict.est_interdit:
        return 0
    return max(note_des_essais(verdict), note_de_la_retouche(verdict)) or None


def faute_a_dire(verdict: Verdict) -> Faute | None:
    """Un travail absent, ou mal placé, explique mieux l'échec que le premier essai manqué."""
    absences = [r for r in verdict.remarques if r.code in ("depart", "sous_main")]
    return absences[0] if absences else verdict.faute
