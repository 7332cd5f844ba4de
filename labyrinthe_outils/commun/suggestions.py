"""Les lectures que suggère une erreur : en mots pour une fenêtre, en options pour un terminal.

Une option doit pouvoir se coller dans cmd, PowerShell ou sh.
Les guillemets droits sont les seuls que ces trois terminaux comprennent. Un symbole que l'un d'eux
interprète même entre guillemets est donné par son code : U+0022 pour le guillemet lui-même.
"""

from __future__ import annotations

import os
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from labyrinthe import ErreurFichier, ErreurLabyrinthe
from labyrinthe_outils.commun.porte import ajouter_les_lectures

ROLES = {"mur": "murs", "libre": "couloirs", "depart": "départ", "arrivee": "arrivée"}
SANS_GUILLEMETS = re.compile(r"[A-Za-z0-9_]+")
INTERPRETES = re.compile(r'["“”„`$\\%!\t]')
CODE = re.compile(r"U\+([0-9A-F]{4})")
CASE = re.compile(r"[(\[]? *(-?\d{1,9}) *, *(-?\d{1,9}) *[)\]]?")


def ecrire_pour_le_terminal(symboles: str) -> str:
    if SANS_GUILLEMETS.fullmatch(symboles):
        return symboles
    inoffensifs = INTERPRETES.sub(lambda symbole: f"U+{ord(symbole[0]):04X}", symboles)
    return f'"{inoffensifs}"'


def lire_les_codes(valeur: str) -> str:
    """Les symboles que désigne la valeur d'une option."""
    return CODE.sub(lambda code: chr(int(code[1], 16)), valeur)


def lire_l_option(role: str, valeur: str) -> str | tuple[int, int]:
    """Des symboles ou, pour --depart et --arrivee, une case comme 1,0."""
    case = CASE.fullmatch(valeur)
    if case and role in ("depart", "arrivee"):
        return int(case[1]), int(case[2])
    return lire_les_codes(valeur)


def en_options(mots_cles: Mapping[str, Any]) -> dict[str, str]:
    """La valeur de chaque option, telle que lire_l_option() la relira."""
    options = {}
    for role in filter(mots_cles.__contains__, ROLES):
        valeur = mots_cles[role]
        est_une_case = isinstance(valeur, (tuple, list))
        options[f"--{role}"] = ",".join(map(str, valeur)) if est_une_case else str(valeur)
    return options


def en_mots(mots_cles: Mapping[str, Any]) -> str:
    """« murs : « 1 » ; départ : la case (1, 0) »."""
    sens = []
    for role in filter(mots_cles.__contains__, ROLES):
        valeur = mots_cles[role]
        est_une_case = isinstance(valeur, (tuple, list))
        signes = f"la case {tuple(valeur)}" if est_une_case else f"« {valeur} »"
        sens.append(f"{ROLES[role]} : {signes}")
    return " ; ".join(sens)


def sans_le_dossier(message: str, chemin: Path) -> str:
    return message.replace(os.fspath(chemin), chemin.name)


class Refus(NamedTuple):
    """Une erreur, et les lectures qu'elle suggère : l'hypothèse et les mots-clés de chacune."""

    message: str
    suggestions: Sequence[tuple[str, dict[str, Any]]] = ()

    @staticmethod
    def de(erreur: ErreurLabyrinthe) -> Refus:
        if isinstance(erreur, ErreurFichier) and erreur.suggestions:
            return Refus(erreur.constat, erreur.suggestions)
        return Refus(erreur.args[0])

    @staticmethod
    def du_fichier(chemin: Path, erreur: ErreurLabyrinthe) -> Refus:
        """Pour une fenêtre : sans le dossier, ni le remède si une lecture en tient lieu."""
        suggestions = Refus.de(erreur).suggestions
        message = erreur.cause if suggestions else erreur.args[0]
        return Refus(sans_le_dossier(message, chemin), suggestions)

    def pour_le_terminal(self) -> str:
        lectures = []
        for hypothese, mots_cles in self.suggestions:
            options = en_options(mots_cles).items()
            a_taper = " ".join(f"{nom}={ecrire_pour_le_terminal(v)}" for nom, v in options)
            lectures.append((hypothese, a_taper))
        return ajouter_les_lectures(self.message, lectures)
