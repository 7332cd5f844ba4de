"""Écrire un message"""

from __future__ import annotations

import re
import sys
from types import FunctionType, MethodType
from typing import Any

from source.base.erreurs import ErreurLabyrinthe


def dire(message: str, flux: Any) -> None:
    """Écrit une ligne, même sur une console absente ou pauvre en caractères."""
    if flux is not None:
        codage = getattr(flux, "encoding", None) or "utf-8"
        print(message.encode(codage, "replace").decode(codage), file=flux, flush=True)


def avertir(message: str) -> None:
    dire(f"Attention : {message}", sys.stderr)


def en_chiffres(nombre: int) -> str:
    """Un nombre dont les chiffres sont groupés par trois : 5 000 000."""
    return f"{nombre:,}".replace(",", " ")


def compter(nombre: int, nom: str) -> str:
    """« 1 virage », « 2 virages »."""
    return f"{nombre} {nom}s" if nombre > 1 else f"{nombre} {nom}"


def citer(valeur: object) -> str:
    """La valeur telle qu'on l'écrirait dans un programme, raccourcie au besoin."""
    try:
        if isinstance(valeur, (FunctionType, MethodType)):
            return f"la fonction {valeur.__name__}"
        texte = re.sub(r" at 0x\w+>", ">", repr(valeur))  # sans son adresse en mémoire
    except Exception:  # la méthode __repr__ de l'élève est fausse
        texte = f"<{type(valeur).__name__}>"
    return texte if len(texte) <= 40 else texte[:39] + "…"


def entre_guillemets(texte: str) -> str:
    """Le texte comme chaîne Python, de préférence entre guillemets doubles."""
    if '"' in texte:
        return repr(texte)
    return '"' + repr(texte)[1:-1] + '"'


def remede_a_un_texte(valeur: object) -> str:
    """La fin d'un message, quand le nombre attendu est écrit dans un texte."""
    if not isinstance(valeur, str) or not re.fullmatch(r"\s*\d+(\.\d*)?\s*", valeur):
        return ""
    conversion = "float" if "." in valeur else "int"
    return f"\nC'est un texte : écrivez le nombre sans guillemets, ou utilisez {conversion}()."


def exiger_entier(valeur: object, nom: str, minimum: int) -> None:
    if isinstance(valeur, bool) or not isinstance(valeur, int) or valeur < minimum:
        raise ErreurLabyrinthe(
            f"{nom} doit être un nombre entier, au moins {minimum}, et non {citer(valeur)}."
            + remede_a_un_texte(valeur)
        )
