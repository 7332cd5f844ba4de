"""Les réponses d'une fonction : les écrire en JSON, les montrer, et dire en quoi elles diffèrent.

Une comparaison rend None si la réponse convient. Sinon elle rend une précision, qui est vide
quand il suffit de voir les deux valeurs.
"""

from __future__ import annotations

import math
import reprlib
from collections import Counter
from collections.abc import Callable
from typing import Any

from labyrinthe import Labyrinthe
from labyrinthe_outils.verification.modele import Faute

# Le booléen vient avant le nombre, car pour Python True est aussi l'entier 1.
NATURES: dict[str, tuple[type, ...]] = {
    "None": (type(None),),
    "un booléen": (bool,),
    "un nombre": (int, float),
    "une chaîne": (str,),
    "un tuple": (tuple,),
    "une liste": (list,),
    "un ensemble": (set, frozenset),
    "un dictionnaire": (dict,),
}
CONTENANTS = {"tuple": tuple, "list": list, "set": set, "frozenset": frozenset, "dict": dict}
PROFONDEUR_MAX = 50
ELEMENTS_MONTRES = 12
CARACTERES_MONTRES = 160
TOLERANCE = 1e-9  # entre deux nombres à virgule


def nature(valeur: object) -> str:
    for nom, types in NATURES.items():
        if isinstance(valeur, types):
            return nom
    return f"un objet {type(valeur).__name__}"


def coder(valeur: Any, profondeur: int = 0) -> Any:
    """JSON n'a ni tuples ni ensembles : un contenant devient [son type, ses éléments…]."""
    if nature(valeur) not in NATURES:
        raise Faute(
            f"on ne sait pas comparer {nature(valeur)}.\nEmployez des nombres, booléens, "
            "chaînes, tuples, listes, ensembles, dictionnaires, ou None."
        )
    if profondeur > PROFONDEUR_MAX:
        raise Faute(f"une valeur a plus de {PROFONDEUR_MAX} niveaux, ou se contient elle-même.")
    for nom, contenant in CONTENANTS.items():
        if isinstance(valeur, contenant):
            elements: Any = valeur.items() if isinstance(valeur, dict) else valeur
            return [nom, *(coder(element, profondeur + 1) for element in elements)]
    return valeur


def decoder(code: Any) -> Any:
    if not isinstance(code, list):
        return code
    nom, *elements = code
    return CONTENANTS[nom](map(decoder, elements))


def montrer(valeur: object) -> str:
    """La valeur telle qu'on l'écrirait, abrégée au besoin."""
    abrege = reprlib.Repr()
    abrege.maxlist = abrege.maxtuple = abrege.maxset = abrege.maxdict = ELEMENTS_MONTRES
    abrege.maxstring = abrege.maxother = CARACTERES_MONTRES
    try:
        texte = abrege.repr(valeur)
    except ValueError:  # un entier de plusieurs milliers de chiffres
        return nature(valeur)
    return texte if len(texte) <= CARACTERES_MONTRES else texte[:CARACTERES_MONTRES] + "…"


def ecart(attendu: Any, obtenu: Any, lieu: str = "") -> str | None:
    """La première différence ; « lieu » dit où l'on en est dans la réponse, comme « [2][0] »."""
    sujet = f"L'élément {lieu}" if lieu else "Votre réponse"
    if nature(attendu) != nature(obtenu):
        return f"{sujet} est {nature(obtenu)}, et il faut {nature(attendu)}."
    if isinstance(attendu, (list, tuple)):
        return ecart_des_suites(attendu, obtenu, lieu, sujet)
    if isinstance(attendu, (set, frozenset)):
        return ecart_des_elements(attendu, obtenu, sujet, "")
    if isinstance(attendu, dict):
        return ecart_des_dictionnaires(attendu, obtenu, lieu, sujet)
    if sont_egaux(attendu, obtenu):
        return None
    return f"{sujet} vaut {montrer(obtenu)} au lieu de {montrer(attendu)}." if lieu else ""


def sont_egaux(attendu: Any, obtenu: Any) -> bool:
    if isinstance(attendu, float) and isinstance(obtenu, float):
        return math.isclose(attendu, obtenu, rel_tol=TOLERANCE, abs_tol=TOLERANCE)
    return bool(attendu == obtenu)


def ecart_des_suites(attendu: Any, obtenu: Any, lieu: str, sujet: str) -> str | None:
    for rang, (voulu, rendu) in enumerate(zip(attendu, obtenu)):
        precision = ecart(voulu, rendu, f"{lieu}[{rang}]")
        if precision is not None:
            return precision
    if len(attendu) != len(obtenu):
        return f"{sujet} est de longueur {len(obtenu)} au lieu de {len(attendu)}."
    return None


