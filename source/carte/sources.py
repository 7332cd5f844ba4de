"""De toute source à sa grille"""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, Any

from source.base.erreurs import ErreurFichier
from source.base.messages import avertir, entre_guillemets
from source.carte.alphabet import ROLES, Choix
from source.carte.essais import Essais
from source.carte.fichiers import lire_texte, trouver_fichier
from source.carte.grille import Grille
from source.carte.lecture import Lecture
from source.carte.listes import LectureDeListe
from source.carte.textes import LectureDeTexte
from source.carte.traits import LectureDeTraits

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
    raise ErreurFichier(expliquer_le_refus(echecs[::-1]))


def lectures_possibles(source: Any, fichier: str, choix: Choix) -> Iterator[Lecture]:
    """Ce qui se lit à raison d'un caractère par case n'est jamais pris pour un dessin."""
    if isinstance(source, str):
        yield LectureDeTexte(source, fichier, choix)
        dessin = LectureDeTraits(source, fichier, choix)
    else:
        yield LectureDeListe(source, fichier, choix)
        if not all(isinstance(rangee, str) for rangee in source):
            return
        texte = "\n".join(rangee.rstrip("\r\n") for rangee in source)
        dessin = LectureDeTraits(texte, fichier, choix)
        dessin.variable = LectureDeListe.variable
    if dessin.est_un_dessin():
        yield dessin


def expliquer_le_refus(echecs: list[tuple[Lecture, ErreurFichier]]) -> str:
    """L'erreur de la première de ces lectures et, s'il s'en trouve un, un appel qui réussit."""
    message = ""
    for lecture, erreur in echecs:
        refus = lecture.comprendre(erreur)
        message = message or refus.message
        choix = Essais(lecture, refus.rangees).chercher()
        if choix:
            appel = appel_a_load(lecture, choix)
            return f"{message}\nPour lire ce labyrinthe tel quel, essayez {appel}."
    return message


def appel_a_load(lecture: Lecture, choix: Choix) -> str:
    arguments = [entre_guillemets(lecture.fichier) if lecture.fichier else lecture.variable]
    for role in ROLES:
        if role in choix:
            valeur = choix[role]
            arguments.append(
                f"{role}={entre_guillemets(valeur) if isinstance(valeur, str) else valeur}"
            )
    return f"load({', '.join(arguments)})"
