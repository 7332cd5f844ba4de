"""Un argument refusé : ce que le programme de l'élève permet d'en dire de plus"""

from __future__ import annotations

import ast
import re
from types import FunctionType, MethodType
from typing import Any

from source.base.erreurs import ErreurLabyrinthe
from source.base.lieux import Lieu
from source.base.messages import citer
from source.conseils.remedes import CONVERTIR_LA_SAISIE, conversion_de, remede_a_une_case_defaite
from source.conseils.syntaxe import analyser_le_programme, ligne_de, nom_appele, reecrire

ADRESSE_EN_MEMOIRE = r"(<[^<>\n]*) at 0x[0-9a-fA-F]*"


def preciser_le_refus(
    erreur: ErreurLabyrinthe, commande: str, arguments: dict[int | str, Any], lieu: Lieu
) -> None:
    """Chaque argument est rangé sous sa place dans l'appel, ou sous son nom."""
    constat, _, remede = str(erreur).partition("\n")
    for place, valeur in arguments.items():
        if type(valeur) in (FunctionType, MethodType) and citer(valeur) in constat:
            constat = constat.replace(citer(valeur), f"la fonction {valeur.__name__}")
            if commande != "comparer" and valeur.__name__.isidentifier():
                remede = f"Pour l'appeler, il faut des parenthèses : {valeur.__name__}()."
        elif type(valeur) is str and "un nombre" in constat:
            if constat.endswith(f"et non {citer(valeur)}."):
                remede = remede_a_un_texte_donne(valeur, commande, place, lieu) or remede
        elif type(valeur) is int and constat == f"{valeur} n'est pas une case.":
            arbre = analyser_le_programme("".join(lieu.programme()))
            remede = remede_a_une_case_defaite(arbre, {}) or remede
    message = re.sub(ADRESSE_EN_MEMOIRE, r"\1", f"{constat}\n{remede}" if remede else constat)
    if message != str(erreur):
        erreur.args = (message,)


def remede_a_un_texte_donne(texte: str, commande: str, place: int | str, lieu: Lieu) -> str:
    """Dans speed(n) ou speed(input()), il n'y a pas de guillemets à retirer : il manque int()."""
    programme = "".join(lieu.programme())
    ligne = "".join(lieu.programme()[lieu.ligne - 1 : lieu.ligne])
    if not ligne or f'"{texte}"' in ligne or f"'{texte}'" in ligne:
        return ""
    if "input(" in programme:
        return CONVERTIR_LA_SAISIE
    if not conversion_de(texte):
        return "Donnez un nombre, et non un texte."
    argument = reecrire(argument_ecrit(programme, lieu.ligne, commande, place))
    return f"C'est un texte : convertissez-le avec {conversion_de(texte)}({argument})."


def argument_ecrit(programme: str, ligne: int, commande: str, place: int | str) -> ast.expr | None:
    for appel in ast.walk(analyser_le_programme(programme)):
        if not isinstance(appel, ast.Call):
            continue
        if nom_appele(appel) == commande and ligne_de(appel) == ligne:
            ecrits: dict[object, ast.expr] = dict(enumerate(appel.args))
            ecrits.update((option.arg, option.value) for option in appel.keywords)
            return ecrits.get(place)
    return None
