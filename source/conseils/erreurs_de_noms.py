"""Un nom, un attribut ou un module inconnu"""

from __future__ import annotations

import ast
import os
import sys

from source.base.cadres import DOSSIER_DE_PYTHON, est_installe
from source.carte.symboles import CAPS
from source.conseils.enquete import Enquete, explique
from source.conseils.remedes import remede_commun
from source.conseils.syntaxe import (
    dans_la_portee,
    ligne_de,
    nom_appele,
    nom_cree,
    nom_le_plus_proche,
    reecrire,
)
from source.conseils.valeurs import VALEUR_INCONNUE, attributs_propres, noms_des_attributs
from source.presentation import __all__

NOM_INCONNU = r"name '(\w+)' is not defined"
LOCALE_SANS_VALEUR = r"(?:local|free) variable '(\w+)'"
EXTENSIONS_COURANTES = ("txt", "csv", "png")
# Ce qu'on écrit par habitude du français, de turtle ou d'un autre langage.
TRADUCTIONS = {
    "True": "true vrai",
    "False": "false faux",
    "None": "none null rien",
    "print()": "afficher ecrire",
    "len()": "longueur length",
    "load()": "charger",
    "speed()": "vitesse",
    "avancer()": "forward fd marcher",
    "tourner_gauche()": "left gauche",
    "tourner_droite()": "right droite",
    "tourner_gauche() ou tourner_droite()": "tourner",
    "est_A()": "est_arrive est_sorti",
}
DEMI_TOUR = "Pour faire demi-tour, appelez deux fois tourner_gauche()"
COMMANDES_ABSENTES = {
    "reculer": f"{DEMI_TOUR}, puis avancer().",
    "backward": f"{DEMI_TOUR}, puis avancer().",
    "demi_tour": f"{DEMI_TOUR}.",
    "mur_derriere": f"{DEMI_TOUR}, puis mur_devant().",
}
NOMS_DES_MODULES_COURANTS = {
    "random": "randint randrange choice shuffle",
    "math": "sqrt floor ceil inf pi",
    "time": "sleep",
    "collections": "deque",
    "heapq": "heappush heappop",
    "copy": "deepcopy",
    "sys": "setrecursionlimit",
    "os": "",
}
METHODES_DU_LABYRINTHE = {
    "voisins": "case",
    "est_mur": "case",
    "cout": "case",
    "etage": "case",
    "plus_court_chemin": "",
    "grille": "",
    "texte": "",
}
METHODES_VOISINES = {
    ("list", "add push ajouter empiler"): "append()",
    ("list", "popleft"): "pop(0)",
    ("set", "append push"): "add()",
    ("dict", "append add"): "dictionnaire[cle] = valeur",
    ("dict", "has_key contains"): "cle in dictionnaire",
    ("list", "join"): '"".join(liste)',
    ("str", "append add"): "texte = texte + suite",
    ("tuple", "append add remove pop sort"): "une liste, entre crochets : un tuple ne change pas",
    ("tuple", "x y ligne colonne"): "ligne, colonne = case",
}


# NameError


def est_appele(enquete: Enquete, nom: str) -> bool:
    return nom in map(nom_appele, enquete.noeuds)


@explique(NameError, NOM_INCONNU)
def fichier_sans_guillemets(enquete: Enquete, nom: str) -> str:
    for noeud in enquete.chercher(ast.Attribute):
        if getattr(noeud.value, "id", "") == nom and noeud.attr in EXTENSIONS_COURANTES:
            return f'un nom de fichier se met entre guillemets.\nÉcrivez "{nom}.{noeud.attr}".'
    return ""


@explique(NameError, NOM_INCONNU)
@explique(NameError, LOCALE_SANS_VALEUR)
def methode_sans_son_labyrinthe(enquete: Enquete, nom: str) -> str:
    if nom not in METHODES_DU_LABYRINTHE or not est_appele(enquete, nom):
        return ""
    siennes = [noeud.name for noeud in ast.walk(enquete.arbre) if type(noeud) is ast.FunctionDef]
    if nom in siennes or nom_le_plus_proche(nom, siennes):
        return ""
    constat = f"{nom}() est une méthode du labyrinthe."
    appel = f"{nom}({METHODES_DU_LABYRINTHE[nom]})"
    for variable, valeur in enquete.variables.items():
        if type(valeur).__name__ == "Labyrinthe" and not variable.startswith("_"):
            return f"{constat}\nÉcrivez {variable}.{appel}."
    return f"{constat}\nÉcrivez laby = load(…), puis laby.{appel}."


