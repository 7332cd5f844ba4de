"""Une valeur du mauvais type, un appel mal fait"""

from __future__ import annotations

import ast
import builtins

from source.base.messages import compter
from source.carte.symboles import CAPS
from source.conseils.enquete import Enquete, explique
from source.conseils.remedes import (
    COMMANDES_SANS_RESULTAT,
    commande_remplacee,
    est_un_mot,
    remede_a_un_texte,
    remede_a_une_case_defaite,
    remede_commun,
)
from source.conseils.syntaxe import indice_de, nom_appele, reecrire
from source.conseils.valeurs import en_francais, est_simple
from source.presentation import __all__

TYPE_CITE = r"'([\w.]+)'"
FONCTION_CITEE = r"([\w<>]+)\(\)"
TYPES_DE_NOMBRES = ("int", "float")


def arguments_de_la_ligne(enquete: Enquete) -> list[ast.expr]:
    return [argument for appel in enquete.chercher(ast.Call) for argument in appel.args]


def operandes_de_la_ligne(enquete: Enquete) -> list[ast.expr]:
    termes: list[ast.expr] = []
    for noeud in enquete.noeuds_designes or enquete.noeuds:
        if isinstance(noeud, ast.BinOp):
            termes += [noeud.left, noeud.right]
        elif isinstance(noeud, ast.AugAssign):
            termes += [noeud.target, noeud.value]
        elif isinstance(noeud, ast.Compare):
            termes += [noeud.left, *noeud.comparators]
    return termes


def remede_a_un_entier_attendu(enquete: Enquete, noeud: ast.expr | None, nom_du_type: str) -> str:
    if nom_du_type == "float":
        return "La division / donne toujours un nombre à virgule : utilisez // ou int()."
    if nom_du_type == "str":
        return remede_a_un_texte(enquete, noeud)
    return remede_commun(enquete, noeud, nom_du_type)


# Les opérations


@explique(TypeError, r"unsupported operand type\(s\) for \*:")
def commande_multipliee(enquete: Enquete) -> str:
    for calcul in enquete.chercher(ast.BinOp):
        for action, fois in ((calcul.left, calcul.right), (calcul.right, calcul.left)):
            if (nom_appele(action) or reecrire(action)) in COMMANDES_SANS_RESULTAT:
                appel = reecrire(action) if nom_appele(action) else f"{reecrire(action)}()"
                return (
                    "le signe * ne répète pas une commande.\n"
                    f"Écrivez une boucle : for i in range({reecrire(fois)}): {appel}."
                )
    return ""


@explique(TypeError, rf"unsupported operand type\(s\) for \+: {TYPE_CITE} and 'str'")
def nombre_suivi_d_un_mot(enquete: Enquete, nom_du_type: str) -> str:
    sommes = [calcul for calcul in enquete.chercher(ast.BinOp) if type(calcul.op) is ast.Add]
    # Dans a + " pas" + b, c'est la somme la plus intérieure qui est calculée d'abord.
    for somme in reversed(sommes):
        noeud = enquete.suspect([somme.left], nom_du_type)
        if noeud and est_un_mot(enquete, somme.right):
            constat = enquete.decrire(noeud, nom_du_type)
            remede = remede_commun(enquete, noeud, nom_du_type)
            remede = remede or f"Pour en faire un texte, écrivez str({reecrire(noeud)})."
            return f"{constat} : on ne peut pas lui ajouter un texte.\n{remede}"
    return ""


@explique(TypeError, rf"unsupported operand type\(s\) for (\S+).*: {TYPE_CITE} and {TYPE_CITE}")
@explique(TypeError, rf"'(\S+)' not supported between instances of {TYPE_CITE} and {TYPE_CITE}")
def operation_impossible(enquete: Enquete, signe: str, gauche: str, droite: str) -> str:
    termes = operandes_de_la_ligne(enquete)
    constat = f"{signe} est impossible entre {en_francais(gauche)} et {en_francais(droite)}"
    for nom_du_type in (gauche, droite):
        noeud = enquete.suspect(termes, nom_du_type)
        remede = remede_commun(enquete, noeud, nom_du_type)
        if not remede and nom_du_type == "str" and {gauche, droite} & set(TYPES_DE_NOMBRES):
            remede = remede_a_un_texte(enquete, noeud)
        if remede:
            detail = f" : {enquete.decrire(noeud, nom_du_type)}" if noeud else ""
            return f"{constat}{detail}.\n{remede}"
    if "tuple" in (gauche, droite) and signe[0] in "+-":
        return f"{constat}.\nPour une case, calculez à part la ligne et la colonne."
    return f"{constat}.\nAffichez les deux valeurs avec print() pour voir laquelle est inattendue."


