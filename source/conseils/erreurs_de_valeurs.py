"""Un indice, une clé, une valeur ou un fichier qui ne convient pas"""

from __future__ import annotations

import ast
import os
import re
from contextlib import suppress

from source.base.cadres import etapes_de
from source.base.messages import citer, compter
from source.conseils.enquete import Enquete, explique
from source.conseils.erreurs_de_noms import suggerer
from source.conseils.syntaxe import est_une_constante, indice_de, reecrire
from source.conseils.valeurs import (
    TYPES_A_INDICES,
    TYPES_A_LONGUEUR,
    VALEUR_INCONNUE,
    citer_sans_risque,
    cles_simples,
    element_de,
    est_simple,
)

TESTER_AVEC_IN = "Testez d'abord sa présence, avec in."
FAUTES_DE_SYNTAXE = {
    "[«»“”‘’]": 'Les guillemets de Python sont droits : "texte".',
    r"^else\s+if\b": "« else if » s'écrit elif.",
    r"^else\s+[^:\s].*:$": "else ne prend pas de condition : utilisez elif.",
    r"^(if|elif|while)\b[^(:]*(\(\))?[^(:]*[^=!<>:(]=[^=]": "Pour comparer, écrivez ==, et non =.",
    r"^(if|elif|else|while|for|def)\b[^:(\[]*(\([^:()]*\)[^:(\[]*)*$": "Il manque « : » à la fin.",
}


def objets_de_la_methode(enquete: Enquete, *methodes: str) -> list[ast.expr]:
    """« pile » dans pile.pop()"""
    fonctions = [appel.func for appel in enquete.chercher(ast.Call)]
    attributs = [fonction for fonction in fonctions if isinstance(fonction, ast.Attribute)]
    return [attribut.value for attribut in attributs if attribut.attr in methodes]


def acces_manque(enquete: Enquete, types: tuple[type, ...]) -> ast.Subscript | None:
    """Le seul collection[indice] de la ligne dont on sait qu'il n'existe pas."""
    manques = {}
    for acces in enquete.chercher(ast.Subscript):
        collection = enquete.valeur(acces.value)
        indice = enquete.valeur(indice_de(acces))
        if type(collection) is dict and isinstance(acces.ctx, ast.Store):
            if not enquete.chercher(ast.AugAssign):
                continue  # une affectation crée la clé
        if type(collection) in types and est_simple(indice):
            if element_de(collection, indice) is VALEUR_INCONNUE:
                manques[reecrire(acces)] = acces
    return manques.popitem()[1] if len(manques) == 1 else None


# IndexError et KeyError


@explique(IndexError, r"pop from (?:an )?empty (\w+)")
@explique(KeyError, r"pop from an empty (set)")
def retrait_impossible(enquete: Enquete, nom_du_type: str) -> str:
    noeud = enquete.suspect(objets_de_la_methode(enquete, "pop", "popleft"), nom_du_type)
    if noeud is None:
        return "on retire un élément d'une collection vide.\nTestez d'abord qu'il en reste un."
    nom = reecrire(noeud)
    return f"« {nom} » est vide : il n'y a plus rien à en retirer.\nTestez d'abord len({nom}) > 0."


@explique(IndexError, "Cannot choose from an empty sequence")
@explique(ValueError, r"(?:min|max)\(\) (?:arg is an empty sequence|iterable argument is empty)")
def choix_impossible(enquete: Enquete) -> str:
    return "il n'y a rien à choisir dans une liste vide.\nTestez d'abord sa longueur, avec len()."


@explique(IndexError, "index out of range")
def choix_impossible_sans_le_dire(enquete: Enquete) -> str:
    """Sous Python 3.9 et 3.10, random.choice([]) ne parle que d'un indice."""
    etapes = list(etapes_de(enquete.erreur))
    if etapes and etapes[-1].tb_frame.f_globals.get("__name__") == "random":
        return choix_impossible(enquete) if etapes[-1].tb_frame.f_code.co_name == "choice" else ""
    return ""


@explique(IndexError, "image index out of range")
def pixel_hors_de_l_image(enquete: Enquete) -> str:
    return "ce pixel est hors de l'image.\nPensez aux bords : x < largeur, et y < hauteur."