def initialiser(enquete: Enquete, nom: str) -> str:
    """Le début d'un conseil : pour total = total + 1, il propose total = 0."""
    for calcul in enquete.noeuds:
        if isinstance(calcul, ast.AugAssign) and nom_cree(calcul.target) == nom:
            ajout = calcul.value
        elif isinstance(calcul, ast.BinOp) and reecrire(calcul.left) == nom:
            ajout = calcul.right
        else:
            continue
        neutres: dict[type, str] = {str: '""', list: "[]", int: "0", float: "0"}
        neutre = neutres.get(type(enquete.valeur(ajout)))
        if isinstance(calcul.op, ast.Mult):
            neutre = "1"
        if neutre:
            return f"Écrivez par exemple {nom} = {neutre}"
    return "Donnez-lui-en une"


@explique(NameError, NOM_INCONNU)
def nom_cree_ailleurs(enquete: Enquete, nom: str) -> str:
    ici = enquete.portee()
    lignes = [ligne_de(noeud) for noeud in dans_la_portee(enquete.arbre) if nom_cree(noeud) == nom]
    if lignes and enquete.lieu:
        premiere = min(lignes)
        if premiere == enquete.lieu.ligne:
            return (
                f"« {nom} » n'a pas encore de valeur.\n"
                f"{initialiser(enquete, nom)} plus haut, hors de toute boucle."
            )
        if premiere > enquete.lieu.ligne and ici is enquete.arbre:
            return (
                f"« {nom} » ne prend son sens que plus bas, à la ligne {premiere}.\n"
                "Python lit de haut en bas : placez la définition avant."
            )
        return (
            f"« {nom} » n'existe pas à ce moment-là, malgré la ligne {premiere}.\n"
            "Vérifiez qu'elle est bien exécutée avant, dans tous les cas."
        )
    if hasattr(type(enquete.variables.get("self")), nom):
        return f"« {nom} » appartient à l'objet.\nÉcrivez self.{nom}."
    if nom in attributs_propres(enquete.variables.get("self")):
        return f"« {nom} » est un attribut de l'objet.\nÉcrivez self.{nom}."
    if nom == "self":
        return "self est inconnu ici.\nDans une méthode, mettez self en premier paramètre."
    for fonction in ast.walk(enquete.arbre):
        if isinstance(fonction, ast.FunctionDef) and fonction is not ici:
            noeuds = list(dans_la_portee(fonction))
            if any(isinstance(noeud, ast.Global) and nom in noeud.names for noeud in noeuds):
                return f"« {nom} » n'a pas encore de valeur.\nAppelez d'abord {fonction.name}()."
            if nom in map(nom_cree, noeuds) and nom not in __all__:
                return (
                    f"« {nom} » n'existe qu'à l'intérieur de la fonction {fonction.name}().\n"
                    "Transmettez sa valeur avec return, ou par un paramètre."
                )
    return ""


@explique(NameError, NOM_INCONNU)
def import_oublie(enquete: Enquete, nom: str) -> str:
    if nom in __all__:
        return (
            f"« {nom} » est dans le module labyrinthe, mais ce nom n'a pas été importé.\n"
            "Écrivez from labyrinthe import * au début du programme."
        )
    if nom in NOMS_DES_MODULES_COURANTS or nom == "labyrinthe" and enquete.chercher(ast.Attribute):
        return f"le module {nom} n'est pas importé sous son nom.\nÉcrivez import {nom} au début."
    for module, noms in {**NOMS_DES_MODULES_COURANTS, "PIL": "Image ImageDraw"}.items():
        if nom in noms.split():
            return (
                f"« {nom} » vient du module {module}.\nÉcrivez from {module} import {nom} au début."
            )
    return ""


