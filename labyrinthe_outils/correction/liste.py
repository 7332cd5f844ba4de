"""La liste de la classe : un nom par ligne, un tableau, ou le formulaire d'évaluation de Moodle."""

from __future__ import annotations

import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

from labyrinthe import ErreurFichier
from labyrinthe_outils.correction.tableur import (
    Rangee,
    lire_le_fichier,
    lire_le_tableau,
    rangees_de,
    texte_de,
)

TITRES_DE_MOODLE = {  # en anglais, puis en français
    "identifier": "identifiant",
    "full name": "nom complet",
    "group": "groupe",
    "grade": "note",
    "maximum grade": "note maximale",
    "feedback comments": "feedback par commentaires",
}
TITRES_D_UN_NOM_ENTIER = ("nom complet", "eleve", "nom prenom", "prenom nom")
TITRES_D_UNE_PARTIE = ("nom", "nom eleve", "nom famille", "prenom", "prenom eleve")
SANS_IMPORTANCE = re.compile(r"\(s\)|(?<=nom)s\b|(?<=eleve)s\b|\b(et|de)\b|\bl['’]|[-/,]")
PARTICIPANT = re.compile(r"(Participant)\s?(\d+)")


class Inscrit(NamedTuple):
    nom: str
    numero_moodle: str = ""
    groupe: str = ""  # dans un devoir de groupe
    note_max: float = 0


class Liste(NamedTuple):
    inscrits: list[Inscrit]
    formulaire: list[Rangee]  # celui de Moodle : ses titres, puis une rangée par inscrit


def titres_de(rangee: Rangee) -> list[str]:
    """« Noms et prénoms » vaut « nom prenom »."""
    titres = (TITRES_DE_MOODLE.get(titre, titre) for titre in rangee.titres())
    return [" ".join(SANS_IMPORTANCE.sub(" ", titre).split()) for titre in titres]


def sont_des_titres(rangee: Rangee) -> bool:
    connus = {"identifiant", *TITRES_D_UN_NOM_ENTIER, *TITRES_D_UNE_PARTIE}
    return not connus.isdisjoint(titres_de(rangee))


def nb_cellules_remplies(rangee: Rangee) -> int:
    return sum(bool(cellule.strip()) for cellule in rangee.cellules)


def en_un_nom(*parties: str) -> str:
    return unicodedata.normalize("NFC", " ".join(" ".join(parties).split()))


def inscrit_de_moodle(rangee: Rangee, titres: list[str], fichier: str) -> Inscrit:
    """Un formulaire anonyme ne donne aucun nom : chacun s'y appelle « Participant »."""
    cellules = rangee.lire(titres)
    participant = PARTICIPANT.fullmatch(cellules["identifiant"])
    maximum = re.fullmatch(r"[1-9][0-9]*([.,][0-9]+)?", cellules.get("note maximale", ""))
    if not participant or not maximum or len(rangee.cellules) > len(titres):
        raise ErreurFichier(
            f"{fichier}, ligne {rangee.ligne} : l'identifiant ou la note maximale est illisible.\n"
            "Donnez, tel que Moodle l'a écrit, le formulaire d'un devoir noté en points."
        )
    nom = en_un_nom(cellules.get("nom complet") or participant[1])
    note_max = float(maximum[0].replace(",", "."))
    return Inscrit(nom, participant[2], cellules.get("groupe", ""), note_max)


def inscrit_d_un_tableau(rangee: Rangee, titres: list[str], fichier: str) -> Inscrit:
    cellules = rangee.lire(titres)
    entiers = [cellules[titre] for titre in titres if titre in TITRES_D_UN_NOM_ENTIER]
    parties = [cellules[titre] for titre in titres if titre in TITRES_D_UNE_PARTIE]
    if len(titres) == 1:  # une virgule peut séparer le nom du prénom
        entiers = [", ".join(texte_de(cellule.strip()) for cellule in rangee.cellules)]
    nom = en_un_nom(*(entiers[:1] or parties))
    if not nom:
        raise ErreurFichier(f"{fichier}, ligne {rangee.ligne} : il manque le nom de l'élève.")
    return Inscrit(nom)


def inscrit_d_une_ligne(rangee: Rangee, fichier: str) -> Inscrit:
    parties = [texte_de(partie.strip()) for c in rangee.cellules for partie in c.split("\t")]
    if len(parties) > 1 and parties[0].isdigit() and parties[1]:  # son rang dans la liste
        del parties[0]
    nom = en_un_nom(*parties).rstrip(",")
    if len(list(filter(None, parties))) + nom.count(",") > 2:
        raise ErreurFichier(
            f"{fichier}, ligne {rangee.ligne} : on ne sait pas quelle colonne donne le nom.\n"
            "Écrivez un nom par ligne, ou des titres : « Élève », ou bien « Nom » et « Prénom »."
        )
    return Inscrit(nom)


def comprendre_la_liste(texte: str, fichier: str = "la liste de la classe") -> Liste:
    tableau = lire_le_tableau(texte, fichier, sont_des_titres)
    rangs = [rang for rang, rangee in enumerate(tableau) if sont_des_titres(rangee)]
    if len(rangs) != 1:  # s'il y en a plusieurs, ce sont des noms
        return Liste([inscrit_d_une_ligne(r, fichier) for r in rangees_de(texte, ";", fichier)], [])
    preambule, tableau = tableau[: rangs[0]], tableau[rangs[0] :]
    for rangee in preambule:
        if nb_cellules_remplies(rangee) >= nb_cellules_remplies(tableau[0]):
            raise ErreurFichier(
                f"{fichier}, ligne {rangee.ligne} : c'est peut-être un élève, mais les titres ne "
                f"viennent qu'à la ligne {tableau[0].ligne}.\nFaites commencer la liste par eux."
            )
    titres = titres_de(tableau[0])
    if {"identifiant", "note"} <= set(titres):
        return Liste([inscrit_de_moodle(r, titres, fichier) for r in tableau[1:]], tableau)
    return Liste([inscrit_d_un_tableau(r, titres, fichier) for r in tableau[1:]], [])


def lire_la_liste(fichier: Path) -> str:
    """Son texte, une fois sûr qu'on le comprend."""
    texte = lire_le_fichier(fichier)
    if not comprendre_la_liste(texte, fichier.name).inscrits:
        raise ErreurFichier(f"{fichier.name} ne nomme aucun élève.\nÉcrivez un nom par ligne.")
    return texte
