"""Un nom, un attribut ou un module inconnu"""

from __future__ import annotations

import ast
import sys

from source.base.cadres import est_installe
from source.carte.symboles import CAPS
from source.conseils.coquilles import nom_mal_tape
from source.conseils.enquete import Enquete, constate, remedie
from source.conseils.etourderies import COMMANDES_SANS_RESULTAT
from source.conseils.homonymes import est_un_module_de_python
from source.conseils.syntaxe import (
    creations_de,
    dans_la_portee,
    ligne_de,
    nom_appele,
    noms_lus,
    reecrire,
)
from source.conseils.valeurs import VALEUR_INCONNUE, attributs_propres, noms_des_attributs
from source.dessin.charte import COULEURS
from source.presentation import __all__

MOTS_SEULS_SUR_LEUR_LIGNE = ("break", "continue", "pass", "return")
# Ceux du lycée, dont le nom n'est pas aussi celui d'une variable ordinaire (queue, code…).
MODULES_COURANTS = "labyrinthe random math time turtle tkinter sys os collections heapq".split()
FONCTIONS_COURANTES = {
    "randint": "random",
    "randrange": "random",
    "choice": "random",
    "shuffle": "random",
    "sqrt": "math",
    "sleep": "time",
    "deque": "collections",
    "heappush": "heapq",
    "heappop": "heapq",
    "deepcopy": "copy",
}
MOTS_FRANCAIS = {
    "vrai": "En Python, vrai s'écrit True.",
    "faux": "En Python, faux s'écrit False.",
    "demi_tour": "Pour faire demi-tour, appelez deux fois tourner_gauche().",
    "reculer": "Pour reculer, appelez deux fois tourner_gauche(), puis avancer().",
}
METHODES_EQUIVALENTES = {
    ("list", "add"): "append()",
    ("list", "push"): "append()",
    ("list", "popleft"): "pop(0)",
    ("set", "append"): "add()",
}


def suggerer(nom: str, connus: set[str], suite: str = "") -> str:
    proche = nom_mal_tape(nom, connus)
    return f"Vouliez-vous dire {proche}{suite} ?" if proche else ""


# NameError


def premieres_valeurs(nom: str, portee: ast.AST) -> list[ast.AST]:
    """Ce qui donne une valeur à ce nom sans avoir besoin de la précédente."""
    noeuds = list(dans_la_portee(portee))
    calculs = [noeud for noeud in noeuds if isinstance(noeud, (ast.Assign, ast.AugAssign))]
    mises_a_jour = {
        noeud
        for calcul in calculs
        if isinstance(calcul, ast.AugAssign) or nom in noms_lus(ast.walk(calcul.value))
        for noeud in ast.walk(calcul)
    }
    return [creation for creation in creations_de(nom, noeuds) if creation not in mises_a_jour]


def a_pu_disparaitre(nom: str, arbre: ast.AST) -> bool:
    """Vrai si « del nom » ou « except … as nom » l'efface quelque part."""
    return any(
        (isinstance(noeud, ast.Delete) and nom in map(reecrire, noeud.targets))
        or (isinstance(noeud, ast.ExceptHandler) and noeud.name == nom)
        for noeud in ast.walk(arbre)
    )


