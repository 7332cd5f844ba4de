"""Une valeur du mauvais type, un appel mal fait"""

from __future__ import annotations

import ast
import builtins
import re
from types import FunctionType, MethodType

from source.base.cadres import FICHIER_DU_MODULE
from source.conseils.enquete import Enquete, constate, remedie
from source.conseils.etourderies import COMMANDES_SANS_RESULTAT
from source.conseils.syntaxe import (
    dans_la_portee,
    est_une_constante,
    indice_de,
    nom_appele,
    reecrire,
)
from source.conseils.valeurs import VALEUR_INCONNUE, element_de
from source.parcours.evenements import EFFETS, QUESTIONS
from source.presentation import __all__

METHODES_SANS_RESULTAT = "append extend insert remove sort reverse add update".split()
TYPES_DE_NOMBRES = {"int", "float"}


def parentheses_a_ajouter(enquete: Enquete, valeur: object, nom: str) -> str:
    """Le remède, si cette valeur est une fonction sans paramètre, et qui renvoie quelque chose."""
    fonction = valeur.__func__ if type(valeur) is MethodType else valeur
    if type(fonction) is not FunctionType:
        return ""
    definition = enquete.definition(fonction.__name__)
    if fonction.__code__.co_filename == FICHIER_DU_MODULE:
        convient = fonction.__name__ in (*QUESTIONS, "plus_court_chemin", "grille", "texte")
    elif isinstance(definition, ast.FunctionDef) and renvoie_une_valeur(definition):
        convient = fonction.__code__.co_argcount == (type(valeur) is MethodType)  # self
    else:
        convient = False
    return f"Pour l'appeler, il faut des parenthèses : {nom}()." if convient else ""


@remedie(TypeError)
@remedie(AttributeError)
def fonction_non_appelee(enquete: Enquete) -> str:
    modifies = [calcul.target for calcul in enquete.chercher(ast.AugAssign)]
    lus = [noeud for noeud in enquete.suspects() if noeud not in modifies]
    remedes = (parentheses_a_ajouter(enquete, enquete.valeur(lu), reecrire(lu)) for lu in lus)
    return next(filter(None, remedes), "")


@remedie(TypeError)
@remedie(AttributeError)
def origine_de_none(enquete: Enquete) -> str:
    if "NoneType" not in enquete.types:
        return ""
    utilises = [
        appel for appel in enquete.chercher(ast.Call) if appel not in enquete.instructions()
    ]
    for noeud in [*enquete.suspects(), *utilises]:
        appel = enquete.provenance(noeud)
        if not isinstance(appel, ast.Call):
            continue
        nom = reecrire(appel.func).rpartition(".")[2]
        vaut_none = appel is not noeud
        fonction = enquete.definition(nom)
        if isinstance(fonction, ast.FunctionDef):
            if not renvoie_une_valeur(fonction):
                return f"La fonction {nom}() ne renvoie rien : elle n'a pas de return."
        elif nom in (*COMMANDES_SANS_RESULTAT, "print") or (
            vaut_none and nom in METHODES_SANS_RESULTAT
        ):
            return f"{nom}() agit, mais ne renvoie rien : appelez-la seule sur sa ligne."
        elif vaut_none and nom == "plus_court_chemin":
            return "plus_court_chemin() renvoie None quand il n'y a aucun chemin."
        if vaut_none:
            return f"Ce None a été renvoyé par {nom}(), à la ligne {appel.lineno}."
    return ""


def renvoie_une_valeur(fonction: ast.FunctionDef) -> bool:
    sorties = ast.Return, ast.Yield, ast.YieldFrom
    return any(isinstance(noeud, sorties) for noeud in dans_la_portee(fonction))


@remedie(TypeError)
def texte_et_nombre(enquete: Enquete) -> str:
    if "str" not in enquete.types:
        return ""
    suspects = enquete.suspects()
    for somme in enquete.chercher(ast.BinOp):
        for mot, nombre in (somme.left, somme.right), (somme.right, somme.left):
            texte = enquete.valeur(mot) if est_une_constante(mot) else None
            est_un_mot = type(texte) is str and not ecrit_un_nombre(texte)
            if est_un_mot and isinstance(somme.op, ast.Add) and nombre in suspects:
                if type(enquete.valeur(nombre)) in (int, float):
                    return f"Pour en faire un texte, écrivez str({reecrire(nombre)})."
    for noeud in suspects:
        texte = enquete.valeur(noeud)
        est_saisi = nom_appele(enquete.provenance(noeud)) == "input"
        if est_saisi and ecrit_un_nombre(texte) and enquete.types <= {"str", *TYPES_DE_NOMBRES}:
            return "input() renvoie toujours un texte : pour un entier, écrivez int(input())."
    return ""


def ecrit_un_nombre(texte: object) -> bool:
    return type(texte) is str and re.fullmatch(r"\s*[-+]?\d+\s*", texte) is not None


