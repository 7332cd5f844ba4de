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
CASE = re.compile(r"[(\[]? *(-?\d{1,9}) *, *(-?\d{1,9}) *[)\]]?")


def citer(symboles: str) -> str:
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


def en_options(message: str) -> str:
    """Dans un terminal, l'appel à load() que suggère une erreur devient une liste d'options."""

    def traduire(suggestion: re.Match[str]) -> str:
        appel: Any = ast.parse(suggestion[1], mode="eval").body
        options = []
        for argument in appel.keywords:
            valeur = ast.literal_eval(argument.value)
            if isinstance(valeur, tuple):
                valeur = ",".join(map(str, valeur))
            options.append(f"--{argument.arg}={citer(valeur)}")
        return f"essayez {' '.join(options)}."

    message = message.replace("comme dans depart=(1, 0).", "comme dans --depart 1,0.")
    return re.sub(r"essayez (load\(.*\))\.$", traduire, message)
