"""Regarder les valeurs de l'élève

Aucune de ses méthodes n'est appelée : un __repr__ ou un __getitem__ peut être faux, ou sans fin.
On ne lit donc que les valeurs dont le type est exactement l'un de ceux de Python.
"""

from __future__ import annotations

import ast
import operator
from collections import deque
from contextlib import suppress
from itertools import chain
from types import FunctionType, MethodType
from typing import Any

from source.base.messages import citer
from source.conseils.syntaxe import est_une_constante, indice_de, nom_appele

VALEUR_INCONNUE: Any = object()
TYPES_SIMPLES = (int, float, bool, str, type(None))
TYPES_A_INDICES = (list, tuple, str, range, deque)
ELEMENTS_CITES = 12
CALCULS_SANS_RISQUE = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul}
TYPES_EN_FRANCAIS = {
    "int": "un entier",
    "float": "un nombre à virgule",
    "bool": "un booléen",
    "str": "un texte",
    "list": "une liste",
    "tuple": "un tuple",
    "dict": "un dictionnaire",
    "set": "un ensemble",
    "range": "un range",
    "deque": "une file",
    "function": "une fonction",
    "builtin_function_or_method": "une fonction",
    "method": "une méthode",
    "module": "un module",
    "type": "une classe",
    "TextIOWrapper": "un fichier ouvert",
    "NoneType": "None",
}


def en_francais(nom_du_type: str) -> str:
    nom = nom_du_type.rpartition(".")[2]
    return TYPES_EN_FRANCAIS.get(nom, f"un objet {nom}")


def est_simple(valeur: Any, profondeur: int = 2) -> bool:
    """Vrai pour un nombre, un texte, ou une petite collection qui ne contient rien d'autre."""
    if type(valeur) in (tuple, list, set, deque, dict) and profondeur > 0:
        elements = chain(valeur, valeur.values() if type(valeur) is dict else ())
        petite = len(valeur) <= ELEMENTS_CITES
        return petite and all(est_simple(element, profondeur - 1) for element in elements)
    return type(valeur) in TYPES_SIMPLES


def decrire_la_valeur(valeur: object) -> str:
    """« vaut 3 », ou « est une liste » s'il faudrait une méthode de l'élève pour l'écrire."""
    if est_simple(valeur):
        return f"vaut {citer(valeur)}"
    return f"est {en_francais(type(valeur).__name__)}"


def attributs_propres(objet: object) -> dict[str, Any]:
    try:
        return dict(object.__getattribute__(objet, "__dict__"))
    except AttributeError:
        return {}


def noms_des_attributs(objet: object) -> set[str]:
    """Comme dir(objet), qui appellerait sa méthode __dir__."""
    classes = objet.__mro__ if type(objet) is type else type(objet).__mro__
    noms = set(attributs_propres(objet)).union(*map(vars, classes))
    return {nom for nom in noms if not nom.startswith("_")}


def evaluer(noeud: ast.AST | None, variables: dict[str, Any]) -> Any:
    """La valeur d'une expression, si on peut la retrouver sans rien exécuter du programme."""
    if isinstance(noeud, ast.Name):
        return variables.get(noeud.id, VALEUR_INCONNUE)
    if isinstance(noeud, ast.Attribute):
        return attribut_de(evaluer(noeud.value, variables), noeud.attr)
    if isinstance(noeud, ast.Subscript):
        return element_de(evaluer(noeud.value, variables), evaluer(indice_de(noeud), variables))
    if isinstance(noeud, (ast.Tuple, ast.List)):
        elements = [evaluer(element, variables) for element in noeud.elts]
        return tuple(elements) if isinstance(noeud, ast.Tuple) else elements
    if noeud and est_une_constante(noeud):
        return ast.literal_eval(noeud)
    return calculer_un_nombre(noeud, variables)


def attribut_de(objet: object, nom: str) -> Any:
    """Un attribut ou une méthode ; lire une propriété exécuterait du code."""
    methode = vars(type(objet)).get(nom)
    defaut = MethodType(methode, objet) if type(methode) is FunctionType else VALEUR_INCONNUE
    return attributs_propres(objet).get(nom, defaut)


def element_de(collection: Any, indice: Any) -> Any:
    if type(collection) in (*TYPES_A_INDICES, dict) and est_simple(indice):
        with suppress(LookupError, TypeError):
            return collection[indice]
    return VALEUR_INCONNUE


def calculer_un_nombre(noeud: ast.AST | None, variables: dict[str, Any]) -> Any:
    """De quoi retrouver un indice : i + 1, -1, len(liste)."""
    if isinstance(noeud, ast.BinOp) and type(noeud.op) in CALCULS_SANS_RISQUE:
        termes = [evaluer(noeud.left, variables), evaluer(noeud.right, variables)]
        if all(type(terme) in (int, float) for terme in termes):
            return CALCULS_SANS_RISQUE[type(noeud.op)](*termes)
    if isinstance(noeud, ast.UnaryOp) and isinstance(noeud.op, ast.USub):
        nombre = evaluer(noeud.operand, variables)
        if type(nombre) in (int, float):
            return -nombre
    if isinstance(noeud, ast.Call) and nom_appele(noeud) == "len" and noeud.args:
        collection = evaluer(noeud.args[0], variables)
        if variables.get("len") is len and type(collection) in TYPES_A_INDICES:
            return len(collection)
    return VALEUR_INCONNUE
