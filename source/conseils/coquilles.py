"""Les fautes de frappe

Deux noms qui se ressemblent peuvent dire le contraire, comme rien_devant et mur_devant. On ne
propose donc un nom que s'il a les mêmes mots, à une lettre près.
"""

from __future__ import annotations

import unicodedata
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterable

LETTRES_D_UN_MOT_RECONNAISSABLE = 4


def nom_mal_tape(nom: str, connus: Iterable[str]) -> str:
    """Le seul nom connu dont celui-ci soit une faute de frappe ; vide sinon."""
    mots = mots_du_nom(nom)
    autres = {connu: mots_du_nom(connu) for connu in connus if connu != nom}
    proches = [connu for connu in autres if "".join(autres[connu]) == "".join(mots)]
    proches = proches or [connu for connu in autres if un_seul_mot_mal_tape(mots, autres[connu])]
    return proches[0] if len(proches) == 1 else ""


def mots_du_nom(nom: str) -> list[str]:
    """Sans majuscules ni accents, et sans le « a » de mur_a_gauche."""
    lettres = unicodedata.normalize("NFD", nom.lower())
    sans_accents = "".join(lettre for lettre in lettres if not unicodedata.combining(lettre))
    return sans_accents.replace("_a_", "_").split("_")


def un_seul_mot_mal_tape(mots: list[str], autres: list[str]) -> bool:
    ecarts = [(mot, autre) for mot, autre in zip(mots, autres) if mot != autre]
    if len(mots) != len(autres) or len(ecarts) != 1:
        return False
    mot, autre = ecarts[0]
    if max(len(mot), len(autre)) < LETTRES_D_UN_MOT_RECONNAISSABLE:
        return False
    # pile n'est pas file, et case1 n'est pas case2.
    return mot[:1] == autre[:1] and (mot + autre).isalpha() and a_une_lettre_pres(mot, autre)


def a_une_lettre_pres(mot: str, autre: str) -> bool:
    """Une lettre en plus, en moins, à la place d'une autre, ou échangée avec la suivante."""
    while mot and mot[:1] == autre[:1]:
        mot, autre = mot[1:], autre[1:]
    echange = mot[1:2] + mot[:1] + mot[2:]
    return mot[1:] in (autre, autre[1:]) or autre[1:] == mot or echange == autre
