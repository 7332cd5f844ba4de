"""Les fiches : ce que le panneau dit de chaque variable"""

from __future__ import annotations

from itertools import islice
from typing import TYPE_CHECKING, Any, NamedTuple

from source.base.messages import compter
from source.dessin.marques import Calques
from source.rejeu.etat import Etat
from source.variables.calques import ANNEAU, PARENTS, POINTS, RANGS, VALEURS, Calque
from source.variables.releves import Releve, dernier_releve, releve_de, releves_depuis
from source.variables.sorties import suite_de
from source.variables.valeurs import (
    CHAINE,
    DICTIONNAIRE,
    OBJET,
    SUITE,
    Contenant,
    decrire,
    decrire_la_taille,
)

if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

ELEMENTS_PAR_BOUT = 12  # plus qu'il n'en tient dans la largeur du panneau
ATTRIBUTS_MONTRES = 8
ABSENTE = object()
APPELS_ENTRE_DEUX_ACTIONS = 50
TROP_DE_VALEURS = "Trop de valeurs : celles-ci sont anciennes."
SANS_LES_LIGNES = "Lignes non suivies (vitesse, ou débogueur)."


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
    sortie: str = ""  # le bout de la rangée par où sort le prochain élément : PREMIER ou DERNIER


class Variables(NamedTuple):
    """Tout ce que dit le panneau, à un instant."""

    releve: Releve | None
    note: str  # ce qui manque, s'il manque quelque chose
    portees: dict[str, list[Fiche]]  # celles qui ont des variables
    encres: dict[str, str]  # celle de chaque variable dessinée
    sont_anciennes: bool = False


def resumer(valeur: Any, calque: Calque | None) -> str:
    if not isinstance(valeur, Contenant):
        return decrire(valeur)
    if valeur.genre == OBJET:
        return valeur.classe
    genre = calque.genre if calque and valeur.taille else ""
    if genre == ANNEAU:
        return decrire(valeur)
    if valeur.genre == CHAINE:
        return compter(valeur.taille, "maillon")
    if genre in (RANGS, POINTS):
        return compter(valeur.taille, "case")
    if valeur.genre == DICTIONNAIRE and calque and genre in (VALEURS, PARENTS):
        des_nombres = all(isinstance(v, (int, float)) for v in calque.cases.values())
        cibles = "nombres" if des_nombres else "valeurs"
        return f"{compter(valeur.taille, 'case')} → {'cases' if genre == PARENTS else cibles}"
    if genre == VALEURS:
        return f"{compter(valeur.taille, 'ligne')}, comme le labyrinthe"
    if not valeur.est_entier:
        return f"{decrire_la_taille(valeur)}, trop pour les suivre"
    if valeur.genre == SUITE:
        return decrire_la_taille(valeur)
    if valeur.taille > 3:
        return f"{decrire_la_taille(valeur)} : {decrire(valeur)}"
    return decrire(valeur)


def est_une_permutation(valeurs: list[Any], anciennes: list[Any]) -> bool:
    """Vrai si aucun élément n'est nouveau, mais que certains ont pu changer de place."""
    return len(valeurs) == len(anciennes) and set(map(id, valeurs)) <= set(map(id, anciennes))


def decrire_un_element(liste: Contenant, valeur: Any) -> str:
    """D'un maillon, on n'écrit que ce qu'il porte."""
    if liste.genre == CHAINE and isinstance(valeur, Contenant) and valeur.classe == liste.classe:
        if valeur.genre == OBJET:
            return ", ".join(decrire(v) for v in valeur.valeurs() if v is not None)
    return decrire(valeur)


def elements_d_une_liste(liste: Contenant, ancienne: Any) -> tuple[Element, ...]:
    valeurs = list(liste.valeurs())
    if len(valeurs) > 2 * ELEMENTS_PAR_BOUT:
        valeurs = valeurs[:ELEMENTS_PAR_BOUT] + valeurs[-ELEMENTS_PAR_BOUT:]
    textes = [decrire_un_element(liste, valeur) for valeur in valeurs]
    if not isinstance(ancienne, Contenant) or ancienne is liste:
        return tuple(Element(texte, False) for texte in textes)
    anciennes = list(ancienne.valeurs())
    if est_une_permutation(valeurs, anciennes):
        nouveaux = [valeur != avant for valeur, avant in zip(valeurs, anciennes)]
    else:
        nouveaux = [valeur not in anciennes for valeur in valeurs]
    return tuple(map(Element, textes, nouveaux))


