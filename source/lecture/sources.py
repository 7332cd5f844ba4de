"""De toute source à sa grille"""

from __future__ import annotations

import os
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from source.base.erreurs import ErreurFichier
from source.base.messages import avertir, entre_guillemets
from source.carte.grille import Grille
from source.carte.symboles import OBJETS
from source.lecture.alphabet import ROLES, Alphabet, Choix, Signe
from source.lecture.extraits import liste_ecrite_dans
from source.lecture.fichiers import lire_texte, trouver_fichier
from source.lecture.lecture import Lecture
from source.lecture.listes import LectureDeListe
from source.lecture.mots_cles import ChercheurDeMotsCles
from source.lecture.ouvertures import signe_du_bord
from source.lecture.textes import LectureDeTexte, LectureSansBord
from source.lecture.traits import LectureDeTraits

if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence


def lire_fichier(fichier: Any, choix: Choix, programme: str) -> Grille:
    texte = lire_texte(trouver_fichier(fichier, programme))
    return lire_grille(texte, choix, os.fsdecode(fichier))


def lire_grille(source: Any, choix: Choix, fichier: str = "") -> Grille:
    """La source est un texte, ou une liste de rangées."""
    for lecture in lectures_possibles(source, fichier, choix):
        try:
            grille = lecture.grille()
        except ErreurFichier as erreur:
            dernier_echec = erreur
        else:
            for avis in grille.avis:
                avertir(avis)
            return grille
    raise expliquer_le_refus(lecture, dernier_echec, nommer_la_source(source, fichier))


def lectures_possibles(source: Any, fichier: str, choix: Choix) -> Iterator[Lecture]:
    """Ce qui se lit à raison d'un caractère par case n'est jamais pris pour autre chose."""
    en_texte = None
    if isinstance(source, str):
        source = source.lstrip("\ufeff")  # open() laisse la marque du codage
        try:
            en_texte = LectureDeTexte(source, fichier, choix)
            en_texte.alphabet.oublier_l_objet(signe_des_murs(en_texte))
            yield en_texte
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
    elif en_texte and en_texte.titres_douteux and liste is None:
        yield LectureSansBord(texte, fichier, choix)


def signe_des_murs(lecture: LectureDeTexte) -> Signe | None:
    """Un o peut être le coin d'un dessin en traits, ou l'enceinte d'un texte sans autre mur."""
    texte = lecture.source
    if not any(objet in texte for objet in OBJETS):
        return None
    dessin = LectureDeTraits(texte, lecture.fichier, lecture.alphabet.choix)
    if dessin.est_un_dessin():
        return dessin.coin
    if lecture.alphabet.a_des_murs(texte):
        return None
    return signe_du_bord([ligne.strip() for ligne in texte.splitlines() if ligne.strip()])


def texte_relisible(texte: str) -> str:
    """Si une rangée d'objets devait passer pour un titre, le même labyrinthe écrit en liste."""
    rangees = texte.splitlines()
    if not any(map(Alphabet({}).est_hors_grille, (rangees[0], rangees[-1]))):
        return texte
    for lecture in lectures_possibles(texte, "", {}):
        with suppress(ErreurFichier):
            if not lecture.grille().avis:
                return texte
            break
    return "[" + ",\n ".join(map(entre_guillemets, rangees)) + "]\n"


def expliquer_le_refus(lecture: Lecture, echec: ErreurFichier, nom: str) -> ErreurFichier:
    """La cause de l'échec et, s'il s'en trouve, des appels qui réussissent."""
    constat, rangees = lecture.comprendre(echec)
    suggestions = list(ChercheurDeMotsCles(lecture, rangees).chercher()) if rangees else []
    appels = [(si, f"load({nom}, {en_mots_cles(choix)})") for si, choix in suggestions]
    erreur = ErreurFichier(ajouter_les_lectures(constat, appels))
    erreur.constat = constat
    erreur.suggestions = suggestions
    return erreur


def ajouter_les_lectures(constat: str, lectures: Sequence[tuple[str, str]]) -> str:
    """Ajoute une ligne par lecture : son hypothèse, puis ce qu'il faut taper pour l'obtenir."""
    lignes = [constat]
    for hypothese, a_taper in lectures[:1]:
        hypothese = hypothese or "Pour lire ce labyrinthe tel quel (vérifiez le résultat)"
        lignes.append(f"{hypothese}, essayez {a_taper}.")
    for hypothese, a_taper in lectures[1:]:
        lignes.append(f"{hypothese or 'Pour le lire autrement'}, écrivez {a_taper}.")
    return "\n".join(lignes)


def nommer_la_source(source: Any, fichier: str) -> str:
    """Le premier argument d'un appel donné en exemple."""
    if fichier:
        return entre_guillemets(fichier)
    return "texte" if isinstance(source, str) else "grille"


def en_mots_cles(choix: Choix) -> str:
    def ecrire(valeur: object) -> str:
        return entre_guillemets(valeur) if isinstance(valeur, str) else str(valeur)

    return ", ".join(f"{role}={ecrire(choix[role])}" for role in ROLES if role in choix)
