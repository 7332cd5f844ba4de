"""Écrit les options que suggère une erreur, pour qu'on les colle dans cmd, PowerShell ou sh.

Les guillemets droits sont les seuls que ces trois terminaux comprennent. Un symbole que l'un d'eux
interprète même entre guillemets est donné par son code : U+0022 pour le guillemet lui-même.
"""

from __future__ import annotations

import ast
import re
from typing import Any

SANS_GUILLEMETS = re.compile(r"[A-Za-z0-9_]+")
INTERPRETES = re.compile(r'["“”„`$\\%!\t]')
CODE = re.compile(r"U\+([0-9A-F]{4})")
APPEL_SUGGERE = re.compile(r"essayez (load\(.*\))\.$")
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


def mots_cles_suggeres(message: str) -> dict[str, Any]:
    """Ceux de l'appel à load() que suggère la dernière ligne d'une erreur, si elle en a un."""
    suggestion = APPEL_SUGGERE.search(message)
    if suggestion is None:
        return {}
    appel: Any = ast.parse(suggestion[1], mode="eval").body
    return {argument.arg: ast.literal_eval(argument.value) for argument in appel.keywords}


def en_options(message: str) -> str:
    """Dans un terminal, l'appel à load() que suggère une erreur devient une liste d'options."""
    message = message.replace("comme dans depart=(1, 0).", "comme dans --depart 1,0.")
    options = []
    for role, valeur in mots_cles_suggeres(message).items():
        if isinstance(valeur, tuple):
            valeur = ",".join(map(str, valeur))
        options.append(f"--{role}={ecrire_pour_le_terminal(valeur)}")
    return APPEL_SUGGERE.sub(lambda _: f"essayez {' '.join(options)}.", message)