@constate(NameError)
def nom_sans_valeur(enquete: Enquete) -> str:
    nom = enquete.nom
    ouvertes = enquete.fonctions_ouvertes()
    if a_pu_disparaitre(nom, enquete.arbre):
        return ""
    est_local = isinstance(enquete.erreur, UnboundLocalError)
    portee = ouvertes[-1] if est_local and ouvertes else enquete.arbre
    lignes = sorted(map(ligne_de, premieres_valeurs(nom, portee)))
    if lignes:
        return f"le nom « {nom} » sert avant que la ligne {lignes[0]} l'ait créé."
    if creations_de(nom, dans_la_portee(portee)):
        return f"la variable « {nom} » est lue avant d'avoir reçu une première valeur."
    if enquete.appelle(nom) and not creations_de(nom, ast.walk(enquete.arbre)):
        return f"la fonction {nom}() n'existe pas."
    for fonction in ast.walk(enquete.arbre):
        if isinstance(fonction, ast.FunctionDef) and premieres_valeurs(nom, fonction):
            noeuds = dans_la_portee(fonction)
            globaux = [noeud.names for noeud in noeuds if isinstance(noeud, ast.Global)]
            if fonction not in ouvertes and not any(nom in noms for noms in globaux):
                return (
                    f"« {nom} » est inconnu ici : celui de la fonction {fonction.name}() n'existe "
                    "qu'à l'intérieur de celle-ci."
                )
    return ""


@remedie(UnboundLocalError)
def nom_masque(enquete: Enquete) -> str:
    """Affecter un nom dans une fonction en fait une variable locale, dès sa première ligne."""
    nom = enquete.nom
    ouvertes = enquete.fonctions_ouvertes()
    if not ouvertes or not enquete.lieu:
        return ""
    masque = enquete.variables.get(nom, VALEUR_INCONNUE)
    if callable(masque) and enquete.appelle(nom):
        return f"Cette variable masque la fonction {nom}() : donnez-lui un autre nom."
    lignes = map(ligne_de, premieres_valeurs(nom, ouvertes[-1]))
    if any(ligne < enquete.lieu.ligne for ligne in lignes):
        return ""
    for fonction in reversed(ouvertes[:-1]):
        if premieres_valeurs(nom, fonction):
            return (
                f"Pour modifier celle de {fonction.name}(), écrivez nonlocal {nom} au début de "
                f"{ouvertes[-1].name}()."
            )
    if masque is not VALEUR_INCONNUE and not callable(masque):
        return f"Pour modifier celle du programme, écrivez global {nom} au début de la fonction."
    return ""


@remedie(NameError)
def remede_a_un_nom_inconnu(enquete: Enquete) -> str:
    nom = enquete.nom
    portees = [enquete.arbre, *enquete.fonctions_ouvertes()]
    creations = [creation for portee in portees for creation in premieres_valeurs(nom, portee)]
    if not nom or nom in enquete.variables:
        return ""
    if not creations:
        regles = guillemets_oublies, import_oublie, proprietaire_oublie, nom_mal_ecrit
        return next(filter(None, (regle(enquete, nom) for regle in regles)), "")
    # Au premier niveau du programme, un def ou un class plus bas ne peut pas avoir été exécuté.
    if len(creations) == 1 and creations[0] in enquete.arbre.body:
        return "Python lit de haut en bas : placez cette définition avant de vous en servir."
    return ""


def guillemets_oublies(enquete: Enquete, nom: str) -> str:
    for appel in enquete.chercher(ast.Call):
        if f"{nom}.txt" in map(reecrire, appel.args):
            return f'Un nom de fichier se met entre guillemets : "{nom}.txt".'
    est_un_cap = nom in CAPS and enquete.appelle("orientation")
    if est_un_cap or (nom in COULEURS and enquete.appelle("colorier")):
        return f'Un texte se met entre guillemets : "{nom}".'
    return ""


def import_oublie(enquete: Enquete, nom: str) -> str:
    if nom in __all__ and enquete.appelle(nom):
        return "Écrivez from labyrinthe import * au début du programme."
    if nom in FONCTIONS_COURANTES and enquete.appelle(nom):
        return f"Écrivez from {FONCTIONS_COURANTES[nom]} import {nom} au début du programme."
    for acces in enquete.chercher(ast.Attribute):
        if nom in MODULES_COURANTS and reecrire(acces.value) == nom:
            if nom != "labyrinthe" or acces.attr in __all__:  # c'est aussi un nom de variable
                return f"Écrivez import {nom} au début du programme."
    return ""