@explique(TypeError, r'can only concatenate (\w+) \(not "([\w.]+)"\)')
def assemblage_impossible(enquete: Enquete, gauche: str, droite: str) -> str:
    termes = operandes_de_la_ligne(enquete)
    noeud = enquete.suspect(termes, droite)
    remede = remede_commun(enquete, noeud, droite)
    if not remede and gauche == "list":
        remede = f"Pour ajouter un élément à une liste, utilisez append({reecrire(noeud)})."
    est_une_saisie = nom_appele(enquete.provenance(enquete.suspect(termes, "str"))) == "input"
    if not remede and gauche == "str" and not (est_une_saisie and droite in TYPES_DE_NOMBRES):
        remede = f"Pour en faire un texte, écrivez str({reecrire(noeud)})."
    if not remede:
        return operation_impossible(enquete, "+", gauche, droite)
    constat = enquete.decrire(noeud, droite)
    return f"{constat}, qu'on ne peut pas ajouter à {en_francais(gauche)}.\n{remede}"


@explique(TypeError, rf"can't multiply sequence by non-int of type {TYPE_CITE}")
def repetition_impossible(enquete: Enquete, nom_du_type: str) -> str:
    return (
        f"un texte ou une liste se multiplie par un entier, pas par {en_francais(nom_du_type)}.\n"
        "Convertissez d'abord vos nombres avec int()."
    )


@explique(TypeError, rf"{TYPE_CITE} object cannot be interpreted as an integer")
@explique(TypeError, r"integer argument expected, got (\w+)")
def entier_attendu(enquete: Enquete, nom_du_type: str) -> str:
    noeud = enquete.suspect(arguments_de_la_ligne(enquete), nom_du_type)
    remede = remede_a_un_entier_attendu(enquete, noeud, nom_du_type)
    if nom_du_type in ("list", "tuple") and "range" in map(nom_appele, enquete.noeuds):
        remede = f"Pour parcourir ses indices, écrivez range(len({reecrire(noeud)}))."
    return f"{enquete.decrire(noeud, nom_du_type)}, alors qu'il faut un entier.\n{remede}".strip()


# Les crochets


@explique(TypeError, r"indices must be integers(?: or slices)?(?:, not '?(\w+))?")
def indice_du_mauvais_type(enquete: Enquete, nom_du_type: str | None) -> str:
    indices = [indice_de(acces) for acces in enquete.chercher(ast.Subscript)]
    if nom_du_type is None:  # pour un texte, Python ne le dit que depuis 3.11
        types = {type(enquete.valeur(indice)).__name__ for indice in indices} - {"int", "object"}
        if len(types) != 1:
            return "un indice doit être un entier.\nVérifiez ce qui est entre les crochets."
        nom_du_type = types.pop()
    noeud = enquete.suspect(indices, nom_du_type)
    remede = remede_a_un_entier_attendu(enquete, noeud, nom_du_type)
    tous_les_acces = enquete.chercher(ast.Subscript)
    liste = next((acces.value for acces in tous_les_acces if indice_de(acces) is noeud), None)
    if nom_du_type == "tuple":
        remede = remede_a_une_case_en_indice(liste, noeud)
    elif nom_du_type == "str" and est_un_mot(enquete, noeud):
        remede = remede_a_un_mot_en_indice(enquete, liste, noeud)
    if nom_du_type in ("str", "list") and est_une_variable_de_boucle(enquete, noeud):
        remede = f"La boucle for donne déjà l'élément : utilisez {reecrire(noeud)} tel quel."
    constat = enquete.decrire(noeud, nom_du_type)
    return f"{constat}, alors qu'un indice doit être un entier.\n{remede}".strip()


def remede_a_une_case_en_indice(liste: ast.expr | None, case: ast.expr | None) -> str:
    if liste is None or isinstance(case, ast.Tuple):
        return "Dans une liste de listes, écrivez grille[ligne][colonne]."
    return f"Écrivez ligne, colonne = {reecrire(case)}, puis {reecrire(liste)}[ligne][colonne]."