@remedie(TypeError)
def entier_attendu(enquete: Enquete) -> str:
    indices = [indice_de(acces) for acces in enquete.chercher(ast.Subscript)]
    appels = [appel for appel in enquete.chercher(ast.Call) if nom_appele(appel) == "range"]
    bornes = [borne for appel in appels for borne in appel.args]
    for noeud in [*indices, *bornes]:
        origine = enquete.provenance(noeud)
        if enquete.types == {"float"} and isinstance(getattr(origine, "op", None), ast.Div):
            return "La division / donne toujours un nombre à virgule ; // donne un entier."
        if enquete.types == {"list"} and bornes == [noeud] and noeud in enquete.suspects():
            return f"Pour parcourir ses indices, écrivez range(len({reecrire(noeud)}))."
    for boucle in enquete.chercher(ast.For):
        origine = enquete.provenance(boucle.iter)
        est_un_compte = est_une_constante(origine) or nom_appele(origine) in ("len", "int")
        if enquete.types == {"int"} and est_un_compte and "not iterable" in enquete.message:
            return f"Pour répéter ou compter, écrivez range({reecrire(boucle.iter)})."
    return ""


@remedie(TypeError)
def case_en_indice(enquete: Enquete) -> str:
    if enquete.types != {"tuple"} or "list indices" not in enquete.message:
        return ""
    for acces in enquete.chercher(ast.Subscript):
        grille = enquete.valeur(acces.value)
        if type(grille) is list and grille and type(grille[0]) in (list, str):
            if est_une_case(enquete, indice_de(acces)):
                return f"Donnez un indice à la fois : {reecrire(acces.value)}[ligne][colonne]."
    return ""


def est_une_case(enquete: Enquete, noeud: ast.expr) -> bool:
    valeur = enquete.valeur(noeud)
    est_un_couple = type(valeur) is tuple and list(map(type, valeur)) == [int, int]
    return est_un_couple or reecrire(noeud).rpartition(".")[2] in ("position()", "depart")


@remedie(TypeError)
def nombre_pris_pour_une_case(enquete: Enquete) -> str:
    attendait_un_couple = re.search("non-iterable int|'int' .* subscriptable", enquete.message)
    return case_defaite(enquete) if attendait_un_couple else ""


def case_defaite(enquete: Enquete) -> str:
    """deque(case) et set(case) ne contiennent pas la case, mais ses deux nombres."""
    for appel in ast.walk(enquete.arbre):
        if isinstance(appel, ast.Call) and len(appel.args) == 1:
            fonction, case = reecrire(appel.func), reecrire(appel.args[0])
            if fonction in ("set", "deque", "collections.deque"):
                if est_une_case(enquete, appel.args[0]):
                    return (
                        f"À la ligne {appel.lineno}, {fonction}({case}) sépare les deux nombres "
                        f"de la case : écrivez {fonction}([{case}])."
                    )
    return ""


# Les appels


@remedie(TypeError)
def fonction_remplacee(enquete: Enquete) -> str:
    for appel in enquete.chercher(ast.Call):
        nom = nom_appele(appel)
        if appel.func in enquete.suspects() and (nom in __all__ or nom in vars(builtins)):
            return f"Votre variable a remplacé la fonction {nom}() : donnez-lui un autre nom."
    ici = [fonction.name for fonction in enquete.fonctions_ouvertes()[-1:]]
    if ici == [enquete.nom] and enquete.nom in EFFETS and enquete.appelle(enquete.nom):
        return commande_remplacee(enquete.nom)
    return ""


@remedie(TypeError)
def parentheses_pour_crochets(enquete: Enquete) -> str:
    for appel in enquete.chercher(ast.Call):
        if appel.func in enquete.suspects() and len(appel.args) == 1:
            collection, indice = appel.func, appel.args[0]
            element = element_de(enquete.valeur(collection), enquete.valeur(indice))
            if element is not VALEUR_INCONNUE:
                return f"Un élément se lit entre crochets : {reecrire(collection)}[…]."
    return ""


def commande_remplacee(nom: str) -> str:
    """Pour une fonction de l'élève qui s'appelle elle-même, en croyant appeler une commande."""
    return (
        f"Votre fonction a remplacé la commande {nom}(), et s'appelle donc elle-même : donnez-lui "
        "un autre nom."
    )


@constate(TypeError)
def methode_sans_objet(enquete: Enquete) -> str:
    for acces in enquete.chercher(ast.Attribute):
        if acces.attr == enquete.nom and type(enquete.valeur(acces.value)) is type:
            if parametres_de(enquete.definition(acces.attr))[:1] == ["self"]:
                return f"{acces.attr}() est appelée sur la classe, et non sur un objet."
    return ""


def parametres_de(fonction: ast.AST | None) -> list[str]:
    if isinstance(fonction, ast.FunctionDef):
        return [parametre.arg for parametre in fonction.args.args]
    return []


@remedie(TypeError)
def methode_mal_definie(enquete: Enquete) -> str:
    definition = enquete.definition(enquete.nom)
    if isinstance(definition, ast.ClassDef) and "takes no arguments" in enquete.message:
        for nom in (getattr(methode, "name", "") for methode in definition.body):
            if nom.strip("_") == "init":
                return f"Écrivez __init__, avec deux tirets bas de chaque côté, et non {nom}."
    classes = [noeud for noeud in ast.walk(enquete.arbre) if isinstance(noeud, ast.ClassDef)]
    est_une_methode = any(definition in classe.body for classe in classes)
    parametres = parametres_de(definition)
    objet_en_trop = re.search(rf"but {len(parametres) + 1} w\w+ given", enquete.message)
    if est_une_methode and objet_en_trop and parametres[:1] not in (["self"], ["cls"]):
        if not getattr(definition, "decorator_list", None):
            return "Une méthode reçoit aussi l'objet : ajoutez self en premier paramètre."
    return ""