@explique(NameError, NOM_INCONNU)
def mot_d_une_autre_langue(enquete: Enquete, nom: str) -> str:
    if nom in COMMANDES_ABSENTES:
        return f"la commande {nom}() n'existe pas.\n{COMMANDES_ABSENTES[nom]}"
    for traduction, mots in TRADUCTIONS.items():
        peut_convenir = est_appele(enquete, nom) == traduction.endswith(")")
        if nom.lower() in mots.split() and peut_convenir:
            return f"Python ne connaît pas « {nom} ».\nÉcrivez {traduction}."
    return ""


@explique(NameError, NOM_INCONNU)
def nom_mal_ecrit(enquete: Enquete, nom: str) -> str:
    appele = est_appele(enquete, nom)
    connus = [
        connu
        for connu, valeur in enquete.variables.items()
        if not connu.startswith("_") and (callable(valeur) == appele or not enquete.noeuds)
    ]
    proche = nom_le_plus_proche(nom, connus or __all__)
    if nom in CAPS or not proche and est_attendu_comme_texte(enquete, nom):
        return f'Python prend « {nom} » pour une variable.\nSi c\'est un texte, écrivez "{nom}".'
    proche = proche or nom_le_plus_proche(nom, __all__)
    if proche:
        parentheses = "()" if appele else ""
        return f"« {nom}{parentheses} » n'existe pas.\nVouliez-vous dire {proche}{parentheses} ?"
    if appele:
        return f"la fonction {nom}() n'existe pas.\nVérifiez son nom, ou définissez-la avec def."
    return f"le nom « {nom} » est inconnu.\nVérifiez son orthographe, ou donnez-lui une valeur."


def est_attendu_comme_texte(enquete: Enquete, nom: str) -> bool:
    """load(mon_laby), colorier(case, rouge), print(bonjour)"""
    for appel in enquete.chercher(ast.Call):
        if nom_appele(appel) in ("load", "colorier", "print", "open") and appel.args:
            if getattr(appel.args[-1], "id", "") == nom:
                return True
    return False


@explique(NameError, LOCALE_SANS_VALEUR)
def variable_locale_sans_valeur(enquete: Enquete, nom: str) -> str:
    if nom in attributs_propres(enquete.variables.get("self")):
        return f"« {nom} » est un attribut de l'objet.\nÉcrivez self.{nom}."
    if enquete.etapes and nom in enquete.etapes[-1].tb_frame.f_globals:
        if nom in __all__:
            return f"la variable « {nom} » masque la commande {nom}().\nDonnez-lui un autre nom."
        return (
            f"dans cette fonction, « {nom} » est une autre variable, encore sans valeur.\n"
            f"Pour modifier celle du programme, écrivez global {nom} au début de la fonction."
        )
    return (
        f"la variable « {nom} » est lue avant d'avoir reçu une valeur.\n"
        f"{initialiser(enquete, nom)} au début de la fonction, hors de tout if et de toute boucle."
    )


# AttributeError


@explique(AttributeError, r"module '(\w+)'.* has no attribute '(\w+)'")
@explique(ImportError, r"cannot import name '(?=\w+' from [a-z ]*'(\w+)')(\w+)")
def absent_du_module(enquete: Enquete, nom_du_module: str, nom: str) -> str:
    module = sys.modules.get(nom_du_module)
    contenu = attributs_propres(module)
    fichier = contenu.get("__file__") or getattr(enquete.erreur, "path", None)
    if nom_du_module == "labyrinthe":
        contenu = dict.fromkeys(__all__)
    elif fichier and not est_installe(fichier) and est_un_module_de_python(nom_du_module):
        return (
            f"votre fichier {os.path.basename(fichier)} cache le module {nom_du_module} de Python."
            "\nDonnez-lui un autre nom."
        )
    conseil = suggerer(nom, set(contenu)) or "Vérifiez l'orthographe de ce nom."
    return f"le module {nom_du_module} ne contient pas {nom}.\n{conseil}"


def est_un_module_de_python(nom: str) -> bool:
    chemin = os.path.join(DOSSIER_DE_PYTHON, nom)
    return os.path.exists(chemin) or os.path.exists(chemin + ".py")


def suggerer(nom: str, connus: set[str]) -> str:
    proche = nom_le_plus_proche(nom, connus)
    return f"Vouliez-vous dire {proche} ?" if proche else ""


