"""La note proposée, et le tableau des notes pour un tableur français."""

from __future__ import annotations

import csv
import io
import math
import re
from collections.abc import Sequence

from labyrinthe_outils.classe.copies import Copie
from labyrinthe_outils.execution.explications import phrase
from labyrinthe_outils.verification.compte_rendu import mention
from labyrinthe_outils.verification.modele import Critere, Exercice, Verdict

NOTE_MAX = 20
POINTS_DE_BONUS = 4

CARACTERE_DE_CONTROLE = re.compile(r"[\0-\x1f]")
DEBUT_DE_FORMULE = re.compile(r"\s*[=+\-@]")
NOMBRE_OU_DATE = re.compile(r"\s*\d[\d\s.,:/%eE-]*")


def points_gagnes(verdict: Verdict, criteres: Sequence[Critere], points: int) -> float:
    """Ces critères se partagent ces points, à parts égales."""
    remplis = [critere for critere in criteres if verdict.remplis.get(critere.cle)]
    return points * len(remplis) / len(criteres)


def au_demi_point(points: float) -> float:
    """À mi-chemin, arrondit toujours vers le haut, ce que round() ne fait pas."""
    return math.floor(2 * points + 0.5) / 2


def note(verdict: Verdict) -> float:
    """Sans barème, les bonus éventuels se partagent 4 points, et les critères exigés le reste."""
    exercice = verdict.exercice
    total = sum(critere.poids for critere in exercice.criteres)
    if total:
        remplis = [critere for critere in exercice.criteres if verdict.remplis.get(critere.cle)]
        points = NOTE_MAX * sum(critere.poids for critere in remplis) / total
    elif exercice.bonus:
        points = points_gagnes(verdict, exercice.exiges, NOTE_MAX - POINTS_DE_BONUS)
        points += points_gagnes(verdict, exercice.bonus, POINTS_DE_BONUS)
    else:
        points = points_gagnes(verdict, exercice.exiges, NOTE_MAX)
    return au_demi_point(points)


def decimal(valeur: float) -> str:
    """Écrit un nombre à la française : « 12,5 », ou « 12 »."""
    return f"{round(valeur, 1):g}".replace(".", ",")


def resultat(copie: Copie) -> str:
    if copie.verdict is None:
        return "à examiner"
    return "réussi" if copie.verdict.reussi else "non réussi"


def commentaire(copie: Copie) -> str:
    """La première ligne de ce qui ne va pas dans la copie ; vide si elle est réussie."""
    message = copie.probleme
    if copie.verdict and copie.verdict.manque_principal:
        message = copie.verdict.manque_principal.message
    return phrase(message).partition("\n")[0]


def comme_texte(texte: str) -> str:
    """Une apostrophe empêche le tableur d'y voir une formule, un nombre ou une date."""
    texte = CARACTERE_DE_CONTROLE.sub(" ", texte)
    if DEBUT_DE_FORMULE.match(texte) or NOMBRE_OU_DATE.fullmatch(texte):
        return "'" + texte
    return texte


def ligne_du_tableau(exercice: Exercice, copie: Copie) -> list[str]:
    if copie.verdict:
        sur_20 = decimal(note(copie.verdict))
        mentions = [mention(copie.verdict, critere) for critere in exercice.criteres]
    else:
        sur_20 = ""
        mentions = [""] * len(exercice.criteres)
    eleve = comme_texte(copie.eleve)
    return [eleve, sur_20, resultat(copie), *mentions, comme_texte(commentaire(copie))]


def tableau(exercice: Exercice, copies: Sequence[Copie]) -> bytes:
    tampon = io.StringIO()
    feuille = csv.writer(tampon, delimiter=";")
    libelles = [critere.libelle for critere in exercice.criteres]
    feuille.writerow(["Élève", "Note sur 20", "Résultat", *libelles, "Commentaire"])
    for copie in copies:
        feuille.writerow(ligne_du_tableau(exercice, copie))
    return tampon.getvalue().encode("utf-8-sig", "replace")
