"""La case que désigne une valeur

Une valeur est une case si elle en donne la ligne et la colonne. Sinon, elle vaut pour la case
qu'elle contient : la première, comme dans (cout, case) ou dans un objet, ou la dernière d'une
liste, qui est alors un chemin.
"""

from __future__ import annotations

from itertools import chain
from typing import Any

from source.carte.symboles import Case
from source.variables.valeurs import CHAINE, DICTIONNAIRE, ENSEMBLE, OBJET, SUITE, TUPLE, Contenant

COORDONNEES = (
    ("ligne", "colonne"),
    ("lig", "col"),
    ("l", "c"),
    ("i", "j"),
    ("row", "col"),
    ("y", "x"),
)
CHAMPS_D_UNE_FICHE = 8  # un tuple ou un dictionnaire plus long ne parle pas d'une seule case


def elements_de(valeur: Any) -> list[Any] | None:
    """Ce que contient, dans l'ordre, une liste, un tuple ou une chaîne de maillons."""
    if type(valeur) is tuple:
        return list(valeur)
    if isinstance(valeur, Contenant) and valeur.genre in (SUITE, TUPLE, CHAINE):
        return list(valeur.valeurs())
    return None


def couple_d_entiers(ligne: Any, colonne: Any) -> Case | None:
    return (ligne, colonne) if type(ligne) is int and type(colonne) is int else None


def comme_case(valeur: Any) -> Case | None:
    """Un couple d'entiers, ou deux attributs nommés comme des coordonnées."""
    if type(valeur) is tuple:
        return couple_d_entiers(*valeur) if len(valeur) == 2 else None
    if not isinstance(valeur, Contenant):
        return None
    if valeur.genre in (SUITE, TUPLE):
        return comme_case(tuple(valeur.valeurs())) if valeur.taille == 2 else None
    if valeur.genre != OBJET and valeur.taille > CHAMPS_D_UNE_FICHE:
        return None
    # Python range l'attribut __x d'un Point sous le nom _Point__x.
    champs = {
        nom.rpartition("__")[2].lstrip("_").lower(): contenu
        for nom, contenu in valeur.paires()
        if isinstance(nom, str)
    }
    couples = (couple_d_entiers(champs.get(ligne), champs.get(col)) for ligne, col in COORDONNEES)
    return next(filter(None, couples), None)


def case_de(valeur: Any) -> Case | None:
    """La case que désigne une valeur figée, qu'elle soit dans le labyrinthe ou non."""
    case = comme_case(valeur)
    if case:
        return case
    if type(valeur) is tuple:
        genre, contenu = TUPLE, list(valeur)
    elif isinstance(valeur, Contenant) and valeur.genre != ENSEMBLE:
        genre, contenu = valeur.genre, list(valeur.valeurs())
    else:
        return None
    if genre == DICTIONNAIRE and len(contenu) > CHAMPS_D_UNE_FICHE:
        return None
    candidats = contenu[::-1] if genre == SUITE else contenu
    cases = chain(map(comme_case, candidats), map(case_de, candidats))  # la sienne avant son père
    return next(filter(None, cases), None) or case_du_debut(genre, contenu)


def case_de_la_fin(valeur: Any) -> Case | None:
    """Celle de (cout, ligne, colonne)."""
    if type(valeur) is tuple and 2 < len(valeur) <= CHAMPS_D_UNE_FICHE:
        return couple_d_entiers(*valeur[-2:])
    return None


def case_du_debut(genre: str, contenu: list[Any]) -> Case | None:
    """Celle de (ligne, colonne, cap). Une liste qui n'a que des nombres n'en désigne aucune."""
    if genre not in (SUITE, TUPLE) or not 2 < len(contenu) <= CHAMPS_D_UNE_FICHE:
        return None
    if genre == SUITE and isinstance(contenu[2], (int, float)):
        return None
    return couple_d_entiers(*contenu[:2])
