"""Une ébauche : un dessin à notre format, auquel manque le départ ou l'arrivée."""

from __future__ import annotations

import re

from labyrinthe_outils.editeur.bilan import ce_qui_manque
from labyrinthe_outils.editeur.plan import (
    ARRIVEE,
    ASCENSEUR,
    CHIFFRES,
    DEPART,
    FLECHES,
    LIBRE,
    MUR,
    OBJETS,
    Plan,
)

SIGNES = {MUR, LIBRE, "_", DEPART, ARRIVEE, ASCENSEUR, *FLECHES, *CHIFFRES, *OBJETS}
ENTRE_DEUX_ETAGES = re.compile("={3,}")


def lire_l_ebauche(texte: str) -> Plan | None:
    """None si ce texte a un autre défaut : c'est alors l'erreur de load() qui l'explique."""
    etages: list[list[str]] = [[]]
    for ligne in sans_titre_ni_notes([ligne.rstrip() for ligne in texte.splitlines()]):
        if ENTRE_DEUX_ETAGES.fullmatch(ligne):
            etages.append([])
        elif est_une_rangee(ligne):
            etages[-1].append(ligne.replace("_", LIBRE))
        else:
            return None
    rangees = [rangee for etage in etages for rangee in etage]
    est_un_pave = len(set(map(len, etages))) == 1 and len(set(map(len, rangees))) == 1
    if not est_un_pave or "".join(rangees).count(DEPART) > 1:
        return None
    plan = Plan.des_etages(etages)
    return plan if plan.porte(MUR) and ce_qui_manque(plan) else None


def est_une_rangee(ligne: str) -> bool:
    return bool(ligne) and SIGNES.issuperset(ligne)


def est_un_titre(ligne: str) -> bool:
    """« CAP » en est un, bien que chacune de ses lettres soit un symbole."""
    est_un_mot = "_" not in ligne and any(objet in ligne for objet in OBJETS)
    return MUR not in ligne and (est_un_mot or not est_une_rangee(ligne))


def sans_titre_ni_notes(lignes: list[str]) -> list[str]:
    numeros = [n for n, ligne in enumerate(lignes) if not est_un_titre(ligne)]
    return lignes[numeros[0] : numeros[-1] + 1] if numeros else []