@explique(AttributeError, r"^'([\w.]+)' object has no attribute '(\w+)'")
@explique(AttributeError, r"^(type) object '\w+' has no attribute '(\w+)'")
def attribut_inconnu(enquete: Enquete, nom_du_type: str, nom: str) -> str:
    acces = [noeud for noeud in enquete.chercher(ast.Attribute) if noeud.attr == nom]
    noeud = enquete.suspect([noeud.value for noeud in acces], nom_du_type)
    objet = enquete.valeur(noeud)
    constat = enquete.decrire(noeud, nom_du_type)
    remede = remede_commun(enquete, noeud, nom_du_type)
    if remede and noeud:
        return f"{constat}, et n'a donc pas de .{nom}.\n{remede}"
    if nom_du_type == "dict" and nom in ("add", "discard", "remove") and noeud:
        if type(objet) is dict and not objet:
            remede = f"Pour un ensemble vide, écrivez {reecrire(noeud)} = set(), et non {{}}."
    if objet is VALEUR_INCONNUE:
        objet = {"list": [], "str": "", "dict": {}, "set": set()}.get(nom_du_type)
    connus = noms_des_attributs(objet)
    conseil = remede or self_oublie(enquete, nom_du_type, nom)
    conseil = conseil or remplacer_l_attribut(nom_du_type, nom) or suggerer(nom, connus)
    if not conseil and attributs_propres(objet):
        conseil = f"Vérifiez ce nom, ou créez self.{nom} dans __init__."
    return f"{constat}, qui n'a pas de .{nom}.\n{conseil or 'Est-ce bien la valeur attendue ?'}"


def self_oublie(enquete: Enquete, nom_de_la_classe: str, nom: str) -> str:
    """pas = 0 dans __init__, au lieu de self.pas = 0"""
    for noeud in dans_la_portee(constructeur_de(enquete, nom_de_la_classe)):
        if isinstance(noeud, ast.Name) and nom_cree(noeud) == nom:
            return f"À la ligne {noeud.lineno}, écrivez self.{nom} au lieu de « {nom} »."
    return ""


def constructeur_de(enquete: Enquete, nom_de_la_classe: str) -> ast.AST:
    """Sa méthode __init__ ; un arbre vide si le programme n'en contient pas."""
    for classe in ast.walk(enquete.arbre):
        if isinstance(classe, ast.ClassDef) and classe.name == nom_de_la_classe:
            for methode in classe.body:
                if nom_cree(methode) == "__init__":
                    return methode
    return ast.parse("")


def remplacer_l_attribut(nom_du_type: str, nom: str) -> str:
    if nom_du_type == "Labyrinthe" and nom in __all__:
        return f"Écrivez simplement {nom}(), sans rien devant."
    if nom in ("len", "length", "size") and nom_du_type in ("list", "str", "tuple", "dict", "set"):
        return "Pour sa longueur, utilisez len()."
    for (genre, noms), remplacant in METHODES_VOISINES.items():
        if genre == nom_du_type and nom in noms.split():
            return f"Utilisez {remplacant}."
    return ""


@explique(AttributeError, r"can't set attribute|has no setter|is read-only")
def attribut_en_lecture_seule(enquete: Enquete) -> str:
    return "cet attribut se lit, mais ne se modifie pas.\nRangez la valeur dans une variable."


# ImportError


@explique(ImportError, r"No module named '([\w.]+)'")
def module_introuvable(enquete: Enquete, nom: str) -> str:
    if nom.endswith(".py"):
        return f"un module s'importe sans son extension.\nÉcrivez {nom[:-3]}, sans .py."
    if nom in ("PIL", "pillow", "Pillow"):
        return (
            "Pillow est introuvable.\nIl s'importe avec from PIL import Image, et s'installe avec "
            "python -m pip install pillow."
        )
    conseil = suggerer(nom, {*NOMS_DES_MODULES_COURANTS, "labyrinthe", "tkinter", "turtle", "PIL"})
    ailleurs = f"Vérifiez son nom ; s'il est à vous, placez {nom}.py à côté du programme."
    return f"le module {nom} est introuvable.\n{conseil or ailleurs}"