@explique(IndexError, "index out of range")
def indice_trop_grand(enquete: Enquete) -> str:
    acces = acces_manque(enquete, TYPES_A_INDICES)
    if acces is None:
        return ""
    nom = reecrire(acces.value)
    longueur = len(enquete.valeur(acces.value))
    indice = enquete.valeur(indice_de(acces))
    if longueur == 0:
        remede = f"Testez d'abord len({nom}) > 0."
        if isinstance(acces.ctx, ast.Store):
            remede = "Pour ajouter un élément, utilisez append()."
        return f"« {nom} » est vide : il n'y a rien à l'indice {indice}.\n{remede}"
    constat = f"« {nom} » a {compter(longueur, 'élément')}, et rien à l'indice {indice}"
    if reecrire(indice_de(acces)) != str(indice):
        constat += f" (la valeur de {reecrire(indice_de(acces))})"
    if longueur == 1:
        return f"{constat}.\nLe seul indice est 0."
    return f"{constat}.\nLes indices vont de 0 à {longueur - 1} : restez entre ces bornes."


@explique(KeyError)
def cle_absente(enquete: Enquete) -> str:
    if len(enquete.erreur.args) != 1 or enquete.chercher(ast.Raise):
        return ""
    cle = enquete.erreur.args[0]
    citee = citer_sans_risque(cle) or "cherchée"
    ensemble = enquete.suspect(objets_de_la_methode(enquete, "remove"), "set")
    if type(enquete.valeur(ensemble)) is set:
        nom = reecrire(ensemble)
        return f"la valeur {citee} n'est pas dans « {nom} ».\n{TESTER_AVEC_IN}"
    acces = acces_manque(enquete, (dict,))
    if acces is None:
        return f"le dictionnaire ou l'ensemble n'a pas l'entrée {citee}.\n{TESTER_AVEC_IN}"
    nom = reecrire(acces.value)
    cles = cles_simples(enquete.valeur(acces.value))
    remede = f"Testez d'abord if {reecrire(indice_de(acces))} in {nom}, ou créez cette clé avant."
    if type(cle) is str:
        remede = suggerer(citer(cle), {citer(autre) for autre in cles if len(cle) > 2}) or remede
    for autre in cles:
        if est_simple(cle) and str(autre) == str(cle):
            remede = f"Il y a bien {citer(autre)}, mais un texte et un nombre sont deux clés."
    return f"la clé {citee} n'est pas dans le dictionnaire « {nom} ».\n{remede}"


# ValueError


@explique(ValueError, r"invalid literal for (int)\(\) with base 10: (.*)")
@explique(ValueError, r"could not convert string to (float): ?(.*)")
def conversion_impossible(enquete: Enquete, fonction: str, texte: str) -> str:
    contenu = texte[1:-1].strip()
    remede = "Vérifiez d'abord ce texte, par exemple avec isdigit()."
    if not contenu:
        return f"{fonction}() reçoit un texte vide.\n{remede}"
    if re.fullmatch(r"-?\d+,\d+", contenu):
        remede = "Un nombre à virgule s'écrit avec un point, et se lit avec float()."
    elif re.fullmatch(r"-?\d+\.\d*", contenu):
        remede = "Pour un nombre à virgule, utilisez float()."
    attendu = "un entier" if fonction == "int" else "un nombre"
    return f"{fonction}() ne peut pas lire {citer(contenu)} comme {attendu}.\n{remede}"


@explique(ValueError, r"(too many|not enough) values to unpack \(expected (\d+)(?:, got (\d+))?")
def partage_inegal(enquete: Enquete, ecart: str, variables: str, valeurs: str | None) -> str:
    sujet = "il y a"
    for affectation in enquete.chercher(ast.Assign):
        collection = enquete.valeur(affectation.value)
        a_plat = len(getattr(affectation.targets[0], "elts", ())) == int(variables)
        if a_plat and type(collection) in TYPES_A_LONGUEUR and len(collection) != int(variables):
            sujet = f"{reecrire(affectation.value)} contient"
            valeurs = str(len(collection))
    combien = compter(int(valeurs), "valeur") if valeurs else "trop de valeurs"
    return (
        f"{sujet} {combien} pour {compter(int(variables), 'variable')}.\n"
        "Il faut exactement une variable par valeur."
    )


