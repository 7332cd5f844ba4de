"""Une liste écrite dans un texte"""

from __future__ import annotations

import ast
import re
from typing import Any

LONGUEUR_D_UN_EXTRAIT = 500_000  # en caractères ; au-delà, l'analyse prendrait trop de mémoire

DEBUT_DE_LISTE = r"(?m)^[ \t]*([\w.]+ *[=(] *)*\["  # « [ », « laby = [ », « array([ »

# Ce qu'on lit en passant d'une rangée à la suivante, comme « 1], [0 » ou « ", " ».
FIN_DE_CASE = r"""(\d|True|False|["'])"""
ENTRE_DEUX_RANGEES = FIN_DE_CASE + r""" *[\])],?\s*(#.*\s*)?[\[(]|["'],\s*(#.*\s*)?["']"""


def extraire_la_liste(texte: str) -> str:
    """La liste, d'un crochet à l'autre, si elle a des rangées ; sinon un texte vide."""
    debut = "[" in texte and re.search(DEBUT_DE_LISTE, texte)
    if not debut:
        return ""
    extrait = texte[debut.end() - 1 : texte.rfind("]") + 1]
    return extrait if re.search(ENTRE_DEUX_RANGEES, extrait[:LONGUEUR_D_UN_EXTRAIT]) else ""


def liste_ecrite_dans(texte: str) -> Any:
    """La liste que contient le texte, ou None. Rien n'y est exécuté."""
    if len(texte) > LONGUEUR_D_UN_EXTRAIT:
        return None
    extrait = extraire_la_liste(texte)
    return evaluer_la_liste(extrait) if extrait else tableau_d_entiers(texte)


def evaluer_la_liste(extrait: str) -> Any:
    if not re.search("""["']""", extrait):  # print() et NumPy omettent des virgules
        extrait = re.sub(r"\]\s*\[", "],[", extrait)
        if not re.search(r"\d *,", extrait):
            extrait = re.sub(r"(?<=\d)\s+(?=-?\d)", ",", extrait)
    try:
        liste = ast.literal_eval(f"({extrait}\n)")
    except (SyntaxError, ValueError, TypeError, MemoryError, RecursionError):
        return None
    return liste if isinstance(liste, (list, tuple)) else None


def tableau_d_entiers(texte: str) -> list[list[int]] | None:
    """Un tableau qui contient des -1 ne peut pas se lire à raison d'un caractère par case."""
    if not re.search(r"-\d", texte):
        return None
    lignes = [ligne.strip(" ") for ligne in texte.splitlines() if ligne.strip()]
    rangees = [re.split(" *[,;\t] *| +", ligne) for ligne in lignes]
    champs = {champ for rangee in rangees for champ in rangee}
    if len(rangees[0]) < 2 or not all(re.fullmatch(r"-?\d{1,9}", champ) for champ in champs):
        return None
    return [list(map(int, rangee)) for rangee in rangees]