def remede_a_un_mot_en_indice(
    enquete: Enquete, liste: ast.expr | None, mot: ast.expr | None
) -> str:
    elements = enquete.valeur(liste)
    mots = CAPS if nom_appele(mot) == "orientation" else [enquete.valeur(mot)]
    if type(elements) in (list, tuple) and est_simple(elements):
        if any(element in mots for element in elements):
            return f"Pour connaître sa place, écrivez {reecrire(liste)}.index({reecrire(mot)})."
    return "Pour retrouver une valeur à partir d'un texte, utilisez un dictionnaire."


def est_une_variable_de_boucle(enquete: Enquete, noeud: ast.expr | None) -> bool:
    boucles = [boucle for boucle in ast.walk(enquete.arbre) if isinstance(boucle, ast.For)]
    return any(reecrire(boucle.target) == reecrire(noeud) for boucle in boucles)


@explique(TypeError, rf"{TYPE_CITE} object (?:is not subscriptable|does not support indexing)")
def crochets_impossibles(enquete: Enquete, nom_du_type: str) -> str:
    acces = enquete.chercher(ast.Subscript)
    noeud = enquete.suspect([noeud.value for noeud in acces], nom_du_type)
    remede = remede_commun(enquete, noeud, nom_du_type) or {
        "Labyrinthe": "Interrogez-le avec ses méthodes, comme est_mur(case) ou voisins(case).",
        "set": "Un ensemble n'a pas d'ordre : parcourez-le avec for, ou utilisez une liste.",
    }.get(nom_du_type, "Y a-t-il une paire de crochets de trop, ou une variable écrasée ?")
    if nom_du_type == "int" and not isinstance(noeud, ast.Subscript):
        remede = remede_a_une_case_defaite(enquete.arbre, enquete.variables) or remede
    return f"{enquete.decrire(noeud, nom_du_type)} : on ne peut pas y mettre de crochets.\n{remede}"


@explique(TypeError, rf"{TYPE_CITE} object does not support item assignment")
def modification_impossible(enquete: Enquete, nom_du_type: str) -> str:
    cibles = [acces for acces in enquete.chercher(ast.Subscript) if type(acces.ctx) is ast.Store]
    noeud = enquete.suspect([cible.value for cible in cibles], nom_du_type)
    remede = remede_commun(enquete, noeud, nom_du_type) or {
        "str": "Faites-en d'abord une liste de caractères, avec list().",
        "tuple": "Construisez un nouveau tuple, ou utilisez une liste.",
    }.get(nom_du_type, "Il faudrait une liste ou un dictionnaire.")
    return f"{enquete.decrire(noeud, nom_du_type)} : ses éléments ne se modifient pas.\n{remede}"


@explique(TypeError, rf"unhashable type: {TYPE_CITE}")
def cle_impossible(enquete: Enquete, nom_du_type: str) -> str:
    return (
        f"{en_francais(nom_du_type)} ne peut ni servir de clé, ni entrer dans un ensemble.\n"
        "Utilisez un tuple, comme (ligne, colonne), avec des parenthèses."
    )


# Les collections


@explique(TypeError, rf"{TYPE_CITE} object is not iterable")
@explique(TypeError, rf"argument of type {TYPE_CITE} is not (?:a container or )?iterable")
def parcours_impossible(enquete: Enquete, nom_du_type: str) -> str:
    boucles = [boucle.iter for boucle in enquete.chercher(ast.For)]
    tests = [test.comparators[0] for test in enquete.chercher(ast.Compare)]
    de_la_boucle = enquete.suspect(boucles, nom_du_type)
    candidats = [*tests, *arguments_de_la_ligne(enquete), *boucles]
    noeud = de_la_boucle or enquete.suspect(candidats, nom_du_type)
    remede = remede_commun(enquete, noeud, nom_du_type) or "Il faudrait par exemple une liste."
    if nom_du_type == "int" and de_la_boucle:
        remede = f"Pour répéter ou compter, écrivez range({reecrire(noeud)})."
    return f"{enquete.decrire(noeud, nom_du_type)}, qu'on ne peut pas parcourir.\n{remede}"


