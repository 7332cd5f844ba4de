"""Les fiches : ce que le panneau dit de chaque variable"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple

from source.base.messages import compter
from source.dessin.marques import Calques
from source.variables.calques import ANNEAU, PARENTS, POINTS, RANGS, VALEURS, Calque
from source.variables.releves import Releve
from source.variables.valeurs import (
    DICTIONNAIRE,
    OBJET,
    SUITE,
    Contenant,
    decrire,
    decrire_la_taille,
)

if TYPE_CHECKING:
    from collections.abc import Iterator

ELEMENTS_PAR_BOUT = 12  # plus qu'il n'en tient dans la largeur du panneau
ATTRIBUTS_MONTRES = 8
ABSENTE = object()


class Element(NamedTuple):
    """Une boîte dans la rangée d'une liste."""

    texte: str
    est_nouveau: bool


class Fiche(NamedTuple):
    nom: str
    resume: str
    a_change: bool = False
    est_dessinable: bool = False
    est_un_attribut: bool = False
    elements: tuple[Element, ...] = ()  # d'une longue liste, seulement les deux bouts
    taille: int = 0


def resumer(valeur: Any, calque: Calque | None) -> str:
    if not isinstance(valeur, Contenant):
        return decrire(valeur)
    if valeur.genre == OBJET:
        return valeur.classe
    genre = calque.genre if calque and valeur.taille else ""
    if genre == ANNEAU:
        return decrire(valeur)
    if genre in (RANGS, POINTS):
        return compter(valeur.taille, "case")
    if valeur.genre == DICTIONNAIRE and calque and genre in (VALEURS, PARENTS):
        des_nombres = all(isinstance(v, (int, float)) for v in calque.cases.values())
        cibles = "nombres" if des_nombres else "valeurs"
        return f"{compter(valeur.taille, 'case')} → {'cases' if genre == PARENTS else cibles}"
    if genre == VALEURS:
        return f"{compter(valeur.taille, 'ligne')}, comme le labyrinthe"
    if valeur.genre == SUITE:
        return decrire_la_taille(valeur)
    if valeur.taille > 3:
        return f"{decrire_la_taille(valeur)} : {decrire(valeur)}"
    return decrire(valeur)


def est_une_permutation(valeurs: list[Any], anciennes: list[Any]) -> bool:
    """Vrai si aucun élément n'est nouveau, mais que certains ont pu changer de place."""
    return len(valeurs) == len(anciennes) and set(map(id, valeurs)) <= set(map(id, anciennes))


def elements_d_une_liste(liste: Contenant, ancienne: Any) -> tuple[Element, ...]:
    valeurs = list(liste.valeurs())
    if len(valeurs) > 2 * ELEMENTS_PAR_BOUT:
        valeurs = valeurs[:ELEMENTS_PAR_BOUT] + valeurs[-ELEMENTS_PAR_BOUT:]
    if not isinstance(ancienne, Contenant) or ancienne is liste:
        return tuple(Element(decrire(valeur), False) for valeur in valeurs)
    anciennes = list(ancienne.valeurs())
    if est_une_permutation(valeurs, anciennes):
        nouveaux = [valeur != avant for valeur, avant in zip(valeurs, anciennes)]
    else:
        nouveaux = [valeur not in anciennes for valeur in valeurs]
    return tuple(Element(decrire(valeur), nouveau) for valeur, nouveau in zip(valeurs, nouveaux))


def remplir_la_fiche(nom: str, valeur: Any, ancienne: Any, calque: Calque | None) -> Fiche:
    a_change = valeur is not ancienne and valeur != ancienne
    fiche = Fiche(nom, resumer(valeur, calque), a_change, est_dessinable=calque is not None)
    est_une_liste = isinstance(valeur, Contenant) and valeur.genre == SUITE
    if est_une_liste and not (calque and calque.genre in (ANNEAU, VALEURS)):
        return fiche._replace(elements=elements_d_une_liste(valeur, ancienne), taille=valeur.taille)
    return fiche


def fiches_d_une_variable(
    nom: str, valeur: Any, ancienne: Any, calques: Calques
) -> Iterator[Fiche]:
    """Celle de la variable puis, pour un objet, celles de ses attributs."""
    yield remplir_la_fiche(nom, valeur, ancienne, calques.calque(nom, valeur))
    if isinstance(valeur, Contenant) and valeur.genre == OBJET:
        etait_un_objet = isinstance(ancienne, Contenant) and ancienne.genre == OBJET
        anciens = dict(ancienne.paires()) if etait_un_objet else {}
        for attribut, contenu in list(valeur.paires())[:ATTRIBUTS_MONTRES]:
            fiche = remplir_la_fiche(f".{attribut}", contenu, anciens.get(attribut, ABSENTE), None)
            if isinstance(contenu, Contenant) and contenu.genre == OBJET:
                fiche = fiche._replace(resume=decrire(contenu))
            yield fiche._replace(est_un_attribut=True)


def fiches_du_releve(
    releve: Releve, precedent: Releve | None, calques: Calques
) -> dict[str, list[Fiche]]:
    """Les fiches de chaque portée qui a des variables."""
    anciennes = {portee.nom: portee.variables for portee in (precedent or releve).portees}
    visibles = releve.variables()
    fiches: dict[str, list[Fiche]] = {}
    for portee in releve.portees:
        for nom, valeur in portee.variables.items():
            ancienne = anciennes.get(portee.nom, {}).get(nom, ABSENTE)
            siennes = list(fiches_d_une_variable(nom, valeur, ancienne, calques))
            if visibles[nom] is not valeur:  # une variable plus proche porte le même nom
                siennes[0] = siennes[0]._replace(est_dessinable=False)
            fiches.setdefault(portee.nom, []).extend(siennes)
    return fiches
