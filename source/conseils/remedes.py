"""Trois causes qui prennent bien des formes : None, les parenthèses oubliées, input()"""

from __future__ import annotations

import ast

from source.conseils.enquete import Enquete
from source.conseils.syntaxe import dans_la_portee, nom_appele, reecrire

TYPES_DE_FONCTIONS = ("function", "builtin_function_or_method", "method")
METHODES_SANS_RESULTAT = "append extend insert remove sort reverse add update shuffle".split()
COMMANDES_SANS_RESULTAT = "print avancer tourner_gauche tourner_droite monter descendre".split()
CONVERTIR_LA_SAISIE = "input() renvoie toujours un texte : pour un nombre, écrivez int(input())."


def remede_commun(enquete: Enquete, noeud: ast.expr | None, nom_du_type: str) -> str:
    """Quoi faire d'une expression qui vaut None ou une fonction ; vide pour tout autre type."""
    if nom_du_type == "NoneType":
        return remede_a_none(enquete, enquete.provenance(noeud))
    if nom_du_type in TYPES_DE_FONCTIONS:
        if noeud is None:
            return "Pour appeler une fonction, écrivez des parenthèses après son nom."
        return f"Pour l'appeler, il faut des parenthèses : {reecrire(noeud)}()."
    return ""


def remede_a_none(enquete: Enquete, origine: ast.expr | None) -> str:
    nom = nom_appele(origine)
    if isinstance(origine, ast.Call) and isinstance(origine.func, ast.Attribute):
        nom = origine.func.attr
    for fonction in ast.walk(enquete.arbre):
        if isinstance(fonction, ast.FunctionDef) and fonction.name == nom:
            if any(isinstance(noeud, ast.Return) for noeud in dans_la_portee(fonction)):
                return f"Vérifiez que {nom}() renvoie une valeur dans tous les cas."
            return f"La fonction {nom}() ne renvoie rien : ajoutez-lui un return."
    if nom in METHODES_SANS_RESULTAT or nom in COMMANDES_SANS_RESULTAT:
        return f"{nom}() agit, mais ne renvoie rien : appelez-la seule sur sa ligne."
    if nom == "plus_court_chemin":
        return "plus_court_chemin() renvoie None s'il n'y a aucun chemin : testez ce cas."
    return "Cherchez d'où vient ce None, ou testez ce cas avec « is None »."


def remede_a_un_texte(enquete: Enquete, noeud: ast.expr | None) -> str:
    """Quoi faire d'un texte là où il faut un nombre."""
    if nom_appele(enquete.provenance(noeud)) == "input":
        return CONVERTIR_LA_SAISIE
    return f"S'il représente un nombre, convertissez-le : int({reecrire(noeud)})."
