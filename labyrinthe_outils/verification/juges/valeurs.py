"""Les réponses d'une fonction : les écrire en JSON, les montrer, et dire en quoi elles diffèrent.

Une comparaison ne fait rien si la réponse convient. Sinon, son Echec précise la différence.
"""

from __future__ import annotations

import math
import reprlib
from collections import Counter
from contextlib import suppress
from itertools import takewhile
from typing import Any

from labyrinthe import Labyrinthe
from labyrinthe_outils.commun.porte import Case
from labyrinthe_outils.execution.valeurs_rendues import PROFONDEUR_MAX, Objet
from labyrinthe_outils.verification.fautes import Echec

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
ELEMENTS_MONTRES = 12
CARACTERES_MONTRES = 160
ELEMENTS_COMPARES = 5000
LARGEUR_D_UN_EXTRAIT = 60  # en caractères, autour de la première différence
TOLERANCE = 1e-9  # autour d'un nombre à virgule


def nature(valeur: object) -> str:
    for nom, types in NATURES.items():
        if isinstance(valeur, types):
            return nom
    return f"un objet {valeur.classe if isinstance(valeur, Objet) else type(valeur).__name__}"


def coder(valeur: Any, profondeur: int = 0) -> Any:
    """JSON n'a ni tuples ni ensembles : un contenant devient [son type, ses éléments…]."""
    if nature(valeur) not in NATURES:
        raise Echec("incomparable", nature=nature(valeur))
    if profondeur > PROFONDEUR_MAX:
        raise Echec("trop_profonde", niveaux=PROFONDEUR_MAX)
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


def ecrire(valeur: object, elements: int) -> str:
    """Comme repr(), mais bornée, et dans l'ordre des clés."""
    abrege = reprlib.Repr()
    abrege.maxlist = abrege.maxtuple = abrege.maxset = abrege.maxdict = elements
    abrege.maxstring = abrege.maxother = elements * ELEMENTS_MONTRES
    try:
        return abrege.repr(valeur)
    except ValueError:  # un entier de plusieurs milliers de chiffres
        return nature(valeur)


def montrer(valeur: object) -> str:
    """La valeur telle qu'on l'écrirait, abrégée au besoin."""
    texte = ecrire(valeur, ELEMENTS_MONTRES)
    return texte if len(texte) <= CARACTERES_MONTRES else texte[:CARACTERES_MONTRES] + "…"