def remplir_la_fiche(nom: str, valeur: Any, ancienne: Any, calque: Calque | None) -> Fiche:
    a_change = valeur is not ancienne and valeur != ancienne
    fiche = Fiche(nom, resumer(valeur, calque), a_change)
    est_une_liste = isinstance(valeur, Contenant) and valeur.genre in (SUITE, CHAINE)
    if est_une_liste and valeur.est_entier and not (calque and calque.genre in (ANNEAU, VALEURS)):
        return fiche._replace(elements=elements_d_une_liste(valeur, ancienne), taille=valeur.taille)
    return fiche


def fiches_d_une_variable(
    nom: str, valeur: Any, ancienne: Any, calque: Calque | None, sortie: str
) -> Iterator[Fiche]:
    """Celle de la variable puis, pour un objet, celles de ses attributs."""
    yield remplir_la_fiche(nom, valeur, ancienne, calque)._replace(sortie=sortie)
    if isinstance(valeur, Contenant) and valeur.genre == OBJET:
        etait_un_objet = isinstance(ancienne, Contenant) and ancienne.genre == OBJET
        anciens = dict(ancienne.paires()) if etait_un_objet else {}
        for attribut, contenu in islice(valeur.paires(), ATTRIBUTS_MONTRES):
            fiche = remplir_la_fiche(f".{attribut}", contenu, anciens.get(attribut, ABSENTE), None)
            if isinstance(contenu, Contenant) and contenu.genre == OBJET:
                fiche = fiche._replace(resume=decrire(contenu))
            sa_sortie = sortie if contenu is suite_de(valeur) else ""
            yield fiche._replace(est_un_attribut=True, sortie=sa_sortie)


def releve_de_comparaison(etat: Etat, par_ligne: bool) -> Releve | None:
    """Celui du cran précédent. D'une action à la suivante, on ne voit pas passer les capteurs."""
    if par_ligne:
        return next(islice(releves_depuis(etat, -1), 1, None), None)
    if etat.dernier and etat.dernier.est_une_action:
        for rang in range(etat.rang - 1, max(0, etat.rang - APPELS_ENTRE_DEUX_ACTIONS), -1):
            if etat.journal[rang - 1].est_une_action:
                return dernier_releve(etat.journal, rang)
    return dernier_releve(etat.journal, etat.rang - 1)


class Inventaire:
    """Remplit les fiches d'un parcours, instant après instant."""

    def __init__(self) -> None:
        self.calques: Calques | None = None
        self.dessinables: set[str] = set()  # une file qui se vide un instant garde sa case à cocher

    def lire(self, etat: Etat, dessinees: Sequence[str], par_ligne: bool = False) -> Variables:
        releve = releve_de(etat)
        if releve is None:
            return Variables(None, "", {}, {})
        if self.calques is None or self.calques.grille is not etat.grille:
            self.calques = Calques(etat.grille)
            self.dessinables = set()
        self.dessinables.update(dessinees)
        if releve.rang != etat.rang:
            note, precedent = TROP_DE_VALEURS, None
        else:
            est_suivi = etat.rang in etat.journal.lignes or etat.rang == len(etat.journal)
            note = SANS_LES_LIGNES if par_ligne and not est_suivi else ""
            precedent = releve_de_comparaison(etat, par_ligne)
        portees = self.fiches(etat, self.calques, releve, precedent or releve)
        encres = {nom: encre for nom, (_, encre) in self.calques.choisis(etat, dessinees).items()}
        return Variables(releve, note, portees, encres, releve.rang != etat.rang)

    def fiches(
        self, etat: Etat, calques: Calques, releve: Releve, precedent: Releve
    ) -> dict[str, list[Fiche]]:
        anciennes = {portee.nom: portee.variables for portee in precedent.portees}
        visibles = releve.variables()
        fiches: dict[str, list[Fiche]] = {}
        for portee in releve.portees:
            for nom, valeur in portee.variables.items():
                ancienne = anciennes.get(portee.nom, {}).get(nom, ABSENTE)
                est_visible = visibles[nom] is valeur  # sinon, une plus proche porte le même nom
                calque = calques.calque(nom, valeur)
                sortie = calques.sortie(etat, nom, valeur) if est_visible else ""
                fiche, *attributs = fiches_d_une_variable(nom, valeur, ancienne, calque, sortie)
                if calque:
                    self.dessinables.add(nom)
                se_coche = bool(calque) or (nom in self.dessinables and est_vide(valeur))
                fiche = fiche._replace(est_dessinable=est_visible and se_coche)
                fiches.setdefault(portee.nom, []).extend([fiche, *attributs])
        return fiches


def est_vide(valeur: Any) -> bool:
    """Vrai aussi pour une Pile dont aucun attribut ne contient rien."""
    if not isinstance(valeur, Contenant):
        return valeur is None or valeur == ()
    if valeur.genre == OBJET:
        return all(est_vide(v) or not isinstance(v, tuple) for v in valeur.valeurs())
    return not valeur.taille
