"""Un verdict en français, prêt à dessiner dans la fenêtre ou dans la page web."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from labyrinthe_outils.commun.messages import phrase, situer
from labyrinthe_outils.commun.porte import Case
from labyrinthe_outils.verification.compte_rendu import (
    CHIFFRES_MAX,
    autres_fautes,
    dire_la_retouche,
    dire_le_chiffre,
    etape_atteinte,
    mention,
)
from labyrinthe_outils.verification.verdict import Verdict


class Bilan(NamedTuple):
    """Il n'a que des valeurs que JSON sait écrire, et rien que l'élève ne doive lire."""

    titre: str
    reussi: bool = False
    criteres: Sequence[tuple[str, str]] = ()  # le libellé, puis la mention
    constat: str = ""
    conseil: str = ""
    retouche: str = ""
    chiffres: Sequence[str] = ()
    remarques: Sequence[str] = ()
    suivant: str = ""
    ligne: int = 0  # celle à relire
    # Dans le contre-exemple :
    case: Case | None = None  # celle à regarder
    marquees: Sequence[Case] = ()  # celles que l'élève a marquées, sans y marcher


def titre_de(verdict: Verdict) -> str:
    if verdict.reussi:
        return "Exercice réussi !"
    atteinte, total = etape_atteinte(verdict)
    return f"Étape {atteinte} sur {total} atteinte" if 0 < atteinte < total else "Pas encore"


def bilan_de(verdict: Verdict) -> Bilan:
    faute, exemple = verdict.faute, verdict.contre_exemple
    bilan = Bilan(
        titre_de(verdict),
        verdict.reussi,
        [(critere.libelle, mention(verdict, critere)) for critere in verdict.criteres],
        retouche=dire_la_retouche(verdict),
        chiffres=[dire_le_chiffre(chiffre) for chiffre in verdict.chiffres[-CHIFFRES_MAX:]],
        remarques=[phrase(str(autre)) for autre in [*autres_fautes(verdict), *verdict.remarques]],
    )
    if verdict.reussi and verdict.suivant:
        bilan = bilan._replace(suivant=f"Exercice suivant : {verdict.suivant}")
    if faute:
        constat = phrase(situer(faute.ligne, faute.constat))
        bilan = bilan._replace(constat=constat, conseil=faute.conseil, ligne=faute.ligne)
    if faute and exemple:
        bilan = bilan._replace(case=faute.case, marquees=[] if exemple.journal else exemple.trace)
    if verdict.retouche:
        bilan = bilan._replace(ligne=verdict.retouche.ligne)
    return bilan