@explique(ValueError, r"not in (?:list|tuple|deque)|substring not found")
def element_absent(enquete: Enquete) -> str:
    appels = [
        (appel.func.value, appel.args[0])
        for appel in enquete.chercher(ast.Call)
        if isinstance(appel.func, ast.Attribute) and appel.func.attr in ("remove", "index")
    ]
    if len(appels) != 1:
        return f"l'élément cherché est absent.\n{TESTER_AVEC_IN}"
    nom, element = map(reecrire, appels[0])
    valeur = citer_sans_risque(enquete.valeur(appels[0][1])) or element
    return f"{valeur} n'est pas dans « {nom} ».\nTestez d'abord if {element} in {nom}."


@explique(ValueError, "empty range")
def tirage_impossible(enquete: Enquete) -> str:
    return (
        "il n'y a aucun nombre à tirer entre ces bornes.\n"
        "Vérifiez leur ordre ; si l'une vient de len(), la liste est peut-être vide."
    )


@explique(ValueError, "math domain error|expected a (?:nonnegative|positive) input")
def calcul_impossible(enquete: Enquete) -> str:
    return "ce nombre est hors du domaine de la fonction.\nAffichez-le : est-il négatif, ou nul ?"


@explique(ValueError, "closed file")
def fichier_deja_ferme(enquete: Enquete) -> str:
    return "ce fichier est déjà fermé.\nPlacez cette ligne dans le bloc with, ou avant close()."


# Les autres


@explique(ZeroDivisionError)
def division_par_zero(enquete: Enquete) -> str:
    diviseurs = set()
    for calcul in enquete.chercher(ast.BinOp):
        valeur = enquete.valeur(calcul.right)
        est_nul = type(valeur) in (int, float) and valeur == 0
        if est_nul and isinstance(calcul.op, (ast.Div, ast.FloorDiv, ast.Mod)):
            if not est_une_constante(calcul.right):
                diviseurs.add(reecrire(calcul.right))
    if len(diviseurs) != 1:
        return ""
    return f"le programme divise par zéro : {diviseurs.pop()} vaut 0.\nTraitez ce cas avec un if."


@explique(RuntimeError, r"changed size during iteration|mutated during iteration")
def collection_modifiee_en_route(enquete: Enquete) -> str:
    boucles = enquete.chercher(ast.For)
    nom = reecrire(boucles[0].iter) if boucles else "…"
    return f"la boucle modifie ce qu'elle parcourt.\nParcourez plutôt une copie : list({nom})."


@explique(FileNotFoundError)
def fichier_introuvable(enquete: Enquete) -> str:
    chemin = getattr(enquete.erreur, "filename", None)
    if type(chemin) is not str:
        return ""
    dossier, nom = os.path.split(chemin)
    remede = "Placez-le à côté du programme, et évitez les chemins propres à votre ordinateur."
    with suppress(OSError):
        remede = suggerer(nom, set(os.listdir(dossier or "."))) or remede
    return f"le fichier {citer(chemin)} est introuvable.\n{remede}"


@explique(OSError, "not (readable|writable)")
def mauvais_mode_d_ouverture(enquete: Enquete, sens: str) -> str:
    if sens == "readable":
        return "ce fichier est ouvert pour y écrire.\nPour le lire, rouvrez-le avec open(nom)."
    return 'ce fichier est ouvert en lecture.\nPour y écrire, ouvrez-le avec open(nom, "w").'


@explique(AssertionError)
def assertion_fausse(enquete: Enquete) -> str:
    for assertion in enquete.chercher(ast.Assert):
        noms = [noeud for noeud in ast.walk(assertion.test) if isinstance(noeud, ast.Name)]
        valeurs = {nom.id: citer_sans_risque(enquete.valeur(nom)) for nom in noms}
        faits = [f"« {nom} » vaut {valeur}" for nom, valeur in valeurs.items() if valeur]
        if faits:
            return f"la condition de cet assert est fausse : {', '.join(faits[:3])}."
    return ""


@explique(SyntaxError)
def ligne_mal_ecrite(enquete: Enquete) -> str:
    ligne = (getattr(enquete.erreur, "text", None) or "").strip()
    if isinstance(enquete.erreur, IndentationError):
        return ""
    code = re.sub(r"""".*?"|'.*?'|#.*""", "", ligne).strip()  # sans les textes ni le commentaire
    for motif, remede in FAUTES_DE_SYNTAXE.items():
        if re.search(motif, code):
            return f"cette ligne est mal écrite.\n{remede}"
    return ""