def ecart_des_dictionnaires(attendu: Any, obtenu: Any, lieu: str, sujet: str) -> str | None:
    precision = ecart_des_elements(attendu, obtenu, sujet, "la clé ")
    if precision is not None:
        return precision
    for cle, valeur in attendu.items():
        precision = ecart(valeur, obtenu[cle], f"{lieu}[{montrer(cle)}]")
        if precision is not None:
            return precision
    return None


def signature(valeur: Any, profondeur: int = 0) -> object:
    """Deux valeurs ont la même si elles sont égales et de même nature : True n'y vaut pas 1."""
    if nature(valeur) not in NATURES or profondeur > PROFONDEUR_MAX:
        return id(valeur)
    if isinstance(valeur, (list, tuple)):
        return nature(valeur), tuple(signature(element, profondeur + 1) for element in valeur)
    if isinstance(valeur, (set, frozenset, dict)):
        elements: Any = valeur.items() if isinstance(valeur, dict) else valeur
        return nature(valeur), frozenset(signature(element, profondeur + 1) for element in elements)
    return nature(valeur), valeur


def ecart_des_elements(attendus: Any, obtenus: Any, sujet: str, article: str) -> str | None:
    """Compare sans tenir compte de l'ordre."""
    voulus = Counter(map(signature, attendus))
    rendus = Counter(map(signature, obtenus))
    manquants = voulus - rendus
    for element in attendus:
        if signature(element) in manquants:
            return f"{sujet} devrait contenir {article}{montrer(element)}."
    en_trop = rendus - voulus
    for element in obtenus:
        if signature(element) in en_trop:
            return f"{sujet} contient {article}{montrer(element)} en trop."
    return None


def comparer_exactement(attendu: Any, obtenu: Any, laby: Labyrinthe) -> str | None:
    return ecart(attendu, obtenu)


def comparer_sans_ordre(attendu: Any, obtenu: Any, laby: Labyrinthe) -> str | None:
    """L'ordre d'une liste ne compte pas, ni celui des listes d'un dictionnaire."""
    if isinstance(attendu, list) and isinstance(obtenu, list):
        return ecart_des_elements(attendu, obtenu, "Votre liste", "")
    if isinstance(attendu, dict) and isinstance(obtenu, dict):
        obtenu = dict(obtenu)
        for cle in attendu.keys() & obtenu.keys():
            if comparer_sans_ordre(attendu[cle], obtenu[cle], laby) is None:
                obtenu[cle] = attendu[cle]
    return ecart(attendu, obtenu)


def est_un_chemin(valeur: Any, laby: Labyrinthe) -> bool:
    """Vrai pour une liste non vide de cases libres."""
    if not isinstance(valeur, list) or not valeur:
        return False
    for case in valeur:
        if not isinstance(case, tuple) or [type(indice) for indice in case] != [int, int]:
            return False
    return not any(laby.est_mur(case) for case in valeur)


def comparer_des_chemins(attendu: Any, obtenu: Any, laby: Labyrinthe) -> str | None:
    """Tout chemin convient, s'il a les mêmes extrémités et ne coûte pas plus cher."""
    if not est_un_chemin(attendu, laby):
        return ecart(attendu, obtenu)
    if not est_un_chemin(obtenu, laby):
        return "Il faut une liste de cases libres, chacune écrite (ligne, colonne)."
    if obtenu[0] != attendu[0]:
        return f"Le chemin doit commencer par {attendu[0]}."
    fins = laby.arrivees if attendu[-1] in laby.arrivees else (attendu[-1],)
    if obtenu[-1] not in fins:
        return f"Le chemin doit finir par {attendu[-1]}."
    for case, suivante in zip(obtenu, obtenu[1:]):
        if suivante not in laby.voisins(case):
            return f"On ne peut pas aller de {case} à {suivante} en un pas."
    cout = sum(map(laby.cout, obtenu[1:]))
    minimum = sum(map(laby.cout, attendu[1:]))
    if cout > minimum:
        return f"Votre chemin coûte {cout}, et le meilleur {minimum}."
    return None


COMPARAISONS: dict[str, Callable[[Any, Any, Labyrinthe], str | None]] = {
    "exacte": comparer_exactement,
    "sans_ordre": comparer_sans_ordre,
    "chemin": comparer_des_chemins,
}
