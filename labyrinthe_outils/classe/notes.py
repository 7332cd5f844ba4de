"""La note proposée, et le tableau des notes pour un tableur français."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Sequence

from labyrinthe_outils.classe.copies import Copie
from labyrinthe_outils.execution.explications import phrase
from labyrinthe_outils.verification.compte_rendu import mention
from labyrinthe_outils.verification.modele import Exercice, Verdict

POINTS_DE_BONUS = 4


def note(verdict: Verdict) -> float:
    """Les bonus se partagent 4 points, les critères exigés le reste ; au demi-point près."""
    exiges, bonus = (
        [bool(verdict.remplis.get(c.cle)) for c in verdict.exercice.criteres if c.exige == exige]
        for exige in (True, False)
    )
    points = (20 - POINTS_DE_BONUS * bool(bonus)) * sum(exiges) / len(exiges)
    points += POINTS_DE_BONUS * sum(bonus) / len(bonus) if bonus else 0
    return int(2 * points + 0.5) / 2


def decimal(valeur: float) -> str:
    return f"{round(valeur, 1):g}".replace(".", ",")


def resultat(copie: Copie) -> str:
    if copie.verdict is None:
        return "à examiner"
    return "réussi" if copie.verdict.reussi else "non réussi"


def commentaire(copie: Copie) -> str:
    echec = copie.verdict.echec_principal if copie.verdict else None
    return phrase(echec.message if echec else copie.probleme).partition("\n")[0]


def comme_texte(texte: str) -> str:
    """Une apostrophe empêche le tableur d'y voir une formule, un nombre ou une date."""
    texte = re.sub(r"[\0-\x1f]", " ", texte)
    return "'" + texte if re.match(r"\s*([=+\-@]|\d[\d\s.,:/%eE-]*$)", texte) else texte


def tableau(exercice: Exercice, copies: Sequence[Copie]) -> bytes:
    tampon = io.StringIO()
    lignes = csv.writer(tampon, delimiter=";")
    criteres = [c.libelle for c in exercice.criteres]
    lignes.writerow(["Élève", "Note sur 20", "Résultat", *criteres, "Commentaire"])
    for copie in copies:
        verdict = copie.verdict
        mentions = [mention(verdict, c) if verdict else "" for c in exercice.criteres]
        debut = [comme_texte(copie.eleve), decimal(note(verdict)) if verdict else ""]
        lignes.writerow([*debut, resultat(copie), *mentions, comme_texte(commentaire(copie))])
    return tampon.getvalue().encode("utf-8-sig", "replace")