def extraits(attendu: object, obtenu: object) -> list[str]:
    """Les deux valeurs, coupées de même, autour de leur première différence."""
    textes = [ecrire(valeur, ELEMENTS_COMPARES) for valeur in (attendu, obtenu)]
    communs = sum(1 for _ in takewhile(lambda paire: paire[0] == paire[1], zip(*textes)))
    dernier_debut = max(map(len, textes)) - LARGEUR_D_UN_EXTRAIT
    debut = max(0, min(communs - LARGEUR_D_UN_EXTRAIT // 2, dernier_debut))
    bout = debut + LARGEUR_D_UN_EXTRAIT
    return ["…" * (debut > 0) + texte[debut:bout] + "…" * (bout < len(texte)) for texte in textes]


def comparer(attendu: Any, obtenu: Any, lieu: str = "") -> None:
    """« lieu » dit où l'on en est dans la réponse, comme « [2][0] »."""
    sujet = f"L'élément {lieu}" if lieu else "Votre réponse"
    if nature(attendu) != nature(obtenu):
        raise Echec("nature", sujet=sujet, attendu=nature(attendu), obtenu=nature(obtenu))
    if isinstance(attendu, (list, tuple)):
        for rang, (voulu, rendu) in enumerate(zip(attendu, obtenu)):
            comparer(voulu, rendu, f"{lieu}[{rang}]")
        if len(attendu) != len(obtenu):
            raise Echec("longueur", sujet=sujet, attendu=len(attendu), obtenu=len(obtenu))
    elif isinstance(attendu, (set, frozenset)):
        comparer_les_elements(attendu, obtenu, sujet)
    elif isinstance(attendu, dict):
        comparer_les_elements(attendu, obtenu, sujet, "la clé ")
        for cle, valeur in attendu.items():
            comparer(valeur, obtenu[cle], f"{lieu}[{cle!r}]")
    elif not sont_egaux(attendu, obtenu):
        code = "element" if lieu else "differente"
        raise Echec(code, sujet=sujet, attendu=montrer(attendu), obtenu=montrer(obtenu))


def sont_egaux(attendu: Any, obtenu: Any) -> bool:
    if isinstance(attendu, float):
        with suppress(OverflowError):  # un entier démesuré
            return math.isclose(attendu, obtenu, rel_tol=TOLERANCE, abs_tol=TOLERANCE)
    return bool(attendu == obtenu)


def signature(valeur: Any, profondeur: int = 0) -> object:
    """Deux valeurs ont la même si elles sont égales et de même nature : True n'y vaut pas 1."""
    sa_nature = nature(valeur)
    if sa_nature not in NATURES or profondeur > PROFONDEUR_MAX:
        return sa_nature
    if isinstance(valeur, (list, tuple)):
        return sa_nature, tuple(signature(element, profondeur + 1) for element in valeur)
    if isinstance(valeur, (set, frozenset, dict)):
        elements: Any = valeur.items() if isinstance(valeur, dict) else valeur
        return sa_nature, frozenset(signature(element, profondeur + 1) for element in elements)
    return sa_nature, valeur


def comparer_les_elements(attendus: Any, obtenus: Any, sujet: str, article: str = "") -> None:
    """Compare sans tenir compte de l'ordre."""
    voulus = Counter(map(signature, attendus))
    rendus = Counter(map(signature, obtenus))
    for code, elements, ecart in (
        ("manquant", attendus, voulus - rendus),
        ("en_trop", obtenus, rendus - voulus),
    ):
        for element in elements if ecart else ():
            if signature(element) in ecart:
                raise Echec(code, sujet=sujet, element=article + montrer(element))


def comparer_exactement(attendu: Any, obtenu: Any, laby: Labyrinthe) -> None:
    comparer(attendu, obtenu)


def comparer_sans_ordre(attendu: Any, obtenu: Any, laby: Labyrinthe) -> None:
    """L'ordre d'une liste ne compte pas, ni celui des listes d'un dictionnaire."""
    if isinstance(attendu, list) and isinstance(obtenu, list):
        comparer_les_elements(attendu, obtenu, "Votre liste")
        return
    if isinstance(attendu, dict) and isinstance(obtenu, dict):
        obtenu = dict(obtenu)
        for cle in attendu.keys() & obtenu.keys():
            with suppress(Echec):
                comparer_sans_ordre(attendu[cle], obtenu[cle], laby)
                obtenu[cle] = attendu[cle]
    comparer(attendu, obtenu)


def est_un_chemin(valeur: Any, laby: Labyrinthe) -> bool:
    """Vrai pour une liste non vide de cases libres."""
    if not isinstance(valeur, list) or not valeur:
        return False
    for case in valeur:
        if not isinstance(case, tuple) or [type(indice) for indice in case] != [int, int]:
            return False
    return not any(laby.est_mur(case) for case in valeur)


def porte_forcee(chemin: list[Case], laby: Labyrinthe) -> Case | None:
    """La porte que ce chemin franchit avant d'être passé sur une clé."""
    cles, portes = set(laby.cles), set(laby.portes)
    premiere = next((case for case in chemin if case in cles or case in portes), None)
    return premiere if premiere in portes else None


def comparer_des_chemins(attendu: Any, obtenu: Any, laby: Labyrinthe) -> None:
    """Tout chemin convient, s'il a les mêmes extrémités et ne coûte pas plus cher."""
    if not est_un_chemin(attendu, laby):
        comparer(attendu, obtenu)
        return
    if not est_un_chemin(obtenu, laby):
        raise Echec("pas_des_cases")
    if obtenu[0] != attendu[0]:
        raise Echec("mauvais_debut", case=attendu[0])
    fins = laby.arrivees if attendu[-1] in laby.arrivees else (attendu[-1],)
    if obtenu[-1] not in fins:
        raise Echec("mauvaise_fin", case=attendu[-1])
    for case, suivante in zip(obtenu, obtenu[1:]):
        if suivante not in laby.voisins(case):
            raise Echec("saut", case=case, suivante=suivante)
    porte = porte_forcee(obtenu, laby)
    if porte and not porte_forcee(attendu, laby):
        raise Echec("porte_fermee", case=porte)
    cout = sum(map(laby.cout, obtenu[1:]))
    minimum = sum(map(laby.cout, attendu[1:]))
    if cout > minimum:
        raise Echec("plus_cher", cout=cout, minimum=minimum)


COMPARAISONS = {
    "exacte": comparer_exactement,
    "sans_ordre": comparer_sans_ordre,
    "chemin": comparer_des_chemins,
}