@explique(TypeError, r"cannot unpack non-iterable ([\w.]+) object")
def partage_impossible(enquete: Enquete, nom_du_type: str) -> str:
    noeud = enquete.suspect([ligne.value for ligne in enquete.chercher(ast.Assign)], nom_du_type)
    remede = remede_commun(enquete, noeud, nom_du_type) or "Il faut une valeur par variable."
    if nom_du_type == "int":
        remede = remede_a_une_case_defaite(enquete.arbre, enquete.variables) or remede
    constat = enquete.decrire(noeud, nom_du_type)
    boucles = enquete.chercher(ast.For)
    if noeud is None and boucles:
        constat = f"« {reecrire(boucles[0].iter)} » contient {en_francais(nom_du_type)}"
    return f"{constat}, qu'on ne peut pas répartir entre plusieurs variables.\n{remede}"


@explique(TypeError, rf"object of type {TYPE_CITE} has no len")
def longueur_impossible(enquete: Enquete, nom_du_type: str) -> str:
    appels = [appel for appel in enquete.chercher(ast.Call) if nom_appele(appel) == "len"]
    noeud = enquete.suspect([appel.args[0] for appel in appels if appel.args], nom_du_type)
    remede = remede_commun(enquete, noeud, nom_du_type) or "len() attend une liste ou un texte."
    if nom_du_type == "Labyrinthe":
        remede = "Utilisez ses attributs nb_lignes et nb_colonnes."
    return f"{enquete.decrire(noeud, nom_du_type)}, qui n'a pas de longueur.\n{remede}"


@explique(TypeError, r"sequence item \d+: expected str instance, (\w+) found")
@explique(TypeError, r"write\(\) argument must be str, not (\w+)")
def texte_attendu(enquete: Enquete, nom_du_type: str) -> str:
    remede = "Convertissez chaque valeur avec str()."
    if nom_du_type == "list":
        remede = 'Assemblez d\'abord ses éléments avec "".join().'
    return f"il faut ici un texte, et non {en_francais(nom_du_type)}.\n{remede}"


# Les appels


@explique(TypeError, rf"{TYPE_CITE} object is not callable")
def appel_impossible(enquete: Enquete, nom_du_type: str) -> str:
    noeud = enquete.suspect([appel.func for appel in enquete.chercher(ast.Call)], nom_du_type)
    nom = reecrire(noeud)
    if nom in __all__ or nom in vars(builtins):
        remede = f"Votre variable {nom} a remplacé la fonction {nom}() : donnez-lui un autre nom."
    elif isinstance(noeud, ast.Tuple):
        remede = "Il manque sans doute une virgule entre deux tuples."
    elif nom_du_type == "module":
        remede = f"Nommez aussi la fonction voulue : {nom}.fonction()."
    elif nom_du_type in ("list", "dict") or nom_du_type == "tuple" and type(noeud) is ast.Name:
        remede = f"Pour lire un élément, mettez des crochets : {nom}[…]."
    else:
        remede = "Retirez les parenthèses qui suivent, ou ajoutez l'opération qui manque."
    return f"{enquete.decrire(noeud, nom_du_type)} : ce n'est pas une fonction.\n{remede}"


def est_definie_ici(enquete: Enquete, fonction: str) -> bool:
    definitions = [noeud for noeud in ast.walk(enquete.arbre) if isinstance(noeud, ast.FunctionDef)]
    return any(definition.name == fonction for definition in definitions)


def renvoyer_a_la_definition(enquete: Enquete, fonction: str) -> str:
    """La ligne def d'une fonction de l'élève ; l'aide de Python pour toute autre."""
    if est_definie_ici(enquete, fonction):
        return "Comparez cet appel à sa ligne def."
    for appel in enquete.chercher(ast.Call):
        if reecrire(appel.func).rpartition(".")[2] == fonction:
            return f"Pour voir ses paramètres, écrivez help({reecrire(appel.func)})."
    return "Vérifiez ce qui est entre ses parenthèses."


@explique(TypeError, rf"{FONCTION_CITEE} (?:missing \d+ required|takes \d+ positional)")
def commande_redefinie(enquete: Enquete, fonction: str) -> str:
    """def avancer(n), qui appelle avancer()"""
    dans_son_corps = getattr(enquete.portee(), "name", "") == fonction
    if dans_son_corps and fonction in map(nom_appele, enquete.noeuds):
        return commande_remplacee(fonction)
    return ""


