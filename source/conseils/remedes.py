"""Des causes qui prennent bien des formes : None, les parenthèses oubliées, input()…"""

from __future__ import annotations

import ast
import re
from typing import Any

from source.conseils.enquete import Enquete
from source.conseils.syntaxe import dans_la_portee, est_une_constante, nom_appele, reecrire
from source.conseils.valeurs import evaluer
from source.presentation import __all__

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


def conversion_de(texte: str) -> str:
    """« int » ou « float », selon le nombre qu'écrit ce texte ; vide s'il n'en écrit pas."""
    if re.fullmatch(r"\s*[-+]?\d+\s*", texte):
        return "int"
    return "float" if re.fullmatch(r"\s*[-+]?\d*\.\d+\s*", texte) else ""


def est_un_mot(enquete: Enquete, noeud: ast.expr | None) -> bool:
    """Vrai pour un texte dont on sait qu'il ne représente pas un nombre."""
    origine = enquete.provenance(noeud)
    if nom_appele(origine) in ("input", "orientation"):
        return nom_appele(origine) == "orientation"
    texte = enquete.valeur(noeud)
    return not conversion_de(texte) if type(texte) is str else isinstance(noeud, ast.JoinedStr)


def remede_a_un_texte(enquete: Enquete, noeud: ast.expr | None) -> str:
    """Quoi faire d'un texte là où il faut un nombre."""
    if nom_appele(enquete.provenance(noeud)) == "input":
        return CONVERTIR_LA_SAISIE
    if noeud is None:
        return "Affichez ce texte avec print() : est-ce bien la valeur voulue ?"
    if est_un_mot(enquete, noeud):
        return "Ce texte ne représente pas un nombre : est-ce bien la valeur voulue ?"
    if est_une_constante(noeud):
        return "Un nombre s'écrit sans guillemets."
    texte = enquete.valeur(noeud)
    conversion = conversion_de(texte) if type(texte) is str else "int"
    return f"S'il représente un nombre, convertissez-le : {conversion}({reecrire(noeud)})."


def remede_a_une_case_defaite(arbre: ast.AST, variables: dict[str, Any]) -> str:
    """deque(case) et set(case) ne contiennent pas la case, mais ses deux nombres."""
    for appel in ast.walk(arbre):
        if isinstance(appel, ast.Call) and len(appel.args) == 1:
            fonction = reecrire(appel.func)
            if fonction in ("set", "deque", "collections.deque"):
                case = reecrire(appel.args[0])
                valeur = evaluer(appel.args[0], variables)
                est_un_couple = type(valeur) is tuple and list(map(type, valeur)) == [int, int]
                if est_un_couple or case == "position()" or case.endswith(".depart"):
                    return (
                        f"À la ligne {appel.lineno}, {fonction}({case}) sépare les deux nombres "
                        f"de la case : écrivez {fonction}([{case}])."
                    )
    return ""


def commande_remplacee(nom: str) -> str:
    """Pour une fonction de l'élève qui s'appelle elle-même, en croyant appeler une commande."""
    if nom not in __all__:
        return ""
    return (
        f"votre fonction {nom}() a remplacé la commande {nom}(), et s'appelle donc elle-même.\n"
        "Donnez-lui un autre nom."
    )
