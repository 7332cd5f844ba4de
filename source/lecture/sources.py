"""De toute source à sa grille"""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, Any

from source.base.erreurs import ErreurFichier
from source.base.messages import avertir, entre_guillemets
from source.carte.grille import Grille
from source.lecture.alphabet import ROLES, Choix
from source.lecture.extraits import liste_ecrite_dans
from source.lecture.fichiers import lire_texte, trouver_fichier
from source.lecture.lecture import Lecture
from source.lecture.listes import LectureDeListe
from source.lecture.mots_cles import ChercheurDeMotsCles
from source.lecture.textes import LectureDeTexte
from source.lecture.traits import LectureDeTraits

if TYPE_CHECKING:
    from collections.abc import Iterator


def lire_fichier(fichier: Any, choix: Choix, programme: str) -> Grille:
    texte = lire_texte(trouver_fichier(fichier, programme))
    return lire_grille(texte, choix, os.fsdecode(fichier))


def lire_grille(source: Any, choix: Choix, fichier: str = "") -> Grille:
    """La source est un texte, ou une liste de rangées."""
    echecs = []
    for lecture in lectures_possibles(source, fichier, choix):
        try:
            grille = lecture.grille()
        except ErreurFichier as erreur:
            echecs.append((lecture, erreur))
        else:
            for avis in grille.avis:
                avertir(avis)
            return grille
    raise ErreurFichier(expliquer_le_refus(echecs, nommer_la_source(source, fichier)))


def lectures_possibles(source: Any, fichier: str, choix: Choix) -> Iterator[Lecture]:
    """Ce qui se lit à raison d'un caractère par case n'est jamais pris pour autre chose."""
    if isinstance(source, str):
        try:
            yield LectureDeTexte(source, fichier, choix)
        except ErreurFichier:  # mur="-1" et libre="1" ne se contredisent pas dans une liste
            if liste_ecrite_dans(source) is None:
                raise
        liste = liste_ecrite_dans(source)
        texte = source
    else:
        liste = source
    if liste is not None:
        yield LectureDeListe(liste, fichier, choix)
        if not all(isinstance(rangee, str) for rangee in liste):
            return
        texte = "\n".join(rangee.rstrip("\r\n") for rangee in liste)
    dessin = LectureDeTraits(texte, fichier, choix)
    if dessin.est_un_dessin():
        yield dessin


def expliquer_le_refus(echecs: list[tuple[Lecture, ErreurFichier]], nom: str) -> str:
    """L'erreur de la dernière lecture tentée et, s'il s'en trouve un, un appel qui réussit."""
    derniere, _ = echecs[-1]
    traits = derniere.traits if isinstance(derniere, LectureDeTraits) else ""
    message = ""
    sans_chemin = None
    for lecture, erreur in reversed(echecs):
        refus = lecture.comprendre(erreur)
        message = message or refus.message
        chercheur = ChercheurDeMotsCles(lecture, refus.rangees, traits)
        choix = chercheur.chercher()
        if choix:
            return (
                f"{message}\nPour lire ce labyrinthe tel quel (vérifiez le résultat), "
                f"essayez load({nom}, {en_mots_cles(choix, lecture)})."
            )
        sans_chemin = sans_chemin or chercheur.sans_chemin
    if sans_chemin:
        mots_cles = en_mots_cles(sans_chemin, derniere)
        message += f"\nAucun essai n'a donné de chemin, pas même {mots_cles}."
    return message


def nommer_la_source(source: Any, fichier: str) -> str:
    """Le premier argument d'un appel donné en exemple."""
    if fichier:
        return entre_guillemets(fichier)
    return "texte" if isinstance(source, str) else "grille"


def en_mots_cles(choix: Choix, lecture: Lecture) -> str:
    """Les signes d'un fichier s'écrivent entre guillemets, même si ce sont des entiers."""
    mots_cles = []
    for role in ROLES:
        if role not in choix:
            continue
        valeur = choix[role]
        if isinstance(valeur, str) or (lecture.fichier and isinstance(valeur, int)):
            valeur = entre_guillemets(str(valeur))
        mots_cles.append(f"{role}={valeur}")
    return ", ".join(mots_cles)