@explique(TypeError, rf"{FONCTION_CITEE} missing \d+ required [\w-]+ arguments?: (.*)")
def argument_manquant(enquete: Enquete, fonction: str, noms: str) -> str:
    noms = noms.replace("'", "").replace(", and ", " et ").replace(" and ", " et ")
    if noms == "self":
        return (
            f"{fonction}() est appelée sur la classe, et non sur un objet.\n"
            "Créez d'abord l'objet, avec des parenthèses après le nom de la classe."
        )
    manque = f"les arguments {noms}" if " et " in noms else f"l'argument {noms}"
    return f"il manque {manque} à {fonction}().\n{renvoyer_a_la_definition(enquete, fonction)}"


@explique(TypeError, rf"{FONCTION_CITEE} takes (?:from \d+ to )?(\d+) positional .* but (\d+)")
def arguments_en_trop(enquete: Enquete, fonction: str, permis: str, recus: str) -> str:
    remede = renvoyer_a_la_definition(enquete, fonction)
    if not est_definie_ici(enquete, fonction):  # on ne sait pas si Python a compté un self
        return f"{fonction}() reçoit trop d'arguments.\n{remede}"
    definitions = [noeud for noeud in ast.walk(enquete.arbre) if isinstance(noeud, ast.ClassDef)]
    objet = 0  # Python compte self parmi les arguments d'une méthode
    for methode in (noeud for classe in definitions for noeud in classe.body):
        if isinstance(methode, ast.FunctionDef) and methode.name == fonction:
            if [parametre.arg for parametre in methode.args.args[:1]] != ["self"]:
                return (
                    f"la méthode {fonction}() reçoit aussi l'objet lui-même.\n"
                    "Ajoutez self en premier paramètre de son def."
                )
            objet = 1
    return (
        f"{fonction}() reçoit {compter(int(recus) - objet, 'argument')}, mais en attend "
        f"{int(permis) - objet}.\n{remede}"
    )


@explique(TypeError, rf"{FONCTION_CITEE} takes (?:exactly one argument|1 argument) \((\d+) given")
def un_seul_argument(enquete: Enquete, fonction: str, recus: str) -> str:
    constat = f"{fonction}() attend un seul argument, et en reçoit {recus}."
    if recus == "2" and fonction in ("append", "add", "remove"):
        return f"{constat}\nPour une case, doublez les parenthèses : {fonction}((ligne, colonne))."
    return f"{constat}\nVérifiez ce qui est entre ses parenthèses."


@explique(TypeError, rf"{FONCTION_CITEE} got an unexpected keyword argument '(\w+)'")
def parametre_inconnu(enquete: Enquete, fonction: str, nom: str) -> str:
    remede = renvoyer_a_la_definition(enquete, fonction)
    return f"{fonction}() n'a pas de paramètre {nom}.\n{remede}"


@explique(TypeError, rf"{FONCTION_CITEE} got multiple values for argument '(\w+)'")
def parametre_donne_deux_fois(enquete: Enquete, fonction: str, nom: str) -> str:
    return f"{fonction}() reçoit deux fois {nom}, par sa place et par son nom.\nGardez-en un seul."


@explique(TypeError, r"^([A-Z]\w*)\(\) takes no arguments")
def constructeur_absent(enquete: Enquete, classe: str) -> str:
    return (
        f"la classe {classe} n'a pas de méthode __init__ pour recevoir ces arguments.\n"
        "Vérifiez qu'il y a deux tirets bas de chaque côté de init."
    )


@explique(TypeError, rf"{FONCTION_CITEE} takes no arguments \(\d+ given")
def aucun_argument(enquete: Enquete, fonction: str) -> str:
    for appel in enquete.chercher(ast.Call):
        if isinstance(appel.func, ast.Attribute) and appel.func.attr == fonction == "pop":
            if enquete.suspect([appel.func.value], "deque"):
                return (
                    "sur une file deque, pop() ne prend pas d'indice.\n"
                    f"Pour retirer le premier élément, écrivez {reecrire(appel.func)}left()."
                )
    return f"{fonction}() ne prend pas d'argument.\nNe mettez rien entre ses parenthèses."
