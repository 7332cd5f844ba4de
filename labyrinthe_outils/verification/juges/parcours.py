"""Ce qu'une marche et une fonction regardent toutes deux dans un parcours."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from labyrinthe import ErreurBoucle
from labyrinthe_outils.commun.porte import Etat, Journal
from labyrinthe_outils.execution.journaux import en_json
from labyrinthe_outils.execution.preuve_de_boucle import APPELS_RECENTS
from labyrinthe_outils.execution.programme import Resultat
from labyrinthe_outils.exercice.genres import EFFETS_SUR_LE_MONDE
from labyrinthe_outils.verification.fautes import Echec
from labyrinthe_outils.verification.juges.valeurs import decoder
from labyrinthe_outils.verification.verdict import ContreExemple

PAS_OFFERTS = 100
PAS_PAR_CASE = 20
COMMANDES_PAR_PAS = 12
APPELS_DESSINES = 20_000  # ceux que garde un contre-exemple


def pas_permis(cases: int) -> int:
    return PAS_OFFERTS + PAS_PAR_CASE * cases


def trajet(journaux: Iterable[Journal]) -> list[str]:
    actions = (action for j in journaux for action in j.actions_entre(0, len(j)))
    return [action.commande for action in actions if action.commande != "colorier"]


def monde(etat: Etat) -> dict[str, Any]:
    """Pour chaque effet que peut citer la clé « juge », ce que porte chaque case."""
    return {effet: dict(getattr(etat, effet)) for effet in EFFETS_SUR_LE_MONDE}


def decrire(effet: str, valeur: Any) -> str:
    """Ce que porte une case ; la valeur est None si elle n'a rien."""
    if effet == "couleurs":
        return f"de couleur {valeur}" if valeur else "sans couleur"
    if effet == "etiquettes":
        return f"étiquetée « {valeur} »" if valeur else "sans étiquette"
    nombre = valeur or 0
    return f"{nombre} cailloux" if nombre > 1 else f"{nombre} caillou"


def controler_le_monde(attendu: dict[str, Any], etat: Etat) -> None:
    for effet, obtenu in monde(etat).items():
        voulu = decoder(attendu[effet]) if effet in attendu else obtenu
        for case in sorted({*voulu, *obtenu}):
            if voulu.get(case) != obtenu.get(case):
                juste, sien = decrire(effet, voulu.get(case)), decrire(effet, obtenu.get(case))
                raise Echec(effet, case=case, attendu=juste, obtenu=sien)


def illustrer(illustration: ContreExemple, resultat: Resultat, etat: Etat) -> None:
    """Le dessin d'une boucle sans fin s'arrête avant notre limite."""
    incident = resultat.incident
    dessines = APPELS_RECENTS if isinstance(resultat.erreur, ErreurBoucle) else APPELS_DESSINES
    evenements = list(etat.journal.entre(0, min(etat.rang, dessines)))
    if incident and evenements and evenements[-1].erreur:  # le verdict donne seul le conseil
        evenements[-1] = evenements[-1]._replace(texte=incident.explication.constat)
    illustration.trace = sorted(etat.foulees)
    illustration.journal = en_json(etat.journal, evenements)