def proprietaire_oublie(enquete: Enquete, nom: str) -> str:
    """contenu pour self.contenu, voisins() pour laby.voisins()"""
    if nom in noms_des_attributs(enquete.variables.get("self")):
        return f"Pour celui de l'objet, écrivez self.{nom}."
    for variable, valeur in enquete.variables.items():
        if type(valeur).__name__ == "Labyrinthe" and not variable.startswith("_"):
            if enquete.appelle(nom) and callable(getattr(valeur, nom, None)):
                return f"Pour la méthode du labyrinthe, écrivez {variable}.{nom}(…)."
    return ""


def nom_mal_ecrit(enquete: Enquete, nom: str) -> str:
    """Seuls comptent les noms qui pourraient servir là où il est."""
    if nom.lower() in MOTS_FRANCAIS:
        return MOTS_FRANCAIS[nom.lower()]
    if nom in map(reecrire, enquete.instructions()):
        return suggerer(nom, set(MOTS_SEULS_SUR_LEUR_LIGNE))
    connus = {connu: valeur for connu, valeur in enquete.variables.items() if connu[0] != "_"}
    if enquete.appelle(nom):
        fonctions = {connu for connu in connus if callable(connus[connu])}
        if nom not in map(nom_appele, enquete.instructions()):
            fonctions -= COMMANDES_SANS_RESULTAT
        return suggerer(nom, fonctions, "()")
    variables = {connu for connu in connus if not callable(connus[connu])}
    for acces in enquete.chercher(ast.Attribute):
        if reecrire(acces.value) == nom:
            porteurs = {v for v in variables if acces.attr in noms_des_attributs(connus[v])}
            return suggerer(nom, porteurs)
    return suggerer(nom, variables - {nom + "s", nom.rstrip("s")})  # case n'est pas cases


# AttributeError et ImportError


@remedie(AttributeError)
@remedie(ImportError)
def absent_du_module(enquete: Enquete) -> str:
    module = enquete.champs.get("module", "")
    if not module or not enquete.nom:
        return ""
    contenu = attributs_propres(sys.modules.get(module))
    fichier = contenu.get("__file__") or getattr(enquete.erreur, "path", None)
    if fichier and not est_installe(fichier) and est_un_module_de_python(module):
        return f"Votre fichier {module}.py cache le module de Python : renommez-le."
    return suggerer(enquete.nom, set(contenu.get("__all__", contenu)))


@remedie(ModuleNotFoundError)
def module_introuvable(enquete: Enquete) -> str:
    module = enquete.champs.get("module", "")
    if module.endswith(".py"):
        return f"Un module s'importe sans son extension : écrivez {module[:-3]}."
    if module == "PIL":
        return "Il s'installe avec python -m pip install pillow."
    return suggerer(module, {*MODULES_COURANTS, "PIL"})


@remedie(AttributeError)
def attribut_inconnu(enquete: Enquete) -> str:
    nom = enquete.nom
    porteurs = [acces.value for acces in enquete.chercher(ast.Attribute) if acces.attr == nom]
    objets = [enquete.valeur(noeud) for noeud in porteurs if noeud in enquete.suspects()]
    if not objets:
        return ""
    objet = objets[0]
    classe = type(objet).__name__
    if classe == "Labyrinthe" and nom in __all__:
        return f"C'est une commande : écrivez {nom}(), sans rien devant."
    if type(objet) is dict and not objet and hasattr(set, nom):
        return "{} est un dictionnaire vide ; un ensemble vide s'écrit set()."
    if (classe, nom) in METHODES_EQUIVALENTES:
        return f"Sa méthode équivalente est {METHODES_EQUIVALENTES[classe, nom]}."
    for methode in getattr(enquete.definition(classe), "body", ()):
        if getattr(methode, "name", "") == "__init__":
            if creations_de(nom, dans_la_portee(methode)):
                return f"Pour que l'objet garde « {nom} », écrivez self.{nom} = … dans __init__."
    return suggerer(nom, noms_des_attributs(objet))
